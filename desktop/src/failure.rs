//! How a run goes wrong, and the words that its messages are made of.

use std::fmt::Display;
use std::io;

pub use labcade_window::__shared::failure::{Failure, Result, note, quoted};

/// A failed write of CSV. The crate's own conversion to [`io::Error`] would hide a closed pipe.
pub fn unwritten(error: csv::Error) -> Failure {
    match error.kind() {
        csv::ErrorKind::Io(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Failure::NobodyThere,
        _ => io::Error::from(error).into(),
    }
}

/// `a, b and c`
pub fn listed(items: &[impl Display]) -> String {
    joined(items, "and")
}

/// `a, b or c`
pub fn either(items: &[impl Display]) -> String {
    joined(items, "or")
}

fn joined(items: &[impl Display], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A user's text as one word for a shell. Double quotes are used where they will do, as Windows knows no others.
pub fn shell_word(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "=-_./,:+".contains(character);
    if !text.is_empty() && !text.starts_with('=') && text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(['$', '`', '!', '"', '\\']) {
        format!("'{}'", text.replace('\'', "'\\''"))
    } else {
        format!("\"{text}\"")
    }
}
