use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{Band, Rate, Schedule, TaxError, TaxResident, Year};
use rand_core::Rng;

use crate::{any_money, money, test_rng};

fn year(year: u16) -> Schedule {
    Schedule::singapore(Year::new(year).unwrap())
}

fn band(over: &str, basis_points: u16) -> Band {
    Band::new(money(over), Rate::from_basis_points(basis_points).unwrap())
}

fn resident(income: &str, deductions: &str, reliefs: &[&str]) -> TaxResident {
    let mut resident = TaxResident::new("Ana".parse().unwrap(), money(income));
    resident.set_deductions(money(deductions));
    reliefs.iter().for_each(|relief| resident.add_relief(money(relief)).unwrap());
    resident
}

#[test]
fn flat_tax_is_rounded_half_up_once_and_is_never_negative() {
    for (income, reliefs, tax) in [
        ("10000.50", &[][..], "1500.08"),
        ("10000.30", &[], "1500.05"),
        ("10000.03", &[], "1500.00"),
        ("200000", &["90000", "10000"], "15000"),
        ("100", &["60", "60"], "0"),
        ("999999999999.99", &[], "150000000000.00"),
    ] {
        assert_eq!(resident(income, "0", reliefs).assess(&Schedule::flat()).tax, money(tax), "{income}");
    }
}

#[test]
fn the_iras_table_comes_out_to_the_cent() {
    let table = [
        (20_000, 0),
        (30_000, 200),
        (40_000, 550),
        (80_000, 3_350),
        (120_000, 7_950),
        (160_000, 13_950),
        (200_000, 21_150),
        (240_000, 28_750),
        (280_000, 36_550),
        (320_000, 44_550),
        (500_000, 84_150),
        (1_000_000, 199_150),
        (1_000_100, 199_174),
    ];
    let gross = |ya, income: u64| resident(&income.to_string(), "0", &[]).assess(&year(ya)).gross_tax.cents();
    for (income, tax) in table {
        for ya in (2017..=2027).filter(|&ya| ya >= 2024 || income <= 500_000) {
            assert_eq!(gross(ya, income), tax * 100, "{income} in {ya}");
        }
    }
    assert_eq!(gross(2023, 1_000_000), (84_150 + 110_000) * 100);
}

#[test]
fn the_iras_worked_examples_come_out_to_the_cent() {
    for (ya, income, deductions, reliefs, expected) in [
        (2017, "125000", "0", "98590", ["98590", "26410", "128.20", "25.64", "102.56"]),
        (2018, "125000", "0", "98590", ["80000", "45000", "900", "0", "900"]),
        (2025, "50000", "250", "15000", ["15000", "34750", "366.25", "200", "166.25"]),
    ] {
        let got = resident(income, deductions, &[reliefs]).assess(&year(ya));
        assert_eq!([got.reliefs, got.chargeable, got.gross_tax, got.rebate, got.tax], expected.map(money));
    }
}

#[test]
fn rebates_follow_the_year_and_deductions_escape_the_cap() {
    for ya in 2017..=2030 {
        let expected = match ya {
            2017 => ["40", "500"],
            2019 | 2024 => ["100", "200"],
            2025 => ["120", "200"],
            _ => ["0", "0"],
        };
        let rebates = ["30000", "300000"].map(|income| resident(income, "0", &[]).assess(&year(ya)).rebate);
        assert_eq!(rebates, expected.map(money), "{ya}");
        let caveat = Year::new(ya).unwrap().caveat();
        assert_eq!(caveat.map(|text| text.contains("no rebate")), (ya >= 2026).then_some(true));
    }
    assert_eq!(resident("200000", "10000", &["90000"]).assess(&year(2024)).chargeable, money("110000"));
    assert_eq!(" 2024".parse::<Year>().unwrap().to_string(), "2024");
    for text in ["2016", "10000", "24", "last"] {
        assert!(text.parse::<Year>().unwrap_err().to_string().contains("2017 or later"));
    }
}

