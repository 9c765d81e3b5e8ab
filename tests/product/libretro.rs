//! The libretro core, in a small front end of our own. `tests/retroarch.sh` runs it in RetroArch.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use crate::hosts::shell;
use crate::support::{TempFile, checkout, replayed, run};

/// A joypad's buttons in libretro's order, by their names in a replay script.
const BUTTONS: [&str; 12] =
    ["esc", "help", "tab", "start", "up", "down", "left", "right", "enter", "backspace", "undo", "redo"];
/// It has the core's own seed, which is otherwise random.
const SAVE: &str = "core/tests/saves/version-4.save";
/// From that save's list of games to the tax form, where 85 is put in with the keypad, which stays open.
const TO_KEYPAD: &str = "esc esc down down down enter down enter up left left enter up enter";

fn front_end(argument: &str, commands: &str) -> String {
    static BUILT: LazyLock<()> = LazyLock::new(|| {
        let line = r#"
            source tests/hosts/tools.sh
            headers=/usr/include/libretro-common
            [ -d $headers ] || install_package retroarch-dev
            core/hosts/libretro/build.sh
            cc -O2 -Wall -Wextra -Werror -isystem $headers tests/hosts/retro_front_end.c "$PWD/target/labcade_libretro.so" \
                -o target/retro_front_end"#;
        shell(line, "").ok();
    });
    LazyLock::force(&BUILT);
    let mut command = Command::new(checkout().join("target/retro_front_end"));
    run(command.arg(argument).current_dir(checkout()), commands).ok().to_owned()
}

fn bit(name: &str) -> u32 {
    1 << BUTTONS.iter().position(|&button| button == name).unwrap()
}

/// The commands that press and release each of these buttons.
fn pressing(names: &str) -> String {
    names.split(' ').map(|name| format!("hold {} 3 hold 0 2 ", bit(name))).collect()
}

