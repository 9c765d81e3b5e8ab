//! What one shift pays.

use std::time::Duration;

use labcade_core::rules::money::Money;
use labcade_core::rules::pay::wage;

use super::time::ShiftTime;
use crate::former_sheets::cells::date::day_of_week;
use crate::former_sheets::cells::hours::{HOUR, hundredths_of_hours};
use crate::former_sheets::checks::wrong_total;
use crate::former_sheets::columns::Role;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::pay::amounts::{Amounts, EXTRA};
use crate::former_sheets::pay::rates::Rates;
use crate::former_sheets::rows::Record;

/// What a shift adds to its week's overtime.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    pub rate: Money,
    /// The time in the shift's overtime columns.
    pub further: Duration,
}

/// Adds a shift's pay to its week. With hours and a rate, the row's own `pay` is only checked, and not used.
pub fn pay(
    record: &Record<'_, '_>,
    time: &ShiftTime,
    rates: Rates<'_>,
    pays_overtime: bool,
    week: &mut Amounts,
    findings: &mut Findings,
) -> Result<Terms, String> {
    let Record { layout, row, values, .. } = *record;
    let sum_of = |wanted: Role| record.sum_of(|role| role == wanted);
    if sum_of(Role::Overtime) > 24 * HOUR {
        return Err(format!("line {}: a shift has at most 24 hours of overtime", row.line()));
    }
    let (worked, further) = (time.worked.unwrap_or_default(), Duration::from_millis(sum_of(Role::Overtime)));
    let has_own_pay = values.iter().any(|value| value.column.role == Role::Pay);
    let is_by_the_hour = !worked.is_zero() && (!has_own_pay || pays_overtime || rates.of(record)?.is_some());
    let rate =
        if is_by_the_hour || !further.is_zero() { rates.needed_by(record, findings)? } else { Money::ZERO };

    let pay = if is_by_the_hour { wage(rate, worked) } else { Money::from_cents(sum_of(Role::Pay)) };
    week.add(day_of_week(time.date), pay, row)?;
    week.add(EXTRA, Money::from_cents(sum_of(Role::Extra)), row)?;
    if pays_overtime && worked.is_zero() && sum_of(Role::Pay) > 0 {
        findings.warn("shifts with no hours", || {
            format!("line {} has pay but no hours, so it does not count toward overtime", row.line())
        });
    }
    if let (Some(_), Some(column), false) = (&time.span, layout.position(Role::Overtime), further.is_zero()) {
        let cause = "paid on top of the hours from the start to the finish";
        findings.note_first("shifts with further hours", || layout.about(row, column, cause));
    }
    let terms = Terms { rate, further };
    check_own_figures(record, pay.unwrap_or_default(), worked, terms, findings);
    Ok(terms)
}

/// A row's own pay or total may have its extra pay and overtime in it or not, and be rounded its own way.
fn check_own_figures(
    record: &Record<'_, '_>,
    pay: Money,
    worked: Duration,
    terms: Terms,
    findings: &mut Findings,
) {
    let extra = record.sum_of(|role| role == Role::Extra);
    let overtime = wage(terms.rate, terms.further * 3 / 2).unwrap_or_default().cents();
    let sums = [0, extra, overtime, extra + overtime].map(|more| pay.cents() + more);
    let hours = [worked, worked + terms.further].map(|time| hundredths_of_hours(time.as_millis() as u64));
    for value in record.values {
        let is_among = |sums: &[u64]| sums.iter().any(|sum| sum.abs_diff(value.number) <= 1);
        match value.column.role {
            Role::Total if !is_among(&sums) && !is_among(&hours) => wrong_total(record, value, pay, findings),
            Role::Pay if !is_among(&sums) => findings.warn("pay that differs from the hours", || {
                let cause = format_args!(
                    "the hours at the rate come to {pay}, which is used; correct the row, or its rate"
                );
                record.layout.about(record.row, value.column.index, cause)
            }),
            _ => {}
        }
    }
}
