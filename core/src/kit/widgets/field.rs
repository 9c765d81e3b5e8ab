//! A row that is typed in, and what it says of a bad entry.

use super::button::{ASIDE, Look, TOOL};
use super::{Fit, Widget};
use crate::gfx::{Glyph, Rect, Typeset};
use crate::kit::editing::Editor;
use crate::kit::field::Entry;
use crate::kit::kind::{Effects, Kind, Reach, Role};
use crate::kit::layout::Pane;
use crate::kit::part::Part;
use crate::kit::ui::Sought;
use crate::kit::{Action, Check, Controls, Field, Id, Input, Out, Text, Tone, Turn, Ui, Written, text};
use crate::text::append;

// The least room for the text of a small number, and of any other field.
const LEAST_NUMBER_WIDTH: i32 = 14;
const LEAST_TEXT_WIDTH: i32 = 44;
const LEAST_HEIGHT_FOR_KEYPAD_PROBLEM: i32 = 170;

const TYPED: Kind = Kind { role: Role::Field, reach: Reach::Stop, takes_input, tap, ..Kind::TEXT };
/// A number that Left and Right step through its range.
const NUMBER: Kind = Kind { turns: true, ..TYPED };
/// One of the program's choices, which may also be typed.
const TYPED_CHOICE: Kind = Kind { role: Role::Choice, tap: tap_choice, ..NUMBER };

fn takes_input(app: &mut dyn Effects, id: Id, input: Input) -> bool {
    let Some(format) = app.bearings().entry.as_ref().map(|entry| entry.format) else { return false };
    match (input, Turn::of(input)) {
        (_, Some(turn)) if format.turns() => step(app, id, turn),
        (Input::Enter, _)
            if app.controls() == Controls::Buttons && !format.turns() && !app.is_bound(input) =>
        {
            app.offer_keypad()
        }
        // In a field for a number, a command keeps its key unless a number may have that character.
        (Input::Char('0'..='9' | '-' | '.' | ','), _) => return app.edit(input),
        (Input::Char(_), _) if !format.purpose.is_for_words() && app.is_bound(input) => return false,
        _ => return app.edit(input),
    }
    true
}

/// Steps a number within its range, or else has the program turn its choice.
fn step(app: &mut dyn Effects, id: Id, turn: Turn) {
    let Some(entry) = &app.bearings().entry else { return };
    let Some((least, most)) = entry.format.range else { return app.act(Action::Turn(id, turn)) };
    // An entry that is no number steps from the middle of the range. From outside the range, Back goes to the
    // greatest number and Forward to the least.
    let number = entry.typed.trim_ascii().parse().unwrap_or(least.midpoint(most));
    let current = Some(number).filter(|number| (least..=most).contains(number));
    let stepped = match turn {
        Turn::Back => current.map_or(most, |number| least.max(number.saturating_sub(1))),
        Turn::Forward => current.map_or(least, |number| most.min(number.saturating_add(1))),
    };
    let mut digits = heapless::String::<5, u8>::new();
    append(&mut digits, &stepped);
    app.act(Action::Edit(id, &digits));
    *app.editor() = Editor::ARRIVED;
}

fn tap(app: &mut dyn Effects, id: Id) {
    app.move_focus(id);
    if app.controls().need_keypad() {
        app.offer_keypad();
    } else if !app.editor().has_begun && app.caret().is_some_and(|(purpose, ..)| !purpose.is_for_words()) {
        // A click places no caret, so the number shows that typing will replace it.
        *app.editor() = Editor::SELECTED;
    }
}

/// A tap asks the program for its list of choices.
fn tap_choice(app: &mut dyn Effects, id: Id) {
    app.move_focus(id);
    app.act(Action::Do(id));
}

struct FieldRow<'a> {
    id: Id,
    caption: &'a dyn Text,
    entry: &'a dyn Entry,
    /// What the entry shows while it is not being typed.
    at_rest: Typeset<'a>,
    /// The id and the name of the button that removes a field from its list.
    remover: Option<(Id, &'a dyn Text)>,
}

/// A read-only copy of the focused field, to show above the keypad.
struct FieldCopy<'a, 'b>(&'a mut FieldRow<'b>);

impl Ui<'_> {
    /// A row to type in. Each change gives [`Action::Edit`](crate::kit::Action::Edit).
    pub fn field<const BYTES: usize>(
        &mut self,
        id: Id,
        caption: impl Text,
        field: &Field<impl Check, BYTES>,
    ) {
        self.add_field(id, &caption, field, None);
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
        let number = u16::from(index) + 1;
        let lower_case = Written(|out| noun.chars().for_each(|letter| out(letter.to_ascii_lowercase())));
        let remover = (remove, &text!("Remove {} {}", lower_case, number) as &dyn Text);
        self.add_field(id, &text!("{} {}", noun, number), field, Some(remover));
    }

    fn add_field(&mut self, id: Id, caption: &dyn Text, entry: &dyn Entry, remover: Option<(Id, &dyn Text)>) {
        let at_rest = Written(|out| write_value(entry, false, out));
        let field = &mut FieldRow { id, caption, entry, at_rest: Typeset::new(&at_rest), remover };
        match self.sought {
            None => {
                self.add(field);
                // The field's problem may be in sight when the field is not.
                if self.layout.measured.plan.bad_field == Some(field.id) {
                    field.explain(self);
                }
            }
            Some(Sought::FocusedField) if self.cursor.focus == Some(field.id) => self.found(|ui| {
                ui.add(&mut FieldCopy(field));
                // On a low screen the problem's text would push the keys out of sight, so only the field's mark shows.
                let has_room =
                    ui.layout.shared_height >= ui.layout.scale.scaled(LEAST_HEIGHT_FOR_KEYPAD_PROBLEM);
                if has_room && ui.layout.measured.plan.bad_field.is_some() {
                    field.explain(ui);
                }
            }),
            Some(_) => {}
        }
    }
}

