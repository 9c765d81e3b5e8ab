//! One row of a timesheet as pay, from amounts or from hours.

use std::time::Duration;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::wage;

use super::options::PayOptions;
use crate::sheets::cells::hours::{HOUR, hundredths_of_hours};
use crate::sheets::cells::{Heading, is_number};
use crate::sheets::checks::wrong_total;
use crate::sheets::columns::{HOUR_WORDS, Layout, Rank, Role};
use crate::sheets::findings::Findings;
use crate::sheets::load::Cell;
use crate::sheets::rows::{Record, Table, Value};

/// Monday to Sunday, the extra pay, and their total.
pub type Amounts = [Money; 9];
const EXTRA: usize = 7;
const TOTAL: usize = 8;

pub struct Timesheet<'a> {
    pub table: &'a Table<'a>,
    pub options: &'a PayOptions,
}

impl Timesheet<'_> {
    /// Holds `--hours` and `--rate` against the headings.
    pub fn check_flags(&self, findings: &mut Findings) {
        for layout in &self.table.layouts {
            let rate = layout.position(Role::Rate);
            if self.options.days_hold_hours {
                match (rate, self.options.rate) {
                    (None, None) => findings.fault("--hours needs a column for the rate, or --rate AMOUNT"),
                    (Some(column), Some(_)) => {
                        findings.note(format_args!(
                            "--rate is used only where {} is empty",
                            layout.title(column)
                        ));
                    }
                    _ => {}
                }
                for column in layout.columns_of(Role::Extra).filter(|column| says_hours(layout, column.index))
                {
                    let title = layout.title(column.index);
                    findings.warn("signs of hours", || {
                        format!(
                            "extra pay is money, but the column {title} suggests hours; put their pay there"
                        )
                    });
                }
                continue;
            }
            let rate = rate.filter(|&column| layout.rows().any(|row| is_number(row.text(column))));
            let is_open =
                |&column: &usize| layout.column_at(column).is_none_or(|column| column.rank != Rank::Chosen);
            let mut headed = layout.header.cells().map(|cell| cell.column).filter(is_open);
            if let Some(column) = rate.or_else(|| headed.find(|&column| says_hours(layout, column))) {
                findings.warn("signs of hours", || {
                    let role =
                        layout.column_at(column).map(|column| column.role).filter(|role| role.is_added());
                    format!(
                        "the days are read as pay, but the column {} suggests hours. Add --hours, or else {}",
                        layout.title(column),
                        layout.flag(column, role.unwrap_or(Role::Ignore))
                    )
                });
            }
        }
    }

    pub fn amounts(&self, record: &Record<'_, '_>) -> Result<Amounts, String> {
        let too_large =
            || format!("line {}: the week's total is {}", record.row.line(), MoneyError::TooLarge);
        let rate = if self.options.days_hold_hours { Some(self.rate(record)?) } else { None };
        let mut amounts = Amounts::default();
        for value in record.values.iter().filter(|value| value.column.role.is_added()) {
            let day = value.column.role.day();
            let pay = match day.and(rate) {
                Some(_) if value.number > 24 * HOUR => {
                    return Err(record.layout.about(
                        record.row,
                        value.column.index,
                        "a day has at most 24 hours",
                    ));
                }
                Some(rate) => wage(rate, Duration::from_millis(value.number)),
                None => Money::from_cents(value.number),
            };
            for place in [day.unwrap_or(EXTRA), TOTAL] {
                amounts[place] =
                    pay.ok().and_then(|pay| amounts[place].checked_add(pay)).ok_or_else(too_large)?;
            }
        }
        Ok(amounts)
    }

    fn rate(&self, record: &Record<'_, '_>) -> Result<Money, String> {
        let Record { layout, row, .. } = *record;
        let column = layout.position(Role::Rate);
        let fault = |cause: &str| layout.about(row, column.unwrap_or_default(), cause);
        match (column.and_then(|column| row.cell(column)), self.options.rate) {
            (Some(cell), _) => self.table.numbers.money(cell).map_err(|cause| fault(&cause)),
            (None, Some(rate)) => Ok(rate),
            (None, None) if column.is_none() || hours_in(record) == 0 => Ok(Money::ZERO),
            (None, None) => Err(fault("the rate is empty; fill it in, or add --rate AMOUNT")),
        }
    }

    /// Holds the row's own totals against `amounts`.
    pub fn check_totals(&self, record: &Record<'_, '_>, amounts: &Amounts, findings: &mut Findings) {
        let pay = amounts[TOTAL];
        // The sheet may round once where each day is rounded here.
        let slack = if self.table.numbers.are_rounded() { record.values.len() as u64 / 2 } else { 0 };
        for total @ &Value { column, number } in
            record.values.iter().filter(|value| value.column.role == Role::Total)
        {
            let is_hours = || {
                self.options.days_hold_hours
                    && number.abs_diff(hundredths_of_hours(hours_in(record))) <= slack
            };
            if number == pay.cents() || is_hours() {
                continue;
            } else if number.abs_diff(pay.cents()) <= slack {
                let cause = format_args!("the pay is {pay}, as each day is rounded to the cent");
                findings.note(record.layout.about(record.row, column.index, cause));
            } else if self.options.days_hold_hours {
                let hours = hundredths_of_hours(hours_in(record));
                wrong_total(
                    record,
                    total,
                    format_args!("{}.{:02} hours or {pay}", hours / 100, hours % 100),
                    findings,
                );
            } else {
                wrong_total(record, total, pay, findings);
            }
        }
    }

    /// Doubts about one row of hours.
    pub fn check_hours(&self, record: &Record<'_, '_>, findings: &mut Findings) {
        let Record { layout, row, .. } = *record;
        if hours_in(record) > 0 && self.rate(record) == Ok(Money::ZERO) {
            findings.warn("rates of 0", || {
                format!("line {} has hours at a rate of 0; fill in the rate", row.line())
            });
        }
        // `7.30` is often typed for 7:30, and a workbook keeps no zero at its end.
        let days = || layout.figures(row).filter(|(_, role)| role.day().is_some()).map(|(cell, _)| cell);
        let may_be_minutes =
            |cell: &Cell<'_>| fraction(cell) == if cell.content.was_typed() { "30" } else { "3" };
        if let Some(cell) = days().find(may_be_minutes).filter(|_| days().all(|cell| fraction(&cell) < "6")) {
            let cause = "the fraction is read as 18 minutes; write :30 for half an hour, or else :18";
            findings.warn("hours that may have minutes", || layout.about(row, cell.column, cause));
        }
    }
}

fn fraction<'a>(cell: &Cell<'a>) -> &'a str {
    cell.text.split_once(['.', ',']).map_or("", |(_, fraction)| fraction)
}

fn says_hours(layout: &Layout<'_>, column: usize) -> bool {
    Heading::new(layout.header.text(column)).mentions(HOUR_WORDS)
}

/// In milliseconds.
fn hours_in(record: &Record<'_, '_>) -> u64 {
    let days = record.values.iter().filter(|value| value.column.role.day().is_some());
    days.fold(0, |sum, value| sum.saturating_add(value.number))
}
