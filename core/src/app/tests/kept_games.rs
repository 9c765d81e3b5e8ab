//! A game is its code, and opening it goes on with it.

use std::format;
use std::prelude::rust_2024::*;

use crate::rules::rng::{Pcg, below};
use crate::{App, Controls, Outcome, Program, Role};

impl App {
    /// Walks right, down, left and up until the walker falls, if that ever happens.
    pub(super) fn fall(&mut self) -> &mut Self {
        self.press(&["r", "d", "l", "u"].map(|letter| letter.repeat(7)).concat())
    }

    /// The code without its round.
    fn game(&self) -> String {
        self.code().unwrap().to_string().split("-r").next().unwrap().into()
    }

    /// All that the player has done in the game on show.
    fn state(&self) -> Vec<String> {
        let is_state = |role, text: &str| {
            role == Role::Cell || ["Moves", "Round", "Score"].iter().any(|start| text.starts_with(start))
        };
        self.items()
            .into_iter()
            .filter(|word| is_state(word.role, &word.text))
            .map(|word| word.text)
            .collect()
    }

    /// Played and Won, for the mode on show.
    fn counts(&self) -> [String; 2] {
        let mut app = self.clone();
        app.set_screen_size(320, 390).unwrap();
        let texts = app.press("⇥").texts();
        ["Played: ", "Won: "].map(|start| texts.iter().find(|text| text.starts_with(start)).unwrap().clone())
    }
}

#[test]
fn a_field_that_was_left_and_a_retry_both_outlast_a_slip() {
    let mut app = App::playing("key-16-1");
    app.step().go("key-16-2").step().press("⏎").click("Retry").step().step().open_mode("Hard");
    app.restarted()
        .games()
        .shows("key-16-2, move 2|key-16-1, move 1")
        .click("key-16-2")
        .shows("Practice: not counted.");
}

#[test]
fn a_level_goes_on_with_its_field_after_a_daily_link() {
    let mut app = App::in_program(Program::FindMyKey);
    let mine = app.on("2026-12-26").open_mode("Hard").step().texts();
    assert_eq!(app.go("key-daily-2026-12-26").step().open_mode("Hard").texts(), mine);
}

#[test]
fn a_match_goes_on_by_its_mode_from_the_list_or_the_setup() {
    let mut app = App::playing("rally-match-42");
    let mine = app.race(3, true).shows("Round: 4/10").texts();
    app.go("rally-endurance-5").race(1, true);
    assert_eq!(app.clone().open_mode("Ten-round match").texts(), mine);
    assert_eq!(app.press("↑↑↑←").shows("Seed: 42").click("Go on").texts(), mine);
}

#[test]
fn a_link_to_any_round_of_a_match_goes_on_with_it() {
    let mut app = App::playing("rally-match-42");
    let mine = app.race(4, true).shows("Round: 5/10|Score: 400").texts();
    for link in ["rally-match-42", "rally-match-42-r4", "rally-match-42-r9"] {
        assert_eq!(app.go(link).texts(), mine);
        assert_eq!(app.go("rally-7-1").go(link).texts(), mine);
    }
    app.race(6, true).has("Played: 1|Best: 1000");
}

#[test]
fn todays_result_outlasts_any_other_games_and_goes_with_its_day() {
    let mut app = App::new(7);
    let field = app.win_on(&[26]).summary().unwrap().to_string();
    let run = app.go("rally-daily-2026-12-26").race(3, false).summary().unwrap().to_string();
    for seed in 0..12 {
        app.go(&format!("key-easy-{seed}")).step().go(&format!("rally-match-{seed}")).race(1, true);
    }
    let mut app = app.restarted();
    assert_eq!(app.on("2026-12-26").open_mode("Daily").summary().unwrap().to_string(), run);
    assert_eq!(app.go("key-16-1").open_mode("Daily").summary().unwrap().to_string(), field);
    app.on("2026-12-27").open_mode("Daily").shows("key-daily-2026-12-27|Moves: 0");
}

