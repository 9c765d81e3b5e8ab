//! The two things about quotes that `csv_core` lets pass.
//!
//! A quote that is never closed silently swallows the rows after it, and a quote
//! after a space (`Ana, "1,000"`) is taken as part of the value.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use super::line_breaks;

struct QuotedValue {
    /// The spaces before its opening quote.
    spaces: Range<usize>,
    fault: Option<&'static str>,
}

/// `text` without spaces before quoted values.
pub fn tidied(text: &str, separator: u8) -> Cow<'_, str> {
    let (mut tidied, mut copied) = (String::new(), 0);
    for QuotedValue { spaces, .. } in quoted_values(text, separator).filter(|value| !value.spaces.is_empty())
    {
        tidied.push_str(&text[copied..spaces.start]);
        copied = spaces.end;
    }
    if copied == 0 { text.into() } else { (tidied + &text[copied..]).into() }
}

/// The line of each quote that does not close as it should, and what is wrong with it.
pub fn broken_quotes(text: &str, separator: u8) -> impl Iterator<Item = (usize, &'static str)> {
    let (mut line, mut counted) = (1, 0);
    quoted_values(text, separator).filter_map(move |value| {
        let fault = value.fault?;
        line += line_breaks(&text[counted..value.spaces.end]);
        counted = value.spaces.end;
        Some((line, fault))
    })
}

fn quoted_values(text: &str, separator: u8) -> impl Iterator<Item = QuotedValue> {
    let ends_value = move |byte: &u8| [separator, b'\n', b'\r'].contains(byte);
    let mut searched = 0;
    iter::from_fn(move || {
        loop {
            let open = searched + memchr::memchr(b'"', &text.as_bytes()[searched..])?;
            let before = text[..open].trim_end_matches(' ');
            searched = open + 1;
            // In the middle of a value, as in 5" nails, a quote is an ordinary character.
            if before.as_bytes().last().is_none_or(ends_value) {
                let close = closing_quote(text, open);
                searched = close.map_or(text.len(), |close| close + 1);
                let next = text[searched..].trim_start_matches(' ').as_bytes().first();
                let fault = match close {
                    None => Some("a quote is opened and never closed"),
                    Some(_) if next.is_none_or(ends_value) => None,
                    Some(_) => Some("a quote is opened, but not closed at the end of its value"),
                };
                return Some(QuotedValue { spaces: before.len()..open, fault });
            }
        }
    })
}

/// A doubled quote stands for one, and closes nothing.
fn closing_quote(text: &str, open: usize) -> Option<usize> {
    let mut from = open + 1;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
