//! A workbook's formulas are never worked out here. Each gives the result that was stored with it.

use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Content;

const ADVICE: &str = "open the file in a spreadsheet, recalculate it and save it";

pub fn check(layouts: &[Layout<'_>], findings: &mut Findings) {
    for (layout, row) in layouts.iter().flat_map(|layout| layout.rows().map(move |row| (layout, row))) {
        for (cell, column) in layout.cells(row) {
            let Some(role) = column.map(|column| column.role).filter(|&role| role != Role::Ignore) else {
                continue;
            };
            let about = |cause: &str| layout.about(row, cell.column, cause);
            match cell.content {
                Content::Error => findings.fault(about("the cell holds an error")),
                Content::Uncalculated => findings.fault(about(&format!(
                    "the formula has no stored result, or the cell has no value; {ADVICE}"
                ))),
                // Some programs that write workbooks store 0 for every formula.
                Content::FormulaOfZero if role.is_figure() => findings.warn("formulas that store 0", || {
                    about(&format!(
                        "every formula in the sheet stores 0, so none may have been worked out; {ADVICE}"
                    ))
                }),
                _ => {}
            }
            if findings.has_enough_faults() {
                return;
            }
        }
    }
}
