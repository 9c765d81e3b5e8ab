//! The command line.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;
use encoding_rs::Encoding;
use labcade_core::Program;
use labcade_core::rules::Code;
use labcade_core::rules::key::{Holes, Level};
use labcade_core::rules::money::{DecimalMark, Money};
use labcade_core::rules::name::Name;
use labcade_core::rules::rally::Size;
use labcade_core::rules::tax::Year;
use labcade_window::__shared::args::{ReplayArgs, WindowArgs};

use crate::examples;
use crate::money_text::read_amount;
use crate::sheets::Choice;
use crate::sheets::report::Format;

/// Two games, two money calculators and a geometry demo. With no command, the menu of all five.
#[derive(Parser)]
#[command(name = "labcade", version, after_help = examples::MENU, next_help_heading = "Options for every command")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Deal the game that this number stands for [default: random, and in a replay 0]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Run in the terminal instead of a window
    #[arg(long, global = true)]
    pub text: bool,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Guess the column in which a swerving car will finish
    #[command(after_help = examples::RALLY)]
    Rally(RallyArgs),
    /// Find My Key: reach the key without falling into a hole
    #[command(after_help = examples::KEY)]
    Key(KeyArgs),
    /// Play the game that a code names
    #[command(after_help = examples::PLAY)]
    Play {
        /// As the top of the screen shows it, such as key-hard-4242 or rally-match-42-r4, or a link to the game
        #[arg(value_parser = code)]
        code: Code,
    },
    /// Add and take away squares
    Squares,
    /// Compare two weeks' pay, or total a timesheet
    #[command(after_help = examples::PAY)]
    Pay(PayArgs),
    /// Estimate income tax, for one person or a file of them
    #[command(after_help = examples::TAX)]
    Tax(TaxArgs),
    /// Play a script of keys and taps with no window, and print a hash of the last screen
    #[command(after_help = examples::REPLAY)]
    Replay {
        /// Begin in this program instead of the menu
        #[arg(long, value_name = "PROGRAM")]
        start: Option<ProgramName>,
        #[command(flatten)]
        replay: ReplayArgs,
    },
    /// Print a script that makes a shell complete these commands and flags
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
    /// Print the man page
    #[command(after_help = examples::MAN)]
    Man {
        /// Write it to this folder instead, with a page for each command
        #[arg(long, value_name = "FOLDER")]
        into: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("run").args(["endurance", "daily"]).multiple(true).conflicts_with_all(["size", "guess", "map"]))]
pub struct RallyArgs {
    /// Rows and columns, from 3 to 19
    #[arg(long, value_name = "N", conflicts_with = "map", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// The column in which you expect the car to finish
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub guess: Option<String>,
    /// Race on the frame in this file
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// Play on growing maps until the third pick that is not the best column
    #[arg(long)]
    pub endurance: bool,
    /// Play today's Endurance run, which is the same for everyone
    #[arg(long)]
    pub daily: bool,
    /// Start the run at this round, for practice or for --odds
    #[arg(long, value_name = "N", requires = "run", value_parser = value_parser!(u16).range(1..), allow_negative_numbers = true)]
    pub round: Option<u16>,
    /// Print the map and the exact chance of each end
    #[arg(long)]
    pub odds: bool,
}

