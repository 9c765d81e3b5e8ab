//! `labcade tax`: one resident, or a file with one row for each.

mod columns;
mod residents;
pub mod schedule;

use std::io::Write;

use foldhash::HashMap;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{Assessment, Basis, Rate, Schedule, TaxResident, Year};

use self::residents::Residents;
use super::numbers::{ONE, figure_of_money};
use super::report::{Emit, Field, Report};
use super::totals::{Sums, Totals};
use super::unused::{Unused, Worked};
use super::{Accept, Book, ColumnRole, Format, Options, Outcome, Record, Sheet, Subject, disguises};
use crate::failure::{Result, note, quoted};

const KEYS: [&str; 8] =
    ["name", "income", "deductions", "reliefs", "chargeable", "gross_tax", "rebate", "tax"];

/// Prints the tax of each person in a file. `given` are the rules that a flag names.
pub fn print(
    book: &Book,
    options: &Options,
    given: Option<&Schedule>,
    format: Format,
    out: &mut dyn Write,
) -> Outcome<()> {
    book.read(Subject::Tax, options, out, |sheet, out| print_sheet(sheet, given, format, out))
}

/// Prints one person's tax. The table format shows the full working.
pub fn print_one(
    resident: &TaxResident,
    schedule: &Schedule,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    note_rules(schedule.basis(), format);
    if format == Format::Table {
        return Ok(writeln!(out, "{}", resident.details(schedule))?);
    }
    Report { keys: &KEYS, lines: &|emit| emit_resident(emit, resident, schedule), has_totals: true }
        .print(format, out)
}

pub fn note_rules(basis: Basis, format: Format) {
    caveat(basis, format).into_iter().for_each(|caveat| note(format_args!("note: {caveat}")));
}

/// Some rules are assumed. CSV and JSON have no place to say that the flat rate is not real, so a note does.
fn caveat(basis: Basis, format: Format) -> Option<String> {
    match basis {
        Basis::Singapore(year) => year.caveat().map(|caveat| format!("YA {year} is {caveat}")),
        _ => (basis == Basis::Flat && format != Format::Table).then(|| format!("the rate is {basis}")),
    }
}

fn print_sheet(
    mut sheet: Sheet<'_>,
    given: Option<&Schedule>,
    format: Format,
    out: &mut dyn Write,
) -> Outcome<()> {
    use ColumnRole::{Deduction, Donation, Income, Rebate, Relief};
    columns::settle(&mut sheet, given.map(Schedule::basis));
    let sheet = &sheet;
    let bases = check(sheet, given)?;

    // Reading twice spares keeping every resident.
    let lines = |emit: Emit<'_>| {
        let mut residents = Residents::new(sheet, given);
        sheet.records.iter().try_for_each(|&record| match residents.read(record) {
            (_, Some((resident, schedule))) => emit_resident(emit, &resident, schedule),
            _ => Ok(()),
        })
    };
    Report { keys: &KEYS, lines: &lines, has_totals: true }.print(format, out)?;
    if format == Format::Table {
        let roles = [Income, Deduction, Donation, Relief, Rebate];
        let named = roles.into_iter().zip(["income", "deductions", "donations", "reliefs", "rebates"]);
        let used = named.filter(|&(role, _)| sheet.has(role));
        let parts: Vec<String> =
            used.map(|(role, what)| format!("{} as {what}", sheet.listed(role))).collect();
        write!(out, "\n{}", sheet.described(&parts.join("; ")))?;
        bases.iter().try_for_each(|basis| writeln!(out, "Rate: {basis}"))?;
    }
    bases.into_iter().filter_map(|basis| caveat(basis, format)).for_each(|caveat| sheet.doubts.note(caveat));
    Ok(())
}

/// Reads every record for its doubts, and gives the rules that they are taxed by.
fn check(sheet: &Sheet<'_>, given: Option<&Schedule>) -> Outcome<Vec<Basis>> {
    let mut residents = Residents::new(sheet, given);
    let mut unused = Unused::new(sheet);
    let mut totals = Totals::new(sheet);
    let mut sizes = vec![0; sheet.records.len()];
    let mut first_rows: HashMap<(u32, Option<Year>), u32> = HashMap::default();
    for (index, &record) in sheet.records.iter().enumerate() {
        let doubts_before = sheet.doubts.count();
        let (year, resident) = residents.read(record);
        if let Some((resident, schedule)) = resident.filter(|_| sheet.doubts.count() == doubts_before) {
            sizes[index] = resident.income().cents();
            hold_against(record, &resident, schedule, &mut unused, &mut totals);
        } else {
            unused.see(record, None, true);
            totals.see(record, None, 0);
        }
        // Each row is taxed from the lowest band, so a person on two rows would pay too little.
        let first = *first_rows.entry((record.person, year)).or_insert(record.row);
        if first != record.row && !sheet.table(record).is_own && !sheet.person(record).is_empty() {
            let rows = format!("{} and {}", sheet.grid.row(first as usize), sheet.row(record));
            let advice = "if they are one person's, join them in one row, which is taxed as a whole";
            let cause = format_args!("{rows} are both for {}; {advice}", quoted(sheet.person(record)));
            sheet.doubts.choose(&[Accept::DifferentPeople], cause);
        }
        sheet.doubts.stop_if_refusal()?;
    }
    unused.finish(columns::possible_roles);
    disguises::check(sheet, &sizes);
    totals.finish();
    sheet.doubts.stop_if_any()?;
    Ok(residents.bases())
}

/// A file's own columns and totals may repeat any step from the income to the tax.
fn hold_against(
    record: Record,
    resident: &TaxResident,
    schedule: &Schedule,
    unused: &mut Unused<'_>,
    totals: &mut Totals<'_>,
) {
    if unused.is_idle() && totals.is_idle() {
        return;
    }
    let tax = resident.assess(schedule);
    let income = resident.income();
    let reliefs = resident.relief_sum();
    let mut sums: Sums = [figure_of_money(reliefs); 8];
    sums[1..].copy_from_slice(&amounts(resident, &tax).map(figure_of_money));
    let capped =
        Schedule::singapore(Year::FIRST_UNCONFIRMED).assess(Money::ZERO, Money::ZERO, reliefs).reliefs;
    let remainders = [resident.deductions(), tax.tax, tax.chargeable]
        .map(|less| figure_of_money(income.excess_over(less)));
    let [flat, effective] = [Rate::FLAT, Rate::of_whole(tax.tax, income)]
        .map(|rate| u64::from(rate.basis_points()) * (ONE / 100));
    let worked = Worked {
        totals: &[&sums[..], &remainders, &[figure_of_money(capped)]].concat(),
        others: &[flat, effective, resident.reliefs().len() as u64 * ONE],
        slack: ONE / 100,
        described: &|| format!("{income} of income and {reliefs} of reliefs"),
    };
    unused.see(record, Some(&worked), true);
    totals.see(record, Some(sums), 0);
}

/// One for each of [`KEYS`] after the name.
fn amounts(resident: &TaxResident, tax: &Assessment) -> [Money; 7] {
    [
        resident.income(),
        resident.deductions(),
        tax.reliefs,
        tax.chargeable,
        tax.gross_tax,
        tax.rebate,
        tax.tax,
    ]
}

fn emit_resident(emit: Emit<'_>, resident: &TaxResident, schedule: &Schedule) -> Result<()> {
    let mut fields = [Field::Text(resident.name().as_str()); KEYS.len()];
    fields[1..].copy_from_slice(&amounts(resident, &resident.assess(schedule)).map(Field::Amount));
    emit(&fields)
}
