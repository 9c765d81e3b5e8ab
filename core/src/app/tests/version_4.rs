//! Saves of every screen, mode and phase, which commit ee925e7 wrote.

use std::prelude::rust_2024::*;
use std::{format, fs};

use super::saving::{assert_is_upgrade_of, sections};
use crate::App;

pub(super) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-4");

fn opened(name: &str) -> App {
    let mut app = App::new(0);
    app.load(&fs::read(format!("{FOLDER}/{name}.save")).unwrap()).expect(name);
    app
}

#[test]
fn every_save_opens_whole() {
    let facts = include_str!("../../../tests/saves/version-4.txt");
    super::pinned::check_folder(FOLDER, facts, &["pay-two-meanings", "tax-two-meanings"]);
}

/// The facts are only of the screen on show, and this covers the other programs too.
#[test]
fn every_save_is_written_back_with_nothing_lost() {
    for file in fs::read_dir(FOLDER).unwrap() {
        let path = file.unwrap().path();
        let save = fs::read(&path).unwrap();
        let mut app = App::new(0);
        app.load(&save).unwrap();
        assert_is_upgrade_of(&app.saved(), &save);
        let (rally, key, ..) = &app.programs;
        rally.assert_holds_all_of(&sections(&save)[1].1);
        key.assert_holds_all_of(&sections(&save)[2].1);
    }
}

#[test]
fn the_pages_that_version_4_added_are_still_open() {
    opened("key-games").shows("key-hard-3, move 1|key-hard-2, move 1").click("key-hard-1").shows("Moves: 1");
    opened("rally-games").click("rally-match-42").shows("Round: 4/10|Score: 300");
    opened("key-share").shows("key-16-7|Share|Ctrl+C copies this.");
    opened("rally-share").shows("rally-match-42-r10|Share|Ctrl+C copies this.");
    opened("key-hint-on-offer").shows("Hint again? A win then adds no streak.");
    opened("key-diagonal").shows("You cannot step diagonally.");
}

#[test]
fn an_amount_with_two_meanings_opens_as_it_was_typed_and_waits_to_be_settled() {
    let mut tax = opened("tax-two-meanings");
    tax.shows("Name: Ana|Income: 85.000 (!)").lacks("Tax:");
    tax.press("85000").shows("Tax: 12,750.00");
    opened("pay-two-meanings").shows("Name: Ana|Mon: 1.500 (!)").lacks("Total");
}

#[test]
fn a_tax_form_opens_with_no_donation_or_rebate_whatever_it_replaces() {
    let mut app = opened("tax-on-add");
    app.press("↓1000↓300").shows("Tax: 487.50");
    app.load(&fs::read(format!("{FOLDER}/tax-on-add.save")).unwrap()).unwrap();
    app.shows("Donation: 0.00|Rebate: 0.00|Tax: 962.50");
}
