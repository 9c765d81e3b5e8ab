//! Laying out text in a box, which it never leaves.

use super::font::Glyph;
use super::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Shape, share};
use crate::text::{Shown, Text, length};

const SPACE: Glyph = Glyph::of(' ');
/// As many glyphs as the widest screen has.
type Line = heapless::Vec<Glyph, 80, u8>;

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

impl Canvas<'_> {
    /// Draws one line, halfway down `area`. Nothing is formatted unless it is in view.
    pub fn line(&mut self, area: Rect, style: Style, text: &dyn Text) {
        if self.sees(area) {
            let mut line = Line::new();
            text.write(&mut |character| _ = line.push(Glyph::of(character)));
            self.glyphs(area, style, &line);
        }
    }

    /// Draws text from the top of `area`, breaking lines at spaces and at `\n`. Returns the part that it takes.
    pub fn paragraph(&mut self, area: Rect, style: Style, text: &dyn Text) -> Rect {
        let mut rest = area;
        wrap(text, area.width(), &mut |glyphs| self.glyphs(rest.cut_top(GLYPH_HEIGHT), style, glyphs));
        debug_assert!(rest.height() >= 0, "no room for the last line of {}", Shown(text));
        Rect { bottom: rest.top, ..area }
    }

    fn glyphs(&mut self, area: Rect, Style { colour, halves_before, scale }: Style, glyphs: &[Glyph]) {
        let scale = i32::from(scale);
        let (width, height) = (glyphs.len() as i32 * GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale);
        debug_assert!(width <= area.width(), "no room for {} glyphs in {area:?}", glyphs.len());
        let left = area.left + (area.width() - width) * i32::from(halves_before) / 2;
        let top = area.top + (area.height() - height + 1) / 2;
        self.put(Rect::new(left, top, width, height), Shape::Text { glyphs, colour, scale });
    }
}

/// How wide `text` is on one line.
pub(crate) fn text_width(text: &dyn Text) -> i32 {
    length(text) * GLYPH_WIDTH
}

/// How high `text` is as a paragraph of `width` pixels.
pub(crate) fn text_height(text: &dyn Text, width: i32) -> i32 {
    let mut height = 0;
    wrap(text, width, &mut |_| height += GLYPH_HEIGHT);
    height
}

/// Gives each line in turn. A word that is longer than a line is broken.
fn wrap(text: &dyn Text, width: i32, emit: &mut dyn FnMut(&[Glyph])) {
    let mut line = Line::new();
    let columns = (share(width, GLYPH_WIDTH).max(1) as usize).min(line.capacity());
    text.write(&mut |character| {
        let is_full = line.len() == columns;
        if character == '\n' || is_full && character == ' ' {
            emit(&line);
            return line.clear();
        }
        if is_full {
            let space = line.iter().rposition(|&glyph| glyph == SPACE);
            emit(line.get(..space.unwrap_or(columns)).unwrap_or_default());
            // The word that has been begun goes on to the next line.
            let mut indices = 0..;
            line.retain(|_| indices.next() > space.or(Some(columns)));
        }
        _ = line.push(Glyph::of(character));
    });
    emit(&line);
}
