//! What is read, but cannot be seen in the spreadsheet.

use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;

pub fn check(layout: &Layout<'_>, findings: &mut Findings) {
    let used = layout.columns.iter().filter(|column| column.role != Role::Ignore);
    for column in used.filter(|column| layout.header.hides(column.index)) {
        findings.note(format_args!("the column {} is read like any other", layout.title(column.index)));
    }
    for line in layout.rows().map(|row| row.line()).filter(|line| line.is_hidden) {
        findings.note_first("hidden rows", || format!("line {line} is read like any other"));
    }
}
