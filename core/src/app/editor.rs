//! Editing the text of the field that has the focus.

use core::ops::Range;

use super::{App, Programs};
use crate::kit::field::{Entry, Format};
use crate::kit::{Action, Input, Purpose, Text, Turn, Written};
use crate::rules::typing::narrow;
use crate::text::{Excerpt, append, length};

pub(super) const FIELD_IS_FULL: &str = "This field is full.";

#[derive(Clone, Copy, Debug)]
pub(super) struct Editor {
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
pub(super) struct Typed(pub heapless::String<{ u8::MAX as usize }, u8>);

impl Typed {
    /// Adds `text`, and says whether a field of this format holds all of it.
    pub fn add(&mut self, format: Format, text: &dyn Text) -> bool {
        let narrowed = Written(|out| text.write(&mut |character| out(narrow(character))));
        append(&mut self.0, if format.purpose.is_for_words() { text } else { &narrowed })
            && self.0.len() <= format.capacity.into()
    }
}

impl<P: Programs> App<P> {
    /// Whether the field with the focus had a use for `input`.
    pub(super) fn edit(&mut self, input: Input) -> bool {
        let Some((purpose, length, caret)) = self.caret() else { return false };
        let Editor { after_caret, has_begun } = self.session.editor;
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
            self.session.editor = Editor { after_caret, has_begun: true };
        } else {
            self.notice = Some(FIELD_IS_FULL);
        }
        true
    }

    /// The purpose of the field with the focus, how many characters it has, and how many come before the caret.
    pub(super) fn caret(&self) -> Option<(Purpose, usize, usize)> {
        let (purpose, length) =
            self.with_focused_entry(|entry| (entry.format().purpose, length(&entry.typed())))?;
        Some((purpose, length, length.saturating_sub(self.session.editor.after_caret.into())))
    }

    /// Replaces the `old` characters of the focused field with `new`, if the result fits. Says whether it did.
    pub(super) fn splice(&mut self, old: Range<usize>, new: &dyn Text) -> bool {
        let mut typed = Typed::default();
        let fits = self.with_focused_entry(|entry| {
            let spliced = Written(|out| {
                Excerpt(entry.typed(), 0..old.start).write(out);
                new.write(out);
                Excerpt(entry.typed(), old.end..usize::MAX).write(out);
            });
            typed.0.clear();
            typed.add(entry.format(), &spliced)
        });
        if fits == Some(true) {
            self.retype(&typed.0);
        }
        fits == Some(true)
    }

    /// Gives the field with the focus new text.
    pub(super) fn retype(&mut self, text: &str) {
        if let Some(id) = self.focus() {
            self.act(Action::Edit(id, text));
        }
    }

    /// Steps the number that has the focus within its range, or else turns the choice that has it.
    pub(super) fn turn(&mut self, turn: Turn) {
        let stepped = self.with_focused_entry(|entry| {
            let (least, most) = entry.range()?;
            // An entry that is no number steps from the middle of the range. From outside the range, Back goes to the
            // greatest number and Forward to the least.
            let number = entry.typed().trim_ascii().parse().unwrap_or(least.midpoint(most));
            let current = Some(number).filter(|number| (least..=most).contains(number));
            Some(match turn {
                Turn::Back => current.map_or(most, |number| least.max(number.saturating_sub(1))),
                Turn::Forward => current.map_or(least, |number| most.min(number.saturating_add(1))),
            })
        });
        if let Some(number) = stepped.flatten() {
            let mut digits = heapless::String::<5, u8>::new();
            append(&mut digits, &number);
            self.retype(&digits);
        } else if let Some(id) = self.focus() {
            self.act(Action::Turn(id, turn));
        }
        self.session.editor = Editor::ARRIVED;
    }

    /// Calls `read` with the focused field's entry, if a field has the focus.
    pub(super) fn with_focused_entry<T>(&self, mut read: impl FnMut(&dyn Entry) -> T) -> Option<T> {
        let mut result = None;
        self.visit_focused_entry(&mut |entry| result = Some(read(entry)));
        result
    }

    fn visit_focused_entry(&self, visit: &mut dyn FnMut(&dyn Entry)) {
        let focus = self.focus();
        self.read_view(None, &mut |widget| {
            if let Some(entry) = widget.entry.filter(|_| widget.id == focus) {
                visit(entry);
            }
        });
    }
}
