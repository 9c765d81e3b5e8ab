//! Taking the currency off an amount. The core reads the number that is left.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use labcade_core::rules::money::{Money, MoneyError};

/// The ways of writing each currency. Only these are dropped, so that `5k`, `8h` or `5 CR` is refused
/// and not read as the bare number.
const CURRENCIES: &str = "SGD S$ SG$ SGD$ $|USD US$ USD$ $|AUD A$ AU$ $|CAD C$ CA$ $|HKD HK$ $|NZD NZ$ $|\
    TWD NT$ $ 元|MXN MX$ $|BRL R$ $|ARS $|CLP $|COP $|EUR €|GBP £ ￡|EGP £|JPY JP¥ ¥ ￥ 円|CNY RMB CN¥ ¥ ￥ 元|\
    INR ₹ Rs ₨|LKR Rs ₨|PKR Rs ₨|KRW ₩ 원|PHP ₱|VND ₫|THB ฿|TRY ₺|RUB ₽|ILS ₪|NGN ₦|UAH ₴|BDT ৳|MYR RM|IDR Rp|\
    DKK kr|ISK kr|NOK kr|SEK kr|PLN zł|CZK Kč|HUF Ft|CHF Fr|ZAR R|AED|BGN|KES|PEN|RON|SAR|₡|₲|₵|₸|₭|₮|៛";

/// Each word of [`CURRENCIES`] in upper case, with a bit set for each currency that it may mean.
static MEANINGS: LazyLock<HashMap<String, u64>> = LazyLock::new(|| {
    let mut meanings = HashMap::new();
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
        let word = text.strip_suffix('.').filter(|word| word.ends_with(char::is_alphabetic)).unwrap_or(text);
        let (word, &meanings) = MEANINGS.get_key_value(&word.to_ascii_uppercase())?;
        Some(Self { word, meanings })
    }

    pub fn may_be(self, other: Self) -> bool {
        self.meanings & other.meanings != 0
    }
}

/// One amount by itself, from a flag or a prompt.
pub fn parse_amount(text: &str) -> Result<Money, MoneyError> {
    without_currency(text).parse()
}

pub fn without_currency(text: &str) -> Cow<'_, str> {
    split_currency(text).0
}

/// The number in `text`, and the currency before or after it. Signs and brackets stay with the number.
pub fn split_currency(text: &str) -> (Cow<'_, str>, Option<Currency>) {
    if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',') {
        (text.into(), None)
    } else {
        split_words(text)
    }
}

fn split_words(text: &str) -> (Cow<'_, str>, Option<Currency>) {
    let text = text.trim();
    if let Cow::Owned(narrowed) = narrowed(text) {
        let (number, currency) = split_currency(&narrowed);
        return (number.into_owned().into(), currency);
    }
    let is_sign = |character: char| "+-−–()".contains(character) || character.is_whitespace();
    let is_number = |character: char| character.is_ascii_digit() || is_sign(character);

    let after_signs = text.trim_start_matches(is_sign);
    let prefix = after_signs.split(is_number).next().unwrap_or_default();
    // The point in `$.50` belongs to the number, and the one in `Rs.50` to the currency.
    let prefix =
        prefix.strip_suffix(['.', ',']).filter(|rest| !rest.ends_with(char::is_alphabetic)).unwrap_or(prefix);
    let before_signs = text.trim_end_matches(is_sign);
    let suffix = before_signs.rsplit(is_number).next().unwrap_or_default();

    let (start, word, currency) = match (Currency::named(prefix), Currency::named(suffix)) {
        (Some(currency), _) => (text.len() - after_signs.len(), prefix, currency),
        (None, Some(currency)) => (before_signs.len() - suffix.len(), suffix, currency),
        (None, None) => return (text.into(), None),
    };
    let rest = [text[..start].trim(), text[start + word.len()..].trim()].concat();
    // `$5 USD` has a currency at both ends, and the second says more.
    match rest.rsplit_once(char::is_whitespace).map(|(number, word)| (number, Currency::named(word))) {
        Some((number, Some(second))) => (number.to_owned().into(), Some(second)),
        _ if rest.is_empty() => (text.into(), None),
        _ => (rest.into(), Some(currency)),
    }
}

/// A Chinese or Japanese keyboard types full-width forms of ASCII, such as `１２．５`.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let is_wide = |character: char| ('！'..='～').contains(&character);
    let narrow = |character: char| {
        if is_wide(character) { char::from((u32::from(character) - 0xfee0) as u8) } else { character }
    };
    if text.contains(is_wide) { text.chars().map(narrow).collect() } else { text.into() }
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
