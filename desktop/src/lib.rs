//! The `labcade` command: its arguments, the terminal and sheets. The window is the package `labcade-window`.
//!
//! This is a library only so that the fuzzers and the host tests can reach its
//! parsers. It is not an interface: depend on the package `core` instead.

#![doc(hidden)]

mod args;
mod asking;
mod examples;
mod failure;
mod launch;
mod money;
mod money_text;
mod reference;
mod sheets;
mod text;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use labcade_core::App;
use labcade_core::rules::Code;
use labcade_window::__shared::calendar::Calendar;
use labcade_window::__shared::failure::{answer, conclude};
use labcade_window::__shared::{replay, window};

use args::{Args, Command};
use failure::{Result, note};
use launch::{Launch, Seed};

const NAME: &str = "labcade";

#[doc(hidden)]
pub mod __testing {
    pub use clap::Parser;

    pub use crate::args::{Args, Command};
    pub use crate::money::{Books, run_once};
    pub use crate::money_text::parse_amount;
    pub use crate::sheets::{Book, Input, Options, Subject};
    pub use labcade_window::__shared::calendar::Calendar;
    pub use labcade_window::__shared::player::{Event, Player};
    pub use labcade_window::__shared::script::{play as play_script, play_text as play_script_text};
}

#[doc(hidden)]
pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = Args::try_parse().map_or_else(answer, |args| run(args, &mut out));
    conclude(NAME, outcome.and_then(|()| Ok(out.flush()?)))
}

fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let seed = Seed::given_or_random(args.seed);
    let calendar = Calendar(args.window.date);
    let launch = match args.command {
        None => Launch::Menu,
        Some(Command::Replay { start, replay }) => {
            let app: App = args.window.replay_app(args.seed);
            return replay::run(&replay, &args.window, start, app, None, out);
        }
        Some(Command::Completions { shell }) => return reference::print_completions(shell, out),
        Some(Command::Man { into: None }) => return reference::print_man_page(out),
        Some(Command::Man { into: Some(folder) }) => return reference::write_man_pages(&folder),
        Some(Command::Play { code }) => Launch::Game(code),
        Some(Command::Squares) => Launch::Squares,
        Some(Command::Rally(rally)) => {
            let course = launch::course(&rally)?;
            let guess = launch::guess(&rally, &course)?;
            match (launch::round(&rally, seed, calendar)?, rally.odds) {
                (Some(round), true) => {
                    note(format_args!("Code: {round}"));
                    return text::rally::print_odds(&round.map(), out);
                }
                (None, true) => return text::rally::print_odds(&text::map(course, seed), out),
                (Some(round), false) => Launch::Game(Code::Rally(round)),
                (None, false) => Launch::Rally { course, guess },
            }
        }
        Some(Command::Key(key)) => {
            let terrain = launch::terrain(&key)?;
            match (launch::level(&key, seed, calendar)?, key.solve) {
                (Some(deal), true) => {
                    note(format_args!("Code: {deal}"));
                    return text::key::print_solution(&deal.into(), out);
                }
                (None, true) => {
                    return text::key::print_solution(&text::key_game(terrain, key.fog, seed), out);
                }
                (Some(deal), false) => Launch::Game(Code::Key(deal)),
                (None, false) => Launch::Key { terrain, fog: key.fog },
            }
        }
        Some(command @ (Command::Pay(_) | Command::Tax(_))) => match money::run(command, calendar, out)? {
            Some(form) => form,
            None => return Ok(()),
        },
    };
    if !args.text {
        match window::open(&args.window) {
            Ok(opened) => {
                let launch = |app: &mut App| launch::apply(app, launch, seed);
                return window::run(opened, NAME, &args.window, seed.value, None, launch);
            }
            Err(error) => note(format_args!("labcade: no display, so this runs as text ({error})")),
        }
    }
    text::run(launch, seed, out)
}
