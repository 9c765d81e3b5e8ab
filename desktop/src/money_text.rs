//! Taking the currency off an amount. The core reads the number that is left.

use std::borrow::Cow;

use labcade_core::rules::money::{Money, MoneyError};

const SIGNS: &str = "$€£￡¥￥₹₩₱₫฿₺₽₪₦₴₡₲₵₸₭₮៛৳₨元円원";

/// Only known words are dropped, so that `5k`, `8h` or `5 CR` is refused and not read as the bare number.
const WORDS: &str = "AED ARS AUD BDT BGN BRL CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HUF IDR ILS INR ISK \
    JPY KES KRW LKR MXN MYR NGN NOK NZD PEN PHP PKR PLN RMB RON RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR \
    S$ SG$ SGD$ US$ USD$ A$ AU$ C$ CA$ HK$ NZ$ NT$ MX$ R$ CN¥ JP¥ RM Rp Rs kr zł Kč Ft Fr R";

/// One amount by itself, from a flag or a prompt.
pub fn parse_amount(text: &str) -> Result<Money, MoneyError> {
    without_currency(text).parse()
}

/// `text` without a currency before or after the number. Signs and brackets stay.
pub fn without_currency(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',') {
        return text.into();
    }
    if text.chars().any(|character| narrow(character) != character) {
        return without_currency(&text.chars().map(narrow).collect::<String>()).into_owned().into();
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

    let (start, end) = match (is_currency(prefix), is_currency(suffix)) {
        (true, _) => (text.len() - after_signs.len(), text.len() - after_signs.len() + prefix.len()),
        (false, true) => (before_signs.len() - suffix.len(), before_signs.len()),
        (false, false) => return text.into(),
    };
    let rest = [text[..start].trim(), text[end..].trim()].concat();
    // `$5 USD` has a currency at both ends.
    match rest.rsplit_once(char::is_whitespace) {
        Some((number, word)) if is_currency(word) => number.to_owned().into(),
        _ if rest.is_empty() => text.into(),
        _ => rest.into(),
    }
}

/// A Chinese or Japanese keyboard types full-width forms of ASCII, such as `１２．５`.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

pub fn is_currency(text: &str) -> bool {
    let word = text.strip_suffix('.').filter(|word| word.ends_with(char::is_alphabetic)).unwrap_or(text);
    let is_sign = word.chars().count() == 1 && SIGNS.contains(word);
    is_sign || (!word.is_empty() && WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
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
