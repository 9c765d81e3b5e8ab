//! Which ends of a band of income a cell gives.

use super::is_dash;

const BEFORE_START: [&str; 5] = ["over ", "above ", "from ", "more than ", ">"];
const AFTER_START: [&str; 5] = ["+", " and above", " and over", " or more", " upwards"];
const BEFORE_END: [&str; 5] = ["up to ", "upto ", "below ", "under ", "<"];

/// The text of a band's start and end. A cell with neither is a bare amount, whose column says which end it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bounds<'a> {
    pub start: Option<&'a str>,
    pub end: Option<&'a str>,
}

impl<'a> Bounds<'a> {
    /// Reads `12,001 - 40,000`, `Up to 12,000`, `Over 40,000` or `40,000+`.
    pub fn of(text: &'a str) -> Self {
        let before_start = BEFORE_START.iter().find_map(|words| after(words, text));
        if let Some((start, end)) = range(before_start.unwrap_or(text)) {
            return Self { start: Some(start), end: Some(end).filter(|end| end.contains(char::is_numeric)) };
        }
        let start = before_start.or_else(|| AFTER_START.iter().find_map(|words| before(words, text)));
        Self { start, end: BEFORE_END.iter().find_map(|words| after(words, text)) }
    }

    /// The amounts in a cell, without the words round them.
    pub fn amounts(text: &'a str) -> impl Iterator<Item = &'a str> {
        let Self { start, end } = Self::of(text);
        start.or(end.is_none().then_some(text)).into_iter().chain(end)
    }
}

fn range(text: &str) -> Option<(&str, &str)> {
    let is_joint = |character: char| is_dash(character.encode_utf8(&mut [0; 4]));
    let (start, end) = text.split_once(" up to ").or(text.split_once(" to ")).or(text.split_once(is_joint))?;
    // In 1E-05 the dash is an exponent's sign.
    (start.contains(char::is_numeric) && !start.ends_with(['e', 'E'])).then(|| (start.trim(), end.trim()))
}

fn after<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(words.len())?;
    head.eq_ignore_ascii_case(words).then(|| rest.trim())
}

fn before<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    let (rest, tail) = text.split_at_checked(text.len().checked_sub(words.len())?)?;
    tail.eq_ignore_ascii_case(words).then(|| rest.trim())
}
