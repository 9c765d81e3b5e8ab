//! Telling the host what changed, and drawing it.

use core::fmt;
use core::ops::RangeInclusive;

use super::damage::Damage;
use super::{App, Programs, Session};
use crate::gfx::{FromRgb, Raster, Rect};
use crate::kit::scale::Scale;
use crate::{Pixel, Region, Theme};

// The sizes that every view is laid out for.
pub(super) const MOST_SIDE: u16 = 800;
const WIDTHS: RangeInclusive<u16> = 128..=MOST_SIDE;
const HEIGHTS: RangeInclusive<u16> = 64..=MOST_SIDE;

/// A screen's size is not from 128 × 64 to 800 × 800.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SizeError;

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (WIDTHS.start(), HEIGHTS.start());
        write!(
            f,
            "a screen's width must be from {width} to {MOST_SIDE}, and its height from {height} to {MOST_SIDE}"
        )
    }
}

impl core::error::Error for SizeError {}

/// Why a region could not be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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

impl<P: Programs> App<P> {
    /// The whole screen.
    pub fn screen(&self) -> Region {
        self.screen
    }

    /// Lays everything out for another size than 320 × 240, from 128 × 64 to 800 × 800.
    ///
    /// A screen of 420 × 400 or more gets larger type. Firmware that never calls this does not link that type.
    pub fn set_screen_size(&mut self, width: u16, height: u16) -> Result<(), SizeError> {
        if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
            return Err(SizeError);
        }
        self.screen = Region { x: 0, y: 0, width, height };
        self.typeface = Scale::typeface_for(width, height);
        // The editor stays, or the next digit would replace the number that is being typed.
        let Session { focuses, editor, .. } = self.session;
        self.start_session(Session { focuses, editor, ..Session::FRESH });
        Ok(())
    }

    /// Changes the colours, which are dark at first. No save holds the theme.
    pub fn set_theme(&mut self, theme: Theme) {
        if core::mem::replace(&mut self.theme, theme) != theme {
            self.invalidate();
        }
    }

    /// The next region that needs drawing, or `None` when the host is up to date.
    ///
    /// It has at most `most_pixels` (or one, if that is 0), so pass your buffer's length.
    pub fn take_change(&mut self, most_pixels: usize) -> Option<Region> {
        self.damage.take(most_pixels)
    }

    /// Marks the whole screen as changed, for a host that has lost its pixels.
    pub fn invalidate(&mut self) {
        self.damage = Damage::of(self.screen);
    }

    /// Draws any region into the start of `buffer`, row after row with no gaps, and returns that part.
    pub fn draw<'a, T: Pixel>(&self, region: Region, buffer: &'a mut [T]) -> Result<&'a [T], DrawError> {
        self.draw_in(self.theme, T::from_rgb, region, buffer)
    }

    pub(super) fn draw_in<'a, T: Copy>(
        &self,
        theme: Theme,
        from_rgb: FromRgb<T>,
        region: Region,
        buffer: &'a mut [T],
    ) -> Result<&'a [T], DrawError> {
        let (view, screen) = (Rect::of(region), Rect::of(self.screen));
        if screen.union(view) != screen {
            return Err(DrawError::OffScreen);
        }
        let pixels = buffer.get_mut(..region.pixel_count()).ok_or(DrawError::BufferTooShort)?;
        let mut raster = Raster::new(pixels, view, theme, from_rgb);
        self.read_shapes(view, &mut |area, shape| raster.draw(area, shape));
        Ok(pixels)
    }

    #[cfg(feature = "__trace")]
    #[doc(hidden)]
    pub fn __trace(&self, emit: &mut dyn FnMut(crate::__trace::Item)) {
        self.read_shapes(Rect::of(self.screen), &mut |area, shape| crate::__trace::items(area, shape, emit));
    }
}
