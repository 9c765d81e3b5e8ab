//! Records are facts: no link, clock, import or second window lowers one, or counts a game twice.

use std::collections::BTreeMap;
use std::format;
use std::prelude::rust_2024::*;

use crate::game::End;
use crate::rules::Date;
use crate::rules::rng::Pcg;
use crate::{App, Controls, Outcome, Program};

impl App {
    fn taking(&mut self, other: &Self) -> &mut Self {
        self.import(&other.saved()).unwrap();
        self
    }

    fn daily_streak(&self) -> String {
        let mut app = self.clone();
        app.open_menu();
        app.item("Daily field").text
    }
}

fn winner(days: &[u8]) -> App {
    App::new(7).win_on(days).clone()
}

#[test]
fn an_import_joins_the_days_of_both_saves() {
    assert_eq!(
        winner(&[24, 25, 26]).taking(&winner(&[1, 5, 9, 13])).daily_streak(),
        "Daily field: done, streak 3"
    );
    let mut app = winner(&[23, 24, 25]);
    assert_eq!(app.on("2026-12-26").taking(&winner(&[26])).daily_streak(), "Daily field: done, streak 4");
    app.taking(&winner(&[25, 26])).has("Played: 4|Won: 4|Best: 4");
}

#[test]
fn a_daily_game_under_a_wrong_date_harms_no_streak() {
    winner(&[20, 24, 21, 22])
        .shows("Streak: 3")
        .win_on(&[23])
        .shows("Streak: 4")
        .win_on(&[25])
        .shows("Streak: 6");
    // Even a loss on that day can be made good when the day comes.
    let mut app = winner(&[20]);
    app.on("2026-12-22").open_mode("Daily").fall().shows("You fell").win_on(&[21]).on("2026-12-22");
    app.open_mode("Daily").press("⌫").win().shows("Streak: 2").win_on(&[23]).shows("Streak: 3");
}

#[test]
fn a_match_that_is_imported_again_counts_once() {
    let mut app = App::playing("rally-match-42");
    let export = app.race(9, true).clone();
    app.race(1, true).taking(&export).shows("Round: 10/10").race(1, true).has("Streak: 1|Played: 1|Won: 1");
    // The same holds once the match has been forgotten.
    (0..40).for_each(|seed| _ = app.go(&format!("rally-7-{seed}")).press("1⏎⏎"));
    app.taking(&export).race(1, true).has("Played: 1|Won: 1|Practice: not counted.");
}

#[test]
fn an_import_says_what_it_would_lose_and_an_empty_form_wipes_nothing() {
    let losses = |ours: &App, theirs: &App| ours.losses(&theirs.saved()).unwrap().to_string();
    let mut ours = App::playing("rally-match-42");
    let earlier = ours.race(1, true).clone();
    ours.race(2, true).open(Program::TaxResident);
    ours.press("↓500");
    assert_eq!(losses(&ours, &App::new(1)), "");
    ours.clone().taking(&App::new(1)).shows("Income: 500").go("rally-match-42").shows("Round: 4/10");
    assert_eq!(losses(&ours, &earlier), "Rally: rally-match-42, round 4\n");

    let mut full = App::in_program(Program::TaxResident);
    full.press("Ben");
    (0..10).for_each(|seed| _ = full.go(&format!("rally-endurance-{seed}")).race(1, true));
    assert_eq!(losses(&ours, &full), "Rally: rally-match-42, round 4\nTaxResident: all that is in it now\n");
}

#[test]
fn another_devices_loss_ends_no_streak_but_a_later_one_in_another_window_does() {
    let (mut ours, mut theirs) = (App::playing("key-16-1"), App::playing("key-30-7"));
    ours.win().press("⏎").win();
    theirs.fall().shows("You fell");
    ours.clone().taking(&theirs).has("Played: 3|Won: 2|Streak: 2");
    let (base, mut window) = (ours.saved(), ours.clone());
    ours.merge(&base, &window.go("key-30-7").fall().saved()).unwrap();
    ours.has("Played: 3|Won: 2|Streak: 0|Best: 2");
}

