//! A file's own totals. Each must repeat what the records come to, and no record may be one in disguise.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::numbers::ONE;
use super::people::Label;
use super::sheet::{LeftOut, Reason};
use super::{Accept, Column, Content, Holds, Place, Record, Role, Row, Sheet, Table, is_figure, signs};

/// A subtotal may cover this many blocks above it, as a week's covers its days'.
const MOST_BLOCKS_SUMMED: u32 = 32;
/// How many columns are searched for one that has moved.
const MOST_MOVED: usize = 64;

/// Several ways of adding up the same rows, such as their hours and their pay.
pub type Sums = [u64; 8];

/// What a sum is of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Of {
    /// A column's cells as they are written: in records, in the rows left out too, and how many are filled.
    Cells(usize),
    /// What was worked out.
    Records,
    /// How many records there are, and how many rows have nothing worked out.
    Counts,
    /// All of one person's records. The person stands in for the block.
    Person,
}

pub struct Totals<'a> {
    sheet: &'a Sheet<'a>,
    /// Whether the file has no summary to hold the sums against.
    pub is_idle: bool,
    /// By block. The arithmetic wraps, as only the difference of two running sums is used.
    sums: HashMap<(Of, u32), Sums>,
    /// Figures that a summary may repeat as they are, such as a rate.
    constants: HashSet<u64>,
    /// By record, the sum of its numbers in any unit. A record can be the sum of others only if this is.
    pub sizes: Vec<u64>,
}

impl<'a> Totals<'a> {
    pub fn new(sheet: &'a Sheet<'a>) -> Self {
        let is_idle = !sheet.left_out.iter().any(|row| matches!(row.reason, Reason::Summary(_)));
        Self {
            sheet,
            is_idle,
            sums: HashMap::default(),
            constants: HashSet::default(),
            sizes: vec![0; sheet.records.len()],
        }
    }

