//! What the app puts on top of a program: the help, the keypad, the question before Clear, and the list of commands.

use super::routing::direction;
use super::session::Session;
use super::shell::Layer;
use super::view::View;
use super::{App, Programs};
use crate::gfx::Rect;
use crate::kit::bearings::Bearings;
use crate::kit::commands::{Command, Commands};
use crate::kit::field::Keys;
use crate::kit::kind::Effects;
use crate::kit::layout::Pane;
use crate::kit::widgets::button::{ASIDE, Look};
use crate::kit::{Action, Id, Input, Tone, Ui, text};

/// The id of Keep, which declines the question before Clear.
const KEEP: Id = Id::new(0);

#[derive(Clone, Copy, Debug)]
pub(super) enum Overlay {
    Help,
    Keypad(Keypad),
    /// The question before Clear, with the answer that Enter would give.
    Question(Id),
    /// The list of commands, for when the footer cannot fit them all, with the command that Enter would give.
    More(Id),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Keypad {
    pub keys: Keys,
    /// The place of the key that Enter presses.
    pub lit: u8,
    pub is_upper_case: bool,
}

impl Keypad {
    pub fn lit(self) -> Id {
        Id::keypad_key(self.lit)
    }

    pub fn light(&mut self, id: Id) {
        self.lit = id.index_from(Id::keypad_key(0), u8::MAX).unwrap_or(self.lit);
    }
}

impl Overlay {
    pub const QUESTION: Self = Self::Question(KEEP);
    /// The list has no button with this id, so the cursor goes on to its first.
    pub const MORE: Self = Self::More(Id::SCROLL);

    /// The button that Enter would press.
    pub fn lit(self) -> Option<Id> {
        match self {
            Self::Help => None,
            Self::Keypad(keypad) => Some(keypad.lit()),
            Self::Question(id) | Self::More(id) => Some(id),
        }
    }

    /// Moves the cursor to one of the overlay's buttons.
    pub fn light(&mut self, id: Id) {
        match self {
            Self::Help => {}
            Self::Keypad(keypad) => keypad.light(id),
            Self::Question(lit) | Self::More(lit) => *lit = id,
        }
    }
}

impl<P: Programs> App<P> {
    pub(super) fn open_overlay(&mut self, overlay: Overlay) {
        self.shell.session.overlay = Some(overlay);
        self.shell.session.has_scrolled = false;
    }

    pub(super) fn route_in(&mut self, overlay: Overlay, input: Input) {
        use Input::{BackTab, Down, Enter, Esc, Help, Left, Right, Tab, Up};
        let turn = direction(input);
        match (overlay, input) {
            (_, Esc) | (Overlay::Help, Enter | Help) => self.shell.session.overlay = None,
            (Overlay::Help, Up | Down) => self.scroll(Pane::Rows, turn),
            (Overlay::Keypad(keypad), _) => self.route_in_keypad(keypad, input),
            (Overlay::Question(lit) | Overlay::More(lit), Enter) => self.invoke_in(overlay, lit),
            (Overlay::Question(_) | Overlay::More(_), Left | Right | Up | Down | Tab | BackTab) => {
                if let Some(next) = self.shell.top_layout.measured.ring.next(turn) {
                    self.step_to(next);
                }
            }
            _ => {}
        }
    }

    pub(super) fn invoke_in(&mut self, overlay: Overlay, id: Id) {
        self.shell.session.overlay = None;
        match overlay {
            Overlay::Keypad(keypad) => self.invoke_in_keypad(keypad, id),
            Overlay::Question(_) if id == Id::CLEAR => {
                self.shell.session = Session::FRESH;
                self.has_cleared = true;
                self.act(Action::Do(Id::CLEAR));
            }
            Overlay::More(_) if id != Id::MORE => self.invoke(id),
            _ => {}
        }
    }
}

impl<P: Programs> View<'_, P> {
    pub(super) fn view_overlay(&self, ui: &mut Ui<'_>, bearings: &Bearings) {
        if matches!(self.shell.session.overlay, Some(Overlay::Help)) {
            ui.page(None, &|ui| self.view_help(ui, bearings));
        } else {
            ui.dialog_of(&|ui| ui.dialog(|ui| self.view_box(ui, bearings)));
        }
    }

    fn view_box(&self, ui: &mut Ui<'_>, bearings: &Bearings) {
        match self.shell.session.overlay {
            Some(Overlay::Keypad(keypad)) => self.view_keypad(ui, keypad),
            Some(Overlay::Question(_)) => view_question(ui),
            _ => self.list_commands(ui, bearings, &|ui, command| {
                if let Some(id) = command.id {
                    ui.button_row(id, &ASIDE, &command.label);
                }
            }),
        }
    }

    fn view_help(&self, ui: &mut Ui<'_>, bearings: &Bearings) {
        let about = self.about();
        ui.title("Help", about.title);
        if self.shell.page_layout.scale.is_compact {
            self.read_uncovered(Layer::Page, &mut |part| {
                if part.id == Some(Id::SUBTITLE) {
                    ui.paragraph(Tone::Quiet, part.caption);
                }
            });
        }
        ui.gap();
        if !about.help.is_empty() {
            ui.paragraph(Tone::Plain, about.help);
            ui.gap();
        }
        self.list_commands(ui, bearings, &|ui, command| match command.key_with(self.shell.controls) {
            _ if command.is_hint_for(self.shell.controls) => ui.paragraph(Tone::Quiet, command.label),
            Some(key) => ui.paragraph(Tone::Quiet, text!("{}: {}", key, command.label)),
            None => {}
        });
    }

    /// Shows each of the program's commands and hints that has a label.
    fn list_commands(&self, ui: &mut Ui<'_>, bearings: &Bearings, show: &dyn Fn(&mut Ui<'_>, &Command)) {
        let mut commands = Commands::new();
        self.add_commands(&mut commands, bearings, true);
        for command in &commands {
            if !command.label.is_empty() && command.id != Some(Id::SCROLL) {
                show(ui, command);
            }
        }
    }
}

fn view_question(ui: &mut Ui<'_>) {
    ui.paragraph(Tone::Plain, "Erase all of this form?");
    ui.gap();
    let mut row = ui.control_row(ui.layout.scale.control);
    let mut keep = row;
    if row != Rect::NOWHERE {
        keep = row.cut_right(row.width() / 2);
        row.cut_right(ui.layout.scale.step);
    }
    ui.pressable(row, Id::CLEAR, &ASIDE, Look::Plain, &"Clear", &"Clear");
    ui.pressable(keep, KEEP, &ASIDE, Look::Plain, &"Keep", &"Keep");
}
