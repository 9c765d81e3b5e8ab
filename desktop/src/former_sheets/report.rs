//! Printing lines of amounts as a table, CSV or JSON.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use labcade_core::rules::money::{Money, MoneyError};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Result, unwritten};

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub use crate::sheets::Format;

/// The columns that follow the name.
pub struct Columns<'a> {
    pub period: Option<&'static str>,
    pub amounts: &'a [&'static str],
}

impl Columns<'_> {
    fn keys(&self) -> impl Iterator<Item = &'static str> {
        ["name"].into_iter().chain(self.period).chain(self.amounts.iter().copied())
    }
}

/// A week, or a number of weeks.
#[derive(Clone, Copy, Hash)]
pub enum Period<'a> {
    Number(u32),
    Date(&'a str),
}

impl fmt::Display for Period<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Date(date) => date.fmt(f),
        }
    }
}

pub struct Line<'a> {
    pub name: &'a str,
    pub period: Option<Period<'a>>,
    pub amounts: &'a [Money],
}

pub type Emit<'a> = &'a mut dyn FnMut(Line<'_>) -> Result<()>;

/// Emits every line. A table calls it twice, to measure and to print, so that no line has to be kept.
pub type Lines<'a> = &'a dyn Fn(Emit<'_>) -> Result<()>;

pub fn print(format: Format, columns: &Columns<'_>, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Table => {
            let mut layout = TableLayout::new(columns);
            lines(&mut |line| layout.include(&line))?;
            layout.print(lines, out)
        }
        Format::Csv => print_csv(columns, lines, out),
        Format::Json => print_json(columns, lines, out),
    }
}

/// Undoes the apostrophe that CSV output puts before a name such as `=Ana`.
pub fn unguarded(name: &str) -> &str {
    name.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(name)
}

fn needs_guard(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

fn print_csv(columns: &Columns<'_>, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
    // Where a spreadsheet's separator is the semicolon, an unquoted one would start a new cell. The writer
    // quotes any value that holds its comment character.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    writer.write_record(columns.keys()).map_err(unwritten)?;
    let mut field = String::new();
    lines(&mut |Line { name, period, amounts }| {
        let mut write_field = |text: fmt::Arguments<'_>| {
            field.clear();
            let _ = field.write_fmt(text);
            writer.write_field(&field).map_err(unwritten)
        };
        write_field(format_args!("{}{name}", if needs_guard(name) { "'" } else { "" }))?;
        match (columns.period, period) {
            (Some(_), Some(period)) => write_field(format_args!("{period}"))?,
            (Some(_), None) => write_field(format_args!(""))?,
            (None, _) => {}
        }
        amounts.iter().try_for_each(|amount| write_field(format_args!("{amount:#}")))?;
        writer.write_record(None::<&str>).map_err(unwritten)
    })?;
    Ok(writer.flush()?)
}

fn print_json(columns: &Columns<'_>, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
    out.write_all(b"[")?;
    let mut separator = "";
    lines(&mut |Line { name, period, amounts }| {
        write!(out, "{separator}\n  {{\"name\": ")?;
        serde_json::to_writer(&mut *out, name).map_err(io::Error::from)?;
        if let Some(key) = columns.period {
            let value = match period {
                Some(Period::Number(number)) => Value::from(number),
                Some(Period::Date(date)) => Value::from(date),
                None => Value::Null,
            };
            write!(out, ", \"{key}\": {value}")?;
        }
        for (key, amount) in columns.amounts.iter().zip(amounts) {
            write!(out, ", \"{key}\": \"{amount:#}\"")?;
        }
        separator = ",";
        Ok(out.write_all(b"}")?)
    })?;
    Ok(out.write_all(b"\n]\n")?)
}

/// What a table must know before its first line. No amount is wider than its column's total.
struct TableLayout<'a> {
    columns: &'a Columns<'a>,
    name_width: usize,
    /// `None` if no line has a period, which leaves that column out.
    period_width: Option<usize>,
    totals: Vec<Money>,
}

impl<'a> TableLayout<'a> {
    const TOTAL: &'static str = "Total";

    fn new(columns: &'a Columns<'a>) -> Self {
        Self {
            columns,
            name_width: Self::TOTAL.len(),
            period_width: None,
            totals: vec![Money::ZERO; columns.amounts.len()],
        }
    }

    fn include(&mut self, line: &Line<'_>) -> Result<()> {
        self.name_width = self.name_width.max(line.name.width());
        self.period_width = self.period_width.max(line.period.map(|period| period.to_string().width()));
        for ((total, &amount), key) in self.totals.iter_mut().zip(line.amounts).zip(self.columns.amounts) {
            let overflow = || Failure::of(format_args!("the sum of the column {key}"), MoneyError::TooLarge);
            *total = total.checked_add(amount).ok_or_else(overflow)?;
        }
        Ok(())
    }

    fn print(&self, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
        let period =
            self.columns.period.zip(self.period_width).map(|(key, width)| (key, width.max(key.len())));
        let period_width = period.map(|(_, width)| width);
        let amount_widths = self.columns.amounts.iter().zip(&self.totals);
        let amount_widths: Vec<usize> =
            amount_widths.map(|(key, total)| key.len().max(total.to_string().len())).collect();

        let mut heading = format!("{:1$}", "Name", self.name_width);
        for (key, width) in
            period.into_iter().chain(self.columns.amounts.iter().copied().zip(amount_widths.iter().copied()))
        {
            let title = key[..1].to_uppercase() + &key[1..].replace('_', " ");
            let _ = write!(heading, "  {title:>width$}");
        }
        let rule = "-".repeat(heading.len());
        let print_line = |out: &mut dyn Write, Line { name, period, amounts }: Line<'_>| -> Result<()> {
            // Padding by `{:width$}` would count characters, not terminal cells.
            write!(out, "{name}{:1$}", "", self.name_width - name.width())?;
            if let Some(width) = period_width {
                write!(out, "  {:>width$}", period.map(|period| period.to_string()).unwrap_or_default())?;
            }
            amounts
                .iter()
                .zip(&amount_widths)
                .try_for_each(|(amount, width)| write!(out, "  {amount:>width$}"))?;
            Ok(writeln!(out)?)
        };

        writeln!(out, "{heading}\n{rule}")?;
        lines(&mut |line| print_line(out, line))?;
        writeln!(out, "{rule}")?;
        print_line(out, Line { name: Self::TOTAL, period: None, amounts: &self.totals })
    }
}
