//! The SDL host's save file.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::hosts::shell;
use crate::support::{Run, checkout, run};

/// Plays the commands of `tests/hosts/sdl_driver.c` with this save.
fn play(save: &Path, commands: &str) -> Run {
    static BUILT: LazyLock<()> = LazyLock::new(|| {
        let line = "tests/hosts/c.sh target/sdl_driver core/hosts/sdl/main.c tests/hosts/sdl_driver.c \
            -Wl,--wrap=SDL_WaitEventTimeout,--wrap=SDL_RenderPresent,--wrap=labcade_input,--wrap=labcade_pointer";
        shell(&format!("mkdir -p target; {line}"), "").ok();
    });
    LazyLock::force(&BUILT);
    let mut command = Command::new(checkout().join("target/sdl_driver"));
    run(command.arg(save).env("SDL_VIDEODRIVER", "dummy").env("SDL_RENDER_DRIVER", "software"), commands)
}

#[test]
#[ignore = "needs a C compiler with ASan, and SDL2"]
fn a_save_that_cannot_be_read_is_not_taken_for_a_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    // A folder can be opened, and then fails to be read.
    fs::create_dir(&save).unwrap();
    play(&save, "i 49\n").noting("nothing will be saved").ok();
    assert!(save.is_dir());
}

#[test]
#[ignore = "needs a C compiler with ASan, and SDL2"]
fn a_second_window_does_not_write_over_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    let lock = File::create(folder.path().join("save.lock")).unwrap();
    lock.lock().unwrap();
    play(&save, "i 49\n").refused(1, "is open in another window");
    assert!(!save.exists());
}

#[test]
#[ignore = "needs a C compiler with ASan, and SDL2"]
fn clearing_a_form_erases_a_damaged_save_and_spares_a_newer_one() {
    let folder = tempfile::tempdir().unwrap();
    let [save, damaged, newer] = ["save", "save.kept-1", "save.kept-2"].map(|name| folder.path().join(name));
    fs::write(&damaged, "LABC 86400").unwrap();
    // A save of version 999 with no sections, and its CRC-32.
    fs::write(&newer, b"LABC\xe7\x03\x0c\x00\x2c\x77\xf4\x41").unwrap();
    // Down to WeeklyPay, and a click on its Clear.
    let to_question = "i 1114113\ni 1114113\ni 1114113\ni 1114116\na 260228\n";
    play(&save, to_question).ok();
    assert!(damaged.exists());
    fs::remove_file(&save).unwrap();
    play(&save, &format!("{to_question}a 90102\n")).ok();
    assert!(!damaged.exists() && newer.exists());
}
