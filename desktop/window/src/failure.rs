//! How a run goes wrong, and how the user hears of it.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A wrong call: exit status 2.
    Usage(String),
    /// Bad data, or a failed read or write: exit status 1.
    Data(String),
    /// The input ended or the output was closed, which ends a run quietly.
    NobodyThere,
}

impl Failure {
    /// Something is wrong with the file called `source`.
    pub fn of(source: impl Display, cause: impl Display) -> Self {
        Self::Data(format!("{source}: {cause}"))
    }
}

/// Only for writes to standard output. Other errors name their file with [`Failure::of`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::NobodyThere,
            _ => Self::of("cannot write the output", error),
        }
    }
}

/// Writes a line to standard error, with any control character spelt out.
pub fn note(message: impl Display) {
    let mut line = String::new();
    for character in message.to_string().chars() {
        if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    // Unlike `eprintln!`, this does not panic when standard error is closed.
    let _ = writeln!(io::stderr(), "{line}");
}

/// A user's text for a message: in quotes, escaped, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Tells the user how a run of the command called `name` went wrong, if it did, and gives the exit status.
pub fn conclude(name: &str, outcome: Result<()>) -> ExitCode {
    let (status, message) = match outcome {
        Ok(()) | Err(Failure::NobodyThere) => return ExitCode::SUCCESS,
        Err(Failure::Data(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    note(format_args!("{name}: {message}"));
    ExitCode::from(status)
}

/// Prints the help or the version that the arguments asked for, or else exits with the reason why they are wrong.
pub fn answer(call: clap::Error) -> Result<()> {
    if call.use_stderr() {
        call.exit();
    }
    // `exit` would report success even if the help could not be written.
    Ok(call.print()?)
}