#[test]
fn a_fall_is_kept_as_it_can_be_undone() {
    let mut app = App::playing("key-30-7");
    app.fall()
        .shows("You fell")
        .open_mode("Easy|Plain")
        .shows("key-30-7|You fell")
        .press("⌫")
        .lacks("You fell");
}

#[test]
fn a_friends_daily_from_tomorrow_says_first_that_it_will_not_count() {
    let warning = "This is a later day's game. Played now, it is only practice.";
    for game in ["key", "rally"] {
        let mut app = App::new(7);
        app.set_screen_size(195, 332).unwrap();
        app.set_controls(Controls::Phone);
        app.on("2026-12-26").go(&format!("{game}-daily-2026-12-27")).shows(warning);
        app.on("2026-12-27")
            .press("⎋")
            .click(if game == "key" { "Daily field" } else { "Daily run" })
            .lacks("Practice")
            .lacks("This is a later");
    }
}

#[test]
fn the_main_button_of_the_setup_says_what_it_will_do() {
    let mut app = App::playing("rally-match-42");
    app.race(1, true).press("↑↑").lacks("Play (").click("Go on").shows("Round: 2/10");
    app.press("↑").click("New game").shows("rally-match-52|Round: 1/10|Kept games");
    app.win_on(&[26]).press("⇥↑").click("See result").shows("Found it!");
}

#[test]
fn no_link_drops_a_kept_game_and_the_player_is_told_before_a_move_does() {
    let (mut app, caution) = (App::new(7), "No more can be kept: playing this drops key-hard-1.");
    for seed in 1..=10 {
        app.go(&format!("key-hard-{seed}")).lacks("No more").step();
    }
    app.go("key-hard-11").shows(caution).on("2026-12-26").press("⎋").click("Daily field").shows(caution);
    app.restarted().go("key-hard-1").shows("Moves: 1");
    app.step().go("key-hard-2").shows("Moves: 1").go("key-hard-1").shows("Moves: 0|Practice: not counted.");
}

#[test]
fn the_try_that_counts_outlasts_a_retry_that_has_only_marks() {
    let mut app = App::playing("key-hard-1");
    app.step().press("⏎").click("Retry").point(crate::Pointer::Hold, "Row 8, column 8: hidden");
    app.clone().go("key-hard-1").shows("Moves: 1").lacks("Practice");
    app.open_mode("Easy").go("key-hard-1").shows("Moves: 1").lacks("Practice").win().shows("Streak: 1");
}

#[test]
fn a_game_that_only_another_window_has_begun_is_kept_too() {
    let (mut ours, mut theirs) = (App::playing("key-hard-1"), App::playing("key-hard-1"));
    let base = ours.saved();
    ours.step().merge(&base, &theirs.go("key-easy-2").step().saved()).unwrap();
    ours.shows("key-hard-1|Moves: 1").go("key-easy-2").shows("Moves: 1").lacks("Practice");
}

/// Plays one program at random, and notes down what the app has promised to keep.
struct Player {
    rng: Pcg,
    app: App,
    is_rally: bool,
    day: u32,
    /// Each unfinished game and its state, latest first.
    unfinished: Vec<(String, Vec<String>)>,
    todays_result: Option<String>,
    /// The games that have added to Played, and to Won.
    counted: [Vec<String>; 2],
}

