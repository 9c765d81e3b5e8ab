//! Step 4: rows as records, or as faults.

mod commas;
pub mod formulas;
mod mark;
mod numbers;
mod reading;
mod record;
mod table;
pub mod totals;

pub use numbers::Numbers;
pub use reading::is_comment;
pub use record::{Record, Unwatched, Watcher};
pub use table::Table;
pub use totals::Value;
