//! The tax form's part of the save.

use super::{BASIS_ROW, FIRST_RELIEF_ROW, Screen, kind_of};
use crate::rules::money::Money;
use crate::rules::tax::{Band, Basis, Rate, Schedule, TaxResident, Year};
use crate::save::{Reader, Saved, Writer};
use crate::screens::form::Cursor;

const MOST_RELIEFS: u8 = TaxResident::MAX_RELIEFS as u8;

impl Screen {
    pub fn save(&self, out: &mut Writer<'_>) {
        self.cursor.save(out);
        out.flag(self.is_on_remove);
        out.text(&self.name);
        out.text(&self.income);
        out.text(&self.deductions);
        self.basis.save(out);
        let bands = self.custom_schedule.as_ref().map_or(&[][..], Schedule::bands);
        out.byte(bands.len() as u8);
        bands.iter().for_each(|band| band.save(out));
        out.byte(self.reliefs.len() as u8);
        self.reliefs.iter().for_each(|relief| out.text(relief));
    }

    /// Reads over this form, which is too large to copy about. After `None` it is only partly read.
    pub fn read(&mut self, input: &mut Reader<'_>) -> Option<()> {
        let rows = FIRST_RELIEF_ROW + MOST_RELIEFS + 1;
        self.cursor = Cursor::load(input, rows, &|row| (row != BASIS_ROW).then(|| kind_of(row)))?;
        self.is_on_remove = input.flag()?;
        input.text(&mut self.name)?;
        input.text(&mut self.income)?;
        input.text(&mut self.deductions)?;
        self.basis = Basis::load(input)?;
        self.custom_schedule = None;
        for _ in 0..input.byte()? {
            let band = Band::load(input)?;
            self.custom_schedule.get_or_insert(Schedule::NO_BANDS).push(band).ok()?;
        }
        self.reliefs.clear();
        for _ in 0..input.byte()? {
            self.reliefs.push(input.entry()?).ok()?;
        }
        let (cursor, adding_row) = (self.cursor, self.adding_row());
        let is_on_relief = (FIRST_RELIEF_ROW..adding_row).contains(&cursor.row);
        let is_possible = (cursor.row < adding_row || cursor == Cursor::at(adding_row))
            && (!self.is_on_remove || is_on_relief && !cursor.is_dialling())
            && (self.basis != Basis::Custom || self.custom_schedule.is_some());
        is_possible.then_some(())
    }
}

impl Saved for Basis {
    fn save(&self, out: &mut Writer<'_>) {
        let code = match self {
            Self::Flat => 0,
            Self::Custom => 1,
            Self::Singapore(year) => year.get(),
        };
        out.number(code.into(), 2);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        match input.number(2)? as u16 {
            0 => Some(Self::Flat),
            1 => Some(Self::Custom),
            year => Year::new(year).ok().map(Self::Singapore),
        }
    }
}

impl Saved for Band {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.over().cents(), 6);
        out.number(self.rate().basis_points().into(), 2);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let over = Money::from_cents(input.number(6)?).ok()?;
        Some(Self::new(over, Rate::from_basis_points(input.number(2)? as u16).ok()?))
    }
}
