use std::format;
use std::prelude::rust_2024::*;

use super::FindMyKey;
use crate::rules::key::{Direction, Field, FieldError, Holes, Step};
use crate::{App, Outcome, Pointer, Program, Terrain};

impl FindMyKey {
    pub(crate) fn check_invariants(&self) {
        let (game, field) = (&self.game, self.game.field());
        assert!(field.par() > 0 && !field.is_hole(field.start()) && !field.is_hole(field.key()));
        assert!(self.field_is_given || field.holes().count() == self.holes.get());
        assert!(game.has_stood_on(game.player()) && game.has_stood_on(field.start()));
        assert_eq!(game.end() == Some(Step::Fell), field.is_hole(game.player()));
        assert!(!self.marks.contains(game.player()));
        let (player, start) = (game.player(), field.start());
        assert!(
            u32::from(player.row().abs_diff(start.row()) + player.column().abs_diff(start.column()))
                <= game.moves()
        );
    }

    pub(crate) fn best_move(&self) -> Option<Direction> {
        self.game.clone().hint()
    }
}

/// The key is `rrdd` away, and `d` is a hole.
fn small_field() -> Field {
    ["CXXOXXXX\nOOXXXXXX\nXXKXXXXX\n", &"XXXXXXXX\n".repeat(5)].concat().parse().unwrap()
}

fn app() -> App {
    let mut app = App::in_program(Program::FindMyKey);
    app.restart_key(7, Terrain::Map(small_field()), false).unwrap();
    app
}

fn route(field: Field) -> String {
    field.route().map(Direction::letter).collect()
}

#[test]
fn the_window_shows_the_exact_messages() {
    let mut app = app();
    app.shows("Welcome to Find My Key Game").shows("Enter a direction (u,d,l,r):");
    app.press("x ").shows("Invalid direction input. Please enter again");
    app.press("↑").shows("Out of boundary! Please try again!");
    app.press("D").shows("You fell into the hole. Game Over");
    app.press("⌫→R↓d").shows("Congratulations! You have gotten the Key. Game End");
}

#[test]
fn help_and_retries_are_marked_and_add_nothing_to_the_streak() {
    app().press("rrdd").shows("Moves: 4|Par: 4|Holes: 3|Streak: 1|Won unaided, on par!");
    app().press("rlrrdd").shows("Won unaided, 2 over par.");
    app().press("?").shows("Hint: go right.").press("rrdd").shows("Streak: 0|Won with help, on par!");
    app()
        .press("⌫")
        .shows("There is no move to undo.")
        .press("r⌫rrdd")
        .shows("Streak: 0|Won with help, on par!");
    app().press("rrdd⏎↑⏎rrdd").shows("Streak: 1|Won on a retry, on par!");
    app().press("?⏎↓↓↓⏎rrdd").shows("Streak: 0|Won on a retry, on par!");
}

#[test]
fn the_streak_grows_over_new_fields_until_a_fall() {
    let mut app = App::in_program(Program::FindMyKey);
    for seed in 7..10 {
        app.press(&route(Field::from_seed(Holes::default(), seed))).shows(&format!("Streak: {}", seed - 6));
        assert_eq!((app.outcome(), app.score()), (Some(Outcome::Won), Some(seed as u32 - 6)));
        app.press("⏎⏎");
    }
    app.restart_key(0, Terrain::Map(small_field()), false).unwrap();
    assert_eq!(app.shows("Streak: 3").press("d").shows("Streak: 0").outcome(), Some(Outcome::Lost));
}

#[test]
fn arrows_and_enter_reach_the_hint_the_undo_and_the_settings() {
    app().press("⏎↓⏎").shows("Hint: go right.").press("→↓⏎↑⏎").shows("Moves: 1");
    let mut app = App::in_program(Program::FindMyKey);
    app.press("⏎↑↑↑→↓→↑↑⏎").shows("Seed 8|FIND MY KEY: FOG|Holes: 17");
    app.press(&route(Field::from_seed_for_fog(Holes::new(17).unwrap(), 8))).shows("Streak: 1");
    app.press("⏎↓31⏎").shows("Holes: 31 (!)|the number of holes must be from 1 to 30").lacks("Moves");
}

#[test]
fn playing_on_applies_a_changed_setting() {
    App::in_program(Program::FindMyKey).press("⏎↑↑→↓↓⏎").shows("FIND MY KEY: FOG");
}

#[test]
fn a_tap_walks_only_to_the_next_cell() {
    let mut app = app();
    app.click("Row 3, column 3: key").shows("Moves: 0|Pick a cell next to the walker.");
    app.click("Row 1, column 2|Row 1, column 3|Undo").shows("Moves: 1|Row 1, column 2: ground, you");
    app.click("Row 2, column 2: hole").shows("You fell into the hole. Game Over");
    app.click("Play again|Retry this field").shows("Moves: 0");
}

/// The walker is in row 4, column 1.
fn in_fog() -> App {
    let mut app = App::in_program(Program::FindMyKey);
    app.press("⏎↑↑→⏎").shows("Row 4, column 1: ground, 0 around, you");
    app
}

#[test]
fn the_words_give_away_nothing_that_the_fog_hides() {
    let hidden = in_fog().texts().iter().filter(|text| text.ends_with(": hidden")).count();
    assert_eq!(hidden, 62);
}

#[test]
fn a_marked_cell_is_not_stepped_on() {
    let mut app = in_fog();
    app.point(Pointer::Hold, "Row 4, column 2").shows("Row 4, column 2: marked");
    app.press("→").shows("Moves: 0|You marked that cell. Unmark it to go there.");
    app.click("Mark|Row 4, column 2|Row 4, column 2").shows("Moves: 1");
    app.point(Pointer::Hold, "Row 4, column 1").shows("Only a cell in the fog can be marked.");
    app.press("⏎→⏎↓").shows("Moves: 1|Row 5, column 2: marked");
}

#[test]
fn fog_is_refused_on_a_map_that_needs_a_guess() {
    assert_eq!(app().restart_key(0, Terrain::Map(small_field()), true), Err(FieldError::NeedsGuess));
}