    fn add(&mut self, of: Of, block: u32, figures: &[u64]) {
        let sums = self.sums.entry((of, block)).or_default();
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum = sum.wrapping_add(*figure));
    }

    /// Files that are joined may have their columns in another order, so sums go by the first table's.
    fn home(&self, column: &Column) -> usize {
        let first = &self.sheet.tables[0].columns;
        let is_alike = |other: &Column| other.words == column.words;
        let has_moved = self.sheet.tables.len() > 1 && !first.get(column.index).is_some_and(is_alike);
        first.iter().take_while(|_| has_moved).take(MOST_MOVED).position(is_alike).unwrap_or(column.index)
    }

    fn add_cells(&mut self, row: Row<'a>, block: u32, is_record: bool) {
        for place in self.sheet.table_of(block).places(row).filter(|&place| is_reported(place)) {
            let figure = place.figure().unwrap_or(0);
            self.add(
                Of::Cells(self.home(place.column)),
                block,
                &[if is_record { figure } else { 0 }, figure, ONE],
            );
        }
    }

    /// `sums` is `None` for a record of which nothing was worked out.
    pub fn see(&mut self, record: Record, sums: Option<&Sums>, constant: u64) {
        if !self.is_idle {
            self.add_cells(self.sheet.row(record), record.block, true);
            self.add(Of::Counts, record.block, &[1, sums.is_none().into()]);
            self.add(Of::Records, record.block, sums.unwrap_or(&[0; 8]));
            self.add(Of::Person, record.person, sums.unwrap_or(&[0; 8]));
            self.constants.insert(constant);
        }
    }

    pub fn finish(mut self) {
        let sheet = self.sheet;
        let mut sizes = &self.sizes[..];
        for (index, table) in sheet.tables.iter().enumerate() {
            let records = sheet.records_in(index);
            look_for_disguised_totals(
                sheet,
                table,
                records,
                sizes.split_off(..records.len()).unwrap_or_default(),
            );
        }
        if self.is_idle || sheet.doubts.has_faults() {
            return;
        }
        for row in sheet.left_out.iter().filter(|row| row.reason.is_of_record()) {
            self.add_cells(sheet.grid.row(row.row as usize), row.block, false);
            self.add(Of::Counts, row.block, &[0, 1]);
        }
        self.constants.insert(ONE * self.sums.keys().filter(|(of, _)| *of == Of::Person).count() as u64);
        let running = Running::of(std::mem::take(&mut self.sums));
        let headed = (0..).zip(&sheet.blocks).filter(|(_, block)| block.follows_header);
        let headed: Vec<u32> = headed.map(|(number, _)| number).collect();
        for &summary in
            sheet.left_out.iter().filter(|row| row.reason != Reason::Summary(Some(Label::Average)))
        {
            let Reason::Summary(label) = summary.reason else { continue };
            if let Some(place) = self.unproved(summary, label, &running, &headed) {
                ask_about_summary(place, label);
            }
        }
        check_below_totals(sheet);
    }

    /// A number of a summary that is no sum, by the run of blocks that explains the most of them.
    /// `headed` are the blocks that follow a header.
    fn unproved(
        &self,
        LeftOut { row, block, .. }: LeftOut,
        label: Option<Label>,
        running: &Running,
        headed: &[u32],
    ) -> Option<Place<'a>> {
        let (table, row) = (self.sheet.table_of(block), self.sheet.grid.row(row as usize));
        let places = table
            .places(row)
            .filter(|&place| is_reported(place) && !place.is_stale() && !place.column.is(Role::Rate));
        let figures: Vec<(Place<'a>, Option<u64>)> = places.map(|place| (place, place.figure())).collect();
        let person = row.cells().take(3).find_map(|cell| self.sheet.people.find(cell.text));
        let own = person.map(|person| running.sum(Of::Person, person..person + 1)).unwrap_or_default();
        // One row may equal another by chance, so a row that may be a record must sum two.
        let lacks_date = table.when_column().is_some_and(|when| row.cell(when.index).is_none());
        let least = if label == Some(Label::Total) || own != Sums::default() || lacks_date { 0 } else { 2 };

        let wrong_in = |run: Range<u32>| -> Vec<Place<'a>> {
            let [records, unknown, ..] = running.sum(Of::Counts, run.clone());
            let is_sum = |place: Place<'_>, figure: u64| {
                let written = running.sum(Of::Cells(self.home(place.column)), run.clone());
                let sums = [written, running.sum(Of::Records, run.clone()), own];
                // Each row may have been rounded by half a hundredth.
                let is_near = |&sum: &u64| sum > 0 && sum.abs_diff(figure) <= (records + 1) * ONE / 200;
                let is_other_figure =
                    written[0] == 0 && (figure == 0 || unknown > 0 || self.constants.contains(&figure));
                records >= least && (sums.as_flattened().iter().any(is_near) || is_other_figure)
            };
            let wrong = figures
                .iter()
                .filter(|&&(place, figure)| !figure.is_some_and(|figure| is_sum(place, figure)));
            wrong.map(|&(place, _)| place).collect()
        };
        let all = self.sheet.blocks.len() as u32;
        let header_above = headed[..headed.partition_point(|&start| start < block)].last().copied();
        let header_below =
            headed.get(headed.partition_point(|&start| start <= block)).copied().unwrap_or(all);
        let tops = (block.saturating_sub(MOST_BLOCKS_SUMMED)..block).rev().chain(header_above).chain([0]);
        let runs = tops.map(|top| top..block).chain([block..block + 1, block..header_below, 0..all]);
        let mut fewest: Option<Vec<Place<'a>>> = None;
        for wrong in runs.map(wrong_in) {
            wrong.first()?;
            fewest = fewest.filter(|fewest| fewest.len() <= wrong.len()).or(Some(wrong));
        }
        fewest?.first().copied()
    }
}

fn ask_about_summary(place @ Place { table, row, .. }: Place<'_>, label: Option<Label>) {
    let is_nameless =
        row.index > table.header.index && table.names.iter().all(|&name| row.cell(name).is_none());
    let (reading, cause, as_record): (&'static [Accept], _, _) = match label {
        Some(Label::MentionsTotal) => (
            &[Accept::Rows],
            "the row is named like a total, but does not add up several others",
            Some(Accept::OddNames),
        ),
        Some(_) => (&[Accept::Rows], "this total is not the sum of its rows", None),
        None => {
            let above = if table.names.is_empty() { Accept::DatesAbove } else { Accept::NamesAbove };
            (
                &[Accept::OtherRows],
                "the row is not a whole record, and does not add up several others",
                is_nameless.then_some(above),
            )
        }
    };
    let as_record = as_record.filter(|&reading| !table.doubts.accepts(reading));
    table.doubts.choose_or(reading, format_args!("{place}: {cause}"), || as_record.map(Into::into));
}

