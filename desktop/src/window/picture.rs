//! The window's pixels: the screen enlarged by a whole number, and centred.
//!
//! minifb's own scaling has no 3× and stretches pixels unevenly.

use labcade_core::{App, HEIGHT, Region, WIDTH};
use minifb::Window;

const SCREEN_WIDTH: usize = WIDTH as usize;
const SCREEN_HEIGHT: usize = HEIGHT as usize;
const STRIP_PIXELS: usize = SCREEN_WIDTH * 24;

#[derive(Default)]
pub struct Picture {
    /// On Windows minifb keeps a pointer to this, so it moves only just before a present.
    pixels: Vec<u32>,
    width: usize,
    height: usize,
}

impl Picture {
    /// Draws what has changed, and says whether anything had.
    pub fn update(&mut self, app: &mut App, (width, height): (usize, usize)) -> bool {
        // A window smaller than the screen shows its top left corner.
        let (width, height) = (width.max(SCREEN_WIDTH), height.max(SCREEN_HEIGHT));
        if (width, height) != (self.width, self.height) {
            *self = Self { pixels: vec![0; width * height], width, height };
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
        window.update_with_buffer(&self.pixels, self.width, self.height)
    }

    fn enlarge(&mut self, region: Region, drawn: &[u32]) {
        let scale = (self.width / SCREEN_WIDTH).min(self.height / SCREEN_HEIGHT);
        let left = (self.width - SCREEN_WIDTH * scale) / 2 + usize::from(region.x) * scale;
        let top = (self.height - SCREEN_HEIGHT * scale) / 2 + usize::from(region.y) * scale;
        for (y, source) in drawn.chunks_exact(region.width.into()).enumerate() {
            let start = (top + y * scale) * self.width + left;
            let row = start..start + source.len() * scale;
            for (block, &pixel) in self.pixels[row.clone()].chunks_exact_mut(scale).zip(source) {
                block.fill(pixel);
            }
            for copy in 1..scale {
                self.pixels.copy_within(row.clone(), start + copy * self.width);
            }
        }
    }
}
