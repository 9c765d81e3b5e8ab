use std::prelude::rust_2024::*;

use std::format;

use crate::{App, Program};

fn app() -> App {
    App::in_program(Program::WeeklyPay)
}

#[test]
fn totals_sum_and_verdict_are_live() {
    let mut app = app();
    app.shows("The two totals are equal.").press("Ana⏎2⏎80⏎20,5").shows("Total A: 100.50|Total B: 0.00");
    app.press("↑↑↑→Ben⏎⏎1,000").shows("Total A: 100.50|Total B: 1,000.00");
    app.shows("Ben's total is greater, by 899.50.|Sum: 1,100.50")
        .click("Scroll down")
        .shows("Mon: 1,080.00|Tue: 20.50");
}

#[test]
fn the_verdict_has_the_whole_name() {
    for name in ["Tan Wei Ming".into(), "陈".repeat(32), "W".repeat(96)] {
        let mut app = app();
        app.set_screen_size(240, 240).unwrap();
        app.press(&name).press("↓↓5").shows(&format!("Total A: 5.00|{name}'s total is greater, by 5.00."));
    }
    app().press("Ana→Ana↓↓5").shows("Ana's total B is greater, by 5.00.");
}

#[test]
fn a_bad_entry_is_explained_and_stays_to_be_corrected() {
    let mut app = app();
    app.press("⏎⏎1.255↓↓").shows("Mon: 1.255 (!)|Mon: the amount has a fraction of a cent").lacks("Total");
    app.press("↑↑⌫").shows("Total A: 1.25").press("↑7").shows("Week: must be a whole number from 1 to 6");
    app.press("↑").press(&"陈".repeat(32)).press("x").shows("Name: the name is longer than 96 bytes");
    // Spaces are trimmed from a name, but they too fill the field.
    self::app().press(&format!("Ana{}", " ".repeat(94))).shows("Name: the name is longer than 96 bytes");
    self::app().press("⏎⏎000000000000000000012").shows("Mon: too many characters|This field is full.");
}

#[test]
fn an_overflow_is_shown_as_one() {
    app().press("⏎⏎999999999999.99⏎0.01").shows("Total A: too large");
    app().press("⏎⏎999999999999.99↑↑→⏎⏎0.01").shows("Sum: too large");
}

#[test]
fn clear_erases_both_employees() {
    let mut app = app();
    app.press("Ana→Ben↓3↓80").click("Clear|Clear");
    assert_eq!(app.saved(), self::app().saved());
}

#[test]
fn the_report_has_both_weeks_their_sum_and_the_verdict_or_else_the_fault() {
    let report = |app: &mut App| std::format!("{}", app.report().unwrap());
    let mut app = app();
    let whole = report(app.press("Ana↓↓5↑↑→Ben↓3↓80"));
    for part in [
        "Ana, week 1\n  Mon           5.00",
        "Ben, week 3\n",
        "Both together\n  Mon ",
        "  Total        85.00\n\nBen's total is greater, by 75.00.",
    ] {
        assert!(whole.contains(part), "{part} in {whole}");
    }
    assert_eq!(report(app.press("x")), "Employee B, Mon: not an amount such as 1,234.50");
    assert!(report(app.press("⌫⌫⌫999999999999.99")).contains("Both together: too large"));
    assert!(report(app.press("↓1")).starts_with("too large"));
}

#[test]
fn one_name_in_both_columns_is_kept_and_its_weeks_tell_the_totals_apart() {
    let mut app = App::in_program(Program::WeeklyPay);
    app.press("Ana⏎⏎100⏎⏎⏎⏎⏎Ana⏎⏎150").shows("Ana's total B is greater, by 50.00.");
    app.press("↑2").shows("Ana's week 2 is greater, by 50.00.");
    let report = app.report().unwrap().to_string();
    assert!(report.starts_with("Ana, week 1\n") && report.contains("\nAna, week 2\n"), "{report}");
    assert!(report.ends_with("Ana's week 2 is greater, by 50.00."), "{report}");
}

#[test]
fn undo_brings_back_what_was_typed_over_and_forgets_only_the_oldest_steps() {
    let mut app = App::in_program(Program::WeeklyPay);
    app.press("↓↓120↓130↑5↓6↶↶")
        .is_on("Mon: 120")
        .shows("Total A: 250.00")
        .press("↷")
        .shows("Total A: 135.00");
    for amount in 100..200 {
        app.press(&std::format!("↓↑{amount}"));
    }
    app.press(&"↶".repeat(100)).is_on("Mon: 171").press(&"↷".repeat(100)).is_on("Mon: 199");
}

#[test]
fn a_keyboard_goes_between_the_two_columns_of_a_day() {
    let mut app = App::in_program(Program::WeeklyPay);
    app.set_controls(crate::Controls::Keyboard);
    app.press("↓↓120→130").shows("Mon: 120.00|Mon (B): 130").press("⇱←").is_on("Mon: 120");
    app.press("→→").is_on("Keypad").press("140").is_on("Mon (B): 140");
}

#[test]
fn no_line_of_the_working_becomes_a_formula_in_a_spreadsheet() {
    for name in ["=1+1", "+1", "-1", "@SUM(A1)", "\"=1\""] {
        let report =
            App::in_program(Program::WeeklyPay).press(name).press("↓↓5").report().unwrap().to_string();
        let named: Vec<_> = report.lines().filter(|line| line.contains(name)).collect();
        assert!(
            named.len() == 2 && named.iter().all(|line| line.starts_with(&["'", name].concat())),
            "{report}"
        );
    }
}
