//! Text with commas, semicolons, tabs or bars between its values.
//!
//! The `csv` crates let a quote that is never closed swallow the rows after it, take a quote after a space as part
//! of its value, and miscount lines. A file as people type it has all three, so the values are split here.

use labcade_window::__shared::files::line_breaks;

use super::grid::{MOST_COLUMNS, MOST_ROWS, trimmed};
use super::{Cell, Content, Grid, Tab};

/// The separators to try, the likeliest first. Excel's `sep=;` on the first line names one.
pub fn separators(text: &str) -> impl Iterator<Item = u8> {
    let start = text.trim_start_matches('"').split_at_checked(4);
    let start = start.filter(|(start, _)| start.eq_ignore_ascii_case("sep="));
    let declared = start.and_then(|(_, rest)| rest.bytes().next()).filter(u8::is_ascii_punctuation);
    declared.into_iter().chain(*b",;\t|")
}

/// The first `most_rows` rows that hold something.
pub fn read(text: &str, separator: u8, most_rows: usize) -> Result<Grid, String> {
    let mut splitter = Splitter { grid: Grid::new(Some(separator)), separator, line: 1, quoted: Vec::new() };
    let mut rest = text;
    while !rest.is_empty() && splitter.grid.len() < most_rows {
        rest = splitter.read_row(rest)?;
        if splitter.grid.len() > MOST_ROWS {
            return Err(format!("too large: the limit is {MOST_ROWS} rows"));
        }
    }
    splitter.grid.end_tab(Tab::default());
    Ok(splitter.grid)
}

struct Splitter {
    grid: Grid,
    separator: u8,
    line: usize,
    /// The values in the current row that were in quotes.
    quoted: Vec<String>,
}

impl Splitter {
    /// Adds the row at the start of `text`, and gives the text below it.
    fn read_row<'t>(&mut self, mut text: &'t str) -> Result<&'t str, String> {
        let line = self.line;
        let rows_before = self.grid.len();
        let mut width = 0;
        loop {
            text = self.read_value(text, width);
            width += 1;
            if width > MOST_COLUMNS {
                return Err(format!("line {line} has more than {MOST_COLUMNS} columns"));
            } else if text.as_bytes().first() != Some(&self.separator) {
                break;
            }
            text = &text[1..];
        }
        self.line += 1;
        self.grid.end_row(line, width, false);
        self.grid.lacks_line_end = text.is_empty() && self.grid.len() > rows_before;
        if self.quoted.iter().any(|value| takes_in_cells(value, self.separator.into(), width)) {
            self.grid.lines_with_stray_quotes.push(line);
        }
        self.quoted.clear();
        Ok(text.strip_prefix("\r\n").or(text.get(1..)).unwrap_or_default())
    }

    /// Adds the value at the start of `text`, and gives the text after it.
    fn read_value<'t>(&mut self, text: &'t str, column: usize) -> &'t str {
        if let Some((content, length)) = Content::plain_start_of(text)
            && self.is_end(text.as_bytes().get(length))
        {
            let (text, after) = text.split_at(length);
            self.grid.push_cell(Cell { column, text, content, is_struck: false });
            return after;
        }
        // In the middle of a value, as in `5" nails`, a quote is an ordinary character.
        match text.trim_start_matches(' ').strip_prefix('"').map(|inside| self.split_quoted(inside)) {
            Some(Ok((value, after))) => {
                self.add(&value, column);
                self.line += line_breaks(&value);
                self.quoted.push(value);
                return after;
            }
            Some(Err(cause)) => self.grid.broken_quotes.push((self.line, cause)),
            None => {}
        }
        let (value, after) = self.split_plain(text);
        self.add(value, column);
        after
    }

    fn add(&mut self, value: &str, column: usize) {
        // `="007"` is how an export keeps Excel from changing a value.
        let bare = trimmed(value);
        let text = bare.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).map_or(bare, trimmed);
        self.grid.push_cell(Cell { column, text, content: Content::of(text), is_struck: false });
    }

    fn is_end(&self, next: Option<&u8>) -> bool {
        next.is_none_or(|&byte| byte == self.separator || byte == b'\n' || byte == b'\r')
    }

    fn split_plain<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        text.split_at(memchr::memchr3(self.separator, b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
    }

    /// `inside` follows the opening quote.
    fn split_quoted<'t>(&self, inside: &'t str) -> Result<(String, &'t str), &'static str> {
        let mut end = 0;
        loop {
            end += inside[end..].find('"').ok_or("a quote is opened and never closed")?;
            // A doubled quote stands for one, and closes nothing.
            if !inside[end + 1..].starts_with('"') {
                break;
            }
            end += 2;
        }
        match self.split_plain(inside[end + 1..].trim_start_matches(' ')) {
            ("", after) => Ok((inside[..end].replace("\"\"", "\""), after)),
            _ => Err("a quote is opened, but not closed at the end of its value"),
        }
    }
}

/// Two stray quotes, such as ditto marks, make one value of the cells and rows between them.
fn takes_in_cells(value: &str, separator: char, row_width: usize) -> bool {
    let ends = [separator, '\r', '\n'];
    let is_between_dittos = value.starts_with(ends) && value.ends_with(ends) && value.contains(separator);
    let has_figure = || value.split(separator).any(|piece| piece.starts_with(char::is_numeric));
    is_between_dittos
        || (value.contains(['\r', '\n']) && value.split(separator).count() >= row_width && has_figure())
}
