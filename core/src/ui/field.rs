//! How a field looks.

use super::{Entry, Field, Format, Id, Kind, Ui, theme};
use crate::gfx::{GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Style, share, text_width};
use crate::rules::money::Money;
use crate::text::{Out, Text, length, text};

/// A narrower field has no room for arrows at its ends.
const ARROWS_FROM_WIDTH: i32 = 64;

/// An amount for a width in pixels. It gives up its commas before it would give up a digit.
pub(crate) struct Fitted(pub Money, pub i32);

impl Text for Fitted {
    fn write(&self, out: Out<'_>) {
        let Self(amount, width) = *self;
        amount.digits(amount.cents() < 1_000_000_000 || text_width(&amount) <= width).write(out);
    }
}

impl Ui<'_> {
    /// A field, which shows `placeholder` while it is empty.
    pub fn field(&mut self, area: Rect, field: &Field, entry: &Entry, placeholder: &dyn Text) {
        if field.id == self.cursor.focus {
            self.focused_field = Some(*field);
        }
        if self.wants(area) {
            let has_arrows = field.format.turns() && area.width() >= ARROWS_FROM_WIDTH;
            let well = self.well(area, field.id, has_arrows);
            self.contents(well, field, entry, placeholder);
            if has_arrows {
                self.arrows(area, field.id, field.caption);
            }
        }
    }

    /// A field with no arrows or placeholder.
    pub fn plain_field(&mut self, area: Rect, field: &Field, entry: &Entry) {
        let well = self.well(area, field.id, false);
        self.contents(well, field, entry, &"");
    }

    fn contents(&mut self, well: Rect, field: &Field, entry: &Entry, placeholder: &dyn Text) {
        let has_focus = field.id == self.cursor.focus;
        let mut room = well.inset(2, 1);
        let reading = field.read(entry);
        let is_bad = reading.is_err();
        if is_bad {
            let mark = room.cut_left(GLYPH_WIDTH).moved(-1, 0);
            self.canvas.fill(mark, theme::BAD);
            self.canvas.line(mark, Style::left(theme::TEXT), &"!");
        }

        let tidy = reading.ok().flatten().filter(|_| !has_focus);
        let value: &dyn Text = match &tidy {
            _ if entry.is_empty() => {
                let colour = if field.format == Format::Year { theme::TEXT } else { theme::QUIET };
                self.canvas.line(room, Style::right(colour), placeholder);
                placeholder
            }
            Some(amount) => {
                self.canvas.line(room, Style::right(theme::TEXT), &Fitted(*amount, room.width()));
                amount
            }
            None => &entry.as_str(),
        };
        if has_focus || tidy.is_none() {
            self.typed_text(room, entry, has_focus);
        }
        let mark = if is_bad { " (!)" } else { "" };
        self.widget(field.id, Kind::Field(field.format), well, &text!("{}: {}{}", field, value, mark));
    }

    /// As much of `text` as fits, around the caret if there is one.
    fn typed_text(&mut self, room: Rect, text: &str, has_caret: bool) {
        let (length, columns) = (length(&text), share(room.width(), GLYPH_WIDTH));
        let caret = if has_caret { (length - i32::from(self.cursor.after_caret)).max(0) } else { 0 };
        let first = (caret + 2 - columns).min(length - columns).max(0);
        let end = length.min(first + columns);
        self.canvas.line(room, Style::right(theme::TEXT), &Excerpt { text, first, end, length });
        if has_caret && self.cursor.tool == Id::NONE {
            let left = room.right - (end - caret) * GLYPH_WIDTH - 1;
            let bar = Rect { left, right: left + 1, ..room }.centred(1, GLYPH_HEIGHT);
            self.canvas.fill(bar, theme::ACCENT);
        }
    }
}

/// The characters from `first` to `end`, with `…` at either end where there are more.
struct Excerpt<'a> {
    text: &'a str,
    first: i32,
    end: i32,
    length: i32,
}

impl Text for Excerpt<'_> {
    fn write(&self, out: Out<'_>) {
        let Self { text, first, end, length } = *self;
        for (index, character) in (0..end).zip(text.chars()).filter(|&(index, _)| index >= first) {
            let has_more = index == first && first > 0 || index == end - 1 && end < length;
            out(if has_more { '…' } else { character });
        }
    }
}
