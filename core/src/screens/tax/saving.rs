//! The tax form's part of the save.

use super::{ADD, RELIEF, TaxResident};
use crate::rules::money::Money;
use crate::rules::tax::{Band, Basis, Rate, Schedule, Year};
use crate::save::{Reader, Saved, Writer};
use crate::ui::Id;

pub(super) fn write(tax: &TaxResident, out: &mut Writer<'_>) {
    out.text(&tax.name);
    out.text(&tax.income);
    out.text(&tax.deductions);
    // Leaving a field settles a typed year and drops an empty relief, and neither may change the stamp.
    out.passing(|out| tax.chosen_basis.save(out));
    out.stamp_with(|out| tax.basis().save(out));
    let bands = tax.custom_schedule.as_ref().map_or(&[][..], Schedule::bands);
    out.byte(bands.len() as u8);
    bands.iter().for_each(|band| band.save(out));
    out.passing(|out| out.byte(tax.relief_count()));
    for relief in &tax.reliefs {
        if relief.is_empty() { out.passing(|out| out.text(relief)) } else { out.text(relief) }
    }
    out.passing(|out| {
        out.text(&tax.typed_year);
        out.byte(tax.focus.0);
    });
}

pub(super) fn read(tax: &mut TaxResident, input: &mut Reader<'_>) -> Option<()> {
    input.text(&mut tax.name)?;
    input.text(&mut tax.income)?;
    input.text(&mut tax.deductions)?;
    tax.chosen_basis = Basis::load(input)?;
    tax.custom_schedule = None;
    for _ in 0..input.byte()? {
        let band = Band::load(input)?;
        tax.custom_schedule.get_or_insert(Schedule::NO_BANDS).push(band).ok()?;
    }
    tax.reliefs.clear();
    for _ in 0..input.byte()? {
        tax.reliefs.push(input.entry()?).ok()?;
    }
    input.text(&mut tax.typed_year)?;
    tax.focus = Id(input.byte()?);
    tax.pages_turned = 0;
    let is_possible = (tax.focus <= ADD || tax.relief_index(tax.focus, RELIEF).is_some())
        && (tax.chosen_basis != Basis::Custom || tax.custom_schedule.is_some());
    is_possible.then_some(())
}

impl Saved for Basis {
    fn save(&self, out: &mut Writer<'_>) {
        let code = match self {
            Self::Flat => 0,
            Self::Custom => 1,
            Self::Singapore(year) => year.get(),
        };
        out.u16(code);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        match input.u16()? {
            0 => Some(Self::Flat),
            1 => Some(Self::Custom),
            year => Year::new(year).ok().map(Self::Singapore),
        }
    }
}

impl Saved for Band {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.over().cents(), 6);
        out.u16(self.rate().basis_points());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let over = Money::from_cents(input.number(6)?).ok()?;
        Some(Self::new(over, Rate::from_basis_points(input.u16()?).ok()?))
    }
}
