//! Saves that the first release wrote.

use std::prelude::rust_2024::*;
use std::{format, fs};

use crate::{App, LoadError};

pub(super) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-1");

/// A file's name, the item that has the focus, and items that it shows.
const SAVES: [(&str, &str, &str); 39] = [
    ("menu-new", "Rally", "LABCADE"),
    ("menu-on-pay", "WeeklyPay", "LABCADE"),
    ("menu-on-quit", "Quit", "LABCADE"),
    ("rally-setup-typing", "Size: 25 (!)", "Game: Single race|Seed: 7"),
    ("rally-setup-on-game", "Game: Ten-round match", "Seed: 7"),
    ("rally-setup-dialling", "Seed: 9", "rally-7-7"),
    ("rally-guessing", "Column: 8", "rally-11-7|Column 3: no cone"),
    ("rally-guessing-bad", "Column: 9x (!)", "Column: must be a whole number from 1 to 7"),
    ("rally-driving", "", "Column: 6|Skip (Enter)"),
    ("rally-finished", "", "The car reached column 6. You win!|Yours: 56.3%"),
    ("rally-finished-setup", "Size: 11", "Seed: 7"),
    ("rally-match-guessing", "Column: 4", "Round: 4/10|Score: 300|Wins: 3|Best: 0"),
    ("rally-match-finished", "", "Round: 4/10|Score: 400|Wins: 4|Yours: 50.0%"),
    ("rally-match-over", "", "Match over|Score: 600|Play again (↑)"),
    ("rally-map-file", "", "Rally|Map file|The car reached column 7. You lose.|Points: 56"),
    ("key-walking", "", "Map file|Moves: 2|Row 1, column 3: ground, you"),
    ("key-invalid", "", "Invalid direction input. Please enter again"),
    ("key-boundary", "", "Out of boundary! Please try again!"),
    ("key-nothing-to-undo", "", "There is no move to undo."),
    ("key-hint", "", "Helped, so a win adds no streak.|Hint: go right."),
    ("key-fell", "", "Moves: 2|You fell into the hole. Game Over"),
    ("key-won", "", "Streak: 1|Won unaided, on par!"),
    ("key-retry", "", "Moves: 1|Streak: 1|Practice: not counted."),
    ("key-options-on-undo", "Undo", "Holes: 16|Game: Plain|Seed: 7"),
    ("key-options-changed", "Seed: 8", "Holes: 20|Game: Fog"),
    ("key-fog", "", "key-fog-20-9|Moves: 2|Holes: 20"),
    ("squares", "", "7 of 20"),
    ("pay-typing", "Fri (B): 50000", "Name: Ana|Week: 2|Tue: 20.50|Name (B): Ben|Week (B): 3|Sum: 51,100.50"),
    ("pay-dialling", "Mon: 12.00", "Total A: 12.00"),
    ("pay-bad", "Tue: 0.00", "Week: 7 (!)|Mon: 1.255 (!)"),
    ("tax-flat", "Income: 10,000.50", "Name: Ana|Tax: 1,500.08"),
    ("tax-year", "Rate: YA 2025", "Deductions: 250.00|Tax: 1,032.50"),
    ("tax-on-remove", "Relief 2: 2000", "Relief 3: 3,000.00|Tax: 12,600.00"),
    ("tax-on-add", "Add a relief", "Relief 1: 5.00"),
    ("tax-empty-relief", "Relief 2: 0.00", "Relief 1: 5.00"),
    ("tax-sixteen-reliefs", "at most 16 reliefs", "Relief 16: 1.00"),
    ("tax-own-schedule", "Income: 3000", "2.5% of 1,000: 25.00|15% of 2,000: 300.00"),
    ("tax-later-year", "Income: 3000", "Rate: YA 2030"),
    ("fullest", "at most 16 reliefs", "your own schedule|Relief 16: 11111111111111111111 (!)"),
];

fn every_save() -> impl Iterator<Item = (&'static str, App)> {
    SAVES.into_iter().map(|(name, ..)| {
        let mut app = App::new(0);
        app.load(&fs::read(format!("{FOLDER}/{name}.save")).unwrap()).expect(name);
        (name, app)
    })
}

#[test]
fn every_screen_dialog_and_phase_opens_as_it_was_left() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), SAVES.len());
    for ((name, migrated), (_, focus, items)) in every_save().zip(SAVES) {
        let mut app = App::new(0);
        app.load(&migrated.saved()).unwrap();
        assert!(app.frame() == migrated.frame(), "{name}");
        app.has(items);
        if !focus.is_empty() {
            app.is_on(focus);
        }
    }
}

#[test]
fn the_programs_that_were_not_showing_are_migrated_too() {
    let mut app = App::new(0);
    app.load(include_bytes!("../../../tests/saves/version-1.save")).unwrap();
    app.shows("rally-match-2026-r2|Round: 2/10|Skip (Enter)").press("⏎").shows("Score: 200");
    app.press("⎋↓⏎").has("Moves: 3|Streak: 1").press("⌫").shows("Moves: 2");
    app.press("⎋↓⏎").shows("4 of 20");
    app.press("⎋↓⏎").shows("Name: Zoë 陈|Week: 2|Mon: 80.00|Tue: 1,200.50|Wed: 12x (!)");
    app.press("⎋↓⏎").shows("Rate: Your own|Relief 2: 6000|Tax: 2,950.00");
}

#[test]
fn a_body_that_is_cut_short_or_runs_on_is_refused_under_a_good_checksum() {
    let whole = fs::read(format!("{FOLDER}/fullest.save")).unwrap();
    for length in (12..whole.len() + 2).filter(|&length| length != whole.len()) {
        let mut save = whole.clone();
        save.resize(length, 0);
        save[6..8].copy_from_slice(&(length as u16).to_le_bytes());
        super::saving::reseal(&mut save);
        assert_eq!(App::new(0).load(&save), Err(LoadError::Damaged), "{length} bytes");
    }
}
