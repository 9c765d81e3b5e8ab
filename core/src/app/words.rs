//! The screen as words, for a screen reader, a test, or a host that lays its own controls on top.

use core::fmt::{self, Display};

use super::editor::{Editor, Typed};
use super::{App, Programs, Reply};
use crate::Region;
use crate::gfx::Rect;
use crate::kit::widget::{Kind, Widget};
use crate::kit::{Action, Id, Purpose, Text, Turn, Written, text};
use crate::text::Shown;

/// What an [`Item`] is. All but `Text` can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Role {
    /// Something to read.
    Text,
    /// Something to press.
    Button,
    /// Something to type in. [`App::set_field`] sets its text.
    Field,
    /// One of a few values.
    Choice,
    /// A part of a game's board.
    Cell,
}

impl Role {
    /// The role as one word in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Button => "button",
            Self::Field => "field",
            Self::Choice => "choice",
            Self::Cell => "cell",
        }
    }
}

/// One thing on the screen.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Item<'a> {
    /// The item's id, whatever its wording. Controls share an id only if they do the same thing. Text with no [`Id`] of
    /// its own gets one from its caption.
    pub id: Id,
    /// What it is.
    pub role: Role,
    /// What it is for.
    pub purpose: Purpose,
    /// Where it is.
    pub area: Region,
    /// All that it says, on one line, even where the screen shows only a part or lacks a character.
    ///
    /// The text of a field or a choice is `Caption: value`, with ` (!)` after a bad entry.
    pub text: &'a dyn Display,
    /// Its name: the part of the text before any value or key.
    pub caption: &'a dyn Display,
    /// The value of a field, a choice, a figure or a cell.
    pub value: Option<&'a dyn Display>,
    /// Whether it is a field whose check refuses its entry.
    pub is_bad: bool,
    /// Whether it is one of the few cells to read out when a whole board is new, such as the player's.
    pub is_landmark: bool,
    /// Whether it belongs to a dialog, the help or the keypad, which covers the rest of the program.
    pub is_in_dialog: bool,
    /// A field's text as it was typed.
    pub entry: Option<&'a str>,
    /// Whether the cursor is on it.
    pub has_focus: bool,
}

impl fmt::Debug for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}: {}", self.role, self.area, self.text)
    }
}

/// Why a field's text was not set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SetFieldError {
    /// There is no such item, or it has no entry.
    NotAField,
    /// The text is longer than the field holds.
    TooLong,
    /// The text holds a control character.
    Control,
}

impl Display for SetFieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAField => "the item is not a field",
            Self::TooLong => "the text is too long for the field",
            Self::Control => "the text holds a control character",
        })
    }
}

impl core::error::Error for SetFieldError {}

impl<P: Programs> App<P> {
    /// Gives `visit` each item on the screen, in reading order. What is behind a dialog is left out.
    ///
    /// ```
    /// use labcade_core::{App, Program, Role};
    ///
    /// let mut app = App::new(42);
    /// app.open(Program::Squares);
    /// let mut buttons = Vec::new();
    /// app.words(|item| buttons.extend((item.role == Role::Button).then(|| item.text.to_string())));
    /// assert_eq!(buttons[..2], ["Add", "Take away"]);
    /// ```
    pub fn words(&self, mut visit: impl FnMut(Item<'_>)) {
        let cursor = self.cursor();
        self.read_items(&mut |widget| {
            let (role, purpose) = match widget.kind {
                Kind::Text => (Role::Text, Purpose::Plain),
                Kind::Button | Kind::Adder | Kind::Tool | Kind::PointerOnly => (Role::Button, Purpose::Plain),
                Kind::Scroller(_, Turn::Back) => (Role::Button, Purpose::ScrollUp),
                Kind::Scroller(_, Turn::Forward) => (Role::Button, Purpose::ScrollDown),
                Kind::Arrow(..) => (Role::Button, Purpose::Arrow),
                Kind::Choice => (Role::Choice, Purpose::Plain),
                Kind::Field(format) => {
                    (if format.is_choice() { Role::Choice } else { Role::Field }, format.purpose)
                }
                Kind::Cell { .. } => (Role::Cell, Purpose::Plain),
            };
            let id = widget.id.unwrap_or_else(|| Id::of_text(widget.caption));
            let is_bad = widget.entry.is_some_and(|entry| entry.is_bad());
            let whole = Written(|out| {
                widget.caption.write(out);
                widget.value.inspect(|value| text!(": {}", value).write(out));
                widget.key.inspect(|key| text!(" ({})", key).write(out));
                if is_bad {
                    " (!)".write(out);
                }
            });
            visit(Item {
                id,
                role,
                purpose,
                area: widget.area.intersection(Rect::of(self.screen)).unwrap_or_default().region(),
                text: &on_one_line(&whole),
                caption: &on_one_line(widget.caption),
                value: widget.value.map(on_one_line).as_ref().map(|value| value as &dyn Display),
                is_bad,
                is_in_dialog: self.is_page_covered(),
                is_landmark: widget.is_landmark,
                entry: widget.entry.map(|entry| entry.typed()),
                has_focus: role != Role::Text && cursor.lights(id),
            });
        });
    }

    /// Replaces the entry of the item at `index` in [`words`](Self::words), and gives it the focus.
    ///
    /// Bad text, such as letters in an amount, is kept and marked as if it had been typed.
    pub fn set_field(&mut self, index: usize, text: &str) -> Result<(), SetFieldError> {
        let Some((id, Kind::Field(format))) = self.control_at(index) else {
            return Err(SetFieldError::NotAField);
        };
        if text.contains(char::is_control) {
            return Err(SetFieldError::Control);
        }
        let mut typed = Typed::default();
        if !typed.add(format, &text) {
            return Err(SetFieldError::TooLong);
        }
        self.track_changes(&mut |app| {
            app.act(Action::Edit(id, &typed.0));
            app.notice = None;
            app.move_focus(id);
            app.session.editor = Editor::ARRIVED;
            Reply::Continue
        });
        Ok(())
    }

    /// Moves the cursor to the item at `index` in [`words`](Self::words), without pressing it.
    ///
    /// The cursor never stops on text, an arrow, a cell of a board with no cursor, or anything in the help.
    /// [`Item::has_focus`] says where it is.
    pub fn focus_item(&mut self, index: usize) {
        let Some((id, kind)) = self.control_at(index) else { return };
        self.track_changes(&mut |app| {
            match &mut app.session.overlay {
                Some(overlay) if matches!(kind, Kind::Tool | Kind::PointerOnly) => overlay.light(id),
                None if kind.takes_focus() => app.move_focus(id),
                None if kind.is_tool() || matches!(kind, Kind::PointerOnly) => app.session.tool = Some(id),
                _ => {}
            }
            Reply::Continue
        });
    }

    fn control_at(&self, index: usize) -> Option<(Id, Kind)> {
        let (mut indices, mut found) = (0.., None);
        self.read_items(&mut |widget| {
            if indices.next() == Some(index) {
                found = widget.id.zip(Some(widget.kind));
            }
        });
        found
    }

    fn read_items(&self, visit: &mut dyn FnMut(&Widget<'_>)) {
        self.read_widgets(&mut |widget| {
            if widget.area.overlaps(Rect::of(self.screen)) {
                visit(widget);
            }
        });
    }
}

fn on_one_line(text: &dyn Text) -> impl Display {
    Shown(Written(|out| text.write(&mut |next| out(if next == '\n' { ' ' } else { next }))))
}