/// Whether a cell has a number that a summary must account for. A date, a name or an ID has none.
pub fn is_reported(Place { column, cell, .. }: Place<'_>) -> bool {
    let describes_row = match column.role {
        Some(role) => matches!(role.holds(), Holds::Label | Holds::When),
        None => column.index == 0 || signs::heads_identifiers(&column.words),
    };
    !describes_row && cell.content != Content::Merged && is_figure(cell)
}

/// Each sum up to and including its block, in order.
struct Running(Vec<((Of, u32), Sums)>);

impl Running {
    fn of(sums: HashMap<(Of, u32), Sums>) -> Self {
        let mut running: Vec<((Of, u32), Sums)> = sums.into_iter().collect();
        running.sort_unstable_by_key(|&(key, _)| key);
        let mut so_far = Sums::default();
        for (_, sums) in &mut running {
            so_far = std::array::from_fn(|way| so_far[way].wrapping_add(sums[way]));
            *sums = so_far;
        }
        Self(running)
    }

    fn sum(&self, of: Of, blocks: Range<u32>) -> Sums {
        let [start, end] = [blocks.start, blocks.end].map(|block| {
            let before = &self.0[..self.0.partition_point(|&(key, _)| key < (of, block))];
            before.last().map_or(Sums::default(), |&(_, sums)| sums)
        });
        std::array::from_fn(|way| end[way].wrapping_sub(start[way]))
    }
}

/// A table with no dates ends at its last totals row, and what follows may be takings or a budget.
fn check_below_totals(sheet: &Sheet<'_>) {
    let is_total = |row: &LeftOut| row.reason == Reason::Summary(Some(Label::Total));
    let bounds: Vec<&LeftOut> =
        sheet.left_out.iter().filter(|row| is_total(row) || row.reason == Reason::Header).collect();
    for (index, total) in bounds.iter().enumerate() {
        let is_last = is_total(total) && bounds.get(index + 1).is_none_or(|next| !is_total(next));
        if let (true, Ok(below @ 1..)) =
            (is_last, sheet.records.binary_search_by_key(&(total.row + 1), |record| record.row))
        {
            ask_if_person(
                sheet,
                sheet.records[below],
                &[Accept::BelowTotals],
                "the row comes straight after the last totals row",
            );
        }
    }
}

/// One shift is often as long as two others, so shifts are never asked about.
fn ask_if_person(sheet: &Sheet<'_>, record: Record, reading: &'static [Accept], cause: &str) {
    let table = sheet.table(record);
    let place = table.place(sheet.row(record), table.first(Role::Name).unwrap_or(&table.columns[0]));
    if !table.is_of_shifts() && !table.is_own {
        place.choose_or(reading, cause, || place.skip());
    }
}

/// Asks about a record that is the sum of the records above it, or of all the others.
fn look_for_disguised_totals(sheet: &Sheet<'_>, table: &Table<'_>, records: &[Record], sizes: &[u64]) {
    let is_sum = |index: usize, others: Range<usize>| {
        let figure = |index: usize, column: &Column| {
            table.place(sheet.row(records[index]), column).figure().unwrap_or(0)
        };
        let sum =
            |column: &Column| others.clone().map(|other| figure(other, column)).fold(0, u64::wrapping_add);
        let mut work = table.columns.iter().filter(|column| column.is_work());
        sizes[others.clone()].iter().filter(|&&size| size > 0).count() > 1
            && work.all(|column| sum(column) == figure(index, column))
    };
    let (mut whole, mut group, mut group_start) = (0_u64, 0_u64, 0);
    for (index, &size) in sizes.iter().enumerate().take_while(|_| !table.is_of_shifts()) {
        if records[index].block != records[group_start].block {
            group = 0;
            group_start = index;
        }
        let starts = [(whole, 0), (group, group_start)];
        if size > 0 && starts.into_iter().any(|(sum, start)| sum == size && is_sum(index, start..index)) {
            ask_if_person(
                sheet,
                records[index],
                &[Accept::Coincidences],
                "the row equals the sum of the rows above it",
            );
            group = 0;
            group_start = index + 1;
        } else {
            whole = whole.wrapping_add(size);
            group = group.wrapping_add(size);
        }
    }
    if sizes.first().is_some_and(|first| first.wrapping_mul(2) == whole) && is_sum(0, 1..sizes.len()) {
        ask_if_person(
            sheet,
            records[0],
            &[Accept::Coincidences],
            "the row equals the sum of all the other rows",
        );
    }
}
