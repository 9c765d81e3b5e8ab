//! Widgets, and the [`Ui`] that a view puts them on.
//!
//! A widget gives out shapes, for pixels and for finding what changed, and a [`Widget`] record, for
//! the pointer, the cursor and the words. Whoever reads a view listens to one or the other.

#![allow(dead_code, unused_imports, reason = "it goes once the last screen has moved to the kit")]

mod buttons;
mod entry;
mod field;
mod footer;
mod labels;

pub(crate) use crate::kit::{Controls, Input, theme};
pub(crate) use entry::{
    AmountEntry, Entry, Field, Format, NameEntry, NumberEntry, Problem, SeedEntry, StandIn, YearEntry,
    amount, entry_of, name, rewrite, seed,
};
pub(crate) use field::Fitted;
pub(crate) use footer::{Key, Keys};
pub(crate) use labels::figure_height;

use crate::gfx::{Canvas, Rect};
use crate::text::Text;

/// Names a control or a command within one screen. Saves hold these, so they never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Id(pub u8);

impl Id {
    // The middle layer's own. A screen's are below these.
    pub const CLEAR: Self = Self(250);
    pub const KEYPAD: Self = Self(251);
    pub const HELP: Self = Self(252);
    /// Esc: out of whatever is on top.
    pub const BACK: Self = Self(253);
    pub const NONE: Self = Self(255);

    /// The id at `index` in a run that starts with this one.
    pub const fn nth(self, index: u8) -> Self {
        Self(self.0.wrapping_add(index))
    }

    /// The inverse of [`nth`](Self::nth), for a run of `count`.
    pub fn index_from(self, first: Self, count: u8) -> Option<u8> {
        self.0.checked_sub(first.0).filter(|&index| index < count)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Back,
    On,
}

/// How a widget answers the cursor and the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Text,
    /// Up and Down stop at these three.
    Button,
    Choice,
    Field(Format),
    /// A button that the cursor reaches by going right from another control.
    Tool,
    /// A button for the pointer alone, as keys do the same in another way.
    Shortcut,
    /// An end of a choice or a number, whose id it has.
    Arrow(Turn),
    /// A part of a board.
    Cell,
}

impl Kind {
    pub fn takes_focus(self) -> bool {
        matches!(self, Self::Button | Self::Choice | Self::Field(_))
    }
}

pub(crate) struct Widget<'a> {
    pub id: Id,
    pub kind: Kind,
    /// [`Rect::NOWHERE`] for a control that is scrolled out of view.
    pub area: Rect,
    pub text: &'a dyn Text,
    /// Whether the cursor is on it.
    pub is_lit: bool,
}

/// Where the user is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    pub focus: Id,
    /// The tool that Enter would press instead of the focus, or `Id::NONE`.
    pub tool: Id,
    /// How many characters of the focused field follow the caret.
    pub after_caret: u8,
}

pub(crate) struct Ui<'a> {
    pub canvas: Canvas<'a>,
    listener: Option<&'a mut dyn FnMut(&Widget<'_>)>,
    pub controls: Controls,
    pub cursor: Cursor,
    /// The height of a field or a button, which grows with the screen.
    pub row_height: i32,
    /// The field with the focus, once the view has come to it.
    pub focused_field: Option<Field>,
    /// Whether what is being described has a dialog on top of it.
    is_covered: bool,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: Canvas<'a>,
        listener: Option<&'a mut dyn FnMut(&Widget<'_>)>,
        screen: Rect,
        controls: Controls,
        cursor: Cursor,
    ) -> Self {
        let row_height = (screen.height() / 17).min(22);
        Self { canvas, listener, controls, cursor, row_height, focused_field: None, is_covered: false }
    }

    /// Whether the reader has any use for what is in `area`. A view may skip it if not.
    pub fn wants(&self, area: Rect) -> bool {
        self.listener.is_some() || self.canvas.sees(area)
    }

    /// Tells the reader of a widget that the view draws for itself.
    pub fn widget(&mut self, id: Id, kind: Kind, area: Rect, text: &dyn Text) {
        let is_lit = self.is_lit(id) && !matches!(kind, Kind::Text | Kind::Arrow(_));
        if let Some(listener) = &mut self.listener {
            listener(&Widget { id, kind, area, text, is_lit });
        }
    }

    /// Gives words to a picture.
    pub fn describe(&mut self, area: Rect, text: &dyn Text) {
        self.widget(Id::NONE, Kind::Text, area, text);
    }

    /// Draws `view`, but keeps its widgets from the reader if it `is_covered` by a dialog.
    pub fn behind(&mut self, is_covered: bool, view: impl FnOnce(&mut Self)) {
        let (was_covered, sight) = (self.is_covered, self.canvas.view);
        let hidden = self.listener.take_if(|_| is_covered);
        self.is_covered |= is_covered;
        view(self);
        (self.is_covered, self.canvas.view) = (was_covered, sight);
        if hidden.is_some() {
            self.listener = hidden;
        }
    }
}
