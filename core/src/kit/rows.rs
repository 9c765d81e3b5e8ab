//! Rows that are only read, and the ways to group rows.

use super::layout::Pane;
use super::{Id, Text, Ui};
use crate::gfx::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Style, text_height, text_width, wrap};

/// In a narrower pane, one column goes below the other.
const LEAST_WIDTH_FOR_COLUMNS: i32 = 200;
const GUTTER: i32 = 8;

/// What a text is for, which gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Most text.
    Plain,
    /// An aside.
    Quiet,
    /// Something that the user should notice.
    Notable,
    /// A success.
    Good,
    /// A failure.
    Bad,
}

impl Tone {
    fn colour(self) -> Colour {
        match self {
            Self::Plain => Colour::Text,
            Self::Quiet => Colour::Quiet,
            Self::Notable => Colour::Accent,
            Self::Good => Colour::Good,
            Self::Bad => Colour::Bad,
        }
    }
}

impl Ui<'_> {
    /// The top of the screen, in place of [`Program::TITLE`](super::Program::TITLE).
    pub fn title(&mut self, title: impl Text, subtitle: impl Text) {
        self.note(|needs| needs.plan.has_title = true);
        self.title_row(&title, Some(&subtitle));
    }

    /// A row of text, which wraps.
    pub fn paragraph(&mut self, tone: Tone, text: impl Text) {
        self.wrapped(None, Style::left(tone.colour()), &text);
    }

    /// The name of the rows that follow.
    pub fn heading(&mut self, text: impl Text) {
        self.paragraph(Tone::Notable, text);
    }

    /// A few large characters, such as a score or a dialog's name.
    pub fn banner(&mut self, text: impl Text) {
        let area = self.row(2 * GLYPH_HEIGHT + 2);
        self.canvas.label(area, Colour::Accent, &text);
        self.describe(None, area, &text, None);
    }

    /// A row with a caption and its value. In the words it is one item, `Caption: value`.
    pub fn figure(&mut self, caption: impl Text, value: impl Text) {
        let area = self.pair(0, Colour::Quiet, &caption, Colour::Text, &value);
        self.describe(None, area, &caption, Some(&value));
    }

    /// A little space between two groups of rows.
    pub fn gap(&mut self) {
        self.row(self.layout.row_height / 4);
    }

    /// A picture as high as so many fields. It has no words, so say in a row whatever it shows.
    pub fn chart(&mut self, rows: u8, draw: impl FnOnce(&mut Canvas<'_>, Rect)) {
        // Scrolled partly out of sight, it is drawn smaller.
        let (area, _) = self.rows(rows.into(), self.layout.row_height);
        if self.canvas.sees(area) {
            draw(&mut self.canvas, area);
        }
    }

    /// A form's answer, which stays in sight. While an entry is bad, its problem is shown instead.
    pub fn result(&mut self, caption: impl Text, value: impl Text) {
        if self.layout.needs.plan.bad_field.is_none() {
            self.in_pane(Pane::Pinned, |ui| {
                let area = ui.pair(GLYPH_HEIGHT / 2, Colour::Text, &caption, Colour::Accent, &value);
                ui.describe(Some(Id::RESULT), area, &caption, Some(&value));
            });
        }
    }

    /// A sentence that stays in sight, such as whose turn it is. Give one in every state, if only an empty one,
    /// and a board keeps its size.
    pub fn message(&mut self, tone: Tone, text: impl Text) {
        self.note(|needs| needs.plan.has_message = true);
        self.in_pane(Pane::Pinned, |ui| ui.wrapped(Some(Id::MESSAGE), Style::left(tone.colour()), &text));
    }

    /// A form's working, beside its other rows or below them. It scrolls by itself. With a board, it is just more rows.
    ///
    /// `rows` is not called for a strip that shows none of it, so costly sums belong inside it, with the result.
    pub fn details(&mut self, rows: impl FnOnce(&mut Self)) {
        self.note(|needs| needs.plan.has_details = true);
        let layout = self.layout;
        if layout.needs.plan.board.is_some() {
            return rows(self);
        }
        // The rows may hold a result or a command, which go below them.
        let below =
            Rect { top: layout.areas.of(Pane::Pinned).top, bottom: i32::MAX, left: 0, right: i32::MAX };
        if self.is_passing_over() || self.wants(*layout.areas.of(Pane::Details)) || self.wants(below) {
            self.in_pane(Pane::Details, rows);
        }
    }

    /// Two groups of rows, side by side if there is room.
    pub fn columns(&mut self, first: impl Fn(&mut Self), second: impl Fn(&mut Self)) {
        self.side_by_side(false, &first, &second);
    }

    /// As [`columns`](Self::columns), for two groups with the same fields, which then share the first's captions.
    pub fn compare(&mut self, first: impl Fn(&mut Self), second: impl Fn(&mut Self)) {
        self.note(|needs| needs.plan.has_comparison = true);
        self.side_by_side(true, &first, &second);
    }

    fn side_by_side(&mut self, shares_captions: bool, first: &dyn Fn(&mut Self), second: &dyn Fn(&mut Self)) {
        if self.is_passing_over() || self.width() < LEAST_WIDTH_FOR_COLUMNS {
            first(self);
            self.gap();
            return second(self);
        }
        let outer = *self.flow();
        let shared = if shares_captions { *self.layout.needs.plan.caption_widths.of(self.pane) } else { 0 };
        let (mut left, width) = (outer.viewport, (self.width() - shared - GUTTER) / 2);
        let right = left.cut_right(width);
        left.cut_right(GUTTER);
        let rooms = if shares_captions { [outer.caption_room, None] } else { [Some(width); 2] };

        let mut depth = outer.depth;
        for ((rows, viewport), caption_room) in [(first, left), (second, right)].into_iter().zip(rooms) {
            let flow = self.flow();
            (flow.viewport, flow.depth, flow.caption_room) = (viewport, outer.depth, caption_room);
            rows(self);
            depth = depth.max(self.flow().depth);
        }
        let flow = self.flow();
        (flow.viewport, flow.depth, flow.caption_room) = (outer.viewport, depth, outer.caption_room);
    }

    /// A key and what it does, for the help.
    pub(crate) fn key_row(&mut self, key: &dyn Text, effect: &dyn Text) {
        let area = self.row(GLYPH_HEIGHT);
        if self.canvas.sees(area) {
            let mut rest = area;
            self.canvas.line(
                rest.cut_left(text_width(key).max(6 * GLYPH_WIDTH) + GLYPH_WIDTH),
                Style::left(Colour::Accent),
                key,
            );
            self.canvas.line(rest, Style::left(Colour::Quiet), effect);
        }
        self.describe(None, area, key, Some(effect));
    }

    pub(super) fn title_row(&mut self, title: &dyn Text, subtitle: Option<&dyn Text>) {
        self.in_pane(Pane::Title, |ui| {
            let mut area = ui.pair(0, Colour::Accent, title, Colour::Quiet, subtitle.unwrap_or(&""));
            if ui.listener.is_some() {
                let place = match area.height() {
                    GLYPH_HEIGHT => area.cut_left(text_width(title)),
                    _ => area.cut_top(text_height(title, area.width())),
                };
                ui.describe(Some(Id::TITLE), place, title, None);
                if let Some(subtitle) = subtitle {
                    ui.describe(Some(Id::SUBTITLE), area, subtitle, None);
                }
            }
        });
    }

    /// The place of those of `count` equal rows that are in sight, and how many are above them.
    fn rows(&mut self, count: i32, height: i32) -> (Rect, i32) {
        let (mut area, mut above) = (Rect::NOWHERE, 0);
        for index in 0..count {
            match self.row(height) {
                Rect::NOWHERE => {}
                place if area == Rect::NOWHERE => (area, above) = (place, index),
                place => area.bottom = place.bottom,
            }
        }
        (area, above)
    }

    /// Each line is a row, so that a long text scrolls.
    pub(super) fn wrapped(&mut self, id: Option<Id>, style: Style, text: &dyn Text) {
        let width = self.width();
        let lines = self.remembered(&|| text_height(text, width) / GLYPH_HEIGHT);
        let (area, lines_above) = self.rows(lines, GLYPH_HEIGHT);
        if self.canvas.sees(area) {
            let mut place = Rect::new(area.left, area.top - lines_above * GLYPH_HEIGHT, width, GLYPH_HEIGHT);
            wrap(text, width, &mut |glyphs| {
                if place.overlaps(area) {
                    self.canvas.glyphs(place, style, glyphs);
                }
                place = place.moved(0, GLYPH_HEIGHT);
            });
        }
        self.describe(id, area, text, None);
    }

    /// A row with one text on the left and another on the right, or else below it. Any `margin` gets a box.
    fn pair(
        &mut self,
        margin: i32,
        ink: Colour,
        first: &dyn Text,
        second_ink: Colour,
        second: &dyn Text,
    ) -> Rect {
        let width = self.width() - 2 * margin;
        let lines =
            self.remembered(&|| match text_width(first) + GLYPH_WIDTH + text_width(second) <= width {
                true => 1,
                false => (text_height(first, width) + text_height(second, width)) / GLYPH_HEIGHT,
            });
        let area = self.row(lines * GLYPH_HEIGHT + 2 * margin);
        if self.canvas.sees(area) {
            let mut inside = area.inset(margin, margin);
            if margin > 0 {
                self.canvas.boxed(area, Colour::Accent, Colour::Well);
            }
            if lines == 1 {
                self.canvas.line(inside, Style::left(ink), first);
                self.canvas.line(inside, Style::right(second_ink), second);
            } else {
                inside.top = self.canvas.paragraph(inside, Style::left(ink), first).bottom;
                self.canvas.paragraph(inside, Style::right(second_ink), second);
            }
        }
        area
    }
}
