//! One glyph, from a font or from art, on its way into a table.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::error::Error;
use std::ops::Range;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Pixel, Point, Size};
use embedded_graphics_core::primitives::Rectangle;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::types::{FontColor, VerticalPosition};

/// A row of a glyph this wide lies within four bytes, wherever it starts.
const MOST_WIDTH: i32 = 26;

#[derive(Clone, Default)]
pub struct Glyph {
    /// With an empty column before the next glyph. 0 if the font lacks it.
    pub width: i32,
    /// The row and the column of each dot. Row 0 is just below the baseline.
    dots: BTreeSet<(i32, i32)>,
}

impl Glyph {
    pub fn from_font(font: &FontRenderer, character: char) -> Result<Self, Box<dyn Error>> {
        let mut glyph = Self::default();
        let colour = FontColor::Transparent(BinaryColor::On);
        let drawn = font.render(character, Point::zero(), VerticalPosition::Baseline, colour, &mut glyph);
        let advance = drawn.map_err(|error| format!("{character}: {error:?}"))?.advance.x;
        // A few glyphs hang over a neighbour, and are given room of their own.
        let overhang = glyph.dots.iter().map(|&(_, x)| -x).fold(0, i32::max);
        glyph.dots = glyph.dots.iter().map(|&(y, x)| (y, x + overhang)).collect();
        let width = glyph.dots.iter().map(|&(_, x)| x + 2).fold(advance + overhang, i32::max);
        Ok(if width <= MOST_WIDTH { Self { width, ..glyph } } else { Self::default() })
    }

    /// `art` has a word for each row, with `#` for a dot. It stands on the baseline.
    pub fn from_art(art: &str, scale: i32) -> Self {
        let mut glyph = Self::default();
        for (row, y) in art.split(' ').rev().zip(1..) {
            glyph.width = (row.len() as i32 + 1) * scale;
            for x in (0..glyph.width).filter(|x| row.as_bytes().get((x / scale) as usize) == Some(&b'#')) {
                glyph.dots.extend((0..scale).map(|part| (part - y * scale, x)));
            }
        }
        glyph
    }

    /// Keeps the glyph within its line. A tall accent gives up the gap below it.
    pub fn fitted(mut self, ascent: i32, descent: i32) -> Self {
        while self.rows().start < -ascent {
            let is_empty = |&y: &i32| self.dots.iter().all(|dot| dot.0 != y);
            let lost = self.rows().find(is_empty).unwrap_or(self.rows().start);
            let kept = self.dots.iter().filter(|dot| dot.0 != lost);
            self.dots = kept.map(|&(y, x)| (y + i32::from(y < lost), x)).collect();
        }
        self.dots.retain(|&(y, _)| y < descent);
        self
    }

    /// They start no lower than the baseline.
    pub fn rows(&self) -> Range<i32> {
        self.dots.first().zip(self.dots.last()).map_or(0..0, |(top, bottom)| top.0.min(0)..bottom.0 + 1)
    }

    /// Row after row without the empty column, and the leftmost dot in the lowest bit.
    pub fn packed(&self) -> Vec<u8> {
        let columns = (self.width - 1).max(0);
        let mut bytes = vec![0; (self.rows().len() * columns as usize).div_ceil(8)];
        for &(y, x) in &self.dots {
            let place = ((y - self.rows().start) * columns + x) as usize;
            bytes[place / 8] |= 1 << (place % 8);
        }
        bytes
    }
}

impl Dimensions for Glyph {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::with_center(Point::zero(), Size::new_equal(200))
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, dots: I) -> Result<(), Infallible> {
        self.dots.extend(dots.into_iter().map(|Pixel(point, _)| (point.y, point.x)));
        Ok(())
    }
}
