//! Undo and Redo for a form.

use core::iter::successors;

use super::ui::Reading;
use super::{Action, Id, Input, Reader, Text, Ui, Writer};
use crate::text::append;

const LOG_BYTES: usize = u8::MAX as usize;

type Typed = heapless::String<LOG_BYTES, u8>;

/// What a form's fields held before. It keeps about the last twenty amounts, and no save holds it.
///
/// All that is typed in one visit to a field is one step, so Undo never leaves a part of an amount.
///
/// ```
/// # use labcade_core::kit::*;
/// # use labcade_core::testing::*;
/// #[derive(Clone, Debug, Default)]
/// struct Bill(Field<Amount>, History);
///
/// impl Program for Bill {
///     fn view(&self, ui: &mut Ui) {
///         ui.field(Id::new(0), "Bill", &self.0);
///         ui.undo_commands(&self.1);
///     }
///
///     fn act(&mut self, action: Action) {
///         if let Action::Edit(id, text) = action {
///             self.1.note(id, &self.0.text(), &text);
///             self.0.set(text);
///         }
///         if let Some(change) = self.1.follow(action) {
///             self.0.set(change.text());
///         }
///     }
/// }
///
/// let mut user = User::<Bill>::new();
/// assert!(user.types("850").presses(Input::Undo).sees("Bill: 0.00"));
/// assert!(user.presses(Input::Redo).sees("Bill: 850"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The steps, oldest first. Each is a field's id, its text before and its text after.
    log: heapless::Vec<u8, LOG_BYTES, u8>,
    /// Where the steps that have been undone begin.
    done_bytes: u8,
    /// Whether more typing belongs to the latest step.
    is_open: bool,
}

/// The text that Undo or Redo gives a field.
#[derive(Clone, Debug)]
pub struct Change {
    id: Id,
    text: Typed,
    fills_a_gap: bool,
}

/// One entry of the log.
#[derive(Clone, Copy)]
struct Step<'a> {
    id: Id,
    old: &'a str,
    new: &'a str,
}

impl Change {
    /// The field.
    pub fn id(&self) -> Id {
        self.id
    }

    /// Its new text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the field has no text now. A list that drops its empty fields must then make room for it.
    pub fn fills_a_gap(&self) -> bool {
        self.fills_a_gap
    }
}

impl Step<'_> {
    fn change(self) -> Option<Change> {
        Some(Change { id: self.id, text: self.new.try_into().ok()?, fills_a_gap: self.old.is_empty() })
    }

    /// Whether it is more typing in the same text. An edit that loses several characters types over that text.
    fn goes_on_from(self, earlier: Self) -> bool {
        let (old, new) = (self.old.as_bytes(), self.new.as_bytes());
        let at_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let at_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        self.id == earlier.id && self.old == earlier.new && old.len() <= 1 + new.len().min(at_start + at_end)
    }
}

impl History {
    /// The most that [`snapshot`](Self::snapshot) writes.
    pub const SNAPSHOT_BYTES: usize = LOG_BYTES + 3;

    /// Notes that the field `id` goes from `old` to `new`.
    pub fn note(&mut self, id: Id, old: &dyn Text, new: &dyn Text) {
        let mut before = Typed::new();
        let mut after = Typed::new();
        append(&mut before, old);
        append(&mut after, new);
        if before == after {
            return;
        }
        let start = self.start_of_latest();
        if let Some(latest) = self.step_at(start)
            && self.is_open
            && (Step { id, old: &before, new: &after }).goes_on_from(latest)
        {
            before.clear();
            _ = before.push_str(latest.old);
            self.done_bytes = start;
        }
        self.log.truncate(self.done_bytes.into());
        // Typing that has come back to where it began leaves nothing to undo.
        self.is_open = before != after;
        if self.is_open {
            self.push(Step { id, old: &before, new: &after });
        }
    }

    /// Takes every action of the form. Undo and Redo give a change for the form to make, without a new note.
    pub fn follow(&mut self, action: Action<'_>) -> Option<Change> {
        self.is_open &= matches!(action, Action::Edit(..));
        match action {
            Action::Do(Id::UNDO) if self.done_bytes > 0 => {
                self.done_bytes = self.start_of_latest();
                let Step { id, old, new } = self.step_at(self.done_bytes)?;
                Step { id, old: new, new: old }.change()
            }
            Action::Do(Id::REDO) => {
                let start = self.done_bytes;
                self.done_bytes = self.end_of(start)?;
                self.step_at(start)?.change()
            }
            _ => None,
        }
    }

    /// Writes it into a program's [snapshot](super::Program::snapshot).
    pub fn snapshot(&self, out: &mut Writer<'_>) {
        out.bytes(&[self.is_open.into(), self.done_bytes, self.log.len() as u8]);
        out.bytes(&self.log);
    }

    /// Reads what [`snapshot`](Self::snapshot) wrote.
    pub fn restore(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.is_open = input.flag()?;
        self.done_bytes = input.byte()?;
        let length = input.byte().filter(|&length| length >= self.done_bytes)?;
        self.log = heapless::Vec::from_slice(input.take(length.into())?).ok()?;
        Some(())
    }

    /// Adds a step, and forgets as many of the oldest as it takes to make room.
    fn push(&mut self, step: Step<'_>) {
        let mut bytes = [0; LOG_BYTES];
        let mut out = Writer::new(&mut bytes);
        out.byte(step.id.number() as u8);
        out.text(step.old);
        out.text(step.new);
        let length = out.written();
        while self.log.len() + length > LOG_BYTES
            && let Some(oldest_bytes) = self.end_of(0)
        {
            let mut places = 0_usize..;
            self.log.retain(|_| places.next() >= Some(oldest_bytes.into()));
        }
        // A step that is longer than the whole log cannot be undone.
        _ = self.log.extend_from_slice(bytes.get(..length).unwrap_or_default());
        self.done_bytes = self.log.len() as u8;
    }

    fn has_lost_text(&self) -> bool {
        self.starts_of_done().any(|start| self.log.get(usize::from(start) + 1) != Some(&0))
    }

    fn start_of_latest(&self) -> u8 {
        self.starts_of_done().last().unwrap_or(0)
    }

    fn starts_of_done(&self) -> impl Iterator<Item = u8> {
        successors(Some(0), |&start| self.end_of(start)).take_while(|&start| start < self.done_bytes)
    }

    fn end_of(&self, start: u8) -> Option<u8> {
        let after_text = |place: u8| place.checked_add(*self.log.get(usize::from(place))?)?.checked_add(1);
        after_text(after_text(start.checked_add(1)?)?)
    }

    fn step_at(&self, start: u8) -> Option<Step<'_>> {
        let mut input = Reader::new(self.log.get(usize::from(start)..)?);
        Some(Step { id: Id::new(input.byte()?), old: input.str()?, new: input.str()? })
    }
}

impl Ui<'_> {
    /// The keys for Undo and Redo. Undo has a button too, once some text has been typed over or removed.
    pub fn undo_commands(&mut self, history: &History) {
        // Only a survey takes commands, and a strip should not pay for reading the log.
        if !matches!(self.reading, Reading::Survey(..)) {
            return;
        }
        if usize::from(history.done_bytes) < history.log.len() {
            self.command(Id::REDO, "Redo", None);
            self.bind(Input::Redo, Id::REDO);
        }
        if history.has_lost_text() {
            self.command(Id::UNDO, "Undo", None);
        }
        self.bind(Input::Undo, Id::UNDO);
    }
}
