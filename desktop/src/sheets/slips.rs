//! What goes wrong in typing or saving a file, and still leaves it readable.

use super::cells::{is_nothing, is_number};
use super::judging::is_footnote;
use super::load::{Tab, letters};
use super::sheet::Reason;
use super::{
    Accept, Cell, Column, ColumnRole, Content, Holds, Place, Row, Sheet, Subject, Table, Words, is_figure,
    signs,
};
use crate::failure::quoted;
use crate::money_text::without_currency;

const NO_RESULT: &str = "the formula has no stored result, or the cell has no value";
const RECALCULATE: &str = "open the file in a spreadsheet, recalculate it and save it";

/// Whether a record's cells can be read at all.
pub fn is_sound(table: &Table<'_>, row: Row<'_>) -> bool {
    let columns = table.columns.len();
    let Some(separator) = row.grid.separator else {
        let odd = row
            .cells_of(|content| !matches!(content, Content::Text | Content::Plain { .. } | Content::Number));
        let places = odd.map(|cell| table.place(row, &table.columns[cell.column]));
        return places.filter(|&place| is_used(place.column) && lacks_result(place)).count() == 0;
    };
    if row.width() > columns && row.cells().any(|cell| cell.column >= columns) {
        let advice = if separator == b',' { "; a value with a comma in it needs quotes" } else { "" };
        table.doubts.fault(format_args!("{row}: more values than the header's {columns} columns{advice}"));
        return false;
    }
    if separator == b',' && !table.is_own {
        let is_amount = |cell: &Cell<'_>| table.columns[cell.column].holds(Holds::Amount);
        let amounts = row.cells_of(|content| !content.has_typed_point()).filter(is_amount);
        amounts.for_each(|cell| check_comma(table.place(row, &table.columns[cell.column])));
    }
    true
}

fn used<'a>(table: &'a Table<'a>, row: Row<'a>) -> impl Iterator<Item = Place<'a>> {
    table.places(row).filter(|place| is_used(place.column))
}

fn is_used(column: &Column) -> bool {
    !matches!(column.role, None | Some(ColumnRole::Ignore | ColumnRole::Total))
}

/// A workbook's formulas are never worked out here. Each gives the result that was stored with it.
fn lacks_result(place: Place<'_>) -> bool {
    match place.cell.content {
        Content::Error => place.fault("the cell holds an error"),
        Content::Uncalculated => place.fault(format_args!("{NO_RESULT}; {RECALCULATE}")),
        _ if place.is_stale() => {
            place
                .choose(&[Accept::Zeros], format_args!("every formula in the sheet stores 0; {RECALCULATE}"));
        }
        _ => {}
    }
    matches!(place.cell.content, Content::Error | Content::Uncalculated)
}

/// An amount with an unquoted comma, such as 1,200, becomes two cells and pushes the rest along.
fn check_comma(left @ Place { table, row, column, cell }: Place<'_>) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let right = row.text(column.index + 1);
    let is_name_in_place =
        |&name: &usize| name > column.index && row.cell(name).is_some_and(|name| !is_figure(name));
    if digits(right) != 3 || table.names.iter().any(is_name_in_place) {
        return;
    }
    let group = without_currency(cell.text);
    let is_group = digits(&group) == group.len() && group.len() <= 3 && !group.starts_with('0');
    // 80 and 120 are two days' pay, but nobody earns 1 on one day and 200 on the next.
    let is_too_small = match table.subject {
        Subject::Pay => {
            group.len() == 1
                && table.columns.get(column.index + 1).is_some_and(|next| next.is(ColumnRole::Day))
        }
        _ => group.len() <= 2 || column.is(ColumnRole::Income),
    };
    if is_group && (is_too_small || right.starts_with('0') || row.width() > table.columns.len()) {
        let cause = format_args!("{},{right} may be one amount, which needs quotes", cell.text);
        left.choose(&[Accept::Commas], cause);
    }
}

/// Whether the row is to be left out for being struck through.
pub fn is_struck_out(table: &Table<'_>, row: Row<'_>) -> bool {
    let struck = row.is_struck().then(|| used(table, row).find(|place| place.cell.is_struck));
    let Some(place) = struck.flatten() else { return false };
    let is_all_work = used(table, row).all(|place| place.cell.is_struck || !place.column.is_work());
    if is_all_work || place.column.is(ColumnRole::Name) || place.column.is(ColumnRole::Date) {
        let cause = format_args!("{row} is struck through");
        return table.doubts.choose(&[Accept::StruckOut, Accept::StruckIn], cause) != Some(Accept::StruckIn);
    }
    place.choose(&[Accept::StruckIn], "the cell is struck through; if it does not count, clear it");
    false
}

