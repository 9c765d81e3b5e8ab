//! The rows above a header. Sorting a whole sheet can put records there.

use crate::failure::quoted;
use crate::former_sheets::cells::{Heading, holds_number};
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::{Findings, Skipped};
use crate::former_sheets::load::Row;

pub fn check(layout: &Layout<'_>, row: Row<'_>, findings: &mut Findings) {
    let figures = layout
        .columns
        .iter()
        .filter(|column| column.role.is_figure() || matches!(column.role, Role::Start | Role::Finish));
    let filled = figures.clone().filter(|column| row.cell(column.index).is_some_and(holds_number)).count();
    // `Year,2025` and `Month:,12` describe the sheet.
    let is_caption = |name: &str| {
        name.is_empty() || name.ends_with(':') || (layout.kind.claim)(&Heading::new(name)).is_some()
    };
    if 2 * filled >= figures.count()
        && !layout.position(Role::Name).is_some_and(|name| is_caption(row.text(name)))
    {
        let (line, header) = (row.line(), layout.header.line());
        findings.warn("rows above the header", || {
            format!(
                "line {line} looks like a record, but is not read: move it below the header on line {header}"
            )
        });
    } else {
        findings.skip(Skipped::Title, row);
        if let Some(cell) = row.cells().find(|&cell| holds_number(cell)) {
            let (number, line) = (quoted(cell.text), row.line());
            findings.note(format_args!("{number} on line {line} is above the header, and is not used"));
        }
    }
}
