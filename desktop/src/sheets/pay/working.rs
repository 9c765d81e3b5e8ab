//! `--working`: a line for each shift, from which a total can be checked by hand.

use std::io::Write;

use indexmap::IndexMap;
use labcade_core::rules::money::{Money, MoneyError};

use super::entry::{Earning, Entry, Span, WeekKey};
use super::payroll::{Payroll, Person};
use super::weeks::{TOTAL, Week, owed};
use crate::failure::{Failure, Result, quoted};
use crate::sheets::cells::clock::DAY;
use crate::sheets::cells::length::{HOUR, Hours, SECOND};
use crate::sheets::load::is_invisible;
use crate::sheets::report::{Emit, Field, Report};
use crate::sheets::sheet::name_in;
use crate::sheets::{ColumnRole, Row, Sheet, signs};

const KEYS: [&str; 9] = ["name", "item", "sheet", "line", "date", "hours", "rate", "pay", "remark"];

#[derive(Default)]
struct Line<'a> {
    name: &'a str,
    item: &'static str,
    row: Option<Row<'a>>,
    date: String,
    time: u64,
    /// The rate in half cents, as half a rate may have one.
    half_cents: u64,
    pay: Option<Money>,
    remarks: Vec<String>,
}

impl<'a> Line<'a> {
    fn of(item: &'static str, row: Row<'a>) -> Self {
        Self { item, row: Some(row), ..Self::default() }
    }

    fn emit(&self, emit: Emit<'_>) -> Result<()> {
        // Six decimals of an hour are enough to give the pay to the cent.
        let hours = decimal((u128::from(self.time) * 1_000_000 + u128::from(HOUR / 2)) / u128::from(HOUR));
        let rate = decimal(u128::from(self.half_cents) * 5_000);
        let [hours, rate] = [&hours, &rate].map(|text| text.as_deref().map_or(Field::Empty, Field::Figure));
        let tab = self.row.filter(|row| row.grid.tabs.len() > 1).map_or("", |row| &row.tab().name);
        // A user's text may have anything in it, and a terminal would obey it.
        let texts = [self.name, tab, &self.date, &self.remarks.join("; ")]
            .map(|text| text.replace(|next: char| next.is_control() || is_invisible(next), " "));
        let [name, tab, date, remark] =
            texts.each_ref().map(|text| if text.is_empty() { Field::Empty } else { Field::Text(text) });
        let line = self.row.map_or(Field::Empty, |row| Field::Count(row.line() as u32));
        let pay = self.pay.map_or(Field::Empty, Field::Amount);
        emit(&[name, Field::Text(self.item), tab, line, date, hours, rate, pay, remark])
    }
}

/// With from two to six decimals. 0 is left blank.
fn decimal(millionths: u128) -> Option<String> {
    let fraction = (millionths > 0).then(|| format!("{:06}", millionths % 1_000_000))?;
    Some(format!("{}.{:0<2}", millionths / 1_000_000, fraction.trim_end_matches('0')))
}

/// Reads the file again as it prints, which spares keeping every entry.
pub fn print(payroll: &Payroll<'_>, out: &mut dyn Write) -> Result<()> {
    let sheet = payroll.sheet;
    let lines = |emit: Emit<'_>| {
        let mut total = Money::ZERO;
        let mut unpaid = Vec::new();
        payroll.each_person(&mut |person| {
            let sum = total.checked_add(emit_person(payroll, person, emit)?);
            total = sum.ok_or_else(|| Failure::of("the sum of everyone's pay", MoneyError::TooLarge))?;
            let outside = person.entries.iter().filter(|entry| !entry.day.is_paid);
            unpaid.extend(outside.map(|entry| (entry.record, entry.day.date)));
            Ok(())
        })?;
        Line { item: "grand total", pay: Some(total), ..Line::default() }.emit(emit)?;

        let left_out = |row, reason| Line { remarks: vec![reason], ..Line::of("left out", row) };
        unpaid.sort_unstable();
        for (record, date) in unpaid {
            let name = sheet.person(sheet.records[record as usize]);
            let date = date.unwrap_or_default().to_string();
            Line { name, date, ..left_out(sheet.row_of(record), "outside --month".to_owned()) }.emit(emit)?;
        }
        sheet.left_out.iter().try_for_each(|&other| {
            let row = sheet.grid.row(other.row as usize);
            let name = other.reason.is_of_record().then(|| name_in(sheet.table_of(other.block), row));
            Line { name: &name.unwrap_or_default(), ..left_out(row, sheet.reason(other)) }.emit(emit)
        })
    };
    Report { keys: &KEYS, lines: &lines, has_totals: false }.print(payroll.options.format, out)
}

