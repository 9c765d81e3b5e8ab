//! All five programs, with a knob that turns and is pressed, and nothing else.

use std::prelude::rust_2024::*;

use super::check_layout;
use crate::rules::Code;
use crate::{App, Controls, Input, Outcome, Program, Purpose, Role};

const PANELS: [(u16, u16); 4] = [(320, 240), (240, 240), (160, 128), (128, 64)];

impl App {
    fn lit_words(&self) -> String {
        self.items().into_iter().find(|word| word.has_focus).map(|word| word.text).unwrap_or_default()
    }

    /// Turns to each of the controls that `|` parts, and presses it.
    #[track_caller]
    fn knob(&mut self, starts: &str) -> &mut Self {
        for start in starts.split('|') {
            let is_found = (0..200).any(|_| {
                check_layout(self);
                self.lit_words().starts_with(start) || self.press("→").lit_words().starts_with(start)
            });
            assert!(is_found, "turning never reached {start:?} from {:?}", self.texts());
            self.press("⏎");
        }
        self
    }

    fn is_changing(&self) -> bool {
        let mut is_changing = false;
        self.words(|item| is_changing |= item.is_changing);
        is_changing
    }
}

fn on_each_panel(program: Program) -> impl Iterator<Item = App> {
    PANELS.into_iter().map(move |(width, height)| {
        let mut app = App::new(7);
        app.set_controls(Controls::Encoder);
        app.set_screen_size(width, height).unwrap();
        assert_eq!(app.knob(program.title()).showing(), Some(program));
        app
    })
}

#[test]
fn rally_is_set_up_and_raced() {
    for mut app in on_each_panel(Program::Rally) {
        app.knob("Size: 7").press("→→⏎").is_on("Size: 9").knob("Play|Column").press("←⏎").is_on("Column: 4");
        assert_eq!(app.knob("Drive|Skip").code().unwrap().as_str(), "rally-9-8");
        assert_ne!(app.outcome(), Some(Outcome::Playing));
        assert_eq!(app.knob("Next race").outcome(), Some(Outcome::Playing));
        assert_eq!(app.knob("Menu").showing(), None);
    }
}

#[test]
fn find_my_key_is_won_by_the_arrows_in_the_footer() {
    for mut app in on_each_panel(Program::FindMyKey) {
        let Some(Code::Key(deal)) = app.dealt() else { std::panic!("{:?}", app.texts()) };
        for step in deal.game().field().route() {
            let name = ["Up", "Down", "Left", "Right"]["udlr".find(step.letter()).unwrap()];
            app.knob(name);
        }
        assert_eq!(app.outcome(), Some(Outcome::Won));
        assert_eq!(app.is_on("New field").lacks("Left").press("⏎").outcome(), Some(Outcome::Playing));
    }
}

#[test]
fn the_cursor_stays_on_a_button_that_is_pressed() {
    for mut app in on_each_panel(Program::Squares) {
        app.is_on("Add").press("⏎⏎⏎").knob("Take away").shows("3 of 20").lacks("Left");
        app.knob("Help").shows("Close").is_on("Close").press("→⏎").is_on("Help");
    }
}

#[test]
fn the_forms_are_filled_in_on_the_keypad() {
    for mut app in on_each_panel(Program::WeeklyPay) {
        app.knob("Mon|8|0|.|5|OK|Tue (B)|9|OK").shows("Total A: 80.50|Total B: 9.00");
        app.knob("Clear|Keep").shows("Total A: 80.50").knob("Clear|Clear").shows("Total A: 0.00");
    }
    for mut app in on_each_panel(Program::TaxResident) {
        app.knob("Name|A|l|OK|Income|5|0|0|0|0|OK|Rate").press("→→→⏎");
        app.knob("Add a relief|1|0|0|OK").shows("Tax: 1,043.00");
        assert!(app.knob("Remove relief 1").report().unwrap().to_string().contains("Al"));
        app.lacks("Relief 1").shows("Tax: 1,050.00");
    }
}

#[test]
fn a_press_begins_and_ends_the_changing_of_a_value_and_the_screen_shows_which() {
    for mut app in on_each_panel(Program::WeeklyPay) {
        app.set_theme(crate::Theme::Mono);
        let moving = app.press("→").is_on("Week: 1").frame();
        assert!(!app.is_changing() && app.press("⏎").is_changing() && app.frame() != moving);
        app.press("→→←").is_on("Week: 2").press("←⏎");
        assert!(!app.is_changing() && app.frame() == moving);
        app.press("→").is_on("Mon: 0.00");
    }
}

#[test]
fn turning_either_way_reaches_every_control_and_shows_every_row() {
    for file in std::fs::read_dir(super::version_3::FOLDER).unwrap() {
        let path = file.unwrap().path();
        for ((width, height), turn) in
            PANELS.into_iter().flat_map(|panel| [(panel, Input::Right), (panel, Input::Left)])
        {
            let mut app = App::new(0);
            app.load(&std::fs::read(&path).unwrap()).unwrap();
            app.set_controls(Controls::Encoder);
            app.set_screen_size(width, height).unwrap();
            let (mut lit, mut has_shown_end) = (Vec::new(), false);
            for _ in 0..150 {
                app.input(turn);
                app.words(|item| lit.extend(item.has_focus.then_some(item.id)));
                let layout = app.shell.top_layout();
                has_shown_end |=
                    !layout.can_scroll(crate::kit::layout::Pane::Rows, crate::kit::Turn::Forward);
            }
            // Turning back from the footer goes straight to the last control.
            assert!(has_shown_end || turn == Input::Left, "{path:?} at {width} × {height}");
            app.read_parts(&mut |part| {
                let is_control =
                    !matches!(part.kind.role, Role::Text | Role::Cell) && part.kind.purpose != Purpose::Arrow;
                assert!(
                    !is_control || lit.contains(&part.id.unwrap()),
                    "{:?} in {path:?} at {width} × {height}",
                    part.id
                );
            });
        }
    }
}

#[test]
fn a_value_is_never_changed_out_of_sight() {
    for mut app in on_each_panel(Program::Rally) {
        for keys in ["←", "⏎", "→", "→", "⏎", "←", "←", "⏎", "⏎", "→"] {
            let is_changing = app.press(keys).shell.session.is_changing;
            assert_eq!(is_changing, app.is_changing(), "{:?}", app.texts());
        }
    }
}
