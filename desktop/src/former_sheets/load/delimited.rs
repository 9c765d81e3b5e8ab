//! Text with commas, semicolons or tabs between its values.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::grid::{MOST_COLUMNS, trimmed};
pub use super::quotes::broken_quotes;
use super::{Cell, Content, Grid, line_breaks, quotes};

/// The separators to try, the likeliest first.
pub fn separators(text: &str) -> impl Iterator<Item = u8> {
    declared_separator(text).into_iter().chain(*b",;\t")
}

/// Excel's `sep=;` on the first line.
fn declared_separator(text: &str) -> Option<u8> {
    let (start, rest) = text.trim_start_matches('"').split_at_checked(4)?;
    rest.bytes()
        .next()
        .filter(|separator| start.eq_ignore_ascii_case("sep=") && separator.is_ascii_punctuation())
}

/// The first `most_rows` rows that hold something.
///
/// This uses `csv_core` because `csv` lets a row grow: 64 MiB of commas would take a gigabyte.
pub fn read(text: &str, separator: u8, most_rows: usize) -> Result<Grid, String> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let text = quotes::tidied(text, separator);
    // Most files have no quotes, and only a quoted cell can hold a separator or a line break.
    let has_quotes = text.contains('"');
    let widest_row = MOST_COLUMNS.min(text.len() + 1);
    let (mut values, mut ends) = (vec![0_u8; 1 << 10], vec![0_usize; widest_row + 1]);
    let mut grid = Grid::new(Some(separator));
    let (mut position, mut row_start, mut line) = (0, 0, 1);

    while grid.len() < most_rows {
        // The reader's own count of lines is one too low in CRLF files and after an empty line.
        let next_start = text.len() - text[position..].trim_start_matches(['\r', '\n']).len();
        line += line_breaks(&text[row_start..next_start]);
        row_start = next_start;

        let (mut written, mut width) = (0, 0);
        let result = loop {
            let (result, read, more_bytes, more_values) =
                reader.read_record(&text.as_bytes()[position..], &mut values[written..], &mut ends[width..]);
            (position, written, width) = (position + read, written + more_bytes, width + more_values);
            match result {
                // Empty input then tells the reader that the last row has no line break.
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => values.resize(2 * values.len(), 0),
                _ => break result,
            }
        };
        if width > MOST_COLUMNS {
            return Err(format!("line {line} has more than {MOST_COLUMNS} columns"));
        }
        if result == ReadRecordResult::End {
            break;
        }

        let values = str::from_utf8(&values[..written]).map_err(|error| error.to_string())?;
        let mut start = 0;
        for (column, &end) in ends[..width].iter().enumerate() {
            let value = &values[start..end];
            let is_between_dittos = has_quotes && is_between_dittos(value, separator);
            grid.has_odd_quotes |= is_between_dittos;
            let (text, content) = match Content::of(value) {
                Content::Text if !is_between_dittos => unwrapped(value),
                content => (value, content),
            };
            grid.push_cell(Cell { column, text, content, is_merged: false });
            start = end;
        }
        let rows_before = grid.len();
        grid.end_row(line, width, false);
        grid.has_odd_quotes |= has_quotes && memchr::memchr2(b'\r', b'\n', values.as_bytes()).is_some();
        grid.lacks_line_end =
            grid.len() > rows_before && position == text.len() && !text.ends_with(['\r', '\n']);
    }
    grid.shrink_to_fit();
    Ok(grid)
}

/// Two ditto marks quote from the end of one cell to the start of another. Trimming would hide that.
fn is_between_dittos(value: &str, separator: u8) -> bool {
    let is_end = |byte: Option<&u8>| byte.is_some_and(|byte| [separator, b'\r', b'\n'].contains(byte));
    is_end(value.as_bytes().first())
        && is_end(value.as_bytes().last())
        && value.as_bytes().contains(&separator)
}

/// `="007"` is how an export keeps Excel from changing a value.
fn unwrapped(value: &str) -> (&str, Content) {
    let value = trimmed(value);
    let text = value.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).map_or(value, trimmed);
    (text, Content::of(text))
}
