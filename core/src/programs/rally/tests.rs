use std::format;
use std::prelude::rust_2024::*;

use super::{Phase, Rally};
use crate::rules::rally::{Column, End, Map, Position, Race, Size};
use crate::rules::rng::{Pcg, Stream};
use crate::{App, Course, Program};

impl Rally {
    pub(crate) fn check_invariants(&self) {
        let current = self.game();
        let size = current.map.size();
        let rows = || (0..size.get()).map(|row| current.map.obstacles_in(row));
        assert!(rows().all(|row| row & (row << 1) == 0));
        if !current.map_is_from_file {
            assert_eq!(rows().map(u32::count_ones).sum::<u32>(), size.obstacles().into());
            assert_eq!(current.map.start(), Position { row: 0, column: size.middle() });
        }
        // Only a round that has been raced is followed by another, or ends its game.
        assert_eq!({ current.contest }.next_round() || current.contest.is_over(), current.odds().is_some());
        match &current.phase {
            Phase::Guessing => {}
            Phase::Driving(drive) => assert!(current.guess().is_some() && !drive.is_over()),
            Phase::Finished(drive, odds) => {
                assert!(drive.is_over() && odds.of(drive.end()).is_possible())
            }
        }
    }
}

fn end_of(map: &Map, seed: u64) -> End {
    let (mut race, mut swerves) = (Race::new(map.clone()), Pcg::new(seed, Stream::RallySwerves));
    while race.step(&mut swerves).is_some() {}
    race.end().unwrap()
}

#[test]
fn the_window_races_what_the_rules_race_and_then_the_next_seed() {
    let mut app = App::in_program(Program::Rally);
    app.press("13⏎");
    let size = Size::new(13).unwrap();
    for seed in (7..40).filter(|&seed| Map::from_seed(size, seed).has_obstacle_ahead()) {
        let guess = 1 + seed as u8 % 13;
        let verdict = end_of(&Map::from_seed(size, seed), seed).verdict(Column::new(guess, size).unwrap());
        app.shows(&format!("rally-13-{seed}")).press(&format!("{guess}⏎")).advance(60_000);
        app.shows(&verdict.to_string().replace('\n', " ")).press("⏎");
    }
}

#[test]
fn a_first_visit_says_what_the_game_is_before_it_asks_for_a_size() {
    App::in_program(Program::Rally)
        .shows("A car drives down the road and swerves at each cone. Pick the column where it ends.|Size: 7");
}

#[test]
fn a_bad_size_or_guess_is_explained_and_stays() {
    let mut app = App::in_program(Program::Rally);
    app.press("25⏎").shows("Size: 25 (!)|Size: must be a whole number from 3 to 19");
    app.press("⌫⌫5⏎6⏎").shows("Column: 6 (!)|Column: must be a whole number from 1 to 5");
    assert_eq!(app.wake_in_ms(), None);
    app.press("←").shows("Column: 5").press("→←←").shows("Column: 3");
}

#[test]
fn drive_with_no_column_says_what_is_missing_until_one_is_picked() {
    let mut app = App::in_program(Program::Rally);
    app.press("⏎4⏎⏎⏎").lacks("Column: pick").click("Drive").shows("Column: pick one before you drive");
    app.clone().press("5").is_on("Column: 5").lacks("Column: pick");
    app.click("Column 2").is_on("Column: 2").lacks("Column: pick");
}

#[test]
fn a_key_skips_the_drive_and_esc_pauses_it() {
    let mut app = App::in_program(Program::Rally);
    app.press("⏎4⏎").advance(5);
    assert_eq!(app.wake_in_ms(), Some(15));
    app.press("⎋").advance(60_000);
    assert_eq!((app.wake_in_ms(), app.press("⏎").wake_in_ms()), (None, Some(15)));
    app.press("x").shows("Next race (Enter)");
}

#[test]
fn a_given_map_shows_its_odds_and_can_be_raced_again() {
    let mut app = App::in_program(Program::Rally);
    let map = include_str!("../../../tests/maps/rally-19.txt").parse().unwrap();
    app.restart_rally(1, Course::Map(map), Column::new(9, Size::MAX).ok());
    app.press("⏎⏎")
        .shows("Points: 56|Yours: 21.9%|Best: 39.1%|Crash: 0.0%|21.9% ÷ 39.1% = 56 points|Column 9: 21.9%");
    app.press("⏎").shows("Map file|Practice: not counted.").press("9⏎⏎↑").shows("Seed: 2");
}

#[test]
fn a_race_can_be_read_and_played_by_pointer() {
    let mut app = App::in_program(Program::Rally);
    app.click("Next Size|Previous Size|Previous Size|Play").shows("Column: ?").lacks("Column 7");
    app.restart_rally(1, Course::Map("| @     |\n|   +   |\n| +     |".parse().unwrap()), None);
    app.shows("Column 1: start in row 1, cone in row 3|Column 2: cone in row 2|Column 3: no cone");
    app.click("Column 2|Drive|Skip").shows("Yours: 50.0%");
    app.click("Next race|Setup|Next Game|Play (").shows("Round: 1/10");
}

