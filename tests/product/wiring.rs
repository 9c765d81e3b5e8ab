//! An outsider's wiring, in a replay and in a window. The app is `tests/hosts/wired.rs`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;

use crate::hosts::shell;
use crate::support::{LABCADE, run};
use crate::window::has_a_quiet_second;
use crate::xvfb::{Desktop, Window, eventually};

const HOUR_MS: u32 = 3_600_000;

fn wired(step_ms: u32) -> Command {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| _ = shell("cargo build --quiet --locked --workspace --example wired", "").ok());
    let mut command = Command::new(Path::new(LABCADE).with_file_name("examples/wired"));
    command.env("STEP_MS", step_ms.to_string());
    command
}

/// The number that follows `label` in the words of a screen.
fn number(words: &str, label: &str) -> u32 {
    let (_, rest) = words.split_once(&format!("\t{label}: ")).expect(words);
    rest.split(|character: char| !character.is_ascii_digit()).next().unwrap().parse().expect(words)
}

fn save_path(desktop: &Desktop) -> PathBuf {
    desktop.data.path().join("wired/wired.save")
}

fn saved(desktop: &Desktop, label: &str) -> u32 {
    eventually("there is a save", || save_path(desktop).exists());
    let replay = run(wired(HOUR_MS).args(["replay", "-", "--words", "--load"]).arg(save_path(desktop)), "");
    number(replay.ok(), label)
}

fn await_writes(desktop: &Desktop, count: usize) {
    for _ in 0..count {
        let before = fs::read(save_path(desktop)).ok();
        eventually("a window writes", || fs::read(save_path(desktop)).ok() != before);
    }
}

/// Gives what the window wrote to standard error.
fn close(window: Window<'_>) -> String {
    window.signal("TERM");
    window.ends().1
}

#[test]
fn a_replay_runs_the_wiring_when_it_is_due_and_after_each_input() {
    let replay = run(wired(300).args(["replay", "-", "--words"]), r#""2" wait 1000 wait 600"#);
    assert_eq!(number(replay.ok(), "Reading"), 5);
    assert_eq!(replay.err, "alarm true at 900\n");
    let replay = run(wired(300).args(["replay", "-"]), r#"wait 1000 "2" "0""#);
    assert_eq!(replay.err, "alarm true at 1000\nalarm false at 1000\n");
}

#[test]
fn a_script_of_over_a_million_steps_is_refused_long_before_it_has_taken_them() {
    let replay = |script: &str| run(wired(2).args(["replay", "-", "--words"]), script);
    replay("up\nwait 2000002")
        .refused(1, "line 2: the waits would take over 1000000 steps, at one every 2 ms");
    replay(&"wait 6000\n".repeat(400)).refused(1, "line 4: the waits");
    assert_eq!(number(replay("wait 22000").ok(), "Reading"), 11_000);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_runs_the_wiring_as_time_passes() {
    let desktop = Desktop::start();
    let window = desktop.open_other(&mut wired(1_000));
    window.press("1");
    eventually("the reading passes the limit", || saved(&desktop, "Reading") > 1);
    assert!(close(window).starts_with("alarm true"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_sleeps_until_the_wiring_or_the_clock_is_due() {
    let desktop = Desktop::start();
    assert!(has_a_quiet_second(&desktop.open_other(&mut wired(HOUR_MS))));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_sensor_is_saved_less_and_less_often_and_at_exit() {
    let desktop = Desktop::start();
    let window = desktop.open_other(&mut wired(20));
    eventually("there is a save", || save_path(&desktop).exists());
    // The first three pauses are at least 1, 1 and 2 seconds.
    await_writes(&desktop, 3);
    let reading = saved(&desktop, "Reading");
    assert!(reading * 20 > 3_500, "{reading}");
    let shown = window.hash();
    eventually("the reading moves on", || window.hash() != shown);
    close(window);
    assert!(saved(&desktop, "Reading") > reading);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_windows_sensor_does_not_undo_an_input_in_another() {
    let desktop = Desktop::start();
    let [left_alone, used] = [(); 2].map(|()| desktop.open_other(&mut wired(20)));
    await_writes(&desktop, 1);
    left_alone.stalled(|| {
        used.press("7");
        eventually("the input is saved", || saved(&desktop, "Limit") == 7);
        close(used);
    });
    close(left_alone);
    assert_eq!(saved(&desktop, "Limit"), 7);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_windows_clock_does_not_interrupt_typing_in_another() {
    let desktop = Desktop::start();
    let [used, _left_alone] = [(); 2].map(|()| desktop.open_other(&mut wired(HOUR_MS)));
    await_writes(&desktop, 1);
    used.focus();
    used.press("1");
    eventually("the first digit is saved", || saved(&desktop, "Limit") == 1);
    await_writes(&desktop, 3);
    used.press("2");
    eventually("the second digit joins it", || saved(&desktop, "Limit") == 12);
}

#[test]
fn the_thermostat_warms_its_room_to_the_setpoint_in_a_replay() {
    shell("cargo build --quiet --locked --workspace --example thermostat", "").ok();
    let mut command = Command::new(Path::new(LABCADE).with_file_name("examples/thermostat"));
    let replay = run(
        command.args(["replay", "-", "--words", "--controls", "encoder"]),
        "enter right enter wait 320000",
    );
    for words in ["Now: 21.0°C", "Set: 21.0°C", "Heater off", "Last hour: 19.6°C to 20.8°C"] {
        assert!(replay.ok().contains(words), "{}", replay.ok());
    }
}
