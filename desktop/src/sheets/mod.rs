//! What the columns of each kind of file mean. All arithmetic is the core's.

pub mod pay;
mod reliefs;
pub mod schedule;
pub mod tax;

use crate::table::ColumnNames;

const NAME: ColumnNames = &["name"];
