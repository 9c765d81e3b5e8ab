//! Reading a user's file, or standard input, up to a bounded size.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8};

use crate::failure::{Failure, Result};

const PLAIN_LIMIT_MIB: u64 = 1;

/// A file's text, and what to call it in a message.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::of(&self.name, cause)
    }

    pub fn parse<T: FromStr<Err: Display>>(&self) -> Result<T> {
        self.text.parse().map_err(|error| self.fault(error))
    }
}

/// A file's bytes, and what to call it in a message.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path, limit_mib: u64) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
        let limit = limit_mib << 20;
        let bytes = if is_stdin { read_up_to(io::stdin(), 0, limit) } else { read_file(path, limit) };
        match bytes.map_err(|error| Failure::of(&name, error))? {
            Some(bytes) => Ok(Self { name, bytes }),
            None => Err(Failure::of(name, format_args!("too large: the limit is {limit_mib} MiB"))),
        }
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::of(&self.name, cause)
    }

    /// `advice` says what to do about bytes that are not text.
    pub fn text(&self, encoding: &'static Encoding, advice: &str) -> Result<Cow<'_, str>> {
        let (text, used, had_errors) = encoding.decode(&self.bytes);
        if had_errors || text.contains('\0') {
            let line = 1 + line_breaks(text.split(['\u{fffd}', '\0']).next().unwrap_or_default());
            return Err(self.fault(format_args!("line {line} is not {} text; {advice}", used.name())));
        }
        Ok(text)
    }
}

/// A map or a script.
pub fn read_plain(path: &Path) -> Result<Source> {
    let input = Input::read(path, PLAIN_LIMIT_MIB)?;
    Ok(Source { text: input.text(UTF_8, "save it as UTF-8")?.into_owned(), name: input.name })
}

/// The whole file, or `None` if it is longer than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit { Ok(None) } else { read_up_to(file, size, limit) }
}

fn read_up_to(reader: impl Read, expected: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected as usize);
    let len = reader.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((len as u64 <= limit).then_some(bytes))
}

/// Counts LF, CRLF and CR alike.
pub fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_before_lf = |at: usize| bytes[at..].starts_with(b"\r\n");
    memchr::memchr2_iter(b'\r', b'\n', bytes).filter(|&at| !is_before_lf(at)).count()
}
