use std::prelude::rust_2024::*;

use crate::rules::key::{Field, Holes};
use crate::rules::money::Money;
use crate::rules::rally::{Map, Size};
use crate::rules::tax::{Band, Rate, Schedule, Year};
use crate::save::{crc32, read_sections};
use crate::{App, Course, LoadError, Program, SaveError, Terrain};

/// Puts a good checksum on a save that has been tampered with.
pub(super) fn reseal(save: &mut [u8]) {
    let (covered, checksum) = save.split_last_chunk_mut().unwrap();
    *checksum = crc32(covered).to_le_bytes();
}

/// Each section's id and bytes.
pub(super) fn sections(save: &[u8]) -> Vec<(u8, Vec<u8>)> {
    let mut sections = Vec::new();
    read_sections::<crate::programs::All>(save, &mut |id, mut section| {
        sections.push((id, section.rest().to_vec()));
        Some(())
    })
    .unwrap();
    sections
}

/// Checks that a save in version 3 or 4 is written back with nothing lost. The games have their own test of that.
pub(super) fn assert_is_upgrade_of(save: &[u8], earlier: &[u8]) {
    let [mut sections, mut expected] = [save, earlier].map(sections);
    // The tax form's section, which is last, gains two empty texts.
    expected.last_mut().unwrap().1.extend([0, 0]);
    for all in [&mut sections, &mut expected] {
        all.retain(|(id, _)| ![Program::Rally.id(), Program::FindMyKey.id()].contains(id));
    }
    assert_eq!(sections, expected);
}

/// Every entry, list and dialog at its longest.
fn fullest_app() -> App {
    let (mut app, long) = (App::in_program(Program::Rally), "1".repeat(101));
    let map = Map::from_seed(Size::MAX, 0);
    for month in 1..=12 {
        app.on(&std::format!("2026-{month}-1")).go(&std::format!("key-daily-2026-{month}-1")).win();
        app.go(&std::format!("rally-daily-2026-{month}-1")).race(3, false);
    }
    for seed in 0..32 {
        app.go(&std::format!("rally-7-{seed}")).press("0001⏎");
    }
    app.restart_rally(u64::MAX, Course::Map(map.clone()), None);
    app.press("0010⏎").restart_rally(0, Course::Map(map), None);
    app.press(&["0010↑", &long, "↓↓", &long].concat());

    for seed in 0..32 {
        app.go(&std::format!("key-1-{seed}"));
        let is_a_step = |steps: &&str| app.clone().press(steps).texts().contains(&"Moves: 2".into());
        let there_and_back = ["rl", "lr"].into_iter().find(is_a_step).unwrap();
        app.press(&there_and_back.repeat(130));
    }
    app.go("key-16-99").press(&["⏎↑↑↑", &long, "↓↓", &long].concat());

    app.open(Program::WeeklyPay);
    app.press(&[&long, "↓"].concat().repeat(14));
    app.open(Program::TaxResident);
    app.press(&[&long, "↓"].concat().repeat(20));
    app.set_tax_schedule(Schedule::singapore(Year::FIRST));
    app.press(&["↓", &long].concat().repeat(2)).press("↑↑");
    let bands = (0..24).map(|over| Band::new(Money::from_cents(over).unwrap(), Rate::FLAT));
    app.set_tax_schedule(Schedule::custom(bands).unwrap());
    app.press("↓↓↓↓").is_on("Rate: Your own").press(&long);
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
    // The bound allows for more than play can bring about, such as an eleventh game that is begun.
    assert_eq!([save.len(), <App>::OWN_SAVE_BYTES], [3_938, 4_132]);
    // The Pico keeps a save in one sector of flash, after a header.
    assert!(save.len() <= 4_096 - 64);
    for len in 0..save.len() {
        assert_eq!(app.save(&mut [0; App::SAVE_BYTES][..len]), Err(SaveError::BufferTooShort));
    }
    let mut loaded = App::new(0);
    loaded.load(&save).unwrap();
    assert_eq!(loaded.saved(), save);
}

