//! A row's week: a number, or a date that is kept as written.

use super::{Heading, is_among};
use crate::former_sheets::report::Period;
use crate::money_text::narrowed;

pub const MONTHS: &str = "jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august|\
    sep|sept|september|oct|october|nov|november|dec|december";
pub const ORDINALS: &str = "st|nd|rd|th";
pub const DAY_NAMES: [&str; 7] = [
    "mon|monday",
    "tue|tues|tuesday",
    "wed|weds|wednesday",
    "thu|thur|thurs|thursday",
    "fri|friday",
    "sat|saturday",
    "sun|sunday",
];
const OTHER_DATE_WORDS: &str = "w|wk|week|of|to|t|e|c|ending|starting|mon|tue|wed|thu|fri|sat|sun|\
    monday|tuesday|wednesday|thursday|friday|saturday|sunday";

pub const EXPECTED: &str = "the week must be from 1 to 53, or a date";

pub fn read(text: &str) -> Option<Period<'_>> {
    match text.parse().ok().or_else(|| number(&narrowed(text))) {
        Some(week) => (1..=53).contains(&week).then_some(Period::Number(week)),
        None => is_date(text).then_some(Period::Date(text)),
    }
}

/// `3`, `Week 3`, or a spreadsheet's `3.0` or `3,00`.
fn number(text: &str) -> Option<u32> {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let has_prefix = is_among(&text[..text.len() - rest.len()], "w|wk|week");
    let text = if has_prefix { rest.trim_start_matches([' ', '.', '#']) } else { text };
    let is_zero_fraction =
        |(_, fraction): &(&str, &str)| fraction.len() != 3 && fraction.bytes().all(|digit| digit == b'0');
    text.split_once(['.', ',']).filter(is_zero_fraction).map_or(text, |(whole, _)| whole).parse().ok()
}

/// Such as `1/12`, `2026-12-01`, `2026-W49` or `1-7 Dec`, but no amount such as `1.50`.
///
/// It starts with a letter or a digit and has only a date's punctuation, so it is safe to print.
fn is_date(text: &str) -> bool {
    let is_plain = text.len() <= 40
        && text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|next| next.is_ascii_alphanumeric() || " /-–.,:()".contains(next));
    if !is_plain {
        return false;
    }
    let date = Heading::new(text);
    let (numbers, words): (Vec<&str>, Vec<&str>) = date.words().partition(|word| word.parse::<u16>().is_ok());
    let has_shape = match numbers.len() {
        0 => false,
        _ if date.mentions(MONTHS) => true,
        1 => false,
        2 => text.contains(['/', '-', '–']),
        _ => !text.contains(','),
    };
    has_shape
        && numbers.iter().all(|number| matches!(number.len(), 1 | 2 | 4))
        && words
            .iter()
            .all(|word| [MONTHS, ORDINALS, OTHER_DATE_WORDS].iter().any(|known| is_among(word, known)))
}
