//! What a field's box shows: as much of its text as fits, the caret, and the mark of a bad entry.

use super::field::Entry;
use super::{Purpose, Text, Ui, Written};
use crate::gfx::{Colour, Font, MOST_GLYPHS, Rect, Style};
use crate::text::Excerpt;

impl Ui<'_> {
    /// The space on each side of a field's text, with the border and the caret.
    pub(super) fn entry_padding(&self) -> i32 {
        self.layout.scale.step + 2
    }

    pub(super) fn draw_entry(&mut self, well: Rect, entry: &dyn Entry, has_focus: bool) {
        if !self.canvas.sees(well) {
            return;
        }
        let (scale, typed, format) = (self.layout.scale, entry.typed(), entry.format());
        let (body, mut room) = (scale.body(), well.inset(self.entry_padding(), 0).moved(-1, 0));
        if entry.is_bad() {
            let mark = room.cut_left(scale.line() / 2).centred(scale.line() / 2, scale.line() - 2);
            self.canvas.fill(mark, Colour::Bad);
            self.canvas.line(mark, Style::centre(Colour::Page), &"!");
        }
        let mut tidy_width = 0;
        if (typed.is_empty() || !has_focus) && entry.write_tidy(&mut |next| tidy_width += body.width_of(next))
        {
            // An amount gives up its commas before it would give up a digit.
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

        let length = typed.chars().count();
        let caret = if has_focus { length.saturating_sub(self.cursor.after_caret.into()) } else { 0 };
        let (first, end) = part_around(body, typed, caret, room.width());
        let from = |start: usize| {
            Written(move |out| {
                Excerpt(typed, start..end).write(out);
                if end < length {
                    out('…');
                }
            })
        };
        let excerpt = Written(|out| {
            if first > 0 {
                out('…');
            }
            from(first).write(out);
        });
        self.canvas.line(room, Style::right(Colour::Text), &excerpt);
        if has_focus && self.cursor.tool.is_none() {
            let after_caret = body.width(&from(caret));
            let left = room.right - after_caret - i32::from(after_caret > 0);
            self.canvas
                .fill(Rect { left, right: left + 1, ..room }.centred(1, scale.line() - 2), Colour::Accent);
        }
    }
}

/// The places of the first character to show and of the one after the last, so that the caret is among them.
fn part_around(font: &Font, text: &str, caret: usize, width: i32) -> (usize, usize) {
    let length = text.chars().count();
    if font.width(&text) <= width && length <= MOST_GLYPHS {
        return (0, length);
    }
    // Going back from the caret, and then on from it. An end that is cut needs room for its `…`.
    let (mut first, mut end, ellipsis) = (caret, caret, font.width_of('…'));
    let mut spare = width - if caret == 0 || caret == length { ellipsis } else { 2 * ellipsis };
    let mut fits = |character: char, count: usize| {
        let fits = font.width_of(character) <= spare && count + 2 < MOST_GLYPHS;
        spare -= if fits { font.width_of(character) } else { 0 };
        fits
    };
    for character in text.chars().rev().skip(length - caret) {
        if !fits(character, end - first) {
            break;
        }
        first -= 1;
    }
    for character in text.chars().skip(caret) {
        if !fits(character, end - first) {
            break;
        }
        end += 1;
    }
    (first, end)
}