#[test]
fn a_snapshot_is_no_save_and_is_only_for_the_same_programs_and_version() {
    let (mut app, fullest) = (App::new(0), fullest_app());
    let mut snapshot = fullest.snapshotted();
    assert_eq!([app.load(&snapshot), app.restore(&fullest.saved())], [Err(LoadError::Damaged); 2]);
    let mut one = App::<crate::programs::Squares>::with_programs(0);
    assert_eq!([one.restore(&snapshot), app.restore(&one.snapshotted())], [Err(LoadError::Damaged); 2]);
    assert_eq!(app.restore(&snapshot), Ok(()));
    snapshot[4] += 1;
    reseal(&mut snapshot);
    assert_eq!(app.restore(&snapshot), Err(LoadError::TooNew));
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
    assert_eq!(app.saved(), before);
}

#[test]
fn a_later_version_is_told_apart_from_damage() {
    for (version, error) in [(6, LoadError::TooNew), (0, LoadError::Damaged)] {
        let mut save = App::new(1).saved();
        save[4] = version;
        reseal(&mut save);
        assert_eq!(App::new(1).load(&save), Err(error));
    }
}

/// The start of each section of a new game, field by field as `docs/saves.md` lists them: a name and a length.
fn fields_of(program: Program) -> Vec<(&'static str, usize)> {
    let deal = [("mark", 1), ("kept", 1), ("mode", 1), ("number", 1), ("seed", 8), ("first round", 2)];
    let game = [&deal[..], &[("fingerprint", 4), ("scoring", 1)]].concat();
    let rally = [("round", 2), ("tally", 10), ("map", 1), ("guess's length", 1), ("guess", 1), ("phase", 1)];
    let field = [("from a file", 1), ("field", 10), ("player", 1), ("open", 8), ("moves", 4)];
    match program {
        Program::Rally => [&game[..], &rally].concat(),
        Program::FindMyKey => [&game[..], &field, &[("history", 2), ("undone", 2)]].concat(),
        Program::Squares => [("count", 1)].into(),
        _ => [("entries", 3), ("rate", 2), ("bands", 1), ("reliefs", 1), ("year", 1), ("focus", 1)].into(),
    }
}

/// Where the field called `name` starts in `save`.
fn place_of(program: Program, name: &str, save: &[u8]) -> usize {
    let mut place = 0;
    let fields = fields_of(program).into_iter().take_while(|&(field, _)| field != name);
    read_sections::<crate::programs::All>(save, &mut |id, mut section| {
        if id == program.id() {
            place = section.rest().as_ptr().addr() - save.as_ptr().addr();
        }
        Some(())
    })
    .unwrap();
    place + fields.map(|(_, length)| length).sum::<usize>()
}

/// The nearest good value is tried too, so that the refusal is for the value and not for a wrong place.
#[test]
fn an_impossible_value_under_a_good_checksum_is_refused() {
    let mut app = App::new(1);
    app.restart_rally(1, Course::Dealt(Size::MIN), crate::rules::rally::Column::new(2, Size::MIN).ok());
    app.restart_key(1, Terrain::Dealt(Holes::MAX), false).unwrap();
    let (save, start) = (app.saved(), Field::from_seed(Holes::MAX, 1).start());
    let start = 8 * start.row() + start.column();
    for (program, name, good, shown, bad) in [
        (Program::Rally, "number", 19, "rally-19-1", 20),
        (Program::Rally, "first round", 1, "rally-3-1", 2),
        (Program::Rally, "scoring", 2, "Practice: not counted.", 3),
        (Program::FindMyKey, "mode", 1, "key-fog-30-1", 6),
        (Program::Rally, "round", 1, "rally-3-1", 2),
        (Program::Rally, "guess", b'3', "Column: 3", 7),
        (Program::Rally, "phase", 2, "Points: 0", 4),
        (Program::FindMyKey, "number", 29, "key-29-1", 31),
        (Program::FindMyKey, "player", start, "Moves: 0", 64),
        (Program::FindMyKey, "history", 0, "Moves: 0", 2),
        (Program::FindMyKey, "undone", 0, "Moves: 0", 1),
        (Program::Squares, "count", 20, "20 of 20", 21),
        (Program::TaxResident, "focus", 4, "Add a relief", 16),
        // The flat rate has no donation for the cursor to be on.
        (Program::TaxResident, "focus", 3, "Rate: Flat 15%", 6),
    ] {
        let with = |value: u8| {
            let mut tampered = save.clone();
            tampered[place_of(program, name, &save)] = value;
            reseal(&mut tampered);
            tampered
        };
        assert_eq!(app.load(&with(bad)), Err(LoadError::Damaged), "{name}");
        assert_eq!(app.saved(), save);
        let mut accepting = App::new(0);
        accepting.load(&with(good)).expect(name);
        accepting.open(program);
        accepting.shows(shown);
    }
}