impl Widget for FieldRow<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        let remover_width = if self.remover.is_some() { ui.layout.scale.row } else { 0 };
        let least_width = self.least_width(ui) + remover_width;
        ui.measure_caption(self.caption, least_width)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let Self { id, caption, entry, remover, .. } = *self;
        let scale = &ui.layout.scale;
        let format = entry.format();
        let has_focus = ui.cursor.focus == Some(id);
        self.note_fault(ui);
        let mut area = ui.show_caption(caption, fit);
        let mut remover_area = Rect::NOWHERE;
        if remover.is_some() && area != Rect::NOWHERE {
            remover_area = area.cut_right(scale.row).cut_right(scale.control);
        }
        let least_for_arrows = 2 * (ui.arrow_width() + ui.entry_padding()) + scale.scaled(LEAST_NUMBER_WIDTH);
        let has_arrows = format.turns() && area.width() >= least_for_arrows;
        let well = ui.well(area, id, has_arrows);
        ui.draw_entry(well, entry, &mut self.at_rest, has_focus);
        let kind = match format.range {
            _ if !format.turns() => &TYPED,
            Some(_) => &NUMBER,
            None => &TYPED_CHOICE,
        };
        let target = ui.with_caption(well, fit);
        ui.report(&Part {
            value: Some(&Written(|out| write_value(entry, has_focus, out))),
            entry: Some(entry),
            is_listed: remover.is_some(),
            target,
            ..Part::new(Some(id), kind, well, caption)
        });
        if has_arrows {
            ui.arrows(area, id, kind, caption);
        }
        if let Some((remove, name)) = remover {
            let kind = if has_focus { &TOOL } else { &ASIDE };
            ui.face(remover_area, remove, Look::Plain, &"×");
            ui.report(&Part { is_listed: true, ..Part::new(Some(remove), kind, remover_area, name) });
        }
    }
}

impl Widget for FieldCopy<'_, '_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        ui.measure_caption(self.0.caption, ui.layout.scale.scaled(LEAST_TEXT_WIDTH))
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let FieldRow { id, caption, entry, .. } = *self.0;
        self.0.note_fault(ui);
        let area = ui.show_caption(caption, fit);
        // The copy shows a caret although the cursor is on the keypad, so the keypad's key is hidden from the drawing.
        let key = ui.cursor.tool.take();
        let well = ui.well(area, id, false);
        ui.draw_entry(well, entry, &mut self.0.at_rest, true);
        ui.cursor.tool = key;
        ui.describe(None, well, caption, Some(&entry.typed()));
    }
}

impl FieldRow<'_> {
    /// A number must show in full, but words may be cut. A number's arrows count only on a touch screen, or if it is a
    /// choice.
    fn least_width(&mut self, ui: &Ui<'_>) -> i32 {
        let scale = &ui.layout.scale;
        let format = self.entry.format();
        let mut width = 0;
        if !format.purpose.is_for_words() {
            let glyphs = self.at_rest.glyphs();
            let commas = glyphs.iter().filter(|&&glyph| glyph == Glyph::of(',')).count() as i32;
            width = scale.body.width_of_glyphs(glyphs) - commas * scale.body.width_of(',');
        }
        let has_arrows = format.is_choice() || format.turns() && scale.is_touch;
        let least = scale.scaled(if format.turns() { LEAST_NUMBER_WIDTH } else { LEAST_TEXT_WIDTH });
        width.max(least) + 2 * ui.entry_padding() + if has_arrows { 2 * ui.arrow_width() } else { 0 }
    }

    /// Notes whether the entry is the one that the screen should explain.
    fn note_fault(&self, ui: &mut Ui<'_>) {
        let Self { id, entry, .. } = *self;
        let has_focus = ui.cursor.focus == Some(id);
        ui.note(|measured| {
            if (has_focus || measured.plan.bad_field.is_none()) && entry.is_bad() {
                measured.plan.bad_field = Some(id);
            }
        });
    }

    /// Shows the entry's problem.
    fn explain(&self, ui: &mut Ui<'_>) {
        let Self { caption, entry, .. } = *self;
        let layout = ui.layout;
        let scale = &ui.layout.scale;
        // The field needs room for itself, its caption and any buttons that scroll to it.
        let kept =
            layout.room_for_a_row() + if scale.is_tiny { 1 } else { scale.row + scale.line + 4 * scale.lead };
        let problem = Written(|out| _ = entry.write_problem(out));
        ui.pinned_text(
            Id::PROBLEM,
            Tone::Bad,
            &text!("{}: {}", caption, problem),
            layout.shared_height - kept,
        );
        if layout.leads_with_answer {
            // The problem takes the height of the result that it replaces, so that the rows stay put.
            let short_by = scale.answer.line_height - ui.pinned_height();
            ui.in_pane(Pane::Pinned, |ui| _ = ui.row(short_by.max(0)));
        }
    }
}

/// The text as it is being typed, and otherwise its tidy form.
fn write_value(entry: &dyn Entry, has_focus: bool, out: Out<'_>) {
    if has_focus && !entry.typed().is_empty() || !entry.write_tidy(out) {
        entry.typed().write(out);
    }
}
