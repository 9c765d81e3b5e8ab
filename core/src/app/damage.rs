//! The parts of the screen that the host has yet to redraw.

use crate::gfx::{Rect, Region};

const MOST_REGIONS: usize = 16;
/// Each region costs a reading of the view, so two regions merge if that wastes at most this many pixels.
const WORTH_MERGING_PIXELS: i32 = 128;

/// Two places are kept free, for [`Damage::take`] to split a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Damage(heapless::Vec<Region, { MOST_REGIONS + 2 }, u8>);

impl Damage {
    pub fn of(region: Region) -> Self {
        let mut damage = Self(heapless::Vec::new());
        damage.add(Rect::of(region));
        damage
    }

    /// `area` must be on the screen. It joins a known region if that wastes little, or if the list is full.
    pub fn add(&mut self, mut area: Rect) {
        while let Some(nearest) = self.take_nearest(area) {
            area = area.union(nearest);
        }
        let pushed = self.0.push(area.region());
        debug_assert!(pushed.is_ok());
    }

    /// Removes and returns the region that `area` should join, if there is one.
    fn take_nearest(&mut self, area: Rect) -> Option<Rect> {
        let mut least_waste = if self.0.len() < MOST_REGIONS { WORTH_MERGING_PIXELS } else { i32::MAX };
        let mut nearest = None;
        let last = *self.0.last()?;
        // A shape's old place is mostly beside its new one, which was added last.
        for region in self.0.iter_mut().rev() {
            let known = Rect::of(*region);
            let waste = known.union(area).pixel_count() - known.pixel_count() - area.pixel_count();
            if waste <= least_waste {
                nearest = Some(region);
                least_waste = waste;
            }
            if waste <= 0 {
                break;
            }
        }
        let nearest = core::mem::replace(nearest?, last);
        self.0.pop();
        Some(Rect::of(nearest))
    }

    /// Removes and returns up to `most_pixels` of the damage, and always at least one pixel.
    pub fn take(&mut self, most_pixels: usize) -> Option<Region> {
        let most_pixels = most_pixels.max(1);
        let region = self.0.pop()?;
        let width = usize::from(region.width).min(most_pixels);
        let height = usize::from(region.height).min(most_pixels.checked_div(width)?);

        let mut beside = Rect::of(region);
        let mut below = beside.cut_left(width as i32);
        let piece = below.cut_top(height as i32);
        for rest in [beside, below] {
            if rest.pixel_count() > 0 && self.0.push(rest.region()).is_err() {
                self.add(rest);
            }
        }
        Some(piece.region())
    }
}
