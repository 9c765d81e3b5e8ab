use std::prelude::rust_2024::*;

use crate::rules::key::{Field, Holes};
use crate::rules::money::Money;
use crate::rules::rally::Size;
use crate::rules::tax::{Band, Rate, Schedule};
use crate::save::crc32;
use crate::{App, Course, LoadError, Program, SaveError, Terrain};

/// Puts a good checksum on a save that has been tampered with.
pub(super) fn reseal(save: &mut [u8]) {
    let (covered, checksum) = save.split_last_chunk_mut().unwrap();
    *checksum = crc32(covered).to_le_bytes();
}

/// Every entry, list and dialog at its longest.
fn fullest_app() -> App {
    let (mut app, long) = (App::in_program(Program::Rally), "1".repeat(101));
    app.restart_rally(u64::MAX, Course::Ask, None);
    app.press("↓→⏎").press(&"⏎⏎⏎".repeat(9)).press(&[&long, "↑", &long, "↑", &long].concat());

    app.open(Program::FindMyKey);
    let field: Field = ["CXXXXXXX\n", &"XXXXXXXX\n".repeat(6), "XXXXXXXK"].concat().parse().unwrap();
    app.restart_key(0, Terrain::Map(field), false).unwrap();
    app.press(&"rl".repeat(200)).press(&["?⏎↑", &long, "↑↑", &long].concat());

    app.open(Program::WeeklyPay);
    app.press(&[&long, "↓"].concat().repeat(14));
    app.open(Program::TaxResident);
    app.press(&[&long, "↓"].concat().repeat(20));
    let bands = (0..24).map(|over| Band::new(Money::from_cents(over).unwrap(), Rate::FLAT));
    app.set_tax_schedule(Schedule::custom(bands).unwrap());
    app
}

#[test]
fn the_checksum_is_the_standard_crc_32() {
    assert_eq!(crc32(b"123456789"), 0xcbf4_3926);
}

#[test]
fn the_longest_save_fits_and_a_shorter_buffer_is_refused() {
    let app = fullest_app();
    let save = app.saved();
    assert_eq!(save.len(), 1_380);
    for len in 0..save.len() {
        assert_eq!(app.save(&mut [0; App::SAVE_BYTES][..len]), Err(SaveError::BufferTooShort));
    }
    let mut loaded = App::new(0);
    loaded.load(&save).unwrap();
    assert_eq!(loaded.saved(), save);
}

#[test]
fn every_truncation_and_bit_flip_is_refused_and_changes_nothing() {
    let (mut app, save) = (App::new(1), fullest_app().saved());
    let before = app.saved();
    for len in 0..save.len() {
        assert_eq!(app.load(&save[..len]), Err(LoadError::Damaged), "{len} bytes");
    }
    for bit in 0..save.len() * 8 {
        let mut flipped = save.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(app.load(&flipped), Err(LoadError::Damaged), "bit {bit}");
    }
    assert_eq!(app.load(&[&save[..], &[0]].concat()), Err(LoadError::Damaged));
    assert_eq!(app.saved(), before);
}

#[test]
fn a_later_version_is_told_apart_from_damage() {
    for (version, error) in [(2, LoadError::TooNew), (0, LoadError::Damaged)] {
        let mut save = App::new(1).saved();
        save[4] = version;
        reseal(&mut save);
        assert_eq!(App::new(1).load(&save), Err(error));
    }
}

#[test]
fn an_impossible_value_under_a_good_checksum_is_refused() {
    let mut app = App::new(1);
    app.restart_rally(1, Course::Dealt(Size::MIN), None);
    app.restart_key(1, Terrain::Dealt(Holes::MAX), false).unwrap();
    let save = app.saved();
    // Offsets follow docs/saves.md.
    for (offset, value, what) in [
        (9, 6, "menu row"),
        (10, 9, "a seed that deals another map"),
        (18, 20, "size"),
        (19, 3, "start row"),
        (21, 3, "obstacles side by side"),
        (33, 4, "best score"),
        (35, 7, "control character"),
        (39, 3, "phase"),
        (48, 29, "number of holes"),
        (61, 64, "player's cell"),
        (75, 2, "more undoable moves than the limit"),
    ] {
        let mut tampered = save.clone();
        tampered[offset] = value;
        reseal(&mut tampered);
        assert_eq!(app.load(&tampered), Err(LoadError::Damaged), "{what}");
        assert_eq!(app.saved(), save);
    }
}

#[test]
fn the_committed_version_1_save_opens_whole() {
    let mut app = App::new(0);
    app.load(include_bytes!("../../../tests/saves/version-1.save")).unwrap();
    app.shows("Seed 2026").shows("Round 2/10").shows("Any key skip");
    app.press("⏎").shows("The car reached column");
    app.press("⎋↓⏎").shows("KEY: FOG").shows("Moves 3").shows("Streak 1").press("⌫").shows("Moves 2");
    app.press("⎋↓⏎").shows("4 of 20");
    app.press("⎋↓⏎").shows("Zoë □ Week 2 Mon 80.00 Tue 1,200.50").shows("! 12x");
    app.press("⎋↓⏎").shows("Your own").shows("RELIEFS: 2").shows("Tax 2,950.00");
}

#[test]
fn every_version_1_save_loads_and_is_written_back_the_same() {
    for file in std::fs::read_dir("tests/saves/version-1").unwrap() {
        let (mut app, save) = (App::new(0), std::fs::read(file.unwrap().path()).unwrap());
        app.load(&save).unwrap();
        assert_eq!(app.saved(), save);
    }
}
