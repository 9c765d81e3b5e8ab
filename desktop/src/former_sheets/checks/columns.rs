//! Columns whose numbers go into no record.

use std::collections::BTreeMap;

use super::identifiers::{holds_identifiers, is_headed_as_identifier};
use crate::failure::{listed, quoted};
use crate::former_sheets::cells::{Heading, holds_number, is_number, week};
use crate::former_sheets::columns::{Layout, Rank, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::{Cell, Row};
use crate::former_sheets::rows::Table;

pub fn check(table: &Table<'_>, layout: &Layout<'_>, findings: &mut Findings) {
    skipped_columns(layout, findings);
    unread_columns(table, layout, findings);
    let chosen = layout.columns.iter().filter(|column| column.rank == Rank::Chosen && column.role.is_added());
    for column in chosen.filter(|column| is_headed_as_identifier(layout, column.index)) {
        findings.warn("columns that may not be amounts", || {
            let (title, role) = (layout.title(column.index), column.role);
            format!("the column {title} is added as {role}, but its heading is that of an ID or a count; rename it if it is neither")
        });
    }
}

fn skipped_columns(layout: &Layout<'_>, findings: &mut Findings) {
    for column in layout.columns_of(Role::Count) {
        findings.note(format_args!(
            "skipped the column {}, which counts the reliefs",
            layout.title(column.index)
        ));
    }
    for column in layout.columns_of(Role::Week).filter(|_| layout.kind.is_of_shifts()) {
        findings.note(format_args!(
            "skipped the column {}, as the dates give the weeks",
            layout.title(column.index)
        ));
    }
    let results = layout.columns_of(Role::Ignore).filter(|column| column.rank != Rank::Chosen);
    let titles: Vec<String> = results.map(|column| layout.title(column.index)).collect();
    if !titles.is_empty() {
        findings.note(format_args!("skipped {}, from an earlier run", listed(&titles)));
    }
}

fn unread_columns(table: &Table<'_>, layout: &Layout<'_>, findings: &mut Findings) {
    let has_role = |index: usize| layout.column_at(index).is_some_and(|column| column.role != Role::Count);
    let is_empty = |index: usize| table.grid.extent(index).of_cells <= layout.header.index + 1;
    if (0..table.grid.width()).all(|index| has_role(index) || is_empty(index)) {
        return;
    }
    let is_count = |cell: Cell<'_>| table.numbers.units(cell, cell.text, 0).is_ok_and(|count| count <= 100);
    // Each column's first row with a number, and how many rows have one.
    let mut unread: BTreeMap<usize, (Row<'_>, usize)> = BTreeMap::new();
    for row in layout.rows() {
        for (cell, column) in layout.cells(row) {
            let is_unread = column.is_none_or(|column| column.role == Role::Count && !is_count(cell));
            if is_unread && (holds_number(cell) || is_number_with_unit(cell.text)) {
                unread.entry(cell.column).or_insert((row, 0)).1 += 1;
            }
        }
    }
    for (column, (row, count)) in unread {
        if holds_identifiers(layout, column) {
            findings.note(format_args!(
                "skipped the column {}, which holds IDs or numbers the rows",
                layout.title(column)
            ));
            continue;
        }
        findings.warn("columns that are not read", || {
            let (title, number, line) = (layout.title(column), quoted(row.text(column)), row.line());
            let advice = advice(layout, column);
            let mut message = format!(
                "the column {title} has numbers, such as {number} on line {line}, but no role, \
                 so it is not read. {advice}"
            );
            let may_be_pushed = count == 1 && column + 1 == layout.header.width();
            if let Some((_, left, right)) = table.split_amounts(layout, row).next().filter(|_| may_be_pushed)
            {
                message += &format!(". Or, if {},{} is one amount, put it in quotes", left.text, right.text);
            }
            message
        });
    }
}

/// `1.5k` or `50 dollars`, but not `7 Dec`.
fn is_number_with_unit(text: &str) -> bool {
    is_number(text.trim_end_matches(char::is_alphabetic).trim_end()) && week::read(text).is_none()
}

fn advice(layout: &Layout<'_>, column: usize) -> String {
    let claimed = (layout.kind.claim)(&Heading::new(layout.header.text(column))).map(|(role, _)| role);
    let part_of = claimed
        .filter(|role| role.is_added() && role.repeats())
        .and_then(|role| Some((role, layout.position(role)?)));
    match part_of {
        Some((role, whole)) => {
            format!(
                "{} may include it. Add {}",
                layout.title(whole),
                layout.flag_listing_roles(column, &[role, Role::Ignore])
            )
        }
        None => {
            format!(
                "Add {}; --help has the other roles",
                layout.flag_listing_roles(column, layout.kind.suggestions)
            )
        }
    }
}
