//! Writing what is worth keeping, and reading it back.

use super::{App, Programs};
use crate::kit::Writer;
use crate::save::{ENVELOPE_BYTES, SAVE, SECTION_HEADER_BYTES, read_sections, seal};
use crate::{LoadError, SaveError};

/// The section that says what is showing. The others have their programs' ids.
const MENU_SECTION: u8 = 0;
const MENU_BYTES: usize = 2;

impl App {
    /// A buffer this long holds any save of the five with up to 1,400 bytes of other programs. A later release
    /// may raise it. For any programs at all, there is [`OWN_SAVE_BYTES`](Self::OWN_SAVE_BYTES).
    pub const SAVE_BYTES: usize = 5_632;
}

const _: () = assert!(<App>::OWN_SAVE_BYTES + 1_400 <= App::SAVE_BYTES);

impl<P: Programs> App<P> {
    /// No save of these programs is longer.
    pub const OWN_SAVE_BYTES: usize = ENVELOPE_BYTES + SECTION_HEADER_BYTES + MENU_BYTES + P::SECTIONS_BYTES;

    /// Writes the games, the records and the entries into the start of `buffer`, and returns that part. Only a
    /// [`snapshot`](Self::snapshot) also has what the user is in the middle of, such as an open keypad.
    ///
    /// The same state gives the same bytes on every platform.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        seal(SAVE, buffer, &|out| self.write_sections(out))
    }

    /// A hash of what is worth storing: games, scores and entries.
    ///
    /// Moving the cursor, opening a program or a dialog, and an animation's progress do not change the hash. To spare
    /// flash, store a save only when the hash has changed since the last save.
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
        read_sections::<P>(save, &mut |id, mut section| match self.programs.stored_mut(id) {
            Some(program) => program.load(section),
            None if id == MENU_SECTION => {
                showing = section.byte()?;
                section.byte().map(|row| self.shell.menu.choose::<P>(row))
            }
            None => Some(()),
        })?;
        self.shell.showing = P::about(showing).map(|_| showing).or(P::ONLY);
        self.tell_date();
        self.reset_session();
        Ok(())
    }

    /// Tries each section on a spare program, as a spare app would not fit a small stack.
    pub(super) fn try_out(&self, save: &[u8]) -> Result<(), LoadError> {
        read_sections::<P>(save, &mut |id, mut section| match self.programs.stored(id) {
            Some(program) => program.accepts(section).then_some(()),
            None => (id != MENU_SECTION || section.rest().len() == MENU_BYTES).then_some(()),
        })
    }

    fn write_sections(&self, out: &mut Writer<'_>) {
        // Which screen is showing goes into the save, but not into its stamp.
        out.unstamped(|out| {
            out.section(MENU_SECTION, |out| {
                out.bytes(&[self.shell.showing.unwrap_or(MENU_SECTION), self.shell.menu.row])
            });
        });
        for program in P::ids().filter_map(|id| self.programs.stored(id)) {
            program.save(out);
        }
    }
}
