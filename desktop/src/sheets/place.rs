//! One cell of a table, which is what most doubts are about.

use std::fmt::{self, Display};

use super::{Accept, Answer, Cell, Column, Row, Table};
use crate::failure::quoted;

/// It shows as `line 3, column "Rate": "125"`.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub table: &'a Table<'a>,
    pub row: Row<'a>,
    pub column: &'a Column,
    /// Its text may be empty.
    pub cell: Cell<'a>,
}

impl Place<'_> {
    pub fn is_empty(self) -> bool {
        self.cell.text.is_empty()
    }

    pub fn fault(self, cause: impl Display) {
        self.table.doubts.fault(format_args!("{self}: {cause}"));
    }

    pub fn ask(self, cause: impl Display, answers: &[Answer]) {
        self.table.doubts.ask(format_args!("{self}: {cause}"), answers);
    }

    pub fn choose(self, readings: &'static [Accept], cause: impl Display) -> Option<Accept> {
        self.table.doubts.choose(readings, format_args!("{self}: {cause}"))
    }

    pub fn choose_or(self, readings: &'static [Accept], cause: impl Display, other: impl FnOnce() -> Answer) {
        self.table.doubts.choose_or(readings, format_args!("{self}: {cause}"), || Some(other()));
    }

    /// The answer that leaves out the rows with this cell's value.
    pub fn skip(self) -> Answer {
        let flag = format!("{}={}", self.column.handle(), self.cell.text.replace(char::is_control, " "));
        let value = if self.is_empty() { format!("no {}", self.column) } else { quoted(self.cell.text) };
        Answer::new(&["--skip", &flag], format_args!("The rows with {value} are left out"))
    }
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, column {}", self.row, self.column)?;
        if self.is_empty() { Ok(()) } else { write!(f, ": {}", quoted(self.cell.text)) }
    }
}
