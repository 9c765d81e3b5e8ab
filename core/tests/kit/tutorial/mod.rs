//! The tutorial's game and its tests, compiled and run.

#[expect(unused_attributes, reason = "it is written as a crate")]
pub mod lib;
mod words;

#[test]
fn the_tutorial_shows_these_very_files() {
    let page = include_str!("../../../../docs/your-own-program.md");
    let listings: Vec<_> =
        page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    // The third is a `main`, which the template's test puts in its copy.
    assert_eq!(listings.len(), 4);
    assert_eq!(listings[..2], [include_str!("lib.rs"), include_str!("words.rs")]);
    let thermostat =
        include_str!("../../../../desktop/examples/thermostat/program.rs").replace("\n        ", "\n");
    assert!(thermostat.contains(listings[3]));
}

#[test]
fn the_tutorials_game_has_codes_a_daily_game_kept_games_records_and_share_beside_the_five() {
    use labcade_core::rules::{Date, rng::Pcg};
    use labcade_core::{App, programs::All, testing::User};

    let today: Date = "2026-12-26".parse().unwrap();
    let mut user = User::<(All, lib::Lights)>::new();
    user.app.set_screen_size(320, 400).unwrap();
    user.app.set_date(today);
    user.app.play("LIGHTS-42".parse().unwrap()).unwrap();
    assert!(user.taps("Row 1, column 1") && user.taps("Menu") && user.sees("Random, move 1"), "{user}");
    assert!(user.taps("Daily game: new") && user.sees("lights-daily-2026-12-26"), "{user}");
    let mut rng = Pcg::seeded(today.seed());
    for _ in 0..5 {
        let (column, row) = (rng.below(5) + 1, rng.below(5) + 1);
        assert!(user.waits(1_000).taps(&format!("Row {row}, column {column}")), "{user}");
    }
    assert!(user.sees("You win!") && user.sees("Last 4 weeks: 1/28") && user.taps("Share"), "{user}");
    let lines = user.app.summary().unwrap().to_string();
    assert_eq!(lines, "Lights lights-daily-2026-12-26\nWon on move 5\nTime: 0:05\nStreak: 1");

    let (mut again, mut buffer) = (User::<(All, lib::Lights)>::new(), [0; App::SAVE_BYTES]);
    again.app.load(user.app.save(&mut buffer).unwrap()).unwrap();
    again.app.play("lights-42".parse().unwrap()).unwrap();
    assert!(again.sees("Moves: 1"), "{again}");
    const { assert!(App::<(All, lib::Lights)>::OWN_SAVE_BYTES <= App::SAVE_BYTES) };
    for code in
        ["lights", "lights-", "lights-+4", "lights-4-2", "lights-4-r2", "lights-daily-2026-02-30", "light-4"]
    {
        assert!(again.app.play(code.parse().unwrap()).is_err(), "{code}");
    }
}
