//! A roster or a time clock's export, with a row for each shift. The shifts add up into weeks.

mod dates;
mod overlaps;
mod shift;
mod time;

use std::borrow::Cow;
use std::io::Write;

use chrono::{Datelike, NaiveDate, NaiveTime, Weekday};
use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};

use self::dates::Dates;
use self::shift::Terms;
use self::time::{ShiftTime, TimeReader};
use super::PayOptions;
use super::amounts::{Amounts, EXTRA};
use super::overtime::Overtime;
use super::rates::Rates;
use super::results::{EmitWeek, Results};
use crate::failure::{self, listed};
use crate::former_sheets::checks::{Repeats, RowChecks};
use crate::former_sheets::columns::Role;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::report::Period;
use crate::former_sheets::rows::{Record, Table};

/// Every shift is kept, so that each person's can be put in order.
const MOST_SHIFTS: usize = 1_000_000;

pub fn print<'a>(
    table: &'a Table<'a>,
    options: &'a PayOptions,
    mut findings: Findings,
    is_strict: bool,
    out: &mut dyn Write,
) -> failure::Result<()> {
    let mut roster = Roster::new(table, options, &mut findings);
    findings.stop_at_faults()?;
    let mut repeats = Repeats::new(table, Role::Date);
    table.records(&mut RowChecks::default(), &mut findings, |record, findings| {
        repeats.see(record, &record.person(), None::<()>, findings);
        roster.add(record, findings)
    });
    findings.stop_at_faults()?;
    roster.note_left_out(&mut findings);
    roster.shifts.sort_unstable_by_key(|shift| (shift.person, shift.start(), shift.row));
    for own in roster.shifts.chunk_by(|shift, next| shift.person == next.person) {
        overlaps::check(&roster.people[own[0].person], own, table.grid, &mut findings);
    }
    roster.add_overtime(&mut findings);

    let mut results = Results::new(table, options);
    for (&(person, _), week) in &roster.weeks {
        if let Err(cause) =
            results.add(roster.people[person].clone(), table.grid.row(week.first_row), &week.amounts)
        {
            findings.fault(cause);
        }
    }
    findings.report(is_strict)?;
    let weeks = |emit: EmitWeek<'_>| {
        roster.weeks.iter().try_for_each(|(&(person, monday), week)| {
            emit(&roster.people[person], Some(Period::Date(&monday.to_string())), &week.amounts)
        })
    };
    results.print(&weeks, &roster.described(), out)
}

struct Roster<'a> {
    table: &'a Table<'a>,
    options: &'a PayOptions,
    rates: Rates<'a>,
    dates: Dates<'a>,
    people: IndexSet<Cow<'a, str>, RandomState>,
    /// The weeks with a shift to pay, keyed by person and Monday, in the order of the file.
    weeks: IndexMap<(usize, NaiveDate), Week, RandomState>,
    shifts: Vec<Shift>,
}

struct Week {
    first_row: usize,
    amounts: Amounts,
}

struct Shift {
    person: usize,
    row: usize,
    time: ShiftTime,
    /// `None` if `--month` leaves it out.
    terms: Option<Terms>,
}

impl Shift {
    fn start(&self) -> (NaiveDate, Option<NaiveTime>) {
        (self.time.date, self.time.span.as_ref().map(|span| span.start.time()))
    }

    fn week(&self) -> (usize, NaiveDate) {
        (self.person, self.time.date.week(Weekday::Mon).first_day())
    }
}

impl<'a> Roster<'a> {
    fn new(table: &'a Table<'a>, options: &'a PayOptions, findings: &mut Findings) -> Self {
        let rates = Rates::new(table, options);
        for layout in &table.layouts {
            if options.overtime.is_some() || layout.position(Role::Overtime).is_some() {
                rates.check(layout, "overtime needs", findings);
            } else if layout.position(Role::Pay).is_none() {
                rates.check(layout, "shifts with no column for their pay need", findings);
            }
        }
        let dates = Dates::settle(table, options.dates, findings);
        let (people, weeks) = Default::default();
        Self { table, options, rates, dates, people, weeks, shifts: Vec::new() }
    }

