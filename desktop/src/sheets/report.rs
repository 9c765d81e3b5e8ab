//! Printing lines of text and amounts as a table, CSV or JSON.

use std::fmt::{self, Write as _};
use std::io::{self, Write};
use std::iter::repeat_n;

use labcade_core::rules::money::{Money, MoneyError};
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Result, unwritten};

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Aligned and grouped, with a totals row
    Table,
    /// For a spreadsheet
    Csv,
    /// For a program
    Json,
}

#[derive(Clone, Copy)]
pub enum Field<'a> {
    Empty,
    /// A user's words, which a table sets to the left.
    Text(&'a str),
    /// A date or a decimal.
    Figure(&'a str),
    Count(u32),
    Amount(Money),
}

/// `{:#}` leaves out the commas of an amount.
impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) | Self::Figure(text) => f.write_str(text),
            Self::Count(count) => count.fmt(f),
            Self::Amount(amount) => amount.fmt(f),
        }
    }
}

pub type Emit<'a> = &'a mut dyn FnMut(&[Field<'_>]) -> Result<()>;

pub struct Report<'a> {
    pub keys: &'a [&'static str],
    /// Emits every line. A table calls it twice, to measure and to print, so that no line has to be kept.
    pub lines: &'a dyn Fn(Emit<'_>) -> Result<()>,
    /// Whether a table ends with the sum of each column of amounts.
    pub has_totals: bool,
}

impl Report<'_> {
    pub fn print(&self, format: Format, out: &mut dyn Write) -> Result<()> {
        match format {
            Format::Table => self.print_table(out),
            Format::Csv => self.print_csv(out),
            Format::Json => self.print_json(out),
        }
    }

    fn print_csv(&self, out: &mut dyn Write) -> Result<()> {
        // Where a spreadsheet's separator is the semicolon, an unquoted one would start a new cell. The writer
        // quotes any value that holds its comment character.
        let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
        writer.write_record(self.keys).map_err(unwritten)?;
        let mut record = csv::ByteRecord::new();
        let mut text = String::new();
        (self.lines)(&mut |fields| {
            record.clear();
            for field in fields {
                text.clear();
                text.extend(matches!(field, Field::Text(words) if needs_guard(words)).then_some('\''));
                _ = write!(text, "{field:#}");
                record.push_field(text.as_bytes());
            }
            writer.write_byte_record(&record).map_err(unwritten)
        })?;
        Ok(writer.flush()?)
    }

    fn print_json(&self, out: &mut dyn Write) -> Result<()> {
        out.write_all(b"[")?;
        let mut before_line = "\n  {";
        (self.lines)(&mut |fields| {
            for (index, (key, field)) in self.keys.iter().zip(fields).enumerate() {
                write!(out, "{}\"{key}\": ", if index == 0 { before_line } else { ", " })?;
                match field {
                    Field::Empty => out.write_all(b"null")?,
                    Field::Text(text) | Field::Figure(text) => {
                        serde_json::to_writer(&mut *out, text).map_err(io::Error::from)?
                    }
                    Field::Count(count) => write!(out, "{count}")?,
                    Field::Amount(amount) => write!(out, "\"{amount:#}\"")?,
                }
            }
            before_line = ",\n  {";
            Ok(out.write_all(b"}")?)
        })?;
        Ok(out.write_all(b"\n]\n")?)
    }

    fn print_table(&self, out: &mut dyn Write) -> Result<()> {
        let titled = |key: &&str| TableColumn {
            title: key[..1].to_uppercase() + &key[1..].replace('_', " "),
            ..TableColumn::default()
        };
        let mut columns: Vec<TableColumn> = self.keys.iter().map(titled).collect();
        (self.lines)(&mut |fields| {
            columns
                .iter_mut()
                .zip(fields)
                .try_for_each(|(column, &field)| column.include(field, self.has_totals))
        })?;
        let has_lines = columns[0].width > 0;
        let mut totals: Vec<_> =
            columns.iter().map(|column| column.total.map_or(Field::Empty, Field::Amount)).collect();
        totals[0] = Field::Text("Total");
        for (column, &total) in columns.iter_mut().zip(&totals) {
            column.include(total, false)?;
            // A column that no line fills is left out.
            if column.width > 0 || !has_lines {
                column.width = column.width.max(column.title.len());
            }
        }

        let mut line = String::new();
        let mut text = String::new();
        let mut print_line = |out: &mut dyn Write, fields: &[Field<'_>]| -> Result<()> {
            line.clear();
            for (column, field) in columns.iter().zip(fields).filter(|(column, _)| column.width > 0) {
                text.clear();
                _ = write!(text, "{field}");
                // Padding by `{:width$}` would count characters, not terminal cells.
                let padding = column.width - text.width();
                let before = if column.is_text { 0 } else { padding };
                line.extend(repeat_n(' ', before));
                line.push_str(&text);
                line.extend(repeat_n(' ', padding - before + 2));
            }
            Ok(writeln!(out, "{}", line.trim_end())?)
        };
        let widths = columns.iter().filter(|column| column.width > 0).map(|column| column.width + 2);
        let rule = "-".repeat(widths.sum::<usize>() - 2);
        print_line(out, &columns.iter().map(|column| Field::Text(&column.title)).collect::<Vec<_>>())?;
        writeln!(out, "{rule}")?;
        (self.lines)(&mut |fields| print_line(out, fields))?;
        if self.has_totals {
            writeln!(out, "{rule}")?;
            print_line(out, &totals)?;
        }
        Ok(())
    }
}

/// What a table must know of a column before its first line. No amount is wider than the column's total.
#[derive(Default)]
struct TableColumn {
    title: String,
    width: usize,
    is_text: bool,
    total: Option<Money>,
}

impl TableColumn {
    fn include(&mut self, field: Field<'_>, adds_up: bool) -> Result<()> {
        self.is_text |= matches!(field, Field::Text(_));
        match field {
            Field::Amount(amount) if adds_up => {
                let overflow = || {
                    Failure::of(format_args!("the sum of the column {}", self.title), MoneyError::TooLarge)
                };
                self.total = Some(self.total.unwrap_or_default().checked_add(amount).ok_or_else(overflow)?);
            }
            Field::Text(text) | Field::Figure(text) => self.width = self.width.max(text.width()),
            _ => self.width = self.width.max(field.to_string().len()),
        }
        Ok(())
    }
}

/// Undoes the apostrophe that CSV output puts before a name such as `=Ana`.
pub fn unguarded(name: &str) -> &str {
    name.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(name)
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}
