use crate::{App, Pointer, Program, Reply};

fn squares() -> App {
    App::in_program(Program::Squares)
}

#[test]
fn a_press_and_a_release_on_one_item_are_a_tap_however_slow() {
    let mut app = squares();
    app.point(Pointer::Press, "Add").shows("1 of 20").advance(60_000);
    app.point(Pointer::Release, "Add").shows("2 of 20").point(Pointer::Release, "Add").shows("2 of 20");
    app.point(Pointer::Press, "Add").point(Pointer::Release, "Take away").shows("2 of 20");
    app.point(Pointer::Hold, "Add").shows("2 of 20").click("Take away").shows("1 of 20");
}

#[test]
fn a_long_press_on_a_cell_is_a_hold_and_no_tap() {
    let mut app = App::in_program(Program::FindMyKey);
    app.press("⏎↑↑→⏎").point(Pointer::Press, "Row 4, column 2").advance(499);
    assert_eq!(app.shows("Row 4, column 2: hidden").wake_in_ms(), Some(1));
    app.advance(1);
    app.point(Pointer::Release, "Row 4, column 2").shows("Moves: 0|Row 4, column 2: marked");
    assert_eq!(app.wake_in_ms(), None);
}

#[test]
fn a_key_ends_a_press() {
    let mut app = App::in_program(Program::FindMyKey);
    app.point(Pointer::Press, "Row 1, column 1").press("⏎").advance(1_000);
    app.press("⏎").shows("Enter a direction (u,d,l,r):");
}

#[test]
fn nothing_behind_a_dialog_or_off_the_screen_can_be_pressed() {
    let mut app = App::in_program(Program::FindMyKey);
    let (x, y) = app.item("Row 7, column 1").middle();
    let save = app.press("⏎").lacks("Row").saved();
    for (x, y) in [(x, y), (320, 100), (u16::MAX, u16::MAX)] {
        app.pointer(Pointer::Tap, x, y);
        assert_eq!(app.saved(), save);
    }
}

#[test]
fn the_menu_answers_a_tap() {
    let mut app = App::new(7);
    assert_eq!(app.click("WeeklyPay").showing(), Some(Program::WeeklyPay));
    let (x, y) = app.click("Menu").item("Quit").middle();
    assert_eq!(app.pointer(Pointer::Tap, x, y), Reply::Quit);
}

#[test]
fn a_tap_on_a_caption_is_one_on_its_field() {
    let mut app = App::in_program(Program::TaxResident);
    let (_, y) = app.press("↓85000").item("Deductions").middle();
    app.pointer(Pointer::Tap, 20, y);
    app.press("500").shows("Income: 85,000.00|Deductions: 500");
}