/// Returns the person's total.
fn emit_person(payroll: &Payroll<'_>, person: &Person, emit: Emit<'_>) -> Result<Money> {
    let sheet = payroll.sheet;
    let name = payroll.sheet.people.name(person.id);
    let has_line = |entry: &&Entry| entry.day.is_paid && matches!(entry.kind, Earning::Work | Earning::Extra);
    let paid = person.entries.iter().filter(has_line);
    paid.clone().try_for_each(|entry| Line { name, ..line_of_entry(sheet, entry) }.emit(emit))?;
    for week in person.weeks.iter().filter(|week| week.overtime > Money::ZERO) {
        Line { name, ..line_of_overtime(payroll, week, &person.entries[week.entries.clone()]) }.emit(emit)?;
    }
    let total = Money::checked_sum(person.weeks.iter().map(|week| week.amounts[TOTAL])).unwrap_or_default();
    if !person.weeks.is_empty() {
        let time = paid.map(|entry| entry.time).fold(0, u64::saturating_add);
        Line { name, item: "total", time, pay: Some(total), ..Line::default() }.emit(emit)?;
    }
    Ok(total)
}

fn line_of_entry<'a>(sheet: &'a Sheet<'a>, entry: &Entry) -> Line<'a> {
    let table = sheet.table(sheet.records[entry.record as usize]);
    let row = sheet.row_of(entry.record);
    let is_work = entry.kind == Earning::Work;
    let mut remarks: Vec<String> = entry.span.map(|span| described(span, entry.time)).into_iter().collect();
    remarks.extend((entry.time > 0 && entry.rate == Money::ZERO).then(|| "the file's own pay".to_owned()));
    for place in table.places(row) {
        let is_remark = is_work && !table.is_grid && place.column.words.ends_with(signs::REMARKS);
        if is_remark || (!is_work && place.column.is(ColumnRole::Extra)) {
            remarks.push(format!("{}: {}", place.column.title, quoted(place.cell.text)));
        }
    }
    let heading = entry.column.map(|column| table.columns[usize::from(column)].title.clone());
    let weekday = entry.day.weekday.map(|weekday| weekday.to_string());
    let day = entry.day.date.map(|date| date.to_string()).or(heading).or(weekday);
    let date = day.filter(|_| !table.is_grid || entry.column.is_some()).unwrap_or_default();
    let line = Line::of(if is_work { "work" } else { "extra" }, row);
    Line { date, time: entry.time, half_cents: 2 * entry.rate.cents(), pay: Some(entry.pay), remarks, ..line }
}

fn line_of_overtime<'a>(payroll: &Payroll<'a>, week: &Week, entries: &[Entry]) -> Line<'a> {
    let mut parts: IndexMap<(Money, u32), u64> = IndexMap::new();
    owed(entries, payroll.options.overtime)
        .for_each(|part| *parts.entry((part.rate, part.halves)).or_default() += part.time);
    let mut remarks = vec![format!("a week of {} hours", Hours(week.time))];
    for (&(rate, halves), &time) in &parts {
        let share = if halves == 1 { "half of" } else { "1.5 times" };
        remarks.push(format!("{} at {share} {rate}", Hours(time)));
    }
    let (row, date) = match week.key {
        WeekKey::From(monday) => (None, monday.to_string()),
        _ => (Some(payroll.sheet.row_of(week.record)), String::new()),
    };
    let only_rate = parts.keys().next().filter(|_| parts.len() == 1);
    let half_cents = only_rate.map_or(0, |&(rate, halves)| rate.cents() * u64::from(halves));
    let time = parts.values().sum();
    Line { name: "", item: "overtime", row, date, time, half_cents, pay: Some(week.overtime), remarks }
}

/// `8:00 to 17:30, less 0:45`, for a span of which `time` is paid.
fn described(span: Span, time: u64) -> String {
    let clock = |milliseconds: u64| {
        Hours(milliseconds).to_string() + if milliseconds.is_multiple_of(HOUR) { ":00" } else { "" }
    };
    let [start, end] =
        [span.start, span.end].map(|seconds| clock((i64::from(seconds) % DAY) as u64 * SECOND));
    let later = match i64::from(span.end) / DAY {
        0 => String::new(),
        1 => " the next day".to_owned(),
        days => format!(" {days} days later"),
    };
    match ((span.end - span.start) as u64 * SECOND).checked_sub(time) {
        Some(0) => format!("{start} to {end}{later}"),
        Some(unpaid) => format!("{start} to {end}{later}, less {}", clock(unpaid)),
        None => format!("{start} to {end}{later}, but paid by the file's own hours"),
    }
}
