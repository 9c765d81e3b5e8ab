use std::time::Duration;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::{Week, WeeklyPay, wage};

use crate::money;

fn pay(name: &str, week: u8, days: [&str; 5]) -> WeeklyPay {
    WeeklyPay::new(name.parse().unwrap(), Week::new(week).unwrap(), days.map(money)).unwrap()
}

#[test]
fn a_month_touches_one_to_six_weeks() {
    assert_eq!((0..=7).filter(|&week| Week::new(week).is_ok()).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    assert_eq!("7".parse::<Week>().unwrap_err().to_string(), "the week must be from 1 to 6");
}

#[test]
fn display_shows_name_week_days_and_total() {
    let expected = [
        "Ana, week 2",
        "  Mon       1,000.00",
        "  Tue           2.00",
        "  Wed           3.00",
        "  Thu           4.00",
        "  Fri           0.50",
        "  Total     1,009.50",
    ];
    assert_eq!(pay("Ana", 2, ["1000", "2", "3", "4", "0.5"]).to_string(), expected.join("\n"));
}

#[test]
fn adding_goes_day_by_day_and_keeps_the_first_name_and_week() {
    let sum = pay("Ana", 2, ["1", "2", "3", "4", "5"]) + pay("Ben", 3, ["10", "20", "30", "40", "50"]);
    assert_eq!((sum.name().as_str(), sum.week().get()), ("Ana", 2));
    assert_eq!(sum.days(), &["11", "22", "33", "44", "55"].map(money));
    assert_eq!(sum.total(), money("165"));
}

#[test]
fn a_day_or_a_total_that_overflows_is_refused() {
    let monday = pay("Ana", 1, ["999999999999.99", "0", "0", "0", "0"]);
    assert_eq!(monday.checked_add(&monday), None);
    assert_eq!(monday.checked_add(&pay("Ben", 1, ["0", "0.01", "0", "0", "0"])), None);
    assert_eq!(WeeklyPay::new(monday.name().clone(), Week::MIN, [Money::MAX; 5]), Err(MoneyError::TooLarge));
}

#[test]
fn order_follows_totals_and_agrees_with_equality() {
    let ana = pay("Ana", 1, ["5", "0", "0", "0", "0"]);
    let ben = pay("Ben", 1, ["1", "1", "1", "1", "1"]);
    let cai = pay("Cai", 1, ["0", "0", "0", "0", "5.01"]);
    assert!(cai > ana);
    assert!(ben < cai);
    assert_eq!(ana.partial_cmp(&ana.clone()), Some(std::cmp::Ordering::Equal));
    assert_eq!(ana.partial_cmp(&ben), None);
    assert_eq!(ana.comparison(&ben).to_string(), "The two totals are equal.");
    assert_eq!(ana.comparison(&cai).to_string(), "Cai's total is greater, by 0.01.");
    assert_eq!(cai.comparison(&ana).to_string(), "Cai's total is greater, by 0.01.");
}

#[test]
fn a_wage_is_rounded_half_up_and_never_wraps() {
    let minutes = |minutes: u64| Duration::from_secs(60 * minutes);
    for (rate, time, pay) in [
        ("12.50", minutes(435), "90.63"),
        ("12.03", minutes(470), "94.24"),
        ("0.01", minutes(30), "0.01"),
        ("0.01", minutes(30) - Duration::from_nanos(1), "0"),
        ("0", Duration::MAX, "0"),
        ("999999999999.99", minutes(60), "999999999999.99"),
    ] {
        assert_eq!(wage(money(rate), time), Ok(money(pay)), "{rate} for {time:?}");
    }
    assert_eq!(wage(Money::MAX, minutes(61)), Err(MoneyError::TooLarge));
    assert_eq!(wage(Money::MAX, Duration::MAX), Err(MoneyError::TooLarge));
}
