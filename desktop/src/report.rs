//! Printing lines of amounts as a table, CSV or JSON.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use labcade_core::rules::money::{Money, MoneyError};
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Result, note};

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Aligned and grouped, with a totals row
    #[default]
    Table,
    Csv,
    Json,
}

/// The columns that follow the name.
pub struct Columns {
    pub count: Option<&'static str>,
    pub amounts: &'static [&'static str],
}

impl Columns {
    fn keys(&self) -> impl Iterator<Item = &'static str> {
        ["name"].into_iter().chain(self.count).chain(self.amounts.iter().copied())
    }
}

pub struct Line<'a> {
    pub name: &'a str,
    pub count: Option<u32>,
    pub amounts: &'a [Money],
}

pub type Emit<'a> = &'a mut dyn FnMut(Line<'_>) -> Result<()>;

/// Emits every line, and returns notes for the user.
///
/// It is called twice, to check and then to print. So a bad cell leaves standard
/// output empty, and yet no line has to be kept in memory.
pub type Lines<'a> = &'a dyn Fn(Emit<'_>) -> Result<Vec<String>>;

pub fn print(format: Format, columns: &Columns, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
    let mut layout = TableLayout::new(columns);
    let notes = lines(&mut |line| if format == Format::Table { layout.include(&line) } else { Ok(()) })?;
    notes.iter().for_each(|text| note(format_args!("note: {text}")));
    match format {
        Format::Table => layout.print(lines, out),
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

fn print_csv(columns: &Columns, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
    // Where a semicolon is the spreadsheet's separator, it would start a new cell. The writer
    // quotes any value that holds its comment character.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    writer.write_record(columns.keys())?;
    let mut field = String::new();
    lines(&mut |Line { name, count, amounts }| {
        let mut write_field = |text: fmt::Arguments<'_>| {
            field.clear();
            let _ = field.write_fmt(text);
            writer.write_field(&field)
        };
        write_field(format_args!("{}{name}", if needs_guard(name) { "'" } else { "" }))?;
        count.iter().try_for_each(|count| write_field(format_args!("{count}")))?;
        amounts.iter().try_for_each(|amount| write_field(format_args!("{amount:#}")))?;
        Ok(writer.write_record(None::<&str>)?)
    })?;
    Ok(writer.flush()?)
}

fn print_json(columns: &Columns, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
    out.write_all(b"[")?;
    let mut separator = "";
    lines(&mut |Line { name, count, amounts }| {
        write!(out, "{separator}\n  {{\"name\": ")?;
        serde_json::to_writer(&mut *out, name).map_err(io::Error::from)?;
        if let Some((key, count)) = columns.count.zip(count) {
            write!(out, ", \"{key}\": {count}")?;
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
    columns: &'a Columns,
    name_width: usize,
    most_count: u32,
    totals: Vec<Money>,
}

impl<'a> TableLayout<'a> {
    const TOTAL: &'static str = "Total";

    fn new(columns: &'a Columns) -> Self {
        Self {
            columns,
            name_width: Self::TOTAL.len(),
            most_count: 0,
            totals: vec![Money::ZERO; columns.amounts.len()],
        }
    }

    fn include(&mut self, line: &Line<'_>) -> Result<()> {
        self.name_width = self.name_width.max(line.name.width());
        self.most_count = self.most_count.max(line.count.unwrap_or(0));
        for ((total, &amount), key) in self.totals.iter_mut().zip(line.amounts).zip(self.columns.amounts) {
            let overflow = || Failure::of(format_args!("the sum of the column {key}"), MoneyError::TooLarge);
            *total = total.checked_add(amount).ok_or_else(overflow)?;
        }
        Ok(())
    }

    fn print(&self, lines: Lines<'_>, out: &mut dyn Write) -> Result<()> {
        let count_width = self.columns.count.map(|key| key.len().max(self.most_count.to_string().len()));
        let amount_widths = self.columns.amounts.iter().zip(&self.totals);
        let amount_widths: Vec<usize> =
            amount_widths.map(|(key, total)| key.len().max(total.to_string().len())).collect();
        let widths = || count_width.iter().chain(&amount_widths);

        let mut heading = format!("{:1$}", "Name", self.name_width);
        for (key, width) in self.columns.keys().skip(1).zip(widths()) {
            let title = key[..1].to_uppercase() + &key[1..].replace('_', " ");
            let _ = write!(heading, "  {title:>width$}");
        }
        let rule = "-".repeat(heading.len());
        let print_line = |out: &mut dyn Write, Line { name, count, amounts }: Line<'_>| -> Result<()> {
            // Padding by `{:width$}` would count characters, not terminal cells.
            write!(out, "{name}{:1$}", "", self.name_width - name.width())?;
            if let Some(width) = count_width {
                write!(out, "  {:>width$}", count.map(|count| count.to_string()).unwrap_or_default())?;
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
        print_line(out, Line { name: Self::TOTAL, count: None, amounts: &self.totals })
    }
}
