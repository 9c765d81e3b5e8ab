//! One row: its cells as values, and errors that say where they are.

use std::fmt::Display;

use csv::StringRecord;
use labcade_core::rules::money::{DecimalMark, Money, MoneyError};

use super::{Table, header, trimmed};
use crate::failure::{Failure, Result, quoted};
use crate::files::line_breaks;
use crate::money_text::without_currency;

pub struct Row<'a> {
    table: &'a Table<'a>,
    record: &'a StringRecord,
}

impl<'a> Row<'a> {
    pub(super) fn new(table: &'a Table<'a>, record: &'a StringRecord) -> Self {
        Self { table, record }
    }

    fn len(&self) -> usize {
        self.record.len()
    }

    /// A row may stop early, which leaves the rest of its cells empty.
    pub fn cell(&self, column: usize) -> &'a str {
        let cell = self.record.get(column).map_or("", trimmed);
        // `="007"` is how an export keeps Excel from changing a value.
        cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(|column| self.cell(column))
    }

    /// Counts from the top of the file, so call it for a message and not for every row.
    ///
    /// `csv` has its own count, but that is one too low in CRLF files and after an empty line.
    pub fn line(&self) -> usize {
        let body = &self.table.body;
        let position = self.record.position().map_or(0, |position| position.byte() as usize);
        let from_here = body.get(position..).unwrap_or_default().trim_start_matches(['\r', '\n']);
        self.table.first_line + line_breaks(&body[..body.len() - from_here.len()])
    }

    pub fn fault(&self, column: usize, cause: impl Display) -> Failure {
        self.table.fault(format_args!("line {}, column {}: {cause}", self.line(), self.table.heading(column)))
    }

    /// Blames the cell in `column`, and shows it.
    pub fn bad_cell(&self, column: usize, cause: impl Display) -> Failure {
        match self.cell(column) {
            "" => self.fault(column, cause),
            cell => self.fault(column, format_args!("{}: {cause}", quoted(cell))),
        }
    }

    pub fn line_fault(&self, cause: impl Display) -> Failure {
        self.table.fault(format_args!("line {}: {cause}", self.line()))
    }

    /// An empty cell is zero, and so is the dash of a spreadsheet's accounting format.
    pub fn amount(&self, column: usize) -> std::result::Result<Money, MoneyError> {
        match without_currency(self.cell(column)).as_ref() {
            "" | "-" | "–" | "—" => Ok(Money::ZERO),
            number => self.number(number),
        }
    }

    /// Reads `text` with the file's decimal mark.
    pub fn number(&self, text: &str) -> std::result::Result<Money, MoneyError> {
        Money::parse(text, self.table.mark)
    }

    /// Explains why the cell in `column` is no amount.
    pub fn bad_amount(&self, column: usize, error: MoneyError) -> Failure {
        let own_mark = DecimalMark::settled_by(&without_currency(self.cell(column).trim_end_matches('%')));
        match (error, own_mark, self.table.mark_line) {
            (MoneyError::Malformed, Some(own), Some(line)) if own != self.table.mark => {
                let [own, other] =
                    if own == DecimalMark::Comma { ["comma", "point"] } else { ["point", "comma"] };
                self.bad_cell(
                    column,
                    format_args!("has a decimal {own}, but line {line} has a decimal {other}"),
                )
            }
            _ => self.bad_cell(column, error),
        }
    }

    /// Files that were joined end to end have their header again.
    pub(super) fn repeats_header(&self) -> bool {
        let keys = self.table.keys();
        // Most rows have a cell that starts with a digit, which rules them out cheaply.
        let has_number = || self.cells().any(|cell| cell.starts_with(|first: char| first.is_ascii_digit()));
        !has_number() && keys.iter().enumerate().all(|(column, key)| header::key(self.cell(column)) == *key)
    }

    pub(super) fn check_length(&self) -> Result<()> {
        let (columns, has_commas) = (self.table.keys().len(), self.table.header.separator == b',');
        let too_many = |advice: &str| {
            self.line_fault(format_args!("more values than the header's {columns} columns{advice}"))
        };
        if self.cells().skip(columns).any(|cell| !cell.is_empty()) {
            return Err(too_many(if has_commas { "; a value with a comma in it needs quotes" } else { "" }));
        }
        // An unquoted 1,200 pushes the later cells along, which shows only if the last was empty.
        let has_stray_comma = self.len() > self.table.header.titles.len();
        for &column in self.table.amount_columns.iter().filter(|_| has_commas) {
            let (left, right) = (self.cell(column), self.cell(column + 1));
            if (has_stray_comma || right.starts_with("000")) && could_be_one_number(left, right) {
                let advice =
                    "if it is one amount, put it in quotes; if not, end the row with no extra comma or zeros";
                return Err(self.fault(
                    column,
                    format_args!("{} is ambiguous: {advice}", quoted(&format!("{left},{right}"))),
                ));
            }
        }
        Ok(())
    }
}

fn could_be_one_number(left: &str, right: &str) -> bool {
    let left = without_currency(left);
    let is_first_group = (1..=3).contains(&left.len())
        && left.bytes().all(|byte| byte.is_ascii_digit())
        && !left.starts_with('0');
    is_first_group && right.bytes().take_while(u8::is_ascii_digit).count() == 3
}
