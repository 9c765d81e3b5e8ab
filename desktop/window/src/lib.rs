//! Runs a program on [Labcade's kit](labcade_core::kit) in a window, or replays a script on it with no window.
//!
//! ```no_run
//! # use labcade_core::programs::Squares as Tip;
//! fn main() -> std::process::ExitCode {
//!     labcade_window::main::<Tip>("tip")
//! }
//! ```
//!
//! [`main_with`] also runs code of your own, to read a sensor or drive a device.

mod animation;
mod args;
mod calendar;
mod failure;
mod files;
mod pace;
mod picture;
mod player;
mod replay;
mod script;
mod window;
mod wired;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use labcade_core::{App, Program, Programs};

use args::{ReplayArgs, WindowArgs, random_seed};
use failure::{Failure, Result, answer, conclude, quoted};
use wired::Wiring;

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
    share!(args, calendar, failure, files, player, replay, script, window);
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
    launch::<P>(name, None)
}

/// [`main`] with *wiring*: code of your own that joins the app to a sensor, a device or a model of one.
///
/// The wiring gets the app and the milliseconds since it last ran, which add up to the time that has passed. It reads
/// a program by [`App::program`] and changes one by [`App::change`]. It returns the most milliseconds that may pass
/// before it runs again, where 0 counts as 1, or `None` if it needs no time of its own.
///
/// Whatever screen is showing, it runs:
///
/// - once at the start, with 0 ms, after the save is loaded;
/// - after every input;
/// - whenever time passes, which is often sooner than it asked. After a stall, one call has all the time.
///
/// The window waits while the wiring runs, so give slow work to a thread. Start that thread from the wiring, as
/// opening the window sets environment variables, which is safe only while there is one thread.
///
/// A window that is left alone saves the wiring's changes less and less often, down to twice a minute, and at exit.
/// A `replay` runs the wiring too, on the script's time.
///
/// ```no_run
/// use labcade_core::{App, kit::*};
///
/// #[derive(Clone, Debug, Default)]
/// struct Thermometer {
///     degrees: u16,
/// }
///
/// impl Program for Thermometer {
///     fn view(&self, ui: &mut Ui) {
///         ui.figure("Degrees", self.degrees);
///     }
///
///     fn act(&mut self, _: Action) {}
/// }
///
/// # fn read_sensor() -> u16 { 21 }
/// fn main() -> std::process::ExitCode {
///     labcade_window::main_with::<Thermometer>("thermometer", |app, _elapsed_ms| {
///         app.change(|thermometer: &mut Thermometer| thermometer.degrees = read_sensor());
///         Some(1_000)
///     })
/// }
/// ```
pub fn main_with<P: Programs>(
    name: &'static str,
    wiring: impl FnMut(&mut App<P>, u32) -> Option<u32>,
) -> ExitCode {
    launch(name, Some(Box::new(wiring)))
}

fn launch<P: Programs>(name: &'static str, wiring: Option<Wiring<'_, P>>) -> ExitCode {
    let title = App::<P>::with_programs(0).title();
    let command = Args::command().name(name).mut_arg("title", |flag| flag.default_value(title));
    let args = command.try_get_matches().and_then(|matches| Args::from_arg_matches(&matches));
    conclude(name, args.map_or_else(answer, |args| run(name, args, wiring)))
}

fn run<P: Programs>(
    name: &'static str,
    Args { command, seed, window }: Args,
    wiring: Option<Wiring<'_, P>>,
) -> Result<()> {
    if let Some(Command::Replay { start, replay }) = command {
        let app = window.replay_app::<P>(seed);
        let start = start.map(|title| titled(&app, &title)).transpose()?;
        let mut out = io::stdout().lock();
        replay::run(&replay, &window, start, app, wiring, &mut out)?;
        return Ok(out.flush()?);
    }
    let opened = window::open(&window)
        .map_err(|cause| Failure::of("cannot open a window", cause + "; replay needs no display"))?;
    window::run(opened, name, &window, seed.unwrap_or_else(random_seed), wiring, |_| Ok(()))
}

fn titled(app: &App<impl Programs>, wanted: &str) -> Result<Program> {
    let found = app.programs().find(|program| program.title().eq_ignore_ascii_case(wanted));
    found.ok_or_else(|| {
        let titles: Vec<&str> = app.programs().map(Program::title).collect();
        Failure::Usage(format!("--start: {} is not one of {}", quoted(wanted), titles.join(", ")))
    })
}
