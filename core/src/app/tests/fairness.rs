//! No slip takes a game away, and no record is unearned.

use std::format;
use std::prelude::rust_2024::*;

use crate::rules::Date;
use crate::rules::rally::{Column, Size};
use crate::{App, Course, Program};

impl App {
    pub(super) fn playing(code: &str) -> Self {
        let mut app = Self::new(7);
        app.go(code);
        app
    }

    pub(super) fn go(&mut self, code: &str) -> &mut Self {
        self.play(code.parse().unwrap()).unwrap();
        self
    }

    pub(super) fn restarted(&self) -> Self {
        let mut app = Self::new(0);
        app.load(&self.saved()).unwrap();
        app
    }

    pub(super) fn on(&mut self, date: &str) -> &mut Self {
        self.set_date(date.parse::<Date>().unwrap());
        self
    }

    /// Wins Find My Key's daily game on each day of December 2026.
    pub(super) fn win_on(&mut self, days: &[u8]) -> &mut Self {
        self.open(Program::FindMyKey);
        days.iter().for_each(|day| _ = self.on(&format!("2026-12-{day}")).open_mode("Daily").win());
        self
    }
}

#[test]
fn a_match_that_a_slip_replaced_comes_back_after_a_restart_too() {
    let mut in_round_9 = App::playing("rally-match-42");
    let before = in_round_9.race(8, true).shows("Round: 9/10|Score: 800").texts();
    let mut by_flag = in_round_9.clone();
    by_flag.restart_rally(5, Course::Ask, Column::new(2, Size::MAX).ok());
    for slipped in [in_round_9.press("↓↑↑→⏎").lacks("Round: 9"), &mut by_flag] {
        let mut app = slipped.restarted();
        assert_eq!(app.games().click("rally-match-42, round 9").texts(), before);
        app.race(2, true).has("Played: 1|Best: 1000");
    }
}

#[test]
fn play_on_and_esc_close_a_dialog_and_change_nothing() {
    for (code, moves, nudge) in
        [("key-16-7", "u", "⏎↑↑↑→"), ("rally-match-7", "3⏎⏎⏎", "↑↑↑→"), ("rally-9-7", "", "↑→")]
    {
        let mut app = App::playing(code);
        let before = app.press(moves).saved();
        assert_eq!(app.press(nudge).click("Play on").saved(), before);
        assert_eq!(app.press(nudge).press("⎋").saved(), before);
        assert_eq!(app.press("⎋").showing(), None);
    }
}

#[test]
fn esc_leaves_rallys_first_screen_unless_something_has_been_set_there() {
    assert_eq!(App::in_program(Program::Rally).press("⎋").showing(), None);
    App::in_program(Program::Rally).press("→⎋").shows("rally-7-7").press("↑").is_on("Size: 7");
}

#[test]
fn enter_after_a_result_starts_no_race_until_a_column_is_chosen() {
    for code in ["rally-7-1", "rally-match-1", "rally-endurance-1"] {
        let mut app = App::playing(code);
        app.press("2⏎⏎⏎").shows("Column: ?|Drive (Enter)");
        for _ in 0..30 {
            app.press("⏎").advance(120);
            app.shows("Column: pick one before you drive");
        }
        app.press("→⏎⏎").shows("Next race (Enter)");
    }
    App::in_program(Program::Rally)
        .press("↓→⏎⏎⏎")
        .has("Column: pick one before you drive|Round: 1/10")
        .press("←")
        .shows("Column: 2");
}

#[test]
fn a_field_that_has_been_explored_or_won_adds_nothing() {
    let mut app = App::playing("key-fog-16-7");
    app.press("r⏎").click("Retry").shows("Practice: not counted.").win().has("Won: 0|Streak: 0");
    // The first try is gone, as the second has shown the way.
    app.go("key-fog-16-7").shows("Moves: 0").win().has("Won: 0|Streak: 0|Won in practice.");

    for seed in [42, 43, 42].into_iter().chain(44..70).chain([42]) {
        app = app.restarted();
        app.go(&format!("key-16-{seed}")).win();
    }
    app.has("Played: 28|Streak: 28").press("⏎").shows("key-16-70");
}

#[test]
fn a_retry_that_is_taken_back_at_once_costs_nothing() {
    App::playing("key-fog-16-7")
        .press("rl⏎")
        .click("Retry|Games|key-fog-16-7, move 2")
        .win()
        .has("Streak: 1");
}

#[test]
fn a_match_whose_odds_were_shown_sets_no_record() {
    let mut app = App::playing("rally-match-42");
    app.race(10, false).press("↓⏎").shows("rally-match-42|Practice: not counted.");
    app.race(10, true).has("Match won!|Played: 1|Won: 0").lacks("Best: 1000");
    assert!(app.summary().unwrap().to_string().ends_with("\nPractice"));

    App::playing("rally-endurance-1").race(3, false).go("rally-endurance-1").shows("Practice: not counted.");
    App::playing("rally-endurance-1-r2").race(2, true).race(3, false).has("Played: 0|Best: 0");
}

#[test]
fn a_setting_that_does_nothing_is_not_offered() {
    App::in_program(Program::Rally).press("↓→").shows("Game: Ten-round match|Seed: 7").lacks("Size");
    App::playing("key-hard-1").press("⏎").shows("Retry as practice|Game: Hard").lacks("Holes");
    App::playing("key-fog-16-7").press("⏎↑↑←").shows("New field|Game: Plain").lacks("Retry");
    App::in_program(Program::Rally)
        .on("2026-12-26")
        .press("99↓←")
        .shows("Game: Daily")
        .lacks("Seed")
        .press("⏎")
        .shows("rally-daily-2026-12-26");
}

