//! What a survey remembers of a view's controls, so that a key needs no reading of its own.

use super::commands::{Command, MOST_OWN_COMMANDS};
use super::field::{Entry, Format};
use super::kind::{Kind, Reach};
use super::{Id, Input, Turn};

/// The program's keys, and the control that has the focus.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bearings {
    pub commands: heapless::Vec<Command, MOST_OWN_COMMANDS, u8>,
    pub focused: Option<&'static Kind>,
    /// The entry of the focused control, if that is a field.
    pub entry: Option<FocusedEntry>,
    /// The columns and the rows of the board, or 0 and 0.
    pub board_size: (u8, u8),
    /// Whether there is a board with no cursor, on which the arrows move something.
    pub has_steered_board: bool,
    /// Whether there are buttons that do what the view's keys do.
    pub has_asides: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct FocusedEntry {
    pub format: Format,
    pub typed: heapless::String<{ u8::MAX as usize }, u8>,
}

impl Bearings {
    pub fn clear(&mut self) {
        self.commands.clear();
        self.focused = None;
        self.entry = None;
        self.board_size = (0, 0);
        self.has_steered_board = false;
        self.has_asides = false;
    }

    /// The command that `key` gives.
    pub fn binding(&self, key: Input) -> Option<Id> {
        Command::find(&self.commands, key)
    }

    pub fn has_command(&self, id: Id) -> bool {
        self.commands.iter().any(|command| command.id == Some(id))
    }

    pub(super) fn note_entry(&mut self, entry: &dyn Entry) {
        let focused =
            self.entry.insert(FocusedEntry { format: entry.format(), typed: heapless::String::new() });
        // No field holds more than this string does.
        _ = focused.typed.push_str(entry.typed());
    }
}

/// Somewhere that the cursor can go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waypoint {
    pub id: Id,
    pub reach: Reach,
}

/// The ends of a sequence of controls, and the controls on each side of the cursor.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Neighbours {
    pub first: Option<Waypoint>,
    before: Option<Waypoint>,
    after: Option<Waypoint>,
    last: Option<Waypoint>,
    has_cursor: bool,
}

impl Neighbours {
    /// Takes the sequence's next control. Of two controls with one id the later counts, so the cursor cannot loop.
    pub(super) fn note(&mut self, control: Waypoint, has_cursor: bool) {
        if has_cursor {
            self.has_cursor = true;
            self.before = self.last;
            self.after = None;
        } else if self.has_cursor {
            self.after = self.after.or(Some(control));
        }
        self.first = self.first.or(Some(control));
        self.last = Some(control);
    }

    /// The control on one side of the cursor, unless the cursor is at that end.
    pub fn beside(&self, turn: Turn) -> Option<Waypoint> {
        if turn == Turn::Forward { self.after } else { self.before }
    }

    /// As [`beside`](Self::beside), going round at the ends.
    pub fn next(&self, turn: Turn) -> Option<Waypoint> {
        self.beside(turn).or(if turn == Turn::Forward { self.first } else { self.last })
    }
}