#[test]
fn a_resident_has_up_to_16_reliefs_whose_sum_fits() {
    let mut ana = resident("1", "0", &["1", "2", "3"]);
    assert_eq!(ana.add_relief(Money::MAX), Err(TaxError::ReliefsTooLarge));
    assert_eq!(ana.reliefs(), ["1", "2", "3"].map(money));
    assert_eq!(resident("1", "0", &["1"; 16]).add_relief(Money::ZERO), Err(TaxError::TooManyReliefs));
}

#[test]
fn thresholds_must_rise_but_rates_may_fall() {
    let falling = Schedule::custom([band("100", 10_000), band("200", 5)]).unwrap();
    assert_eq!(resident("1200", "0", &[]).assess(&falling).tax, money("100.50"));
    assert_eq!(Schedule::custom([band("5", 1), band("5", 2)]), Err(TaxError::ThresholdNotRising));
    assert_eq!(Schedule::custom([band("5", 1), band("4", 2)]), Err(TaxError::ThresholdNotRising));
    assert_eq!(Schedule::custom([]), Err(TaxError::NoBands));
    let bands = |count| (0..count).map(|over: u32| band(&over.to_string(), 1));
    assert_eq!(Schedule::custom(bands(24)).unwrap().bands().len(), 24);
    assert_eq!(Schedule::custom(bands(25)), Err(TaxError::TooManyBands));
    assert_eq!(Rate::from_basis_points(10_001), Err(TaxError::RateOver100));
    let rates = [0, 5, 350, 1_125, 10_000].map(|points| band("0", points).rate().to_string());
    assert_eq!(rates, ["0%", "0.05%", "3.5%", "11.25%", "100%"]);
}

#[test]
fn the_built_in_bands_pass_the_checks_that_anyone_elses_must() {
    for schedule in [Schedule::flat(), year(2023), year(2024)] {
        assert_eq!(Schedule::custom(schedule.bands().iter().copied()).unwrap().bands(), schedule.bands());
    }
}

#[test]
fn any_schedule_agrees_with_a_wide_integer_calculation() {
    let mut rng = test_rng();
    for _ in 0..5_000 {
        let mut thresholds: Vec<_> = (0..=rng.next_u32() % 24).map(|_| any_money(&mut rng)).collect();
        thresholds.sort();
        thresholds.dedup();
        let steps: Vec<_> = thresholds.iter().map(|&over| (over, (rng.next_u32() % 10_001) as u16)).collect();
        let bands = steps.iter().map(|&(over, rate)| Band::new(over, Rate::from_basis_points(rate).unwrap()));
        let schedule = Schedule::custom(bands).unwrap();
        let [income, deductions, reliefs] = [(); 3].map(|()| any_money(&mut rng));

        // Not band by band: each change of rate applies to everything above its threshold.
        let wide = |amount: Money| i128::from(amount.cents());
        let chargeable = (wide(income) - wide(deductions) - wide(reliefs)).max(0);
        let (mut exact, mut rate_below) = (0, 0);
        for &(over, rate) in &steps {
            exact += (chargeable - wide(over)).max(0) * (i128::from(rate) - rate_below);
            rate_below = i128::from(rate);
        }

        let got = schedule.assess(income, deductions, reliefs);
        assert_eq!((wide(got.chargeable), wide(got.tax)), (chargeable, (2 * exact + 10_000) / 20_000));
        assert_eq!(schedule.shares(got.chargeable).map(|share| wide(share.tax)).sum::<i128>(), wide(got.tax));
        for share in schedule.shares(got.chargeable) {
            let exact = wide(share.income) * i128::from(share.band.rate().basis_points());
            assert!(share.income > Money::ZERO && (wide(share.tax) * 10_000 - exact).abs() < 10_000);
        }
    }
}

