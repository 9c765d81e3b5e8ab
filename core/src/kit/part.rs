//! What a row tells the pointer, the cursor and the words about itself.

use super::editing::Editor;
use super::field::Entry;
use super::kind::{Kind, Reach};
use super::{Id, Input, Text};
use crate::gfx::Rect;

pub(crate) struct Part<'a> {
    /// `None` for text that is known by its caption.
    pub id: Option<Id>,
    pub kind: &'static Kind,
    /// [`Rect::NOWHERE`] for a row that is scrolled out of sight.
    pub area: Rect,
    /// Where a tap works it. A field is worked from its caption too.
    pub target: Rect,
    pub caption: &'a dyn Text,
    pub value: Option<&'a dyn Text>,
    /// The key that a command's button names.
    pub key: Option<Input>,
    pub entry: Option<&'a dyn Entry>,
    pub is_landmark: bool,
    pub ignores_double_tap: bool,
    /// Whether it is a list's field or that field's button, whose id changes when an earlier field is removed.
    pub is_listed: bool,
}

impl<'a> Part<'a> {
    pub fn new(id: Option<Id>, kind: &'static Kind, area: Rect, caption: &'a dyn Text) -> Self {
        Self {
            id,
            kind,
            area,
            target: area,
            caption,
            value: None,
            key: None,
            entry: None,
            is_landmark: false,
            ignores_double_tap: false,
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
    /// The kinds of part that Left and Right go through.
    pub ring: &'static [Reach],
    /// Whether an encoder changes the focused value, and does not move the cursor.
    pub is_changing: bool,
    /// Whether the title is to say that the host cannot save.
    pub is_unsaved: bool,
    /// What a pointer is down on.
    pub pressed: Option<Id>,
    /// The caret and the selection of the focused field.
    pub editor: Editor,
}

impl Cursor {
    /// Whether Enter would press `id`.
    pub fn lights(self, id: Id) -> bool {
        self.tool.or(self.focus) == Some(id)
    }
}

pub(crate) type Listener<'a> = &'a mut dyn FnMut(&Part<'_>);
