//! Editing the text of the field that has the focus.

use core::ops::Range;

use super::field::Format;
use super::kind::Effects;
use super::{Action, Input, Purpose, Text, Written};
use crate::rules::typing::narrow;
use crate::text::{Excerpt, append, length};

pub(crate) const FIELD_IS_FULL: &str = "This field is full.";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Editor {
    /// How many characters follow the caret.
    pub after_caret: u8,
    /// Whether the user has typed or moved the caret in this field. Until then, typing replaces a number.
    pub has_begun: bool,
}

impl Editor {
    pub const ARRIVED: Self = Self { after_caret: 0, has_begun: false };
}

/// A field's new text.
#[derive(Default)]
pub(crate) struct Typed(pub heapless::String<{ u8::MAX as usize }, u8>);

impl Typed {
    /// Adds `text`, and says whether a field of this format holds all of it.
    pub fn add(&mut self, format: Format, text: &dyn Text) -> bool {
        let narrowed = Written(|out| text.write(&mut |character| out(narrow(character))));
        append(&mut self.0, if format.purpose.is_for_words() { text } else { &narrowed })
            && self.0.len() <= format.capacity.into()
    }
}

impl dyn Effects + '_ {
    /// Whether the field with the focus had a use for `input`.
    pub fn edit(&mut self, input: Input) -> bool {
        let Some((purpose, length, caret)) = self.caret() else { return false };
        let Editor { after_caret, has_begun } = *self.editor();
        let (old, new): (_, &dyn Text) = match &input {
            Input::Char(character) if has_begun || purpose.is_for_words() => (Some(caret..caret), character),
            Input::Char(character) => (Some(0..caret), character),
            Input::Backspace => (Some(caret.saturating_sub(1)..caret), &""),
            Input::Delete => (Some(caret..caret + 1), &""),
            _ => (None, &""),
        };
        let after_caret = match input {
            Input::Char(_) | Input::Backspace => after_caret,
            Input::Delete => after_caret.saturating_sub(1),
            Input::Left if caret > 0 => after_caret + 1,
            Input::Right if caret < length => after_caret - 1,
            Input::Home => length as u8,
            Input::End => 0,
            _ => return false,
        };
        if old.is_none_or(|old| self.splice(old, new)) {
            *self.editor() = Editor { after_caret, has_begun: true };
        } else {
            self.show_notice(FIELD_IS_FULL);
        }
        true
    }

    /// The purpose of the field with the focus, how many characters it has, and how many come before the caret.
    pub fn caret(&mut self) -> Option<(Purpose, usize, usize)> {
        let entry = self.bearings().entry.as_ref()?;
        let (purpose, length) = (entry.format.purpose, length(&entry.typed.as_str()));
        Some((purpose, length, length.saturating_sub(self.editor().after_caret.into())))
    }

    /// Replaces the `old` characters of the focused field with `new`, if the result fits. Says whether it did.
    pub fn splice(&mut self, old: Range<usize>, new: &dyn Text) -> bool {
        let mut typed = Typed::default();
        let fits = self.bearings().entry.as_ref().is_some_and(|entry| {
            let spliced = Written(|out| {
                Excerpt(&entry.typed, 0..old.start).write(out);
                new.write(out);
                Excerpt(&entry.typed, old.end..usize::MAX).write(out);
            });
            typed.add(entry.format, &spliced)
        });
        if fits {
            self.retype(&typed.0);
        }
        fits
    }

    /// Gives the field with the focus new text.
    pub fn retype(&mut self, text: &str) {
        if let Some(id) = self.focus() {
            self.act(Action::Edit(id, text));
        }
    }
}