#[test]
fn the_options_show_the_record_of_the_mode_that_they_are_turned_to() {
    let mut app = App::playing("key-easy-1");
    app.set_screen_size(320, 390).unwrap();
    app.win().open_mode("Medium").press("⇥").shows("Medium record|Played: 0");
    app.click("Previous Game").shows("Game: Easy|Easy record|Played: 1|Won: 1");
}

#[test]
fn a_daily_game_that_is_finished_late_shares_the_true_streak() {
    let mut app = winner(&[20, 21]);
    app.on("2026-12-22").open_mode("Daily").step().on("2026-12-24").win().has("Streak: 0|Best: 3");
    assert!(app.summary().unwrap().to_string().ends_with("\nStreak: 0"));
}

#[test]
fn a_new_day_opens_on_its_own_game_which_says_what_it_is() {
    let save = winner(&[25]).saved();
    let mut app = App::new(0);
    app.on("2026-12-26").load(&save).unwrap();
    app.shows("key-daily-2026-12-26|This field is hard.|Moves: 0")
        .win()
        .shows("Streak: 2|Last 4 weeks: 2/28");
    app.on("2026-12-27").shows("key-daily-2026-12-27|This field is expert.");
    app.go("rally-daily-2026-12-27").shows("Make 10 best picks before your third miss.");
}

#[test]
fn a_friends_link_to_a_later_day_or_round_costs_no_day() {
    let mut app = App::new(0);
    app.on("2026-12-26").go("rally-daily-2026-12-26-r3").shows("rally-daily-2026-12-26").lacks("Practice");
    app.race(3, false).go("rally-daily-2026-12-27").race(3, false).on("2026-12-27").shows("Round: 1");
    app.press("⎋").shows("Daily run: new, streak 1").click("Daily run").race(3, false).shows("Streak: 2");
}

#[test]
fn a_run_is_done_at_its_third_miss() {
    let mut app = App::new(0);
    app.on("2026-12-26")
        .go("rally-daily-2026-12-26")
        .race(2, false)
        .press("1⏎⏎⎋")
        .shows("Daily run: done, streak 1");
    app.on("2026-12-27")
        .lacks("1 unfinished")
        .click("Rally")
        .shows("rally-daily-2026-12-27")
        .lacks("Kept games");
}

#[test]
fn the_player_is_told_how_to_save_a_streak() {
    let mut app = winner(&[24]);
    app.set_screen_size(180, 252).unwrap();
    app.set_controls(Controls::Phone);
    app.on("2026-12-25").fall().shows("You fell|Undo, to keep your streak.");
    app.set_screen_size(195, 332).unwrap();
    app.on("2026-12-26")
        .go("key-daily-2026-12-26")
        .shows("Yesterday's is kept. Finish it too, and the streak goes on.");
    app.win().go("key-daily-2026-12-25").press("⌫").win().shows("Streak: 2");
}

#[test]
fn a_daily_game_is_timed_only_while_it_is_on_the_screen() {
    let mut app = App::new(0);
    app.on("2026-12-26").go("key-daily-2026-12-26").advance(65_000);
    for (away, back) in [("⎋", "⏎"), ("⇥", "⎋"), ("⁇", "⎋")] {
        app.press(away).advance(600_000);
        app.press(back);
    }
    let mut app = app.step().restarted();
    app.on("2026-12-26").advance(2_000);
    assert_eq!(app.win().shows("Time: 1:07").wake_in_ms(), None);
    assert!(app.summary().unwrap().to_string().ends_with("\nTime: 1:07\nStreak: 1"));
}

#[test]
fn the_verdict_the_score_the_streak_and_the_way_back_are_in_sight_on_a_small_phone() {
    for (width, height) in [(180, 252), (195, 332), (280, 170)] {
        let mut app = App::new(0);
        app.set_screen_size(width, height).unwrap();
        app.set_controls(Controls::Phone);
        app.on("2026-12-26").go("key-hard-1").step().go("key-daily-2026-12-26").shows("Games (1 kept)");
        app.win().shows("Found it!|Moves: 9|Streak: 1|Last 4 weeks: 1/28");
        app.go("key-16-7").win().shows("Found it!|Moves: 4|Streak: 1");
        app.go("rally-match-1").race(1, true).go("rally-daily-2026-12-26").shows("Kept games");
        app.race(3, false).shows("Run over|Best picks: 0|Streak: 1|Last 4 weeks: 1/28");
        app.go("rally-match-1").race(9, true).shows("Match won!|Score: 1000|Streak: 1");
        app.go("rally-19-7").press("10⏎⏎").shows("Unlucky|Points: 100|Streak: 0");
    }
}