#[test]
fn with_no_date_there_is_no_daily_game() {
    App::in_program(Program::FindMyKey).press("⏎").lacks("Daily").press("↑↑←").shows("Game: Expert");
    App::in_program(Program::Rally).press("↓←").shows("Game: Endurance");
    App::playing("key-daily-2026-12-26").win().has("Streak: 0|Won in practice.");
}

#[test]
fn the_daily_streak_counts_days_and_the_result_gives_nothing_away() {
    let mut app = App::new(7);
    let lines = app.win_on(&[24, 25, 26]).summary().unwrap().to_string();
    let par = crate::rules::key::Deal::Daily("2026-12-26".parse().unwrap()).game().field().par();
    assert_eq!(
        lines,
        format!(
            "Labcade key-daily-2026-12-26\nFound the key on move {par}, unaided\n🟩🟩🟩🟩🟩🟩🟩🟩🔑\nStreak: 3"
        )
    );
    app.open_mode("Daily").shows("Won unaided.").press("↑").lacks("New field").lacks("Retry");
    app.open_mode("Easy|Daily").has("Played: 3|Streak: 3");
}

#[test]
fn a_daily_game_that_runs_past_midnight_counts_for_its_own_day() {
    let mut app = App::in_program(Program::FindMyKey);
    app.on("2026-12-31")
        .open_mode("Daily")
        .step()
        .on("2027-01-01")
        .shows("key-daily-2026-12-31")
        .win()
        .has("Streak: 1");
    app.press("↑").click("New field").shows("key-daily-2027-01-01").win().has("Streak: 2");
}

#[test]
fn a_missed_day_ends_the_streak_and_says_so() {
    let mut app = App::new(7);
    app.win_on(&[20, 21])
        .on("2026-12-23")
        .open_mode("Daily")
        .has("Streak: 0|A missed day ended your streak.");
    app.win().has("Played: 3|Streak: 1|Best: 2");
}

#[test]
fn a_clock_that_goes_back_neither_grows_nor_ends_the_streak() {
    App::new(7).win_on(&[20, 21, 20, 18, 1, 21]).has("Streak: 2").win_on(&[22]).has("Streak: 3");
    // A look at a day that is far ahead costs nothing, and a game there stops no later streak.
    App::new(7).win_on(&[20]).on("2030-01-01").open_mode("Daily").press("??").win_on(&[21]).has("Streak: 2");
    App::in_program(Program::FindMyKey)
        .on("2030-01-01")
        .open_mode("Daily")
        .win()
        .win_on(&[20, 21])
        .has("Streak: 2");
}

#[test]
fn the_daily_run_goes_on_where_it_was_left_and_any_finish_keeps_the_streak() {
    let mut app = App::new(7);
    app.on("2026-12-26")
        .go("rally-daily-2026-12-26")
        .race(2, true)
        .go("rally-7-1")
        .go("rally-daily-2026-12-26");
    app.shows("Round: 3|Score: 2").race(3, false).on("2026-12-27").open_mode("Daily").race(3, false);
    app.shows("rally-daily-2026-12-27-r3|Run over|Best picks: 0|Streak: 2|Your best: 2").has("Played: 2");
}

#[test]
fn of_two_apps_the_better_records_are_kept() {
    let (mut older, mut newer) = (App::playing("rally-match-1"), App::playing("rally-match-2"));
    newer.race(10, true);
    older.race(1, false).merge(&App::new(0).saved(), &newer.saved()).unwrap();
    older.has("Round: 2/10|Won: 1|Best: 1000").go("rally-match-2").shows("Practice: not counted.");
}

#[test]
fn help_or_a_second_try_keeps_the_day_and_adds_nothing() {
    let mut app = App::new(7);
    app.win_on(&[20]).on("2026-12-21").open_mode("Daily").press("??").win().has("Won: 1|Streak: 1");
    app.on("2026-12-22")
        .open_mode("Daily")
        .press("??⏎")
        .click("Retry")
        .win()
        .has("Streak: 1|Won in practice.");
    app.win_on(&[23]).has("Streak: 2");
    // Nor does a second try bring back a streak that a missed day has ended.
    app.on("2026-12-25").go("key-daily-2026-12-26").press("??").on("2026-12-26").open_mode("Daily").win();
    app.win_on(&[27]).has("Streak: 1");
}

#[test]
fn a_daily_game_counts_once_however_many_games_come_between() {
    let mut app = App::new(7);
    app.win_on(&[26]);
    (0..40).for_each(|_| _ = app.open_mode("Easy").win());
    app.win_on(&[26]).has("Played: 1|Won: 1|Won unaided.");
}

#[test]
fn a_look_at_a_friends_daily_code_leaves_the_days_game_whole() {
    let mut app = App::new(7);
    app.on("2026-12-26").go("rally-daily-2026-12-26").race(1, true).go("rally-daily-2026-12-26-r5");
    app.go("rally-daily-2026-12-26").shows("Round: 2|Score: 1").lacks("Practice");
    app.go("key-daily-2026-12-27").win_on(&[27]).has("Streak: 1");
}

#[test]
fn a_daily_win_in_another_window_is_no_missed_day() {
    let mut older = App::new(7);
    let mut newer = older.win_on(&[20]).clone();
    older.merge(&App::new(0).saved(), &newer.win_on(&[21]).saved()).unwrap();
    older.win_on(&[22]).has("Played: 3|Streak: 3");
}
