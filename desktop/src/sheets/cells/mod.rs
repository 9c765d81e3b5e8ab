//! What one cell's text can mean, whichever column it is in.

mod bounds;
pub mod clock;
pub mod date;
pub mod length;
pub mod week;
mod words;

pub use bounds::Bounds;
use labcade_core::rules::money::{Decimal, DecimalMark};
pub use words::{Vocabulary, Words, is_among, pieces, split_currency_off};

use super::load::{Cell, Content};
use crate::money_text::without_currency;

/// A spreadsheet's accounting format shows zero as a dash.
pub fn is_dash(text: &str) -> bool {
    matches!(text, "-" | "--" | "–" | "—")
}

/// Whether a cell says that there was no work, and so no pay.
pub fn is_nothing(text: &str) -> bool {
    const WORDS: &str = "off|day off|off day|rest|rest day|rd|closed|nil|none|no|n/a|na|休|休息|frei";
    is_dash(text) || (!text.starts_with(|first: char| first.is_ascii_digit()) && is_among(text, WORDS))
}

/// Whether a cell is an amount, a percentage, a length of time or a time of day. A date is none of those.
pub fn is_figure(cell: Cell<'_>) -> bool {
    match cell.content {
        Content::Text | Content::Merged => {
            let has_times = || clock::split_stamp(cell.text).1.is_some() || clock::spans(cell.text).is_some();
            cell.text.contains(char::is_numeric) && (is_number(cell.text) || has_times())
        }
        _ => true,
    }
}

/// Whether `text` is an amount, a percentage or a length of time, under either decimal mark.
pub fn is_number(text: &str) -> bool {
    let reads = |mark: DecimalMark| {
        let number = without_currency(text.trim_end_matches(['%', '％']));
        // The parser calls any text with a minus or brackets negative, even if it is no number.
        let unsigned = number.trim_matches(['-', '−', '–', '(', ')']);
        Decimal::parse(unsigned, mark).is_ok() || length::read(text, mark, length::HOUR).is_ok()
    };
    text.contains(char::is_numeric) && (reads(DecimalMark::Point) || reads(DecimalMark::Comma))
}
