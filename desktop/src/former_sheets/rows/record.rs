//! What a row turns out to hold, and how others are told of it.

use std::borrow::Cow;

use super::totals::{Evidence, Sums, Value};
use crate::former_sheets::cells::spelling;
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;
use crate::former_sheets::report::Period;

/// A person's row, or a totals row.
pub struct Record<'a, 'v> {
    pub layout: &'a Layout<'a>,
    pub row: Row<'a>,
    /// A valid `Name`, in a record that is visited.
    pub name: &'v Cow<'a, str>,
    pub week: Option<Period<'a>>,
    pub values: &'v [Value],
    /// Rows with no label, header or totals row between them are in the same block.
    pub block: usize,
    pub evidence: Evidence,
}

impl<'a> Record<'a, '_> {
    /// The name, in the one form that all of a person's rows have.
    pub fn person(&self) -> Cow<'a, str> {
        match self.name {
            Cow::Borrowed(name) => spelling(name),
            Cow::Owned(name) => spelling(name).into_owned().into(),
        }
    }

    /// The sum of the record's values in the columns whose role `is_wanted` accepts.
    pub fn sum_of(&self, is_wanted: impl Fn(Role) -> bool) -> u64 {
        let wanted = self.values.iter().filter(|value| is_wanted(value.column.role));
        wanted.fold(0, |sum, value| sum.saturating_add(value.number))
    }
}

/// A watcher is told what each row was taken for, and cannot change that.
#[allow(unused_variables)]
pub trait Watcher<'a> {
    fn header(&mut self, findings: &mut Findings) {}
    fn label(&mut self, row: Row<'a>, findings: &mut Findings) {}
    fn totals_row(&mut self, record: &Record<'a, '_>, sums: &Sums, findings: &mut Findings) {}
    fn person(&mut self, record: &Record<'a, '_>, findings: &mut Findings) {}
    fn end(&mut self, sums: &Sums, findings: &mut Findings) {}
}

/// For a pass over the rows whose doubts another pass reports.
pub struct Unwatched;

impl Watcher<'_> for Unwatched {}
