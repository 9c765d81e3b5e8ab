//! A row that is pressed, and the face of every button.

use super::{Fit, Widget};
use crate::gfx::{Colour, Rect, Style};
use crate::kit::kind::{Effects, Kind, Reach, Role};
use crate::kit::part::Part;
use crate::kit::{Action, Id, Input, Text, Ui};

/// A command's button.
pub(crate) const TOOL: Kind =
    Kind { role: Role::Button, reach: Reach::Tool, tap: |app, id| app.invoke(id), ..Kind::TEXT };
pub(crate) const ASIDE: Kind = Kind { reach: Reach::Aside, ..TOOL };
pub(crate) const BUTTON: Kind =
    Kind { reach: Reach::Stop, takes_input, tap: |app, id| app.press(id), ..TOOL };
const ADDER: Kind = Kind { adds_field: true, takes_input: adder_takes_input, ..BUTTON };

fn takes_input(app: &mut dyn Effects, id: Id, input: Input) -> bool {
    if input == Input::Enter {
        app.press(id);
    }
    input == Input::Enter
}

fn adder_takes_input(app: &mut dyn Effects, id: Id, input: Input) -> bool {
    if !matches!(input, Input::Char(_)) || app.is_bound(input) {
        return takes_input(app, id, input);
    }
    app.act(Action::Do(id));
    app.edit(input);
    true
}

/// How a button looks while it is neither pressed nor under the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// The screen's main action.
    Main,
    /// The option that is currently chosen.
    Current,
    /// With no border, for a small key.
    Flat,
    /// Only its label, which is quiet.
    Bare,
}

struct Button<'a> {
    id: Id,
    kind: &'static Kind,
    label: &'a dyn Text,
}

impl Ui<'_> {
    /// A row that is a button. It gives [`Action::Do`](crate::kit::Action::Do).
    pub fn button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, &BUTTON, &label);
    }

    /// A button that adds a field and moves the [focus](crate::kit::Program::focus) there. Typing or pasting on it
    /// presses it first. Remove the field if it is still empty when the focus leaves, as after a refused paste.
    pub fn new_field_button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, &ADDER, &label);
    }

    /// A button that the cursor passes by, for something that a [bound key](Self::bind) or a dialog also does.
    pub fn pointer_button(&mut self, id: Id, label: impl Text) {
        self.button_row(id, &ASIDE, &label);
    }

    pub(crate) fn button_row(&mut self, id: Id, kind: &'static Kind, label: &dyn Text) {
        self.add(&mut Button { id, kind, label });
    }

    /// A button that shows `face`, and is called `name`.
    pub(crate) fn pressable(
        &mut self,
        area: Rect,
        id: Id,
        kind: &'static Kind,
        look: Look,
        face: &dyn Text,
        name: &dyn Text,
    ) {
        self.face(area, id, look, face);
        self.report(&Part::new(Some(id), kind, area, name));
    }

    /// The cursor inverts a button, so that it shows in mono too. A pressed one is also narrower.
    pub(crate) fn face(&mut self, area: Rect, id: Id, look: Look, label: &dyn Text) {
        if !self.canvas.sees(area) {
            return;
        }
        let scale = &self.layout.scale;
        let is_pressed = self.cursor.pressed == Some(id);
        let (border, inside, ink) = match look {
            _ if is_pressed => (Colour::Quiet, Colour::Quiet, Colour::Page),
            _ if self.cursor.lights(id) => (Colour::Text, Colour::Text, Colour::Page),
            Look::Plain => (Colour::Line, Colour::Button, Colour::Text),
            Look::Main => (Colour::Accent, Colour::Main, Colour::OnMain),
            Look::Current => (Colour::Accent, Colour::Well, Colour::Accent),
            Look::Flat => (Colour::Button, Colour::Button, Colour::Text),
            Look::Bare => (Colour::Page, Colour::Page, Colour::Quiet),
        };
        if inside != Colour::Page {
            self.canvas.boxed(area.inset(is_pressed.into(), 0), border, inside);
        }
        let font =
            if matches!(look, Look::Main | Look::Current) { scale.typeface.strong } else { scale.body };
        let room = area.inset(scale.step, 0);
        let style = Style::centre(ink);
        if room.height() < 2 * scale.line {
            self.canvas.text_in(font, room, style, label);
        } else {
            let height = scale.body.line_count(label, room.width()) * scale.line;
            self.canvas.paragraph(room.centred(room.width(), height), style, label);
        }
    }
}

impl Widget for Button<'_> {
    /// The number is the label's count of lines.
    fn measure(&mut self, ui: &mut Ui<'_>) -> Fit {
        let scale = &ui.layout.scale;
        Fit::new(ui.pane, scale.body.line_count(self.label, ui.width() - scale.padding), 0)
    }

    fn show(&mut self, ui: &mut Ui<'_>, fit: Fit) {
        let scale = &ui.layout.scale;
        let (lines, _) = fit.numbers();
        let area = ui.control_row(scale.control + (lines - 1) * scale.line);
        ui.pressable(area, self.id, self.kind, Look::Plain, self.label, self.label);
    }
}