/// What has been played, as one device knows it. `None` is a game that has only been begun.
#[derive(Clone, Default)]
struct Model {
    days: BTreeMap<u32, Option<End>>,
    fields: BTreeMap<u32, Option<End>>,
}

impl Model {
    fn join(&mut self, other: &Self) {
        for (ours, theirs) in [(&mut self.days, &other.days), (&mut self.fields, &other.fields)] {
            for (&game, &end) in theirs {
                let known = ours.entry(game).or_default();
                *known = end.max(*known);
            }
        }
    }

    fn streak(&self, today: u32) -> usize {
        let end = |day: u32| self.days.get(&day).copied().flatten();
        let last = if end(today).is_some() { today } else { today - 1 };
        let run = (0..=last).rev().map(end).take_while(|&end| end > Some(End::Lost));
        run.filter(|&end| end == Some(End::Won)).count()
    }

    fn counts(games: &BTreeMap<u32, Option<End>>) -> String {
        format!(
            "Played: {}|Won: {}",
            games.len(),
            games.values().filter(|&&end| end == Some(End::Won)).count()
        )
    }
}

/// The days are counted from 1, in the first half of a year.
fn date_of(day: u32) -> Date {
    let mut dates =
        (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2027, month, day).ok()));
    dates.nth(day as usize - 1).unwrap()
}

/// Plays the game on show in some way, and says how it then stands.
fn play(app: &mut App, rng: &mut Pcg) -> Option<End> {
    match rng.below(8) {
        0 => app.step(),
        1 => app.press("??").win(),
        2 => app.step().fall(),
        _ => app.win(),
    };
    match app.outcome().unwrap() {
        Outcome::Playing => None,
        Outcome::Lost => Some(End::Lost),
        Outcome::Won if app.summary().unwrap().to_string().contains("with help") => Some(End::Helped),
        Outcome::Won => Some(End::Won),
    }
}

#[test]
fn random_days_links_clocks_imports_and_merges_agree_with_a_plain_model() {
    let mut longest_streak = 0;
    for seed in 0..12 {
        let (mut rng, mut today, mut next_field) = (Pcg::seeded(seed), 20, 0);
        let mut devices = [0, 1].map(|seed| (App::new(seed), Model::default()));
        let mut exports = Vec::from([devices[0].clone()]);
        for _ in 0..120 {
            devices.swap(0, rng.below(2) as usize);
            let [(app, model), other] = &mut devices;
            let clock = if rng.below(8) == 0 { today + rng.below(30) - 15 } else { today };
            app.set_date(date_of(clock));
            match rng.below(12) {
                0..4 if !model.days.contains_key(&clock) => {
                    let end = play(app.go(&format!("key-daily-{}", date_of(clock))), &mut rng);
                    model.days.insert(clock, end);
                }
                0..4 => today += 1,
                // A link to a day that is long gone is only practice.
                4 => _ = play(app.go("key-daily-2020-01-01"), &mut rng),
                5 => {
                    next_field += 1;
                    let end = play(app.go(&format!("key-easy-{next_field}")), &mut rng);
                    model.fields.insert(next_field, end);
                }
                6 => exports.push((app.restarted(), model.clone())),
                7 | 8 => {
                    let (export, known) = &exports[rng.below(exports.len() as u32) as usize];
                    app.taking(export);
                    model.join(known);
                }
                9 | 10 => {
                    app.merge(&exports[0].0.saved(), &other.0.saved()).unwrap();
                    model.join(&other.1);
                }
                _ => *app = app.restarted(),
            }
            app.set_date(date_of(today));
            let streak = model.streak(today);
            let daily = format!("{}|Streak: {streak}", Model::counts(&model.days));
            app.clone()
                .go("key-daily-2019-01-01")
                .has(&daily)
                .go("key-easy-0")
                .has(&Model::counts(&model.fields));
            longest_streak = longest_streak.max(streak);
        }
    }
    assert!(longest_streak >= 5, "{longest_streak}");
}
