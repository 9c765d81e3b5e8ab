//! A timesheet, with a row for each person and week, whose days hold amounts or hours.

use std::io::Write;
use std::time::Duration;

use labcade_core::rules::money::Money;
use labcade_core::rules::pay::wage;

use super::PayOptions;
use super::amounts::{Amounts, EXTRA};
use super::overtime::Overtime;
use super::rates::Rates;
use super::results::{EmitWeek, Results};
use crate::failure::{self, Failure, listed};
use crate::former_sheets::cells::hours::{HOUR, hundredths_of_hours};
use crate::former_sheets::checks::{Repeats, RowChecks, wrong_total};
use crate::former_sheets::columns::{Column, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::rows::{Record, Table, Value};

pub fn print<'a>(
    table: &'a Table<'a>,
    options: &'a PayOptions,
    mut findings: Findings,
    is_strict: bool,
    out: &mut dyn Write,
) -> failure::Result<()> {
    let sheet = Timesheet { table, options, rates: Rates::new(table, options) };
    sheet.check_flags(&mut findings)?;
    let (mut repeats, mut results) = (Repeats::new(table, Role::Week), Results::new(table, options));
    let (mut has_weeks, mut first_without_week) = (false, None);
    table.records(&mut RowChecks::default(), &mut findings, |record, findings| {
        has_weeks |= record.week.is_some();
        first_without_week = first_without_week.or(record.week.is_none().then_some(record.row));
        let amounts = sheet.amounts(record, findings)?;
        let person = record.person();
        repeats.see(record, &person, record.week, findings);
        results.add(person, record.row, &amounts)
    });
    // Under a header with a week column a missing week is a fault, so this file's headers must differ.
    if let Some(row) = first_without_week.filter(|_| has_weeks) {
        findings
            .warn("rows with no week", || format!("line {} has no week, though other rows have", row.line()));
    }
    findings.report(is_strict)?;

    let weeks = |emit: EmitWeek<'_>| {
        let mut unheard = Findings::unheard();
        table.records_again(|record| {
            emit(record.name, record.week, &sheet.amounts(record, &mut unheard).map_err(Failure::Data)?)
        })
    };
    results.print(&weeks, &sheet.days_described(), out)
}

struct Timesheet<'a> {
    table: &'a Table<'a>,
    options: &'a PayOptions,
    rates: Rates<'a>,
}

impl Timesheet<'_> {
    fn check_flags(&self, findings: &mut Findings) -> failure::Result<()> {
        let PayOptions { days_hold_hours, rate, overtime, month, .. } = *self.options;
        if month.is_some() {
            return Err(Failure::Usage(
                "--month is for a row for each shift, and this file has a column for each day".to_owned(),
            ));
        }
        let has_no_hours = !days_hold_hours && !self.table.has(Role::Overtime);
        let needless = [
            ("--rate", rate.is_some() && has_no_hours),
            ("--overtime", overtime.is_some() && !days_hold_hours),
        ];
        if let Some((flag, _)) = needless.iter().find(|(_, is_needless)| *is_needless) {
            return Err(Failure::Usage(format!("{flag} is for hours; add --hours if the days hold hours")));
        }
        for layout in &self.table.layouts {
            if days_hold_hours {
                self.rates.check(layout, "--hours needs", findings);
            } else if layout.position(Role::Overtime).is_some() {
                self.rates.check(layout, "overtime needs", findings);
            }
        }
        findings.stop_at_faults()
    }

    fn amounts(&self, record: &Record<'_, '_>, findings: &mut Findings) -> Result<Amounts, String> {
        let (mut amounts, mut has_time, mut has_total) = (Amounts::default(), false, false);
        for &Value { column: Column { role, .. }, number } in record.values {
            if role == Role::Total {
                has_total = true;
            } else if role.holds_hours(self.options.days_hold_hours) {
                has_time |= number > 0;
            } else {
                amounts.add(role.day().unwrap_or(EXTRA), Money::from_cents(number), record.row)?;
            }
        }
        let plain_pay =
            if has_time { self.add_time(record, &mut amounts, findings)? } else { amounts.total() };
        if has_total {
            self.check_totals(record, [amounts.total(), plain_pay], findings);
        }
        Ok(amounts)
    }

    /// Pays the row's hours, and returns its total before overtime.
    fn add_time(
        &self,
        record: &Record<'_, '_>,
        amounts: &mut Amounts,
        findings: &mut Findings,
    ) -> Result<Money, String> {
        let Record { layout, row, values, .. } = *record;
        let (rate, mut overtime) =
            (self.rates.needed_by(record, findings)?, Overtime::past(self.options.overtime));
        let is_time = |value: &&Value| value.column.role.holds_hours(self.options.days_hold_hours);
        for &Value { column, number } in values.iter().filter(is_time) {
            let time = Duration::from_millis(number);
            match column.role.day() {
                Some(_) if number > 24 * HOUR => {
                    return Err(layout.about(row, column.index, "a day has at most 24 hours"));
                }
                Some(day) => {
                    amounts.add(day, wage(rate, time), row)?;
                    overtime.work(rate, time);
                }
                None if number > 7 * 24 * HOUR => {
                    return Err(layout.about(row, column.index, "a week has at most 168 hours"));
                }
                None => overtime.work_further(rate, time),
            }
        }
        let plain_pay = amounts.total();
        amounts.add(EXTRA, overtime.pay(), row)?;
        overtime.check(record.name, row, findings);
        Ok(plain_pay)
    }

    /// Compares the row's own totals with its pay and its hours, each with and without overtime.
    fn check_totals(&self, record: &Record<'_, '_>, pays: [Money; 2], findings: &mut Findings) {
        // The sheet may round once where each day is rounded here.
        let slack = if self.table.numbers.are_rounded() { record.values.len() as u64 / 2 } else { 0 };
        let [pay, _] = pays;
        for total @ &Value { column, number } in
            record.values.iter().filter(|value| value.column.role == Role::Total)
        {
            let in_days = record.sum_of(|role| role.day().is_some());
            let with_further = in_days.saturating_add(record.sum_of(|role| role == Role::Overtime));
            let hours = [in_days, with_further].map(hundredths_of_hours);
            let is_near = |sum: u64| number.abs_diff(sum) <= slack;
            let is_hours = self.options.days_hold_hours && hours.into_iter().any(is_near);
            if is_hours || pays.iter().any(|pay| pay.cents() == number) {
                continue;
            } else if pays.iter().any(|pay| is_near(pay.cents())) {
                let cause = format_args!("the pay is {pay}, as each day is rounded to the cent");
                findings.note(record.layout.about(record.row, column.index, cause));
            } else if self.options.days_hold_hours {
                let sum = format_args!("{}.{:02} hours or {pay}", hours[0] / 100, hours[0] % 100);
                wrong_total(record, total, sum, findings);
            } else {
                wrong_total(record, total, pay, findings);
            }
        }
    }

    fn days_described(&self) -> String {
        let days = match &self.table.headings_of(&Role::DAYS)[..] {
            // Headings with dates differ from week to week.
            all @ [first, .., last] if all.len() > Role::DAYS.len() => {
                format!("{} days, from {first} to {last}", all.len())
            }
            all => listed(all),
        };
        if self.options.days_hold_hours {
            format!("{days} as hours, at {}", self.rates.described())
        } else {
            days
        }
    }
}
