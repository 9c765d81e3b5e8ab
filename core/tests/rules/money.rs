use labcade_core::rules::money::{Decimal, DecimalMark, Money, MoneyError};
use labcade_core::rules::name::{Name, NameError};

use crate::{any_money, money, test_rng};

#[test]
fn amounts_are_read_as_people_write_them() {
    for (text, cents) in [
        ("0", 0),
        ("5", 500),
        (" +5 ", 500),
        ("5.", 500),
        (".5", 50),
        ("007.50", 750),
        ("12,5", 1_250),
        ("0,05", 5),
        ("1.000", 100),
        ("1,000", 100_000),
        ("1.200,50", 120_050),
        ("1.234.567", 123_456_700),
        ("1 234,50", 123_450),
        ("1\u{202f}234\u{202f}567.50", 123_456_750),
        ("1'234.50", 123_450),
        ("12,34,567.89", 123_456_789),
        ("1,23,45,678", 1_234_567_800),
        ("1.005E+02", 10_050),
        ("1,005e2", 10_050),
        ("150e-2", 150),
        ("0e99", 0),
        ("0.000", 0),
        ("1.500000000000000000000000000000", 150),
        ("999,999,999,999.99", 99_999_999_999_999),
    ] {
        assert_eq!(text.parse().map(Money::cents), Ok(cents), "{text:?}");
    }
}

#[test]
fn bad_amounts_name_their_cause() {
    use MoneyError::*;
    let cases: [(MoneyError, &str, &[&str]); 5] = [
        (Empty, "empty", &["", "  "]),
        (Negative, "negative", &["-1", "−1", "1-", "(1.00)", "-0.001"]),
        (FractionOfCent, "fraction of a cent", &["16.125", "0.001", "1e-3", "1.00000000000000000000000001"]),
        (TooLarge, "too large", &["1000000000000", "1e12", "18446744073709551617", "9e127"]),
        (
            Malformed,
            "not an amount",
            &[
                "abc",
                ".",
                "-",
                "1.2.3",
                "1,2,3",
                "1 2",
                "5k",
                "e5",
                "1e",
                "1e1e1",
                "1e 5",
                "1e-+2",
                "1e999",
                "0,100.5",
                "1234,567.8",
                "1,234 567",
                "1,234,56.7",
                "123,45,678",
                "1,23,456,789",
                "1,234,56,789",
                "1,000.0e2",
                "١٢",
                "NaN",
            ],
        ),
    ];
    for (error, words, texts) in cases {
        assert!(error.to_string().contains(words));
        for text in texts {
            assert_eq!(text.parse::<Money>(), Err(error), "{text:?}");
        }
    }
}

#[test]
fn a_slip_in_the_thousands_is_not_taken_for_cents() {
    for text in ["86,4000", " +86,4000 ", "8640,000", "86,4001", "1,00000"] {
        assert_eq!(text.parse::<Money>(), Err(MoneyError::Malformed), "{text}");
    }
    assert_eq!(Money::parse("86,4000", DecimalMark::Comma), Ok(money("86.40")));
    assert_eq!(
        ["86,40", "0,500", ",500", "1.086,4000"].map(|text| money(text).cents()),
        [8_640, 50, 50, 108_640]
    );
}

#[test]
fn only_a_cell_with_one_reading_settles_the_mark() {
    for text in ["1.5", "0.125", "1,234,567", "1,000.00", "1.005E+02", "1234.567"] {
        assert_eq!(DecimalMark::settled_by(text), Some(DecimalMark::Point), "{text}");
    }
    for text in ["1,5", "0,125", "1.234.567", "1.000,00"] {
        assert_eq!(DecimalMark::settled_by(text), Some(DecimalMark::Comma), "{text}");
    }
    for text in ["", "15", "1.000", "1,000", "16.125", "1 000", "abc"] {
        assert_eq!(DecimalMark::settled_by(text), None, "{text}");
    }
    assert_eq!(Money::parse("1.000", DecimalMark::Comma), Ok(money("1000")));
}

