//! The parts of the screen that the host has yet to redraw.

use super::{Rect, Region};

/// One place is kept free, for [`Damage::take`] to split a region.
const CAPACITY: usize = 9;

#[derive(Clone, Debug, Default)]
pub(crate) struct Damage(heapless::Vec<Region, CAPACITY, u8>);

impl Damage {
    pub fn add(&mut self, area: Rect) {
        let Some(region) = area.visible() else { return };
        let covers = |known: &Region| Rect::of(*known).intersection(area) == Some(Rect::of(region));
        if self.0.iter().any(covers) {
            return;
        }
        if self.0.len() + 1 >= CAPACITY || self.0.push(region).is_err() {
            self.add_all();
        }
    }

    #[inline(never)]
    pub fn add_all(&mut self) {
        self.0.clear();
        let _ = self.0.push(Region::SCREEN);
    }

    /// Removes and returns up to `most_pixels` of the damage, and always at least one pixel.
    pub fn take(&mut self, most_pixels: usize) -> Option<Region> {
        let most_pixels = most_pixels.max(1);
        let region = self.0.pop()?;
        let width = usize::from(region.width).min(most_pixels);
        let height = usize::from(region.height).min(most_pixels.checked_div(width)?);
        let piece = Region { width: width as u16, height: height as u16, ..region };

        let beside = Region { x: region.x + piece.width, width: region.width - piece.width, ..region };
        let below = Region { y: region.y + piece.height, height: region.height - piece.height, ..piece };
        for rest in [beside, below] {
            if rest.pixel_count() > 0 && self.0.push(rest).is_err() {
                self.add_all();
            }
        }
        Some(piece)
    }
}
