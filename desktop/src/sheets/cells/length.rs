//! A length of time as people write it: `7.5`, `7:30`, `8h`, `7h 30m` or `30 min`. It is held in milliseconds.

use std::fmt;

use labcade_core::rules::money::{Decimal, DecimalMark, MoneyError};

use super::is_among;
use crate::money_text::narrowed;

pub const SECOND: u64 = 1_000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;

pub const HOURS: &str = "h|hr|hrs|hour|hours|std|stunden";
pub const MINUTES: &str = "m|min|mins|minute|minutes";
pub const SECONDS: &str = "sec|secs|seconds";

pub fn unit_named(word: &str) -> Option<u64> {
    let units = [(HOURS, HOUR), (MINUTES, MINUTE), (SECONDS, SECOND)];
    units.into_iter().find(|(names, _)| is_among(word, names)).map(|(_, unit)| unit)
}

/// `8` and an hour, for `8 hrs`.
pub fn split_unit(text: &str) -> (&str, Option<u64>) {
    if text.ends_with(|last: char| last.is_ascii_digit()) {
        return (text, None);
    }
    let word = text.trim_end_matches('.');
    let number = word.trim_end_matches(char::is_alphabetic);
    let unit = Some(&word[number.len()..]).filter(|name| !name.is_empty()).and_then(unit_named);
    (if unit.is_some() { number.trim_end() } else { text }, unit)
}

/// A number with no unit of its own counts in `bare_unit`.
pub fn read(text: &str, mark: DecimalMark, bare_unit: u64) -> Result<u64, MoneyError> {
    let text = &*narrowed(text);
    let (number, unit) = split_unit(text);
    if let Some(length) = in_sixtieths(number, unit == Some(MINUTE)) {
        return Ok(length);
    }
    // Nine places bring a spreadsheet's 7.83333333333333 back to 7:50 exactly.
    let billionths = u128::from(Decimal::parse(number, mark)?.rounded(9));
    Ok(((billionths * u128::from(unit.unwrap_or(bare_unit)) + 500_000_000) / 1_000_000_000) as u64)
}

/// Hours and minutes, and perhaps seconds.
fn in_sixtieths(text: &str, ended_in_minutes: bool) -> Option<u64> {
    let (hours, rest) = text.split_at(text.find(|next: char| !next.is_ascii_digit())?);
    let (minutes, seconds) = match rest.strip_prefix(':') {
        Some(rest) => rest.split_once(':').unwrap_or((rest, "00")),
        None => {
            let (divider, minutes) = rest.split_at(rest.find(|next: char| next.is_ascii_digit())?);
            is_among(divider.trim(), HOURS).then_some((minutes, "00"))?
        }
    };
    // `7:5` may be a slip for 7.5, 7:05 or 7:50.
    let sixtieths = |part: &str| {
        part.parse::<u64>().ok().filter(|&number| number < 60 && (part.len() == 2 || ended_in_minutes))
    };
    let hours = u64::from(hours.parse::<u32>().ok()?);
    Some(hours * HOUR + sixtieths(minutes)? * MINUTE + sixtieths(seconds)? * SECOND)
}

/// Rounds to a hundredth of an hour, as many files do.
pub fn to_hundredths(length: u64) -> u64 {
    length.saturating_add(HOUR / 200) / (HOUR / 100) * (HOUR / 100)
}

/// Shows as `44`, `7:30` or `0:03:58`.
pub struct Hours(pub u64);

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.saturating_add(SECOND / 2) / SECOND;
        match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
            (hours, 0, 0) => write!(f, "{hours}"),
            (hours, minutes, 0) => write!(f, "{hours}:{minutes:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
