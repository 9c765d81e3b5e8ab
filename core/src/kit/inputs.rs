//! Rows that are typed in or turned, and what they say of a bad entry.

use super::field::Entry;
use super::layout::Pane;
use super::ui::{Kind, Sought, Widget};
use super::{Check, Field, Id, Out, Purpose, Text, Turn, Ui, Written, text};
use crate::gfx::{Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Style, share, text_width};
use crate::text::length;

const ARROW_WIDTH: i32 = 12;
const REMOVE_WIDTH: i32 = 18;
/// Room for the largest amount, without its commas.
const LEAST_WIDTH: i32 = 16 * GLYPH_WIDTH;
const LEAST_NUMBER_WIDTH: i32 = 6 * GLYPH_WIDTH;
/// A narrower number has no room for arrows at its ends.
const ARROWS_FROM_WIDTH: i32 = 64;

impl Ui<'_> {
    /// A row to type in. Each change gives [`Action::Edit`](super::Action::Edit).
    pub fn field<const BYTES: usize>(
        &mut self,
        id: Id,
        caption: impl Text,
        field: &Field<impl Check, BYTES>,
    ) {
        self.field_row(id, &caption, field);
    }

    /// The field at `index` in a list, which shows only its number, with a button that gives `Action::Do(remove)`.
    /// Its words are the `noun` and the number, such as `Relief 2`.
    pub fn list_field<const BYTES: usize>(
        &mut self,
        id: Id,
        noun: &str,
        index: u8,
        field: &Field<impl Check, BYTES>,
        remove: Id,
    ) {
        let number = u16::from(index) + 1;
        let mut area = self.input_row();
        let mut button = Rect::NOWHERE;
        if area != Rect::NOWHERE {
            self.caption(area.cut_left(2 * GLYPH_WIDTH + 2), &number);
            button = area.cut_right(REMOVE_WIDTH).inset(1, 1).moved(1, 0);
        }
        self.entry(area, id, &text!("{} {}", noun, number), field);
        let kind = if self.cursor.focus == Some(id) { Kind::Tool } else { Kind::Shortcut };
        let lower_case = Written(|out| noun.chars().for_each(|letter| out(letter.to_ascii_lowercase())));
        self.pressable(button, remove, kind, &"×", &text!("Remove {} {}", lower_case, number));
    }

    /// A row with one of a few values, which Left, Right and taps change. Each gives [`Action::Turn`](super::Action::Turn).
    pub fn choice(&mut self, id: Id, caption: impl Text, value: impl Text) {
        self.choice_row(id, &caption, &value);
    }

    /// The space of a field that does not apply at the moment, so that the other rows stay put.
    pub fn empty_row(&mut self) {
        self.input_row();
    }

    fn input_row(&mut self) -> Rect {
        self.note(|needs| needs.plan.has_inputs = true);
        self.row(self.layout.row_height)
    }

    /// The field with the focus again, only to be read, for the keypad.
    fn field_copy(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let area = self.captioned_row(caption, LEAST_WIDTH);
        let (well, tool) = (self.well(area, id, false), self.cursor.tool.take());
        if self.canvas.sees(well) {
            self.draw_entry(well.inset(2, 1), entry, true);
        }
        self.cursor.tool = tool;
        self.describe(None, well, caption, Some(&entry.typed()));
        self.problem(id, caption, entry);
    }

    fn field_row(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let format = entry.format();
        let is_short = format.turns() && !format.is_choice();
        let area = self.captioned_row(caption, if is_short { LEAST_NUMBER_WIDTH } else { LEAST_WIDTH });
        self.entry(area, id, caption, entry);
    }

    fn choice_row(&mut self, id: Id, caption: &dyn Text, value: &dyn Text) {
        let area = self.captioned_row(caption, LEAST_WIDTH);
        let well = self.well(area, id, true);
        self.canvas.line(well, Style::centre(Colour::Text), value);
        self.tell(
            &Widget { value: Some(value), ..Widget::new(Some(id), Kind::Choice, well, caption) },
            self.layout.row_height,
        );
        self.arrows(area, id, caption);
    }

    /// Shows a caption, and returns the place for its control. A caption that would leave less than `least_width` goes above.
    fn captioned_row(&mut self, caption: &dyn Text, least_width: i32) -> Rect {
        let (pane, Some(room)) = (self.pane, self.flow().caption_room) else { return self.input_row() };
        let most = room - least_width;
        let width = self.remembered(&|| text_width(caption) + 2);
        if width > most {
            // The control's own words have its caption.
            let listener = self.listener.take();
            self.wrapped(None, Style::left(Colour::Quiet), caption);
            self.listener = listener;
            return self.input_row();
        }
        self.note(|needs| {
            let widest = needs.plan.caption_widths.of_mut(pane);
            *widest = width.max(*widest);
        });
        let mut area = self.input_row();
        if area != Rect::NOWHERE {
            self.caption(area.cut_left(most.min(*self.layout.needs.plan.caption_widths.of(pane))), caption);
        }
        area
    }

    fn caption(&mut self, area: Rect, caption: &dyn Text) {
        self.canvas.line(Rect { right: area.right - 2, ..area }, Style::right(Colour::Quiet), caption);
    }

    /// Draws the box of a field or a choice, and returns the part that any arrows leave.
    fn well(&mut self, area: Rect, id: Id, has_arrows: bool) -> Rect {
        if area == Rect::NOWHERE {
            return area;
        }
        let border = if self.cursor.focus == Some(id) { Colour::Accent } else { Colour::Line };
        self.canvas.boxed(area, border, Colour::Well);
        area.inset(if has_arrows { ARROW_WIDTH } else { 0 }, 0)
    }

    fn arrows(&mut self, mut area: Rect, id: Id, caption: &dyn Text) {
        if area == Rect::NOWHERE || !self.wants(area) {
            return;
        }
        let ends = [
            (area.cut_left(ARROW_WIDTH), Turn::Back, "←", "Previous"),
            (area.cut_right(ARROW_WIDTH), Turn::On, "→", "Next"),
        ];
        for (end, turn, face, word) in ends {
            self.canvas.fill(end.inset(1, 1), Colour::Line);
            self.canvas.line(end, Style::centre(Colour::Text), &face);
            self.tell(
                &Widget::new(
                    Some(id.arrow(turn)),
                    Kind::Arrow(id, turn),
                    end,
                    &text!("{} {}", word, caption),
                ),
                0,
            );
        }
    }

    fn entry(&mut self, area: Rect, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let has_focus = self.cursor.focus == Some(id);
        if has_focus && self.sought == Some(Sought::FocusedField) {
            return self.found(|ui| ui.field_copy(id, caption, entry));
        } else if !has_focus && !self.wants(area) {
            // The field's problem may be in sight when the field is not.
            return self.problem(id, caption, entry);
        }
        let format = entry.format();
        let has_arrows = format.turns() && area.width() >= ARROWS_FROM_WIDTH;
        let well = self.well(area, id, has_arrows);
        if self.canvas.sees(well) {
            self.draw_entry(well.inset(2, 1), entry, has_focus);
        }
        let value = Written(|out| write_value(entry, has_focus, out));
        let widget = Widget::new(Some(id), Kind::Field(format), well, caption);
        self.tell(&Widget { value: Some(&value), entry: Some(entry), ..widget }, self.layout.row_height);
        if has_arrows {
            self.arrows(area, id, caption);
        }
        self.problem(id, caption, entry);
    }

    /// Says what is wrong with `entry`, if it is the one bad field that the screen explains.
    fn problem(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let has_focus = self.cursor.focus == Some(id);
        self.note(|needs| {
            if (has_focus || needs.plan.bad_field.is_none()) && entry.is_bad() {
                needs.plan.bad_field = Some(id);
            }
        });
        let plan = &self.layout.needs.plan;
        if plan.bad_field == Some(id) {
            // Below a board, the problem would take the board's room.
            let pane = if plan.board.is_some() { self.pane } else { Pane::Pinned };
            let problem = Written(|out| _ = entry.write_problem(out));
            self.in_pane(pane, |ui| {
                ui.wrapped(Some(Id::PROBLEM), Style::left(Colour::Accent), &text!("{}: {}", caption, problem))
            });
        }
    }

    fn draw_entry(&mut self, mut room: Rect, entry: &dyn Entry, has_focus: bool) {
        if entry.is_bad() {
            let mark = room.cut_left(GLYPH_WIDTH).moved(-1, 0);
            self.canvas.fill(mark, Colour::Bad);
            self.canvas.line(mark, Style::left(Colour::Text), &"!");
        }
        let (typed, format, columns) = (entry.typed(), entry.format(), share(room.width(), GLYPH_WIDTH));
        let mut tidy_length = 0;
        if (typed.is_empty() || !has_focus) && entry.write_tidy(&mut |_| tidy_length += 1) {
            // An amount gives up its commas before it would give up a digit.
            let drops_commas = tidy_length > columns && format.purpose == Purpose::Amount;
            let tidy = Written(|out| {
                entry.write_tidy(&mut |character| {
                    if character != ',' || !drops_commas {
                        out(character);
                    }
                });
            });
            let colour = if typed.is_empty() && !format.is_choice() { Colour::Quiet } else { Colour::Text };
            self.canvas.line(room, Style::right(colour), &tidy);
            if !has_focus {
                return;
            }
        }

        // As much of the text as fits, around the caret.
        let length = length(&typed);
        let caret = if has_focus { (length - i32::from(self.cursor.after_caret)).max(0) } else { 0 };
        let first = (caret + 2 - columns).min(length - columns).max(0);
        let end = length.min(first + columns);
        let excerpt = Written(|out| {
            for (index, character) in (0..end).zip(typed.chars()).filter(|&(index, _)| index >= first) {
                let has_more = index == first && first > 0 || index == end - 1 && end < length;
                out(if has_more { '…' } else { character });
            }
        });
        self.canvas.line(room, Style::right(Colour::Text), &excerpt);
        if has_focus && self.cursor.tool.is_none() {
            let left = room.right - (end - caret) * GLYPH_WIDTH - 1;
            self.canvas.fill(Rect { left, right: left + 1, ..room }.centred(1, GLYPH_HEIGHT), Colour::Accent);
        }
    }
}

/// The text as it is being typed, and otherwise its tidy form.
fn write_value(entry: &dyn Entry, has_focus: bool, out: Out<'_>) {
    if has_focus && !entry.typed().is_empty() || !entry.write_tidy(out) {
        entry.typed().write(out);
    }
}
