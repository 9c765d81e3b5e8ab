//! The window's pixels: the screen enlarged by a whole number, and centred.
//!
//! minifb's own scaling has no 3× and stretches pixels unevenly.

use labcade_core::{App, Region};
use minifb::Window;

const STRIP_PIXELS: usize = 8_192;

#[derive(Default)]
pub struct Picture {
    /// On Windows minifb keeps a pointer to this, so it moves only just before a present.
    pixels: Vec<u32>,
    size: (usize, usize),
    scale: usize,
    /// Where the screen's top left corner is.
    corner: (usize, usize),
}

impl Picture {
    /// Draws what has changed, and says whether anything had.
    pub fn update(&mut self, app: &mut App, (width, height): (usize, usize)) -> bool {
        let (screen_width, screen_height) =
            (usize::from(app.screen().width), usize::from(app.screen().height));
        // A window smaller than the screen shows its top left corner.
        let (width, height) = (width.max(screen_width), height.max(screen_height));
        if (width, height) != self.size {
            let scale = (width / screen_width).min(height / screen_height);
            let corner = ((width - screen_width * scale) / 2, (height - screen_height * scale) / 2);
            *self = Self { pixels: vec![0; width * height], size: (width, height), scale, corner };
            app.invalidate();
        }
        let mut strip: Vec<u32> = Vec::new();
        while let Some(region) = app.take_change(STRIP_PIXELS) {
            strip.resize(STRIP_PIXELS, 0);
            // The region was cut to fit the strip, so drawing it cannot fail.
            self.enlarge(region, app.draw(region, &mut strip).unwrap_or_default());
        }
        !strip.is_empty()
    }

    pub fn present(&self, window: &mut Window) -> minifb::Result<()> {
        window.update_with_buffer(&self.pixels, self.size.0, self.size.1)
    }

    /// The screen's pixel under one of the window's. In the margin, it is one beyond any screen.
    pub fn on_screen(&self, (x, y): (i32, i32)) -> (u16, u16) {
        let along = |position: i32, corner: usize| {
            let enlarged = usize::try_from(position).ok()?.checked_sub(corner)?;
            u16::try_from(enlarged.checked_div(self.scale)?).ok()
        };
        along(x, self.corner.0).zip(along(y, self.corner.1)).unwrap_or((u16::MAX, u16::MAX))
    }

    fn enlarge(&mut self, region: Region, drawn: &[u32]) {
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
