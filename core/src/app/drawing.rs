//! Telling the host what changed, and drawing it.

use core::fmt;

use super::{App, Notice};
use crate::gfx::{Canvas, Inks, Raster, Rect};
use crate::screens::{Program, chrome, squares};
use crate::{HEIGHT, LoadError, Pixel, Region, WIDTH};

/// Why a region could not be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawError {
    /// The region reaches past the edge of the screen.
    OffScreen,
    /// The buffer has fewer pixels than the region.
    BufferTooShort,
}

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffScreen => "the region is not within the screen",
            Self::BufferTooShort => "the buffer is too short for the region",
        })
    }
}

impl core::error::Error for DrawError {}

impl App {
    /// The next region that needs drawing, or `None` when the host is up to date.
    ///
    /// It has at most `most_pixels` (or one, if that is 0), so pass your buffer's length.
    pub fn take_change(&mut self, most_pixels: usize) -> Option<Region> {
        self.damage.take(most_pixels)
    }

    /// Marks the whole screen as changed, for a host that has lost its pixels.
    pub fn invalidate(&mut self) {
        self.damage.add_all();
    }

    /// Draws any region into the start of `buffer`, row after row with no gaps, and returns that part.
    pub fn draw<'a, P: Pixel>(&self, region: Region, buffer: &'a mut [P]) -> Result<&'a [P], DrawError> {
        if region.x.saturating_add(region.width) > WIDTH || region.y.saturating_add(region.height) > HEIGHT {
            return Err(DrawError::OffScreen);
        }
        let view = Rect::of(region);
        let pixels = buffer.get_mut(..region.pixel_count()).ok_or(DrawError::BufferTooShort)?;
        let inks = Inks::mix();
        let mut raster = Raster { pixels, view, inks: &inks };
        self.describe(&mut Canvas::new(view, &mut |area, shape| raster.draw(area, shape)));
        Ok(pixels)
    }

    #[cfg(feature = "__trace")]
    #[doc(hidden)]
    pub fn __trace(&self, emit: &mut dyn FnMut(crate::__trace::Item)) {
        self.describe(&mut Canvas::new(crate::gfx::SCREEN, &mut |area, shape| {
            crate::__trace::items(area, shape, emit)
        }));
    }

    pub(super) fn describe(&self, canvas: &mut Canvas<'_>) {
        match self.showing {
            None => self.menu.draw(canvas),
            Some(Program::Rally) => self.rally.draw(canvas),
            Some(Program::FindMyKey) => self.key.draw(canvas),
            Some(Program::Squares) => squares::draw(self.squares, canvas),
            Some(Program::WeeklyPay) => self.pay.draw(canvas),
            Some(Program::TaxResident) => self.tax.draw(canvas),
        }
        if let Some(notice) = self.notice {
            let text = match notice {
                Notice::SaveSetAside(LoadError::Damaged) => "The save was damaged. It has been kept aside.",
                Notice::SaveSetAside(LoadError::TooNew) => {
                    "The save is from a newer version. It is kept aside."
                }
                Notice::SaveFailed => "Saving failed. You can play on.",
            };
            chrome::warning(canvas, text);
        }
    }
}
