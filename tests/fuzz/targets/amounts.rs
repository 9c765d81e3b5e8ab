//! An accepted amount is not negative, reads back, and has the digits that were written.

#![no_main]

use labcade_desktop::__testing::parse_amount;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(amount) = parse_amount(text) else { return };
    assert_eq!(amount.to_string().parse(), Ok(amount));
    // An exponent moves the digits, and full-width ones are other characters.
    if !text.contains(|c: char| matches!(c, 'e' | 'E' | '！'..='～')) {
        assert!(!text.contains(['-', '−', '(', ')']));
        let significant =
            |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
        assert_eq!(significant(text), significant(&amount.to_string()));
    }
});
