//! Step 5: doubts about what was read. A check gives notes and warnings, and changes no result:
//! it returns nothing, and the steps before this one import none of them.

mod cells;
mod hidden;
mod namesakes;
mod rows;
mod sum_column;
mod totals;

pub use cells::cells;
pub use namesakes::Namesakes;
pub use rows::{RowChecks, amounts_in_label};
pub use totals::wrong_total;
