//! An accepted amount is not negative, reads back, and has the digits that were written.

#![no_main]

use labcade_core::kit::{Amount, Check};
use labcade_desktop::__testing::parse_amount;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A form reads amounts by a check of its own.
    if let Ok(amount) = Amount.read(text) {
        assert_eq!(Amount.read(&format!("{amount:#}")), Ok(amount));
    }
    let Ok(amount) = parse_amount(text) else { return };
    assert_eq!(amount.to_string().parse(), Ok(amount));
    // Full-width digits are other characters.
    if !text.contains(|c: char| matches!(c, '！'..='～')) {
        // An exponent only moves the point. Its `E` has a number on each side, unlike that of a currency.
        let is_exponent = |&(at, _): &(usize, &str)| {
            text[..at].contains(|c: char| c.is_ascii_digit())
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c))
        };
        let text = text.match_indices(['e', 'E']).find(is_exponent).map_or(text, |(at, _)| &text[..at]);
        assert!(!text.contains(['-', '−', '(', ')']));
        let significant =
            |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
        assert_eq!(significant(text), significant(&amount.to_string()));
    }
});
