//! Editing the text of the field that has the focus.

use super::{App, Programs, Warning};
use crate::kit::field::{Entry, Format};
use crate::kit::{Action, Input, Text, Turn};
use crate::rules::typing::narrow;

#[derive(Clone, Copy, Debug)]
pub(super) struct Editor {
    /// How many characters follow the caret.
    pub after_caret: u8,
    /// Until the user has typed or moved the caret here, a character replaces a number.
    pub has_begun: bool,
}

impl Editor {
    pub const ARRIVED: Self = Self { after_caret: 0, has_begun: false };
}

/// A field's new text.
pub(super) struct Typed(pub heapless::String<{ u8::MAX as usize }, u8>);

impl Typed {
    /// `None` if the field cannot hold them all.
    pub fn of(format: Format, characters: impl Iterator<Item = char>) -> Option<Self> {
        let mut text = heapless::String::new();
        for character in characters {
            text.push(if format.purpose.is_for_words() { character } else { narrow(character) }).ok()?;
        }
        (text.len() <= format.capacity.into()).then_some(Self(text))
    }

    /// The text of `entry`, with `new` in place of the characters from `start` up to `end`.
    pub fn spliced(entry: &dyn Entry, start: usize, end: usize, new: &str) -> Option<Self> {
        let old = entry.typed().chars();
        Self::of(entry.format(), old.clone().take(start).chain(new.chars()).chain(old.skip(end)))
    }
}

impl<P: Programs> App<P> {
    /// Whether the field with the focus had a use for `input`.
    pub(super) fn edit(&mut self, input: Input) -> bool {
        let Editor { after_caret, has_begun } = self.session.editor;
        let edit = self.with_focused_entry(|_, entry| {
            let length = entry.typed().chars().count();
            let caret = length.saturating_sub(after_caret.into());
            let splice = |start: usize, end: usize, new: &str| Some(Typed::spliced(entry, start, end, new));
            Some(match input {
                Input::Char(character) => {
                    let start = if has_begun || entry.format().purpose.is_for_words() { caret } else { 0 };
                    (after_caret, splice(start, caret, character.encode_utf8(&mut [0; 4])))
                }
                Input::Backspace => (after_caret, splice(caret.saturating_sub(1), caret, "")),
                Input::Delete => (after_caret.saturating_sub(1), splice(caret, caret + 1, "")),
                Input::Left if caret > 0 => (after_caret + 1, None),
                Input::Right if caret < length => (after_caret - 1, None),
                Input::Home => (length as u8, None),
                Input::End => (0, None),
                _ => return None,
            })
        });
        let Some((after_caret, change)) = edit.flatten() else { return false };
        match change {
            Some(None) => {
                self.warning = Some(Warning::FieldIsFull);
                return true;
            }
            Some(Some(typed)) => self.retype(&typed.0),
            None => {}
        }
        self.session.editor = Editor { after_caret, has_begun: true };
        true
    }

    /// Gives the field with the focus new text.
    pub(super) fn retype(&mut self, text: &str) {
        if let Some(id) = self.focus() {
            self.act(Action::Edit(id, text));
        }
    }

    /// Steps the number that has the focus within its range, or else turns the choice that has it.
    pub(super) fn turn(&mut self, turn: Turn) {
        let stepped = self.with_focused_entry(|_, entry| {
            let (least, most) = entry.format().range?;
            // An empty entry steps from the middle, and a bad one goes to the far end.
            let current = match entry.typed() {
                "" => Some(least.midpoint(most)),
                text => text.trim_ascii().parse().ok().filter(|number| (least..=most).contains(number)),
            };
            Some(match turn {
                Turn::Back => current.map_or(most, |number| least.max(number.saturating_sub(1))),
                Turn::On => current.map_or(least, |number| most.min(number.saturating_add(1))),
            })
        });
        if let Some(number) = stepped.flatten() {
            let mut digits = heapless::String::<5, u8>::new();
            number.write(&mut |digit| _ = digits.push(digit));
            self.retype(&digits);
        } else if let Some(id) = self.focus() {
            self.act(Action::Turn(id, turn));
        }
        self.session.editor = Editor::ARRIVED;
    }

    /// Gives `read` the caption and the entry of the field that has the focus, if one has.
    pub(super) fn with_focused_entry<T>(
        &self,
        mut read: impl FnMut(&dyn Text, &dyn Entry) -> T,
    ) -> Option<T> {
        let (focus, mut result) = (self.focus(), None);
        self.survey(&mut |widget| {
            if let Some(entry) = widget.entry.filter(|_| widget.id == focus) {
                result = Some(read(widget.caption, entry));
            }
        });
        result
    }
}
