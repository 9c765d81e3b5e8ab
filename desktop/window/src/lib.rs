//! Runs a program on [Labcade's kit](labcade_core::kit) in a window, or replays a script on it with no window.
//!
//! ```no_run
//! # use labcade_core::programs::Squares as Tip;
//! fn main() -> std::process::ExitCode {
//!     labcade_window::main::<Tip>("tip")
//! }
//! ```

mod animation;
mod args;
mod calendar;
mod failure;
mod files;
mod replay;
mod script;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use labcade_core::{App, Programs};

use args::{ReplayArgs, WindowArgs, random_seed};
use calendar::Calendar;
use failure::{Failure, Result, answer, conclude, quoted};

/// What the `labcade` command shares with this package. It is not an interface.
#[doc(hidden)]
pub mod __shared {
    macro_rules! share {
        ($($name:ident),*) => {$(
            pub mod $name {
                pub use crate::$name::*;
            }
        )*};
    }
    share!(args, calendar, failure, files, replay, script, window);
}

/// With no command, it opens a window.
#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// What the program deals from at its first start [default: random, and in a replay 0]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play a script of keys and taps with no window, and print a hash of the last screen
    Replay {
        /// Begin in the program with this title, instead of the menu
        #[arg(long, value_name = "PROGRAM")]
        start: Option<String>,
        #[command(flatten)]
        replay: ReplayArgs,
    },
}

/// The whole of a `main`: it reads the command line, and opens a window on `P` or plays a `replay`.
///
/// `P` is one program, or a tuple of them. `name` is the command's, and that of the folder and the file that its save
/// goes to: `~/.local/share/NAME/NAME.save` on Linux. Run it with `--help` for its flags.
pub fn main<P: Programs>(name: &'static str) -> ExitCode {
    let title = App::<P>::with_programs(0).title();
    let command = Args::command().name(name).mut_arg("title", |flag| flag.default_value(title));
    let args = command.try_get_matches().and_then(|matches| Args::from_arg_matches(&matches));
    conclude(name, args.map_or_else(answer, |args| run::<P>(name, args)))
}

fn run<P: Programs>(name: &'static str, Args { command, seed, window }: Args) -> Result<()> {
    if let Some(Command::Replay { start, replay }) = command {
        let (app, mut out) = (window.replay_app::<P>(seed), io::stdout().lock());
        let start = start.map(|title| id_titled(&app, &title)).transpose()?;
        return replay::run(&replay, start, app, &mut out).and_then(|()| Ok(out.flush()?));
    }
    let app = window.app::<P>(seed.unwrap_or_else(random_seed));
    // Only `Debug` has minifb's reason.
    let opened = window::open(&window.title, app.screen(), window.scale).map_err(|error| {
        Failure::of("cannot open a window", format_args!("{error:?}; replay needs no display"))
    })?;
    window::run(opened, name, &window.title, app, Calendar(window.date), |_| Ok(()))
}

fn id_titled(app: &App<impl Programs>, wanted: &str) -> Result<u8> {
    let found = app
        .program_ids()
        .find(|&id| app.title_of(id).is_some_and(|title| title.eq_ignore_ascii_case(wanted)));
    found.ok_or_else(|| {
        let titles: Vec<&str> = app.program_ids().filter_map(|id| app.title_of(id)).collect();
        Failure::Usage(format!("--start: {} is not one of {}", quoted(wanted), titles.join(", ")))
    })
}
