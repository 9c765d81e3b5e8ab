//! What can go wrong in a text file and still leave it readable: stray quotes, and a lost end.

use crate::former_sheets::cells::is_number;
use crate::former_sheets::columns::Layout;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Grid;
use crate::former_sheets::rows::is_comment;

/// Two stray quotes, such as ditto marks, make one cell of everything between them.
pub fn check_quotes(grid: &Grid, layout: &Layout<'_>, separator: char, findings: &mut Findings) {
    if !grid.has_odd_quotes {
        return;
    }
    let is_figure = |index: usize| layout.column_at(index).is_some_and(|column| column.role.is_figure());
    let is_record = |line: &str| {
        let mut values = line.split(separator).enumerate();
        line.contains(separator) && values.any(|(index, value)| is_figure(index) && is_number(value.trim()))
    };
    let ends = [separator, '\n', '\r'];
    let holds_cells = |text: &str| {
        (text.starts_with(ends) && text.ends_with(ends)) || text.split(['\n', '\r']).skip(1).any(is_record)
    };
    for row in [layout.header].into_iter().chain(layout.rows()) {
        if let Some(cell) = row.cells().find(|cell| holds_cells(cell.text)) {
            let cause = "its quotes take in what looks like a record or other cells, which are not read; \
                remove the stray quotes";
            findings.warn("rows within quotes", || layout.about(row, cell.column, cause));
        }
    }
}

/// A last line with one cell is most often a remark.
pub fn check_end(grid: &Grid, last_layout: &Layout<'_>, findings: &mut Findings) {
    let last = grid.row(grid.len() - 1);
    let columns = last_layout.header.cells().next_back().map_or(0, |heading| heading.column + 1);
    if grid.lacks_line_end && (2..columns).contains(&last.width()) && !is_comment(last) {
        findings.warn("ends of files", || {
            format!(
                "the file may be cut short: line {} has fewer values than the header, and no line end. \
                 If it is whole, end that line",
                last.line()
            )
        });
    }
}
