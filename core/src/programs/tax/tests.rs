use std::format;
use std::prelude::rust_2024::*;

use super::TaxResident;
use crate::rules::rng::Pcg;
use crate::rules::tax::{Band, Rate, Schedule, Year};
use crate::{App, Program};

impl TaxResident {
    pub(crate) fn check_invariants(&self) {
        assert!(self.can_focus(self.focus));
        let mut fresh = self.clone();
        fresh.settle();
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
         7% of 35,900.50: 2,513.04|Gross tax: 3,063.04|Year's rebate: 200.00|60% of gross, at most 200.00|\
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
    app.press("Ana").click("Clear").press("←⏎↓↓↓→").is_on("Rate: YA 2031").press("←").is_on("Rate: YA 2032");
}

#[test]
fn the_first_turn_and_the_list_go_to_the_year_that_is_due() {
    for (today, turned, listed) in [
        (Some("2025-04-18"), "YA 2025", "YA 2025"),
        (Some("2026-12-31"), "YA 2026", "YA 2026"),
        (Some("2027-01-01"), "YA 2027", "YA 2027"),
        (Some("9999-12-31"), "YA 9999", "YA 9999"),
        // A clock that was never set names no year that has rules.
        (Some("1970-01-01"), "YA 2027", "Flat 15%"),
        (None, "YA 2027", "Flat 15%"),
    ] {
        let mut app = app();
        if let Some(today) = today {
            app.set_date(today.parse().unwrap());
        }
        app.clone().press("↓↓↓→").is_on(&format!("Rate: {turned}"));
        app.set_controls(crate::Controls::Touch);
        app.click("Rate").is_on(listed);
        app.clone().press("⎋").shows("Rate: Flat 15%");
        app.press("⏎").shows(&format!("Rate: {listed}"));
    }
}

#[test]
fn the_list_opens_on_a_chosen_year_and_turning_back_reaches_the_later_years_and_flat() {
    let mut app = app();
    app.set_date("2026-03-01".parse().unwrap());
    app.press("↓↓↓→←").is_on("Rate: YA 2027").press("←").is_on("Rate: Flat 15%");
    app.press("←").is_on("Rate: YA 2017").set_controls(crate::Controls::Touch);
    app.click("Rate").is_on("YA 2017");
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
fn removed_reliefs_come_back_in_their_places_and_go_again() {
    let mut app = app();
    app.press("↑1⏎20⏎300⏎").lacks("Undo").click("Remove relief 2|Remove relief 1").shows("Reliefs: 300.00");
    app.press("↶").is_on("Relief 1: 1").click("Undo").lacks("Undo");
    app.shows("Reliefs: 321.00|Relief 1: 1.00|Relief 2: 20|Relief 3: 300.00");
    app.press("↷").click("Redo").shows("Reliefs: 300.00").lacks("Redo");
}

#[test]
fn undo_takes_back_whole_entries() {
    let mut app = app();
    app.press("↓8501⌫00↑↶").is_on("Income: 0.00").press("↷").is_on("Income: 85000");
    app.press("↓↑70↓↑9↶").is_on("Income: 70").press("↶").is_on("Income: 85000");
    // Typing replaces what has come back, and ends the redoing.
    app.press("5↷").is_on("Income: 5").lacks("Redo");
    app.set_field(3, "60000").unwrap();
    app.set_field(3, "6").unwrap();
    app.set_field(3, "65").unwrap();
    app.press("↶").is_on("Income: 60000");
}

#[test]
fn undo_brings_back_the_rate_before_a_field_that_it_had_hidden() {
    let mut app = app();
    app.press("↓↓↓2025↑↑↑↑40↓↓↓↓←←←")
        .shows("Rate: Flat 15%")
        .press("↶↶↶")
        .shows("Rate: YA 2025|Rebate: 40.00");
    app.press("↶").is_on("Rebate: 0.00").press("↶").is_on("Rate: Flat 15%");
}

#[test]
fn clear_leaves_nothing_to_undo() {
    let mut app = app();
    app.press("↓500↓↑600").click("Clear|Clear").press("↶↷").shows("Income: 0.00").lacks("Undo");
}

#[test]
fn undoing_goes_back_only_through_forms_that_were_on_the_screen() {
    let keys: Vec<char> = "↑↓⏎⏎→←⌫⌫1250↶↷".chars().collect();
    for seed in 0..200 {
        let (mut rng, mut app) = (Pcg::seeded(seed), app());
        let mut seen = vec![app.save_stamp()];
        for _ in 0..150 {
            app.press(&keys[rng.below(keys.len() as u32) as usize].to_string());
            seen.push(app.save_stamp());
        }
        let latest = app.press("⎋").save_stamp();
        app.open(Program::TaxResident);
        let mut undone = 0;
        while app.save_stamp() != app.press("↶").save_stamp() {
            assert!(seen.contains(&app.save_stamp()), "{seed}: {:?}", app.texts());
            undone += 1;
        }
        assert_eq!(app.press(&"↷".repeat(undone)).save_stamp(), latest, "{seed}");
    }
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
    app()
        .press("↑999999999999.99⏎1⏎x")
        .shows("Relief 3: not an amount such as 1,234.50")
        .lacks("Relief 2: the");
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

/// 50,000 of income and 250 of deductions in YA 2025, with the cursor on the donation.
fn on_donation() -> App {
    let mut app = app();
    app.set_screen_size(400, 390).unwrap();
    app.press("↓50000↓250↓2025↓↓").is_on("Donation: 0.00");
    app
}

#[test]
fn a_donation_counts_at_250_percent_and_a_personal_rebate_comes_off_last() {
    let mut app = on_donation();
    app.press("1000.01").shows("Tax: 857.50|Donation at 250%: 2,500.03|Chargeable: 47,249.97");
    app.lacks("Your rebate").press("↓300").shows("Tax: 557.50");
    app.shows("Gross tax: 1,057.50|Year's rebate: 200.00|Your rebate, used: 300.00|Your rebate, left: 0.00");
    app.press("0").shows("Tax: 0.00|Your rebate, used: 857.50|Your rebate, left: 2,142.50");
    let report = app.report().unwrap().to_string();
    assert!(report.contains("Personal rebate left                      2,142.50"), "{report}");
    assert!(report.ends_with("\nDeductions include 2,500.03: 250% of a donation of 1,000.01"), "{report}");
}

#[test]
fn another_rate_keeps_the_donation_and_the_rebate_but_neither_shows_nor_counts_them() {
    let own = Schedule::custom([Band::new("0".parse().unwrap(), Rate::FLAT)]).unwrap();
    for (schedule, keys) in
        [(Schedule::flat(), "1000↓300"), (own, "1000↓300"), (Schedule::flat(), "x↓85.000")]
    {
        let mut app = on_donation();
        let report = app.press(keys).report().unwrap().to_string();
        app.set_tax_schedule(schedule);
        app.shows("Tax: 7,462.50").lacks("Donation").lacks("Rebate");
        assert!(app.item("Rate").has_focus && app.problem().is_none());

        let mut reopened = App::new(0);
        reopened.load(&app.saved()).unwrap();
        assert_eq!(reopened.press("2025↓↓↓").report().unwrap().to_string(), report);
    }
}

#[test]
fn a_bad_or_too_large_donation_or_rebate_is_named() {
    for (keys, problem) in [
        ("x↑", "Donation: not an amount such as 1,234.50"),
        ("↓-5↓", "Rebate: an amount cannot be negative"),
        ("400000000000", "Donation: it makes the deductions too large"),
        // This one fits by itself, but not with the other deductions.
        ("399999999999", "Donation: it makes the deductions too large"),
    ] {
        let mut app = on_donation();
        app.press(keys).shows(problem).lacks("Tax:");
        assert_eq!(app.problem().unwrap().to_string(), problem);
    }
}

#[test]
fn clear_erases_a_donation_and_a_rebate_that_are_hidden() {
    let mut app = on_donation();
    app.press("1000↓300").set_tax_schedule(Schedule::flat());
    app.click("Clear").press("←⏎");
    assert_eq!(app.saved(), self::app().saved());
}

#[test]
fn a_click_on_the_rate_lists_the_years_and_one_can_still_be_typed() {
    app().click("Rate|YA 2021").is_on("Rate: YA 2021");
    app().click("Rate").press("2023").is_on("Rate: 2023").press("↓").shows("Rate: YA 2023");
}
