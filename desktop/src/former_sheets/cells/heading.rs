//! A heading as plain words, whatever its case, punctuation and unit.

use crate::money_text::Currency;

/// `"StaffName:"` is `staff name`, and `"Mon. 1/12 (SGD)"` is `mon 1 12`.
pub struct Heading {
    words: String,
    /// How much of `words` comes before an opening bracket, if there is one.
    remark_start: Option<usize>,
}

impl Heading {
    pub fn new(title: &str) -> Self {
        let (mut words, mut last, mut remark_start) = (String::new(), ' ', None);
        for next in split_unit(title).0.chars() {
            let is_in_word = |character: char| character.is_alphanumeric() || matches!(character, '#' | '%');
            if is_in_word(next) {
                let goes_on = is_in_word(last)
                    && last.is_alphabetic() == next.is_alphabetic()
                    && !(last.is_lowercase() && next.is_uppercase());
                if !goes_on && !words.is_empty() {
                    words.push(' ');
                }
                words.extend(next.to_lowercase());
            } else if matches!(next, '(' | '[' | '（') {
                remark_start.get_or_insert(words.len());
            }
            last = next;
        }
        Self { words, remark_start }
    }

    /// `fri` for `Fri (PH)`.
    pub fn without_remark(&self) -> Option<Self> {
        Some(Self { words: self.words[..self.remark_start?].to_owned(), remark_start: None })
    }

    pub fn as_str(&self) -> &str {
        &self.words
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.words.split_ascii_whitespace()
    }

    /// Whether the heading is one of `names`, which are separated by `|`. Spaces do not count.
    pub fn is(&self, names: &str) -> bool {
        let is_letter = |byte: &u8| *byte != b' ';
        names.split('|').any(|name| name.bytes().filter(is_letter).eq(self.words.bytes().filter(is_letter)))
    }

    /// Whether any word of the heading is one of `words`.
    pub fn mentions(&self, words: &str) -> bool {
        self.words().any(|word| is_among(word, words))
    }
}

/// Whether `word` is one of `words`, which are separated by `|`, in any case.
pub fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b'|').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// A title, and the currency at its end. Brackets that hold anything else may change the meaning, and stay.
pub fn split_unit(title: &str) -> (&str, Option<Currency>) {
    let bracketed = title.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let ending = bracketed.or(title.rsplit_once(' '));
    ending.and_then(|(name, unit)| Some((name, Some(Currency::named(unit.trim())?)))).unwrap_or((title, None))
}
