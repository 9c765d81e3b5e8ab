//! Step 5: doubts about what was read. A check gives notes and warnings, and changes no result:
//! it returns nothing, and no earlier step imports a check.

mod columns;
mod currencies;
mod hidden;
mod identifiers;
mod namesakes;
mod rows;
mod sum_column;
mod summaries;
mod text;
mod titles;
mod totals;

pub use namesakes::Namesakes;
pub use rows::{RowChecks, amounts_in_label};
pub use totals::wrong_total;

use super::findings::Findings;
use super::rows::Table;

/// The checks that need no records. [`RowChecks`] has the others.
pub fn cells(table: &Table<'_>, findings: &mut Findings) {
    let grid = table.grid;
    for layout in &table.layouts {
        layout.titles.clone().for_each(|index| titles::check(layout, grid.row(index), findings));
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
