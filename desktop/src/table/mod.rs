//! The one reader behind pay, tax and schedule files.
//!
//! [`Table::open`] finds the header and the separator, [`Table::settle_amounts`]
//! finds the decimal mark, and [`Table::rows`] then goes through the rows as
//! often as it is asked, keeping none.

mod header;
mod people;
mod quotes;
mod row;

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::ControlFlow;

use csv::StringRecord;
use labcade_core::rules::money::{DecimalMark, Money};

pub use header::ColumnNames;
pub use people::{People, Person};
pub use row::Row;

use crate::failure::{Failure, Result, quoted};
use crate::files::{Source, line_breaks};
use crate::money_text::without_currency;
use header::Header;

pub struct Table<'a> {
    source: &'a Source,
    header: Header,
    /// Everything below the header.
    body: Cow<'a, str>,
    /// The line on which `body` starts.
    first_line: usize,
    mark: DecimalMark,
    /// The line of the cell that settled the mark.
    mark_line: Option<usize>,
    /// The columns that hold amounts.
    amount_columns: Vec<usize>,
}

impl<'a> Table<'a> {
    /// Finds the first row that has all the `required` columns.
    pub fn open(source: &'a Source, required: &[ColumnNames]) -> Result<Self> {
        let header = Header::find(&source.text, required).map_err(|cause| source.fault(cause))?;
        let (above, body) = source.text.split_at(header.end);
        let first_line = 1 + line_breaks(above);
        let body = quotes::check(body, header.separator).map_err(|(offset, cause)| {
            source.fault(format_args!("line {}: {cause}", first_line + line_breaks(&body[..offset])))
        })?;
        Ok(Self {
            source,
            header,
            body,
            first_line,
            mark: DecimalMark::Point,
            mark_line: None,
            amount_columns: Vec::new(),
        })
    }

    /// The headings, in lower case and without decoration.
    pub fn keys(&self) -> &[String] {
        &self.header.keys
    }

    /// A heading as the user wrote it, for a message.
    pub fn heading(&self, column: usize) -> String {
        quoted(&self.header.titles[column])
    }

    pub fn optional_column(&self, names: ColumnNames) -> Result<Option<usize>> {
        let mut matches =
            (0..self.keys().len()).filter(|&column| names.contains(&self.keys()[column].as_str()));
        match (matches.next(), matches.next()) {
            (Some(first), Some(second)) => Err(self.fault(format_args!(
                "two columns mean {}: {} and {}",
                names[0],
                self.heading(first),
                self.heading(second)
            ))),
            (only, _) => Ok(only),
        }
    }

    pub fn column(&self, names: ColumnNames) -> Result<usize> {
        self.optional_column(names)?
            .ok_or_else(|| self.fault(format_args!("there is no column {}", names[0])))
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        self.source.fault(cause)
    }

    /// Settles the decimal mark by the first cell in `columns` that can be read only one way.
    pub fn settle_amounts(&mut self, columns: &[usize]) -> Result<()> {
        self.amount_columns = columns.to_vec();
        let mut ambiguous = None;
        let settled = self.scan(|row| {
            for &column in columns.iter().filter(|&&column| row.cell(column).contains(['.', ',', '．', '，'])) {
                let number = without_currency(row.cell(column).trim_end_matches('%'));
                if let Some(mark) = DecimalMark::settled_by(&number) {
                    return Ok(ControlFlow::Break((mark, row.line())));
                }
                if Money::parse(&number, DecimalMark::Point) != Money::parse(&number, DecimalMark::Comma) {
                    let cause = "is ambiguous: the mark may be for thousands or for decimals; write two decimals, as in 1.000,00";
                    ambiguous.get_or_insert_with(|| row.fault(column, format_args!("{} {cause}", quoted(row.cell(column)))));
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        match (settled, ambiguous) {
            (Some((mark, line)), _) => (self.mark, self.mark_line) = (mark, Some(line)),
            // Semicolons suggest decimal commas, so the usual point is no safe default.
            (None, Some(failure)) if self.header.separator == b';' => return Err(failure),
            (None, _) => {}
        }
        Ok(())
    }

    /// Visits each row that holds something, except for repeats of the header.
    pub fn rows(&self, mut visit: impl FnMut(&Row<'_>) -> Result<()>) -> Result<()> {
        let finished = self.scan(|row| {
            if !row.repeats_header() {
                row.check_length()?;
                visit(row)?;
            }
            Ok(ControlFlow::<()>::Continue(()))
        });
        finished.map(drop)
    }

    fn scan<T>(&self, mut visit: impl FnMut(&Row<'_>) -> Result<ControlFlow<T>>) -> Result<Option<T>> {
        let mut reader = csv_reader(&self.body, self.header.separator);
        let mut record = StringRecord::new();
        while reader.read_record(&mut record).map_err(|error| self.fault(error))? {
            if record.iter().any(|cell| !trimmed(cell).is_empty())
                && let ControlFlow::Break(found) = visit(&Row::new(self, &record))?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

fn csv_reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// Without spaces, or the invisible marks that come along when text is pasted.
fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|character: char| {
        character.is_whitespace()
            || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
    })
}
