//! Laying out text in a box, which it never leaves.

use super::font::Glyph;
use super::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Misfit, Rect, Shape, share};
use crate::text::{Text, length};

const SPACE: Glyph = Glyph::of(' ');
const LARGEST_SCALE: i32 = 3;
const SMALL_DIGIT_PITCH: i32 = 4;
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
    /// Draws a few characters in the middle of `area`, as large as they fit. Digits go down to 3 × 5 pixels.
    pub fn label(&mut self, area: Rect, colour: Colour, text: impl Text) {
        if self.sees(area) {
            self.fitted_line(area, colour, &text);
        }
    }

    fn fitted_line(&mut self, area: Rect, colour: Colour, text: &dyn Text) {
        // A glyph's last row is empty in capitals and digits.
        let scale = share(area.width(), text_width(text)).min((area.height() + 1) / GLYPH_HEIGHT);
        let mut is_number = true;
        text.write(&mut |character| is_number &= character.is_ascii_digit());
        if scale > 0 || !is_number {
            return self.line(area, Style::centre(colour).scaled(scale.clamp(1, LARGEST_SCALE) as u8), text);
        }
        let mut places = area.centred(length(text) * SMALL_DIGIT_PITCH - 1, area.height());
        text.write(&mut |digit| {
            let place = places.cut_left(SMALL_DIGIT_PITCH);
            let place = Rect { right: place.left + GLYPH_WIDTH, ..place };
            self.glyphs(place, Style::left(colour), &[Glyph::small(digit)]);
        });
    }

    /// Draws one line, halfway down `area`. Nothing is formatted unless it is in view.
    pub(crate) fn line(&mut self, area: Rect, style: Style, text: &dyn Text) {
        if self.sees(area) {
            let mut line = Line::new();
            text.write(&mut |character| _ = line.push(Glyph::of(character)));
            self.glyphs(area, style, &line);
        }
    }

    /// Draws text from the top of `area`, breaking lines at spaces and at `\n`. Returns the part that it takes.
    pub(crate) fn paragraph(&mut self, area: Rect, style: Style, text: &dyn Text) -> Rect {
        let mut rest = area;
        wrap(text, area.width(), &mut |glyphs| self.glyphs(rest.cut_top(GLYPH_HEIGHT), style, glyphs));
        self.note_misfit(Misfit::Paragraph, rest.height() < 0);
        Rect { bottom: rest.top, ..area }
    }

    /// A line that is too long ends in `…`.
    pub(crate) fn glyphs(&mut self, area: Rect, style: Style, glyphs: &[Glyph]) {
        let Style { colour, halves_before, scale } = style;
        let scale = i32::from(scale);
        let (width, height) = (glyphs.len() as i32 * GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale);
        if width > area.width().max(0) {
            self.note_misfit(Misfit::Line, self.sees(area));
            let (style, mut rest) = (Style::left(colour).scaled(style.scale), area);
            if let Ok(kept) = usize::try_from(share(area.width(), GLYPH_WIDTH * scale) - 1) {
                let start = rest.cut_left(kept as i32 * GLYPH_WIDTH * scale);
                self.glyphs(start, style, glyphs.get(..kept).unwrap_or_default());
                self.glyphs(rest, style, &[Glyph::of('…')]);
            }
            return;
        }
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
pub(crate) fn wrap(text: &dyn Text, width: i32, emit: &mut dyn FnMut(&[Glyph])) {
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
