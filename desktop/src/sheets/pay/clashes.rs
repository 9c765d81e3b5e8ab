//! One person's rows that cannot all be true.

use std::fmt::Display;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashMap;

use super::entry::{Day, Earning, Entry, WeekKey};
use super::reading::{LONGEST_USUAL_SHIFT, Source};
use crate::failure::quoted;
use crate::sheets::cells::clock::DAY;
use crate::sheets::cells::length::{HOUR, Hours};
use crate::sheets::headings::name_part;
use crate::sheets::{Accept, Answer, Column, ColumnRole, Holds, Place, Record, Sheet, Table, signs};

/// What two rows must share to be twins: a day or a week, or else the block that they are in.
pub type Occasion = (WeekKey, i32);

/// `first` is the day of the record's first entry.
pub fn occasion(source: &Source<'_>, first: Day) -> Occasion {
    match first.week {
        WeekKey::Record(_) => (WeekKey::Block(source.record.block), 0),
        week => (week, if source.table.is_grid { 0 } else { first.number }),
    }
}

/// Asks about rows on one occasion that nothing tells apart. Each comes with the index of its record.
pub fn check_twins(sheet: &Sheet<'_>, rows: &mut [(Occasion, u32)], pays_overtime: bool) {
    rows.sort();
    for rows in rows.chunk_by(|row, next| row.0 == next.0).filter(|rows| rows.len() > 1) {
        let mut firsts: HashMap<u64, u32> = HashMap::default();
        for &((week, _), index) in rows {
            let record = sheet.records[index as usize];
            let table = sheet.table(record);
            // Days across the top are told apart by a site or a rate, and not by their figures, which may be a
            // correction. With no week to go by, overtime depends on whether two such rows are one week's.
            let may_differ = !(pays_overtime && matches!(week, WeekKey::Block(_)));
            let describes =
                |column: &Column| may_differ && !column.is_work() && !column.is(ColumnRole::Total);
            let mut first = firsts.insert(likeness(sheet, record, None, |_| true), index);
            if table.is_grid {
                let corrected = firsts.insert(likeness(sheet, record, Some(record.block), describes), index);
                first = first.or(corrected);
            }
            if let Some(first) = first.filter(|_| !table.is_own) {
                let what = if table.is_grid { "days" } else { "shift" };
                let clash = format_args!("the same {what}; if one is a copy, remove it");
                ask(sheet, &[Accept::Twins], [first, index], clash);
            }
        }
    }
}

/// A hash of the cells that `counts` accepts, but for those that say who and when, or only number the row.
fn likeness(sheet: &Sheet<'_>, record: Record, block: Option<u32>, counts: impl Fn(&Column) -> bool) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    block.hash(&mut hasher);
    for Place { column, cell, .. } in
        sheet.table(record).places(sheet.row(record)).filter(|place| counts(place.column))
    {
        let numbers_row =
            column.words.is("|no|#|s n|sn|id|row|timestamp") && cell.text.starts_with(char::is_numeric);
        if !numbers_row && !column.is(ColumnRole::Name) && !column.holds(Holds::When) {
            (cell.column, cell.text).hash(&mut hasher);
        }
    }
    hasher.finish()
}

fn ask(sheet: &Sheet<'_>, reading: &'static [Accept], records: [u32; 2], clash: impl Display) {
    let [first, second] = records.map(|record| sheet.row_of(record));
    let name = quoted(sheet.person(sheet.records[records[0] as usize]));
    sheet.doubts.choose(reading, format_args!("{first} and {second} give {name} {clash}"));
}

fn is_shift(entry: &&Entry) -> bool {
    entry.time > 0 && entry.kind == Earning::Work && entry.day.weekday.is_some()
}

/// With no times, only a day that is too full shows that a row was entered twice. The entries are in order.
pub fn check_full_days(sheet: &Sheet<'_>, entries: &[Entry]) {
    for day in entries.chunk_by(|entry, next| entry.order() == next.order()).filter(|day| day.len() > 1) {
        let untimed = day.iter().filter(is_shift).filter(|entry| entry.span.is_none());
        let time = untimed.clone().map(|entry| entry.time).fold(0, u64::saturating_add);
        let mut records = untimed.map(|entry| entry.record);
        if let Some((first, last)) = records.next().zip(records.next_back())
            && time >= LONGEST_USUAL_SHIFT + 2 * HOUR
        {
            ask(sheet, &[Accept::Lengths], [first, last], format_args!("a day of {} hours", Hours(time)));
        }
    }
}

/// The entries are in order.
pub fn check_overlaps(sheet: &Sheet<'_>, entries: &[Entry]) {
    let mut last_to_end: Option<(&Entry, i64)> = None;
    for (entry, span) in
        entries.iter().filter_map(|entry| Some((entry, entry.span?))).filter(|(entry, _)| is_shift(entry))
    {
        let [start, end] =
            [span.start, span.end].map(|seconds| i64::from(entry.day.number) * DAY + i64::from(seconds));
        let comes_before =
            |day: Day| day.week == entry.day.week || (day.date.is_some() && day.date <= entry.day.date);
        let earlier = last_to_end.filter(|(earlier, _)| comes_before(earlier.day));
        if let Some((earlier, earlier_end)) = earlier {
            // `5:00` to `9:00`, below `8:00` to `12:00`, is that evening.
            let may_be_evening = earlier.span.is_some_and(|span| span.is_bare && span.start < 7 * 3_600);
            // A tracker may start one entry within the minute in which the last one ended.
            if start + 60 <= earlier_end && !(may_be_evening && earlier.record > entry.record) {
                ask(sheet, &[Accept::Overlaps], [earlier.record, entry.record], "shifts that overlap");
            }
        }
        last_to_end = earlier.filter(|&(_, earlier_end)| end < earlier_end).or(Some((entry, end)));
    }
}

/// The columns that tell two people with one name apart. In a row for each shift, a bare ID may be the shift's.
pub fn personal_columns<'t>(table: &'t Table<'_>) -> Vec<&'t Column> {
    let is_personal =
        |column: &&Column| signs::heads_personal_id(&column.words) || name_part(&column.words).is_some();
    let is_of_shift = |column: &&Column| column.words.is("id") && !table.is_grid;
    let columns = table.unused().filter(is_personal).filter(|column| !is_of_shift(column));
    columns.take(if table.names.is_empty() { 0 } else { 8 }).collect()
}

/// Rows add up by name, so two people with one name need an ID or a surname as part of it.
pub fn check_namesakes(sheet: &Sheet<'_>, records: &[u32], columns: &[Vec<&Column>]) {
    let record = sheet.records[records[0] as usize];
    let table = sheet.table(record);
    let index = sheet.block(record).table;
    let own = records.iter().map(|&index| sheet.records[index as usize]);
    let rows = own.filter(|&record| sheet.block(record).table == index).map(|record| sheet.row(record));
    for &column in &columns[index] {
        let mut places = rows.clone().filter_map(|row| table.filled_at(row, column.index));
        let Some(first) = places.next() else { continue };
        if let Some(other) = places.find(|place| !place.cell.text.eq_ignore_ascii_case(first.cell.text)) {
            let names = table.names.iter().map(|&name| &table.columns[name]).chain([column]);
            let meaning = format_args!("They are two people, and {column} is part of the name");
            let both = Answer::all(names.map(|name| name.answer(ColumnRole::Name)), meaning);
            let [name, id] = [sheet.person(record), first.cell.text].map(quoted);
            let cause = format_args!("{name} has {id} on {}", first.row);
            other.ask(cause, &[both, column.answer(ColumnRole::Ignore)]);
        }
    }
}
