use labcade_core::kit::Id;
use labcade_core::programs::All;
use labcade_core::testing::{User, check};
use labcade_core::{App, Controls};

use crate::tip::Tip;
use crate::{lit, press};

#[test]
fn the_template_has_at_most_87_lines_of_code() {
    let files = [
        include_str!("../../examples/tip/src/lib.rs"),
        include_str!("../../examples/tip/src/main.rs"),
        include_str!("../../examples/tip/examples/page.rs"),
        include_str!("../../examples/tip/examples/pico.rs"),
    ];
    let lines = files.iter().flat_map(|file| file.lines()).map(str::trim);
    let count = lines.filter(|line| !line.is_empty() && !line.starts_with("//")).count();
    assert!(count <= 87, "{count} lines");
}

#[test]
fn it_adds_the_tip_and_shares_the_total_rounding_up() {
    let mut user = User::<Tip>::new();
    assert_eq!(lit(&user), "Bill: 0.00");
    for words in ["Tip: 15%", "People: 1", "Total: 96.60", "Each pays: 96.60"] {
        assert!(press(&mut user.clone(), "84").sees(words), "{words}");
    }
    assert!(press(&mut user, "84↓→↓→→").sees("Each pays: 33.60"), "{user}");
    assert!(press(&mut user, "↑→↑100").sees("Each pays: 36.67"), "{user}");
    assert!(press(&mut user, "↓↓21").sees("People: must be a whole number from 1 to 20"), "{user}");
    assert!(!user.to_string().contains("Each pays"), "{user}");
    assert!(press(&mut user, "←↓999999999999").sees("Each pays: too large"), "{user}");
    assert_eq!(check::<Tip>(), Ok(()));
}

#[test]
fn six_buttons_put_in_the_bill() {
    let mut user = User::<Tip>::new();
    user.app.set_controls(Controls::Buttons);
    assert!(press(&mut user, "⏎↑←←⏎↑←⏎⎋").sees("Total: 96.60"), "{user}");
}

#[test]
fn it_joins_the_five_in_their_menu_and_their_save() {
    let mut user = User::<(Tip, All)>::new();
    assert_eq!(user.app.programs().map(|program| program.id()).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 100]);
    for size in [240, 480] {
        user.app.set_screen_size(size, 240).unwrap();
        assert_eq!(lit(press(&mut user.clone(), "↑↑")), "Tip");
    }
    assert!(user.taps("Tip") && press(&mut user, "84").sees("Total: 96.60"), "{user}");
    assert_eq!(user.app.showing(), Some(labcade_core::Program::of::<Tip>()));

    let save = user.app.save(&mut [0; App::SAVE_BYTES]).unwrap().to_vec();
    let (mut resumed, mut five) = (User::<(All, Tip)>::new(), App::new(0));
    resumed.app.load(&save).unwrap();
    assert!(resumed.sees("Total: 96.60") && press(&mut resumed, "⎋").sees("LABCADE"));
    five.load(&save).unwrap();
    assert_eq!(five.showing(), None);
    resumed.app.load(include_bytes!("../saves/version-1.save")).unwrap();
    assert_eq!(resumed.app.showing(), Some(labcade_core::Program::Rally));
}

#[test]
fn alone_it_takes_nothing_from_a_save_that_is_older_than_the_kit() {
    let mut user = User::<Tip>::new();
    press(&mut user, "84").app.load(include_bytes!("../saves/version-1.save")).unwrap();
    assert!(user.sees("Total: 96.60"));
}

#[test]
fn its_items_have_ids_captions_and_values_that_outlast_their_words() {
    let facts = |user: &User<Tip>, id: Id| {
        let mut facts = None;
        user.app.words(|item| {
            if item.id == id {
                facts = Some((item.caption.to_string(), item.value.map(ToString::to_string), item.is_bad));
            }
        });
        facts
    };
    let id_of_total = |user: &User<Tip>| {
        let mut id = None;
        user.app.words(|item| id = id.or((item.caption.to_string() == "Total").then_some(item.id)));
        id.unwrap()
    };
    let mut user = User::<Tip>::new();
    let total = id_of_total(&user);
    assert_eq!(id_of_total(press(&mut user, "84")), total);
    assert_eq!(facts(&user, Id::RESULT), Some(("Each pays".into(), Some("96.60".into()), false)));
    assert_eq!(facts(&user, Id::HELP), Some(("Help".into(), None, false)));
    assert_eq!(
        facts(press(&mut user, ": (!)"), Id::new(0)),
        Some(("Bill".into(), Some("84: (!)".into()), true))
    );
    assert_eq!(facts(&user, Id::RESULT), None);
}

#[test]
fn a_games_code_that_is_pasted_into_the_bill_opens_no_game() {
    let mut user = User::<(All, Tip)>::new();
    assert!(user.taps("Tip"));
    assert_eq!(user.app.paste("key-16-42"), Ok(()));
    assert_eq!(lit(&user), "Bill: key-16-42 (!)");
}
