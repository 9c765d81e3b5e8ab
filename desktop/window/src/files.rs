//! Reading a user's file, or standard input, up to a bounded size.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::failure::{Failure, Result};

const PLAIN_LIMIT_MIB: u64 = 1;

/// A file's bytes, and what to call it in a message.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path, limit_mib: u64) -> Result<Self> {
        let name = if is_standard(path) { "standard input".to_owned() } else { path.display().to_string() };
        let limit = limit_mib << 20;
        let expected = path.metadata().map_or(0, |file| file.len().min(limit + 1));
        let mut bytes = Vec::with_capacity(expected as usize);
        match open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 <= limit => Ok(Self { name, bytes }),
            Ok(_) => Err(Failure::of(name, format_args!("too large: the limit is {limit_mib} MiB"))),
            Err(error) => Err(Failure::of(name, error)),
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

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Gives the text of a map or a script to `parse`, and names the file in any error.
pub fn parse_plain<T, E: Display>(
    path: &Path,
    parse: impl FnOnce(&str) -> std::result::Result<T, E>,
) -> Result<T> {
    let input = Input::read(path, PLAIN_LIMIT_MIB)?;
    parse(&input.text(UTF_8, "save it as UTF-8")?).map_err(|cause| input.fault(cause))
}

/// A save gives its length in two bytes, and anything after that is padding.
pub fn read_save(file: impl Read) -> io::Result<Vec<u8>> {
    let mut save = Vec::new();
    file.take(u16::MAX.into()).read_to_end(&mut save)?;
    Ok(save)
}

/// Counts LF, CRLF and CR alike.
pub fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_before_lf = |at: usize| bytes[at..].starts_with(b"\r\n");
    memchr::memchr2_iter(b'\r', b'\n', bytes).filter(|&at| !is_before_lf(at)).count()
}
