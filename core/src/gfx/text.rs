//! Laying out text in a box, which it never leaves.

use super::font::{BODY, TINY};
use super::{Canvas, Colour, Font, Glyph, Lettering, Misfit, Paint, Rect, Style};
use crate::text::Text;

const SPACE: Glyph = Glyph::of(' ');
/// A line holds more glyphs of prose than the widest pane has room for.
type Line = heapless::Vec<Glyph, 120, u8>;

/// A text whose glyphs are looked up once, when they are first needed.
pub(crate) struct Typeset<'a> {
    pub text: &'a dyn Text,
    line: Line,
}

impl<'a> Typeset<'a> {
    pub fn new(text: &'a dyn Text) -> Self {
        Self { text, line: Line::new() }
    }

    pub fn glyphs(&mut self) -> &[Glyph] {
        if self.line.is_empty() {
            self.text.write(&mut |character| _ = self.line.push(Glyph::of(character)));
        }
        &self.line
    }

    /// The whole text as one line.
    pub fn lettering(&mut self, font: &'static Font, style: Style) -> Lettering<'_> {
        Lettering { source: self.text, glyphs: self.glyphs(), font, style, line: 0 }
    }

    /// As [`Font::line_count`]. Most texts are one line, whose glyphs are then ready to be shown.
    pub fn line_count(&mut self, font: &Font, width: i32) -> i32 {
        // A line break has no glyph, and so shows as a missing one.
        let is_one_line = font.width_of_glyphs(self.glyphs()) <= width
            && !self.line.contains(&Glyph::MISSING)
            && !self.line.is_full();
        if is_one_line { 1 } else { font.line_count(self.text, width) }
    }

    /// Looks the glyphs up again, with one character left out.
    pub fn leave_out(&mut self, unwanted: char) {
        self.line.clear();
        self.text.write(&mut |character| {
            if character != unwanted {
                _ = self.line.push(Glyph::of(character));
            }
        });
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
        let mut text = Typeset::new(text);
        let typeface = self.typeface;
        // The larger fonts need room around them, and the others only room for a capital.
        let fonts =
            [(typeface.figure, 6), (typeface.heading(), 4), (typeface.body, 0), (&BODY, 0), (&TINY, 0)];
        for &(font, spare) in &fonts {
            let lettering = text.lettering(font, Style::centre(colour));
            if font.capital_height + spare <= area.height() && lettering.set_in_font(area, font).is_some() {
                return self.put(area, Paint::Text(lettering));
            }
        }
        self.misfit = Some(Misfit::Line);
    }

    /// Draws one line of the body font, halfway down `area`. Nothing is formatted unless it is in view.
    pub(crate) fn text(&mut self, area: Rect, style: Style, text: &dyn Text) {
        self.text_in(self.typeface.body, area, style, text);
    }

    /// As [`text`](Self::text), in any font.
    pub(crate) fn text_in(&mut self, font: &'static Font, area: Rect, style: Style, text: &dyn Text) {
        if self.sees(area) {
            self.letter(area, Typeset::new(text).lettering(font, style));
        }
    }

    /// Draws text from the top of `area`, breaking lines at spaces and at `\n`.
    pub(crate) fn paragraph(&mut self, mut area: Rect, style: Style, text: &dyn Text) {
        let font = self.typeface.body;
        let mut line = 0;
        font.wrap(text, area.width(), &mut |glyphs| {
            self.letter(
                area.cut_top(font.line_height),
                Lettering { glyphs, font, style, source: text, line },
            );
            line = line.saturating_add(1);
        });
        if area.height() < 0 {
            self.misfit = Some(Misfit::Paragraph);
        }
    }

    /// Uses the largest font that fits, from the lettering's down.
    pub(crate) fn letter(&mut self, area: Rect, mut lettering: Lettering<'_>) {
        while let Some(smaller) =
            lettering.font.smaller.filter(|_| lettering.font.line_height > area.height())
        {
            lettering.font = smaller;
        }
        if !lettering.glyphs.is_empty() {
            self.put(area, Paint::Text(lettering));
        }
    }

    /// Draws a caret before the `rest` of a line that is set against the right of `area`.
    pub(crate) fn caret(&mut self, area: Rect, rest: &dyn Text) {
        let mut rest = Typeset::new(rest);
        let style = Style::right(Colour::Accent);
        // With nothing after it, the caret stands in the next column.
        self.put(
            Rect { right: area.right + 1, ..area },
            Paint::Caret(rest.lettering(self.typeface.body, style)),
        );
    }
}

impl Font {
    /// How wide `text` is on one line.
    pub fn width(&self, text: &dyn Text) -> i32 {
        let mut width = 0;
        text.write(&mut |character| width += self.width_of(character));
        width
    }

    pub fn width_of_glyphs(&self, glyphs: &[Glyph]) -> i32 {
        glyphs.iter().map(|&glyph| self.metrics(glyph).width()).sum()
    }

    /// How many lines `text` takes as a paragraph of `width` pixels.
    pub fn line_count(&self, text: &dyn Text, width: i32) -> i32 {
        let mut count = 0;
        self.wrap(text, width, &mut |_| count += 1);
        count
    }

    /// Gives each line in turn. A word that is longer than a line is broken.
    pub fn wrap(&self, text: &dyn Text, width: i32, emit: &mut dyn FnMut(&[Glyph])) {
        let mut line = Line::new();
        let mut used = 0;
        let mut word_width = 0;
        text.write(&mut |character| {
            let glyph = Glyph::of(character);
            let glyph_width = self.metrics(glyph).width();
            let is_full = line.is_full() || used + glyph_width > width && !line.is_empty();
            if character == '\n' || is_full && character == ' ' {
                emit(&line);
                used = 0;
                word_width = 0;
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
