//! What the middle layer puts on top of a screen: the help, the keypad, and the question before Clear.

use super::keypad::Keypad;
use super::{App, Programs};
use crate::gfx::{GLYPH_HEIGHT, Rect, Style};
use crate::screens::Action;
use crate::text::text;
use crate::ui::{Id, Input, Kind, Ui, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Help,
    Keypad(Keypad),
    /// With the answer that Enter would give: `Id::CLEAR` or `Id::BACK`.
    Question(Id),
}

impl<P: Programs> App<P> {
    pub(super) fn route_in(&mut self, overlay: Overlay, input: Input) {
        use Input::{BackTab, Down, Enter, Esc, Help, Left, Right, Tab, Up};
        match (overlay, input) {
            (_, Esc) | (Overlay::Help, Enter | Help) => self.session.overlay = None,
            (Overlay::Question(answer), Enter) => self.invoke_in(overlay, answer),
            (Overlay::Question(answer), Left | Right | Up | Down | Tab | BackTab) => {
                let other = if answer == Id::CLEAR { Id::BACK } else { Id::CLEAR };
                self.session.overlay = Some(Overlay::Question(other));
            }
            (Overlay::Keypad(keypad), _) => self.route_in_keypad(keypad, input),
            _ => {}
        }
    }

    pub(super) fn invoke_in(&mut self, overlay: Overlay, id: Id) {
        match (overlay, id) {
            (_, Id::BACK) => self.session.overlay = None,
            (Overlay::Keypad(keypad), _) => self.invoke_in_keypad(keypad, id),
            (Overlay::Question(_), Id::CLEAR) => {
                self.session = super::Session::FRESH;
                self.has_cleared = true;
                self.current_mut().act(Action::Do(Id::CLEAR));
            }
            _ => {}
        }
    }

    pub(super) fn view_help(&self, ui: &mut Ui<'_>, mut area: Rect) {
        ui.header(&mut area, "HELP", &self.showing.map_or("Labcade", |program| program.title()));
        ui.canvas.fill(area, theme::BACKGROUND);
        let mut text = area.centred((area.width() - 12).min(312), area.height() - 8);
        ui.paragraph(&mut text, theme::TEXT, &self.current().help());
        text.cut_top(GLYPH_HEIGHT / 2);
        for key in &self.keys(None) {
            if let Some(name) = key.name_with(self.controls) {
                let mut line = text.cut_top(GLYPH_HEIGHT);
                ui.describe(line, &text!("{}: {}", name, key.label));
                ui.canvas.line(line.cut_left(42), Style::left(theme::ACCENT), &name);
                ui.canvas.line(line, Style::left(theme::QUIET), &key.label);
            }
        }
    }
}

pub(super) fn view_question(ui: &mut Ui<'_>, area: Rect, answer: Id) {
    let button_height = ui.row_height + 6;
    let mut inside = ui.dialog(area, 196, 3 * GLYPH_HEIGHT + button_height);
    let mut buttons = inside.cut_bottom(button_height);
    ui.paragraph(&mut inside, theme::TEXT, &"Erase all that is entered here, and from the save too?");
    ui.cursor.tool = answer;
    let width = buttons.width() / 2 - 4;
    ui.button(buttons.cut_left(width), Id::CLEAR, Kind::Shortcut, &"Clear");
    ui.button(buttons.cut_right(width), Id::BACK, Kind::Shortcut, &"Keep");
    ui.cursor.tool = Id::NONE;
}
