//! How a run goes wrong, and how the user hears of it.

use std::fmt::Display;
use std::io::{self, Write};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A wrong call: exit status 2.
    Usage(String),
    /// Bad data, or a failed read or write: exit status 1.
    Data(String),
    /// As `Data`, for several faults in one file.
    Faults(Vec<String>),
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

/// As for [`io::Error`]. The crate's own conversion would hide a closed pipe.
impl From<csv::Error> for Failure {
    fn from(error: csv::Error) -> Self {
        match error.kind() {
            csv::ErrorKind::Io(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Self::NobodyThere,
            _ => io::Error::from(error).into(),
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

/// `a, b and c`
pub fn listed(items: &[impl Display]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A user's text as one word for a shell, unless it is long or needs more than quotes.
pub fn pasteable(text: &str) -> Option<String> {
    let needs_escape = |character: char| character.escape_debug().len() > 1;
    if text.len() > 70 || text.contains(needs_escape) {
        None
    } else if text.chars().all(|character| character.is_alphanumeric() || character == '=')
        && !text.starts_with('=')
    {
        Some(text.to_owned())
    } else {
        let quote = if text.contains(['$', '`', '!']) { '\'' } else { '"' };
        Some(format!("{quote}{text}{quote}"))
    }
}
