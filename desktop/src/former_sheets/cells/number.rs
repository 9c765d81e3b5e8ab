//! Whether a cell is a number at all.

use labcade_core::rules::money::{Decimal, DecimalMark};

use super::hours;
use crate::former_sheets::load::{Cell, Content};
use crate::money_text::without_currency;

/// A spreadsheet's accounting format shows zero as a dash.
pub fn is_dash(text: &str) -> bool {
    matches!(text, "-" | "–" | "—")
}

/// Whether a cell could be an amount, a percentage or hours, under either decimal mark.
pub fn holds_number(cell: Cell<'_>) -> bool {
    cell.content != Content::Text || is_number(cell.text)
}

pub fn is_number(text: &str) -> bool {
    let reads = |mark: DecimalMark| {
        let number = without_currency(text.trim_end_matches(['%', '％']));
        // The parser calls any text with a minus or brackets negative, even if it is no number.
        let unsigned = number.trim_matches(['-', '−', '–', '(', ')']);
        Decimal::parse(unsigned, mark).is_ok() || hours::milliseconds(text, mark).is_ok()
    };
    text.contains(char::is_numeric) && (reads(DecimalMark::Point) || reads(DecimalMark::Comma))
}
