//! The flags of `pay` and `tax`, and the reader's options that they stand for.

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::ArgGroup;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use labcade_core::rules::money::{DecimalMark, Money};
use labcade_core::rules::name::Name;
use labcade_core::rules::tax::Year;

use crate::money_text::Typed;
use crate::sheets::pay::{Order, PayOptions, Unit, View, hours_in_a_week, month};
use crate::sheets::tax::schedule::Rates;
use crate::sheets::{Accept, Choice, Format, Options, Sheets, Skip};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("files").args(["file"]))]
pub struct PayArgs {
    /// A CSV, .xlsx, .xls or .ods file with a row for each shift or a column for each day, or - for standard input
    pub file: Option<PathBuf>,
    /// Add up each person's weeks, the greatest total first
    #[arg(long, requires = "file")]
    pub by_name: bool,
    /// Show each shift's line, hours, rate and pay, and each row that was left out
    #[arg(long, requires = "file")]
    pub working: bool,
    /// Read every visible sheet that has a header, such as a tab for each week
    #[arg(long, requires = "file", conflicts_with = "sheet")]
    pub all_sheets: bool,
    /// The days hold hours, such as 7.5, 7:30 or 9am-5pm, paid at the rate column or --rate
    #[arg(long, requires = "file")]
    pub hours: bool,
    /// The days hold pay, however small the amounts
    #[arg(long, requires = "file", conflicts_with = "hours")]
    pub amounts: bool,
    /// Whose file it is, if it has no column of names
    #[arg(long, value_name = "TEXT", requires = "file")]
    pub name: Option<Name>,
    /// The pay for an hour, where the file gives none
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true, requires = "file")]
    pub rate: Option<Typed>,
    /// Pay time and a half for each hour past this many in a person's week, such as 44
    #[arg(long, value_name = "HOURS", value_parser = hours_in_a_week, allow_hyphen_values = true, requires = "file")]
    pub overtime: Option<u64>,
    /// Pay only the days of this month, from every sheet that has dates
    #[arg(long, value_name = "YYYY-MM", value_parser = month, requires = "file")]
    pub month: Option<NaiveDate>,
    /// What 7/12/2026 means, where the file's other dates do not settle it
    #[arg(long, value_name = "ORDER", requires = "file")]
    pub dates: Option<Order>,
    /// How to print the result
    #[arg(long, default_value = "table", requires = "file")]
    pub format: Format,
    /// The file's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding, requires = "file")]
    pub encoding: Option<&'static Encoding>,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("people").args(["file", "income"]))]
#[command(group = ArgGroup::new("files").args(["file", "schedule"]).multiple(true))]
pub struct TaxArgs {
    /// A CSV file or workbook with the columns name, income, and any reliefs and deductions, or - for standard input
    #[arg(conflicts_with_all = ["relief", "deduction", "donation", "rebate"])]
    pub file: Option<PathBuf>,
    /// One person's name [default: Resident]
    #[arg(long, value_name = "TEXT", requires = "people")]
    pub name: Option<Name>,
    /// Their income for the year; several add up
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
    pub income: Vec<Typed>,
    /// One of their reliefs; give up to 16
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true, requires = "income")]
    pub relief: Vec<Typed>,
    /// An approved gift, which is deducted at 250% under --year; several add up
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true, requires = "income")]
    pub donation: Vec<Typed>,
    /// An amount to deduct as it is, which no relief cap limits; several add up
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true, requires = "income")]
    pub deduction: Vec<Typed>,
    /// A personal rebate, such as the Parenthood Tax Rebate, which comes off the tax last; several add up
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true, requires = "income")]
    pub rebate: Vec<Typed>,
    /// Use Singapore's resident rules for this year of assessment [default: a flat 15%]
    #[arg(long, value_name = "YYYY", conflicts_with = "schedule")]
    pub year: Option<Year>,
    /// Use the bands in this file, with the columns over and rate
    #[arg(long, value_name = "FILE")]
    pub schedule: Option<PathBuf>,
    /// What the schedule's rates mean where they have no % [default: percent]
    #[arg(long, requires = "schedule")]
    pub rates: Option<Rates>,
    /// How to print the result
    #[arg(long, default_value = "table", requires = "people")]
    pub format: Format,
    /// The files' encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(clap::Args)]
