//! Laying out text in a box, which it never leaves.

use super::font::{BODY, TINY};
use super::{Canvas, Colour, Font, Glyph, Misfit, Rect, Shape};
use crate::text::Text;

const SPACE: Glyph = Glyph::of(' ');
/// A line holds more glyphs of prose than the widest pane has room for.
type Line = heapless::Vec<Glyph, 120, u8>;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    colour: Colour,
    /// How many halves of the spare width go before the text.
    halves_before: u8,
}

impl Style {
    pub const fn left(colour: Colour) -> Self {
        Self { colour, halves_before: 0 }
    }

    pub const fn centre(colour: Colour) -> Self {
        Self { halves_before: 1, ..Self::left(colour) }
    }

    pub const fn right(colour: Colour) -> Self {
        Self { halves_before: 2, ..Self::left(colour) }
    }
}

impl Canvas<'_> {
    /// The height of a line of ordinary text, which grows with the screen. Size a picture's parts by it.
    pub fn line_height(&self) -> i32 {
        self.typeface.body.line_height
    }

    /// Draws a few characters in the middle of `area`, as large as they fit. Digits go down to 3 × 5 pixels.
    pub fn label(&mut self, area: Rect, colour: Colour, text: impl Text) {
        if self.sees(area) {
            self.fitted_label(area, colour, &text);
        }
    }

    fn fitted_label(&mut self, area: Rect, colour: Colour, text: &dyn Text) {
        let (mut line, typeface) = (Line::new(), self.typeface);
        fill_line(&mut line, text);
        // The larger fonts need room around them, and the others only room for a capital.
        let fonts =
            [(typeface.figure, 6), (typeface.heading(), 4), (typeface.body, 0), (&BODY, 0), (&TINY, 0)];
        let is_drawn = fonts.iter().any(|&(font, spare)| {
            font.capital_height + spare <= area.height()
                && self.set_line(area, Style::centre(colour), font, &line).is_some()
        });
        self.note_misfit(Misfit::Line, !is_drawn);
    }

    /// Draws one line of the body font, halfway down `area`. Nothing is formatted unless it is in view.
    pub(crate) fn line(&mut self, area: Rect, style: Style, text: &dyn Text) {
        self.line_in(self.typeface.body, area, style, text);
    }

    /// As [`line`](Self::line), in any font. Returns how wide the line is.
    pub(crate) fn line_in(&mut self, font: &'static Font, area: Rect, style: Style, text: &dyn Text) -> i32 {
        if !self.sees(area) {
            return 0;
        }
        let mut line = Line::new();
        fill_line(&mut line, text);
        self.glyphs(font, area, style, &line)
    }

    /// Draws text from the top of `area`, breaking lines at spaces and at `\n`. Returns the part that it takes.
    pub(crate) fn paragraph(&mut self, area: Rect, style: Style, text: &dyn Text) -> Rect {
        let (mut rest, font) = (area, self.typeface.body);
        font.wrap(text, area.width(), &mut |line| {
            _ = self.glyphs(font, rest.cut_top(font.line_height), style, line)
        });
        self.note_misfit(Misfit::Paragraph, rest.height() < 0);
        Rect { bottom: rest.top, ..area }
    }

    /// Uses the largest font that fits, from `font` down. A line that fits none shows as `…`.
    pub(crate) fn glyphs(
        &mut self,
        mut font: &'static Font,
        area: Rect,
        style: Style,
        mut glyphs: &[Glyph],
    ) -> i32 {
        loop {
            if (font.line_height <= area.height() || font.smaller.is_none())
                && let Some(width) = self.set_line(area, style, font, glyphs)
            {
                return width;
            }
            match (font.smaller, glyphs) {
                (Some(smaller), _) => font = smaller,
                // A number with its end cut off would read as another number, so the whole line becomes `…`.
                (None, [_, _, ..]) => {
                    (glyphs, self.misfit) = (const { &[Glyph::of('…')] }, Some(Misfit::Line))
                }
                (None, _) => return 0,
            }
        }
    }

    /// Draws nothing and gives `None` if `font` lacks a glyph or is too wide. Otherwise it gives the line's width.
    fn set_line(&mut self, area: Rect, style: Style, font: &'static Font, glyphs: &[Glyph]) -> Option<i32> {
        let (mut width, mut rise, mut drop) = (0, 0, 0);
        for &glyph in glyphs {
            let metrics = font.metrics(glyph);
            if metrics.width() == 0 {
                return None;
            }
            width += metrics.width();
            rise = rise.max(metrics.rise());
            drop = drop.max(metrics.height() - metrics.rise());
        }
        // A glyph's last column is the space after it.
        let spare = Some(area.width() + 1 - width).filter(|&spare| spare >= 0)?;
        let left = area.left + (spare * i32::from(style.halves_before) / 2).min(spare - 1).max(0);
        let baseline = area.top + (area.height() + font.capital_height) / 2;
        if let Some(ink) = area.intersection(Rect::new(left, baseline - rise, width - 1, rise + drop)) {
            self.put(ink, Shape::Text { glyphs, font, colour: style.colour, baseline });
        }
        Some(width)
    }
}

/// The line is the caller's, since returning one would copy all of its capacity.
fn fill_line(line: &mut Line, text: &dyn Text) {
    text.write(&mut |character| _ = line.push(Glyph::of(character)));
}

impl Font {
    /// How wide `text` is on one line.
    pub fn width(&self, text: &dyn Text) -> i32 {
        let mut width = 0;
        text.write(&mut |character| width += self.width_of(character));
        width
    }

    /// How many lines `text` takes as a paragraph of `width` pixels.
    pub fn line_count(&self, text: &dyn Text, width: i32) -> i32 {
        let mut count = 0;
        self.wrap(text, width, &mut |_| count += 1);
        count
    }

    /// Gives each line in turn. A word that is longer than a line is broken.
    pub fn wrap(&self, text: &dyn Text, width: i32, emit: &mut dyn FnMut(&[Glyph])) {
        let (mut line, mut used, mut word_width) = (Line::new(), 0, 0);
        text.write(&mut |character| {
            let glyph = Glyph::of(character);
            let glyph_width = self.metrics(glyph).width();
            let is_full = line.is_full() || used + glyph_width > width && !line.is_empty();
            if character == '\n' || is_full && character == ' ' {
                emit(&line);
                (used, word_width) = (0, 0);
                return line.clear();
            }
            if is_full {
                // The word that has been begun goes on to the next line, unless it would fill that too.
                let space = line.iter().rposition(|&glyph| glyph == SPACE);
                let end = space.filter(|_| word_width + glyph_width <= width).unwrap_or(line.len());
                emit(line.get(..end).unwrap_or_default());
                let mut places = 0..;
                line.retain(|_| places.next() > Some(end));
                word_width = if line.is_empty() { 0 } else { word_width };
                used = word_width;
            }
            _ = line.push(glyph);
            used += glyph_width;
            word_width = if glyph == SPACE { 0 } else { word_width + glyph_width };
        });
        emit(&line);
    }
}
