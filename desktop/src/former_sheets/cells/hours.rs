//! A length of time as people write it: `7.5`, `7:30`, `8h` or `7h 30m`.

use std::fmt;
use std::time::Duration;

use labcade_core::rules::money::{Decimal, DecimalMark, MoneyError};

use super::is_among;
use crate::money_text::narrowed;

/// In milliseconds.
pub const HOUR: u64 = 3_600_000;

const HOUR_UNITS: &str = "h|hr|hrs|hour|hours";

pub fn milliseconds(text: &str, mark: DecimalMark) -> Result<u64, MoneyError> {
    let text = &*narrowed(text);
    match Decimal::parse(without_unit(text), mark) {
        // Nine places bring a spreadsheet's 7.83333333333333 back to 7:50 exactly.
        Ok(hours) => Ok(hours.rounded(9).saturating_mul(HOUR / 100_000).saturating_add(5_000) / 10_000),
        Err(MoneyError::Malformed) => on_a_clock(without_unit(text)).ok_or(MoneyError::Malformed),
        Err(error) => Err(error),
    }
}

/// `8` for `8 hrs`.
pub fn without_unit(text: &str) -> &str {
    let number = text.trim_end_matches(char::is_alphabetic);
    if is_among(&text[number.len()..], HOUR_UNITS) { number.trim_end() } else { text }
}

/// Whether `text` can only be a time, and not an amount too.
pub fn is_plainly_time(text: &str) -> bool {
    text.contains([':', 'h', 'H'])
        && [DecimalMark::Point, DecimalMark::Comma].iter().any(|&mark| milliseconds(text, mark).is_ok())
}

/// Hours and minutes, and perhaps seconds.
fn on_a_clock(text: &str) -> Option<u64> {
    let (hours, rest) = text.split_at(text.find(|next: char| !next.is_ascii_digit())?);
    let (divider, rest) = rest.split_at(rest.find(|next: char| next.is_ascii_digit())?);
    let (minutes, seconds) = match divider.trim() {
        ":" => rest.split_once(':').unwrap_or((rest, "00")),
        unit if is_among(unit, HOUR_UNITS) => {
            let minutes = rest.trim_end_matches(char::is_alphabetic);
            is_among(&rest[minutes.len()..], "|m|min|mins").then_some((minutes.trim_end(), "00"))?
        }
        _ => return None,
    };
    // `7:5` may be a slip for 7.5, 7:05 or 7:50.
    let is_whole = |part: &str| part.len() == 2 || rest.ends_with(char::is_alphabetic);
    let sixtieths =
        |part: &str| part.parse::<u8>().ok().filter(|&part_of_60| part_of_60 < 60 && is_whole(part));
    let minutes = u64::from(hours.parse::<u32>().ok()?) * 60 + u64::from(sixtieths(minutes)?);
    Some((minutes * 60 + u64::from(sixtieths(seconds)?)) * 1_000)
}

/// Rounds to hundredths of an hour, the unit in which totals of hours are compared.
pub fn hundredths_of_hours(milliseconds: u64) -> u64 {
    milliseconds.saturating_add(HOUR / 200) / (HOUR / 100)
}

/// Shows as `44` or `7:30`.
pub struct Hours(pub Duration);

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.0.as_millis() + 30_000) / 60_000;
        match minutes % 60 {
            0 => write!(f, "{}", minutes / 60),
            past => write!(f, "{}:{past:02}", minutes / 60),
        }
    }
}
