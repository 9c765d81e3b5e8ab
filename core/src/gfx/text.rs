//! Laying out text in a box, which it never leaves.

use core::fmt::{self, Display, Write};

use super::font::Glyph;
use super::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Shape, share};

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
    pub fn line(&mut self, area: Rect, style: Style, text: &dyn Display) {
        if self.sees(area) {
            let mut line = Line::new();
            each_character(text, &mut |character| _ = line.push(Glyph::of(character)));
            self.glyphs(area, style, &line);
        }
    }

    /// Draws text from the top of `area`, breaking lines at spaces and at `\n`. Returns the part that it takes.
    pub fn paragraph(&mut self, area: Rect, style: Style, text: &dyn Display) -> Rect {
        let mut rest = area;
        wrap(text, area.width(), &mut |glyphs| self.glyphs(rest.cut_top(GLYPH_HEIGHT), style, glyphs));
        debug_assert!(rest.height() >= 0, "no room for the last line of {text}");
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
pub(crate) fn text_width(text: &dyn Display) -> i32 {
    let mut width = 0;
    each_character(text, &mut |_| width += GLYPH_WIDTH);
    width
}

/// How high `text` is as a paragraph of `width` pixels.
pub(crate) fn text_height(text: &dyn Display, width: i32) -> i32 {
    let mut height = 0;
    wrap(text, width, &mut |_| height += GLYPH_HEIGHT);
    height
}

/// Gives each line in turn. A word that is longer than a line is broken.
fn wrap(text: &dyn Display, width: i32, emit: &mut dyn FnMut(&[Glyph])) {
    let mut line = Line::new();
    let columns = (share(width, GLYPH_WIDTH).max(1) as usize).min(line.capacity());
    each_character(text, &mut |character| {
        let is_full = line.len() == columns;
        if character == '\n' || is_full && character == ' ' {
            return emit(&core::mem::take(&mut line));
        }
        if is_full {
            let full = core::mem::take(&mut line);
            match full.iter().rposition(|&glyph| glyph == SPACE).and_then(|at| full.split_at_checked(at)) {
                Some((words, [_space, begun @ ..])) => {
                    emit(words);
                    begun.iter().for_each(|&glyph| _ = line.push(glyph));
                }
                _ => emit(&full),
            }
        }
        _ = line.push(Glyph::of(character));
    });
    emit(&line);
}

fn each_character(text: &dyn Display, visit: &mut dyn FnMut(char)) {
    struct Characters<'a>(&'a mut dyn FnMut(char));

    impl Write for Characters<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().for_each(&mut self.0);
            Ok(())
        }

        fn write_char(&mut self, character: char) -> fmt::Result {
            self.0(character);
            Ok(())
        }
    }
    // This writer never fails.
    _ = write!(Characters(visit), "{text}");
}
