//! Amounts in text of any length, and which currency they are in.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::LazyLock;

use foldhash::HashMap;
use labcade_core::rules::money::__currency::{CURRENCIES, narrow, split, unabbreviated};
use labcade_core::rules::money::{DecimalMark, Money, MoneyError};

use crate::failure::quoted;

/// Each word of [`CURRENCIES`] in upper case, with a bit set for each currency that it may mean.
static MEANINGS: LazyLock<HashMap<String, u64>> = LazyLock::new(|| {
    let mut meanings = HashMap::default();
    for (index, words) in CURRENCIES.split('|').enumerate() {
        words
            .split(' ')
            .for_each(|word| *meanings.entry(word.to_ascii_uppercase()).or_default() |= 1 << index);
    }
    meanings
});

/// A sign or a code, which may fit several currencies, as `$` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Currency {
    pub word: &'static str,
    meanings: u64,
}

impl Currency {
    pub fn named(text: &str) -> Option<Self> {
        let (word, &meanings) = MEANINGS.get_key_value(&unabbreviated(text).to_ascii_uppercase())?;
        Some(Self { word, meanings })
    }

    pub fn may_be(self, other: Self) -> bool {
        self.meanings & other.meanings != 0
    }
}

pub fn parse_amount(text: &str) -> Result<Money, MoneyError> {
    without_currency(text).parse()
}

/// An amount from a flag or a prompt, which may have two meanings, as `85.000` has.
#[derive(Clone)]
pub struct Typed {
    text: String,
    with_point: Result<Money, MoneyError>,
    /// What it is if its point marks thousands.
    as_thousands: Option<Money>,
}

impl FromStr for Typed {
    type Err = MoneyError;

    fn from_str(text: &str) -> Result<Self, MoneyError> {
        let with_point = parse_amount(text);
        let number = without_currency(text);
        let as_thousands = Money::parse(&number, DecimalMark::Comma).ok();
        let as_thousands =
            as_thousands.filter(|&thousands| number.contains('.') && with_point != Ok(thousands));
        as_thousands.map_or(with_point, Ok).map(|_| Self { text: text.to_owned(), with_point, as_thousands })
    }
}

impl Typed {
    /// The amount. Only one with two meanings needs the `mark`.
    pub fn settle(&self, mark: Option<DecimalMark>) -> Result<Money, String> {
        match (self.as_thousands, mark) {
            (Some(thousands), None) => Err(format!(
                "the point in {} may mark thousands or decimals; for {thousands}, leave it out",
                quoted(&self.text)
            )),
            (Some(thousands), Some(DecimalMark::Comma)) => Ok(thousands),
            _ => self.with_point.map_err(|error| error.to_string()),
        }
    }
}

pub fn without_currency(text: &str) -> Cow<'_, str> {
    split_currency(text).0
}

/// The number in `text`, and the currency before or after it. Signs and brackets stay with the number.
pub fn split_currency(text: &str) -> (Cow<'_, str>, Option<Currency>) {
    if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',') {
        return (text.into(), None);
    }
    let text = narrowed(text.trim());
    match split(&text, Currency::named) {
        Some((pieces, currency)) => (pieces.concat().into(), Some(currency)),
        None => (text, None),
    }
}

/// `text` with its full-width forms as ASCII.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let is_wide = |character: char| narrow(character) != character;
    if !text.is_ascii() && text.contains(is_wide) { text.chars().map(narrow).collect() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_currency_at_either_end_is_dropped() {
        for text in [
            "$1,200.50",
            "S$1200.5",
            "SGD 1,200.50",
            "sgd1200.50",
            "1.200,50€",
            "1 200,50\u{a0}zł",
            "Rs.1200.50",
            "1200,50 kr.",
            "$ 1,200.50 USD",
            "+$1200.50",
            "CHF 1'200.50",
            "1200.50元",
            "＄１，２００．５０",
        ] {
            assert_eq!(parse_amount(text).map(Money::cents), Ok(120_050), "{text}");
        }
        assert_eq!(parse_amount("$.50").map(Money::cents), Ok(50));
    }

    #[test]
    fn a_negative_stays_negative_wherever_the_currency_is() {
        for text in [
            "-$5",
            "$-5",
            "($5.00)",
            "$(5.00)",
            "$ (5)",
            "(5 €)",
            "(5) €",
            "5-€",
            "5 € -",
            "SGD −5",
            "-5 SGD",
            "（５）",
        ] {
            assert_eq!(parse_amount(text), Err(MoneyError::Negative), "{text}");
        }
    }

    #[test]
    fn other_words_are_refused() {
        for text in ["5k", "$5k", "8h", "5 CR", "50¢", "5%", "$", "SGD", "5$5", "($5", "n/a", "#REF!"] {
            assert_eq!(parse_amount(text), Err(MoneyError::Malformed), "{text}");
        }
    }
}
