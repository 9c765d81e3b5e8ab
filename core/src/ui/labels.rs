//! Widgets that are only read.

use super::{Ui, theme};
use crate::gfx::{Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Style, text_height, text_width};
use crate::text::{Shown, Text, text};

/// How high a figure is in `width` pixels: its value goes on a second line if it must.
pub(crate) fn figure_height(width: i32, caption: &dyn Text, value: &dyn Text) -> i32 {
    let fits = text_width(caption) + GLYPH_WIDTH + text_width(value) <= width;
    if fits { GLYPH_HEIGHT } else { 2 * GLYPH_HEIGHT }
}

impl Ui<'_> {
    /// One line, halfway down `area`.
    pub fn label(&mut self, area: Rect, style: Style, text: &dyn Text) {
        self.canvas.line(area, style, text);
        self.describe(area, text);
    }

    /// Wraps text from the top of `area`, and takes off what it uses.
    pub fn paragraph(&mut self, area: &mut Rect, colour: Colour, text: &dyn Text) {
        if self.wants(*area) {
            let place = self.canvas.paragraph(*area, Style::left(colour), text);
            area.cut_top(place.height());
            self.describe(place, text);
        }
    }

    /// A caption on the left and its value on the right, or top left and bottom right on two lines.
    pub fn figure(&mut self, area: Rect, caption: &dyn Text, value: &dyn Text) {
        if self.canvas.sees(area) {
            debug_assert!(figure_height(area.width(), caption, value) <= area.height(), "{}", Shown(caption));
            self.canvas.line({ area }.cut_top(GLYPH_HEIGHT), Style::left(theme::QUIET), caption);
            self.canvas.line({ area }.cut_bottom(GLYPH_HEIGHT), Style::right(theme::TEXT), value);
        }
        self.describe(area, &text!("{}: {}", caption, value));
    }

    /// A figure on one line, which it takes off the top of `area`.
    pub fn figure_line(&mut self, area: &mut Rect, caption: &str, value: &dyn Text) {
        self.figure(area.cut_top(GLYPH_HEIGHT), &caption, value);
    }

    /// The same, for a whole number.
    pub fn count(&mut self, area: &mut Rect, caption: &str, count: u32) {
        self.figure_line(area, caption, &count);
    }

    /// The strip along the top of a screen, which it takes off `area`.
    pub fn header(&mut self, area: &mut Rect, title: &str, detail: &dyn Text) {
        self.header_in(area.cut_top(GLYPH_HEIGHT + 2), title, detail);
    }

    /// A header whose `detail` goes below the title if it must. Measuring it costs every strip, in view or not.
    pub fn wrapping_header(&mut self, area: &mut Rect, title: &str, detail: &dyn Text) {
        let width = area.width() - 4;
        let is_one_line = figure_height(width, &title, detail) == GLYPH_HEIGHT;
        let below = if is_one_line { 0 } else { text_height(detail, width) };
        self.header_in(area.cut_top(GLYPH_HEIGHT + 2 + below), title, detail);
    }

    fn header_in(&mut self, strip: Rect, title: &str, detail: &dyn Text) {
        if self.wants(strip) {
            self.canvas.fill(strip, theme::PANEL);
            let mut text = strip.inset(2, 1);
            let is_one_line = text.height() == GLYPH_HEIGHT;
            let first =
                if is_one_line { text.cut_left(text_width(&title)) } else { text.cut_top(GLYPH_HEIGHT) };
            self.label(first, Style::left(theme::ACCENT), &title);
            self.canvas.paragraph(text, Style::right(theme::QUIET), detail);
            self.describe(text, detail);
        }
    }

    /// Something that is wrong, in the middle of `strip`.
    pub fn warning(&mut self, strip: Rect, text: &dyn Text) {
        let height = text_height(text, strip.width());
        self.canvas.fill(strip, theme::WARNING);
        self.canvas.paragraph(strip.centred(strip.width(), height), Style::centre(theme::TEXT), text);
        self.describe(strip, text);
    }

    /// A dialog's box in the middle of `area`, around `width` by `height` pixels, which it returns.
    ///
    /// Only the top dialog is drawn. So under another, nothing is from here to the end of [`behind`](Self::behind).
    pub fn dialog(&mut self, area: Rect, width: i32, height: i32) -> Rect {
        if self.is_covered {
            self.canvas.view = Rect::NOWHERE;
        }
        let inside = area.centred(width, height);
        let frame = inside.inset(-6, -4);
        self.canvas.has_cut |= area.union(frame) != area;
        self.canvas.boxed(frame, theme::ACCENT, theme::PANEL);
        inside
    }
}
