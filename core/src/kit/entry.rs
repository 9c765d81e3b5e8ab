//! What a field's box shows: as much of its text as fits, the caret, and the mark of a bad entry.

use super::field::Entry;
use super::{Purpose, Text, Ui, Written, text};
use crate::gfx::{Colour, Font, Rect, Style};
use crate::text::{Excerpt, length};

impl Ui<'_> {
    /// The space on each side of a field's text, with the border and the caret.
    pub(super) fn entry_padding(&self) -> i32 {
        self.layout.scale.step + 2
    }

    pub(super) fn draw_entry(&mut self, well: Rect, entry: &dyn Entry, has_focus: bool) {
        let scale = &self.layout.scale;
        let mut room = well.inset(self.entry_padding(), (scale.control - scale.line) / 2).moved(-1, 0);
        if well == Rect::NOWHERE || !self.canvas.sees(well.projected_on(room)) {
            return;
        }
        let (body, typed, format) = (scale.body, entry.typed(), entry.format());
        if entry.is_bad() {
            let mark = room.cut_left(scale.line / 2).centred(scale.line / 2, scale.line - 2);
            self.canvas.fill(mark, Colour::Bad);
            self.canvas.line(mark, Style::centre(Colour::Page), &"!");
        }
        let mut tidy_width = 0;
        if (typed.is_empty() || !has_focus) && entry.write_tidy(&mut |next| tidy_width += body.width_of(next))
        {
            // An amount that is too wide drops its commas, so that its digits fit.
            let drops_commas = tidy_width > room.width() && format.purpose == Purpose::Amount;
            let tidy = Written(|out| {
                entry.write_tidy(&mut |character| {
                    if character != ',' || !drops_commas {
                        out(character);
                    }
                });
            });
            let colour = if typed.is_empty() && !format.is_choice() { Colour::Quiet } else { Colour::Text };
            self.canvas.line(room, Style::right(colour), &tidy);
            if !has_focus || format.is_choice() {
                return;
            }
        }

        let length = length(&typed);
        let caret = if has_focus { length.saturating_sub(self.cursor.after_caret.into()) } else { 0 };
        let (first, end) = part_around(body, typed, caret, room.width());
        // With no room for a character between them, one `…` stands for both of the cut ends.
        let marks_start = first > 0 && (first < end || end == length);
        let from = |start: usize| {
            Written(move |out| {
                let is_cut = |is_so: bool| if is_so { "…" } else { "" };
                text!(
                    "{}{}{}",
                    is_cut(start == first && marks_start),
                    Excerpt(typed, start..end),
                    is_cut(end < length)
                )
                .write(out)
            })
        };
        self.canvas.line(room, Style::right(Colour::Text), &from(first));
        if has_focus && self.cursor.tool.is_none() {
            let after_caret = body.width(&from(caret));
            room.right -= after_caret + i32::from(after_caret > 0) - 1;
            self.canvas.fill(room.centred(room.width(), scale.line - 2).cut_right(1), Colour::Accent);
        }
    }
}

/// The places of the first character to show and of the one after the last, so that the caret is among them.
fn part_around(font: &Font, text: &str, caret: usize, mut width: i32) -> (usize, usize) {
    if font.width(&text) > width {
        width -= 2 * font.width_of('…');
    }
    let (mut first, mut end, mut used) = (0, caret, font.width(&Excerpt(text, 0..caret)));
    for (place, character) in text.chars().enumerate() {
        if place >= caret {
            used += font.width_of(character);
            end += usize::from(used <= width);
        } else if used > width {
            (first, used) = (first + 1, used - font.width_of(character));
        }
    }
    (first, end)
}
