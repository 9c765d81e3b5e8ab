//! `labcade tax`: one resident, or a file with one row for each.

mod reliefs;
pub mod schedule;

use std::io::Write;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::tax::{Basis, Schedule, TaxResident};

use super::cells::{Heading, is_number};
use super::checks::{Repeats, RowChecks, wrong_total};
use super::columns::{Layout, Rank, Role, SCHEDULE, TAX};
use super::findings::Findings;
use super::load::Input;
use super::reader::{Kinds, Options, Reader};
use super::report::{self, Columns, Emit, Format, Line};
use super::rows::{Record, Table};
use crate::failure::{Failure, Result, listed, note};

const COLUMNS: Columns<'_> = Columns {
    period: None,
    amounts: &["income", "deductions", "reliefs", "chargeable", "gross_tax", "rebate", "tax"],
};

/// A reader for the schedule, if there is one, and then for the file of residents, if there is one.
pub fn reader(options: &Options, has_schedule: bool, has_residents: bool) -> Result<Reader<'_>> {
    let files: [Option<Kinds>; 2] = [has_schedule.then_some(&[&SCHEDULE]), has_residents.then_some(&[&TAX])];
    Reader::new(options, files.into_iter().flatten().collect())
}

pub fn print(
    input: Input,
    mut reader: Reader<'_>,
    schedule: &Schedule,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    let is_strict = reader.options.is_strict;
    reader.read(input, |mut table, mut findings| {
        reliefs::judge(&mut table, &mut findings);
        check(&table, schedule, &mut findings);
        findings.report(is_strict)?;

        let lines = |emit: Emit<'_>| {
            table.records_again(|record| {
                emit_resident(emit, &resident(record).map_err(Failure::Data)?, schedule)
            })
        };
        report::print(format, &COLUMNS, &lines, out)?;
        if format == Format::Table {
            write!(out, "\nAdded up: {}", what_was_added(&table))?;
        }
        label_rate(schedule, format, out)
    })
}

/// Prints one person's tax. The table format shows the full working.
pub fn print_one(
    resident: &TaxResident,
    schedule: &Schedule,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    if format == Format::Table {
        return Ok(writeln!(out, "{}", resident.details(schedule))?);
    }
    report::print(format, &COLUMNS, &|emit| emit_resident(emit, resident, schedule), out)?;
    label_rate(schedule, format, out)
}

fn check(table: &Table<'_>, schedule: &Schedule, findings: &mut Findings) {
    if table.has(Role::Year) && !matches!(schedule.basis(), Basis::Singapore(_)) {
        findings.note(format_args!(
            "the column {} does not choose the rules; --year does",
            listed(&table.headings_of(&[Role::Year]))
        ));
    }
    table.layouts.iter().for_each(|layout| check_years_in_headings(layout, findings));
    let mut repeats = Repeats::new(table, Role::Year);
    table.records(&mut RowChecks::default(), findings, |record, findings| {
        let resident = resident(record)?;
        let sum = resident.relief_sum();
        let slack = if table.numbers.are_rounded() { record.values.len() as u64 / 2 } else { 0 };
        for total in record.values.iter().filter(|value| value.column.role == Role::Total && value.number > 0)
        {
            // A bare `Total` may be the total of the incomes.
            let is_near = |amount: Money| total.number.abs_diff(amount.cents()) <= slack;
            if !reliefs::is_total(total.number, sum.cents()) && !is_near(sum) && !is_near(resident.income()) {
                wrong_total(record, total, format_args!("{sum} of reliefs"), findings);
            }
        }
        repeats.see(record, &record.person(), checked_year(record, schedule, findings), findings);
        Ok(())
    });
}

/// `Child relief 2024` and `Child relief 2025` do not belong in one sum.
fn check_years_in_headings(layout: &Layout<'_>, findings: &mut Findings) {
    let added = layout.columns.iter().filter(|column| column.role.is_added() && column.rank != Rank::Chosen);
    let mut years = added.filter_map(|column| {
        let heading = Heading::new(layout.header.text(column.index));
        let year: u16 =
            heading.words().filter_map(|word| word.parse().ok()).find(|year| (2001..2100).contains(year))?;
        Some((column.index, year))
    });
    if let Some((first, year)) = years.next()
        && let Some((second, _)) = years.find(|&(_, other)| other != year)
    {
        findings.warn("years in doubt", || {
            let titles = listed(&[first, second].map(|column| layout.title(column)));
            format!("the columns {titles} are for different years, and both count; leave one out, with --column HEADING=ignore")
        });
    }
}

