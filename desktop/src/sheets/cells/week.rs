//! A row's week: a number, or a date that is kept as written.

use super::date::is_date_word;
use super::{is_among, is_number, pieces};
use crate::money_text::narrowed;

pub const WORDS: &str = "w|wk|week|of|to|t|e|c|ending|starting";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Week<'a> {
    Number(u32),
    Date(&'a str),
}

pub fn read(text: &str) -> Option<Week<'_>> {
    match text.parse().ok().or_else(|| number(&narrowed(text))) {
        Some(week) => (1..=53).contains(&week).then_some(Week::Number(week)),
        None => is_date(text).then_some(Week::Date(text)),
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
    let is_of_date = |word: &str| is_among(word, WORDS) || is_date_word("1", word);
    is_plain && text.contains(char::is_numeric) && !is_number(text) && pieces(text).all(is_of_date)
}
