//! A tax file: one row for each resident.

use std::io::Write;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::tax::{Basis, Schedule, TaxResident};

use super::{NAME, reliefs};
use crate::failure::{Result, note};
use crate::files::Source;
use crate::report::{self, Columns, Emit, Format, Line};
use crate::table::{ColumnNames, People, Person, Table};

const INCOME: ColumnNames = &["income"];
const DEDUCTIONS: ColumnNames = &["deductions", "deduction"];
const COLUMNS: Columns = Columns {
    count: None,
    amounts: &["income", "deductions", "reliefs", "chargeable", "gross_tax", "rebate", "tax"],
};

pub fn print(source: &Source, schedule: &Schedule, format: Format, out: &mut dyn Write) -> Result<()> {
    let mut table = Table::open(source, &[NAME, INCOME])?;
    let (name, income, deductions) =
        (table.column(NAME)?, table.column(INCOME)?, table.optional_column(DEDUCTIONS)?);
    let others: Vec<usize> = [income].into_iter().chain(deductions).collect();
    let all_amounts = [others.clone(), reliefs::candidates(&table)?].concat();
    table.settle_amounts(&all_amounts)?;
    let (reliefs, mut notes) =
        reliefs::choose(&People { table: &table, name, week: None, amounts: &all_amounts })?;
    for (column, key) in table.keys().iter().enumerate() {
        if key.contains("deduction") && !reliefs.contains(&column) && Some(column) != deductions {
            notes.push(format!(
                "ignored the column {}: only one named deductions is read",
                table.heading(column)
            ));
        }
    }

    let columns = [others.clone(), reliefs.clone()].concat();
    let people = People { table: &table, name, week: None, amounts: &columns };
    let lines = |emit: Emit<'_>| {
        let row_notes = people.each(|Person { row, name, amounts }| {
            if row.cell(income).is_empty() {
                return Err(row.fault(income, MoneyError::Empty));
            }
            let mut resident = TaxResident::new(name, amounts[0]);
            resident.set_deductions(deductions.map_or(Money::ZERO, |_| amounts[1]));
            for (&column, &relief) in reliefs.iter().zip(&amounts[others.len()..]) {
                if relief != Money::ZERO {
                    resident.add_relief(relief).map_err(|error| row.fault(column, error))?;
                }
            }
            emit_resident(emit, &resident, schedule)
        })?;
        Ok([notes.clone(), row_notes].concat())
    };
    report::print(format, &COLUMNS, &lines, out)?;
    label_rate(schedule, format, out)
}

/// For one person, the table is the details.
pub fn print_one(
    resident: &TaxResident,
    schedule: &Schedule,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    if format == Format::Table {
        return Ok(writeln!(out, "{}", resident.details(schedule))?);
    }
    report::print(
        format,
        &COLUMNS,
        &|emit| emit_resident(emit, resident, schedule).map(|()| Vec::new()),
        out,
    )?;
    label_rate(schedule, format, out)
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
    emit(Line { name: resident.name().as_str(), count: None, amounts: &amounts })
}

/// CSV and JSON have no place for the label, but nobody should take the flat rate for a real one.
fn label_rate(schedule: &Schedule, format: Format, out: &mut dyn Write) -> Result<()> {
    match (format, schedule.basis()) {
        (Format::Table, basis) => writeln!(out, "\nRate: {basis}")?,
        (_, basis @ Basis::Flat) => note(format_args!("note: the rate is {basis}")),
        _ => {}
    }
    Ok(())
}