fn resident(record: &Record<'_, '_>) -> std::result::Result<TaxResident, String> {
    let Record { layout, row, name, values, .. } = *record;
    let of = |role: Role| values.iter().filter(move |value| value.column.role == role);
    let sum = |role: Role| {
        let sum = Money::from_cents(of(role).map(|value| value.number).sum());
        sum.map_err(|error| format!("line {}: the sum of the {role} columns is {error}", row.line()))
    };
    if of(Role::Income).next().is_none() {
        let cause =
            format_args!("{}; write 0, or start the row with # if it is no person", MoneyError::Empty);
        return Err(layout.about(row, layout.position(Role::Income).unwrap_or_default(), cause));
    }
    let name = name.parse().map_err(|error| format!("line {}: {error}", row.line()))?;
    let mut resident = TaxResident::new(name, sum(Role::Income)?);
    resident.set_deductions(sum(Role::Deduction)?);
    for value in of(Role::Relief).filter(|value| value.number > 0) {
        let relief = Money::from_cents(value.number).unwrap_or(Money::MAX);
        resident.add_relief(relief).map_err(|error| layout.about(row, value.column.index, error))?;
    }
    Ok(resident)
}

/// The row's year, such as `2025` for `YA 2025`. Warns if the year differs from `--year`.
fn checked_year<'a>(
    record: &Record<'a, '_>,
    schedule: &Schedule,
    findings: &mut Findings,
) -> Option<&'a str> {
    let Record { layout, row, .. } = *record;
    let cell = row.cell(layout.position(Role::Year)?)?;
    let year = cell
        .text
        .trim_start_matches(|first: char| !first.is_numeric() && first != '-')
        .trim_end_matches(".0");
    let mut warn = |cause: &dyn Fn() -> String| {
        findings.warn("years in doubt", || layout.about(row, cell.column, cause()))
    };
    match (schedule.basis(), year.parse::<u16>()) {
        (Basis::Singapore(given), year) if year != Ok(given.get()) => {
            warn(&|| format!("the row is taxed by the rules of --year {given}. Give each year its own file"));
        }
        (_, Ok(1900..=2999)) => {}
        _ if is_number(cell.text) => {
            warn(&|| {
                format!(
                    "not a year. Correct it, or add {}",
                    layout.flag_listing_roles(cell.column, TAX.suggestions)
                )
            });
        }
        _ => {}
    }
    Some(year)
}

fn emit_resident(emit: Emit<'_>, resident: &TaxResident, schedule: &Schedule) -> Result<()> {
    let tax = resident.assess(schedule);
    let amounts = [
        resident.income(),
        resident.deductions(),
        tax.reliefs,
        tax.chargeable,
        tax.gross_tax,
        tax.rebate,
        tax.tax,
    ];
    emit(Line { name: resident.name().as_str(), period: None, amounts: &amounts })
}

fn what_was_added(table: &Table<'_>) -> String {
    let roles = [(Role::Income, "income"), (Role::Deduction, "deductions"), (Role::Relief, "reliefs")];
    let parts = roles.iter().filter(|&&(role, _)| table.has(role));
    parts
        .map(|&(role, what)| format!("{} as {what}", listed(&table.headings_of(&[role]))))
        .collect::<Vec<String>>()
        .join("; ")
}

/// Says which rate was used. CSV and JSON have no place for that, so a note warns that the flat rate is not real.
fn label_rate(schedule: &Schedule, format: Format, out: &mut dyn Write) -> Result<()> {
    match (format, schedule.basis()) {
        (Format::Table, basis) => writeln!(out, "\nRate: {basis}")?,
        (_, basis @ Basis::Flat) => note(format_args!("note: the rate is {basis}")),
        _ => {}
    }
    Ok(())
}