#[test]
fn a_padded_page_loads_and_erased_flash_is_not_damage() {
    let save = fullest_app().saved();
    for padding in [0, 0xff] {
        let (mut page, mut app) = (save.clone(), App::new(0));
        page.resize(4_096, padding);
        app.load(&page).unwrap();
        assert_eq!(app.saved(), save);
    }
    let mut page = [0xff; 4_096];
    assert_eq!(App::new(0).load(&page), Err(LoadError::Blank));
    // The power failed in mid-write.
    page[..256].copy_from_slice(&save[..256]);
    assert_eq!(App::new(0).load(&page), Err(LoadError::Damaged));
}

#[test]
fn the_stamp_ignores_the_cursor_and_notices_moves_and_edits() {
    for (program, moves, change) in [
        (Program::Rally, "↓↓↑↑⏎←→→", "⏎"),
        (Program::FindMyKey, "x⏎↓↑⏎", "u"),
        (Program::Squares, "←", "→"),
        (Program::WeeklyPay, "↓↓←⇥", "5"),
        (Program::TaxResident, "↓↓↓", "→"),
    ] {
        let mut app = App::new(7);
        let stamp = app.save_stamp();
        app.open(program);
        assert_eq!(app.press(moves).press("⎋↓↑⏎").save_stamp(), stamp, "{program:?}");
        assert_ne!(app.press(change).save_stamp(), stamp, "{program:?}");
    }
    let mut app = App::in_program(Program::Rally);
    let stamp = app.press("⏎⏎").save_stamp();
    app.advance(100);
    assert_eq!(app.save_stamp(), stamp);
    assert_ne!(App::in_program(Program::Rally).press("⏎←⏎").save_stamp(), stamp);

    let mut app = App::in_program(Program::TaxResident);
    let stamp = app.press("↓↓↓2024").save_stamp();
    assert_eq!([app.press("↓⏎").save_stamp(), app.press("↑").save_stamp()], [stamp; 2]);
}

#[test]
fn the_committed_version_3_save_opens_whole() {
    let (mut app, save) = (App::new(0), include_bytes!("../../../tests/saves/version-3.save"));
    app.load(save).unwrap();
    assert_is_upgrade_of(&app.saved(), save);
    app.has("key-daily-2026-12-26|Played: 2|Won: 1|Streak: 1|Helped, so a win adds no streak.|Redo");
    app.games()
        .click("key-hard-7")
        .shows("key-hard-7|Row 6, column 4: ground, 2 around|Row 7, column 3: marked");
    app.press("⎋↑⏎").shows("Play on|Game: Endurance").press("⎋").shows("Round: 3|Score: 1|Misses: 1/3");
    app.games().click("rally-match-42").shows("rally-match-42-r2|Score: 100");
    app.play("key-hard-7".parse().unwrap()).unwrap();
    app.press("⏎").click("Retry").shows("Practice: not counted.");
}

#[test]
fn the_committed_version_4_save_opens_whole() {
    let (mut app, save) = (App::new(0), include_bytes!("../../../tests/saves/version-4.save"));
    app.load(save).unwrap();
    assert_is_upgrade_of(&app.saved(), save);
    app.on("2026-12-26").shows("key-hard-8, move 1|key-hard-7, move 1|key-hard-6, move 1");
    app.reach("Daily").has("Won unaided.|Streak: 1").go("key-hard-1").shows("Moves: 1");
    app.go("rally-match-42").shows("Round: 4/10|Score: 300").go("rally-endurance-5").shows("Misses: 1/3");
}

