//! The checks that watch the rows as they are read.

use super::sum_column::SumColumn;
use super::summaries::{AfterTotals, SumOfGroups};
use super::totals::TotalsCheck;
use crate::failure::quoted;
use crate::former_sheets::cells::is_number;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;
use crate::former_sheets::rows::totals::Sums;
use crate::former_sheets::rows::{Record, Watcher};

#[derive(Default)]
pub struct RowChecks<'a> {
    totals: TotalsCheck<'a>,
    sum_column: SumColumn<'a>,
    after_totals: AfterTotals<'a>,
    groups: SumOfGroups<'a>,
}

impl<'a> Watcher<'a> for RowChecks<'a> {
    fn header(&mut self, findings: &mut Findings) {
        self.after_totals.end_table(findings);
    }

    fn label(&mut self, row: Row<'a>, findings: &mut Findings) {
        self.after_totals.label();
        warn_of_record_in_one_cell(row, findings);
    }

    fn totals_row(&mut self, record: &Record<'a, '_>, sums: &Sums, findings: &mut Findings) {
        self.totals.totals_row(record, sums, findings);
        self.after_totals.totals_row(record.row);
    }

    fn person(&mut self, record: &Record<'a, '_>, findings: &mut Findings) {
        self.sum_column.see(record, findings);
        self.totals.person(record, findings);
        self.after_totals.person(record);
        if !record.layout.kind.is_of_shifts() {
            self.groups.person(record);
        }
    }

    fn end(&mut self, sums: &Sums, findings: &mut Findings) {
        self.totals.finish(sums, findings);
        self.sum_column.finish(findings);
        self.after_totals.end_table(findings);
        self.groups.finish(findings);
    }
}

/// A whole record can land in one cell, if it was quoted or has another separator.
pub fn warn_of_record_in_one_cell(row: Row<'_>, findings: &mut Findings) {
    let has_numbers_in_a_row = |text: &str| {
        let mut run = 0;
        text.split([',', ';', '\t', '|', ' ']).filter(|piece| !piece.is_empty()).any(|piece| {
            run = if is_number(piece) { run + 1 } else { 0 };
            run == 3
        })
    };
    if let Some(cell) = row.cells().find(|cell| has_numbers_in_a_row(cell.text)) {
        findings.warn("rows in one cell", || {
            let (line, text) = (row.line(), quoted(cell.text));
            format!(
                "line {line} is skipped, but {text} looks like a record in one cell; \
                 check its separators and quotes"
            )
        });
    }
}
