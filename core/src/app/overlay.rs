//! What the app puts on top of a program: the help, the keypad, the question before Clear, and the list of commands.

use super::{App, Programs, Reply, Session};
use crate::gfx::{Colour, Rect, Style};
use crate::kit::buttons::Look;
use crate::kit::commands::Command;
use crate::kit::field::Keys;
use crate::kit::layout::Pane;
use crate::kit::widget::Kind;
use crate::kit::{Action, Id, Input, Text, Tone, Turn, Ui, text};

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
        (self.session.overlay, self.session.has_scrolled) = (Some(overlay), false);
    }

    pub(super) fn route_in(&mut self, mut overlay: Overlay, input: Input) -> Reply {
        use Input::{BackTab, Down, Enter, Esc, Help, Left, Right, Tab, Up};
        let turn = if matches!(input, Up | Left | BackTab) { Turn::Back } else { Turn::Forward };
        match (overlay, input) {
            (_, Esc) | (Overlay::Help, Enter | Help) => self.session.overlay = None,
            (Overlay::Help, Up | Down) => self.scroll(Pane::Rows, turn),
            (Overlay::Keypad(keypad), _) => self.route_in_keypad(keypad, input),
            (Overlay::Question(lit) | Overlay::More(lit), Enter) => return self.invoke_in(overlay, lit),
            (Overlay::Question(lit) | Overlay::More(lit), Left | Right | Up | Down | Tab | BackTab) => {
                overlay.light(
                    self.next_wrapping(lit, turn, &|_, kind| matches!(kind, Kind::PointerOnly))
                        .unwrap_or(lit),
                );
                self.open_overlay(overlay);
            }
            _ => {}
        }
        Reply::Continue
    }

    pub(super) fn invoke_in(&mut self, overlay: Overlay, id: Id) -> Reply {
        self.session.overlay = None;
        match overlay {
            Overlay::Keypad(keypad) => self.invoke_in_keypad(keypad, id),
            Overlay::Question(_) if id == Id::CLEAR => {
                (self.session, self.has_cleared) = (Session::FRESH, true);
                self.act(Action::Do(Id::CLEAR));
            }
            Overlay::More(_) if id != Id::MORE => return self.invoke(id),
            _ => {}
        }
        Reply::Continue
    }

    /// Opens the list of commands, with the cursor on the first command.
    pub(super) fn offer_more(&mut self) {
        self.open_overlay(Overlay::More(Id::MORE));
        self.route_in(Overlay::More(Id::MORE), Input::Down);
    }

    /// The rows of the overlay's box.
    pub(super) fn view_overlay(&self, ui: &mut Ui<'_>) {
        match self.session.overlay {
            Some(Overlay::Keypad(keypad)) => self.view_keypad(ui, keypad),
            Some(Overlay::Question(_)) => view_question(ui),
            _ => self.list_commands(ui, &|ui, command| {
                if let Some(id) = command.id {
                    ui.button_row(id, Kind::PointerOnly, &command.label);
                }
            }),
        }
    }

    pub(super) fn view_help(&self, ui: &mut Ui<'_>) {
        let about = self.about();
        ui.title("Help", about.title);
        if self.page_layout.scale.is_compact {
            self.read_page_view(&mut |widget| {
                if widget.id == Some(Id::SUBTITLE) {
                    ui.wrapped(None, Style::left(Colour::Quiet), widget.caption);
                }
            });
        }
        ui.gap();
        if !about.help.is_empty() {
            ui.paragraph(Tone::Plain, about.help);
            ui.gap();
        }
        self.list_commands(ui, &|ui, command| {
            let Some(key) = command.key_with(self.controls) else { return };
            let with_key = text!("{}: {}", key, command.label);
            let line: &dyn Text = if command.id.is_some() { &with_key } else { &command.label };
            ui.wrapped(None, Style::left(Colour::Quiet), line);
        });
    }

    /// Shows each of the program's commands and hints that has a label.
    fn list_commands(&self, ui: &mut Ui<'_>, show: &dyn Fn(&mut Ui<'_>, &Command)) {
        // The overlay's own command list is still empty, so it is borrowed to hold the program's commands.
        let Some(commands) = ui.commands.take() else { return };
        let focused = self.read_view(Some(commands), &mut |_| {});
        self.add_common_commands(commands, focused, true);
        for command in
            commands.iter().filter(|command| !command.label.is_empty() && command.id != Some(Id::SCROLL))
        {
            show(ui, command);
        }
        commands.clear();
        ui.commands = Some(commands);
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
    ui.pressable(row, Id::CLEAR, Kind::PointerOnly, Look::Plain, &"Clear", &"Clear");
    ui.pressable(keep, KEEP, Kind::PointerOnly, Look::Plain, &"Keep", &"Keep");
}