#[test]
fn details_show_every_line() {
    let words = |resident: TaxResident, schedule| {
        let text = resident.details(&schedule).to_string();
        text.lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(
        words(resident("10100.50", "0", &["60", "40"]), Schedule::flat()),
        "Name: Ana|Rate: flat 15% (no country's real tax)|Effective rate: 14.85% of the income|\
         Marginal rate: 15% on further income|1,000 more of relief would save 150.00|Income 10,100.50|Number of reliefs 2|Relief 1 60.00|\
         Relief 2 40.00|Sum of reliefs 100.00|Chargeable income 10,000.50|15% of 10,000.50 1,500.08|Tax 1,500.08"
    );
    assert_eq!(
        words(resident("115000", "250", &["90000"]), year(2025)),
        "Name: Ana|Rate: Singapore resident, YA 2025 (an estimate)|Effective rate: 0.14% of the income|\
         Marginal rate: 3.5% on further income|1,000 more of relief would save 0.00|\
         Income 115,000.00|Deductions 250.00|\
         Number of reliefs 1|Relief 1 90,000.00|Sum of reliefs 90,000.00|Reliefs after the cap 80,000.00|\
         Chargeable income 34,750.00|0% of 20,000.00 0.00|2% of 10,000.00 200.00|3.5% of 4,750.00 166.25|\
         Gross tax 366.25|60% of it is given back 219.75|up to a cap of 200.00|Rebate 200.00|Tax 166.25"
    );
    assert!(
        words(resident("1", "0", &[]), year(2021)).ends_with("|YA 2021 has no rebate|Rebate 0.00|Tax 0.00")
    );
    assert!(words(resident("1", "0", &[]), year(2027)).contains("|YA 2027 is assumed to have no rebate|"));
    let widest = Schedule::custom([band("0", 9_999)]).unwrap();
    assert!(words(resident("999999999999.99", "0", &[]), widest).contains("99.99% of 999,999,999,999.99"));
}

#[test]
fn a_personal_rebate_comes_off_last_and_never_below_zero() {
    for (own, schedule, rebate, tax, left) in [
        ("100", year(2025), "300.00", "950.00", "0.00"),
        ("5000", year(2025), "1,250.00", "0.00", "3,950.00"),
        ("5000", Schedule::flat(), "5,000.00", "2,500.00", "0.00"),
        ("999999999999.99", Schedule::flat(), "7,500.00", "0.00", "999,999,992,499.99"),
    ] {
        let mut resident = resident("50000", "0", &[]);
        resident.set_rebate(own.parse().unwrap());
        let assessment = resident.assess(&schedule);
        assert_eq!([assessment.rebate.to_string(), assessment.tax.to_string()], [rebate, tax]);
        let details = resident.details(&schedule).to_string();
        let line = details.lines().find(|line| line.contains("Personal rebate left")).unwrap();
        assert!(line.ends_with(&format!(" {left}")), "{details}");
    }
}

#[test]
fn the_saving_from_more_relief_allows_for_bands_the_cap_and_the_rebates() {
    for (income, reliefs, own, schedule, saving) in [
        ("50000", "0", "0", year(2021), "70.00"),
        ("40400", "0", "0", year(2021), "49.00"),
        ("150000", "79700", "0", year(2021), "21.00"),
        ("150000", "80000", "0", year(2021), "0.00"),
        ("25000", "0", "0", year(2025), "8.00"),
        ("50000", "0", "1220", year(2021), "30.00"),
        ("1", "999999999999.99", "0", Schedule::flat(), "0.00"),
    ] {
        let mut resident = resident(income, "0", &[reliefs]);
        resident.set_rebate(own.parse().unwrap());
        assert_eq!(resident.saving_from_relief(&schedule, TaxResident::RELIEF_STEP).to_string(), saving);
    }
}

#[test]
fn the_marginal_rate_is_that_of_the_next_cent() {
    let above_100 = || Schedule::custom([band("100", 10_000)]).unwrap();
    for (income, reliefs, schedule, effective, marginal) in [
        ("79999.99", "0", year(2021), "4.19%", "7%"),
        ("80000", "0", year(2021), "4.19%", "11.5%"),
        ("100", "100.01", Schedule::flat(), "0%", "0%"),
        ("100", "100", Schedule::flat(), "0%", "15%"),
        ("0", "0", above_100(), "0%", "0%"),
        ("999999999999.99", "0", above_100(), "100%", "100%"),
    ] {
        let details = resident(income, "0", &[reliefs]).details(&schedule).to_string();
        let rates = format!("Effective rate: {effective} of the income\nMarginal rate: {marginal} on");
        assert!(details.contains(&rates), "{details}");
    }
}