    fn add(&mut self, record: &Record<'a, '_>, findings: &mut Findings) -> Result<(), String> {
        if self.shifts.len() == MOST_SHIFTS {
            return Err(format!(
                "line {}: there are more than {MOST_SHIFTS} shifts; split the file",
                record.row.line()
            ));
        }
        let time = TimeReader { table: self.table, dates: &self.dates, record, findings }.read()?;
        let (person, _) = self.people.insert_full(record.person());
        let mut shift = Shift { person, row: record.row.index, time, terms: None };
        if self.options.month.is_none_or(|first_day| shift.time.date.with_day(1) == Some(first_day)) {
            let week = Week { first_row: shift.row, amounts: Amounts::default() };
            let amounts = &mut self.weeks.entry(shift.week()).or_insert(week).amounts;
            let pays_overtime = self.options.overtime.is_some();
            shift.terms =
                Some(shift::pay(record, &shift.time, self.rates, pays_overtime, amounts, findings)?);
        }
        self.shifts.push(shift);
        Ok(())
    }

    fn note_left_out(&self, findings: &mut Findings) {
        let (all, paid) = (self.shifts.len(), self.paid_shifts().count());
        if paid == 0 && all > 0 {
            findings.warn("months", || {
                format!("--month leaves out every shift: the file has {}", counted(self.shifts.iter()))
            });
        } else if self.options.month.is_some() {
            // The dates of the shifts that are left out can reveal a slip, such as typing last year.
            let left_out = counted(self.shifts.iter().filter(|shift| shift.terms.is_none()));
            findings.note(format_args!("--month pays {paid} of the {all} shifts, and leaves out {left_out}"));
        }
    }

    /// The shifts must be sorted. A shift that `--month` leaves out counts toward the limit, but earns nothing.
    fn add_overtime(&mut self, findings: &mut Findings) {
        for shifts in self.shifts.chunk_by(|shift, next| shift.week() == next.week()) {
            let Some(week) = self.weeks.get_mut(&shifts[0].week()) else { continue };
            let mut overtime = Overtime::past(self.options.overtime);
            for shift in shifts {
                let Terms { rate, further } = shift.terms.unwrap_or_default();
                overtime.work(rate, shift.time.worked.unwrap_or_default());
                overtime.work_further(rate, further);
            }
            let row = self.table.grid.row(week.first_row);
            overtime.check(&self.people[shifts[0].person], row, findings);
            if let Err(cause) = week.amounts.add(EXTRA, overtime.pay(), row) {
                findings.fault(cause);
            }
        }
    }

    fn paid_shifts(&self) -> impl Iterator<Item = &Shift> + Clone {
        self.shifts.iter().filter(|shift| shift.terms.is_some())
    }

    /// Describes the shifts for the "Added up" line.
    fn described(&self) -> String {
        let titles = |role: Role| listed(&self.table.headings_of(&[role]));
        let (shifts, rates) = (counted(self.paid_shifts()), self.rates.described());
        let less = if self.table.has(Role::Break) {
            format!(" less {}", titles(Role::Break))
        } else {
            String::new()
        };
        if self.table.has(Role::Finish) && !rates.is_empty() {
            format!(
                "{shifts}; {} to {}{less} as hours, at {rates}",
                titles(Role::Start),
                titles(Role::Finish)
            )
        } else if self.table.has(Role::Hours) && !rates.is_empty() {
            format!("{shifts}; {} as hours, at {rates}", titles(Role::Hours))
        } else {
            format!("{shifts}; {} as pay", titles(Role::Pay))
        }
    }
}

/// `5 shifts from 2026-11-30 to 2026-12-07`, which shows how the dates were read.
fn counted<'s>(shifts: impl Iterator<Item = &'s Shift> + Clone) -> String {
    let dates = shifts.map(|shift| shift.time.date);
    match (dates.clone().count(), dates.clone().min().zip(dates.max())) {
        (1, Some((date, _))) => format!("1 shift on {date}"),
        (count, Some((first, last))) => format!("{count} shifts from {first} to {last}"),
        (_, None) => "no shifts".to_owned(),
    }
}
