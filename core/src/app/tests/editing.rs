//! Fields, as every form has them.

use std::format;
use std::prelude::rust_2024::*;

use crate::{App, Input, Program, SetFieldError};

/// On the tax form's income.
fn app() -> App {
    let mut app = App::in_program(Program::TaxResident);
    app.press("↓");
    app
}

#[test]
fn an_amount_may_have_a_currency_or_full_width_digits() {
    for text in
        ["S$4,200.00", "4200 sgd", "4.200,00€", "Rs.4200", "$4200 USD", "$ 4200", "＄４，２００．００"]
    {
        app().press(text).press("↓").shows("Income: 4,200.00");
    }
    app().press("$.50↓").shows("Income: 0.50");
    app().press("Rs.50↓").shows("Income: 50.00");
    app().press("$50.25↓").shows("Income: 50.25");
    app().press("€50.000↓").shows("Income: €50.000 (!)");
    app().press("-$5").shows("Income: an amount cannot be negative");
    app().press("5k").shows("Income: not an amount such as 1,234.50");
}

#[test]
fn a_caret_mends_a_slip_in_the_middle() {
    app().press("12o.50←←←").is_on("Income: 12o.50 (!)").press("⌫0").is_on("Income: 120.50");
    app().press("12o.50⇱→→⌦5⇲⌫9⇱1").is_on("Income: 1125.59");
    app().press("↑陈玲←美⇱⌫⇲⌦").is_on("Name: 陈美玲");
}

#[test]
fn a_point_that_may_mark_thousands_of_a_currency_is_not_read_as_cents() {
    for text in ["€50.000", "Rp 50.000", "1.500 kr"] {
        App::in_program(Program::TaxResident).press("↓").press(text).is_on(&format!("Income: {text} (!)"));
    }
    App::in_program(Program::TaxResident)
        .press("↓€50.000,00↓€0.500↓")
        .shows("Income: 50,000.00|Deductions: 0.50");
}

#[test]
fn arrows_never_change_an_amount() {
    for keys in 0..4_usize.pow(4) {
        let arrows: String = (0..4).map(|place| ['↑', '↓', '←', '→'][keys >> (2 * place) & 3]).collect();
        app().press("120.50").press(&arrows).click("Name").shows("Income: 120.50|Deductions: 0.00");
    }
}

#[test]
fn shift_tab_goes_to_the_previous_field() {
    app().press("⇥⇥⇤").is_on("Deductions: 0.00").press("⇤⇤⇤").is_on("Add a relief");
}

#[test]
fn typing_replaces_an_amount_after_a_restart_or_a_return_but_not_after_the_caret_has_moved() {
    let mut restarted = App::new(0);
    restarted.load(&app().press("50000").saved()).unwrap();
    restarted.press("60000↓").shows("Income: 60,000.00");
    app().press("50000⎋⏎60000").is_on("Income: 60000").press("↓↑⇲1").is_on("Income: 600001");
}

#[test]
fn a_character_that_does_not_fit_is_never_dropped_in_silence() {
    app().press("00000000000000001.5€").shows("This field is full.");
}

#[test]
fn a_host_sets_a_field_by_its_place_among_the_words() {
    let mut app = app();
    let place = |app: &App, start: &str| app.texts().iter().position(|text| text.starts_with(start)).unwrap();
    let (name, income, rate) = (place(&app, "Name"), place(&app, "Income"), place(&app, "Rate"));
    app.set_field(name, "陈美玲").unwrap();
    app.set_field(rate, "2023").unwrap();
    app.set_field(income, "S$５０,000").unwrap();
    app.is_on("Income: S$50,000").shows("Name: 陈美玲|Rate: YA 2023|Tax: 1,250.00");

    let save = app.saved();
    for (index, text, error) in [
        (0, "5", SetFieldError::NotAField),
        (999, "5", SetFieldError::NotAField),
        (income, &"1".repeat(21), SetFieldError::TooLong),
        (name, &"x".repeat(101), SetFieldError::TooLong),
        (name, "a\nb", SetFieldError::Control),
    ] {
        assert_eq!(app.set_field(index, text), Err(error));
        assert_eq!(app.saved(), save);
    }
    let mut entries = Vec::new();
    app.press("↓").words(|item| entries.extend(item.entry.map(|entry| format!("{}={entry}", item.text))));
    assert_eq!(entries[..2], ["Name: 陈美玲=陈美玲", "Income: 50,000.00=S$50,000"]);
}

