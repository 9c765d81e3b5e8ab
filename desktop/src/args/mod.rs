//! The command line.

mod money;

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use labcade_core::Program;
use labcade_core::rules::Code;
use labcade_core::rules::key::{Holes, Level};
use labcade_core::rules::rally::Size;
use labcade_window::__shared::args::{ReplayArgs, WindowArgs, one_of};

pub use self::money::{PayArgs, TaxArgs};
use crate::examples;

/// In the menu's order.
pub const PROGRAMS: &[(&str, Program)] = &[
    ("rally", Program::Rally),
    ("key", Program::FindMyKey),
    ("squares", Program::Squares),
    ("pay", Program::WeeklyPay),
    ("tax", Program::TaxResident),
];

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
        #[arg(long, value_name = "PROGRAM", value_parser = one_of(PROGRAMS))]
        start: Option<Program>,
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

impl Command {
    /// Whether `--strict` forbids asking.
    pub fn is_strict(&self) -> bool {
        matches!(self, Self::Pay(PayArgs { read, .. }) | Self::Tax(TaxArgs { read, .. }) if read.strict)
    }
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

/// Names the levels to the help and the completions.
fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name())).try_map(|name| name.parse())
}

fn code(text: &str) -> Result<Code, <Code as FromStr>::Err> {
    text.parse().or_else(|fault| Code::find_in(text).filter(|_| text.contains("?code=")).ok_or(fault))
}
