//! Taking in what another window or tab has saved, program by program.

use super::facets::{Keep, Stored, stamp};
use super::{App, Programs};
use crate::LoadError;
use crate::kit::kind::Effects;
use crate::kit::part::Part;
use crate::kit::{Id, Writer};
use crate::save::read_sections;

/// A field, as it was before another window's changes.
#[derive(Clone, Copy)]
struct FieldBefore {
    id: Id,
    /// A hash of the text, if the field is in a list.
    listed_text: Option<u32>,
}

impl FieldBefore {
    fn of(part: &Part<'_>) -> Option<Self> {
        let text = Writer::stamp_of(|out| out.bytes(part.entry.map_or("", |entry| entry.typed()).as_bytes()));
        part.entry.and(part.id).map(|id| Self { id, listed_text: part.is_listed.then_some(text) })
    }
}

impl<P: Programs> App<P> {
    /// Takes in `theirs`, a save that another window or tab has written. `base` is the save that this app last
    /// loaded, merged or stored, which tells who has changed what. On an error nothing changes.
    ///
    /// A program that only the other window has changed takes that window's state. A program that this app has changed
    /// keeps its state. Either way the records and games of both are kept, and the screen and the focused field stay.
    ///
    /// ```
    /// use labcade_core::{App, Input, Program};
    ///
    /// let (mut base, mut saved) = ([0; App::SAVE_BYTES], [0; App::SAVE_BYTES]);
    /// let (mut ours, mut theirs) = (App::new(0), App::new(0));
    /// ours.save(&mut base)?;
    /// for (app, program) in [(&mut ours, Program::WeeklyPay), (&mut theirs, Program::TaxResident)] {
    ///     app.open(program);
    ///     app.input(Input::Char('A'));
    /// }
    /// ours.merge(&base, theirs.save(&mut saved)?)?;
    /// assert!(ours.report().unwrap().to_string().starts_with("A, week 1"));
    /// ours.open(Program::TaxResident);
    /// assert!(ours.report().unwrap().to_string().starts_with("Name: A"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merge(&mut self, base: &[u8], theirs: &[u8]) -> Result<(), LoadError> {
        self.try_out(base)?;
        self.try_out(theirs)?;
        self.catch_up();
        let field = self.focused_field();
        let typing = self.typing();
        read_sections::<P>(theirs, &mut |id, section| {
            let Some(program) = self.programs.stored(id) else { return Some(()) };
            let our_stamp = stamp(program);
            let their_stamp = program.stamp_of(section)?;
            let base_stamp = stamp_in::<P>(base, id, program);
            if their_stamp == our_stamp || base_stamp == Some(their_stamp) {
                return Some(());
            }
            let keep = if base_stamp == Some(our_stamp) { Keep::Theirs } else { Keep::Ours };
            self.programs.shared_mut(id)?.merge(section, keep)
        })?;
        self.settle_around(typing);

        if let Some(id) =
            field.and_then(|field| self.find_again(field)).filter(|&id| Some(id) != self.focus())
        {
            self.move_focus(id);
            self.settle();
        }
        Ok(())
    }

    fn focused_field(&self) -> Option<FieldBefore> {
        let focus = self.focus();
        let mut field = None;
        self.read_program(&mut |part| field = field.or(FieldBefore::of(part).filter(|_| part.id == focus)));
        field
    }

    /// Where the cursor belongs now. A field of a list is known by its text, as the list may have shifted. If that
    /// text has gone, the cursor goes to the button that adds a field, so that typing overwrites no other amount.
    fn find_again(&self, before: FieldBefore) -> Option<Id> {
        let (mut found, mut adder) = (None, None);
        self.read_program(&mut |part| {
            if part.kind.adds_field {
                adder = part.id;
            } else if let Some(now) =
                FieldBefore::of(part).filter(|now| now.listed_text == before.listed_text)
                && (now.id == before.id || now.listed_text.is_some() && found.is_none())
            {
                found = Some(now.id);
            }
        });
        found.or(adder.filter(|_| before.listed_text.is_some()))
    }
}

/// The stamp that `program` has in `save`, if it is there.
fn stamp_in<P: Programs>(save: &[u8], id: u8, program: &dyn Stored) -> Option<u32> {
    let mut stamp = None;
    let read = read_sections::<P>(save, &mut |found, section| {
        if found == id {
            stamp = program.stamp_of(section);
        }
        Some(())
    });
    read.ok().and(stamp)
}
