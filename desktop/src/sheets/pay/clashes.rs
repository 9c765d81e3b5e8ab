//! One person's rows that cannot all be true.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashMap;

use super::entry::{Day, Entry, Kind, WeekKey};
use super::payroll::Person;
use super::reading::{LONGEST_USUAL_SHIFT, Source};
use crate::failure::quoted;
use crate::sheets::cells::clock::DAY;
use crate::sheets::cells::length::{HOUR, Hours};
use crate::sheets::headings::name_part;
use crate::sheets::{Accept, Answer, Column, Holds, Record, Role, Sheet, Table, signs};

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
            let describes = |column: &Column| may_differ && !column.is_work() && !column.is(Role::Total);
            let as_copy = firsts.insert(likeness(sheet, record, None, |_| true), index);
            let as_correction = table
                .is_grid
                .then(|| firsts.insert(likeness(sheet, record, Some(record.block), describes), index));
            if let Some(first) = as_copy.or(as_correction.flatten()).filter(|_| !table.is_own) {
                let (first, row, name) =
                    (sheet.row_of(first), sheet.row(record), quoted(sheet.person(record)));
                let what = if table.is_grid { "days" } else { "shift" };
                sheet.doubts.choose(
                    &[Accept::Twins],
                    format_args!(
                        "{first} and {row} give {name} the same {what}; if one is a copy, remove it"
                    ),
                );
            }
        }
    }
}

/// A hash of the cells that `counts` accepts, but for those that say who and when, or only number the row.
fn likeness(sheet: &Sheet<'_>, record: Record, block: Option<u32>, counts: impl Fn(&Column) -> bool) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    block.hash(&mut hasher);
    for place in sheet.table(record).places(sheet.row(record)).filter(|place| counts(place.column)) {
        let numbers_row = place.column.words.is("|no|#|s n|sn|id|row|timestamp")
            && place.cell.text.starts_with(char::is_numeric);
        if !numbers_row
            && !place.column.is(Role::Name)
            && place.column.role.is_none_or(|role| role.holds() != Holds::When)
        {
            (place.cell.column, place.cell.text).hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// Asks about shifts that overlap, and about a day that is too full. The entries are in order.
pub fn check_overlaps(sheet: &Sheet<'_>, person: &Person) {
    let ask = |reading: &'static [Accept], pair: [&Entry; 2], clash: &dyn std::fmt::Display| {
        let ([first, second], name) =
            (pair.map(|entry| sheet.row_of(entry.record)), quoted(sheet.people.name(person.id)));
        sheet.doubts.choose(reading, format_args!("{first} and {second} give {name} {clash}"));
    };
    let mut last_to_end: Option<(&Entry, i64)> = None;
    let mut untimed: Option<(&Entry, u64)> = None;
    for entry in person
        .entries
        .iter()
        .filter(|entry| entry.time > 0 && entry.kind == Kind::Work && entry.day.weekday.is_some())
    {
        let Some(span) = entry.span else {
            // With no times, only a day that is too full shows that a row was entered twice.
            let earlier = untimed.filter(|(first, _)| first.order() == entry.order());
            untimed = Some(
                earlier.map_or((entry, entry.time), |(first, time)| (first, time.saturating_add(entry.time))),
            );
            if let Some((first, time)) =
                untimed.filter(|&(_, time)| earlier.is_some() && time >= LONGEST_USUAL_SHIFT + 2 * HOUR)
            {
                ask(&[Accept::Lengths], [first, entry], &format_args!("a day of {} hours", Hours(time)));
            }
            continue;
        };
        let [start, end] =
            [span.start, span.end].map(|seconds| i64::from(entry.day.number) * DAY + i64::from(seconds));
        let comes_before = |earlier: &Entry| {
            earlier.day.week == entry.day.week
                || (earlier.day.date.is_some() && earlier.day.date <= entry.day.date)
        };
        let earlier = last_to_end.filter(|(earlier, _)| comes_before(earlier));
        // `5:00` to `9:00`, below `8:00` to `12:00`, is that evening.
        let is_evening = |earlier: &Entry| {
            earlier.record > entry.record
                && earlier.span.is_some_and(|span| span.is_bare && span.start < 7 * 3_600)
        };
        // A tracker may start one entry within the minute in which the last one ended.
        if let Some((earlier, _)) =
            earlier.filter(|&(earlier, earlier_end)| start + 60 <= earlier_end && !is_evening(earlier))
        {
            ask(&[Accept::Overlaps], [earlier, entry], &"shifts that overlap");
        }
        last_to_end = earlier.filter(|&(_, earlier_end)| end < earlier_end).or(Some((entry, end)));
    }
}

/// The columns that tell two people with one name apart. In a row for each shift, a bare ID may be the shift's.
pub fn personal_columns<'t>(table: &'t Table<'_>) -> Vec<&'t Column> {
    let is_personal =
        |column: &&Column| signs::heads_personal_id(&column.words) || name_part(&column.words).is_some();
    let is_of_shift = |column: &&Column| column.words.is("id") && !table.is_grid;
    table
        .unused()
        .filter(|column| is_personal(column) && !is_of_shift(column) && !table.names.is_empty())
        .take(8)
        .collect()
}

/// Rows add up by name, so two people with one name need an ID or a surname as part of it.
pub fn check_namesakes(sheet: &Sheet<'_>, records: &[u32], columns: &[Vec<&Column>]) {
    let own = records.iter().map(|&index| sheet.records[index as usize]);
    let (record, index) =
        (sheet.records[records[0] as usize], sheet.block(sheet.records[records[0] as usize]).table);
    let table = &sheet.tables[index];
    for column in &columns[index] {
        let places = own
            .clone()
            .filter(|&record| sheet.block(record).table == index)
            .map(|record| table.place(sheet.row(record), column));
        let mut places = places.filter(|place| !place.is_empty());
        let Some(first) = places.next() else { continue };
        if let Some(other) = places.find(|place| !place.cell.text.eq_ignore_ascii_case(first.cell.text)) {
            let names = table.names.iter().map(|&name| &table.columns[name]).chain([*column]);
            let both = Answer::all(
                names.map(|name| name.answer(Role::Name)),
                format_args!("They are two people, and {column} is part of the name"),
            );
            let cause =
                format!("{} has {} on {}", quoted(sheet.person(record)), quoted(first.cell.text), first.row);
            other.ask(cause, &[both, column.answer(Role::Ignore)]);
        }
    }
}
