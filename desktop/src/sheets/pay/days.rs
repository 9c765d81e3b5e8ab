//! Which day, and so which week, each slot of a record is on.

use chrono::{Datelike, NaiveDate, TimeDelta, Weekday};
use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::calendar::checked;
use super::entry::{Day, WeekKey};
use super::reading::Source;
use crate::sheets::cells::clock::split_stamp;
use crate::sheets::cells::date::{Dateline, Written};
use crate::sheets::cells::week::{self, Week};
use crate::sheets::cells::{is_among, pieces};
use crate::sheets::{Accept, Column, ColumnRole, Place, Sheet};

/// The weeks and the days that have been met. Their texts are copied, as the file's own lie too far apart to compare quickly.
#[derive(Default)]
pub struct Days<'a> {
    /// What the columns of weeks say. Week 1 of one month is not that of the next.
    pub weeks: IndexSet<(Week<'a>, Dateline), RandomState>,
    /// The index in `weeks` that each text had when it was last read.
    week_texts: HashMap<String, u32>,
    /// A file has few different dates, so each is parsed once.
    date_texts: HashMap<String, Option<Written>>,
    /// Each shift's date, with its first record and how many it has.
    seen: HashMap<NaiveDate, (u32, usize)>,
}

impl<'a> Days<'a> {
    /// The week that the record's column of weeks names, if it has one.
    pub fn named_week(&mut self, source: &Source<'a>) -> Option<WeekKey> {
        let place = dated(source, source.table.first(ColumnRole::Week).filter(|_| source.layout.has_weeks)?);
        if let Some(&index) = self.week_texts.get(place.cell.text)
            && self.weeks[index as usize].1 == source.dateline
        {
            return Some(WeekKey::Named(index));
        }
        let Some(week) = week::read(place.cell.text) else {
            let ignore = place.column.answer(ColumnRole::Ignore);
            place.ask("the week must be from 1 to 53, or a date", &[ignore]);
            return None;
        };
        let index = self.weeks.insert_full((week, source.dateline)).0 as u32;
        self.week_texts.insert(place.cell.text.to_owned(), index);
        Some(WeekKey::Named(index))
    }

    fn written(&mut self, text: &str) -> Option<Written> {
        let known = self.date_texts.get(text).copied();
        known.unwrap_or_else(|| *self.date_texts.entry(text.to_owned()).or_insert(Written::read(text)))
    }

    /// The date in the shift's start, if that has one.
    fn stamp(&mut self, source: &Source<'a>) -> Option<(Place<'a>, Written)> {
        let start =
            source.table.filled(source.row, ColumnRole::Start).filter(|start| start.cell.text.len() > 9)?;
        let date = Some(split_stamp(start.cell.text).0).filter(|date| date.len() > 4)?;
        Some((start, self.written(date)?))
    }

    /// The day of a row that is one shift.
    pub fn of_shift(&mut self, source: &Source<'a>) -> Day {
        let Source { table, row, dateline, calendar, options, .. } = *source;
        let stamp = self.stamp(source);
        let stamped = stamp.and_then(|(start, written)| calendar.date(start, written, dateline));
        let column = table.date_column().filter(|column| stamp.is_none() || row.cell(column.index).is_some());
        let place = column.map(|column| dated(source, column));
        let filled = place.filter(|place| !place.is_empty());
        let written = filled.and_then(|place| checked(place, self.written(date_in(place))));
        let own = written
            .filter(|written| written.day.is_some())
            .and_then(|written| calendar.date(place?, written, dateline));
        if let (Some(place), Some(own), Some(stamped)) = (place, own, stamped)
            && own != stamped
        {
            place.choose(&[Accept::Dates], format_args!("the shift starts on {stamped}"));
        }
        if let Some(date) = stamped.or(own) {
            let (first, count) = self.seen.entry(date).or_insert((source.index, 0));
            *first = source.index.min(*first);
            *count += 1;
            return on(date, source);
        }

        let weekday = written.and_then(|written| written.weekday);
        let named = self.named_week(source);
        let lacks_date = place.is_none() || written.is_some_and(|written| written.day.is_none());
        let needs_date =
            options.month.is_some() || (options.overtime.is_some() && weekday.is_none() && named.is_none());
        if let Some(place) = place.filter(|place| place.is_empty()) {
            place.ask("the date is empty", &[place.skip()]);
        } else if lacks_date && needs_date {
            let cause = format_args!("--month and --overtime need to know the day, and {row} has no date");
            table.doubts.fault(cause);
        }
        let week = named.unwrap_or(WeekKey::Block(source.record.block));
        let number = weekday.map_or(7, |weekday| weekday.num_days_from_monday() as i32);
        Day { week, date: None, weekday, number, is_paid: true }
    }

