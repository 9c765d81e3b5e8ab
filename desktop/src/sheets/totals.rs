//! A file's own totals. Each must repeat what some run of its records comes to.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::numbers::ONE;
use super::people::Label;
use super::sheet::{LeftOut, Reason};
use super::{Accept, Column, ColumnRole, Content, Holds, Place, Record, Sheet, is_figure, signs};

/// A subtotal may cover this many blocks above it, as a week's covers its days'.
const MOST_BLOCKS_SUMMED: u32 = 32;
/// How many columns are searched for one that has moved.
const MOST_MOVED: usize = 64;

/// Several ways of adding up the same rows, such as their hours and their pay.
pub type Sums = [u64; 8];

/// The arithmetic wraps, as only the difference of two running sums is used.
fn plus<const WAYS: usize>(sums: [u64; WAYS], more: [u64; WAYS]) -> [u64; WAYS] {
    std::array::from_fn(|way| sums[way].wrapping_add(more[way]))
}

/// Blocks in order, each with the sums up to its end.
#[derive(Default)]
struct Running<const WAYS: usize>(Vec<(u32, [u64; WAYS])>);

impl<const WAYS: usize> Running<WAYS> {
    fn add(&mut self, block: u32, figures: [u64; WAYS]) {
        match self.0.last_mut() {
            Some((last, sums)) if *last == block => *sums = plus(*sums, figures),
            _ => self.0.push((block, plus(self.above(block), figures))),
        }
    }

    fn above(&self, block: u32) -> [u64; WAYS] {
        let count = self.0.partition_point(|&(own, _)| own < block);
        self.0[..count].last().map_or([0; WAYS], |&(_, sums)| sums)
    }

    fn sum(&self, blocks: &Range<u32>) -> [u64; WAYS] {
        plus(self.above(blocks.end), self.above(blocks.start).map(u64::wrapping_neg))
    }
}

pub struct Totals<'a> {
    sheet: &'a Sheet<'a>,
    /// What was worked out for each block. A file with no summary has none.
    of_blocks: Vec<Sums>,
    of_people: HashMap<u32, Sums>,
    /// The blocks that have a row of which nothing was worked out.
    unknown: BTreeSet<u32>,
    /// Figures that a summary may repeat as they are, such as a rate.
    constants: HashSet<u64>,
    running: Running<8>,
    /// By column: the sum of the records' cells, their sum with the rows that were left out, and their count.
    columns: HashMap<usize, Running<3>>,
}

impl<'a> Totals<'a> {
    pub fn new(sheet: &'a Sheet<'a>) -> Self {
        let has_summary = sheet.left_out.iter().any(|row| matches!(row.reason, Reason::Summary(_)));
        let of_blocks = vec![Sums::default(); if has_summary { sheet.blocks.len() } else { 0 }];
        Self {
            sheet,
            of_blocks,
            of_people: HashMap::default(),
            unknown: BTreeSet::new(),
            constants: HashSet::default(),
            running: Running::default(),
            columns: HashMap::default(),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.of_blocks.is_empty()
    }

    /// `sums` is `None` for a record of which nothing was worked out.
    pub fn see(&mut self, record: Record, sums: Option<Sums>, constant: u64) {
        let Some(of_block) = self.of_blocks.get_mut(record.block as usize) else { return };
        for total in [of_block, self.of_people.entry(record.person).or_default()] {
            *total = plus(*total, sums.unwrap_or_default());
        }
        self.unknown.extend(sums.is_none().then_some(record.block));
        self.constants.insert(constant);
    }

    pub fn finish(mut self) {
        let sheet = self.sheet;
        if self.is_idle() || sheet.doubts.has_faults() {
            return;
        }
        (0..)
            .zip(std::mem::take(&mut self.of_blocks))
            .for_each(|(block, sums)| self.running.add(block, sums));
        self.add_up_columns();
        self.constants.insert(ONE * self.of_people.len() as u64);
        let headed = (0..).zip(&sheet.blocks).filter(|(_, block)| block.follows_header);
        let headed: Vec<u32> = headed.map(|(number, _)| number).collect();
        for &summary in &sheet.left_out {
            if let Reason::Summary(label) = summary.reason
                && label != Some(Label::Average)
                && let Some(place) =
                    self.unproved(summary, runs(summary.block, &headed, sheet.blocks.len() as u32))
            {
                ask_about_summary(place, label);
            }
        }
    }

    fn add_up_columns(&mut self) {
        let sheet = self.sheet;
        let dropped = sheet.left_out.iter().filter(|other| other.reason.is_of_record());
        self.unknown.extend(dropped.clone().map(|other| other.block));
        let mut rows: Vec<_> = sheet.records.iter().map(|record| (record.row, record.block, true)).collect();
        rows.extend(dropped.map(|other| (other.row, other.block, false)));
        rows.sort();
        for (row, block, is_record) in rows {
            let places = sheet.table_of(block).places(sheet.grid.row(row as usize));
            for place in places.filter(|&place| is_reported(place)) {
                let figure = place.figure().unwrap_or(0);
                let column = self.columns.entry(self.home(place.column)).or_default();
                column.add(block, [if is_record { figure } else { 0 }, figure, ONE]);
            }
        }
    }

    /// Files that are joined may have their columns in another order, so sums go by the first table's.
    fn home(&self, column: &Column) -> usize {
        let first = &self.sheet.tables[0].columns;
        let is_alike = |other: &Column| other.words == column.words;
        let has_moved = self.sheet.tables.len() > 1 && !first.get(column.index).is_some_and(is_alike);
        first.iter().take_while(|_| has_moved).take(MOST_MOVED).position(is_alike).unwrap_or(column.index)
    }

    /// A number of a summary that is no sum, by the run of blocks that explains the most of them.
    fn unproved(&self, summary: LeftOut, runs: impl Iterator<Item = Range<u32>>) -> Option<Place<'a>> {
        let table = self.sheet.table_of(summary.block);
        let row = self.sheet.grid.row(summary.row as usize);
        let is_checked = |&place: &Place<'_>| {
            is_reported(place) && !place.is_stale() && !place.column.is(ColumnRole::Rate)
        };
        let places: Vec<Place<'a>> = table.places(row).filter(is_checked).collect();
        let person = row.cells().take(3).find_map(|cell| self.sheet.people.find(cell.text));
        let of_person = person.and_then(|person| self.of_people.get(&person)).copied().unwrap_or_default();
        // One row may equal another by chance, so a row that may be a record must sum two.
        let may_be_record = summary.reason != Reason::Summary(Some(Label::Total))
            && of_person == Sums::default()
            && table.when_column().is_none_or(|when| row.cell(when.index).is_some());