impl Player {
    fn pick(&mut self, choices: &'static str) -> &'static str {
        let choices: Vec<_> = choices.split('|').collect();
        choices[below(&mut self.rng, choices.len() as u32) as usize]
    }

    fn daily(&self, day: u32) -> String {
        format!("{}-daily-2026-12-{day}", if self.is_rally { "rally" } else { "key" })
    }

    fn look_around(&mut self) {
        let (seed, day) = (below(&mut self.rng, 6), self.day - 1 + below(&mut self.rng, 3));
        let [kinds, rounds, modes, slips] = match self.is_rally {
            true => [
                "rally-match|rally-endurance",
                "||-r4",
                "Single race|Ten-round match|Endurance|Daily",
                "⇥⎋|⇥↑↑→⎋",
            ],
            false => ["key-16|key-easy|key-hard", "", "Plain|Fog|Easy|Hard|Daily", "⇥⎋|⇥↑↑→⏎|⇥↑↑←⏎"],
        };
        let (link, mode, slip) =
            (format!("{}-{seed}{}", self.pick(kinds), self.pick(rounds)), self.pick(modes), self.pick(slips));
        match below(&mut self.rng, 20) {
            0..9 => _ = self.app.go(&link),
            9..11 => _ = self.app.go(&{ self.daily(day) }),
            11..14 => _ = self.app.press("⇥").open_mode(mode),
            14..16 => _ = self.app.press(slip),
            16..19 => self.app = self.app.restarted(),
            _ => (self.day, self.todays_result) = (self.day + 1, None),
        }
        while self.app.on(&format!("2026-12-{}", self.day)).texts().contains(&"Close (Esc)".into()) {
            self.app.press("⎋");
        }
        let game = self.app.game();
        // A game that is opened becomes the latest.
        self.unfinished.sort_by_key(|(kept, _)| *kept != game);
    }

    fn play(&mut self) {
        let (game, before) = (self.app.game(), self.app.counts());
        match (self.is_rally, below(&mut self.rng, 8)) {
            (true, _) if self.app.outcome() != Some(Outcome::Playing) => return,
            (true, _) if !["match", "endurance", "daily"].iter().any(|kind| game.contains(kind)) => {
                self.app.press("2⏎⏎")
            }
            (true, choice) => self.app.race(1, choice < 4 || game.contains("match")),
            (false, 0) => self.app.fall(),
            (false, 1) if self.app.outcome() == Some(Outcome::Playing) => {
                self.app.press("⇥").click("Retry").step()
            }
            (false, 2) => (0..40).fold(&mut self.app, |app, _| app.step()),
            (false, _) if self.app.outcome() == Some(Outcome::Lost) => self.app.press("⌫"),
            (false, _) => self.app.step(),
        };
        for ((before, after), counted) in before.iter().zip(self.app.counts()).zip(&mut self.counted) {
            if *before != after {
                assert!(!counted.contains(&game), "{game} added to {after} twice");
                counted.push(game.clone());
            }
        }
        self.unfinished.retain(|(kept, _)| *kept != game);
        let outcome = self.app.outcome().unwrap();
        if outcome == Outcome::Playing || outcome == Outcome::Lost && !self.is_rally {
            self.unfinished.insert(0, (game, self.app.state()));
        } else if game == self.daily(self.day) {
            self.todays_result = self.app.summary().map(|summary| summary.to_string());
        }
    }

    /// Says whether eight games are kept.
    fn check(&mut self) -> bool {
        let (today, mut others) = (self.daily(self.day), 0);
        self.unfinished.retain(|(game, _)| {
            others += usize::from(*game != today);
            others <= 8 || *game == today
        });
        for (game, state) in &self.unfinished {
            assert_eq!(self.app.clone().go(game).state(), *state, "{game}");
        }
        if let Some(result) = &self.todays_result {
            assert_eq!(self.app.clone().go(&today).summary().unwrap().to_string(), *result);
        }
        others >= 8
    }
}

#[test]
fn random_links_modes_slips_and_restarts_lose_no_kept_game_and_count_none_twice() {
    let mut turns_with_eight_kept = 0;
    for seed in 0..40 {
        let (rng, is_rally) = (Pcg::seeded(seed), seed % 2 == 0);
        let mut app = App::playing(if is_rally { "rally-match-0" } else { "key-16-0" });
        app.on("2026-12-11").set_screen_size(320, 390).unwrap();
        let (unfinished, counted) = Default::default();
        let mut player = Player { rng, app, is_rally, day: 11, unfinished, todays_result: None, counted };
        // The records know only the last 32 games.
        for _ in 0..32 {
            player.look_around();
            player.check();
            for _ in 0..below(&mut player.rng, 4) {
                player.play();
            }
            turns_with_eight_kept += u32::from(player.check());
        }
    }
    assert!(turns_with_eight_kept > 100, "{turns_with_eight_kept}");
}
