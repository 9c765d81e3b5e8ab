//! The window's pixels: the screen enlarged by a whole number, and centred.
//!
//! minifb's own scaling has no 3× and stretches pixels unevenly.

use labcade_core::{App, Programs, Region};

use super::size::Size;

const STRIP_PIXELS: usize = 8_192;

/// A part of the window.
#[derive(Clone, Copy)]
#[cfg_attr(any(windows, target_os = "macos"), expect(dead_code, reason = "only X11 can be sent a part"))]
pub struct Area {
    pub corner: (usize, usize),
    pub size: Size,
}

#[derive(Default)]
pub struct Picture {
    /// On Windows minifb keeps a pointer to the pixels, so they may be reallocated only just before they are shown.
    pixels: Vec<u32>,
    size: Size,
    scale: usize,
    /// Where the screen's top left corner is.
    corner: (usize, usize),
}

impl Picture {
    /// Draws what has changed, and says where.
    pub fn update(&mut self, app: &mut App<impl Programs>, (width, height): Size) -> Vec<Area> {
        let (screen_width, screen_height) =
            (usize::from(app.screen().width), usize::from(app.screen().height));
        // A window smaller than the screen shows its top left corner.
        let (width, height) = (width.max(screen_width), height.max(screen_height));
        let is_resized = (width, height) != self.size;
        if is_resized {
            let scale = (width / screen_width).min(height / screen_height);
            let corner = ((width - screen_width * scale) / 2, (height - screen_height * scale) / 2);
            (self.size, self.scale, self.corner) = ((width, height), scale, corner);
            // Resizing one block gives memory back to the system, whereas glibc would hoard freed blocks.
            self.pixels.clear();
            self.pixels.resize(width * height, 0);
            self.pixels.shrink_to_fit();
            app.invalidate();
        }
        let (mut strip, mut changes) = (Vec::<u32>::new(), Vec::new());
        while let Some(region) = app.take_change(STRIP_PIXELS) {
            strip.resize(STRIP_PIXELS, 0);
            // The region was cut to fit the strip, so drawing it cannot fail.
            changes.push(self.enlarge(region, app.draw(region, &mut strip).unwrap_or_default()));
        }
        if is_resized { vec![Area { corner: (0, 0), size: self.size }] } else { changes }
    }

    pub fn pixels(&self) -> (&[u32], Size) {
        (&self.pixels, self.size)
    }

    /// The screen's pixel under a pixel of the window. A point in the margin gives a pixel that is off the screen.
    pub fn on_screen(&self, (x, y): (i32, i32)) -> (u16, u16) {
        let along = |position: i32, corner: usize| {
            let enlarged = usize::try_from(position).ok()?.checked_sub(corner)?;
            u16::try_from(enlarged.checked_div(self.scale)?).ok()
        };
        along(x, self.corner.0).zip(along(y, self.corner.1)).unwrap_or((u16::MAX, u16::MAX))
    }

    fn enlarge(&mut self, region: Region, drawn: &[u32]) -> Area {
        let Self { size: (width, _), scale, corner, .. } = *self;
        let (left, top) =
            (corner.0 + usize::from(region.x) * scale, corner.1 + usize::from(region.y) * scale);
        for (y, source) in drawn.chunks_exact(region.width.into()).enumerate() {
            let start = (top + y * scale) * width + left;
            let row = start..start + source.len() * scale;
            for (block, &pixel) in self.pixels[row.clone()].chunks_exact_mut(scale).zip(source) {
                block.fill(pixel);
            }
            for copy in 1..scale {
                self.pixels.copy_within(row.clone(), start + copy * width);
            }
        }
        Area {
            corner: (left, top),
            size: (usize::from(region.width) * scale, usize::from(region.height) * scale),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_allows_for_the_scale_and_the_margin() {
        let mut picture = Picture::default();
        picture.update(&mut App::new(0), (700, 500));
        assert_eq!([(30, 10), (669, 489)].map(|point| picture.on_screen(point)), [(0, 0), (319, 239)]);
        assert_eq!([(29, 10), (-5, 100)].map(|point| picture.on_screen(point)), [(u16::MAX, u16::MAX); 2]);
    }
}
