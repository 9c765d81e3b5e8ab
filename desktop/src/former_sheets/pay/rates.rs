//! The pay for an hour: from the row, or else from `--rate`.

use labcade_core::rules::money::Money;

use super::PayOptions;
use crate::former_sheets::columns::{Layout, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::rows::{Record, Table};

#[derive(Clone, Copy)]
pub struct Rates<'a> {
    table: &'a Table<'a>,
    given: Option<Money>,
}

impl<'a> Rates<'a> {
    pub fn new(table: &'a Table<'a>, options: &PayOptions) -> Self {
        Self { table, given: options.rate }
    }

    /// Checks that a layout has a rate. `who_needs` starts the fault's message, as in "--hours needs".
    pub fn check(self, layout: &Layout<'_>, who_needs: &str, findings: &mut Findings) {
        match (layout.position(Role::Rate), self.given) {
            (None, None) => {
                findings.fault(format_args!("{who_needs} a column for the rate, or --rate AMOUNT"))
            }
            (Some(column), Some(_)) => {
                findings.note(format_args!("--rate is used only where {} is empty", layout.title(column)));
            }
            _ => {}
        }
    }

    pub fn of(self, &Record { layout, row, .. }: &Record<'_, '_>) -> Result<Option<Money>, String> {
        let Some(cell) = layout.position(Role::Rate).and_then(|column| row.cell(column)) else {
            return Ok(self.given);
        };
        self.table.numbers.money(cell).map(Some).map_err(|cause| layout.about(row, cell.column, cause))
    }

    /// The rate for a row that has hours to pay. A missing rate is a fault.
    pub fn needed_by(self, record: &Record<'_, '_>, findings: &mut Findings) -> Result<Money, String> {
        let Record { layout, row, .. } = *record;
        let rate = self.of(record)?.ok_or_else(|| match layout.position(Role::Rate) {
            Some(column) => layout.about(row, column, "the rate is empty; fill it in, or add --rate AMOUNT"),
            None => format!("line {} has hours, but no rate; add --rate AMOUNT", row.line()),
        })?;
        if rate == Money::ZERO {
            findings.warn("rates of 0", || {
                format!("line {} has hours at a rate of 0; fill in the rate", row.line())
            });
        }
        Ok(rate)
    }

    /// Describes the rates for the "Added up" line. The text is empty if there is no rate.
    pub fn described(self) -> String {
        let columns =
            self.table.headings_of(&[Role::Rate]).into_iter().map(|title| format!("the rate in {title}"));
        let rates: Vec<String> = columns.chain(self.given.map(|rate| format!("{rate} an hour"))).collect();
        rates.join(" or ")
    }
}
