//! A pay file, one person at a time. Only that person's entries are kept, so memory follows the file's size.

use super::calendar::Calendar;
use super::clashes::{self, Occasion};
use super::days::Days;
use super::entry::Entry;
use super::layout::PayLayout;
use super::options::PayOptions;
use super::outliers;
use super::reading::{Reader, Source};
use super::weeks::Week;
use crate::failure::Result;
use crate::sheets::cells::date::Dateline;
use crate::sheets::{ColumnRole, Sheet};

#[derive(Default)]
pub struct Person {
    pub id: u32,
    /// The indices of their records, from the top of the file.
    pub records: Vec<u32>,
    /// For each record, the sum of its milliseconds and of its other pay. It is `None` for one in doubt.
    pub sizes: Vec<Option<u64>>,
    /// In the order in which they were worked.
    pub entries: Vec<Entry>,
    pub weeks: Vec<Week>,
    /// When each record that has any size was, with its index.
    occasions: Vec<(Occasion, u32)>,
}

impl Person {
    /// Starts on the next person, in the same memory.
    fn begin(&mut self, id: u32) {
        self.id = id;
        self.records.clear();
        self.sizes.clear();
        self.entries.clear();
        self.weeks.clear();
        self.occasions.clear();
    }
}

pub struct Payroll<'a> {
    pub sheet: &'a Sheet<'a>,
    pub options: &'a PayOptions,
    /// One for each table.
    pub layouts: Vec<PayLayout>,
    pub calendar: Calendar<'a>,
    /// Whether a question is open on which every record's pay depends.
    pub is_guess: bool,
}

impl Payroll<'_> {
    /// Visits each person, in the order of their first rows. Returns the days and weeks that were met.
    pub fn each_person(&self, visit: &mut dyn FnMut(&Person) -> Result<()>) -> Result<Days<'_>> {
        let mut reader = Reader::default();
        let mut person = Person::default();
        for source in by_person(self.sheet).into_iter().map(|index| self.source(index)) {
            if source.record.person != person.id {
                self.finish(&mut person, &mut reader, visit)?;
                person.begin(source.record.person);
            }
            self.read(&source, &mut reader, &mut person);
            if self.sheet.doubts.is_refusal() {
                return Ok(reader.days);
            }
        }
        self.finish(&mut person, &mut reader, visit)?;
        reader.rates.end_file(self.sheet);
        Ok(reader.days)
    }

    fn source(&self, index: u32) -> Source<'_> {
        let Self { sheet, options, calendar, .. } = *self;
        let record = sheet.records[index as usize];
        let block = sheet.block(record);
        let table = sheet.table(record);
        let row = sheet.row(record);
        let own_month =
            table.filled(row, ColumnRole::Month).and_then(|place| Dateline::of_month(place.cell.text));
        let dateline = own_month
            .map_or(block.dateline, |own| Dateline { year: own.year.or(block.dateline.year), ..own });
        let layout = &self.layouts[block.table];
        Source { sheet, table, layout, options, calendar, record, index, row, dateline }
    }

    fn read<'a>(&self, source: &Source<'a>, reader: &mut Reader<'a>, person: &mut Person) {
        let first = person.entries.len();
        reader.read(source, &mut person.entries);
        let own = &person.entries[first..];
        let size = own.iter().map(Entry::size).fold(0, u64::saturating_add);
        person.records.push(source.index);
        person.sizes.push((reader.is_sure(source) && !self.is_guess).then_some(size));
        if size > 0 {
            person.occasions.push((clashes::occasion(source, own[0].day), source.index));
        }
    }

    fn finish(
        &self,
        person: &mut Person,
        reader: &mut Reader<'_>,
        visit: &mut dyn FnMut(&Person) -> Result<()>,
    ) -> Result<()> {
        if person.records.is_empty() {
            return Ok(());
        }
        reader.rates.end_person(self.sheet);
        if !person.entries.iter().map(Entry::order).is_sorted() {
            person.entries.sort_by_key(Entry::order);
        }
        self.add_up(&person.entries, &mut person.weeks);
        // While the names are in question, everyone's rows are one person's.
        if person.records.len() > 1 && !self.sheet.people.name(person.id).is_empty() {
            clashes::check_twins(self.sheet, &mut person.occasions, self.options.overtime.is_some());
            if person.entries.iter().any(|entry| entry.time > 0) {
                clashes::check_full_days(self.sheet, &person.entries);
                clashes::check_overlaps(self.sheet, &person.entries);
            }
        }
        outliers::check_short_shifts(self.sheet, &person.entries);
        outliers::check_lost_points(self.sheet, &person.entries);
        visit(person)
    }

    fn add_up(&self, entries: &[Entry], weeks: &mut Vec<Week>) {
        let mut start = 0;
        for own in entries.chunk_by(|entry, next| entry.day.week == next.day.week) {
            let paid = own.iter().filter(|entry| entry.day.is_paid);
            if let Some(record) = paid.map(|entry| entry.record).min() {
                match Week::of(own, start, record, self.options.overtime) {
                    Ok(week) => weeks.push(week),
                    Err(error) => {
                        let row = self.sheet.row_of(record);
                        self.sheet.doubts.fault(format_args!("{row}: the week's total is {error}"));
                    }
                }
            }
            start += own.len();
        }
    }
}

/// The indices of the records, sorted by person. People are numbered from 0, so counting them sorts them.
fn by_person(sheet: &Sheet<'_>) -> Vec<u32> {
    let mut next = vec![0_u32; sheet.people.len()];
    sheet.records.iter().for_each(|record| next[record.person as usize] += 1);
    let mut start = 0;
    for place in &mut next {
        start += std::mem::replace(place, start);
    }
    let mut order = vec![0; sheet.records.len()];
    for (index, record) in (0..).zip(&sheet.records) {
        let place = &mut next[record.person as usize];
        order[*place as usize] = index;
        *place += 1;
    }
    order
}