#[test]
fn the_committed_version_5_save_opens_whole() {
    let (mut app, save) = (App::new(0), include_bytes!("../../../tests/saves/version-5.save"));
    app.load(save).unwrap();
    assert_eq!(app.saved(), save);
    app.shows("Name: Ana|Rate: YA 2025|Relief 1: 1,000.00|Donation: 1,000.00|Tax: 487.50")
        .is_on("Rebate: 300");
}

#[test]
fn following_a_change_to_the_form_on_show_keeps_the_cursor_in_its_field() {
    let mut ours = App::in_program(Program::TaxResident);
    let mut theirs = ours.press("↓500").clone();
    ours.follow(&theirs.press("↓70").saved()).unwrap();
    ours.shows("Deductions: 70.00").is_on("Income: 500");
}

#[test]
fn the_cursor_follows_its_relief_when_another_window_changes_the_list() {
    let after = |own_keys: &str, their_keys: &str| {
        let mut ours = App::in_program(Program::TaxResident);
        let mut theirs = ours.press("↑1000⏎77⏎300⏎").press(own_keys).clone();
        ours.follow(&theirs.press(their_keys).saved()).unwrap();
        ours.press("88").clone()
    };
    after("↑↑", "↑→⏎").shows("Reliefs: 388.00").is_on("Relief 1: 88");
    after("↑↑", "→⏎").shows("Reliefs: 1,388.00").is_on("Relief 3: 88");
    after("⏎", "↑↑↑↑↑↑500").shows("Income: 500.00|Reliefs: 1,465.00").is_on("Relief 4: 88");
}

#[test]
fn following_takes_what_has_changed_and_leaves_the_screen_and_the_cursor() {
    let mut ours = App::in_program(Program::WeeklyPay);
    let mut theirs = ours.clone();
    theirs.open(Program::FindMyKey);
    theirs.win().open(Program::TaxResident);
    theirs.press("Ana");

    ours.press("↓↓12←").follow(&theirs.saved()).unwrap();
    assert_eq!((ours.showing(), ours.save_stamp()), (Some(Program::WeeklyPay), theirs.save_stamp()));
    theirs.press("↓5");
    ours.press("↓").follow(&theirs.saved()).unwrap();
    ours.is_on("Tue: 0.00");

    let before = ours.saved();
    assert_eq!(ours.follow(&theirs.press("0").saved()[1..]), Err(crate::LoadError::Damaged));
    assert_eq!(ours.saved(), before);
}

#[test]
fn merging_keeps_each_sides_changes_and_the_better_records() {
    let (mut ours, mut theirs) = (App::in_program(Program::FindMyKey), App::in_program(Program::FindMyKey));
    let base = ours.saved();
    theirs.win().open(Program::Squares);
    theirs.press("→→").open(Program::TaxResident);
    ours.press("??").open(Program::TaxResident);
    ours.press("Ana").merge(&base, &theirs.press("↓↓").saved()).unwrap();
    ours.is_on("Name: Ana").press("⎋↑↑⏎").shows("3 of 20");
    ours.press("⎋↑⏎").has("Moves: 0|Won: 1|Best: 1|Helped, so a win adds no streak.");

    // They then write over the win, as a window does that has not yet seen it.
    let (base, mut stale) = (ours.saved(), App::in_program(Program::FindMyKey));
    ours.merge(&base, &stale.open_mode("Hard").saved()).unwrap();
    ours.shows("key-hard-7").press("⏎↑↑←←←←⏎").has("Won: 1");
    assert_eq!(ours.merge(&base[1..], &base), Err(LoadError::Damaged));
}

#[test]
fn a_snapshot_keeps_the_cursor_on_a_scroll_button_whatever_it_replaces() {
    let mut app = App::in_program(Program::Rally);
    app.set_screen_size(800, 184).unwrap();
    app.press("↓↓99999999999999999999↓→").is_on("Scroll down");
    let mut with_help = app.clone();
    with_help.press("⁇").lacks("Scroll down").restore(&app.snapshotted()).unwrap();
    with_help.is_on("Scroll down");
}