#[test]
fn a_result_leads_with_the_pick_and_then_gives_the_exact_message() {
    let mut app = App::in_program(Program::Rally);
    app.press("19⏎10⏎⏎")
        .shows("Unlucky|Points: 100|The car reached column 12. You lose.")
        .lacks("Best pick!");
    app.shows("Column 10 was the likeliest, but the swerves went against you.");
}

#[test]
fn only_a_single_race_is_won_or_lost_by_the_car() {
    let mut app = App::in_program(Program::Rally);
    app.play("rally-endurance-7".parse().unwrap()).unwrap();
    app.press("1⏎⏎").shows("Miss 1 of 3").lacks("Points");
    for (seed, game) in (20..41).zip(["5", "match", "endurance"].repeat(7)) {
        app.play(format!("rally-{game}-{seed}").parse().unwrap()).unwrap();
        let screen = app.press("3⏎⏎").texts().join("|");
        assert!(screen.contains("The car "), "{screen}");
        assert_eq!(screen.contains("You win!") || screen.contains("You lose."), game == "5", "{screen}");
    }
}

#[test]
fn a_match_keeps_the_best_score_and_ends_on_a_summary() {
    let mut app = App::in_program(Program::Rally);
    app.press("↓→⏎").race(9, true).shows("rally-match-7-r10|Round: 10/10|Score: 900");
    assert_eq!(app.race(1, true).score(), Some(1_000));
    app.has("Match won!|Score: 1000|Played: 1|Won: 1|Best: 1000|Play again (↑)|Share (←)");
    app.press("⏎⏎")
        .shows("Match won!")
        .press("↑")
        .shows("rally-match-17")
        .race(10, false)
        .has("Match over|It takes 900 to win.|Played: 2|Won: 1|Best: 1000");
}

#[test]
fn a_run_counts_best_picks_until_the_third_miss() {
    let mut app = App::in_program(Program::Rally);
    app.press("↓→→⏎")
        .race(1, false)
        .race(10, true)
        .shows("rally-endurance-7-r12|Round: 12|Score: 10|Misses: 1/3");
    assert!(app.race(1, false).summary().is_none());
    app.race(1, false).has("Run won!|Best picks: 10|Won: 1|Best: 10");
    let lines = app.summary().unwrap().to_string();
    assert_eq!(
        lines,
        "Labcade rally-endurance-7\nBest picks: 10\nMissed rounds 1, 12 and 13\n🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩\n🟩🟥🟥\nStreak: 1"
    );
    app.press("←")
        .shows("Labcade rally-endurance-7 Best picks: 10 Missed rounds 1, 12 and 13 ×######### #×× Streak: 1")
        .press("⎋↓⎋")
        .shows("Run won!")
        .press("↑")
        .shows("rally-endurance-8|Round: 1");
}

#[test]
fn the_shared_picture_has_a_square_for_100_points_or_for_each_of_the_last_30_rounds_raced() {
    let picture =
        |app: &App| app.summary().unwrap().to_string().replace(|letter: char| letter.is_ascii(), "");
    let mut app = App::in_program(Program::Rally);
    app.play("rally-match-9-r7".parse().unwrap()).unwrap();
    app.race(3, true);
    let mut ends = (1..=19).map(|column| app.clone().press(&format!("{column}⏎⏎")).clone());
    let between = ends.find(|end| matches!(end.score(), Some(301..400))).unwrap();
    assert_eq!(picture(&between), "🟩🟩🟩🟨");
    app.play("rally-endurance-7-r9".parse().unwrap()).unwrap();
    assert_eq!(picture(app.race(1, true).race(3, false)), "🟩🟥🟥🟥");
    assert!(app.summary().unwrap().to_string().starts_with("Labcade rally-endurance-7-r9\n"));
    app.play("rally-endurance-8".parse().unwrap()).unwrap();
    assert_eq!(picture(app.race(30, true).race(3, false)), "🟩".repeat(27) + "🟥🟥🟥");
}

#[test]
fn any_seed_can_be_typed_or_put_in_with_six_buttons() {
    let mut app = App::in_program(Program::Rally);
    app.press("↓↓18446744073709551616⏎").shows("Seed: must be from 0 to 18446744073709551615");
    app.press("⌫5⏎").shows("Rally|rally-7-18446744073709551615").press("4⏎⏎⏎").shows("Rally|rally-7-1");
    app.press("↑↓↓→").is_on("Keypad").press("⏎→↓↓⏎↑→⏎⎋⏎").shows("Rally|rally-7-42");
}

#[test]
fn a_fresh_race_has_a_cone_in_the_way_and_no_column_chosen() {
    let has_cone_ahead = |app: &App| app.program::<Rally>().unwrap().game().map.has_obstacle_ahead();
    for seed in 0..100 {
        let mut app = App::new(seed);
        app.open(Program::Rally);
        assert!(has_cone_ahead(app.clone().press("⏎").shows("Column: ?")), "{seed}");
        assert!(has_cone_ahead(app.press("3⏎").shows("Column: ?")), "{seed}");
        assert!(has_cone_ahead(app.press("2⏎⏎⏎").shows("Column: ?")), "{seed}");
    }
}
