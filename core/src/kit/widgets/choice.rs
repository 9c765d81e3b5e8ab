//! One of a few values.

use super::{Fit, Widget};
use crate::gfx::Style;
use crate::kit::kind::{Effects, Kind, Reach, Role};
use crate::kit::part::Part;
use crate::kit::{Action, Id, Input, Text, Turn, Ui};

pub(super) const CHOICE: Kind =
    Kind { role: Role::Choice, reach: Reach::Stop, turns: true, takes_input, tap, ..Kind::TEXT };

fn takes_input(app: &mut dyn Effects, id: Id, input: Input) -> bool {
    let Some(turn) = Turn::of(input) else { return false };
    app.act(Action::Turn(id, turn));
    true
}

fn tap(app: &mut dyn Effects, id: Id) {
    app.move_focus(id);
    app.act(Action::Turn(id, Turn::Forward));
}

pub(super) struct Choice<'a> {
    pub id: Id,
    pub kind: &'static Kind,
    pub caption: &'a dyn Text,
    pub value: &'a dyn Text,
}

impl Ui<'_> {
    /// A row with one of a few values, which Left, Right and taps change. Each gives
    /// [`Action::Turn`](crate::kit::Action::Turn).
    pub fn choice(&mut self, id: Id, caption: impl Text, value: impl Text) {
        self.add(&mut Choice { id, kind: &CHOICE, caption: &caption, value: &value });
    }
}

impl Choice<'_> {
    fn width_with_arrows(&self, ui: &Ui<'_>) -> i32 {
        let scale = &ui.layout.scale;
        scale.body.width(self.value).max(scale.control) + scale.padding + 2 * ui.arrow_width()
    }
}

impl Widget for Choice<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        ui.measure_caption(self.caption, self.width_with_arrows(ui))
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let area = ui.show_caption(self.caption, fit);
        // A value that needs all of the room gets no arrows, as a tap also turns the choice.
        let has_arrows = self.width_with_arrows(ui) <= area.width();
        let well = ui.well(area, self.id, has_arrows);
        let colour = ui.value_colour(ui.cursor.lights(self.id));
        ui.canvas.text(well, Style::centre(colour), self.value);
        ui.report(&Part {
            value: Some(self.value),
            ..Part::new(Some(self.id), self.kind, well, self.caption)
        });
        if has_arrows {
            ui.arrows(area, self.id, self.kind, self.caption);
        }
    }
}
