//! Step 5: doubts about what was read. Each gives a warning, and none changes a result.

mod cells;
mod namesakes;
mod rows;
mod sum_column;

pub use cells::cells;
pub use namesakes::Namesakes;
pub use rows::{TotalsCheck, amounts_in_label, is_comment, skipped_namesake, unreadable_total, wrong_total};
pub use sum_column::SumColumn;
