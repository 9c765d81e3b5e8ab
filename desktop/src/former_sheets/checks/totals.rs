//! Rows that may not be what they were taken for, and totals that are not the sum.

use std::borrow::Cow;
use std::fmt::Display;

use crate::failure::quoted;
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;
use crate::former_sheets::rows::totals::{Evidence, Label, Sums, WeekSign};
use crate::former_sheets::rows::{Record, Value, is_comment};

/// Wrong totals are kept until the end of the file, so their number is bounded.
const MOST_WRONG_TOTALS: usize = 100;

#[derive(Default)]
pub struct TotalsCheck<'a> {
    /// A totals row may stand above its people, so one that is not the sum so far is judged at the end.
    wrong_so_far: Vec<(&'a Layout<'a>, Row<'a>, Vec<Value>, usize)>,
    /// The person with the greatest amounts, who alone can be the sum of all the others.
    greatest: Option<(u128, Row<'a>, Cow<'a, str>, Vec<Value>)>,
}

impl<'a> TotalsCheck<'a> {
    pub fn totals_row(&mut self, record: &Record<'a, '_>, sums: &Sums, findings: &mut Findings) {
        let Record { layout, row, values, evidence, .. } = *record;
        warn_if_totals_row_may_be_person(record, findings);
        if evidence.label != Label::Average
            && self.wrong_so_far.len() < MOST_WRONG_TOTALS
            && let Some(wrong) = sums.first_wrong(values)
        {
            self.wrong_so_far.push((layout, row, values.to_vec(), wrong.column.index));
        }
    }

    pub fn person(&mut self, record: &Record<'a, '_>, findings: &mut Findings) {
        let Record { row, name, values, evidence: Evidence { label, people_summed, .. }, .. } = *record;
        let doubt = match label {
            _ if people_summed > 1 => "equals the sum of the rows above it",
            Label::Total | Label::Average | Label::MentionsTotal | Label::Sum => "is named like a totals row",
            _ if is_comment(row) => "may be commented out",
            _ if record.layout.kind.is_of_shifts() => return,
            _ => {
                let added = values.iter().filter(|value| value.column.role != Role::Total);
                let size: u128 = added.map(|value| u128::from(value.number)).sum();
                if size > self.greatest.as_ref().map_or(0, |(greatest, ..)| *greatest) {
                    self.greatest = Some((size, row, name.clone(), values.to_vec()));
                }
                return;
            }
        };
        counted_in_doubt(row, name, doubt, findings);
    }

    pub fn finish(&mut self, sums: &Sums, findings: &mut Findings) {
        for (layout, row, values, column) in self.wrong_so_far.drain(..) {
            if !sums.are_of_everyone(&values) {
                let cause = "is not the sum of that column; the row is skipped as a totals row";
                findings.warn("totals rows that are not the sum", || layout.about(row, column, cause));
            }
        }
        if let Some((_, row, name, _)) =
            self.greatest.take().filter(|(.., values)| sums.is_half_of_all(values))
        {
            counted_in_doubt(row, &name, "equals the sum of all the other rows", findings);
        }
    }
}

fn counted_in_doubt(row: Row<'_>, name: &str, doubt: &str, findings: &mut Findings) {
    findings.warn("rows that may not be people", || {
        let (line, name) = (row.line(), quoted(name));
        format!("line {line} {doubt}, but {name} is counted as a person. If it is none, remove that row")
    });
}

/// `Total Cleaning` may be someone who earns the same as the one person above.
fn warn_if_totals_row_may_be_person(record: &Record<'_, '_>, findings: &mut Findings) {
    let Record { row, name, evidence: Evidence { label, week, people_summed }, .. } = *record;
    let is_doubtful = match label {
        Label::MentionsTotal | Label::Nameless => people_summed == 1 && week != WeekSign::Missing,
        label => label == Label::StartsWithSum,
    };
    if is_doubtful {
        findings.warn("rows that may be people", || {
            let advice = if name.is_empty() { "fill in their name" } else { "rename them" };
            format!("line {} is skipped as a totals row, but may be a person; if so, {advice}", row.line())
        });
    }
}

/// Warns of a row's total that is not `sum`.
pub fn wrong_total(record: &Record<'_, '_>, total: &Value, sum: impl Display, findings: &mut Findings) {
    findings.warn("totals that are not the sum", || {
        let cause =
            format_args!("this total is not the sum, {sum}, which is used; correct the row, or give the column another role with --column");
        record.layout.about(record.row, total.column.index, cause)
    });
}
