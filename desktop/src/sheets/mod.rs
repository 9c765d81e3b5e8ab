//! What each kind of file means: its headings, and what is worked out from its records.
//!
//! All arithmetic on money is the core's.

mod by_name;
mod headings;
pub mod pay;
mod relief_headings;
mod reliefs;
pub mod schedule;
pub mod tax;
mod timesheet;

use std::fmt::Display;

use crate::table::{Findings, Record, Role, Value};

/// Warns of a row's total that is not `sum`.
fn wrong_total(record: &Record<'_, '_>, total: &Value, sum: impl Display, findings: &mut Findings) {
    findings.warn("totals that are not the sum", || {
        let advice = record.layout.flag(total.column.index, Role::Ignore);
        let cause =
            format_args!("this total is not the sum, {sum}, which is used; correct the row, or add {advice}");
        record.layout.about(record.row, total.column.index, cause)
    });
}
