//! Saves in version 2.

use std::prelude::rust_2024::*;
use std::{format, fs};

use crate::App;

pub(super) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-2");

/// A file's name, and items that it shows.
const SAVES: [(&str, &str); 11] = [
    ("everything", "Income: 86,400.50|Rate: 202 (!)|Relief 1: 1,000.00"),
    ("fullest", "Rate: 11111 (!)|Relief 1: 11111111111111111111 (!)"),
    ("key-fog-won", "key-fog-16-9|Moves: 7|Played: 3|Won: 3|Streak: 3|Best: 3|Won unaided."),
    ("key-marks", "key-fog-16-10|Moves: 2|Streak: 3|Row 1, column 1: marked|Row 8, column 8: marked"),
    ("key-marking", "Mark which cell?"),
    ("key-too-far", "No known ground leads to that cell."),
    ("key-options", "Play on|Holes: 17|Game: Fog|Seed: 10"),
    ("rally-new", "Size: 7|Game: Single race|Seed: 7|Menu (Esc)"),
    ("rally-match-new", "rally-match-17|Column: 3|Round: 1/10|Score: 0|Best: 600"),
    ("rally-match-round-9", "rally-match-17-r9|Column: 9|Round: 9/10|Score: 460|Wins: 3|Best: 600"),
    ("rally-match-setup", "Play on|Game: Ten-round match|Seed: 17|Close (Esc)"),
];

fn opened(name: &str) -> App {
    let mut app = App::new(0);
    app.load(&fs::read(format!("{FOLDER}/{name}.save")).unwrap()).expect(name);
    app
}

#[test]
fn every_save_opens_as_it_was_left() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), SAVES.len());
    for (name, items) in SAVES {
        let mut app = App::new(0);
        app.load(&opened(name).saved()).unwrap();
        app.has(items);
    }
    let mut app = opened("everything");
    app.is_on("Rate: 202 (!)").press("⎋↑⏎").shows("Name: Zoë 陈|Mon: S$80");
    app.press("⎋↑⏎").shows("3 of 20");
    app.press("⎋↑⏎").shows("Moves: 2|Row 1, column 1: marked");
    app.press("⎋↑⏎").shows("Round: 2/10|Skip (Enter)");
}

#[test]
fn a_migrated_game_still_counts_and_what_was_seen_is_still_known() {
    opened("rally-match-round-9").race(2, true).has("Match over|Played: 1|Best: 660");
    opened("key-marks").press("⌫⌫").shows("Moves: 0");
    opened("key-marks").press("⏎").click("Retry").win().has("Streak: 3|Won in practice.");
    opened("key-fog-won").press("⏎").win().has("Played: 4|Streak: 4");
    opened("key-fog-won").go("key-fog-16-9").shows("Practice: not counted.");
    opened("rally-match-round-9").race(2, true).go("rally-match-17").shows("Practice: not counted.");
}
