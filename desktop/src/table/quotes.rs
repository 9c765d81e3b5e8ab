//! The two things about quotes that the `csv` crate lets pass.
//!
//! A quote that is never closed silently swallows the rows after it, and a quote
//! after a space (`Ana, "1,000"`) is taken as part of the value.

use std::borrow::Cow;

/// `body` without spaces around quoted values, or the offset and the cause of a broken quote.
pub fn check(body: &str, separator: u8) -> Result<Cow<'_, str>, (usize, &'static str)> {
    let ends_value = |byte: &u8| [separator, b'\n', b'\r'].contains(byte);
    let (mut tidied, mut copied, mut searched) = (String::new(), 0, 0);
    while let Some(found) = body[searched..].find('"') {
        let open = searched + found;
        let before = body[..open].trim_end_matches(' ');
        if !before.as_bytes().last().is_none_or(ends_value) {
            // In the middle of a value, as in 5" nails, it is only a character.
            searched = open + 1;
            continue;
        }
        searched = closing_quote(body, open).ok_or((open, "a quote is opened and never closed"))? + 1;
        if !body[searched..].trim_start_matches(' ').as_bytes().first().is_none_or(ends_value) {
            return Err((open, "a quote is opened, but not closed at the end of its value"));
        }
        if before.len() < open {
            tidied.push_str(&body[copied..before.len()]);
            copied = open;
        }
    }
    Ok(if copied == 0 { body.into() } else { (tidied + &body[copied..]).into() })
}

/// A doubled quote stands for one, and closes nothing.
fn closing_quote(body: &str, open: usize) -> Option<usize> {
    let mut from = open + 1;
    loop {
        let quote = from + body[from..].find('"')?;
        if !body[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
