use std::format;
use std::prelude::rust_2024::*;

use super::{ADD, RELIEF, TaxResident};
use crate::rules::tax::{Band, Rate, Schedule, Year};
use crate::{App, Program};

impl TaxResident {
    pub(crate) fn check_invariants(&self) {
        assert!(self.focus <= ADD || self.focus.index_from(RELIEF, self.relief_count()).is_some());
        let mut fresh = self.clone();
        fresh.work_out();
        assert_eq!(format!("{:?}", self.working), format!("{:?}", fresh.working));
        assert_eq!(self.schedule().basis(), self.rate.check.basis(self.rate.text()));
    }
}

fn app() -> App {
    App::in_program(Program::TaxResident)
}

#[test]
fn the_working_is_live_and_labels_the_flat_rate() {
    app()
        .press("Ana⏎10,000.50")
        .shows("Tax: 1,500.08|This is no country's real tax.|15% of 10,000.50: 1,500.08");
    app().press("⏎x").shows("Income: not an amount such as 1,234.50").lacks("Tax:");
}

#[test]
fn a_year_shows_each_band_the_rebates_rule_and_the_effective_rate() {
    let mut app = app();
    app.press("⏎86400.50⏎500⏎→")
        .shows("Rates not confirmed|YA 2027 is not confirmed: uses YA 2024's bands, with no rebate")
        .press("→→⏎10000");
    app.shows(
        "Income: 86,400.50|Deductions: 500.00|Reliefs: 10,000.00|Tax: 2,863.04|3.31% of income|Chargeable: 75,900.50|\
         0% of 20,000: 0.00|2% of 10,000: 200.00|3.5% of 10,000: 350.00|\
         7% of 35,900.50: 2,513.04|Gross tax: 3,063.04|Rebate: 200.00|60% of gross, at most 200.00|\
         1,000 more relief saves: 70.00",
    );
    app.set_screen_size(400, 360).unwrap();
    app.press("↑↑↑2500000").shows("Chargeable: 2,489,500.00");
    assert_eq!(app.texts().iter().filter(|text| text.contains("% of ") && text.contains(": ")).count(), 13);
}

#[test]
fn every_band_can_be_scrolled_to_on_a_small_screen_and_the_tax_stays_in_sight() {
    let mut app = app();
    app.set_screen_size(240, 240).unwrap();
    let band =
        |index: u64| Band::new(format!("{index}000").parse().unwrap(), format!("{index}%").parse().unwrap());
    app.set_tax_schedule(Schedule::custom((1..=24).map(band)).unwrap());
    app.press("↓25000→→→").is_on("Scroll down");
    let mut bands = std::collections::BTreeSet::new();
    for _ in 0..5 {
        app.shows("Tax: 3,000.00");
        bands.extend(app.texts().into_iter().filter(|text| text.contains("% of 1,000")));
        app.press("⏎");
    }
    assert_eq!(bands.len(), 24);
}

#[test]
fn the_rate_goes_round_flat_the_years_from_the_newest_and_a_custom_schedule() {
    let mut app = app();
    app.set_tax_schedule(Schedule::custom([Band::new("0".parse().unwrap(), Rate::FLAT)]).unwrap());
    let years = (2017..=2027).rev().map(|year| format!("YA {year}"));
    let ring: Vec<String> = ["Your own".into(), "Flat 15%".into()].into_iter().chain(years).collect();
    app.press("↓↓↓");
    ring.iter().for_each(|rate| _ = app.is_on(&format!("Rate: {rate}")).press("→"));
    ring.iter().rev().for_each(|rate| _ = app.press("←").is_on(&format!("Rate: {rate}")));
    app.set_tax_schedule(Schedule::singapore(Year::new(2030).unwrap()));
    app.shows("Rate: YA 2030").press("→").shows("Rate: YA 2027");
}

#[test]
fn the_years_reach_the_one_after_today_s_even_after_clear() {
    let mut app = app();
    app.set_date("2031-01-02".parse().unwrap());
    app.press("Ana").click("Clear").press("←⏎↓↓↓→").is_on("Rate: YA 2032").press("→").is_on("Rate: YA 2031");
}

#[test]
fn a_year_can_be_typed_and_half_of_one_gives_no_tax() {
    let mut app = app();
    app.press("↓50000↓↓202").shows("Rate: 202 (!)").lacks("Tax:");
    app.press("3").shows("Tax: 1,250.00").press("↓").shows("Rate: YA 2023");
    app.press("↑2016↓").shows("Rate: the year of assessment must be 2017 or later, in four digits");
    app.press("↑→").shows("Rate: YA 2022");
}

