use labcade_core::rules::key::Level;
use labcade_core::rules::{Code, Date};

#[test]
fn every_kind_of_code_reads_back_in_either_case() {
    for text in [
        "key-16-42",
        "key-fog-30-0",
        "key-easy-1",
        "key-expert-18446744073709551615",
        "key-daily-2026-02-28",
        "rally-19-42",
        "rally-match-42",
        "rally-match-42-r10",
        "rally-endurance-7-r65535",
        "rally-daily-0001-01-01-r2",
    ] {
        for typed in [text.to_owned(), format!("\u{a0} {}\n", text.to_uppercase())] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), text);
        }
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "not a code"),
        ("42", "not a code"),
        ("key-hard", "not a code"),
        ("rally-daily- 2026-12-06", "not a code"),
        ("key-hardest-1", "not a code"),
        ("key-hard-1-r2", "not a code"),
        ("key-hard--1", "not a code"),
        ("tax-1-1", "not a code"),
        ("key-hard-18446744073709551616", "the seed must be"),
        ("key-fog-31-1", "the number of holes must be"),
        ("rally-2-1", "the size must be"),
        ("rally-7-1-r2", "no such round"),
        ("rally-match-1-r11", "no such round"),
        ("rally-endurance-1-r0", "no such round"),
        ("key-daily-2026-02-29", "not a day"),
    ] {
        assert!(text.parse::<Code>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn the_calendar_has_its_leap_days_and_nothing_else() {
    let days_in = |year| {
        (0..=13).flat_map(|month| (0..=32).filter_map(move |day| Date::new(year, month, day).ok())).count()
    };
    assert_eq!(
        [0, 1, 1900, 2000, 2026, 2028, 9_999, 10_000].map(days_in),
        [0, 365, 365, 366, 365, 366, 365, 0]
    );
    assert_eq!("2026-1-5".parse(), Date::new(2026, 1, 5));
    for text in ["26-12-26", "26/12/2026", "2026-12", "2026-12-26-1", "2026-255-1"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn the_daily_level_rises_from_monday_to_sunday() {
    use Level::{Easy, Expert, Hard, Medium};
    let week =
        ["2026-12-28", "2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"];
    assert_eq!(
        week.map(|day| Level::on(day.parse().unwrap())),
        [Easy, Easy, Medium, Medium, Hard, Hard, Expert]
    );
}