#[test]
fn typing_goes_on_after_a_click_on_the_same_field_or_a_change_to_another_program() {
    let mut app = app();
    app.press("50").click("Income").press("0").restart_rally(1, crate::Course::Ask, None);
    app.press("0").is_on("Income: 5000");
}

#[test]
fn each_field_says_what_it_takes() {
    use crate::Purpose::{Amount, Arrow, Name, Number, Plain, Seed};
    let purposes = |app: &App| {
        let mut purposes = Vec::new();
        app.words(|item| purposes.extend((item.purpose != Plain).then_some(item.purpose)));
        purposes
    };
    assert_eq!(purposes(&app()), [Name, Amount, Amount, Number, Arrow, Arrow]);
    assert_eq!(purposes(&App::in_program(Program::Rally)), [Number, Arrow, Arrow, Arrow, Arrow, Seed]);
}

#[test]
fn a_host_moves_the_cursor_without_pressing_anything() {
    fn focus<'a>(app: &'a mut App, start: &str) -> &'a mut App {
        app.focus_item(app.texts().iter().position(|text| text.starts_with(start)).unwrap());
        app
    }
    let app = &mut app();
    focus(app, "Add a relief").is_on("Add a relief").lacks("Relief 1");
    focus(app, "Next Rate").is_on("Add a relief");
    focus(app, "Deductions").press("7").is_on("Deductions: 7");
    focus(app, "Clear").is_on("Clear").press("⏎").is_on("Keep");
    focus(app, "Clear").is_on("Clear");
    focus(app, "Close").is_on("Close (Esc)").press("⏎").shows("Deductions: 7");
}

#[test]
fn a_new_size_in_the_middle_of_an_amount_loses_no_digit() {
    let mut app = App::in_program(Program::TaxResident);
    app.press("↓125←").set_screen_size(240, 320).unwrap();
    app.press("3").is_on("Income: 1235");
}

#[test]
fn a_new_size_leaves_the_help_and_the_question_open() {
    let mut app = App::in_program(Program::TaxResident);
    app.press("↓125").input(Input::Help);
    app.set_screen_size(480, 420).unwrap();
    app.shows("Help").input(Input::Esc);
    app.click("Clear").set_screen_size(240, 320).unwrap();
    app.shows("Erase all of this form?").is_on("Keep");
}

#[test]
fn deleting_a_digit_never_turns_thousands_into_cents() {
    for (keys, income) in [
        ("86,400⌫", "8,640.00"),
        ("1,200⌫5", "1,205.00"),
        ("1,234,567←←⌦0", "1,234,507.00"),
        ("86,400.50⇱→→→⌦", "8,600.50"),
        ("12,50⌫", "12.50"),
        ("1.234,56⌫", "1,234.50"),
    ] {
        App::in_program(Program::TaxResident).press(&format!("↓{keys}↓")).shows(&format!("Income: {income}"));
    }
}

#[test]
fn typing_replaces_what_a_key_or_a_double_click_has_selected() {
    let app = || App::in_program(Program::TaxResident);
    app().press("↓70000⌘60000").is_on("Income: 60000");
    app().press("↓70000←←⌘⌫5").is_on("Income: 5");
    app().press("↓70000⌘←5").is_on("Income: 700050");
    app().press("Ana⌘Ben").is_on("Name: Ben");
    app().press("↓50").click("Income|Income").press("60").is_on("Income: 60");
    app().press("Ana").click("Name").press("s").is_on("Name: Anas");
    assert!(app().press("↓50↓").click("Income").frame() == app().press("↓50⌘").frame());
    assert!(app().press("↓50⌘").frame() != app().press("↓50").frame());
}