    /// Asks about the dates beyond the widest gap, if they look like a slip of the month or the year.
    pub fn check_lone_dates(&self, sheet: &Sheet<'_>) {
        let mut days: Vec<NaiveDate> = self.seen.keys().copied().collect();
        days.sort_unstable();
        let gaps = |days: &[NaiveDate]| -> Vec<i64> {
            days.windows(2).map(|pair| (pair[1] - pair[0]).num_days()).collect()
        };
        let rows = |days: &[NaiveDate]| -> usize { days.iter().map(|day| self.seen[day].1).sum() };
        let widest = gaps(&days).into_iter().enumerate().max_by_key(|&(_, gap)| gap);
        let Some((place, gap)) = widest else { return };
        let (before, after) = days.split_at(place + 1);
        let (few, rest) = if rows(before) <= rows(after) { (before, after) } else { (after, before) };
        let lone = few[0];
        let record = self.seen[&few[0]].0;
        let days_above = rest.iter().filter(|day| self.seen[day].0 < record).count();
        // One row in the middle of the others is the likeliest slip.
        let least_gap = match (rows(few), rows(rest)) {
            (1, 2..) if (1..rest.len()).contains(&days_above) => 20,
            (1, 2..) => 60,
            _ => 300,
        };
        if gap > least_gap && gaps(rest).into_iter().all(|other| gap > 2 * other) {
            let row = sheet.row_of(record);
            let first = rest[0];
            let last = rest[rest.len() - 1];
            let cause =
                format_args!("{row} is on {lone}, far from the others, which are from {first} to {last}");
            sheet.doubts.choose(&[Accept::Dates], cause);
        }
    }
}

/// The day of the slot that begins with `column`, in a row with days across the top. `week` is the row's.
#[inline]
pub fn of_slot(source: &Source<'_>, column: &Column, week: WeekKey) -> Day {
    let weekday = column.day.and_then(|written| written.weekday);
    let is_one_week = source.layout.is_one_week;
    let is_enough = weekday.is_some() && is_one_week && source.options.month.is_none();
    match (!is_enough).then(|| date_of_slot(source, column)).flatten() {
        Some(dated) if is_one_week => Day { week, ..dated },
        Some(dated) => dated,
        None => Day { week, date: None, weekday, number: column.index as i32, is_paid: true },
    }
}

/// For overtime, rows under the dates of one week add up, whichever header or sheet they are in.
pub fn headed_week(source: &Source<'_>) -> Option<WeekKey> {
    source.options.overtime.filter(|_| source.layout.is_one_week)?;
    let first = source.table.columns.iter().find_map(|column| column.day)?;
    let (day, weekday) = first.day.zip(first.weekday())?;
    // The number only tells weeks apart, so any leap year and any long month will do where none is written.
    let month = first.month.or(source.dateline.month).unwrap_or(1);
    let year = first.year.or(source.dateline.year).unwrap_or(2000);
    let date = NaiveDate::from_ymd_opt(year, month, day).or(NaiveDate::from_ymd_opt(year, day, month))?;
    Some(WeekKey::Headed(date.num_days_from_ce() - weekday.num_days_from_monday() as i32))
}

fn date_of_slot(source: &Source<'_>, column: &Column) -> Option<Day> {
    let table = source.table;
    let written = column.day?;
    let date = match written.day {
        Some(_) => source.calendar.date(table.place(table.header, column), written, source.dateline),
        None => date_in_week(source, written.weekday),
    };
    Some(on(date?, source))
}

fn on(date: NaiveDate, source: &Source<'_>) -> Day {
    let weekday = date.weekday();
    let week = WeekKey::From(date - TimeDelta::days(weekday.num_days_from_monday().into()));
    let is_paid = source.calendar.is_paid(date);
    Day { week, date: Some(date), weekday: Some(weekday), number: date.num_days_from_ce(), is_paid }
}

/// The record's cell in a column of dates or weeks, or the one above it if that is empty.
#[inline]
fn dated<'a>(source: &Source<'a>, column: &'a Column) -> Place<'a> {
    let own = source.table.place(source.row, column);
    if !own.is_empty() || source.record.dated_row == source.record.row {
        return own;
    }
    own.choose_or(&[Accept::DatesAbove], "the cell is empty", || own.skip());
    source.table.place(source.row.grid.row(source.record.dated_row as usize), column)
}

/// A date may have a time after it.
pub fn date_in(place: Place<'_>) -> &str {
    if place.cell.text.contains(':') { split_stamp(place.cell.text).0 } else { place.cell.text }
}

/// The date of a weekday, from a cell such as `Week ending 2026-12-06`.
fn date_in_week(source: &Source<'_>, weekday: Option<Weekday>) -> Option<NaiveDate> {
    let place = source.table.first(ColumnRole::Week).map(|column| dated(source, column));
    let written = place.and_then(|place| {
        Written::from_words(pieces(place.cell.text).filter(|word| !is_among(word, week::WORDS)))
    });
    let Some((place, written)) = place.zip(written).filter(|(_, written)| written.month.is_some()) else {
        let cause = format_args!("{}: the days need dates, above them or in a column of weeks", source.row);
        source.table.doubts.fault(cause);
        return None;
    };
    let date = source.calendar.date(place, written, source.dateline)?;
    // The row's days run on from its first column, within the seven that have the date.
    let first = source.table.columns.iter().find_map(|column| column.day?.weekday)?;
    let starts_next_day = place.column.words.mentions("starting|start|beginning|commencing|c|of")
        && date.weekday().succ() == first;
    let days_back = if starts_next_day { -1 } else { i64::from(date.weekday().days_since(first)) };
    Some(date + TimeDelta::days(i64::from(weekday?.days_since(first)) - days_back))
}
