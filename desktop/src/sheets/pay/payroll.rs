//! A pay file, one person at a time. Only that person's entries are kept, so memory follows the file's size.

use super::calendar::Calendar;
use super::clashes;
use super::days::Days;
use super::entry::Entry;
use super::layout::Layout;
use super::options::PayOptions;
use super::reading::{Reader, Source};
use super::weeks::Week;
use crate::failure::Result;
use crate::sheets::cells::date::Dateline;
use crate::sheets::{Role, Sheet};

pub struct Person<'a> {
    pub id: u32,
    /// The indices of their records, from the top of the file.
    pub records: &'a [u32],
    /// For each record, the sum of its milliseconds and of its other pay. It is `None` for one in doubt.
    pub sizes: &'a [Option<u64>],
    /// In the order in which they were worked.
    pub entries: &'a [Entry],
    pub weeks: &'a [Week],
}

pub struct Payroll<'a> {
    pub sheet: &'a Sheet<'a>,
    pub options: &'a PayOptions,
    /// One for each table.
    pub layouts: Vec<Layout>,
    pub calendar: Calendar<'a>,
    /// Whether a question is open on which every record's pay depends.
    pub is_guess: bool,
}

impl Payroll<'_> {
    /// Visits each person, in the order of their first rows. Returns the days and weeks that were met.
    pub fn each_person(&self, visit: &mut dyn FnMut(&Person<'_>) -> Result<()>) -> Result<Days<'_>> {
        let (sheet, doubts, mut reader) = (self.sheet, self.sheet.doubts, Reader::default());
        let (mut entries, mut weeks, mut sizes, mut occasions) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (order, ends) = by_person(sheet);
        let starts = [0].into_iter().chain(ends.iter().copied());
        for (id, (start, &end)) in (0..).zip(starts.zip(&ends)).filter(|&(_, (start, &end))| start < end) {
            let records = &order[start as usize..end as usize];
            entries.clear();
            sizes.clear();
            occasions.clear();
            for &index in records {
                let (source, first, doubts_before) = (self.source(index), entries.len(), doubts.count());
                reader.read(&source, &mut entries);
                let size_of = |entry: &Entry| if entry.time > 0 { entry.time } else { entry.pay.cents() };
                let size = entries[first..].iter().map(size_of).fold(0, u64::saturating_add);
                sizes.push(
                    (doubts.count() == doubts_before && !reader.rates.is_missing && !self.is_guess)
                        .then_some(size),
                );
                if size > 0 {
                    occasions.push((
                        clashes::occasion(source.record, &entries[first], source.table.is_grid),
                        index,
                    ));
                }
                if doubts.is_refusal() {
                    return Ok(reader.days);
                }
            }
            reader.rates.end_person(sheet);
            entries.sort_by_key(Entry::order);
            self.add_up(&entries, &mut weeks);
            let person = Person { id, records, sizes: &sizes, entries: &entries, weeks: &weeks };
            // While the names are in question, everyone's rows are one person's.
            if records.len() > 1 && !sheet.people.name(id).is_empty() {
                clashes::check_twins(sheet, &mut occasions, self.options.overtime.is_some());
                clashes::check_overlaps(sheet, &person);
            }
            visit(&person)?;
        }
        Ok(reader.days)
    }

    fn source(&self, index: u32) -> Source<'_> {
        let Self { sheet, options, calendar, .. } = *self;
        let record = sheet.records[index as usize];
        let (block, table, row) = (sheet.block(record), sheet.table(record), sheet.row(record));
        let own_month = table.filled(row, Role::Month).and_then(|place| Dateline::of_month(place.cell.text));
        let dateline = own_month
            .map_or(block.dateline, |own| Dateline { year: own.year.or(block.dateline.year), ..own });
        Source {
            sheet,
            table,
            layout: &self.layouts[block.table],
            options,
            calendar,
            record,
            index,
            row,
            dateline,
        }
    }

    fn add_up(&self, entries: &[Entry], weeks: &mut Vec<Week>) {
        weeks.clear();
        let mut start = 0;
        for own in entries.chunk_by(|entry, next| entry.day.week == next.day.week) {
            if let Some(record) = own.iter().filter(|entry| entry.day.is_paid).map(|entry| entry.record).min()
            {
                match Week::of(own, start, record, self.options.overtime) {
                    Ok(week) => weeks.push(week),
                    Err(error) => self
                        .sheet
                        .doubts
                        .fault(format_args!("{}: the week's total is {error}", self.sheet.row_of(record))),
                }
            }
            start += own.len();
        }
    }
}

/// The indices of the records, sorted by person, and where each person's end.
fn by_person(sheet: &Sheet<'_>) -> (Vec<u32>, Vec<u32>) {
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
    (order, next)
}
