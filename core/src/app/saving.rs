//! Writing the whole state, and reading it back.

use super::facets::Keep;
use super::{App, Programs};
use crate::kit::{Reader, Writer};
use crate::save::{ENVELOPE_BYTES, SECTION_HEADER_BYTES, read_sections, write_save};
use crate::{LoadError, SaveError};

/// The section that says what is showing. The others have their programs' ids.
const MENU_SECTION: u8 = 0;
const MENU_BYTES: usize = 2;

impl App {
    /// A buffer this long holds any save, whatever the programs. A later release may raise it.
    pub const SAVE_BYTES: usize = 2_560;
}

/// Runs only in the compiler.
pub(super) const fn check_set<P: Programs>() {
    let _each_id_once = P::IDS;
    assert!(
        App::<P>::LONGEST_SAVE_BYTES <= App::SAVE_BYTES,
        "the SAVE_BYTES of this app's programs add up to more than App::SAVE_BYTES has room for"
    );
}

impl<P: Programs> App<P> {
    /// The longest save of these programs, for a host with too little memory for [`App::SAVE_BYTES`].
    pub const LONGEST_SAVE_BYTES: usize =
        ENVELOPE_BYTES + SECTION_HEADER_BYTES + MENU_BYTES + P::SECTIONS_BYTES;

    /// Writes the whole state into the start of `buffer`, and returns that part.
    ///
    /// The same state gives the same bytes on every platform.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        write_save(buffer, &|out| self.write_sections(out))
    }

    /// A hash of what is worth storing: games, scores and entries.
    ///
    /// Moving the cursor, opening a program or a dialog, and an animation's progress leave it as it is. To spare
    /// flash, store a save only when this differs from what it was at the last one.
    pub fn save_stamp(&self) -> u32 {
        Writer::stamp_of(|out| self.write_sections(out))
    }

    /// Replaces the state with that of the save at the start of `save`. On an error nothing changes.
    ///
    /// Any padding after the save is ignored, and so are programs that this app lacks, which its own
    /// saves then leave out. A program that the save lacks stays as it is.
    pub fn load(&mut self, save: &[u8]) -> Result<(), LoadError> {
        self.try_out(save)?;
        let mut showing = MENU_SECTION;
        read_sections(save, &mut |id, mut section| match self.programs.stored_mut(id) {
            Some(program) => program.load(section),
            None if id == MENU_SECTION => {
                showing = section.byte()?;
                section.byte().map(|row| self.menu.choose::<P>(row))
            }
            None => Some(()),
        })?;
        self.showing = P::about(showing).map(|_| showing).or(P::ONLY);
        self.start_over();
        Ok(())
    }

    /// As [`load`](Self::load), for a save that another window or tab has written. It takes only the programs
    /// whose games, scores or entries differ, and stays on the screen that is showing, in the same field.
    pub fn follow(&mut self, save: &[u8]) -> Result<(), LoadError> {
        self.take_news(save, &|ours, _| Some(ours), Keep::Theirs)
    }

    /// Tries each section on a spare copy of its program, as a copy of them all would not fit a small stack.
    fn try_out(&self, save: &[u8]) -> Result<(), LoadError> {
        read_sections(save, &mut |id, mut section| match self.programs.stored(id) {
            Some(program) => program.stamp_of(section).map(drop),
            None => (id != MENU_SECTION || section.rest().len() == MENU_BYTES).then_some(()),
        })
    }

    /// `base` gives the stamp that a program had before either window changed it, from the one that it has here.
    fn take_news(
        &mut self,
        save: &[u8],
        base: &dyn Fn(u32, u8) -> Option<u32>,
        if_unchanged: Keep,
    ) -> Result<(), LoadError> {
        self.try_out(save)?;
        let field = self.with_focused_entry(|_, _| self.focus()).flatten();
        read_sections(save, &mut |id, section: Reader<'_>| {
            let Some(program) = self.programs.stored(id) else { return Some(()) };
            let (ours, theirs) = (Writer::stamp_of(|out| program.save(out)), program.stamp_of(section)?);
            let base = base(ours, id);
            if theirs == ours || Some(theirs) == base {
                return Some(());
            }
            let keep = if Some(ours) == base { if_unchanged } else { Keep::OursWithTheirRecords };
            self.programs.shared_mut(id)?.merge(section, keep)?;
            if keep == Keep::OursWithTheirRecords {
                self.refresh()
            } else {
                self.note_change_to(id)
            }
            Some(())
        })?;
        let mut is_still_there = false;
        self.survey(None, &mut |widget| is_still_there |= widget.entry.is_some() && widget.id == field);
        if let Some(field) = field.filter(|_| is_still_there && field != self.focus()) {
            self.move_focus(field);
            self.refresh();
        }
        Ok(())
    }

    fn write_sections(&self, out: &mut Writer<'_>) {
        // Which screen is showing goes into the save, but not into its stamp.
        out.passing(|out| {
            out.section(MENU_SECTION, |out| {
                out.bytes(&[self.showing.unwrap_or(MENU_SECTION), self.menu.row])
            });
        });
        for program in self.program_ids().filter_map(|id| self.programs.stored(id)) {
            program.save(out);
        }
    }
}
