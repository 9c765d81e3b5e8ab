//! `labcade pay FILE`. Every layout becomes the same entries, which add up into weeks.
//!
//! `layout` finds each shift's columns. `reading` makes a record's entries, with `days`, `shift` and `rates`.
//! `payroll` does that for one person at a time, `weeks` adds them up, and `clashes`, `outliers` and `figures` check them.
//! `results` or `working` prints them, and `sources` says where they came from.

mod calendar;
mod clashes;
mod days;
mod entry;
mod figures;
mod layout;
mod options;
mod outliers;
mod payroll;
mod rates;
mod reading;
mod results;
mod shift;
mod sources;
mod weeks;
mod working;

use std::io::Write;

use self::calendar::Calendar;
use self::layout::PayLayout;
pub use self::options::{Order, PayOptions, Unit, View, hours_in_a_week, month};
use self::payroll::Payroll;
use self::results::Results;
use self::sources::Sources;
use super::totals::Totals;
use super::unused::Unused;
use super::{Book, Format, Options, Outcome, Sheet, Subject, disguises};
use crate::failure::Failure;

pub fn print(book: &Book, reading: &Options, options: &PayOptions, out: &mut dyn Write) -> Outcome<()> {
    book.read(Subject::Pay, reading, out, |sheet, out| {
        if reading.name.is_some() && sheet.tables.iter().all(|table| !table.names.is_empty()) {
            return Err(Failure::Usage("--name is for a file with no column of names".to_owned()).into());
        }
        print_sheet(&sheet, options, out)
    })
}

fn print_sheet(sheet: &Sheet<'_>, options: &PayOptions, out: &mut dyn Write) -> Outcome<()> {
    let unit = layout::settle_unit(sheet, options)?;
    let layout_of = |table: usize| PayLayout::of(sheet, table, unit.unwrap_or(Unit::Amounts));
    let layouts = (0..sheet.tables.len()).map(layout_of).collect();
    let calendar = Calendar::settle(sheet, options);
    let payroll =
        Payroll { sheet, options, layouts, calendar, is_guess: unit.is_none() || calendar.is_guess };

    let mut unused = Unused::new(sheet);
    let mut totals = Totals::new(sheet);
    let mut results = Results::new(sheet, options);
    let mut sources = Sources::default();
    let personal: Vec<_> = sheet.tables.iter().map(clashes::personal_columns).collect();
    let has_own_figures = !unused.is_idle() || !totals.is_idle();
    let mut sizes = vec![0; sheet.records.len()];
    let days = payroll.each_person(&mut |person| {
        clashes::check_namesakes(sheet, &person.records, &personal);
        if has_own_figures {
            figures::hold_against(sheet, person, &mut unused, &mut totals);
        }
        for (&record, size) in person.records.iter().zip(&person.sizes) {
            sizes[record as usize] = size.unwrap_or(0);
        }
        results.add(person);
        sources.add(person);
        Ok(())
    })?;
    sheet.doubts.stop_if_refusal()?;
    unused.finish(layout::possible_roles);
    disguises::check(sheet, &sizes);
    totals.finish();
    if !calendar.is_guess {
        days.check_lone_dates(sheet);
        sources.tell(sheet, options);
    }
    sheet.doubts.stop_if_any()?;

    match options.view {
        View::Working => working::print(&payroll, out)?,
        View::Weeks | View::ByName => results.print(&days, out)?,
    }
    if options.format == Format::Table {
        write!(out, "\n{}", sheet.described(&sources.described(sheet, options)))?;
    }
    Ok(())
}
