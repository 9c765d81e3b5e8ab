//! Layouts, dead keys and modifiers in a real window.
//!
//! The screen lacks some letters, so names are checked in the save.

use std::fs;

use crate::xvfb::{Desktop, eventually};

/// The X server's codes for keys, named by what they are on an American keyboard.
const EQUALS: &str = "21";
const U: &str = "30";
const CONTROL: &str = "37";
const Z: &str = "52";
const C: &str = "54";
const SHIFT: &str = "50";
const CAPS_LOCK: &str = "66";
const NUM_LOCK: &str = "77";
const PAD_4: &str = "83";
const PAD_2: &str = "88";
const PAD_POINT: &str = "91";
const RIGHT_ALT: &str = "108";

#[track_caller]
fn await_saved_name(desktop: &Desktop, name: &str) {
    let stored = [&[name.len() as u8], name.as_bytes()].concat();
    eventually(&format!("{name} is saved"), || {
        fs::read(desktop.save_path()).is_ok_and(|save| save.windows(stored.len()).any(|part| part == stored))
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and setxkbmap"]
fn digits_are_typed_on_a_french_keyboard() {
    let desktop = Desktop::start();
    desktop.tool("setxkbmap", &["fr"]);
    let window = desktop.open("pay");
    window
        .press("eacute Down Down shift+ampersand shift+eacute")
        .shows("--start pay", r#""é" down down "12""#);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn dead_keys_make_czech_and_polish_letters_whatever_the_locale() {
    for locale in ["C.UTF-8", "C", "xx_XX.UTF-8"] {
        let desktop = Desktop::start();
        desktop.tool("setxkbmap", &["cz"]);
        let window = desktop.open_by(desktop.labcade("tax --pixels").env("LC_ALL", locale));
        window.press(&format!("{SHIFT}+{EQUALS} {C} {EQUALS} {C}"));
        await_saved_name(&desktop, "čć");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn alt_gr_types_a_letter_in_a_first_or_a_second_layout() {
    // xdotool undoes a lasting switch of layout, so Caps Lock is made one that lasts while it is held.
    for (layouts, switch) in [("pl", String::new()), ("us,pl", format!("{CAPS_LOCK}+"))] {
        let desktop = Desktop::start();
        desktop.tool("setxkbmap", &[layouts, "-option", "grp:caps_switch"]);
        let window = desktop.open("tax");
        window.press(&format!("{switch}{RIGHT_ALT}+{C}"));
        await_saved_name(&desktop, "ć");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_modifier_types_nothing_and_does_not_stick_when_focus_goes() {
    let desktop = Desktop::start();
    let (other, window) = (desktop.open("squares"), desktop.open("tax"));
    window.press(&format!("alt+a super+c ctrl+1 {RIGHT_ALT}+{C} x")).shows("--start tax", r#""x""#);
    window.stalled(|| {
        desktop.tool("xdotool", &["keydown", "alt"]);
        other.focus();
        desktop.tool("xdotool", &["keyup", "alt"]);
        window.focus();
        window.press("Tab");
    });
    window.shows("--start tax", r#""x" tab"#).press("5").shows("--start tax", r#""x" tab "5""#);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_modifier_that_goes_down_as_focus_comes_back_counts() {
    let desktop = Desktop::start();
    let (other, window) = (desktop.open("squares"), desktop.open("tax"));
    window.shows("--start tax", "");
    window.stalled(|| {
        other.focus();
        window.focus();
        window.press("Tab");
        desktop.tool("xdotool", &["keydown", "alt"]);
    });
    window.shows("--start tax", "tab").press("F4");
    assert_eq!(window.ends(), (Some(0), String::new()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_number_pad_moves_with_num_lock_off_and_types_with_it_on() {
    let desktop = Desktop::start();
    let window = desktop.open("tax");
    window
        .press(&format!("{PAD_2} 5 6 {PAD_4} {PAD_POINT}"))
        .shows("--start tax", r#"down "56" left delete"#);
    window.press(&format!("{NUM_LOCK}+{PAD_2}+{PAD_4}")).shows("--start tax", r#"down "524""#);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, setxkbmap and xclip"]
fn a_russian_layout_plays_and_copies_by_the_keys_and_types_a_name_in_its_own_letters() {
    for layouts in ["ru", "ru,us"] {
        let desktop = Desktop::start();
        desktop.tool("setxkbmap", &[layouts]);
        let window = desktop.open("key --seed 7");
        window.press(&format!("{U} {U} {CONTROL}+{Z}")).shows("--start key --seed 7", r#""uu" undo"#);
        window.press(&format!("{CONTROL}+{C}"));
        eventually("the code is copied", || desktop.clipboard() == "key-16-7");
        window.press(&format!("Escape Down Down Down Return {U} {C}"));
        await_saved_name(&desktop, "гс");
    }
}
