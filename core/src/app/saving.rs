//! Writing the whole state, and reading it back.

use super::{App, Programs};
use crate::save::{Writer, read_sections, write_save};
use crate::screens::Screen;
use crate::{LoadError, Program, SaveError};

/// The section that says what is showing. The others have their programs' ids.
const MENU_SECTION: u8 = 0;
const MENU_BYTES: usize = 2;

impl App {
    /// A buffer this long holds any save, whatever the programs. A later release may raise it.
    pub const SAVE_BYTES: usize = 2_048;
}

impl<P: Programs> App<P> {
    /// Writes the whole state into the start of `buffer`, and returns that part.
    ///
    /// The same state gives the same bytes on every platform.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        write_save(buffer, &|out| self.write_sections(out))
    }

    /// A hash of what is worth storing: games, scores and entries.
    ///
    /// Moving the cursor, opening a program or a dialog, and the car's progress leave it as it is. To spare
    /// flash, store a save only when this differs from what it was at the last one.
    pub fn save_stamp(&self) -> u32 {
        Writer::stamp_of(|out| self.write_sections(out))
    }

    /// Replaces the state with that of the save at the start of `save`. On an error nothing changes.
    ///
    /// Any padding after the save is ignored, and so are programs that this app lacks, which its own
    /// saves then leave out. A program that the save lacks stays as it is.
    pub fn load(&mut self, save: &[u8]) -> Result<(), LoadError> {
        // Each section is first tried on a scratch screen, as a copy of them all would not fit a small stack.
        read_sections(save, &mut |id, mut section| {
            let is_good = match Program::with_id(id) {
                Some(program) => P::accepts(program, section),
                None => id != MENU_SECTION || section.rest().len() == MENU_BYTES,
            };
            is_good.then_some(())
        })?;
        let mut showing = None;
        read_sections(save, &mut |id, mut section| match Program::with_id(id)
            .and_then(|program| self.programs.screen_mut(program))
        {
            Some(screen) => screen.load(&mut section),
            None if id == MENU_SECTION => {
                showing = Program::with_id(section.byte()?);
                self.menu.load(&mut section)
            }
            None => Some(()),
        })?;
        self.showing = showing.filter(|&program| self.programs.screen(program).is_some()).or(P::ONLY);
        self.start_over();
        Ok(())
    }

    /// As [`load`](Self::load), for a save that another window or tab has written. It takes only the programs
    /// whose games, scores or entries differ, and stays on the screen that is showing, in the same field.
    ///
    /// It needs room on the stack for a second app.
    pub fn follow(&mut self, save: &[u8]) -> Result<(), LoadError> {
        let mut theirs = Self::with_programs(0);
        theirs.load(save)?;
        let field = self.current().focus();
        read_sections(save, &mut |id, mut section| {
            let news =
                Program::with_id(id).filter(|&program| self.stamp_of(program) != theirs.stamp_of(program));
            let Some(program) = news else { return Some(()) };
            if self.showing == Some(program) {
                self.start_over();
            }
            self.programs.screen_mut(program)?.load(&mut section)
        })?;
        if self.report().is_some() && self.current().entry(field).is_some() && self.current().focus() != field
        {
            self.focus(field);
        }
        Ok(())
    }

    /// Takes one program's state, scores included, from another app. A host with two windows merges with it.
    pub fn copy_program(&mut self, program: Program, from: &Self) {
        self.programs.copy(program, &from.programs);
        self.tell_date();
        if self.showing == Some(program) {
            self.start_over();
        }
    }

    fn stamp_of(&self, program: Program) -> Option<u32> {
        self.programs.screen(program).map(|screen| Writer::stamp_of(|out| screen.save(out)))
    }

    fn write_sections(&self, out: &mut Writer<'_>) {
        // Which screen is showing goes into the save, but not into its stamp.
        out.passing(|out| {
            out.section(MENU_SECTION, |out| {
                out.byte(self.showing.map_or(MENU_SECTION, Program::id));
                self.menu.save(out);
            });
        });
        for program in Program::ALL.iter().copied() {
            if let Some(screen) = self.programs.screen(program) {
                out.section(program.id(), |out| screen.save(out));
            }
        }
    }
}
