//! The one reader behind pay, tax and schedule files. A total is printed only when nothing in the file is in doubt.
//!
//! ```text
//! bytes → cells → roles → records → entries → weeks → table, CSV, JSON or working
//!                    ↘ doubts ↙
//! ```
//!
//! 1. `load` turns a file into a grid of cells, and `cells` reads one cell's text as a time, a date or words.
//! 2. `book` picks the sheets, `header` finds their headers, and `table` gives each column one of the `roles`.
//! 3. `judging` tells a record from the other rows, and `sorting` files them all in a `sheet`.
//! 4. `pay` or `tax` works out the results, with the core's arithmetic, for `report` to print.
//! 5. `unused` and `totals` account for every column and every row that went into no result, and `disguises` looks
//!    for a total among the records.
//!
//! Any step may add to the `doubts`, which are then asked instead.

mod book;
mod cells;
mod disguises;
mod doubts;
mod header;
mod headings;
mod judging;
mod load;
mod needs;
mod numbers;
mod options;
pub mod pay;
mod people;
mod place;
mod report;
mod roles;
mod sheet;
mod signs;
mod slips;
mod sorting;
mod table;
pub mod tax;
mod totals;
mod unused;

pub use book::{Book, FILE_LIMIT_MIB, Input};
use cells::{Words, is_figure};
pub use doubts::{Accept, Answer, Doubts, Outcome, Question, Stop};
use load::{Cell, Content, Grid, Row};
pub use numbers::marks;
pub use options::{Choice, Options, Sheets, Skip};
use place::Place;
pub use report::Format;
pub use roles::Subject;
use roles::{ColumnRole, Holds};
use sheet::{Record, Sheet};
use table::{Column, Table};
