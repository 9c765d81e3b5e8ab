//! Six buttons are enough on the smallest panels.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use super::check_layout;
use crate::{App, Controls, Outcome, Program, Role};

const PANELS: [(u16, u16); 4] = [(128, 64), (160, 128), (240, 135), (320, 170)];

fn on_each_panel(program: Program) -> impl Iterator<Item = App> {
    PANELS.into_iter().map(move |(width, height)| {
        let mut app = App::in_program(program);
        app.set_screen_size(width, height).unwrap();
        app.set_controls(Controls::Buttons);
        app
    })
}

impl App {
    fn lit_text(&self) -> String {
        self.items().into_iter().find(|item| item.has_focus).map(|item| item.text).unwrap_or_default()
    }

    /// Presses `key` until the cursor is in sight on the item that starts so.
    #[track_caller]
    pub(super) fn go_to(&mut self, key: &str, start: &str) -> &mut Self {
        let arrives = (0..40)
            .any(|_| self.lit_text().starts_with(start) || self.press(key).lit_text().starts_with(start));
        assert!(arrives, "{key} never comes to {start:?} at {:?}: {:?}", self.screen(), self.texts());
        check_layout(self);
        self
    }

    /// Types into the field with the cursor, by the keypad.
    fn key_in(&mut self, text: &str) -> &mut Self {
        self.press("⏎");
        for key in text.chars().map(String::from).chain(["OK".into()]) {
            let is_found =
                (0..45).any(|step| self.press(if step % 9 == 0 { "↓" } else { "→" }).lit_text() == key);
            if !is_found {
                self.go_to("→", &key);
            }
            assert_eq!(self.lit_text(), key);
            self.press("⏎");
        }
        self
    }

    /// All that is seen while `key` is pressed, for as long as `goes_on`.
    fn read_by(&mut self, key: &str, goes_on: impl Fn(&Self) -> bool) -> BTreeSet<String> {
        let mut seen = BTreeSet::from_iter(self.texts());
        for _ in 0..60 {
            if goes_on(self) {
                seen.extend(self.press(key).texts());
                check_layout(self);
            }
        }
        seen
    }
}

#[track_caller]
fn assert_seen(seen: &BTreeSet<String>, expected: &str) {
    expected.split('|').for_each(|text| assert!(seen.contains(text), "{text:?} is not in {seen:?}"));
}

#[test]
fn a_tax_is_entered_read_in_full_and_cleared() {
    for mut app in on_each_panel(Program::TaxResident) {
        app.key_in("Al").go_to("↓", "Income").key_in("50000").go_to("↓", "Rate").press("→→→");
        app.go_to("↓", "Add a relief").key_in("100").shows("Tax: 1,043.00");
        // Details beside the rows have buttons of their own.
        let seen = match app.screen().width {
            320 => app
                .go_to("→", "Scroll down")
                .go_to("→", "Scroll up")
                .go_to("→", "Scroll down")
                .read_by("⏎", |_| true),
            _ => app.read_by("↓", |_| true),
        };
        assert_seen(
            &seen,
            "Chargeable: 49,900.00|7% of 9,900: 693.00|Year's rebate: 200.00|1,000 more relief saves: 70.00",
        );
        app.go_to("↑", "Income").go_to("→", "Clear").press("⏎←⏎").shows("Tax: 0.00");
    }
}

#[test]
fn a_slip_on_the_keypad_hides_neither_the_field_nor_a_key() {
    for mut app in on_each_panel(Program::TaxResident) {
        app.press("↓⏎").click("1|.|.").shows("Income: 1..|1|Erase|OK").lacks("Scroll");
    }
}

#[test]
fn enter_presses_nothing_that_is_out_of_sight_and_a_hidden_footer_is_named() {
    let mut app = on_each_panel(Program::TaxResident).next().unwrap();
    assert_seen(&app.clone().read_by("↓", |_| true), "This is no country's real tax.|→: buttons and help");
    app.go_to("↓", "Add a relief").press("↓↓").lacks("Add a relief").press("⏎").is_on("Add a relief");
}

#[test]
fn left_and_right_go_along_a_row_of_buttons_and_the_list_of_games_is_in_reach() {
    let mut app = on_each_panel(Program::FindMyKey).nth(1).unwrap();
    app.press("↑⏎").go_to("↓", "Hint").press("→").is_on("Undo").press("←").is_on("Hint");
    app.go_to("↓", "Games").press("⏎").go_to("↓", "Medium").press("⏎");
    assert_eq!(app.code().unwrap().to_string(), "key-medium-7");
}

#[test]
fn two_weeks_are_entered_and_compared() {
    for mut app in on_each_panel(Program::WeeklyPay) {
        app.go_to("↓", "Fri")
            .key_in("80")
            .go_to("↓", "Mon (B)")
            .key_in("95.5")
            .shows("Total A: 80.00|Total B: 95.50");
        assert_seen(
            &app.read_by("↓", |_| true),
            "Sum: 175.50|Employee B's total is greater, by 15.50.|Mon: 95.50",
        );
    }
}

#[test]
fn a_race_is_set_up_run_and_read_in_full() {
    for mut app in on_each_panel(Program::Rally) {
        app.press("→→→→⏎←→").is_on("Column: 6").press("⏎⏎");
        let seen = app.read_by("↓", |app| !app.view().has_dialog());
        assert_seen(&seen, "Best pick!|The car reached column 6. You win!|Crash: 0.0%|Points: 100");
    }
}

#[test]
fn a_field_is_won_and_a_hint_is_read_to_its_end() {
    for mut app in on_each_panel(Program::FindMyKey) {
        app.press("⏎").go_to("↓", "Game:").press("→→→→⏎").shows("Moves: 0|Near you: 0|Holes: 14");
        let is_reading = |app: &App| app.texts().contains(&"Read on (Enter)".into());
        app.press("⏎").go_to("↓", "Hint").press("⏎").read_by("⏎", is_reading);
        app.press("⏎").go_to("↓", "Hint").press("⏎");
        let seen = app.read_by("⏎", is_reading);
        assert!(seen.iter().any(|text| text.ends_with("The upper 1's other cells are ground.")), "{seen:?}");
        // This row follows the hint, so reaching it has scrolled past the hint's last line.
        assert_seen(&seen, "Helped, so a win adds no streak.");
        assert!(!is_reading(&app) && app.items().iter().any(|item| item.role == Role::Cell));
        while let Some(step) = app.programs.1.best_move() {
            app.press(["↑", "↓", "←", "→"]["udlr".find(step.letter()).unwrap()]);
        }
        assert_eq!(app.outcome(), Some(Outcome::Won));
        assert_seen(
            &app.shows("Found it!|Won with help.|New field (Enter)").read_by("↓", |_| true),
            "Holes: 14",
        );
    }
}

#[test]
fn squares_grow_and_the_help_can_be_read_to_its_end() {
    for mut app in on_each_panel(Program::Squares) {
        app.press("→→←").shows("2 of 20").press("⏎");
        assert_seen(&app.read_by("↓", |_| true), "←→: fewer or more|Esc: Menu");
    }
}
