//! The bridge to `embedded-graphics` display drivers.

use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, PixelColor, Point, RawData, RgbColor, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::drawing::MOST_SIDE;
use super::{App, Programs};
use crate::{SizeError, Theme};

impl<P: Programs> App<P> {
    /// Makes the screen as large as `target`, up to 800 each way. A target under 128 × 64 is refused.
    pub fn fit(&mut self, target: &impl Dimensions) -> Result<(), SizeError> {
        let Size { width, height } = target.bounding_box().size;
        let side = |length: u32| length.min(MOST_SIDE.into()) as u16;
        self.set_screen_size(side(width), side(height))
    }

    /// Where [`draw_changes`](Self::draw_changes) puts the screen's top left corner. Subtract this point from a touch's
    /// position.
    pub fn origin_on(&self, target: &impl Dimensions) -> Point {
        let Rectangle { top_left, size } = target.bounding_box();
        top_left
            + size.saturating_sub(Size::new(self.shell.screen.width.into(), self.shell.screen.height.into()))
                / 2
    }

    /// Sends what has changed to the middle of `target`. A target with one bit for each pixel, or e-paper, gets [`Theme::Mono`].
    ///
    /// A target that is smaller than the screen is [fitted](Self::fit) first, so nothing is lost off its edge.
    /// A target under 128 × 64 shows only the screen's top left corner: call `fit` to get the error.
    ///
    /// It works through a strip of 640 pixels on the stack, with one `fill_contiguous`
    /// for each. After an error, the next call draws the whole screen.
    pub fn draw_changes<T>(&mut self, target: &mut T) -> Result<(), T::Error>
    where
        T: DrawTarget<Color: From<Rgb888>>,
    {
        self.draw_changes_through(target, &mut [Rgb888::BLACK.into(); 640])
    }

    /// As [`draw_changes`](Self::draw_changes), through a `strip` of your own. A longer one is faster, and an
    /// empty one draws nothing.
    pub fn draw_changes_through<T>(&mut self, target: &mut T, strip: &mut [T::Color]) -> Result<(), T::Error>
    where
        T: DrawTarget<Color: From<Rgb888>>,
    {
        if strip.is_empty() {
            return Ok(());
        }
        let size = target.bounding_box().size;
        if size.width < self.shell.screen.width.into() || size.height < self.shell.screen.height.into() {
            // A `SizeError` cannot be returned as the target's error type.
            _ = self.fit(target);
        }
        let origin = self.origin_on(target);
        let mut palette = self.palette;
        // The colours of e-paper have no raw form, which counts as 0 bits.
        if <T::Color as PixelColor>::Raw::BITS_PER_PIXEL <= 1 {
            palette.theme = Theme::Mono;
        }
        let from_rgb = |red, green, blue| Rgb888::new(red, green, blue).into();
        while let Some(region) = self.take_change(strip.len()) {
            let corner = origin + Point::new(region.x.into(), region.y.into());
            let area = Rectangle::new(corner, Size::new(region.width.into(), region.height.into()));
            // The region was cut to fit the strip, so drawing it cannot fail.
            let colours = self.draw_in(&palette, from_rgb, region, strip).unwrap_or_default().iter().copied();
            target.fill_contiguous(&area, colours).inspect_err(|_| self.invalidate())?;
        }
        Ok(())
    }
}
