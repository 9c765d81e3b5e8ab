//! Rows that are typed in or turned, and what they say of a bad entry.

use super::buttons::Look;
use super::field::Entry;
use super::layout::Pane;
use super::ui::Sought;
use super::widget::{Kind, Widget};
use super::{Check, Field, Id, Out, Text, Tone, Turn, Ui, Written, text};
use crate::gfx::{Colour, Rect, Style};

// The least room for the text of a small number, and of any other field.
const LEAST_NUMBER_WIDTH: i32 = 14;
const LEAST_TEXT_WIDTH: i32 = 44;
const LEAST_HEIGHT_FOR_KEYPAD_PROBLEM: i32 = 170;
/// A wider field would be no more use, and slower to redraw.
const MOST_CONTROL_WIDTH: i32 = 176;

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

    /// The field at `index` in a list, with a button that gives `Action::Do(remove)`. Its caption is the `noun` and
    /// its number, such as `Relief 2`.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// const COST: Id = Id::new(0);
    /// const ADD: Id = Id::new(1);
    /// const REMOVE: Id = Id::new(2);
    ///
    /// /// A list of at most one cost. A longer list gives each field the id `COST.nth(index)`.
    /// #[derive(Clone, Debug, Default)]
    /// struct Costs(Option<Field<Amount>>);
    ///
    /// impl Program for Costs {
    ///     fn view(&self, ui: &mut Ui) {
    ///         if let Some(cost) = &self.0 {
    ///             ui.list_field(COST, "Cost", 0, cost, REMOVE);
    ///         } else {
    ///             ui.empty_row();
    ///             ui.new_field_button(ADD, "Add a cost");
    ///         }
    ///         ui.command(Id::CLEAR, "Clear", None);
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         match (action, &mut self.0) {
    ///             (Action::Do(ADD), _) => self.0 = Some(Field::new(Amount)),
    ///             (Action::Do(REMOVE | Id::CLEAR), _) => self.0 = None,
    ///             (Action::Edit(COST, text), Some(cost)) => cost.set(text),
    ///             _ => {}
    ///         }
    ///     }
    ///
    ///     fn focus(&self) -> Option<Id> {
    ///         Some(if self.0.is_some() { COST } else { ADD })
    ///     }
    /// }
    ///
    /// assert!(User::<Costs>::new().types("12").sees("Cost 1: 12"));
    /// ```
    pub fn list_field<const BYTES: usize>(
        &mut self,
        id: Id,
        noun: &str,
        index: u8,
        field: &Field<impl Check, BYTES>,
        remove: Id,
    ) {
        let (number, scale) = (u16::from(index) + 1, &self.layout.scale);
        let caption = text!("{} {}", noun, number);
        let mut area = self.captioned_row(&caption, &|ui| ui.width_for(field) + scale.row);
        let mut button = Rect::NOWHERE;
        if area != Rect::NOWHERE {
            button = area.cut_right(scale.row).cut_right(scale.control);
        }
        self.entry(area, id, &caption, field, true);
        let kind = if self.cursor.focus == Some(id) { Kind::Tool } else { Kind::PointerOnly };
        let lower_case = Written(|out| noun.chars().for_each(|letter| out(letter.to_ascii_lowercase())));
        self.pressable(button, remove, kind, Look::Plain, &"×", &text!("Remove {} {}", lower_case, number));
    }

    /// A row with one of a few values, which Left, Right and taps change. Each gives
    /// [`Action::Turn`](super::Action::Turn).
    pub fn choice(&mut self, id: Id, caption: impl Text, value: impl Text) {
        self.choice_row(id, &caption, &value);
    }

    /// The space of a field that does not apply at the moment, so that the other rows stay put.
    pub fn empty_row(&mut self) {
        self.input_row();
    }

    fn input_row(&mut self) -> Rect {
        self.control_row(self.layout.scale.control)
    }

    fn arrow_width(&self) -> i32 {
        let scale = &self.layout.scale;
        if scale.is_touch { scale.control } else { scale.line }
    }

    /// The least width of a field. A number must show in full, but words may be cut. A number's arrows count only on a
    /// touch screen, or if it is a choice.
    fn width_for(&self, entry: &dyn Entry) -> i32 {
        let (scale, format) = (&self.layout.scale, entry.format());
        let mut width = 0;
        if !format.purpose.is_for_words() {
            let mut add =
                |character: char| width += if character == ',' { 0 } else { scale.body.width_of(character) };
            write_value(entry, false, &mut add);
        }
        let has_arrows = format.is_choice() || format.turns() && scale.is_touch;
        let least = scale.scaled(if format.turns() { LEAST_NUMBER_WIDTH } else { LEAST_TEXT_WIDTH });
        width.max(least) + 2 * self.entry_padding() + if has_arrows { 2 * self.arrow_width() } else { 0 }
    }

    /// A read-only copy of the focused field, to show above the keypad.
    fn field_copy(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let area = self.captioned_row(caption, &|ui| ui.layout.scale.scaled(LEAST_TEXT_WIDTH));
        let tool = self.cursor.tool.take();
        let well = self.well(area, id, false);
        self.draw_entry(well, entry, true);
        self.cursor.tool = tool;
        self.describe(None, well, caption, Some(&entry.typed()));
        // On a low screen the problem's text would push the keys out of sight, so only the field's mark shows.
        if self.layout.shared_height >= self.layout.scale.scaled(LEAST_HEIGHT_FOR_KEYPAD_PROBLEM) {
            self.problem(id, caption, entry);
        }
    }

    fn field_row(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let area = self.captioned_row(caption, &|ui| ui.width_for(entry));
        self.entry(area, id, caption, entry, false);
    }

    fn choice_row(&mut self, id: Id, caption: &dyn Text, value: &dyn Text) {
        let width = |ui: &Self| {
            let scale = &ui.layout.scale;
            scale.body.width(value).max(scale.control) + scale.padding + 2 * ui.arrow_width()
        };
        let area = self.captioned_row(caption, &width);
        // A value that needs all of the room gets no arrows, as a tap also turns the choice.
        let has_arrows = self.wants(area) && width(self) <= area.width();
        let well = self.well(area, id, has_arrows);
        self.canvas.line(well, Style::centre(Colour::Text), value);
        self.report_widget(&Widget {
            value: Some(value),
            ..Widget::new(Some(id), Kind::Choice, well, caption)
        });
        if has_arrows {
            self.arrows(area, id, caption);
        }
    }

    /// Shows a caption, and returns the place for its control.
    /// The caption goes above the control if it would leave less than `least_width`.
    fn captioned_row(&mut self, caption: &dyn Text, least_width: &dyn Fn(&Self) -> i32) -> Rect {
        let most_width = self.layout.scale.scaled(MOST_CONTROL_WIDTH);
        let mut area =
            if self.flow().has_captions { self.row_after(caption, least_width) } else { self.input_row() };
        area.left = area.left.max(area.right - most_width);
        area
    }

    fn row_after(&mut self, caption: &dyn Text, least_width: &dyn Fn(&Self) -> i32) -> Rect {
        if self.is_past_strip() {
            return Rect::NOWHERE;
        }
        let (pane, scale, mut own_width) = (self.pane, &self.layout.scale, 0);
        let column = self.remembered_with(&mut |ui| {
            let (width, most) = (scale.body.width(caption) + scale.padding, ui.width() - least_width(ui));
            if width > most.min(u8::MAX.into()) {
                return 0;
            }
            own_width = width as u8;
            most.min(own_width.max(*ui.layout.needs.plan.caption_widths.of(pane)).into())
        });
        self.note(|needs| {
            let widest = needs.plan.caption_widths.of_mut(pane);
            *widest = own_width.max(*widest);
        });
        if column == 0 {
            // The control's words already include the caption, so the listener must not hear it twice.
            let listener = self.listener.take();
            self.wrapped(None, Style::left(Colour::Quiet), caption);
            self.listener = listener;
        }
        let mut area = self.input_row();
        if area != Rect::NOWHERE && column > 0 {
            self.canvas.line(area.cut_left(column), Style::left(Colour::Quiet), caption);
        }
        area
    }

    /// Draws the box of a field or a choice, and returns the part that any arrows leave.
    fn well(&mut self, area: Rect, id: Id, has_arrows: bool) -> Rect {
        if area == Rect::NOWHERE {
            return area;
        }
        let is_lit = self.cursor.lights(id) || self.cursor.pressed == Some(id);
        self.canvas.boxed(area, if is_lit { Colour::Accent } else { Colour::Line }, Colour::Well);
        area.inset(if has_arrows { self.arrow_width() } else { 0 }, 0)
    }

    fn arrows(&mut self, mut area: Rect, id: Id, caption: &dyn Text) {
        if area == Rect::NOWHERE || !self.wants(area) {
            return;
        }
        let width = self.arrow_width();
        self.arrow(area.cut_left(width), id, Turn::Back, caption);
        self.arrow(area.cut_right(width), id, Turn::Forward, caption);
    }

    fn arrow(&mut self, area: Rect, id: Id, turn: Turn, caption: &dyn Text) {
        let (face, word) = if turn == Turn::Back { ("‹", "Previous") } else { ("›", "Next") };
        self.face(area.inset(1, 1), id.arrow(turn), Look::Flat, &face);
        self.report_widget(&Widget::new(
            Some(id.arrow(turn)),
            Kind::Arrow(id, turn),
            area,
            &text!("{} {}", word, caption),
        ));
    }

    fn entry(&mut self, area: Rect, id: Id, caption: &dyn Text, entry: &dyn Entry, is_listed: bool) {
        let has_focus = self.cursor.focus == Some(id);
        if has_focus && self.sought == Some(Sought::FocusedField) {
            return self.found(|ui| ui.field_copy(id, caption, entry));
        } else if !has_focus && !self.wants(area) {
            // The field's problem may be in sight when the field is not.
            return self.problem(id, caption, entry);
        }
        let (format, scale) = (entry.format(), &self.layout.scale);
        let least_for_arrows =
            2 * (self.arrow_width() + self.entry_padding()) + scale.scaled(LEAST_NUMBER_WIDTH);
        let has_arrows = format.turns() && area.width() >= least_for_arrows;
        let well = self.well(area, id, has_arrows);
        self.draw_entry(well, entry, has_focus);
        let value = Written(|out| write_value(entry, has_focus, out));
        let widget = Widget::new(Some(id), Kind::Field(format), well, caption);
        self.report_widget(&Widget { value: Some(&value), entry: Some(entry), is_listed, ..widget });
        if has_arrows {
            self.arrows(area, id, caption);
        }
        self.problem(id, caption, entry);
    }

    /// Shows the problem or warning of `entry`, if this is the one field that the screen explains.
    fn problem(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry) {
        let has_focus = self.cursor.focus == Some(id);
        self.note(|needs| {
            if (has_focus || needs.plan.bad_field.is_none()) && entry.is_bad() {
                needs.plan.bad_field = Some(id);
            } else if needs.plan.doubtful_field.is_none() && entry.write_warning(&mut |_| {}) {
                needs.plan.doubtful_field = Some(id);
            }
        });
        let (layout, scale) = (self.layout, &self.layout.scale);
        let plan = &layout.needs.plan;
        if plan.bad_field.or(plan.doubtful_field) != Some(id) {
            return;
        }
        // The field needs room for itself, its caption and any buttons that scroll to it.
        let kept =
            layout.room_for_a_row() + if scale.is_tiny { 1 } else { scale.row + scale.line + 4 * scale.lead };
        // A warning shares its place with the result.
        let (said_id, tone, most_height) = match plan.bad_field {
            Some(_) => (Id::PROBLEM, Tone::Bad, layout.shared_height - kept),
            None => (Id::WARNING, Tone::Notable, (layout.shared_height - kept) / 3),
        };
        let said = Written(|out| _ = entry.write_problem(out) || entry.write_warning(out));
        self.pinned_text(said_id, tone, &text!("{}: {}", caption, said), most_height);
        if layout.leads_with_answer && plan.bad_field.is_some() {
            // The problem takes the height of the result that it replaces, so that the rows stay put.
            let short_by = scale.answer.line_height - self.flows.of(Pane::Pinned).depth;
            self.in_pane(Pane::Pinned, |ui| _ = ui.row(short_by.max(0)));
        }
    }
}

/// The text as it is being typed, and otherwise its tidy form.
fn write_value(entry: &dyn Entry, has_focus: bool, out: Out<'_>) {
    if has_focus && !entry.typed().is_empty() || !entry.write_tidy(out) {
        entry.typed().write(out);
    }
}
