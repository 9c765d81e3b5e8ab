use std::format;
use std::prelude::rust_2024::*;

use super::FindMyKey;
use crate::app::tests::check_layout;
use crate::rules::key::{Deal, Direction, Field, FieldError, Holes, Level, Step};
use crate::{App, Controls, Outcome, Pointer, Program, Terrain};

impl FindMyKey {
    pub(crate) fn check_invariants(&self) {
        let (game, field) = (&self.game().game, self.game().game.field());
        assert!(field.par() > 0 && !field.is_hole(field.start()) && !field.is_hole(field.key()));
        assert!(game.is_possible() && !game.is_marked(game.player()));
        assert_eq!(game.end() == Some(Step::Fell), field.is_hole(game.player()));
        let (player, start) = (game.player(), field.start());
        assert!(
            u32::from(player.row().abs_diff(start.row()) + player.column().abs_diff(start.column()))
                <= game.moves()
        );
    }

    pub(crate) fn best_move(&self) -> Option<Direction> {
        self.game().game.clone().hint()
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
    app()
        .press("rrdd")
        .has("Moves: 4|Par: 4|Holes: 3|Played: 1|Won: 1|Streak: 1|Best: 1|Won unaided, on par!");
    app().press("rlrrdd").shows("Won unaided, 2 over par.");
    app().press("??").shows("Hint: go right.").press("rrdd").has("Won: 0|Streak: 0|Won with help, on par!");
    app().press("⌫").shows("There is no move to undo.").press("r⌫rrdd").has("Streak: 1|Won unaided, on par!");
    app().press("d⌫rrdd").has("Streak: 0|Won with help, on par!");
    app().press("rrdd↑").click("Retry").press("rrdd").has("Played: 1|Streak: 1|Won in practice, on par!");
    app().press("??⏎").click("Retry").press("rrdd").has("Streak: 0|Won in practice, on par!");
}

#[test]
fn the_streak_grows_over_new_fields_and_ends_at_a_fall() {
    let mut app = App::in_program(Program::FindMyKey);
    for seed in 7..10 {
        app.press(&route(Field::from_seed(Holes::default(), seed))).has(&format!("Streak: {}", seed - 6));
        assert_eq!((app.outcome(), app.score()), (Some(Outcome::Won), Some(seed as u32 - 6)));
        app.press("⏎");
    }
    app.restart_key(0, Terrain::Map(small_field()), false).unwrap();
    app.press("d").has("Played: 4|Won: 3|Streak: 0|Best: 3");
    assert_eq!((app.outcome(), app.score()), (Some(Outcome::Lost), Some(0)));
    app.press("⏎↓⏎").has("Streak: 0|Best: 3").open_mode("Easy").has("Played: 0|Best: 0");
}

#[test]
fn a_win_after_a_fall_and_an_undo_has_one_streak_on_the_screen_and_in_what_is_shared() {
    let mut app = App::in_program(Program::FindMyKey);
    app.win().play("key-16-9".parse().unwrap()).unwrap();
    let falls = |step: &&str| app.clone().press(step).outcome() == Some(Outcome::Lost);
    let step = ["u", "d", "l", "r"].into_iter().find(falls).expect("this field has a hole beside its start");
    app.press(step).press("⌫").win().shows("Streak: 0");
    assert!(app.summary().unwrap().to_string().ends_with("\nStreak: 0"));
}

#[test]
fn a_win_ends_on_a_card_with_share_and_the_next_field_and_plain_offers_easy() {
    let mut app = App::in_program(Program::FindMyKey);
    app.win().shows("Found it!|Easy hides the holes. Try it!|Share (←)|Easy (→)|New field (Enter)");
    let lines = app.summary().unwrap().to_string();
    assert!(
        app.clone().click("Share").texts().iter().any(|text| text.starts_with(lines.lines().next().unwrap()))
    );
    app.clone().press("→").shows("key-easy-7");
    app.click("Easy").shows("key-easy-7").win().lacks("Easy");
}

#[test]
fn the_first_hint_asks_and_playing_on_keeps_the_win() {
    let mut app = app();
    app.click("Hint").shows("Hint again? A win then adds no streak.").lacks("Helped");
    app.clone().press("rrdd").shows("Won unaided, on par!");
    app.click("Hint")
        .has("Hint: go right.|Helped, so a win adds no streak.")
        .press("r?")
        .shows("Hint: go right.");
}

#[test]
fn arrows_and_enter_reach_the_hint_undo_redo_and_the_settings() {
    app().press("⏎↓⏎⏎↓⏎").shows("Hint: go right.").press("→↓⏎↑⏎").shows("Moves: 1");
    app().press("→→⏎↓↓⏎").shows("Moves: 1").press("⏎↓↓↓").is_on("Redo").press("⏎").shows("Moves: 2");
    let mut app = App::in_program(Program::FindMyKey);
    app.press("⏎↑↑↑→↓→↑↑↑⏎").shows("key-fog-17-8|Holes: 17").lacks("Par");
    app.press(&route(Field::from_seed_for_fog(Holes::new(17).unwrap(), 8))).has("Streak: 1|Won unaided.");
    app.press("↑↓↓31⏎").shows("Holes: 31 (!)|Holes: must be a whole number from 1 to 30").lacks("Moves");
}

#[test]
fn redo_is_offered_by_key_and_by_button_once_there_is_a_move_to_redo() {
    app().lacks("Redo").press("rr⌫⌫⌦").shows("Moves: 1").click("Redo").shows("Moves: 2").lacks("Redo");
}

#[test]
fn the_undo_and_redo_keys_work_after_a_fall_too_and_edit_no_field() {
    app().press("rr↶↶↷").shows("Moves: 1");
    app().press("d↶").shows("Moves: 0").lacks("You fell");
    App::in_program(Program::TaxResident).press("↓500↶↷").is_on("Income: 500");
}

#[test]
fn a_hint_points_out_a_wrong_mark_before_anything_else() {
    let mut app = in_fog();
    app.point(Pointer::Hold, "Row 4, column 2").press("??");
    app.shows("One mark was wrong: that cell is ground.|Row 4, column 2: safe, outlined");
}

#[test]
fn a_tap_walks_across_known_ground_and_no_further() {
    let mut app = app();
    app.click("Row 3, column 3: key").shows("No known ground leads to that cell.|Moves: 0");
    app.click("Row 2, column 2").shows("You cannot step diagonally.|Moves: 0");
    app.click("Row 1, column 2|Row 1, column 3|Row 1, column 1")
        .shows("Moves: 4|Row 1, column 1: ground, you");
    app.click("Row 2, column 2: hole")
        .shows("Pick it again to step on it.|Row 1, column 2: ground, you")
        .shows("Row 2, column 2: hole, outlined");
    app.advance(500);
    app.click("Row 2, column 2: hole").shows("You fell into the hole. Game Over");
    app.click("Play again|Retry as practice").shows("Moves: 0");
}

#[test]
fn the_second_half_of_a_double_tap_takes_no_step() {
    let mut app = app();
    app.click("Row 1, column 2|Row 1, column 3|Row 1, column 1|Row 2, column 2").advance(499);
    app.point(Pointer::Press, "Row 2, column 2").point(Pointer::Release, "Row 2, column 2");
    app.shows("Pick it again to step on it.").click("Row 2, column 2").shows("You fell");

    // The finger lands a little to one side, on the hole below the walker.
    let mut app = self::app();
    app.set_screen_size(320, 200).unwrap();
    let (x, y) = app.item("Row 2, column 1: hole").middle();
    app.press("⎋");
    let row = app.item("Find My Key").area;
    app.pointer(Pointer::Tap, x - 3, y.clamp(row.y, row.y + row.height - 1));
    app.pointer(Pointer::Tap, x, y);
    app.shows("Moves: 0").pointer(Pointer::Tap, x, y);
    app.shows("You fell");
}

#[test]
fn each_level_is_in_the_options_and_opens_the_ground_around_a_zero() {
    for (&level, name) in Level::ALL.iter().zip(["Easy", "Medium", "Hard", "Expert"]) {
        let mut app = App::in_program(Program::FindMyKey);
        app.open_mode(name).shows(&format!("key-{level}-7")).lacks("Par");
        assert!(app.texts().iter().filter(|text| text.contains(" around")).count() >= 4);
        app.press(&route(*Deal::Level(level, 7).game().field())).has("Won: 1");
        app.open_mode(name).shows(&format!("key-{level}-8"));
    }
}

#[test]
fn a_hint_in_fog_outlines_what_it_reasons_from_and_every_hint_fits_four_sizes() {
    let mut app = App::in_program(Program::FindMyKey);
    app.open_mode("Hard").press("??").shows(
        "The ? cells touch both numbers. The upper 1 lets them hold only one hole. The lower 2 needs two, \
        so its other cell is a hole. The upper 1's other cells are ground.\
        |Row 6, column 4: ground, 2 around, outlined|Row 7, column 3: marked, outlined",
    );
    assert_eq!(app.texts().iter().filter(|text| text.ends_with("hidden, touches both, outlined")).count(), 2);
    for (seed, (width, height)) in (0..40).zip([(240, 240), (195, 332), (320, 170), (800, 480)].repeat(10)) {
        app.set_screen_size(width, height).unwrap();
        app.set_controls(Controls::Touch);
        app.play(format!("key-expert-{seed}").parse().unwrap()).unwrap();
        check_layout(app.click("Hint"));
        while app.outcome() == Some(Outcome::Playing) {
            check_layout(app.click("Hint"));
            let is_next = |text: &&String| text.contains("safe, outlined") || text.contains("key, outlined");
            if let Some(cell) = app.texts().iter().find(is_next) {
                app.click(cell);
            }
        }
        app.shows("Found it!");
    }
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
    app.press("→").shows("That cell is marked. Unmark it to go there.|Moves: 0");
    app.click("Mark|Row 4, column 2|Done").advance(500);
    app.click("Row 4, column 2").shows("Moves: 1");
    app.point(Pointer::Hold, "Row 4, column 1").shows("Only a cell in the fog can be marked.");
}

#[test]
fn keys_and_six_buttons_mark_any_cell_and_esc_gives_up() {
    in_fog()
        .press("m↓→")
        .shows("Row 5, column 2: hidden, outlined")
        .press("m")
        .shows("Row 5, column 2: marked");
    in_fog().press("⏎↓⏎↑↑↑↑→→⏎").shows("Moves: 0|Row 1, column 3: marked");
    in_fog().press("m→⎋→").shows("Moves: 1");
    in_fog().press("mm→").shows("Moves: 1");
}

#[test]
fn fog_is_refused_on_a_map_that_needs_a_guess() {
    assert_eq!(app().restart_key(0, Terrain::Map(small_field()), true), Err(FieldError::NeedsGuess));
}

#[test]
fn mark_stays_on_until_the_player_is_done() {
    let mut app = in_fog();
    app.click("Mark|Row 4, column 2|Row 3, column 1|Row 4, column 1").shows("Mark which cell?|Moves: 0");
    app.shows("Row 3, column 1: marked|Row 4, column 2: marked")
        .click("Done|Row 5, column 1")
        .shows("Moves: 1");
}

#[test]
fn a_long_press_that_is_let_go_early_takes_no_step() {
    for (held_ms, moves) in [(100, "Moves: 1"), (300, "Moves: 0"), (499, "Moves: 0")] {
        let mut app = in_fog();
        app.point(Pointer::Press, "Row 4, column 2").advance(held_ms);
        app.point(Pointer::Release, "Row 4, column 2").shows(moves).lacks("Row 4, column 2: marked");
    }
}

#[test]
fn the_walker_gives_way_to_a_number_that_a_hint_names() {
    let mut count = 0;
    for seed in 0..10 {
        let mut app = App::new(0);
        app.play(format!("key-medium-{seed}").parse().unwrap()).unwrap();
        while app.step().press("??").outcome() == Some(Outcome::Playing) {
            let Some(cell) = app.items().into_iter().find(|item| item.text.ends_with("outlined, you")) else {
                continue;
            };
            let mut has_walker = false;
            app.shapes(cell.area, |shape| has_walker |= matches!(shape, crate::Shape::Sprite { .. }));
            assert!(!has_walker, "{}", cell.text);
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn a_mode_from_the_list_leaves_a_map_file_behind() {
    app().press("rrdd").open_mode("Plain").shows("key-16-7").lacks("Practice");
}