#[derive(clap::Args)]
pub struct KeyArgs {
    /// How many holes, from 1 to 30 [default: 16]
    #[arg(long, value_name = "N", conflicts_with = "map", allow_negative_numbers = true)]
    pub holes: Option<Holes>,
    /// Play the field in this file
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// Hide the holes, and show how many surround each cell that you stand on
    #[arg(long)]
    pub fog: bool,
    /// Play in fog at a level
    #[arg(long, value_parser = level(), ignore_case = true, conflicts_with_all = ["holes", "map"])]
    pub level: Option<Level>,
    /// Play today's level, which is the same for everyone
    #[arg(long, conflicts_with_all = ["holes", "map", "level"])]
    pub daily: bool,
    /// Print the whole field and a shortest route
    #[arg(long)]
    pub solve: bool,
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("files").args(["file"]))]
pub struct PayArgs {
    /// A timesheet (CSV, .xlsx, .xls or .ods) with a column of names and one for each day, or - for standard input
    pub file: Option<PathBuf>,
    /// Add up each person's weeks, the greatest total first
    #[arg(long, requires = "file")]
    pub by_name: bool,
    /// The days hold hours, such as 7.5, 7:30 or 8h, paid at the rate column or --rate
    #[arg(long, requires = "file")]
    pub hours: bool,
    /// The pay for an hour, where the file gives none
    #[arg(long, value_name = "AMOUNT", value_parser = read_amount, allow_hyphen_values = true, requires = "hours")]
    pub rate: Option<Money>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, requires = "file")]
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
    #[arg(conflicts_with_all = ["name", "relief", "deduction"])]
    pub file: Option<PathBuf>,
    /// One person's name
    #[arg(long, value_name = "TEXT", default_value = "Resident", requires = "income")]
    pub name: Name,
    /// Their income for the year
    #[arg(long, value_name = "AMOUNT", value_parser = read_amount, allow_hyphen_values = true)]
    pub income: Option<Money>,
    /// One of their reliefs; give up to 16
    #[arg(long, value_name = "AMOUNT", value_parser = read_amount, allow_hyphen_values = true, requires = "income")]
    pub relief: Vec<Money>,
    /// A donation or other deduction, which no relief cap limits; several add up
    #[arg(long, value_name = "AMOUNT", value_parser = read_amount, allow_hyphen_values = true, requires = "income")]
    pub deduction: Vec<Money>,
    /// Use Singapore's resident rules for this year of assessment [default: a flat 15%]
    #[arg(long, value_name = "YYYY", conflicts_with = "schedule")]
    pub year: Option<Year>,
    /// Use the bands in this file, with the columns over and rate
    #[arg(long, value_name = "FILE")]
    pub schedule: Option<PathBuf>,
    /// What the schedule's rates mean where they have no % [default: percent]
    #[arg(long, value_enum, requires = "schedule")]
    pub rates: Option<Rates>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, requires = "people")]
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
    /// pay: name, week, mon to sun, extra, rate, total, ignore.
    /// tax: name, income, deduction, relief, total, year, ignore.
    /// A schedule: over, upto, rate, ignore.
    #[arg(
        long,
        value_name = "HEADING=ROLE",
        allow_hyphen_values = true,
        requires = "files",
        verbatim_doc_comment
    )]
    pub column: Vec<Choice>,
    /// The sheet of a workbook to read [default: the first that has a header]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, requires = "files")]
    pub sheet: Option<String>,
    /// The mark before the cents [default: the one that the file's amounts show]
    #[arg(long, value_enum, value_name = "MARK", requires = "files")]
    pub decimal: Option<Mark>,
    /// Round a fraction of a cent half up, instead of refusing it
    #[arg(long, requires = "files")]
    pub round_cents: bool,
    /// Refuse a file that would get a warning
    #[arg(long)]
    pub strict: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Mark {
    /// 1,234.50
    Point,
    /// 1.234,50
    Comma,
}

impl From<Mark> for DecimalMark {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Point => Self::Point,
            Mark::Comma => Self::Comma,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Rates {
    /// 20 is 20%
    Percent,
    /// 0.2 is 20%
    Fraction,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ProgramName {
    Rally,
    Key,
    Squares,
    Pay,
    Tax,
}

impl From<ProgramName> for Program {
    fn from(name: ProgramName) -> Self {
        match name {
            ProgramName::Rally => Self::Rally,
            ProgramName::Key => Self::FindMyKey,
            ProgramName::Squares => Self::Squares,
            ProgramName::Pay => Self::WeeklyPay,
            ProgramName::Tax => Self::TaxResident,
        }
    }
}

/// Names the levels to the help and the completions.
fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name())).try_map(|name| name.parse())
}

fn code(text: &str) -> Result<Code, <Code as FromStr>::Err> {
    text.parse().or_else(|fault| Code::find_in(text).filter(|_| text.contains("?code=")).ok_or(fault))
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("not an encoding such as windows-1252, gbk or utf-16le")
}
