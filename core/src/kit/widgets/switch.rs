//! On or off.

use super::{Fit, Widget};
use crate::gfx::{Colour, Rect, Style};
use crate::kit::kind::{Effects, Kind, Reach, Role};
use crate::kit::part::Part;
use crate::kit::{Action, Id, Input, Text, Ui};

const SWITCH: Kind = Kind { role: Role::Switch, reach: Reach::Stop, takes_input, tap, ..Kind::TEXT };

fn takes_input(app: &mut dyn Effects, id: Id, input: Input) -> bool {
    let flips = input == Input::Enter || input == Input::Char(' ') && !app.is_bound(input);
    if flips {
        tap(app, id);
    }
    flips
}

fn tap(app: &mut dyn Effects, id: Id) {
    app.move_focus(id);
    app.act(Action::Do(id));
}

struct Switch<'a> {
    id: Id,
    caption: &'a dyn Text,
    is_on: bool,
}

impl Ui<'_> {
    /// A row with a switch, whose words are `Caption: on` or `Caption: off`. Enter, Space and a tap each give
    /// [`Action::Do`].
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// const POWER: Id = Id::new(0);
    ///
    /// #[derive(Clone, Debug, Default)]
    /// struct Lamp(bool);
    ///
    /// impl Program for Lamp {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.switch(POWER, "Light", self.0);
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         self.0 ^= action == Action::Do(POWER);
    ///     }
    /// }
    ///
    /// assert!(User::<Lamp>::new().presses(Input::Enter).sees("Light: on"));
    /// ```
    pub fn switch(&mut self, id: Id, caption: impl Text, is_on: bool) {
        self.add(&mut Switch { id, caption: &caption, is_on });
    }
}

impl Widget for Switch<'_> {
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        ui.measure_caption(self.caption, 4 * ui.layout.scale.line)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let area = ui.show_caption(self.caption, fit);
        let well = ui.well(area, self.id, false);
        let state = if self.is_on { "on" } else { "off" };
        if ui.canvas.sees(well) {
            let scale = &ui.layout.scale;
            let mut inside = well.inset(scale.padding + 1, 0);
            let height = scale.line * 2 / 3;
            self.draw_toggle(ui, inside.cut_right(2 * height).centred(2 * height, height));
            inside.cut_right(scale.padding);
            ui.canvas.text(inside, Style::right(Colour::Text), &state);
        }
        ui.report(&Part { value: Some(&state), ..Part::new(Some(self.id), &SWITCH, well, self.caption) });
    }
}

impl Switch<'_> {
    /// The track is filled while the switch is on, so that mono shows the state as colour does.
    fn draw_toggle(&self, ui: &mut Ui<'_>, track: Rect) {
        let mut inside = track.inset(2, 2);
        if self.is_on {
            ui.canvas.rounded(track, Colour::Good);
            ui.canvas.fill(inside.cut_right(track.width() / 3), Colour::Well);
        } else {
            ui.canvas.boxed(track, Colour::Quiet, Colour::Well);
            ui.canvas.fill(inside.cut_left(track.width() / 3), Colour::Quiet);
        }
    }
}
