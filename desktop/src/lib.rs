//! Labcade on a desktop: arguments, window, terminal and files.
//!
//! This is a library only so that the fuzzers and the host tests can reach its
//! parsers. It is not an interface: depend on the package `core` instead.

#![doc(hidden)]

mod animation;
mod args;
mod calendar;
mod examples;
mod failure;
mod files;
mod grid;
mod launch;
mod money_text;
mod reference;
mod replay;
mod report;
mod script;
mod sheets;
mod table;
mod text;
mod window;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use labcade_core::rules::Code;
use labcade_core::rules::tax::Schedule;

use args::{Args, Command};
use calendar::Calendar;
use failure::{Failure, Result, note};
use launch::{Launch, Seed};

#[doc(hidden)]
pub mod __testing {
    pub use clap::Parser;

    pub use crate::args::{Args, Command};
    pub use crate::files::Input;
    pub use crate::money_text::parse_amount;
    pub use crate::script::{Event, play as play_script, play_text as play_script_text};
    pub use crate::sheets::pay::print as print_pay;
    pub use crate::sheets::schedule::read as read_schedule;
    pub use crate::sheets::tax::{print as print_tax, reader as tax_reader};
}

#[doc(hidden)]
pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match Args::try_parse() {
        Ok(args) => run(args, &mut out),
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        // `exit` would report success even if the help could not be written.
        Err(help) => help.print().map_err(Failure::from),
    };
    let (status, messages) = match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) | Err(Failure::NobodyThere) => return ExitCode::SUCCESS,
        Err(Failure::Data(message)) => (1, vec![message]),
        Err(Failure::Faults(messages)) => (1, messages),
        Err(Failure::Usage(message)) => (2, vec![message]),
    };
    messages.iter().for_each(|message| note(format_args!("labcade: {message}")));
    ExitCode::from(status)
}

fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let (seed, calendar) = (Seed::given_or_random(args.seed), Calendar(args.date));
    let launch = match args.command {
        None => Launch::Menu,
        Some(Command::Replay(replay)) => {
            let mut app = args.screen.app(args.seed.unwrap_or(0));
            // Without a date, a script gives the same screen on any day.
            args.date.into_iter().for_each(|date| app.set_date(date));
            return replay::run(&replay, app, out);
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
            let (terrain, fog) = (launch::terrain(&key)?, key.fog);
            match (launch::level(&key, seed, calendar)?, key.solve) {
                (Some(deal), true) => {
                    note(format_args!("Code: {deal}"));
                    return text::key::print_solution(&deal.into(), out);
                }
                (None, true) => return text::key::print_solution(&text::table(terrain, fog, seed), out),
                (Some(deal), false) => Launch::Game(Code::Key(deal)),
                (None, false) => Launch::Key { terrain, fog },
            }
        }
        Some(Command::Pay(pay)) => match &pay.file {
            Some(path) => return sheets::pay::print(files::read_table(path)?, &pay, out),
            None => Launch::Pay,
        },
        Some(Command::Tax(tax)) => {
            let (resident, mut reader) = (launch::resident(&tax)?, sheets::tax::reader(&tax)?);
            let schedule = launch::schedule(&tax, &mut reader)?;
            let or_flat = || schedule.clone().unwrap_or_else(Schedule::flat);
            match (&tax.file, resident) {
                (Some(path), _) => {
                    return sheets::tax::print(files::read_table(path)?, reader, &or_flat(), &tax, out);
                }
                (None, Some(resident)) => {
                    return sheets::tax::print_one(&resident, &or_flat(), tax.format, out);
                }
                (None, None) => Launch::Tax(schedule),
            }
        }
    };
    if !args.text {
        let app = args.screen.app(seed.value);
        match window::open(&args.title, app.screen(), args.scale) {
            Ok(window) => return window::run(window, &args.title, app, launch, seed, calendar),
            // Only `Debug` has minifb's reason.
            Err(error) => note(format_args!("labcade: no display, so this runs as text ({error:?})")),
        }
    }
    text::run(launch, seed, out)
}