pub struct ReadArgs {
    /// Say what a column holds, by its heading or its letter, as in Staff=name or C=ignore
    ///
    /// pay: name, date, start, finish, break, hours, rate, pay, extra, overtime, overtime-within, total,
    ///   break-start, break-end, finish-date, weekday, week, month, mon to sun, ignore.
    /// tax: name, income, deduction, donation, relief, rebate, year, total, ignore.
    /// A schedule: over, upto, rate, ignore.
    #[arg(
        long,
        value_name = "HEADING=ROLE",
        allow_hyphen_values = true,
        requires = "files",
        verbatim_doc_comment
    )]
    pub column: Vec<Choice>,
    /// Leave out the rows that have this value, as in Status=Cancelled
    #[arg(long, value_name = "HEADING=VALUE", allow_hyphen_values = true, requires = "files")]
    pub skip: Vec<Skip>,
    /// Settle one kind of doubt. Its question names the word to give
    #[arg(long, value_name = "DOUBT", hide_possible_values = true, requires = "files")]
    pub accept: Vec<Accept>,
    /// The sheet of a workbook to read [default: the visible one that has a table]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, requires = "files")]
    pub sheet: Option<String>,
    /// The mark before the cents [default: the one that the file's amounts show]
    #[arg(long, value_parser = decimal_mark(), value_name = "MARK")]
    pub decimal: Option<DecimalMark>,
    /// Round a fraction of a cent half up, instead of refusing it
    #[arg(long, requires = "files")]
    pub round_cents: bool,
    /// Never ask: print the questions, and exit with 1
    #[arg(long)]
    pub strict: bool,
}

impl PayArgs {
    pub fn reading(&self) -> Options {
        let options = self.read.options(self.encoding, self.name.clone());
        match options.sheets {
            _ if self.all_sheets => Options { sheets: Sheets::All, ..options },
            Sheets::Only if self.month.is_some() => Options { sheets: Sheets::Dated, ..options },
            _ => options,
        }
    }

    pub fn options(&self, rate: Option<Money>, today: Option<NaiveDate>) -> PayOptions {
        let view = self.working.then_some(View::Working).or(self.by_name.then_some(View::ByName));
        PayOptions {
            view: view.unwrap_or(View::Weeks),
            format: self.format,
            unit: self.hours.then_some(Unit::Hours).or(self.amounts.then_some(Unit::Amounts)),
            rate,
            overtime: self.overtime,
            month: self.month,
            dates: self.dates,
            today,
        }
    }
}

impl TaxArgs {
    pub fn reading(&self) -> Options {
        self.read.options(self.encoding, self.name.clone())
    }
}

impl ReadArgs {
    fn options(&self, encoding: Option<&'static Encoding>, name: Option<Name>) -> Options {
        Options {
            columns: self.column.clone(),
            skips: self.skip.clone(),
            accepted: self.accept.clone(),
            sheets: self.sheet.clone().map_or(Sheets::Only, Sheets::Named),
            encoding,
            decimal: self.decimal,
            rounds_cents: self.round_cents,
            name,
        }
    }
}

fn decimal_mark() -> impl TypedValueParser<Value = DecimalMark> {
    let words = [PossibleValue::new("point").help("1,234.50"), PossibleValue::new("comma").help("1.234,50")];
    PossibleValuesParser::new(words)
        .map(|word| if word == "point" { DecimalMark::Point } else { DecimalMark::Comma })
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("not an encoding such as windows-1252, gbk or utf-16le")
}
