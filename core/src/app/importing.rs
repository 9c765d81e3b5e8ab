//! Taking in a save that the user has brought from elsewhere.

use core::fmt::Display;

use super::facets::Keep;
use super::{App, Programs};
use crate::LoadError;
use crate::kit::Written;
use crate::save::read_sections;
use crate::text::Shown;

impl<P: Programs> App<P> {
    /// Takes in a save from elsewhere, and stays on the screen that is showing. On an error nothing changes.
    ///
    /// Its games come on show, and its records are joined with these. A form that it has filled replaces this app's, and
    /// one that it has left empty does not. Ask the user first if there are any [`losses`](Self::losses).
    pub fn import(&mut self, save: &[u8]) -> Result<(), LoadError> {
        self.try_out(save)?;
        read_sections::<P>(save, &mut |id, section| match self.programs.shared_mut(id) {
            Some(program) if !program.is_blank(section) => program.merge(section, Keep::Theirs),
            _ => Some(()),
        })?;
        self.tell_date();
        self.reset_session();
        Ok(())
    }

    /// A line for each form and unfinished game that an [`import`](Self::import) of `save` would lose.
    ///
    /// ```
    /// use labcade_core::{App, Input, Program};
    ///
    /// let (mut ours, mut theirs, mut buffer) = (App::new(0), App::new(0), [0; App::SAVE_BYTES]);
    /// ours.open(Program::TaxResident);
    /// ours.input(Input::Char('A'));
    /// assert_eq!(ours.losses(theirs.save(&mut buffer)?)?.to_string(), "");
    /// theirs.open(Program::TaxResident);
    /// theirs.input(Input::Char('B'));
    /// assert_eq!(ours.losses(theirs.save(&mut buffer)?)?.to_string(), "TaxResident: all that is in it now\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn losses(&self, save: &[u8]) -> Result<impl Display, LoadError> {
        self.try_out(save)?;
        Ok(Shown(Written(|out| {
            _ = read_sections::<P>(save, &mut |id, section| {
                if let Some(program) = self.programs.shared(id).filter(|program| !program.is_blank(section)) {
                    program.write_losses(section, out);
                }
                Some(())
            });
        })))
    }
}
