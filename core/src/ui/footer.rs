//! A screen's table of keys, and the footer that is made from it.

use super::{Id, Input};

/// A table holds references, as most rows are in several.
pub(crate) type Keys = &'static [&'static Key];

/// A row of the one table that gives a screen its keys, its footer and its help.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub input: Option<Input>,
    /// What to call the key, or the keys that a note is about.
    pub name: &'static str,
    /// `Id::NONE` in a note.
    pub id: Id,
    /// Empty for a key that another row speaks for.
    pub label: &'static str,
}

impl Key {
    pub const CLEAR: &Self = &Self::tool(Id::CLEAR, "Clear");
    /// Says that Right leads to the footer, which is how six buttons reach it.
    pub const TO_TOOLS: &Self = &Self::note(Input::Right, "→", "buttons");

    pub const fn new(input: Input, name: &'static str, id: Id, label: &'static str) -> Self {
        Self { input: Some(input), name, id, label }
    }

    pub const fn unlisted(input: Input, id: Id) -> Self {
        Self::new(input, "", id, "")
    }

    /// A button with no key.
    pub const fn tool(id: Id, label: &'static str) -> Self {
        Self { input: None, name: "", id, label }
    }

    /// Words about keys, for a user who has `input`.
    pub const fn note(input: Input, name: &'static str, label: &'static str) -> Self {
        Self::new(input, name, Id::NONE, label)
    }
}
