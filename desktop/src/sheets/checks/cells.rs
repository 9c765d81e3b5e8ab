//! Numbers that no record takes, and cells that disagree with each other.

use std::collections::BTreeMap;

use crate::failure::{listed, quoted};
use crate::money_text::{Currency, split_currency};
use crate::sheets::cells::{Heading, holds_number, is_number, split_unit, week};
use crate::sheets::columns::{Kind, Layout, Rank, Role};
use crate::sheets::findings::{Findings, Skipped};
use crate::sheets::load::{Cell, Content, Line, Row};
use crate::sheets::rows::Table;

pub fn cells(table: &Table<'_>, kind: &Kind, findings: &mut Findings) {
    for layout in &table.layouts {
        layout.titles.clone().for_each(|index| title_row(layout, kind, table.grid.row(index), findings));
        skipped_columns(layout, findings);
        if table.grid.separator.is_none() {
            super::hidden::check(layout, findings);
        }
        unread_columns(table, layout, kind, findings);
    }
    swallowed_rows(table, findings);
    currencies(table, findings);
}

/// Sorting a whole sheet can put records above the header.
fn title_row(layout: &Layout<'_>, kind: &Kind, row: Row<'_>, findings: &mut Findings) {
    let figures = layout.columns.iter().filter(|column| column.role.is_figure());
    let filled = figures.clone().filter(|column| row.cell(column.index).is_some_and(holds_number)).count();
    // `Year,2025` and `Month:,12` describe the sheet.
    let is_caption =
        |name: &str| name.is_empty() || name.ends_with(':') || (kind.claim)(&Heading::new(name)).is_some();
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

fn skipped_columns(layout: &Layout<'_>, findings: &mut Findings) {
    for column in layout.columns_of(Role::Count) {
        findings.note(format_args!(
            "skipped the column {}, which counts the reliefs",
            layout.title(column.index)
        ));
    }
    let results = layout.columns_of(Role::Ignore).filter(|column| column.rank != Rank::Chosen);
    let titles: Vec<String> = results.map(|column| layout.title(column.index)).collect();
    if !titles.is_empty() {
        findings.note(format_args!("skipped {}, from an earlier run", listed(&titles)));
    }
}

fn unread_columns(table: &Table<'_>, layout: &Layout<'_>, kind: &Kind, findings: &mut Findings) {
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
        findings.warn("columns that are not read", || {
            let (title, number, line) = (layout.title(column), quoted(row.text(column)), row.line());
            let advice = advice(layout, column, kind);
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
    is_number(text.trim_end_matches(char::is_alphabetic)) && week::read(text).is_none()
}

fn advice(layout: &Layout<'_>, column: usize, kind: &Kind) -> String {
    let claimed = (kind.claim)(&Heading::new(layout.header.text(column))).map(|(role, _)| role);
    let part_of = claimed
        .filter(|role| role.is_added() && role.repeats())
        .and_then(|role| Some((role, layout.position(role)?)));
    match part_of {
        Some((role, whole)) => {
            format!(
                "{} may include it. Add {}",
                layout.title(whole),
                layout.open_flag(column, &[role, Role::Ignore])
            )
        }
        None => format!("Add {}; --help has the other roles", layout.open_flag(column, kind.suggestions)),
    }
}

/// Two stray quotes make one cell of everything between them.
fn swallowed_rows(table: &Table<'_>, findings: &mut Findings) {
    let Some(separator) = table.grid.separator.filter(|_| table.grid.has_line_break_in_a_cell()) else {
        return;
    };
    for layout in &table.layouts {
        let is_figure = |index: usize| layout.column_at(index).is_some_and(|column| column.role.is_figure());
        let is_record = |line: &str| {
            let mut values = line.split(char::from(separator)).enumerate();
            line.contains(char::from(separator))
                && values.any(|(index, value)| is_figure(index) && is_number(value.trim()))
        };
        for row in [layout.header].into_iter().chain(layout.rows()) {
            if let Some(cell) = row.cells().find(|cell| cell.text.split(['\n', '\r']).skip(1).any(is_record))
            {
                let cause = "its quotes take in a later line that looks like a record, which is not read; \
                    remove the stray quotes";
                findings.warn("rows within quotes", || layout.about(row, cell.column, cause));
            }
        }
    }
}

/// Currencies are dropped, never converted.
fn currencies(table: &Table<'_>, findings: &mut Findings) {
    let mut seen: Vec<(Currency, Line<'_>)> = Vec::new();
    for layout in &table.layouts {
        for row in
            [layout.header].into_iter().chain(layout.rows()).take_while(|row| row.index < layout.plain_from)
        {
            for (cell, _) in layout.figures(row).filter(|(cell, _)| cell.content != Content::Digits) {
                let is_header = row.index == layout.header.index;
                let currency = if is_header { split_unit(cell.text).1 } else { split_currency(cell.text).1 };
                let Some(currency) =
                    currency.filter(|currency| seen.iter().all(|(other, _)| other != currency))
                else {
                    continue;
                };
                if let Some((other, line)) = seen.iter().find(|(other, _)| !other.may_be(currency)) {
                    return findings.warn("currencies", || {
                        format!(
                            "two currencies, {} on line {line} and {} on line {}, are read as one; \
                             convert one of them",
                            other.word,
                            currency.word,
                            row.line()
                        )
                    });
                }
                seen.push((currency, row.line()));
            }
        }
    }
}
