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
    /// Whether the user has selected the whole text, so that typing or deleting replaces it.
    pub is_selected: bool,
}

impl Editor {
    pub const ARRIVED: Self = Self { after_caret: 0, has_begun: false, is_selected: false };
    pub const SELECTED: Self = Self { is_selected: true, ..Self::ARRIVED };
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
        let editor = *self.editor();
        let after_caret = editor.after_caret;
        let replaces_all = editor.is_selected || !editor.has_begun && !purpose.is_for_words();
        let (old, new): (_, &dyn Text) = match &input {
            Input::SelectAll => {
                *self.editor() = Editor::SELECTED;
                return true;
            }
            Input::Char(character) if replaces_all => (Some(0..caret), character),
            Input::Char(character) => (Some(caret..caret), character),
            Input::Backspace | Input::Delete if editor.is_selected => (Some(0..caret), &""),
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
        let drops_commas = matches!(input, Input::Backspace | Input::Delete) && self.has_thousands_commas();
        if old.is_none_or(|old| self.splice(old, new)) {
            *self.editor() = Editor { after_caret, has_begun: true, is_selected: false };
        } else {
            self.show_notice(FIELD_IS_FULL);
        }
        if drops_commas {
            self.drop_commas();
        }
        true
    }

    /// Whether the focused field is an amount such as `86,400`, which less a digit would read as 86.40.
    fn has_thousands_commas(&mut self) -> bool {
        let Some(entry) = &self.bearings().entry else { return false };
        let is_group = |bytes: &[u8]| matches!(bytes, [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']);
        let mut whole_part =
            entry.typed.as_bytes().windows(4).take_while(|bytes| bytes.first() != Some(&b'.'));
        entry.format.purpose == Purpose::Amount && whole_part.any(is_group)
    }

    fn drop_commas(&mut self) {
        let Some((_, _, caret)) = self.caret() else { return };
        let mut typed = Typed::default();
        let mut after_caret = 0;
        let characters = self.bearings().entry.iter().flat_map(|entry| entry.typed.chars());
        for (place, character) in characters.enumerate().filter(|&(_, character)| character != ',') {
            _ = typed.0.push(character);
            after_caret += u8::from(place >= caret);
        }
        self.retype(&typed.0);
        self.editor().after_caret = after_caret;
    }

    /// The purpose of the field with the focus, how many characters it has, and how many come before the caret.
    pub fn caret(&mut self) -> Option<(Purpose, usize, usize)> {
        let entry = self.bearings().entry.as_ref()?;
        let purpose = entry.format.purpose;
        let length = length(&entry.typed.as_str());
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
