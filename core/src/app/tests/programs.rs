//! Apps with fewer programs.

use crate::programs::{FindMyKey, Squares, TaxResident};
use crate::{App, Course, Input, Program, Reply};

#[test]
fn the_menu_has_only_the_named_programs_and_can_lose_quit() {
    let mut app = App::<(TaxResident, Squares)>::with_programs(7);
    app.shows("Squares|TaxResident|Quit").lacks("Rally").is_on("Squares").press("↑").hide_quit();
    app.lacks("Quit").is_on("Squares").press("↑⏎");
    app.open(Program::Rally);
    app.restart_rally(1, Course::Ask, None);
    assert_eq!(app.showing(), Some(Program::TaxResident));
}

#[test]
fn with_one_program_there_is_no_menu() {
    let mut app = App::<FindMyKey>::with_programs(7);
    assert_eq!(app.shows("Moves: 0|Quit (Esc)").lacks("Menu").input(Input::Esc), Reply::Quit);
    app.hide_quit();
    assert_eq!(app.lacks("Quit").input(Input::Esc), Reply::Continue);
    assert_eq!(app.showing(), Some(Program::FindMyKey));
}

#[test]
fn saves_pass_between_apps_with_different_programs() {
    let mut all = App::in_program(Program::FindMyKey);
    all.press("u⎋↓⏎→→");
    let mut one = App::<FindMyKey>::with_programs(0);
    one.load(&all.saved()).unwrap();
    one.shows("key-16-7|Moves: 1").press("d");
    all.load(&one.saved()).unwrap();
    all.shows("Moves: 2").press("⎋↓⏎").shows("3 of 20");

    one.load(include_bytes!("../../../tests/saves/version-1.save")).unwrap();
    one.has("Moves: 3|Streak: 1");
}
