//! Writing the whole state, and reading it back.

use super::App;
use crate::save::{Reader, Saved, Writer};
use crate::screens::{pay, tax};
use crate::{LoadError, Program, SaveError};

impl App {
    /// A buffer this long holds any save. A later release may raise it.
    pub const SAVE_BYTES: usize = 1_408;

    /// Writes the whole state into the start of `buffer`, and returns that part.
    ///
    /// The same state gives the same bytes on every platform, so a host can
    /// compare them with its last save to see whether anything needs storing.
    #[inline(never)]
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        let mut out = Writer::new(buffer);
        self.showing.save(&mut out);
        self.menu.save(&mut out);
        self.rally.save(&mut out);
        self.key.save(&mut out);
        self.squares.save(&mut out);
        self.pay.save(&mut out);
        self.tax.save(&mut out);
        out.finish()
    }

    /// Replaces the whole state with that in `save`. On an error nothing changes.
    #[inline(never)]
    pub fn load(&mut self, save: &[u8]) -> Result<(), LoadError> {
        let body = Reader::open(save)?;
        // Reading twice, first only to check, spares the stack a second `App`.
        for keep in [false, true] {
            self.read(&mut body.clone(), keep).ok_or(LoadError::Damaged)?;
        }
        self.invalidate();
        Ok(())
    }

    /// Takes one program's state, scores included, from another app. A host with two windows merges with it.
    pub fn copy_program(&mut self, program: Program, from: &Self) {
        match program {
            Program::Rally => self.rally = from.rally.clone(),
            Program::FindMyKey => self.key = from.key.clone(),
            Program::Squares => self.squares = from.squares,
            Program::WeeklyPay => self.pay = from.pay.clone(),
            Program::TaxResident => self.tax = from.tax.clone(),
        }
        self.invalidate();
    }

    fn read(&mut self, input: &mut Reader<'_>, keep: bool) -> Option<()> {
        read_part(&mut self.showing, input, keep)?;
        read_part(&mut self.menu, input, keep)?;
        read_part(&mut self.rally, input, keep)?;
        read_part(&mut self.key, input, keep)?;
        read_part(&mut self.squares, input, keep)?;
        if keep {
            self.pay.read(input)?;
            self.tax.read(input)?;
        } else {
            check_form(pay::Screen::read, input)?;
            check_form(tax::Screen::read, input)?;
        }
        input.is_at_end().then_some(())
    }
}

/// Not inlined, so that only one part is on the stack at a time.
#[inline(never)]
fn read_part<T: Saved>(part: &mut T, input: &mut Reader<'_>, keep: bool) -> Option<()> {
    let loaded = T::load(input)?;
    if keep {
        *part = loaded;
    }
    Some(())
}

#[inline(never)]
fn check_form<T: Default>(
    read: fn(&mut T, &mut Reader<'_>) -> Option<()>,
    input: &mut Reader<'_>,
) -> Option<()> {
    read(&mut T::default(), input)
}
