//! Text with commas, semicolons, tabs or bars between its values.
//!
//! The `csv` crates let a quote that is never closed swallow the rows after it, take a quote after a space as part
//! of its value, and miscount lines. A file as people type it has all three, so the values are split here.

use std::borrow::Cow;

use labcade_window::__shared::files::line_breaks;

use super::grid::{MOST_COLUMNS, MOST_ROWS, trimmed};
use super::{Cell, Content, Grid, Tab};

/// The separators to try, the likeliest first. Excel's `sep=;` on the first line names one.
pub fn separators(text: &str) -> impl Iterator<Item = u8> {
    let start = text
        .trim_start_matches('"')
        .split_at_checked(4)
        .filter(|(start, _)| start.eq_ignore_ascii_case("sep="));
    let declared = start.and_then(|(_, rest)| rest.bytes().next()).filter(u8::is_ascii_punctuation);
    declared.into_iter().chain(*b",;\t|")
}

/// The first `most_rows` rows that hold something.
pub fn read(text: &str, separator: u8, most_rows: usize) -> Result<Grid, String> {
    let mut grid = Grid::new(Some(separator));
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() && grid.len() < most_rows {
        let (first_line, rows_before, mut width) = (line, grid.len(), 0);
        let mut quoted_values = Vec::new();
        let line_end = loop {
            let (value, after) = next_value(rest, separator).unwrap_or_else(|cause| {
                grid.broken_quotes.push((line, cause));
                plain_value(rest, separator)
            });
            let (text, content) = match Content::of(&value) {
                Content::Text => unwrapped(&value),
                content => (&*value, content),
            };
            grid.push_cell(Cell { column: width, text, content, is_struck: false });
            width += 1;
            if let Cow::Owned(quoted) = value {
                line += line_breaks(&quoted);
                quoted_values.push(quoted);
            }
            match after.as_bytes() {
                _ if width > MOST_COLUMNS => {
                    return Err(format!("line {first_line} has more than {MOST_COLUMNS} columns"));
                }
                [next, ..] if *next == separator => rest = &after[1..],
                _ => break after,
            }
        };
        rest = line_end.strip_prefix("\r\n").or(line_end.get(1..)).unwrap_or_default();
        line += 1;
        grid.end_row(first_line, width, false);
        grid.lacks_line_end = line_end.is_empty() && grid.len() > rows_before;
        if quoted_values.iter().any(|value| takes_in_cells(value, separator.into(), width)) {
            grid.lines_with_stray_quotes.push(first_line);
        }
        if grid.len() > MOST_ROWS {
            return Err(format!("too large: the limit is {MOST_ROWS} rows"));
        }
    }
    grid.end_tab(Tab::default());
    Ok(grid)
}

/// The value at the start of `text`, which is owned if it was in quotes, and the text after it.
/// In the middle of a value, as in `5" nails`, a quote is an ordinary character.
#[inline]
fn next_value(text: &str, separator: u8) -> Result<(Cow<'_, str>, &str), &'static str> {
    let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') else {
        return Ok(plain_value(text, separator));
    };
    let mut end = 0;
    loop {
        end += inside[end..].find('"').ok_or("a quote is opened and never closed")?;
        // A doubled quote stands for one, and closes nothing.
        if !inside[end + 1..].starts_with('"') {
            break;
        }
        end += 2;
    }
    let (junk, after) = plain_value(&inside[end + 1..], separator);
    let value = inside[..end].replace("\"\"", "\"");
    junk.trim_start_matches(' ')
        .is_empty()
        .then_some((value.into(), after))
        .ok_or("a quote is opened, but not closed at the end of its value")
}

#[inline]
fn plain_value(text: &str, separator: u8) -> (Cow<'_, str>, &str) {
    let end = text.bytes().position(|byte| byte == separator || byte == b'\n' || byte == b'\r');
    let (value, after) = text.split_at(end.unwrap_or(text.len()));
    (value.into(), after)
}

/// Two stray quotes, such as ditto marks, make one value of the cells and rows between them.
fn takes_in_cells(value: &str, separator: char, row_width: usize) -> bool {
    let ends = [separator, '\r', '\n'];
    let is_between_dittos = value.starts_with(ends) && value.ends_with(ends) && value.contains(separator);
    let has_figure = || value.split(separator).any(|piece| piece.starts_with(char::is_numeric));
    is_between_dittos
        || (value.contains(['\r', '\n']) && value.split(separator).count() >= row_width && has_figure())
}

/// `="007"` is how an export keeps Excel from changing a value.
#[inline]
fn unwrapped(value: &str) -> (&str, Content) {
    let bare = trimmed(value);
    let text = bare.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).map_or(bare, trimmed);
    (text, if text.len() == value.len() { Content::Text } else { Content::of(text) })
}
