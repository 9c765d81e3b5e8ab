//! The pay and tax arithmetic, in cents.

use labcade_core::rules::money::Money;
use labcade_core::rules::pay::Days;
use labcade_core::rules::tax::{Band, Rate, Schedule, TaxResident, Year};

use crate::LabcadeStatus::{self, OutOfRange};
use crate::{Done, pointers};

/// A week's pay.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LabcadeWeek {
    /// Monday to Friday.
    cents: [u64; 5],
}

/// What is taxed, in cents.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LabcadeResident {
    income: u64,
    deductions: u64,
    /// Leave those not needed at 0.
    reliefs: [u64; 16],
}

const _: () = assert!(TaxResident::MAX_RELIEFS == 16);

/// One band of your own schedule.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LabcadeBand {
    over_cents: u64,
    /// Hundredths of a percent.
    basis_points: u16,
}

/// The steps from an income to its tax, in cents.
#[repr(C)]
pub struct LabcadeTax {
    /// After any cap.
    reliefs: u64,
    chargeable: u64,
    gross_tax: u64,
    rebate: u64,
    tax: u64,
}

fn money(cents: u64) -> Result<Money, LabcadeStatus> {
    Money::from_cents(cents).map_err(|_| OutOfRange)
}

fn days(week: LabcadeWeek) -> Result<Days, LabcadeStatus> {
    let [mon, tue, wed, thu, fri] = week.cents.map(money);
    Days::new([mon?, tue?, wed?, thu?, fri?]).map_err(|_| OutOfRange)
}

fn assess(resident: LabcadeResident, schedule: &Schedule) -> Result<LabcadeTax, LabcadeStatus> {
    let add = |sum: Money, &relief: &u64| sum.checked_add(money(relief)?).ok_or(OutOfRange);
    let reliefs = resident.reliefs.iter().try_fold(Money::ZERO, add)?;
    let steps = schedule.assess(money(resident.income)?, money(resident.deductions)?, reliefs);
    Ok(LabcadeTax {
        reliefs: steps.reliefs.cents(),
        chargeable: steps.chargeable.cents(),
        gross_tax: steps.gross_tax.cents(),
        rebate: steps.rebate.cents(),
        tax: steps.tax.cents(),
    })
}

/// Gives the total of a week.
pub unsafe fn labcade_pay_total(week: *const LabcadeWeek, cents: *mut u64) -> Done {
    unsafe { pointers::write(cents, days(pointers::read(week)?)?.total().cents()) }
}

/// Adds two weeks day by day. `sum` may be one of them.
pub unsafe fn labcade_pay_add(
    first: *const LabcadeWeek,
    second: *const LabcadeWeek,
    sum: *mut LabcadeWeek,
) -> Done {
    unsafe {
        let both =
            days(pointers::read(first)?)?.checked_add(&days(pointers::read(second)?)?).ok_or(OutOfRange)?;
        pointers::write(sum, LabcadeWeek { cents: both.amounts().map(Money::cents) })
    }
}

/// Gives the tax by Singapore's resident rules for `year`, or at a flat 15% if `year` is 0.
pub unsafe fn labcade_tax(resident: *const LabcadeResident, year: u16, tax: *mut LabcadeTax) -> Done {
    let schedule = match year {
        0 => Schedule::flat(),
        _ => Schedule::singapore(Year::new(year).map_err(|_| OutOfRange)?),
    };
    unsafe { pointers::write(tax, assess(pointers::read(resident)?, &schedule)?) }
}

/// Gives the tax by your own 1 to 24 bands, whose thresholds must rise.
pub unsafe fn labcade_tax_with_bands(
    resident: *const LabcadeResident,
    bands: *const LabcadeBand,
    count: usize,
    tax: *mut LabcadeTax,
) -> Done {
    let checked = |band: &LabcadeBand| {
        Some(Band::new(money(band.over_cents).ok()?, Rate::from_basis_points(band.basis_points).ok()?))
    };
    unsafe {
        let schedule = Schedule::custom(pointers::slice(bands, count)?.iter().map_while(checked)).ok();
        let schedule = schedule.filter(|schedule| schedule.bands().len() == count).ok_or(OutOfRange)?;
        pointers::write(tax, assess(pointers::read(resident)?, &schedule)?)
    }
}
