//! Rows that are read as people, but stand where a sheet has its summary.

use crate::failure::quoted;
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;
use crate::former_sheets::rows::Record;

/// A table ends at its last totals row.
#[derive(Default)]
pub struct AfterTotals<'a> {
    has_people: bool,
    /// A totals row with no label or header after it so far.
    totals_row: Option<Row<'a>>,
    /// The layout and row of the person straight after the last totals row, and then the totals row.
    stray: Option<(&'a Layout<'a>, Row<'a>, Row<'a>)>,
}

impl<'a> AfterTotals<'a> {
    pub fn label(&mut self) {
        self.totals_row = None;
    }

    pub fn totals_row(&mut self, row: Row<'a>) {
        (self.totals_row, self.stray) = (self.has_people.then_some(row), None);
    }

    pub fn person(&mut self, record: &Record<'a, '_>) {
        self.has_people = true;
        if let Some(totals_row) = self.totals_row.take() {
            self.stray = Some((record.layout, record.row, totals_row));
        }
    }

    pub fn end_table(&mut self, findings: &mut Findings) {
        if let Some((layout, row, totals_row)) = std::mem::take(self).stray {
            findings.warn("rows after the totals", || {
                format!(
                    "line {} comes after the last totals row, on line {}, but {} and any rows below are counted. \
                     Remove those that are no people, and move the others above the totals",
                    row.line(),
                    totals_row.line(),
                    quoted(&layout.name(row))
                )
            });
        }
    }
}

/// A group of rows that comes to as much as two or more other groups may be their summary.
#[derive(Default)]
pub struct SumOfGroups<'a> {
    count: usize,
    all: u128,
    current: Option<Group<'a>>,
    /// The group with the greatest sum, among those before the current group.
    greatest: Option<Group<'a>>,
}

#[derive(Clone, Copy)]
struct Group<'a> {
    block: usize,
    first: Row<'a>,
    people: usize,
    sum: u128,
}

impl<'a> SumOfGroups<'a> {
    pub fn person(&mut self, record: &Record<'a, '_>) {
        let amounts = u128::from(record.sum_of(Role::is_added));
        if self.current.as_ref().is_some_and(|group| group.block != record.block) {
            self.end_group();
        }
        let group =
            self.current.get_or_insert(Group { block: record.block, first: record.row, people: 0, sum: 0 });
        group.people += 1;
        group.sum += amounts;
        self.all += amounts;
    }

    fn end_group(&mut self) {
        if let Some(group) = self.current.take().filter(|group| group.sum > 0) {
            self.count += 1;
            self.greatest = self.greatest.filter(|greatest| greatest.sum >= group.sum).or(Some(group));
        }
    }

    pub fn finish(&mut self, findings: &mut Findings) {
        self.end_group();
        // A group of one person gets its warning from `TotalsCheck`.
        let is_summary = |group: &Group<'_>| self.count > 2 && group.people > 1 && 2 * group.sum == self.all;
        if let Some(Group { first, .. }) = self.greatest.filter(is_summary) {
            findings.warn("rows that may not be people", || {
                format!(
                    "the group of rows from line {} equals the sum of all the others, but is counted too. \
                     If it is their summary, remove it",
                    first.line()
                )
            });
        }
    }
}
