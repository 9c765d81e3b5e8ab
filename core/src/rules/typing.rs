//! Text as people type it: in full-width forms, and with any kind of space around it.

/// A Chinese or Japanese keyboard types full-width forms of ASCII, such as `１２．５`, and its own full stop for a point.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '。' | '｡' => '.',
        _ => character,
    }
}

pub(super) fn trimmed(text: &str) -> &str {
    trailing(leading(text, is_space).1, is_space).0
}

/// Unicode's White_Space, whose table in `char::is_whitespace` takes 250 bytes more.
pub(super) fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ' | '\u{85}' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}')
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{205f}' | '\u{3000}')
}

/// The characters at the start that pass `test`, and the rest.
pub(super) fn leading(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    let passed: usize = text.chars().take_while(|&character| test(character)).map(char::len_utf8).sum();
    text.split_at_checked(passed).unwrap_or_default()
}

/// The rest, and the characters at the end that pass `test`.
pub(super) fn trailing(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    let passed: usize = text.chars().rev().take_while(|&character| test(character)).map(char::len_utf8).sum();
    text.split_at_checked(text.len() - passed).unwrap_or_default()
}

/// The words of a message or a link, without the punctuation around them. A code is one word.
pub(crate) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|next: char| is_space(next) || matches!(next, '=' | '&' | '#'));
    words
        .map(|word| word.trim_matches(|end: char| !end.is_ascii_alphanumeric()))
        .filter(|word| !word.is_empty())
}
