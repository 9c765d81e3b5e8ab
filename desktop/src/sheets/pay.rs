//! A timesheet: one row for each person and week.

use std::borrow::Cow;
use std::io::Write;

use indexmap::IndexMap;
use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::name::Name;
use labcade_core::rules::pay::{Days, Week};
use unicode_normalization::UnicodeNormalization;

use super::NAME;
use crate::failure::{Result, quoted};
use crate::files::Source;
use crate::report::{self, Columns, Emit, Format, Line};
use crate::table::{ColumnNames, People, Person, Row, Table};

const WEEK: ColumnNames = &["week"];
const DAYS: [ColumnNames; 5] = [
    &["mon", "monday"],
    &["tue", "tues", "tuesday"],
    &["wed", "weds", "wednesday"],
    &["thu", "thur", "thurs", "thursday"],
    &["fri", "friday"],
];
const AMOUNT_KEYS: &[&str] = &["mon", "tue", "wed", "thu", "fri", "total"];

pub fn print(source: &Source, by_name: bool, format: Format, out: &mut dyn Write) -> Result<()> {
    let sheet = Timesheet::open(source)?;
    if by_name {
        let (people, notes) = sheet.sums_by_name()?;
        let lines = |emit: Emit<'_>| {
            people.iter().try_for_each(|(name, (weeks, days))| emit_days(emit, name, *weeks, days))?;
            Ok(notes.clone())
        };
        report::print(format, &Columns { count: Some("weeks"), amounts: AMOUNT_KEYS }, &lines, out)
    } else {
        let lines = |emit: Emit<'_>| {
            sheet.each(|_, name, week, days| emit_days(emit, name.as_str(), week.get().into(), &days))
        };
        report::print(format, &Columns { count: Some("week"), amounts: AMOUNT_KEYS }, &lines, out)
    }
}

fn emit_days(emit: Emit<'_>, name: &str, count: u32, days: &Days) -> Result<()> {
    let &[mon, tue, wed, thu, fri] = days.amounts();
    emit(Line { name, count: Some(count), amounts: &[mon, tue, wed, thu, fri, days.total()] })
}

/// Each person's number of rows, and those rows added day by day.
type SumsByName = IndexMap<Box<str>, (u32, Days)>;

struct Timesheet<'a> {
    table: Table<'a>,
    name: usize,
    week: usize,
    days: Vec<usize>,
}

impl<'a> Timesheet<'a> {
    fn open(source: &'a Source) -> Result<Self> {
        let mut table = Table::open(source, &[&[NAME, WEEK][..], &DAYS].concat())?;
        let days = DAYS.iter().map(|day| table.column(day)).collect::<Result<Vec<usize>>>()?;
        table.settle_amounts(&days)?;
        Ok(Self { name: table.column(NAME)?, week: table.column(WEEK)?, days, table })
    }

    fn each(&self, mut visit: impl FnMut(&Row<'_>, &Name, Week, Days) -> Result<()>) -> Result<Vec<String>> {
        let people =
            People { table: &self.table, name: self.name, week: Some(self.week), amounts: &self.days };
        people.each(|Person { row, name, amounts }| {
            let week =
                People::read_week(row.cell(self.week)).map_err(|error| row.bad_cell(self.week, error))?;
            let amounts: [Money; 5] = std::array::from_fn(|day| amounts[day]);
            let days = Days::new(amounts)
                .map_err(|error| row.line_fault(format_args!("the week's total is {error}")))?;
            visit(row, &name, week, days)
        })
    }

    /// The greatest total first, and equal totals in the order of their names.
    fn sums_by_name(&self) -> Result<(SumsByName, Vec<String>)> {
        let mut people = SumsByName::new();
        let notes = self.each(|row, name, _, days| {
            let name = &*spelling(name.as_str());
            let Some((weeks, sum)) = people.get_mut(name) else {
                people.insert(name.into(), (1, days));
                return Ok(());
            };
            let overflow =
                || row.line_fault(format_args!("the total for {} is {}", quoted(name), MoneyError::TooLarge));
            *sum = sum.checked_add(&days).ok_or_else(overflow)?;
            *weeks += 1;
            Ok(())
        })?;
        people.sort_unstable_by(|name, (_, days), other_name, (_, other_days)| {
            other_days.total().cmp(&days.total()).then_with(|| name.cmp(other_name))
        });
        Ok((people, notes))
    }
}

/// One form for names that look the same: an accent may be stored with its letter or after it,
/// and a space may be doubled or of another kind.
fn spelling(name: &str) -> Cow<'_, str> {
    if name.is_ascii() && !name.contains("  ") {
        return name.into();
    }
    name.split_whitespace().collect::<Vec<&str>>().join(" ").nfc().collect()
}