/// What `frame` should print after this script, from [`SAVE`].
fn frame_after(size: &str, flags: &str, script: &str) -> String {
    let today = run(Command::new("date").arg("+%F"), "").out;
    let flags = format!("--load {SAVE} --controls buttons --date {today} --screen {size} {flags}");
    format!("{size} {}\n", replayed(&flags, script))
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn the_joypad_and_the_pointer_draw_what_a_replay_does_even_when_the_front_end_runs_ahead() {
    let script = format!("esc undo redo help esc tab {TO_KEYPAD} backspace");
    for argument in ["plain", "ahead"] {
        // Backspace has left an 8. The tap is on the keypad's 4.
        let commands = format!("fill {SAVE} {} frame touch 60 100 40 hold 0 1 frame", pressing(&script));
        let expected = [script.clone(), format!("{script} tap 60 100")]
            .map(|script| frame_after("320x240", "", &script));
        assert_ne!(expected[0], expected[1]);
        assert_eq!(front_end(argument, &commands), expected.concat());
    }
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn a_held_direction_repeats_and_quit_shuts_the_front_end_down() {
    // It counts at once, after 24 frames, and then at every fifth.
    let (to_squares, held) = ("esc esc down enter", format!("hold {} 36", bit("right")));
    let commands = format!(
        "fill {SAVE} {} {held} hold 0 30 frame {}",
        pressing(to_squares),
        pressing("esc down down down start")
    );
    let expected = frame_after("320x240", "", &format!("{to_squares} right right right right"));
    assert_eq!(front_end("plain", &commands), expected.clone() + "quit\n");
    assert!(front_end("ahead", &commands).starts_with(&expected));
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn the_options_change_the_theme_and_the_size() {
    let commands =
        format!("fill {SAVE} option labcade_theme mono option labcade_size 480x272 hold 0 1 frame");
    assert_eq!(front_end("plain", &commands), frame_after("480x272", "--theme mono", ""));
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn a_state_moves_to_another_run_and_a_damaged_one_is_refused() {
    let file = TempFile::holding("");
    let (path, afterwards) = (file.path().display().to_string(), format!("hold {} 20 frame", bit("left")));
    let first = front_end(
        "plain",
        &format!("fill {SAVE} {} hold {} 20 take {path} {afterwards}", pressing(TO_KEYPAD), bit("left")),
    );
    assert_eq!(front_end("plain", &format!("put {path} {afterwards}")), format!("taken\n{first}"));

    let whole = fs::read(&path).unwrap();
    let flipped = [0, 3, 30, 900, whole.len() - 9].map(|place| {
        let mut state = whole.clone();
        state[place] ^= 1;
        state
    });
    for damaged in flipped.into_iter().chain([whole[1..].to_vec(), Vec::new()]) {
        fs::write(&path, damaged).unwrap();
        let answers = front_end("plain", &format!("fill {SAVE} put {path} hold 0 1 frame"));
        assert_eq!(answers, format!("refused\n{}", frame_after("320x240", "", "")));
    }
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn save_ram_lasts_from_run_to_run_and_keeps_aside_what_it_cannot_open() {
    let file = TempFile::holding("");
    let (path, script) = (file.path().display().to_string(), "esc esc down enter right right");
    front_end("plain", &format!("fill {SAVE} {} store {path}", pressing(script)));
    let resumed = front_end("plain", &format!("fill {path} hold 0 1 frame reset hold 0 1 frame"));
    assert_eq!(
        resumed,
        frame_after("320x240", "", script) + &frame_after("320x240", "", &format!("{script} esc"))
    );

    fs::write(&path, "LABC and then rubbish").unwrap();
    front_end("plain", &format!("fill {path} {} store {path}", pressing("down")));
    let stored = fs::read(&path).unwrap();
    assert!(stored[stored.len() / 2..].starts_with(b"LABC and then rubbish"));
    assert_eq!(labcade_core::App::new(0).load(&stored), Ok(()));
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn newer_records_outlast_a_state_if_the_front_end_puts_the_save_ram_back() {
    let files = [(); 2].map(|()| TempFile::holding(""));
    let [state, ram] = files.each_ref().map(|file| file.path().display().to_string());
    front_end("plain", &format!("hold 0 1 take {state}"));
    for (put_back, is_kept) in [(format!("fill {SAVE}"), true), (String::new(), false)] {
        front_end("plain", &format!("fill {SAVE} hold 0 1 put {state} {put_back} hold 0 1 store {ram}"));
        let words = crate::support::labcade(&format!("replay - --load {ram} --date 2026-12-26 --words"), "");
        assert_eq!(words.ok().contains("Daily field: done, streak 1"), is_kept, "{}", words.out);
    }
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn a_touch_beside_the_screen_does_not_work_the_control_at_its_edge() {
    // At this size, Rally's columns reach the bottom of the screen.
    let to_rally = "esc esc up enter";
    let start = format!("fill {SAVE} option labcade_size 160x128 {}", pressing(to_rally));
    let after_touch = |y: u16| front_end("plain", &format!("{start} touch 24 {y} 5 hold 0 1 frame"));
    let untouched = frame_after("160x128", "", to_rally);
    assert_ne!(after_touch(127), untouched);
    assert_eq!(after_touch(200), untouched);
}

#[test]
#[ignore = "needs a C compiler and libretro's header"]
fn a_save_that_an_earlier_version_kept_aside_comes_back() {
    let file = TempFile::holding("");
    let path = file.path().display().to_string();
    front_end("plain", &format!("hold 0 1 store {path}"));
    let mut ram = fs::read(&path).unwrap();
    let aside = fs::read(checkout().join(SAVE)).unwrap();
    let half = ram.len() / 2;
    ram[half..][..aside.len()].copy_from_slice(&aside);
    fs::write(&path, ram).unwrap();

    front_end("plain", &format!("fill {path} hold 0 1 store {path}"));
    let words = crate::support::labcade(&format!("replay - --load {path} --date 2026-12-26 --words"), "");
    assert!(words.ok().contains("streak 1"), "{}", words.out);
    assert!(fs::read(&path).unwrap()[half..].iter().all(|&byte| byte == 0xff));
}
