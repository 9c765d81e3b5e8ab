//! The bridge to `embedded-graphics` display drivers.

use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::prelude::{DrawTarget, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::App;
use crate::Pixel;

/// Any colour type that a driver may have.
#[derive(Clone, Copy)]
struct Converted<C>(C);

impl<C: Copy + From<Rgb888>> Pixel for Converted<C> {
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(Rgb888::new(red, green, blue).into())
    }
}

impl App {
    /// Sends what has changed to the top left 320 × 240 pixels of `target`.
    ///
    /// It works through a strip of 640 pixels on the stack, with one `fill_contiguous`
    /// for each. After an error, the next call draws the whole screen.
    pub fn draw_changes<T>(&mut self, target: &mut T) -> Result<(), T::Error>
    where
        T: DrawTarget<Color: From<Rgb888>>,
    {
        let mut strip = [Converted::<T::Color>::from_rgb(0, 0, 0); 640];
        while let Some(region) = self.take_change(strip.len()) {
            let corner = Point::new(region.x.into(), region.y.into());
            let area = Rectangle::new(corner, Size::new(region.width.into(), region.height.into()));
            // The region was cut to fit the strip, so drawing it cannot fail.
            let colours = self.draw(region, &mut strip).unwrap_or_default().iter().map(|pixel| pixel.0);
            target.fill_contiguous(&area, colours).inspect_err(|_| self.invalidate())?;
        }
        Ok(())
    }
}