/// Whether the row is to be left out for being hidden, as a month that has been paid often is.
pub fn is_hidden_out(table: &Table<'_>, row: Row<'_>) -> bool {
    if row.grid.separator.is_some() || (!row.is_hidden() && row.tab().hidden_columns.is_empty()) {
        return false;
    }
    let mut work = table.places(row).filter(|place| place.column.is_work() && place.figure() != Some(0));
    if row.is_hidden() && work.next().is_some() {
        let cause = format_args!("{row} may or may not count");
        return table.doubts.choose(&[Accept::HiddenOut, Accept::HiddenIn], cause) == Some(Accept::HiddenOut);
    }
    for place in work.filter(|place| place.column.is_hidden && !place.column.is_chosen) {
        let ignore = || place.column.answer(ColumnRole::Ignore);
        place.choose_or(&[Accept::HiddenIn], "this may or may not count", ignore);
    }
    false
}

/// Asks about the text in a row that is no record, if it may bear on the rows that are.
pub fn check_remark(table: &Table<'_>, row: Row<'_>, cell: Cell<'_>, words: &Words, reason: Reason) {
    let text = cell.text;
    let subject = table.subject;
    // A word such as `Holiday` among the days of a row that pays nothing is no remark on other rows.
    let is_among_work = row.cells().len() > 1 && table.columns.get(cell.column).is_some_and(Column::is_work);
    let is_of_own_row = is_among_work && reason == Reason::Label && !is_footnote(row);
    let has_sign = signs::is_in_remark(words, subject) && !is_nothing(text) && !is_of_own_row;
    let has_amount = match reason {
        Reason::Label => signs::has_quantity(text),
        _ => reason == Reason::Title && subject == Subject::Pay && signs::is_rule(text, words),
    };
    let may_matter = has_sign || has_amount || signs::is_key_to_colours(text, words);
    let cause = match subject {
        _ if holds_record(text) => "looks like a record in one cell",
        Subject::Pay | Subject::Tax if may_matter => "may change the result",
        _ => return,
    };
    table.doubts.choose(&[Accept::Remarks], format_args!("{row}: {} {cause}", quoted(text)));
}

/// A whole record can land in one cell, if it was quoted or has another separator.
fn holds_record(text: &str) -> bool {
    let pieces: Vec<&str> =
        text.split([',', ';', '\t', '|', ' ']).filter(|piece| !piece.is_empty()).collect();
    let least = if text.contains([';', '\t']) || text.matches(',').count() > 2 { 2 } else { 3 };
    pieces.windows(least).any(|run| run.iter().all(|piece| is_number(piece)))
}

/// Asks about the comments on cells that may bear on the result.
pub fn check_comments(Sheet { grid, doubts, tables, records, .. }: &Sheet<'_>) {
    let is_read = |tab: &&Tab| {
        let first = records.partition_point(|record| (record.row as usize) < tab.rows.start);
        records.get(first).is_some_and(|record| tab.rows.contains(&(record.row as usize)))
    };
    for tab in grid.tabs.iter().filter(is_read) {
        let suspects = tab.comments.iter().filter(|(_, text)| signs::is_in_note(text, tables[0].subject));
        for &((row, column), ref text) in suspects {
            let cell = format_args!("cell {}{} of sheet {tab}", letters(column as usize), u64::from(row) + 1);
            let cause = format_args!("{cell}: the comment {} may change the result", quoted(text.trim()));
            doubts.choose(&[Accept::Remarks], cause);
        }
    }
}

/// Asks about stray quotes, and about a file that stops in the middle of a row.
pub fn check_text(Sheet { grid, doubts, records, .. }: &Sheet<'_>) {
    for line in &grid.lines_with_stray_quotes {
        let cause = format_args!("line {line}: a pair of quotes takes in what look like other cells or rows");
        doubts.choose(&[Accept::Quotes], cause);
    }
    let last = grid.row(grid.len() - 1);
    let is_open_record =
        grid.lacks_line_end && records.last().is_some_and(|record| record.row as usize == last.index);
    // Where other rows are short too, that is how the file was typed.
    let mut above = grid.rows(last.index.saturating_sub(20)..last.index).filter(|row| row.cells().len() > 1);
    if is_open_record && above.all(|row| row.width() > last.width()) {
        let cause = format_args!("{last} is short and has no line end, so the file may be cut off");
        doubts.choose(&[Accept::LastRow], cause);
    }
}
