//! The window's save file.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use labcade_core::{App, Outcome, Program};

use crate::support::{route, run};
use crate::xvfb::{Desktop, Window, eventually};

/// Waits until the save on disk draws what the window shows.
pub fn await_save(desktop: &Desktop, window: &Window<'_>) {
    eventually("the window saves", || {
        let (mut app, mut rgb) = (App::new(0), vec![[0_u8; 3]; 320 * 240]);
        let Ok(save) = fs::read(desktop.save_path()) else { return false };
        app.set_date("2026-12-26".parse().unwrap());
        app.load(&save).expect("a save on disk is always whole");
        let hash = crc32fast::hash(app.draw(labcade_core::Region::SCREEN, &mut rgb).unwrap().as_flattened());
        window.hash() == Some(format!("{hash:08x}"))
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_killed_window_comes_back_as_it_was_and_a_flag_restarts_only_its_game() {
    let desktop = Desktop::start();
    let steps = &route("--seed 5")[..2];
    let script = format!(r#"down enter "{steps}" esc down down down enter "Ana" down "50000""#);
    let window = desktop.open("--seed 5");
    window.press("Down Return").types(steps).press("Escape Down Down Down Return").types("Ana\t50000");
    await_save(&desktop, window.shows("--seed 5", &script));
    drop(window);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&desktop.save_path().metadata().unwrap()) & 0o777, 0o600);

    desktop.open("").shows("--seed 5", &script);
    await_save(&desktop, desktop.open("rally --seed 7 --size 19").shows("--seed 7", r#"enter "19" enter"#));
    desktop.open("key").shows("--seed 5 --start key", &format!("\"{steps}\""));
    desktop.open("tax --seed 1").shows("--seed 5", &script);

    let saved = fs::read(desktop.save_path()).unwrap();
    run(&mut desktop.labcade("squares --text"), "r\n").ok();
    run(&mut desktop.labcade("replay -"), "enter").ok();
    assert_eq!(fs::read(desktop.save_path()).unwrap(), saved);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_damaged_or_newer_save_is_kept_aside_untouched() {
    let mut newer = b"LABC\x63\x00\x0c\x00".to_vec();
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    for (save, words) in [(b"LABC and then rubbish".to_vec(), "damaged"), (newer, "newer version")] {
        let desktop = Desktop::start();
        fs::create_dir(desktop.save_path().parent().unwrap()).unwrap();
        fs::write(desktop.save_path(), &save).unwrap();
        let window = desktop.open("");
        window.press("Up Return");
        let (status, errors) = window.ends();
        assert!(status == Some(0) && errors.contains(words), "{errors}");
        assert_eq!(fs::read(errors.trim().rsplit_once(" as ").unwrap().1).unwrap(), save);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_failed_write_is_reported_and_play_goes_on() {
    let desktop = Desktop::start();
    let window = desktop.open_through(&format!("env HOME={}", desktop.data.path().display()), "squares");
    await_save(&desktop, &window);
    let clean = window.shows("--start squares", "").hash();
    fs::remove_file(desktop.save_path()).unwrap();
    fs::create_dir(desktop.save_path()).unwrap();
    window.press("Right");
    let stepped = crate::support::replayed("--start squares", "right");
    eventually("the notice shows", || {
        window.hash().is_some_and(|hash| hash != stepped && Some(hash) != clean)
    });
    // The mark outlasts the notice, and goes once a write works.
    let twice = crate::support::replayed("--start squares", "right right");
    sleep(Duration::from_millis(300));
    window.press("Right");
    sleep(Duration::from_millis(700));
    assert_ne!(window.hash(), Some(twice));
    fs::remove_dir(desktop.save_path()).unwrap();
    window.shows("--start squares", "right right");
    fs::remove_file(desktop.save_path()).unwrap();
    fs::create_dir(desktop.save_path()).unwrap();
    window.press("Right Escape Up Up Up Return");
    let (status, errors) = window.ends();
    assert!(status == Some(1) && errors.contains("cannot save to"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn what_cannot_be_saved_at_exit_is_copied_elsewhere_or_else_printed() {
    let desktop = Desktop::start();
    fs::create_dir_all(desktop.save_path()).unwrap();
    let (good, bad) = (desktop.data.path(), &*desktop.data.path().join("missing"));
    let errors_after = |keys: &str, home: &Path, temporary: &Path| {
        let window =
            desktop.open_by(desktop.labcade("tax --pixels").env("HOME", home).env("TMPDIR", temporary));
        window.types(keys).press("alt+F4");
        let (status, errors) = window.ends();
        assert!(status == Some(1) && errors.contains("cannot save to"), "{errors}");
        errors
    };
    for (home, temporary) in [(good, bad), (bad, good)] {
        let errors = errors_after("Ana\t50000", home, temporary);
        let copy = Path::new(errors.trim().rsplit_once("move this copy there: ").unwrap().1);
        let mut app = App::new(0);
        app.load(&fs::read(copy).unwrap()).unwrap();
        assert!(copy.starts_with(good) && app.report().unwrap().to_string().contains("50,000.00"));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);
        assert!(!errors.contains("Ana"), "{errors}");
    }
    let errors = errors_after("Ana\t50000", bad, bad);
    assert!(errors.contains("Ana") && errors.contains("50,000.00") && !errors.contains("Mon"), "{errors}");
    // Moving the cursor is not worth a copy.
    assert!(!errors_after("\t", good, good).contains("copy"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_save_opens_however_much_padding_follows_it() {
    let desktop = Desktop::start();
    await_save(&desktop, desktop.open("squares").press("Right").shows("--start squares", "right"));
    fs::File::options().write(true).open(desktop.save_path()).unwrap().set_len(1 << 20).unwrap();
    desktop.open("").shows("--start squares", "right");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn two_windows_keep_each_others_work() {
    let desktop = Desktop::start();
    let (squares, tax) = (desktop.open("squares"), desktop.open("tax"));
    await_save(&desktop, tax.types("Ana\t50000").shows("--start tax", r#""Ana" tab "50000""#));
    drop(tax);
    squares.focus();
    await_save(&desktop, squares.press("Right").shows("--start squares", "right"));
    drop(squares);
    desktop
        .open("tax")
        .shows("--start tax", r#""Ana" tab "50000""#)
        .press("Escape Up Up Return")
        .shows("--start squares", "right");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and strace"]
fn three_windows_on_a_slow_disk_lose_no_digit_no_win_and_no_clearing() {
    let desktop = Desktop::start();
    let slow = "strace -f --seccomp-bpf -o /dev/null -e trace=fsync -e inject=fsync:delay_enter=80000";
    let [tax, key, rally] = ["tax", "play key-16-5", "rally --size 19 --guess 10"].map(|arguments| {
        let window = desktop.open_through(slow, arguments);
        await_save(&desktop, &window);
        window
    });
    let saved = |program: Program| {
        let mut app = App::new(0);
        app.load(&fs::read(desktop.save_path()).unwrap()).unwrap();
        app.open(program);
        app
    };
    // A race writes the save as it runs and as it ends, so its writes cross those of the other window.
    let while_racing = |keys: &str, window: &Window<'_>, slow_keys: &str| {
        rally.focus();
        rally.press(keys);
        window.focus();
        for key in slow_keys.split(' ') {
            window.press(key);
            sleep(Duration::from_millis(170));
        }
        eventually("the race ends", || saved(Program::Rally).outcome() != Some(Outcome::Playing));
    };

    while_racing("Return", &tax, "Down 1 2 3 4 5 6 7 8 9");
    tax.shows("--start tax", r#"down "123456789""#);
    let steps: Vec<String> = route("--seed 5").chars().map(String::from).collect();
    while_racing("Return 1 0 Return", &key, &steps.join(" "));
    eventually("the win is saved", || saved(Program::FindMyKey).score() == Some(1));
    while_racing("Return 1 0 Return", &tax, "Right Right Return Left Return");
    tax.shows("--start tax", "");

    for window in [tax, key, rally] {
        window.focus();
        window.press("alt+F4");
        assert_eq!(window.ends(), (Some(0), String::new()));
    }
    assert_eq!(saved(Program::FindMyKey).outcome(), Some(Outcome::Won));
    assert!(!saved(Program::TaxResident).report().unwrap().to_string().contains("123"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn keys_go_on_while_another_window_has_its_turn_and_are_saved_after_it() {
    let desktop = Desktop::start();
    let window = desktop.open("squares");
    await_save(&desktop, &window);
    let turn = fs::File::open(desktop.save_path().with_extension("lock")).unwrap();
    turn.lock().unwrap();
    let saved = fs::read(desktop.save_path()).unwrap();
    window.press("Right Right").shows("--start squares", "right right");
    assert_eq!(fs::read(desktop.save_path()).unwrap(), saved);
    drop(turn);
    await_save(&desktop, &window);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn two_windows_never_leave_half_a_save() {
    let desktop = Desktop::start();
    let windows = [desktop.open("rally --size 19"), desktop.open("rally --size 18")];
    eventually("a window saves", || desktop.save_path().exists());
    for window in windows.iter().cycle().take(6) {
        window.focus();
        window.press("Return");
        for _ in 0..300 {
            assert_eq!(App::new(0).load(&fs::read(desktop.save_path()).unwrap()), Ok(()));
        }
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_window_that_only_moves_its_cursor_does_not_bring_back_what_another_cleared() {
    let desktop = Desktop::start();
    let older = desktop.open("tax");
    await_save(&desktop, older.types("Ana\t50000").shows("--start tax", r#""Ana" tab "50000""#));
    let newer = desktop.open("tax");
    await_save(&desktop, newer.press("Right Right Return Left Return").shows("--start tax", ""));
    drop(newer);
    older.focus();
    await_save(&desktop, older.press("Down").shows("--start tax", "down down"));
    assert!(!fs::read(desktop.save_path()).unwrap().windows(5).any(|bytes| bytes == b"50000"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn an_older_window_catches_up_before_it_takes_a_key() {
    let desktop = Desktop::start();
    let older = desktop.open("play rally-match-42");
    await_save(&desktop, &older);
    let rounds = format!("down right enter {}", r#""2" enter enter enter "#.repeat(3));
    // Stopped, it cannot follow the other window while it waits.
    older.stalled(|| {
        let newer = desktop.open("rally");
        await_save(
            &desktop,
            newer.press(&"2 Return Return Return ".repeat(3)).shows("--seed 42 --start rally", &rounds),
        );
        drop(newer);
        older.press("5");
    });
    older.focus();
    await_save(
        &desktop,
        older.press("BackSpace 4").shows("--seed 42 --start rally", &format!(r#"{rounds} "4""#)),
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_match_that_a_flag_replaced_comes_back_after_a_restart() {
    let desktop = Desktop::start();
    let round_2 = r#"down right enter "2" enter enter enter"#;
    let window = desktop.open("play rally-match-42");
    await_save(&desktop, window.press("2 Return Return Return").shows("--seed 42 --start rally", round_2));
    drop(window);
    await_save(&desktop, &desktop.open("rally --guess 2"));
    let window = desktop.open("play rally-match-42");
    window.shows("--seed 42 --start rally", round_2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_signal_ends_the_window_only_after_it_has_saved_the_last_keys() {
    let desktop = Desktop::start();
    let mut script = String::new();
    for signal in ["TERM", "INT", "HUP"] {
        let window = desktop.open_through("env --default-signal", "tax");
        window.shows("--start tax", &script).stalled(|| window.types(signal).signal(signal));
        assert_eq!(window.ends(), (None, String::new()));
        script += &format!("\"{signal}\" ");
    }
    let window = desktop.open_through("nohup", "tax");
    window.shows("--start tax", &script).signal("HUP");
    window.types("\t5").shows("--start tax", &format!(r#"{script} tab "5""#));
}

#[test]
#[ignore = "needs Xvfb, xdotool and strace"]
fn a_write_syncs_the_folder_and_what_a_kill_leaves_goes_at_the_next_start() {
    let desktop = Desktop::start();
    let (folder, log) = (desktop.data.path().join("labcade"), desktop.data.path().join("log"));
    let traced = format!("strace -f -y -o {} -e trace=fsync", log.display());
    let window = desktop.open_through(&traced, "squares");
    window.press("Right Escape Up Up Up Return");
    let ((status, errors), syncs) = (window.ends(), fs::read_to_string(&log).unwrap());
    assert!(status == Some(0) && syncs.contains("/labcade>"), "{status:?} {errors} {syncs}");

    let file_count = || fs::read_dir(&folder).unwrap().count();
    let (usual, window) =
        (file_count(), desktop.open_through(&format!("{traced} -e inject=fsync:signal=KILL"), ""));
    window.press("Up");
    assert_eq!((window.ends().0, file_count()), (None, usual + 1));
    let _window = desktop.open("");
    eventually("the unfinished file goes", || file_count() == usual);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn clearing_a_form_erases_the_damaged_saves_that_were_kept_aside_and_spares_a_newer_one() {
    let desktop = Desktop::start();
    let kept = desktop.save_path().with_extension("save.kept-abcdef");
    fs::create_dir(kept.parent().unwrap()).unwrap();
    fs::write(&kept, "50000").unwrap();
    let (newer, mut save) = (kept.with_extension("save.kept-newer"), b"LABC\x63\x00\x0c\x00".to_vec());
    save.extend(crc32fast::hash(&save).to_le_bytes());
    fs::write(&newer, save).unwrap();
    let window = desktop.open("tax");
    await_save(&desktop, window.types("Ana\t50000").shows("--start tax", r#""Ana" tab "50000""#));
    assert!(kept.exists());
    // It quits in the same turn as it clears.
    window.stalled(|| _ = window.press("Right Right Return Left Return Escape Down Return"));
    let (status, errors) = window.ends();
    assert!(
        status == Some(0) && errors.contains("erased too") && !kept.exists() && newer.exists(),
        "{errors}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and strace"]
fn two_windows_on_one_form_and_a_very_slow_disk_keep_each_others_entries() {
    let desktop = Desktop::start();
    let slow = "strace -f --seccomp-bpf -o /dev/null -e trace=fsync -e inject=fsync:delay_enter=1500000";
    let windows = [(); 2].map(|()| desktop.open_through(slow, "tax"));
    for (window, keys) in windows.iter().zip(["\t50000", "\t\t700"]) {
        window.focus();
        window.types(keys);
    }
    for window in windows {
        window.focus();
        window.press("alt+F4");
        assert_eq!(window.ends(), (Some(0), String::new()));
    }
    let mut app = App::new(0);
    app.load(&fs::read(desktop.save_path()).unwrap()).unwrap();
    let working = app.report().unwrap().to_string();
    assert!(working.contains(" 50,000.00") && working.contains(" 700.00"), "{working}");
}