#[test]
fn a_decimal_is_rounded_half_up_and_is_nearly_whole_within_a_millionth() {
    for (text, places, rounded, is_nearly_whole) in [
        ("133.80000000000001", 2, 13_380, true),
        ("57.699999999999996", 2, 5_770, true),
        ("133.800000000000011368683772161603", 2, 13_380, true),
        ("1.00000001", 2, 100, true),
        ("1.0000000100", 2, 100, true),
        ("1.000000011", 2, 100, false),
        ("1.000000010000000000000000001", 2, 100, false),
        ("0.99999999", 2, 100, true),
        ("0.999999989", 2, 100, false),
        ("1,234.565", 2, 123_457, false),
        ("0.004999999999", 2, 0, false),
        ("5e-3", 2, 1, false),
        ("5e-4", 2, 0, false),
        ("5.55E-17", 2, 0, true),
        ("0.115", 4, 1_150, true),
        ("2.5", 0, 3, false),
        ("9e127", 255, u64::MAX, true),
        ("18446744073709551615.9", 0, u64::MAX, false),
    ] {
        let number = Decimal::parse(text, DecimalMark::Point).unwrap();
        assert_eq!(number.rounded(places), rounded, "{text}");
        assert_eq!(number.nearly_whole(places), is_nearly_whole.then_some(rounded), "{text}");
    }
}

#[test]
fn printing_groups_pads_and_reads_back() {
    assert_eq!(
        format!("{} {} {:#}", Money::ZERO, Money::MAX, Money::MAX),
        "0.00 999,999,999,999.99 999999999999.99"
    );
    assert_eq!(format!("[{:>9}] {}", money("1000"), money("0.05")), "[ 1,000.00] 0.05");
    let mut rng = test_rng();
    for _ in 0..5_000 {
        let amount = any_money(&mut rng);
        assert_eq!(format!("{amount:#}"), format!("{}.{:02}", amount.cents() / 100, amount.cents() % 100));
        assert_eq!(money(&amount.to_string()), amount);
    }
}

#[test]
fn arithmetic_never_wraps() {
    assert_eq!(Money::MAX.checked_add(Money::ZERO), Some(Money::MAX));
    assert_eq!(Money::MAX.checked_add(money("0.01")), None);
    assert_eq!(money("3").excess_over(money("1")), money("2"));
    assert_eq!(money("1").excess_over(money("3")), Money::ZERO);
}

#[test]
fn names_hold_96_bytes_and_no_controls() {
    let longest = "陈".repeat(32);
    assert_eq!(longest.parse::<Name>().unwrap().to_string(), longest);
    for (text, error, words) in [
        (format!("{longest}x").as_str(), NameError::TooLong, "96 bytes"),
        (" ", NameError::Empty, "empty"),
        ("A\u{1b}[2J", NameError::Control, "control"),
        ("A\u{9b}B", NameError::Control, "control"),
        ("A\u{202e}B", NameError::Control, "control"),
    ] {
        assert_eq!(text.parse::<Name>(), Err(error));
        assert!(error.to_string().contains(words));
    }
}

#[test]
fn a_difference_a_product_and_a_sum_are_exact_or_none() {
    let (cent, pay) = (money("0.01"), money("80.25"));
    assert_eq!([pay, cent].map(|other| pay.checked_sub(other)), [Some(Money::ZERO), Some(money("80.24"))]);
    assert_eq!(Money::ZERO.checked_sub(cent), None);
    assert_eq!(
        [0, 4, u64::MAX].map(|times| pay.checked_mul(times)),
        [Some(Money::ZERO), Some(money("321")), None]
    );
    let most = Money::MAX.cents();
    assert_eq!([most, most + 1].map(|times| cent.checked_mul(times)), [Some(Money::MAX), None]);
    assert_eq!(Money::checked_sum([pay, cent, pay]), Some(money("160.51")));
    assert_eq!([Money::checked_sum([]), Money::checked_sum([Money::MAX, cent])], [Some(Money::ZERO), None]);
}
