//! Step 4: rows as records, or as faults.

mod commas;
pub mod formulas;
mod mark;
mod numbers;
mod records;
mod table;
pub mod totals;

pub use numbers::Numbers;
pub use records::{Record, Value};
pub use table::Table;
