//! Painting within one part of the window's pixels.
//!
//! No pixel's colour depends on which part that is, so a change that is drawn alone leaves no seam.

use labcade_core::kit::Rect;
use zeno::Placement;

const OPAQUE: u8 = u8::MAX;

/// Lengths are in the window's pixels, and a colour is `0x00RRGGBB`.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    width: usize,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    /// `clip` must be within the pixels.
    pub fn new(pixels: &'a mut [u32], width: usize, clip: Rect) -> Self {
        Self { pixels, width, clip }
    }

    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas::new(self.pixels, self.width, overlap(self.clip, area))
    }

    pub fn fill(&mut self, area: Rect, colour: u32) {
        self.rows(area).for_each(|(_, _, row)| row.fill(colour));
    }

    pub fn fill_rounded(&mut self, area: Rect, radius: f32, colour: u32) {
        let shorter_side = area.width().min(area.height()).max(0);
        let radius = radius.min(shorter_side as f32 / 2.0);
        // How far the middle of a pixel is into a corner, along one side.
        let depth = |position: i32, start: i32, end: i32| {
            let from_edge = i32::min(position - start, end - 1 - position) as f32 + 0.5;
            f32::max(radius - from_edge, 0.0)
        };
        let coverage = |x, y| {
            let distance = f32::hypot(depth(x, area.left, area.right), depth(y, area.top, area.bottom));
            // The cast saturates, so what is wholly inside is opaque.
            ((radius + 0.5 - distance) * f32::from(OPAQUE)) as u8
        };
        let mut middle = area;
        for mut band in [middle.cut_top(radius as i32), middle.cut_bottom(radius as i32)] {
            self.blend(band.cut_left(radius as i32), colour, coverage);
            self.blend(band.cut_right(radius as i32), colour, coverage);
            self.fill(band, colour);
        }
        self.fill(middle, colour);
    }

    /// Paints through a mask that `zeno` has rendered.
    pub fn stencil(&mut self, (mask, place): (Vec<u8>, Placement), colour: u32) {
        let area = Rect::new(place.left, place.top, place.width as i32, place.height as i32);
        self.blend(area, colour, |x, y| mask[((y - area.top) * area.width() + x - area.left) as usize]);
    }

    fn blend(&mut self, area: Rect, colour: u32, coverage: impl Fn(i32, i32) -> u8) {
        for (left, y, row) in self.rows(area) {
            for (x, pixel) in (left..).zip(row) {
                *pixel = match coverage(x, y) {
                    0 => *pixel,
                    OPAQUE => colour,
                    share => mix(*pixel, colour, share),
                };
            }
        }
    }

    /// The part of each row that is within the clip, after the x and the y of its first pixel.
    fn rows(&mut self, area: Rect) -> impl Iterator<Item = (i32, i32, &mut [u32])> {
        let Rect { left, top, right, bottom } = overlap(self.clip, area);
        let rows = (top..bottom).zip(self.pixels.chunks_exact_mut(self.width).skip(top as usize));
        rows.filter_map(move |(y, row)| {
            Some((left, y, row.get_mut(left as usize..right.max(left) as usize)?))
        })
    }
}

/// If there is none, its width or its height is not positive.
fn overlap(first: Rect, second: Rect) -> Rect {
    Rect {
        left: first.left.max(second.left),
        top: first.top.max(second.top),
        right: first.right.min(second.right),
        bottom: first.bottom.min(second.bottom),
    }
}

fn mix(under: u32, over: u32, share: u8) -> u32 {
    let [under, over] = [under, over].map(u32::to_be_bytes);
    let weigh = |channel: u8, weight: u8| u16::from(channel) * u16::from(weight);
    let channel = |index: usize| (weigh(under[index], OPAQUE - share) + weigh(over[index], share)) / 255;
    u32::from_be_bytes([0, channel(1) as u8, channel(2) as u8, channel(3) as u8])
}
