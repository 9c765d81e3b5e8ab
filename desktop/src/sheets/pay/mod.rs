//! `labcade pay FILE`: a timesheet, with one row for each person and week.

mod by_name;
mod options;
mod timesheet;

use std::io::Write;

use labcade_core::rules::money::Money;

use self::by_name::ByName;
pub use self::options::PayOptions;
use self::timesheet::{Amounts, Timesheet};
use super::checks::{Namesakes, RowChecks};
use super::columns::{HOURS, PAY, Role};
use super::findings::Findings;
use super::load::Input;
use super::reader::{Options, Reader};
use super::report::{self, Columns, Emit, Format, Line};
use super::rows::Table;
use crate::failure::{Failure, Result, listed};

/// Of [`Amounts`].
const KEYS: [&str; 9] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun", "extra", "total"];

pub fn print(input: Input, reading: &Options, options: &PayOptions, out: &mut dyn Write) -> Result<()> {
    let mut reader = Reader::new(reading, vec![if options.days_hold_hours { &HOURS } else { &PAY }])?;
    reader.read(input, |table, findings| {
        print_timesheet(&Timesheet { table: &table, options }, findings, reading.is_strict, out)
    })
}

fn print_timesheet(
    sheet: &Timesheet<'_>,
    mut findings: Findings,
    is_strict: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let Timesheet { table, options } = *sheet;
    let shown = shown_amounts(table);
    let pick = |amounts: &Amounts, picked: &mut Vec<Money>| {
        picked.clear();
        picked.extend(shown.iter().map(|&place| amounts[place]));
    };

    sheet.check_flags(&mut findings);
    let (mut namesakes, mut by_name, mut picked) =
        (Namesakes::new(table, Role::Week), ByName::new(shown.len()), Vec::new());
    let (mut has_weeks, mut first_without_week) = (false, None);
    table.records(&mut RowChecks::default(), &mut findings, |record, findings| {
        has_weeks |= record.week.is_some();
        first_without_week = first_without_week.or(record.week.is_none().then(|| record.row.line()));
        let amounts = sheet.amounts(record)?;
        sheet.check_totals(record, &amounts, findings);
        if options.days_hold_hours {
            sheet.check_hours(record, findings);
        }
        namesakes.see(record, record.week, findings);
        pick(&amounts, &mut picked);
        if options.by_name { by_name.add(record, &picked) } else { Ok(()) }
    });
    // Under one header that is a fault, so this is a file whose headers differ.
    if let Some(line) = first_without_week.filter(|_| has_weeks) {
        findings.warn("rows with no week", || format!("line {line} has no week, though other rows have"));
    }
    findings.report(is_strict)?;

    let amounts: Vec<&str> = shown.iter().map(|&place| KEYS[place]).collect();
    if options.by_name {
        report::print(
            options.format,
            &Columns { period: Some("weeks"), amounts: &amounts },
            &by_name.into_lines(),
            out,
        )?;
    } else {
        let lines = |emit: Emit<'_>| {
            let mut picked = Vec::new();
            table.records_again(|record| {
                pick(&sheet.amounts(record).map_err(Failure::Data)?, &mut picked);
                emit(Line { name: record.name, period: record.week, amounts: &picked })
            })
        };
        report::print(options.format, &Columns { period: Some("week"), amounts: &amounts }, &lines, out)?;
    }
    if options.format == Format::Table {
        writeln!(out, "\nAdded up: {}", what_was_added(sheet))?;
    }
    Ok(())
}

/// Monday to Friday and the total always, and the rest only if the file has them.
fn shown_amounts(table: &Table<'_>) -> Vec<usize> {
    let is_shown = |&place: &usize| match KEYS[place] {
        "sat" | "sun" => table.has(Role::Sat) || table.has(Role::Sun),
        "extra" => table.has(Role::Extra),
        _ => true,
    };
    (0..KEYS.len()).filter(is_shown).collect()
}

fn what_was_added(&Timesheet { table, options }: &Timesheet<'_>) -> String {
    let mut text = listed(&table.titles(&Role::DAYS));
    if options.days_hold_hours {
        let columns = table.titles(&[Role::Rate]).into_iter().map(|title| format!("the rate in {title}"));
        let rates: Vec<String> = columns.chain(options.rate.map(|rate| format!("{rate} an hour"))).collect();
        text += &format!(" as hours, at {}", rates.join(" or "));
    }
    if table.has(Role::Extra) {
        text += &format!("; {} as extra pay", listed(&table.titles(&[Role::Extra])));
    }
    text
}
