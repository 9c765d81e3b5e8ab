//! Taking the currency off an amount, for the forms here and for the desktop's flags and files.

use super::parse::may_be_thousands;
use super::{DecimalMark, Money, MoneyError};
pub use crate::rules::typing::narrow;
use crate::rules::typing::{is_space, leading, trailing, trimmed};

/// The ways of writing each currency. Only these are dropped, so that `5k`, `8h` or `5 CR` is refused
/// and not read as the bare number.
pub const CURRENCIES: &str = "SGD S$ SG$ SGD$ $|USD US$ USD$ $|AUD A$ AU$ $|CAD C$ CA$ $|HKD HK$ $|NZD NZ$ $|\
    TWD NT$ $ 元|MXN MX$ $|BRL R$ $|ARS $|CLP $|COP $|EUR €|GBP £ ￡|EGP £|JPY JP¥ ¥ ￥ 円|CNY RMB CN¥ ¥ ￥ 元|\
    INR ₹ Rs ₨|LKR Rs ₨|PKR Rs ₨|KRW ₩ 원|PHP ₱|VND ₫|THB ฿|TRY ₺|RUB ₽|ILS ₪|NGN ₦|UAH ₴|BDT ৳|MYR RM|IDR Rp|\
    DKK kr|ISK kr|NOK kr|SEK kr|PLN zł|CZK Kč|HUF Ft|CHF Fr|ZAR R|AED|BGN|KES|PEN|RON|SAR|₡|₲|₵|₸|₭|₮|៛";

/// `word` without the full stop of an abbreviation, as in `kr.`
pub fn unabbreviated(word: &str) -> &str {
    match without_last(word) {
        (stem, Some('.')) if ends_with_letter(stem) => stem,
        _ => word,
    }
}

/// Finds a currency at either end of `text`, and returns the number in two pieces, since signs and
/// brackets may stand on both sides of the currency. `named` recognises a word.
pub fn split<C>(text: &str, named: impl Fn(&str) -> Option<C>) -> Option<([&str; 2], C)> {
    let text = trimmed(text);
    let (signs, rest) = leading(text, is_sign);
    let (mut word, mut number) = leading(rest, is_word);
    // The point in `$.50` belongs to the number, and the one in `Rs.50` to the currency.
    if let (stem, Some('.' | ',')) = without_last(word)
        && !ends_with_letter(stem)
    {
        (word, number) = rest.split_at_checked(stem.len())?;
    }
    let (pieces, currency) = match named(word) {
        // `$5 USD` has a currency at both ends, and the second says more.
        Some(first) => match trailing(trimmed(number), |character| !is_space(character)) {
            (bare, word) if !bare.is_empty() => {
                named(word).map_or(([signs, number], first), |second| ([signs, bare], second))
            }
            _ => ([signs, number], first),
        },
        None => {
            let (rest, signs) = trailing(text, is_sign);
            let (number, word) = trailing(rest, is_word);
            ([number, signs], named(word)?)
        }
    };
    let [before, after] = pieces;
    let pieces = [trimmed(before), trimmed(after)];
    (pieces != ["", ""]).then_some((pieces, currency))
}

/// Reads an amount in a form's field, which is never longer than this buffer.
pub(crate) fn parse_typed(text: &str) -> Result<Money, MoneyError> {
    let bare = trimmed(text).parse();
    let in_currency = bare.is_err().then(|| split(text, |word| is_currency(word).then_some(()))).flatten();
    let Some((pieces, ())) = in_currency else { return bare };
    let mut number = heapless::String::<32, u8>::new();
    pieces.into_iter().try_for_each(|piece| number.push_str(piece)).map_err(|_| MoneyError::Malformed)?;
    // `€50.000` is more likely fifty thousand than fifty.
    if point_may_mark_thousands(&number) { Err(MoneyError::Malformed) } else { number.parse() }
}

/// Whether the point may be a thousands mark, as in `85.000`.
pub(crate) fn point_may_mark_thousands(number: &str) -> bool {
    may_be_thousands(trimmed(number), DecimalMark::Point)
}

fn is_currency(word: &str) -> bool {
    let word = unabbreviated(word).as_bytes();
    let mut known = CURRENCIES.as_bytes().split(|byte| matches!(byte, b' ' | b'|'));
    !word.is_empty() && known.any(|known| known.eq_ignore_ascii_case(word))
}

/// Only the letters that end a currency count, which spares firmware Unicode's tables.
fn ends_with_letter(word: &str) -> bool {
    matches!(without_last(word).1, Some('a'..='z' | 'A'..='Z' | 'ł' | 'č' | '元' | '円' | '원'))
}

/// All but the last character of `word`, and that character.
fn without_last(word: &str) -> (&str, Option<char>) {
    let mut characters = word.chars();
    let last = characters.next_back();
    (characters.as_str(), last)
}

fn is_sign(character: char) -> bool {
    matches!(character, '+' | '-' | '−' | '–' | '(' | ')') || is_space(character)
}

fn is_word(character: char) -> bool {
    !character.is_ascii_digit() && !is_sign(character)
}
