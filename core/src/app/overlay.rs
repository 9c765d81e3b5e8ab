//! What the app puts on top of a program: the help, the keypad, and the question before Clear.

use super::keypad::Keypad;
use super::{App, Programs, Session};
use crate::kit::layout::Pane;
use crate::kit::ui::Kind;
use crate::kit::{Action, Id, Input, Tone, Turn, Ui};

/// The question's other answer.
const KEEP: Id = Id::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Help,
    Keypad(Keypad),
    /// With the answer that Enter would give.
    Question(Id),
}

impl Overlay {
    pub const QUESTION: Self = Self::Question(KEEP);

    /// The button that Enter would press.
    pub fn lit(self) -> Option<Id> {
        match self {
            Self::Help => None,
            Self::Keypad(keypad) => Some(keypad.lit()),
            Self::Question(answer) => Some(answer),
        }
    }
}

impl<P: Programs> App<P> {
    pub(super) fn route_in(&mut self, overlay: Overlay, input: Input) {
        use Input::{BackTab, Down, Enter, Esc, Help, Left, Right, Tab, Up};
        match (overlay, input) {
            (_, Esc) | (Overlay::Help, Enter | Help) => self.session.overlay = None,
            (Overlay::Help, Up) => self.top_layout.scroll(Pane::Rows, Turn::Back),
            (Overlay::Help, Down) => self.top_layout.scroll(Pane::Rows, Turn::On),
            (Overlay::Question(answer), Enter) => self.invoke_in(overlay, answer),
            (Overlay::Question(answer), Left | Right | Up | Down | Tab | BackTab) => {
                self.session.overlay = Some(Overlay::Question(if answer == KEEP { Id::CLEAR } else { KEEP }));
            }
            (Overlay::Keypad(keypad), _) => self.route_in_keypad(keypad, input),
            _ => {}
        }
    }

    pub(super) fn invoke_in(&mut self, overlay: Overlay, id: Id) {
        match (overlay, id) {
            (Overlay::Keypad(keypad), _) => self.invoke_in_keypad(keypad, id),
            (Overlay::Question(_), Id::CLEAR) => {
                (self.session, self.has_cleared) = (Session::FRESH, true);
                self.act(Action::Do(Id::CLEAR));
            }
            _ => self.session.overlay = None,
        }
    }

    pub(super) fn view_overlay(&self, ui: &mut Ui<'_>, overlay: Overlay) {
        match overlay {
            Overlay::Help => ui.page(None, &|ui| self.view_help(ui)),
            Overlay::Keypad(keypad) => ui.dialog_of(&|ui| ui.dialog(|ui| self.view_keypad(ui, keypad))),
            Overlay::Question(_) => ui.dialog_of(&|ui| ui.dialog(view_question)),
        }
    }

    fn view_help(&self, ui: &mut Ui<'_>) {
        let about = self.about();
        ui.title("HELP", about.title);
        ui.gap();
        if !about.help.is_empty() {
            ui.paragraph(Tone::Plain, about.help);
            ui.gap();
        }
        // The list of the help's own commands is still empty, so it holds the program's for the moment.
        let Some(commands) = ui.commands.take() else { return };
        let focused = self.survey(Some(commands), &mut |_| {});
        self.add_common_commands(commands, focused);
        for command in commands.iter().filter(|command| !command.label.is_empty()) {
            match (command.key_with(self.controls), command.id, command.hint_parts()) {
                (Some(key), Some(_), _) => ui.key_row(&key, &command.label),
                (Some(_), None, (keys, effect)) => ui.key_row(&keys, &effect),
                (None, ..) => {}
            }
        }
        commands.clear();
        ui.commands = Some(commands);
    }
}

fn view_question(ui: &mut Ui<'_>) {
    ui.paragraph(Tone::Plain, "Erase all that is entered here, and from the save too?");
    ui.gap();
    ui.grid(&[(Id::CLEAR, "Clear"), (KEEP, "Keep")], 6, &|ui, area, id, label| {
        ui.pressable(area, id, Kind::Shortcut, &label, &label);
    });
}
