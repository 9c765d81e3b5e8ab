//! Text as plain words, whatever its case and punctuation. A list of words or phrases has `|` between them.

use std::iter;
use std::sync::OnceLock;

use foldhash::HashSet;

use crate::money_text::Currency;

/// The runs of letters and of digits in `text`. A capital after a small letter starts a new run.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_in_word = |character: char| character.is_alphanumeric() || matches!(character, '#' | '%');
    let mut rest = text;
    iter::from_fn(move || {
        rest = &rest[rest.find(is_in_word)?..];
        let mut characters = rest.char_indices();
        let (_, mut last) = characters.next()?;
        let is_past_end = |&(_, next): &(usize, char)| {
            let before = std::mem::replace(&mut last, next);
            !is_in_word(next)
                || before.is_alphabetic() != next.is_alphabetic()
                || (before.is_lowercase() && next.is_uppercase())
        };
        let (piece, after) = rest.split_at(characters.find(is_past_end).map_or(rest.len(), |(end, _)| end));
        rest = after;
        Some(piece)
    })
}

/// Whether `word` is one of `list`, in any case.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b'|').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// `"StaffName:"` is `staff name`, and `"Mon. 1/12"` is `mon 1 12`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Words(String);

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<I: IntoIterator<Item = &'a str>>(pieces: I) -> Self {
        let mut words = String::with_capacity(24);
        for piece in pieces {
            words.extend((!words.is_empty()).then_some(' '));
            words.push_str(piece);
        }
        words.make_ascii_lowercase();
        Self(if words.is_ascii() { words } else { words.to_lowercase() })
    }
}

impl Words {
    pub fn of(text: &str) -> Self {
        pieces(text).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.0.split_ascii_whitespace()
    }

    pub fn is(&self, list: &str) -> bool {
        is_among(&self.0, list)
    }

    /// Whether any one word is in `list`.
    pub fn mentions(&self, list: &str) -> bool {
        self.iter().any(|word| is_among(word, list))
    }

    pub fn ends_with(&self, list: &str) -> bool {
        self.iter().next_back().is_some_and(|last| is_among(last, list))
    }

    #[must_use]
    pub fn without(&self, list: &str) -> Self {
        self.iter().filter(|word| !is_among(word, list)).collect()
    }
}

/// A list that every row of a file may be held against, and so is hashed.
pub struct Vocabulary {
    list: &'static str,
    hashed: OnceLock<HashSet<&'static str>>,
}

impl Vocabulary {
    pub const fn new(list: &'static str) -> Self {
        Self { list, hashed: OnceLock::new() }
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.hashed.get_or_init(|| self.list.split('|').collect()).contains(phrase)
    }

    /// Whether any word of `words`, or any two in a row, is in the list.
    pub fn occurs_in(&self, words: &Words) -> bool {
        let mut start = 0;
        let mut previous_start = 0;
        words.iter().any(|word| {
            let end = start + word.len();
            let occurs = self.has(word) || (start > 0 && self.has(&words.0[previous_start..end]));
            previous_start = start;
            start = end + 1;
            occurs
        })
    }
}

/// A heading, and the currency at its end. Brackets that hold anything else may change the meaning, and stay.
pub fn split_currency_off(title: &str) -> (&str, Option<Currency>) {
    let bracketed = title.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let ending = bracketed.or(title.rsplit_once(' '));
    ending.and_then(|(name, unit)| Some((name, Some(Currency::named(unit.trim())?)))).unwrap_or((title, None))
}
