//! Where a row is, for a message.

use std::fmt;

use crate::failure::quoted;

/// Shows as `5`, `5 (hidden)` or `5 of sheet "June"`.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counting from 1.
    pub number: usize,
    /// The sheet's name, only where several sheets are read as one.
    pub sheet: Option<&'a str>,
    pub is_hidden: bool,
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.is_hidden { " (hidden)" } else { "" })?;
        self.sheet.map_or(Ok(()), |sheet| write!(f, " of sheet {}", quoted(sheet)))
    }
}
