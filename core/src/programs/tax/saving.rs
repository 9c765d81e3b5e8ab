//! The tax form's part of a save and of a snapshot.

use labcade_core::kit::*;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{self, Band, Basis, Rate, Schedule, Year};

use super::TaxResident;

const AMOUNT_BYTES: usize = Field::<Amount>::SAVE_BYTES;
/// The name, two amounts, the basis, the bands, the reliefs, the typed year, the focus and two more amounts.
pub const BYTES: usize = 101
    + 2 * AMOUNT_BYTES
    + 2
    + (1 + 8 * Schedule::MAX_BANDS)
    + (1 + AMOUNT_BYTES * tax::TaxResident::MAX_RELIEFS)
    + 6
    + 1
    + 2 * AMOUNT_BYTES;

pub fn write(form: &TaxResident, out: &mut Writer) {
    form.name.save(out);
    form.income.save(out);
    form.deductions.save(out);
    // Leaving a field settles a typed year and drops an empty relief, and neither may change the stamp.
    out.unstamped(|out| out.u16(code_of(form.rate.check.0)));
    out.stamp_only(|out| out.u16(code_of(form.basis())));
    let bands = form.own_schedule.as_ref().map_or(&[][..], Schedule::bands);
    out.byte(bands.len() as u8);
    for band in bands {
        out.number(band.over().cents(), 6);
        out.u16(band.rate().basis_points());
    }
    out.unstamped(|out| out.byte(form.relief_count()));
    for relief in &form.reliefs {
        if relief.text().is_empty() { out.unstamped(|out| relief.save(out)) } else { relief.save(out) }
    }
    out.unstamped(|out| {
        form.rate.save(out);
        out.byte(form.focus.number() as u8);
    });
    form.donation.save(out);
    form.rebate.save(out);
}

pub fn read(form: &mut TaxResident, input: &mut Reader) -> Option<()> {
    form.name.load(input)?;
    form.income.load(input)?;
    form.deductions.load(input)?;
    form.rate.check.0 = basis_of(input.u16()?)?;
    let band_count = usize::from(input.byte()?);
    form.own_schedule = Schedule::custom((0..band_count).map_while(|_| read_band(input))).ok();
    form.reliefs.clear();
    for _ in 0..input.byte()? {
        form.reliefs.push(Field::default()).ok()?;
        form.reliefs.last_mut()?.load(input)?;
    }
    form.rate.load(input)?;
    form.focus = Id::new(input.byte()?);
    read_donation_and_rebate(form, input)?;
    let is_possible = form.own_schedule.as_ref().map_or(0, |own| own.bands().len()) == band_count
        && (form.rate.check.0 != Basis::Custom || band_count > 0)
        && form.can_focus(form.focus);
    is_possible.then_some(())
}

/// Up to version 4 the section ended before these two, which are then empty.
fn read_donation_and_rebate(form: &mut TaxResident, input: &mut Reader) -> Option<()> {
    if input.is_at_end() {
        form.donation = Field::default();
        form.rebate = Field::default();
        return Some(());
    }
    form.donation.load(input)?;
    form.rebate.load(input)
}

/// What a snapshot has besides the save.
pub fn write_snapshot_extras(form: &TaxResident, out: &mut Writer) {
    out.flag(form.listed.is_some());
    out.byte(form.listed.map_or(0, Id::number) as u8);
    form.history.snapshot(out);
}

pub fn read_snapshot_extras(form: &mut TaxResident, input: &mut Reader) -> Option<()> {
    form.listed = input.flag()?.then_some(Id::new(input.byte()?));
    form.history.restore(input)
}

pub fn code_of(basis: Basis) -> u16 {
    match basis {
        Basis::Flat => 0,
        Basis::Singapore(year) => year.get(),
        _ => 1,
    }
}

pub fn basis_of(code: u16) -> Option<Basis> {
    match code {
        0 => Some(Basis::Flat),
        1 => Some(Basis::Custom),
        year => Year::new(year).ok().map(Basis::Singapore),
    }
}

fn read_band(input: &mut Reader) -> Option<Band> {
    let over = Money::from_cents(input.number(6)?).ok()?;
    Some(Band::new(over, Rate::from_basis_points(input.u16()?).ok()?))
}
