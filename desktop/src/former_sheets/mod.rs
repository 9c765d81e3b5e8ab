//! The one reader behind pay, tax and schedule files. Every number is used or accounted for.
//!
//! Each step uses only those before it:
//!
//! 1. `load` turns a file into a grid of cells.
//! 2. `cells` reads one cell's text as a heading, hours, a date or a time of day.
//! 3. `columns` finds the headers, and gives each column a role.
//! 4. `rows` takes each row for a label, a totals row or a person.
//! 5. `checks` warn of what may have been misread.
//! 6. `pay` and `tax` work out the results, with the core's arithmetic, for `report` to print.
//!
//! `reader` runs the first five, and `findings` collects what they have to say.

mod cells;
mod checks;
mod columns;
mod findings;
mod load;
pub mod pay;
mod reader;
pub mod report;
mod rows;
pub mod tax;

pub use columns::Choice;
pub use columns::source::Sheets;
pub use load::{Input, read_file};
pub use reader::{Options, Reader};