#[test]
fn a_removed_relief_can_be_put_back_until_the_next_edit() {
    let mut app = app();
    app.press("↑1⏎20⏎300⏎").lacks("Undo").click("Remove relief 2").shows("Reliefs: 301.00");
    app.clone().press("↶").is_on("Relief 2: 20").lacks("Undo");
    app.clone().press("↑5").lacks("Undo");
    app.click("Undo").shows("Reliefs: 321.00|Relief 1: 1.00|Relief 2: 20|Relief 3: 300.00");
}

#[test]
fn reliefs_are_added_and_removed() {
    let mut app = app();
    app.press("↑1⏎20⏎300⏎").shows("Reliefs: 321.00|Relief 3: 300.00");
    app.press("↑↑→")
        .is_on("Remove relief 2")
        .press("⏎")
        .shows("Reliefs: 301.00")
        .lacks("Relief 3")
        .is_on("Relief 2: 300");
    app.click("Remove relief 1").is_on("Relief 1: 300");
    app.press("↓⏎").shows("Relief 2: 0.00").press("↑").lacks("Relief 2").is_on("Relief 1: 300");
}

#[test]
fn backspace_stays_in_its_relief() {
    let mut app = app();
    app.press("↑1000⏎2000⏎3000↑↑⌫⌫⌫⌫⌫⌫⌫").shows("Relief 1: 0.00|Relief 2: 2,000.00|Relief 3: 3,000.00");
    app.clone().press("→⏎⏎").shows("Relief 1: 2,000.00|Relief 2: 3000");
    app.press("↓").lacks("Relief 3").is_on("Relief 1: 2000");
}

#[test]
fn a_bad_relief_out_of_view_is_named_and_a_key_scrolls_back_to_the_cursor() {
    let mut app = app();
    app.press("↑5⏎x⏎").press(&"1⏎".repeat(12)).lacks("Relief 2: x");
    app.shows("Relief 2: not an amount such as 1,234.50")
        .click("Scroll up|Scroll up")
        .shows("Name: Resident|Relief 2: x (!)");
    app.press("↑").is_on("Relief 14: 1").lacks("Name");
}

#[test]
fn a_seventeenth_relief_and_an_overflow_are_refused() {
    app().press("↑").press(&"1⏎".repeat(18)).shows("Relief 16: 1.00|at most 16 reliefs");
    app().press("↑999999999999.99⏎1").shows("Relief 2: the sum of the reliefs is too large");
}

#[test]
fn clear_asks_once_and_empties_the_save() {
    let mut app = app();
    app.press("Ana↓86400↓500↓↓1000").click("Clear").is_on("Keep").press("⏎").shows("Name: Ana");
    app.click("Clear").press("⎋").shows("Name: Ana");
    assert!(!app.take_cleared());
    app.click("Clear").press("←⏎").shows("Name: Resident");
    assert_eq!([app.take_cleared(), app.take_cleared()], [true, false]);
    assert_eq!(app.saved(), self::app().saved());
}

#[test]
fn the_report_has_every_relief_and_the_year_s_caveat_or_else_the_fault() {
    let mut app = app();
    app.press("↓50000↓250↓2031↓1000⏎20");
    let report = std::format!("{}", app.report().unwrap());
    let lines: std::vec::Vec<_> =
        report.lines().map(|line| line.split_whitespace().collect::<std::vec::Vec<_>>().join(" ")).collect();
    for line in ["Name: Resident", "Deductions 250.00", "Relief 1 1,000.00", "Relief 2 20.00", "Tax 1,161.10"]
    {
        assert!(lines.iter().any(|found| found == line), "{line} in {report}");
    }
    assert!(report.ends_with("\nYA 2031 is not confirmed: uses YA 2024's bands, with no rebate"));
    assert_eq!(
        std::format!("{}", app.press("x").report().unwrap()),
        "Relief 2: not an amount such as 1,234.50\nCorrect it to see the tax."
    );
    assert!(app.press("⎋").report().is_none());
}

#[test]
fn either_form_names_its_problem_only_while_it_has_no_working() {
    let most = "999999999999⏎";
    for (program, keys, problem) in [
        (Program::TaxResident, "↓5".into(), None),
        (Program::TaxResident, "↓5x↓".into(), Some("Income: not an amount")),
        (Program::TaxResident, format!("↑{most}{most}"), Some("Relief 2: ")),
        (Program::WeeklyPay, "↓↓5".into(), None),
        (Program::WeeklyPay, "↓↓↓5x".into(), Some("Employee A, Tue: not an amount")),
        (Program::WeeklyPay, format!("↓↓{most}{most}"), Some("too large")),
    ] {
        let said = App::in_program(program).press(&keys).problem().map(|said| said.to_string());
        assert_eq!(
            said.as_ref().map(|said| problem.is_some_and(|words| said.contains(words))),
            problem.map(|_| true),
            "{said:?}"
        );
    }
}
