//! A file as rows of cells, whatever its format. Nothing here knows what a column means.

pub mod delimited;
mod grid;
pub mod workbook;

pub use grid::{Cell, Content, Grid, Row, Tab, is_invisible};

/// A spreadsheet's name for a column: 0 is A.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

pub fn column_lettered(text: &str) -> Option<usize> {
    let are_letters = (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_uppercase());
    let next = |number: usize, letter: u8| number * 26 + usize::from(letter - b'A') + 1;
    are_letters.then(|| text.bytes().fold(0, next) - 1)
}
