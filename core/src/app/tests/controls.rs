//! Keyboard, six buttons and touch.

use super::drawing::two_screens_of_each_program;
use crate::{App, Controls, Program};

fn with(controls: Controls, program: Program) -> App {
    let mut app = App::in_program(program);
    app.set_controls(controls);
    app
}

#[test]
fn hints_name_only_what_the_user_has() {
    let of_keyboard = ["Bksp", "F1", "Tab", "0-9", "(?)", "?:", "u,d,l,r"];
    let of_buttons = ["Enter)", "Enter:", "Esc", "←", "↑", "→", "↓"];
    for (controls, lacking) in
        [(Controls::Buttons, &of_keyboard[..]), (Controls::Touch, &[&of_keyboard[..], &of_buttons].concat())]
    {
        for (mut app, keys) in two_screens_of_each_program()
            .flat_map(|app| ["", "↓", "↓↓↓", "⁇"].map(|keys| (app.clone(), keys)))
        {
            app.set_controls(controls);
            for text in app.press(keys).texts() {
                assert!(!lacking.iter().any(|name| text.contains(name)), "{controls:?}: {text}");
            }
        }
    }
}

#[test]
fn six_buttons_put_in_an_amount_and_a_name() {
    let mut app = with(Controls::Buttons, Program::TaxResident);
    app.press("↓⏎").is_on("OK").press("↓→⏎→⏎↑⏎⏎").shows("Income: 1200").lacks("Tax:");
    app.press("→→↓⏎↑⏎").shows("Tax: 18.00");
    app.press("↑⏎↓→⏎↓→→→→→⏎↓↓←").is_on(".").press("↓←←←←⏎⎋").shows("Name: Ana");
}

#[test]
fn six_buttons_reach_the_keypad_even_if_the_host_never_named_them() {
    App::in_program(Program::WeeklyPay).press("↓↓→").is_on("Keypad").press("⏎↓→⏎⎋").shows("Total A: 1.00");
}

#[test]
fn six_buttons_reach_the_help_of_each_program() {
    for (program, keys, title) in [
        (Program::Rally, "↑", "Rally"),
        (Program::FindMyKey, "⏎", "Find My Key"),
        (Program::WeeklyPay, "↓↓", "WeeklyPay"),
        (Program::TaxResident, "", "TaxResident"),
        (Program::TaxResident, "⎋", "Labcade"),
    ] {
        let mut app = with(Controls::Buttons, program);
        app.press(keys).go_to("→", "Help").press("⏎").shows(&["Help|", title].concat());
    }
    with(Controls::Buttons, Program::Squares).press("⏎").shows("Help|Squares");
    with(Controls::Buttons, Program::WeeklyPay).press("↓→↓→→⏎←⏎").shows("Week: 1|Week (B): 1");
}

#[test]
fn touch_opens_the_keypad_for_a_field_and_for_a_new_relief() {
    let mut app = with(Controls::Touch, Program::TaxResident);
    app.click("Name|T|a|n|Space|W|Shift|E|OK").shows("Name: Tan WE");
    app.click("Income|9|0|0|Left|Erase|.|OK").shows("Income: 9.0");
    app.click("Add a relief|4|OK|Rate|YA 2025")
        .shows("Singapore (an estimate)|Rate: YA 2025|Chargeable: 5.00");
}

#[test]
fn with_a_keyboard_a_click_only_focuses_and_the_keypad_is_a_button_away() {
    let mut app = App::in_program(Program::TaxResident);
    app.click("Income").press("5").shows("Tax: 0.75").click("Keypad|0").press("0⏎").shows("Tax: 75.00");
}

#[test]
fn a_stray_tap_on_the_keypad_loses_no_amount() {
    let mut app = with(Controls::Touch, Program::WeeklyPay);
    app.set_screen_size(320, 320).unwrap();
    app.click("Fri|2|5|0|OK|Mon|OK|Fri|7").shows("Fri: 2507").click("Erase|OK").shows("Total A: 250.00");
    app.click("Fri|Left|Erase all|9|OK").shows("Total A: 9.00");
}

#[test]
fn a_phone_has_the_large_footer_of_touch_and_no_keypad() {
    let mut app = with(Controls::Phone, Program::TaxResident);
    app.click("Income").lacks("Keypad").lacks("OK").click("Add a relief").is_on("Relief 1: 0.00").lacks("OK");
    assert_eq!(app.item("Menu"), with(Controls::Touch, Program::TaxResident).item("Menu"));
}
