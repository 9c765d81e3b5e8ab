//! Step 1: a file as rows of cells, whatever its format. Nothing here knows what a column means.

pub mod delimited;
mod grid;
mod line;
mod quotes;
pub mod workbook;

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
pub use grid::{Cell, Content, Grid, Row};
pub use labcade_window::__shared::files::Input;
use labcade_window::__shared::files::line_breaks;
pub use line::Line;

use crate::failure::Result;

const FILE_LIMIT_MIB: u64 = 64;

pub fn read_file(path: &Path) -> Result<Input> {
    Input::read(path, FILE_LIMIT_MIB)
}

pub fn text<'a>(input: &'a Input, encoding: Option<&'static Encoding>) -> Result<Cow<'a, str>> {
    let advice = "save it as CSV or .xlsx, or name its encoding with a flag such as --encoding windows-1252";
    input.text(encoding.unwrap_or(UTF_8), advice)
}
