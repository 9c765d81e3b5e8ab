//! Shapes and pixels, with no knowledge of any program.
//!
//! A view describes itself to a [`Canvas`], which drops whatever is out of
//! sight and hands each remaining [`Paint`] to a [`Raster`].

mod canvas;
mod digest;
mod font;
mod geometry;
mod lettering;
mod lines;
mod palette;
mod pixel;
mod raster;
mod sprite;
mod text;

pub use canvas::Canvas;
pub(crate) use canvas::{Misfit, Paint, Sink};
pub(crate) use digest::Digest;
pub(crate) use font::{Font, Glyph, LOGO, Typeface};
pub(crate) use geometry::divided;
pub use geometry::{HEIGHT, Rect, Region, WIDTH};
pub(crate) use lettering::{Lettering, Setting, Style};
pub(crate) use lines::Lines;
pub(crate) use palette::Palette;
pub use palette::{Colour, Theme};
pub use pixel::Pixel;
pub(crate) use raster::{FromRgb, Raster};
pub use sprite::Sprite;
pub(crate) use text::Typeset;
