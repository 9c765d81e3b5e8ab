//! How a part answers input. Each widget has its kinds in its own file, so a program links only those that it shows.

use super::bearings::Bearings;
use super::editing::Editor;
use super::layout::Pane;
use super::{Action, Controls, Id, Input, Purpose, Turn};

/// What an [`Item`](crate::Item) is. All but `Text` can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Role {
    /// Something to read.
    Text,
    /// Something to press.
    Button,
    /// Something to type in. [`App::set_field`](crate::App::set_field) sets its text.
    Field,
    /// One of a few values.
    Choice,
    /// A part of a game's board.
    Cell,
    /// Something that is on or off, as its value says.
    Switch,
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
            Self::Switch => "switch",
        }
    }
}

/// How the cursor gets to a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// It does not: the part is only read, or is a piece of another control.
    Never,
    /// Up and Down stop here, and give it the focus.
    Stop,
    /// Right leads here from another control, which keeps the focus.
    Tool,
    /// It is a row that the arrows pass by, as keys do the same in another way.
    Aside,
}

#[derive(Debug)]
pub(crate) struct Kind {
    pub role: Role,
    /// A field has its entry's purpose instead.
    pub purpose: Purpose,
    pub reach: Reach,
    /// Whether Left and Right change its value.
    pub turns: bool,
    /// Whether it is an arrow that goes on stepping while it is held, or a control with such arrows.
    pub repeats: bool,
    /// Whether it is a button that adds a field, which typing and pasting then go into.
    pub adds_field: bool,
    /// Gets an input while the cursor is on the part, before the view's keys do. Says whether it took the input.
    pub takes_input: fn(&mut dyn Effects, Id, Input) -> bool,
    pub tap: fn(&mut dyn Effects, Id),
}

impl Kind {
    /// Something to read. The other kinds say how they differ from it.
    pub const TEXT: Self = Self {
        role: Role::Text,
        purpose: Purpose::Plain,
        reach: Reach::Never,
        turns: false,
        repeats: false,
        adds_field: false,
        takes_input: |_, _, _| false,
        tap: |_, _| {},
    };
}

/// What a widget can ask of the app, as it answers an input.
pub(crate) trait Effects {
    fn controls(&self) -> Controls;
    /// The bearings of the view as it is now, in the middle of an event too.
    fn bearings(&mut self) -> &Bearings;
    fn editor(&mut self) -> &mut Editor;
    fn focus(&self) -> Option<Id>;
    fn move_focus(&mut self, id: Id);
    /// Gives the program an action.
    fn act(&mut self, action: Action<'_>);
    /// Does what a command or a button stands for, which may be the app's own business.
    fn invoke(&mut self, id: Id);
    /// As [`invoke`](Self::invoke), and opens the keypad if the program moves the focus to a field that needs it.
    fn press(&mut self, id: Id);
    /// Opens the keypad if a field has the focus.
    fn offer_keypad(&mut self);
    fn scroll(&mut self, pane: Pane, turn: Turn);
    /// Puts `notice` in the footer's place until the next input.
    fn show_notice(&mut self, notice: &'static str);
}

impl dyn Effects + '_ {
    /// Whether the view has a command for `input`.
    pub fn is_bound(&mut self, input: Input) -> bool {
        self.bearings().binding(input).is_some()
    }

    /// Offers `input` to the control that has the focus, and says whether the control took it.
    pub fn offer(&mut self, input: Input) -> bool {
        let (Some(kind), Some(id)) = (self.bearings().focused, self.focus()) else { return false };
        (kind.takes_input)(self, id, input)
    }
}
