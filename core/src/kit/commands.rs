//! What a view's keys do.

use super::{Controls, Id, Input, Out, Text};

pub(super) const MOST_OWN_COMMANDS: usize = 16;
/// The app adds the most for an encoder: a hint, the four arrows, the help and the way out.
pub(super) const MOST_COMMANDS: usize = MOST_OWN_COMMANDS + 7;

/// A button in the footer, a key with no button, or a hint about keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Command {
    pub key: Option<Input>,
    /// `None` in a hint.
    pub id: Option<Id>,
    /// Empty for a key with no button.
    pub label: &'static str,
    pub is_main: bool,
}

pub(crate) type Commands = heapless::Vec<Command, MOST_COMMANDS, u8>;

/// The keys that the commands from [`Id::FIRST_ARROW_KEY`] on stand in for.
pub(crate) const ARROWS: [Input; 4] = [Input::Left, Input::Up, Input::Down, Input::Right];

impl Command {
    pub const fn button(id: Id, label: &'static str, key: Option<Input>) -> Self {
        Self { key, id: Some(id), label, is_main: false }
    }

    pub const fn hint(key: Input, label: &'static str) -> Self {
        Self { key: Some(key), id: None, label, is_main: false }
    }

    pub fn is_button(&self) -> bool {
        self.id.is_some() && !self.label.is_empty()
    }

    /// Whether this is a hint about keys that the user has. One with no key is for everyone.
    pub fn is_hint_for(&self, controls: Controls) -> bool {
        self.id.is_none() && self.key.is_none_or(|key| controls.have(key))
    }

    /// What `input` does.
    pub fn find(commands: &[Self], input: Input) -> Option<Id> {
        commands.iter().filter(|command| command.key == Some(input)).find_map(|command| command.id)
    }

    /// The arrow key that `id` stands in for, if it does.
    pub fn arrow_of(id: Id) -> Option<&'static Input> {
        ARROWS.get(usize::from(id.index_from(Id::FIRST_ARROW_KEY, u8::MAX)?))
    }

    /// The command's key, if the user's controls have that key.
    pub fn key_with(&self, controls: Controls) -> Option<Input> {
        self.key.filter(|&key| controls.have(key))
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
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Y",
            Self::SelectAll => "Ctrl+A",
        };
        name.write(out);
    }
}
