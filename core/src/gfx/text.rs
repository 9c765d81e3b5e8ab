//! Laying out text in a box, which it never leaves.

use core::fmt::{self, Display, Write};

use super::font::Glyph;
use super::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Shape};

const SPACE: Glyph = Glyph::of(' ');
/// A `\n` is kept as a glyph that draws nothing, for `paragraph` to find.
const NEW_LINE: Glyph = Glyph::of('\u{a0}');

#[derive(Clone, Copy)]
pub(crate) struct Style {
    colour: Colour,
    /// How many halves of the spare width go before the text.
    halves_before: u8,
    scale: u8,
}

impl Style {
    pub const fn left(colour: Colour) -> Self {
        Self { colour, halves_before: 0, scale: 1 }
    }

    pub const fn centre(colour: Colour) -> Self {
        Self { halves_before: 1, ..Self::left(colour) }
    }

    pub const fn right(colour: Colour) -> Self {
        Self { halves_before: 2, ..Self::left(colour) }
    }

    pub const fn scaled(self, scale: u8) -> Self {
        Self { scale, ..self }
    }
}

/// Formatted text. It holds more than the screen is wide, and drops the rest.
#[derive(Default)]
pub(crate) struct Line(heapless::Vec<Glyph, 63, u8>);

impl Line {
    pub fn new(text: &dyn Display) -> Self {
        let mut line = Self::default();
        // Writing to a line cannot fail.
        let _ = write!(line, "{text}");
        line
    }

    pub fn push(&mut self, character: char) {
        let _ = self.0.push(Glyph::of(character));
    }

    pub fn width(&self) -> i32 {
        self.0.len() as i32 * GLYPH_WIDTH
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().for_each(|character| self.push(if character == '\n' { '\u{a0}' } else { character }));
        Ok(())
    }
}

impl Canvas<'_> {
    /// Draws one line, halfway down `area`. Nothing is formatted unless it is in view.
    pub fn value(&mut self, area: Rect, style: Style, text: &dyn Display) {
        if self.sees(area) {
            self.line(area, style, &mut Line::new(text));
        }
    }

    pub fn label(&mut self, area: Rect, style: Style, text: &str) {
        self.value(area, style, &text);
    }

    pub fn number(&mut self, area: Rect, style: Style, number: u32) {
        self.value(area, style, &number);
    }

    /// Draws `line`, ending it with `…` if it is too long.
    pub fn line(&mut self, area: Rect, style: Style, Line(glyphs): &mut Line) {
        let columns = columns(area, style.scale);
        if glyphs.len() > columns {
            glyphs.truncate(columns.saturating_sub(1));
            let _ = glyphs.push(Glyph::of('…'));
        }
        self.glyphs(area, style, glyphs);
    }

    /// Draws text from the top of `area`, breaking lines at spaces and at `\n`.
    pub fn paragraph(&mut self, area: Rect, colour: Colour, text: &dyn Display) {
        if !self.sees(area) {
            return;
        }
        let Line(glyphs) = Line::new(text);
        let columns = columns(area, 1);
        let mut rest = glyphs.as_slice();
        for row in 0..area.height() / GLYPH_HEIGHT {
            let reach = || rest.iter().take(columns + 1);
            let soft_break = || reach().rposition(|&glyph| glyph == SPACE).filter(|_| rest.len() > columns);
            let end = reach().position(|&glyph| glyph == NEW_LINE).or_else(soft_break).unwrap_or(columns);
            let place = area.strip(row * GLYPH_HEIGHT, GLYPH_HEIGHT);
            self.glyphs(place, Style::left(colour), rest.get(..end).unwrap_or(rest));
            rest = rest.get(end + 1..).unwrap_or_default();
        }
    }

    fn glyphs(&mut self, area: Rect, Style { colour, halves_before, scale }: Style, glyphs: &[Glyph]) {
        let scale = i32::from(scale);
        let (width, height) = (glyphs.len() as i32 * GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale);
        let left = area.left() + (area.width() - width) * i32::from(halves_before) / 2;
        let top = area.top() + (area.height() - height + 1) / 2;
        self.put(Rect::new(left, top, width, height), Shape::Text { glyphs, colour, scale });
    }
}

fn columns(area: Rect, scale: u8) -> usize {
    (area.width() / GLYPH_WIDTH).checked_div(scale.into()).unwrap_or(0) as usize
}
