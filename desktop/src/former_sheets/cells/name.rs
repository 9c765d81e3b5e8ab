//! A person's name.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// One form for names that look the same: an accent may be stored with its letter or after it,
/// and a space may be doubled or of another kind.
pub fn spelling(name: &str) -> Cow<'_, str> {
    if name.is_ascii() && name.as_bytes().windows(2).all(|pair| pair != b"  ") {
        return name.into();
    }
    name.split_whitespace().collect::<Vec<&str>>().join(" ").nfc().collect()
}
