//! The screen as words, for a screen reader, a test, or a host that lays its own controls on top.

use core::fmt::{self, Display};

use super::editor::{Editor, replace};
use super::{App, Programs, Reply};
use crate::Region;
use crate::gfx::Rect;
use crate::rules::typing::narrow;
use crate::text::{Shown, Written};
use crate::ui::{Format, Id, Kind, NameEntry, Widget};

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

/// What a control is for, where that changes how a host should offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Purpose {
    /// Its role says it all.
    Plain,
    /// It takes a person's name, in any script.
    Name,
    /// It takes an amount of money.
    Amount,
    /// It takes a small whole number, which Left and Right also change.
    Number,
    /// It takes a whole number of up to 20 digits.
    Seed,
    /// It is a button that does what Left or Right does to the control before it.
    Arrow,
}

impl Purpose {
    fn of(kind: Kind) -> Self {
        match kind {
            Kind::Field(Format::Name) => Self::Name,
            Kind::Field(Format::Amount) => Self::Amount,
            Kind::Field(Format::Number(_) | Format::Year) => Self::Number,
            Kind::Field(Format::Seed) => Self::Seed,
            Kind::Arrow(_) => Self::Arrow,
            _ => Self::Plain,
        }
    }
}

/// One thing on the screen.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Item<'a> {
    /// What it is.
    pub role: Role,
    /// What it is for.
    pub purpose: Purpose,
    /// Where it is.
    pub area: Region,
    /// All that it says, on one line, even where the screen shows only a part or lacks a character.
    ///
    /// That of a field or a choice is `Caption: value`, with ` (!)` after a bad entry.
    pub text: &'a dyn Display,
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
        self.read_items(&mut |widget| {
            let role = match widget.kind {
                Kind::Text => Role::Text,
                Kind::Button | Kind::Tool | Kind::Shortcut | Kind::Arrow(_) => Role::Button,
                Kind::Choice | Kind::Field(Format::Year) => Role::Choice,
                Kind::Field(_) => Role::Field,
                Kind::Cell => Role::Cell,
            };
            let entry = self.current().entry(widget.id).filter(|_| matches!(widget.kind, Kind::Field(_)));
            let one_line =
                Written(|out| widget.text.write(&mut |next| out(if next == '\n' { ' ' } else { next })));
            let (area, text) = (widget.area.region(), &Shown(one_line));
            visit(Item {
                role,
                purpose: Purpose::of(widget.kind),
                area,
                text,
                entry: entry.map(|entry| entry.as_str()),
                has_focus: widget.is_lit,
            });
        });
    }

    /// Replaces the entry of the item at `index` in [`words`](Self::words), and gives it the focus.
    ///
    /// Text that is no amount, say, is kept and marked as it would be if it were typed.
    pub fn set_field(&mut self, index: usize, text: &str) -> Result<(), SetFieldError> {
        let Some((id, Kind::Field(format))) = self.control_at(index) else {
            return Err(SetFieldError::NotAField);
        };
        if text.contains(char::is_control) {
            return Err(SetFieldError::Control);
        }
        let mut typed = NameEntry::new();
        for character in text.chars() {
            let character = if format == Format::Name { character } else { narrow(character) };
            typed.push(character).map_err(|_| SetFieldError::TooLong)?;
        }
        if self.current().entry(id).is_none_or(|entry| typed.len() > entry.capacity()) {
            return Err(SetFieldError::TooLong);
        }
        self.watch(&mut |app| {
            app.current_mut().entry_mut(id).and_then(|entry| replace(entry, &typed));
            app.warning = None;
            app.focus(id);
            app.session.editor = Editor::ARRIVED;
            Reply::Continue
        });
        Ok(())
    }

    /// Moves the cursor to the item at `index` in [`words`](Self::words), without pressing it.
    ///
    /// The cursor never stops on text, a cell or a button that only repeats a key, nor does this move it
    /// in the help, the keypad or a question. [`Item::has_focus`] says where it is.
    pub fn focus_item(&mut self, index: usize) {
        let Some((id, kind)) = self.control_at(index).filter(|_| self.session.overlay.is_none()) else {
            return;
        };
        self.watch(&mut |app| {
            if kind.takes_focus() {
                app.focus(id);
            } else if kind == Kind::Tool {
                app.session.tool = id;
            }
            Reply::Continue
        });
    }

    fn control_at(&self, index: usize) -> Option<(Id, Kind)> {
        let (mut indices, mut found) = (0.., None);
        self.read_items(&mut |widget| {
            if indices.next() == Some(index) {
                found = Some((widget.id, widget.kind));
            }
        });
        found
    }

    fn read_items(&self, visit: &mut dyn FnMut(&Widget<'_>)) {
        self.read_widgets(&mut |widget| {
            if widget.area != Rect::NOWHERE {
                visit(widget);
            }
        });
    }
}
