//! What a field's box shows: as much of its text as fits, the caret, and the mark of a bad entry.

use crate::gfx::{Colour, Font, Rect, Style, Typeset};
use crate::kit::field::Entry;
use crate::kit::{Purpose, Text, Ui, Written, text};
use crate::text::{Excerpt, length};

impl Ui<'_> {
    /// The space on each side of a field's text, with the border and the caret.
    pub(super) fn entry_padding(&self) -> i32 {
        self.layout.scale.step + 2
    }

    /// `at_rest` is what the entry shows while it is not being typed. If that is too long, a part of the typed text shows.
    pub(super) fn draw_entry(
        &mut self,
        well: Rect,
        entry: &dyn Entry,
        at_rest: &mut Typeset<'_>,
        has_focus: bool,
    ) {
        let scale = &self.layout.scale;
        let mut room = well.inset(self.entry_padding(), (scale.control - scale.line) / 2).moved(-1, 0);
        if well == Rect::NOWHERE || !self.canvas.sees(well.projected_on(room)) {
            return;
        }
        let body = scale.body;
        let typed = entry.typed();
        let format = entry.format();
        let ink = self.value_colour(has_focus);
        if self.layout.measured.plan.bad_field.is_some() && entry.is_bad() {
            let mark = room.cut_left(scale.line / 2).centred(scale.line / 2, scale.line - 2);
            self.canvas.fill(mark, Colour::Bad);
            self.canvas.text(mark, Style::centre(Colour::Page), &"!");
        }
        if typed.is_empty() || !has_focus {
            let colour = if typed.is_empty() && !format.is_choice() && ink == Colour::Text {
                Colour::Quiet
            } else {
                ink
            };
            // An amount that is too wide drops its commas, so that its digits fit.
            if format.purpose == Purpose::Amount && body.width_of_glyphs(at_rest.glyphs()) > room.width() {
                at_rest.leave_out(',');
            }
            if typed.is_empty() || body.width_of_glyphs(at_rest.glyphs()) <= room.width() + 1 {
                self.canvas.letter(room, at_rest.lettering(body, Style::right(colour)));
                if !has_focus || format.is_choice() {
                    return;
                }
            }
        }

        let length = length(&typed);
        let caret = if has_focus { length.saturating_sub(self.cursor.editor.after_caret.into()) } else { 0 };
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
        let has_caret = has_focus && self.cursor.tool.is_none();
        // A field that an encoder is changing is lit as a whole already.
        if has_caret && self.cursor.editor.is_selected && !self.cursor.is_changing {
            self.canvas.fill({ room }.cut_right(body.width(&from(first))), Colour::Button);
        }
        self.canvas.text(room, Style::right(ink), &from(first));
        if has_caret {
            self.canvas.caret(room, &from(caret));
        }
    }
}

/// The places of the first character to show and of the one after the last, so that the caret is among them.
fn part_around(font: &Font, text: &str, caret: usize, mut width: i32) -> (usize, usize) {
    if font.width(&text) > width {
        width -= 2 * font.width_of('…');
    }
    let mut first = 0;
    let mut end = caret;
    let mut used = font.width(&Excerpt(text, 0..caret));
    for (place, character) in text.chars().enumerate() {
        if place >= caret {
            used += font.width_of(character);
            end += usize::from(used <= width);
        } else if used > width {
            first += 1;
            used -= font.width_of(character);
        }
    }
    (first, end)
}
