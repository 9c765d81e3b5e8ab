//! Editing the text of the field that has the focus.

use crate::rules::RangeError;
use crate::rules::typing::narrow;
use crate::text::length;
use crate::ui::{Entry, Format, Input, NameEntry, Turn, rewrite};

#[derive(Clone, Copy, Debug)]
pub(super) struct Editor {
    /// How many characters follow the caret.
    pub after_caret: u8,
    /// Until the user has typed or moved the caret here, a character replaces anything but a name.
    pub has_begun: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edit {
    Done,
    NoRoom,
    /// It is not an edit, so it may mean something else.
    Declined,
}

impl Editor {
    pub const ARRIVED: Self = Self { after_caret: 0, has_begun: false };

    pub fn edit(&mut self, format: Format, entry: &mut Entry, input: Input) -> Edit {
        let length = length(&entry.as_str()) as u8;
        let caret = length.saturating_sub(self.after_caret);
        self.after_caret = match input {
            Input::Char(character) => {
                let (character, start) = match format {
                    Format::Name => (character, caret),
                    _ => (narrow(character), if self.has_begun { caret } else { 0 }),
                };
                if splice(entry, start..caret, Some(character)).is_none() {
                    return Edit::NoRoom;
                }
                self.after_caret
            }
            Input::Backspace => {
                splice(entry, caret.saturating_sub(1)..caret, None);
                self.after_caret
            }
            Input::Delete => {
                splice(entry, caret..caret + 1, None);
                self.after_caret.saturating_sub(1)
            }
            Input::Left if caret > 0 => self.after_caret + 1,
            Input::Right if caret < length => self.after_caret - 1,
            Input::Home => length,
            Input::End => 0,
            _ => return Edit::Declined,
        };
        self.has_begun = true;
        Edit::Done
    }
}

/// Steps a number within its range. An empty entry steps from the middle, and a bad one goes to the far end.
pub(super) fn turn_number(entry: &mut Entry, range: RangeError, turn: Turn) {
    let allowed = range.allowed();
    let (min, max) = (allowed.min, allowed.max);
    let current = if entry.is_empty() { Some(min.midpoint(max)) } else { range.parse(entry).ok() };
    let next = match turn {
        Turn::Back => current.map_or(max, |number| min.max(number - 1)),
        Turn::On => current.map_or(min, |number| max.min(number + 1)),
    };
    rewrite(entry, next.into());
}

/// Replaces the characters in `range` with `new`. If that does not fit, nothing changes.
fn splice(entry: &mut Entry, range: core::ops::Range<u8>, new: Option<char>) -> Option<()> {
    // A name's is the longest entry.
    let (mut spliced, mut old) = (NameEntry::new(), entry.chars());
    for index in 0.. {
        if let Some(new) = new.filter(|_| index == range.start) {
            spliced.push(new).ok()?;
        }
        match old.next() {
            Some(_) if range.contains(&index) => {}
            Some(kept) => spliced.push(kept).ok()?,
            None => break,
        }
    }
    replace(entry, &spliced)
}

/// If `text` does not fit, nothing changes.
pub(super) fn replace(entry: &mut Entry, text: &str) -> Option<()> {
    (text.len() <= entry.capacity()).then(|| entry.clear())?;
    entry.push_str(text).ok()
}
