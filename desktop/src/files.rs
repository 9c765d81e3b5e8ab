//! Reading a pay, tax or schedule file.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
pub use labcade_window::__shared::files::{Input, line_breaks, read_plain};

use crate::failure::Result;

const TABLE_LIMIT_MIB: u64 = 64;

pub fn read_table(path: &Path) -> Result<Input> {
    Input::read(path, TABLE_LIMIT_MIB)
}

pub fn table_text<'a>(input: &'a Input, encoding: Option<&'static Encoding>) -> Result<Cow<'a, str>> {
    let advice = "save it as CSV or .xlsx, or name its encoding with a flag such as --encoding windows-1252";
    input.text(encoding.unwrap_or(UTF_8), advice)
}
