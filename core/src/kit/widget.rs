//! What a row tells the pointer, the cursor and the words about itself.

use super::field::{Entry, Format};
use super::layout::Pane;
use super::{Id, Input, Text, Turn};
use crate::gfx::Rect;

/// How a widget answers the cursor and the pointer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Text,
    Button,
    /// A button that adds a field. Typing also presses it.
    Adder,
    Choice,
    Field(Format),
    /// A button that the cursor reaches by going right from another control.
    Tool,
    /// A tool that scrolls a pane.
    Scroller(Pane, Turn),
    /// A button for the pointer alone, as keys do the same in another way.
    PointerOnly,
    /// An arrow at one end of the choice or number field with this id.
    Arrow(Id, Turn),
    Cell {
        takes_focus: bool,
        ignores_double_tap: bool,
    },
}

impl Kind {
    /// Whether Up and Down stop here.
    pub fn takes_focus(self) -> bool {
        matches!(
            self,
            Self::Button | Self::Adder | Self::Choice | Self::Field(_) | Self::Cell { takes_focus: true, .. }
        )
    }

    pub fn is_tool(self) -> bool {
        matches!(self, Self::Tool | Self::Scroller(..))
    }

    /// Whether Left and Right change its value.
    pub fn turns(self) -> bool {
        matches!(self, Self::Choice) || matches!(self, Self::Field(format) if format.turns())
    }
}

pub(crate) struct Widget<'a> {
    /// `None` for text that is known by its caption.
    pub id: Option<Id>,
    pub kind: Kind,
    /// [`Rect::NOWHERE`] for a row that is scrolled out of sight.
    pub area: Rect,
    pub caption: &'a dyn Text,
    pub value: Option<&'a dyn Text>,
    /// The key that a command's button names.
    pub key: Option<Input>,
    pub entry: Option<&'a dyn Entry>,
    pub is_landmark: bool,
    /// Whether it is a field of a list, whose id changes when an earlier field is removed.
    pub is_listed: bool,
}

impl<'a> Widget<'a> {
    pub fn new(id: Option<Id>, kind: Kind, area: Rect, caption: &'a dyn Text) -> Self {
        Self {
            id,
            kind,
            area,
            caption,
            value: None,
            key: None,
            entry: None,
            is_landmark: false,
            is_listed: false,
        }
    }
}

/// Where the user is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    pub focus: Option<Id>,
    /// The tool that Enter would press instead of the focus.
    pub tool: Option<Id>,
    /// What a pointer is down on.
    pub pressed: Option<Id>,
    /// How many characters of the focused field follow the caret.
    pub after_caret: u8,
}

impl Cursor {
    /// Whether Enter would press `id`.
    pub fn lights(self, id: Id) -> bool {
        self.tool.or(self.focus) == Some(id)
    }
}

pub(crate) type Listener<'a> = &'a mut dyn FnMut(&Widget<'_>);
