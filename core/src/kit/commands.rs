//! What a view's keys do, and the footer that shows it.

use super::ui::{Kind, Widget};
use super::{Controls, Id, Input, Out, Text, Ui};
use crate::gfx::{Colour, Misfit, Rect, Style, text_width};

const MOST_OWN_COMMANDS: usize = 16;
/// The app adds two hints and three buttons.
const MOST_COMMANDS: usize = MOST_OWN_COMMANDS + 5;
const PADDING: i32 = 3;
const GAP: i32 = 1;

/// A button in the footer, a key with no button, or a hint about keys.
#[derive(Clone, Copy)]
pub(crate) struct Command {
    pub key: Option<Input>,
    /// `None` in a hint.
    pub id: Option<Id>,
    /// Empty for a key with no button. A hint's first word names its keys.
    pub label: &'static str,
}

pub(crate) type Commands = heapless::Vec<Command, MOST_COMMANDS, u8>;

impl Command {
    /// What `input` does.
    pub fn find(commands: &[Self], input: Input) -> Option<Id> {
        commands.iter().filter(|command| command.key == Some(input)).find_map(|command| command.id)
    }

    /// The key, if the user has it.
    pub fn key_with(&self, controls: Controls) -> Option<Input> {
        self.key.filter(|&key| controls.have(key))
    }

    /// A hint's keys, and what they do.
    pub fn hint_parts(&self) -> (&'static str, &'static str) {
        let space = self.label.bytes().position(|byte| byte == b' ').unwrap_or(0);
        let (keys, effect) = self.label.split_at_checked(space).unwrap_or_default();
        (keys, effect.trim_ascii_start())
    }
}

/// The name of a key.
impl Text for Input {
    fn write(&self, out: Out<'_>) {
        let name = match *self {
            Self::Char(' ') => "Space",
            Self::Char(character) => return out(character),
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift+Tab",
            Self::Backspace => "Bksp",
            Self::Delete => "Del",
            Self::Home => "Home",
            Self::End => "End",
            Self::Help => "F1",
        };
        name.write(out);
    }
}

impl Ui<'_> {
    /// A button in the footer, with a key or `None`. Either gives [`Action::Do`](super::Action::Do).
    /// The key of [`Id::BACK`] is always Esc.
    ///
    /// Six buttons reach the footer by Right from the last column, a button or the end of a name or an amount,
    /// or by Enter where there is no cursor. A view may have sixteen commands, keys and hints in all.
    pub fn command(&mut self, id: Id, label: &'static str, key: impl Into<Option<Input>>) {
        let key = if id == Id::BACK { Some(Input::Esc) } else { key.into() };
        self.add_command(Command { key, id: Some(id), label });
    }

    /// A key with no button, which gives [`Action::Do`](super::Action::Do).
    pub fn key(&mut self, key: Input, id: Id) {
        self.command(id, "", key);
    }

    /// A word for some keys and a word or two on what they do, such as `"←→ steer"`, for a user who has `key`.
    pub fn hint(&mut self, key: Input, text: &'static str) {
        self.add_command(Command { key: Some(key), id: None, label: text });
    }

    fn add_command(&mut self, command: Command) {
        if let Some(commands) = self.commands.as_mut().filter(|_| self.sought.is_none()) {
            let is_full = commands.len() == MOST_OWN_COMMANDS || commands.push(command).is_err();
            self.canvas.note_misfit(Misfit::Command, is_full);
        }
    }

    /// Buttons go on the right, with their keys if there is room, and wrap if they must. Hints have what is left.
    pub(crate) fn footer(&mut self, area: Rect, commands: &[Command]) {
        let controls = self.controls;
        let line_height =
            if matches!(controls, Controls::Touch | Controls::Phone) { 22 } else { self.layout.row_height };
        // Where six buttons cannot get to the footer, a button with another key would only tease.
        let is_out_of_reach = controls == Controls::Buttons
            && self.focused.is_none()
            && Command::find(commands, Input::Enter).is_some();
        let is_shown = |command: &&Command| {
            let is_usable =
                !is_out_of_reach || command.id == Some(Id::HELP) || command.key_with(controls).is_some();
            command.id.is_some() && !command.label.is_empty() && is_usable
        };
        let buttons = || commands.iter().filter(is_shown);
        let width = |command: &Command, key: Option<Input>| {
            text_width(&command.label) + key.map_or(0, |key| PADDING + text_width(&key)) + 2 * PADDING
        };
        let total = |has_keys: bool| -> i32 {
            buttons()
                .map(|command| width(command, command.key_with(controls).filter(|_| has_keys)) + GAP)
                .sum()
        };
        let with_keys = total(true);
        let has_keys = with_keys <= area.width();

        self.canvas.fill(area, Colour::Panel);
        let first_line = Rect { bottom: area.top + line_height, ..area }.inset(0, 1);
        let mut hints = first_line;
        let mut line = hints.cut_right(if has_keys { with_keys } else { total(false).min(area.width()) });
        for hint in
            commands.iter().filter(|command| command.id.is_none() && command.key_with(controls).is_some())
        {
            self.footer_hint(&mut hints, hint);
        }
        for command in buttons() {
            let key = command.key_with(controls).filter(|_| has_keys);
            let width = width(command, key).min(area.width());
            if width > line.width() {
                line = first_line.projected_on(line.moved(0, line_height));
            }
            self.footer_button(line.cut_left(width), command, key);
            line.cut_left(GAP);
        }
        self.note(|needs| needs.footer_height = line.bottom + 1 - area.top);
    }

    fn footer_hint(&mut self, room: &mut Rect, hint: &Command) {
        let (keys, effect) = hint.hint_parts();
        let width = text_width(&keys) + text_width(&effect) + 3 * PADDING;
        if width <= room.width() {
            let place = room.cut_left(width);
            self.canvas.line(place.inset(PADDING, 0), Style::left(Colour::Accent), &keys);
            self.canvas.line(place.inset(PADDING, 0), Style::right(Colour::Quiet), &effect);
            self.describe(None, place, &hint.label, None);
        }
    }

    fn footer_button(&mut self, area: Rect, command: &Command, key: Option<Input>) {
        let [ground, ink, key_ink] = if command.id == self.cursor.tool {
            [Colour::Accent, Colour::Well, Colour::Well]
        } else {
            [Colour::Line, Colour::Text, Colour::Accent]
        };
        self.canvas.fill(area, ground);
        self.canvas.line(area.inset(PADDING, 0), Style::left(ink), &command.label);
        if let Some(key) = key {
            self.canvas.line(area.inset(PADDING, 0), Style::right(key_ink), &key);
        }
        self.tell(&Widget { key, ..Widget::new(command.id, Kind::Tool, area, &command.label) }, 0);
    }
}