        let mut fewest: Option<Vec<Place<'a>>> = None;
        for run in runs {
            let records = self.sheet.records_in_blocks(&run).len() as u64;
            let is_proved = |&place: &Place<'_>| {
                (records > 1 || !may_be_record) && self.is_sum(place, &run, records, of_person)
            };
            let wrong: Vec<Place<'a>> = places.iter().filter(|place| !is_proved(place)).copied().collect();
            if wrong.is_empty() {
                return None;
            } else if fewest.as_ref().is_none_or(|fewest| wrong.len() < fewest.len()) {
                fewest = Some(wrong);
            }
        }
        fewest?.first().copied()
    }

    /// Whether a cell is the sum of its column in a run of so many `records`, or of what was worked out.
    fn is_sum(&self, place: Place<'_>, run: &Range<u32>, records: u64, of_person: Sums) -> bool {
        let Some(figure) = place.figure() else { return false };
        let written = self.columns.get(&self.home(place.column)).map_or([0; 3], |column| column.sum(run));
        // Each row may have been rounded by half a hundredth.
        let is_near = |sum: u64| sum > 0 && sum.abs_diff(figure) <= (records + 1) * ONE / 200;
        let is_unknown = self.unknown.range(run.clone()).next().is_some();
        let is_no_sum = written[0] == 0 && (figure == 0 || is_unknown || self.constants.contains(&figure));
        is_no_sum || written.into_iter().chain(self.running.sum(run)).chain(of_person).any(is_near)
    }
}

/// The runs of blocks that a summary above `block` may add up. `headed` are the blocks that follow a header.
fn runs(block: u32, headed: &[u32], all: u32) -> impl Iterator<Item = Range<u32>> {
    let header_above = headed[..headed.partition_point(|&start| start < block)].last().copied();
    let header_below = headed.get(headed.partition_point(|&start| start <= block)).copied().unwrap_or(all);
    let tops = (block.saturating_sub(MOST_BLOCKS_SUMMED)..block).rev().chain(header_above).chain([0]);
    tops.map(move |top| top..block).chain([block..block + 1, block..header_below, 0..all])
}

fn ask_about_summary(place @ Place { table, row, .. }: Place<'_>, label: Option<Label>) {
    let is_nameless =
        row.index > table.header.index && table.names.iter().all(|&name| row.cell(name).is_none());
    let from_above = if table.names.is_empty() { Accept::DatesAbove } else { Accept::NamesAbove };
    let (cause, as_record) = match label {
        Some(Label::MentionsTotal) => {
            ("the row is named like a total, but does not add up several others", Some(Accept::OddNames))
        }
        Some(_) => ("this total is not the sum of its rows", None),
        None => (
            "the row is not a whole record, and does not add up several others",
            is_nameless.then_some(from_above),
        ),
    };
    let reading = if label.is_some() { &[Accept::Rows] } else { &[Accept::OtherRows] };
    let as_record = as_record.filter(|&reading| !table.doubts.accepts(reading));
    table.doubts.choose_or(reading, format_args!("{place}: {cause}"), || as_record.map(Into::into));
}

/// Whether a cell has a number that a summary must account for. A date, a name or an ID has none.
pub fn is_reported(Place { column, cell, .. }: Place<'_>) -> bool {
    let describes_row = match column.role {
        Some(_) => column.holds(Holds::Label) || column.holds(Holds::When),
        None => column.index == 0 || signs::heads_identifiers(&column.words),
    };
    !describes_row && cell.content != Content::Merged && is_figure(cell)
}
