//! Telling the host what changed, and drawing it.

use core::fmt;
use core::ops::RangeInclusive;

use super::damage::Damage;
use super::{App, Programs, Session};
use crate::gfx::{Colour, FromRgb, Palette, Raster, Rect};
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
        self.shell.screen
    }

    /// Lays everything out for another size than 320 × 240, from 128 × 64 to 800 × 800.
    ///
    /// A screen of 420 × 400 or more gets larger type. Firmware that never calls this does not link that type.
    pub fn set_screen_size(&mut self, width: u16, height: u16) -> Result<(), SizeError> {
        if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
            return Err(SizeError);
        }
        self.shell.screen = Region { x: 0, y: 0, width, height };
        self.shell.typeface = Scale::typeface_for(width, height);
        // The editor stays, or the next digit would replace the number that is being typed.
        let Session { focuses, editor, overlay, .. } = self.shell.session;
        self.start_session(Session { focuses, editor, overlay, ..Session::FRESH });
        Ok(())
    }

    /// Changes the colours, which are dark at first. No save holds the theme.
    pub fn set_theme(&mut self, theme: Theme) {
        if self.palette.theme != theme {
            self.palette.theme = theme;
            self.invalidate();
        }
    }

    /// Gives one colour your own red, green and blue in every theme, or with `None` the theme's again. The two colours
    /// of [`Theme::Mono`] are those of [`Colour::Page`] and [`Colour::Text`].
    ///
    /// ```
    /// use labcade_core::{App, Region, kit::Colour};
    ///
    /// let mut app = App::new(0);
    /// app.set_colour(Colour::Page, [0, 40, 30]);
    /// let corner = Region { x: 0, y: 0, width: 1, height: 1 };
    /// assert_eq!(app.draw(corner, &mut [[0_u8; 3]])?, [[0, 40, 30]]);
    /// # Ok::<(), labcade_core::DrawError>(())
    /// ```
    pub fn set_colour(&mut self, colour: Colour, rgb: impl Into<Option<[u8; 3]>>) {
        if self.palette.set(colour, rgb.into()) {
            self.invalidate();
        }
    }

    /// The next region that needs drawing, or `None` when the host is up to date.
    ///
    /// It has at most `most_pixels` (or one, if that is 0), so pass your buffer's length.
    pub fn take_change(&mut self, most_pixels: usize) -> Option<Region> {
        self.catch_up();
        self.changes.damage.take(most_pixels)
    }

    /// Marks the whole screen as changed, for a host that has lost its pixels.
    pub fn invalidate(&mut self) {
        self.changes.damage = Damage::of(self.shell.screen);
    }

    /// Draws any region into the start of `buffer`, row after row with no gaps, and returns that part.
    pub fn draw<'a, T: Pixel>(&self, region: Region, buffer: &'a mut [T]) -> Result<&'a [T], DrawError> {
        self.draw_in(&self.palette, T::from_rgb, region, buffer)
    }

    pub(super) fn draw_in<'a, T: Copy>(
        &self,
        palette: &Palette,
        from_rgb: FromRgb<T>,
        region: Region,
        buffer: &'a mut [T],
    ) -> Result<&'a [T], DrawError> {
        let view = Rect::of(region);
        let screen = Rect::of(self.shell.screen);
        if !screen.covers(view) {
            return Err(DrawError::OffScreen);
        }
        let pixels = buffer.get_mut(..region.pixel_count()).ok_or(DrawError::BufferTooShort)?;
        Raster::paint(pixels, view, palette, from_rgb, |sink| {
            self.read_laid_out(&mut |app| _ = app.read_shapes(view, sink))
        });
        Ok(pixels)
    }
}
