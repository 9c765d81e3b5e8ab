//! The daily games in the menu, and where the player left off.

use super::check_layout;
use super::layout::{HEIGHTS, WIDTHS};
use crate::{App, Program};

#[test]
fn each_daily_game_is_one_tap_away_and_a_new_day_shows_as_new() {
    let mut app = App::new(7);
    app.lacks("Daily").on("2026-12-26").shows("Rally|Daily run: new|Find My Key|Daily field: new|Squares");
    app.click("Daily run").shows("rally-daily-2026-12-26").race(1, true).press("⎋").shows("Daily run: begun");
    app.click("Daily field").win().press("⎋").shows("Daily field: done, streak 1");
    app.click("Daily field").shows("Found it!").press("⎋");
    app.on("2026-12-27").shows("Daily for 26 Dec, round 2|Daily run: new|Daily field: new, streak 1");
    app.on("2026-12-28").shows("Daily field: new");
}

#[test]
fn the_rows_keep_their_keys_and_right_goes_to_a_rows_daily_game() {
    let mut app = App::new(7);
    app.on("2026-12-26");
    for program in Program::ALL {
        app.is_on(program.title()).press("↓");
    }
    app.press("↓↓→").is_on("Daily field: new").press("←→⏎").shows("key-daily-2026-12-26");
}

#[test]
fn a_games_row_says_where_it_was_left() {
    let mut app = App::playing("rally-match-42");
    app.race(3, true)
        .go("key-16-7")
        .press("u⎋")
        .shows("Rally|Ten-round match, round 4|Find My Key|Plain, move 1");
    app.go("key-16-8").press("⎋").shows("Find My Key|1 unfinished");
}

#[test]
fn the_fullest_menu_fits_every_size() {
    let mut app = App::new(7);
    app.win_on(&[25, 26]).go("rally-match-42").race(3, true).press("⎋");
    for controls in super::layout::EVERY_CONTROLS {
        app.set_controls(controls);
        for (width, height) in WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height))) {
            app.set_screen_size(width, height).unwrap();
            check_layout(&app);
        }
    }
}
