//! Step 5: doubts about what was read. A check gives notes and warnings, and changes no result:
//! it returns nothing, and no earlier step imports a check.

mod above_header;
mod columns;
mod currencies;
mod hidden;
mod identifiers;
mod repeats;
mod rows;
mod sum_column;
mod summaries;
mod text;
mod totals;

pub use repeats::Repeats;
pub use rows::{RowChecks, warn_of_record_in_one_cell};
pub use totals::wrong_total;

use super::findings::Findings;
use super::rows::Table;

/// The checks that need no records. [`RowChecks`] has the others.
pub fn check_table(table: &Table<'_>, findings: &mut Findings) {
    let grid = table.grid;
    for layout in &table.layouts {
        layout
            .rows_above_header
            .clone()
            .for_each(|index| above_header::check(layout, grid.row(index), findings));
        columns::check(table, layout, findings);
        if table.kind.is_of_pay() {
            identifiers::check_namesakes(table, layout, findings);
        }
        match grid.separator {
            Some(separator) => text::check_quotes(grid, layout, separator.into(), findings),
            None => hidden::check(layout, findings),
        }
    }
    if let Some(last) = table.layouts.last() {
        text::check_end(grid, last, findings);
    }
    currencies::check(table, findings);
}
