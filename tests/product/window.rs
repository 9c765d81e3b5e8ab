//! A real window, driven by real key and mouse events, against `replay`'s pixels.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::saving::await_save;
use crate::support::{labcade, route};
use crate::xvfb::{Desktop, Window, eventually};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_window_shows_the_screens_of_other_controls() {
    for controls in ["buttons", "touch", "encoder"] {
        let desktop = Desktop::start();
        let window = desktop.open(&format!("--controls {controls} tax"));
        window.press("Return").shows(&format!("--start tax --controls {controls}"), "enter");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn all_five_programs_work_from_the_keyboard() {
    let desktop = Desktop::start();
    let window = desktop.open("--seed 5");
    let mut script = String::new();
    let mut shows = |more: &str| {
        script += more;
        window.shows("--seed 5", &script);
    };

    window.press("Return 1 3 KP_Enter 1 2 Left Return");
    shows(r#"enter "13" enter "12" left enter wait 60000 "#);
    window.press("Escape Down Return").types(&format!("?{}", route("--seed 5").to_uppercase()));
    shows(&format!(r#"esc down enter "?{}" "#, route("--seed 5")));
    window.press("Escape Down Return Right Right Left");
    shows("esc down enter right ");
    window.press("Escape Down Return").types("Ana Lim\t\t12,5x").press("BackSpace");
    shows(r#"esc down enter "Ana Lim" tab tab "12,5" "#);
    window
        .press("Escape Down Return Down")
        .types("50000")
        .press("Down Down Right Right shift+Tab shift+Tab Home Delete End F1");
    shows(r#"esc down enter down "50000" down down right right up up home delete end help "#);
    window.press("Escape");
    shows("esc ");
    window.press("Escape Down Return");
    assert_eq!(window.ends(), (Some(0), String::new()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn no_fast_tap_is_lost_and_a_held_key_repeats() {
    let desktop = Desktop::start();
    let window = desktop.open("pay");
    window.press(&format!("Down Down {}", "Up ".repeat(200)));
    window.shows("--start pay", &format!("down down {}", "up ".repeat(200)));

    window.press("Escape Up Return");
    desktop.tool("xdotool", &["keydown", "Right"]);
    window.shows("--start squares", &"right ".repeat(19));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_resized_or_uncovered_window_is_laid_out_to_its_edges() {
    let desktop = Desktop::start();
    for look in ["", "--pixels"] {
        let window = desktop.open_by(&mut desktop.labcade(&format!("squares --scale 1 {look}")));
        let shows = |flags: &str| _ = window.shows_png(&format!("--start squares {look} {flags}"), "");
        shows("--scale 1");
        window.resize("1200", "720");
        shows("--screen 400x240 --scale 3");
        window.resize("100", "50");
        window.resize("480", "1000");
        shows("--screen 240x500 --scale 2");
        drop(desktop.open("squares --scale 4"));
        shows("--screen 240x500 --scale 2");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_sharp_window_follows_keys_and_clicks_and_then_sleeps() {
    let desktop = Desktop::start();
    let window = desktop.open_by(&mut desktop.labcade("pay --scale 2"));
    window.types("Ana").press("Left").shows_png("--start pay --scale 2", r#""Ana" left"#);
    window.click("1", 100, 113, 1).types("5");
    window.shows_png("--start pay --scale 2", r#""Ana" left tap 100 113 "5""#);
    assert!(has_a_quiet_second(&window));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn with_no_scale_it_suits_the_display() {
    let desktop = Desktop::start();
    let window = desktop.open_by(&mut desktop.labcade("squares --screen 240x240"));
    assert!(desktop.tool("xdotool", &["getwindowgeometry", &window.id]).contains("Geometry: 720x720"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn x11_is_preferred_to_wayland() {
    let desktop = Desktop::start();
    // A window that chose this compositor would wait for it for ever.
    let socket = desktop.data.path().join("wayland");
    let _compositor = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    let mut command = desktop.labcade("squares");
    desktop.open_by(command.env("WAYLAND_DISPLAY", &socket).env("XDG_RUNTIME_DIR", desktop.data.path()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_window_that_shrinks_gives_its_memory_back() {
    let desktop = Desktop::start();
    let window = desktop.open("squares");
    await_save(&desktop, &window);
    let before_kb = window.status_sum("RssAnon");
    // The second is smaller, as that is the one that an allocator would keep.
    for (width, height) in [("2560", "1920"), ("2240", "1680")] {
        window.resize(width, height);
        eventually("memory is taken", || window.status_sum("RssAnon") > before_kb + 10_000);
        window.resize("640", "480");
        eventually("memory is given back", || window.status_sum("RssAnon") < before_kb + 2_000);
    }
}

/// Whether one passes with at most five wakes. The first few may hold the end of a write.
pub fn has_a_quiet_second(window: &Window<'_>) -> bool {
    (0..15).any(|_| {
        let (start, before) = (Instant::now(), window.status_sum("voluntary_ctxt_switches"));
        sleep(Duration::from_secs(1));
        let wakes = window.status_sum("voluntary_ctxt_switches").saturating_sub(before);
        wakes <= 5 * start.elapsed().as_secs()
    })
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston"]
fn on_wayland_it_sleeps_too_and_a_modifier_types_nothing() {
    let desktop = Desktop::start();
    let (_compositor, window) = desktop.open_on_wayland("tax");
    let has_saved = |text: &str| {
        fs::read(desktop.save_path()).is_ok_and(|save| String::from_utf8_lossy(&save).contains(text))
    };
    // Nothing outside says when the window has the focus.
    eventually("keys arrive", || {
        window.press("BackSpace BackSpace BackSpace w w w");
        sleep(Duration::from_millis(100));
        has_saved("www")
    });
    window.press("ctrl+d alt+b super+c y z");
    eventually("only plain letters are typed", || has_saved("wyz"));
    assert!(has_a_quiet_second(&window));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and Weston"]
fn on_wayland_no_quick_click_is_lost_and_the_wheel_turns_the_right_way() {
    let pay = r#"tap "Scroll down""#;
    for (program, button, times, script) in
        [("squares", "1", "15", "right ".repeat(15)), ("pay", "5", "1", pay.into())]
    {
        let desktop = Desktop::start();
        let flags = format!("{program} --screen 280x220 --scale 5 --pixels");
        let (_compositor, window) = desktop.open_on_wayland(&flags);
        // In the corner, the pointer hides nothing.
        let shows = |script: &str| {
            desktop.tool("xdotool", &["mousemove", "1399", "1099"]);
            window.shows_png(&format!("--start {flags}"), script);
        };
        shows("");
        desktop.tool(
            "xdotool",
            &["mousemove", "1250", "150", "click", "--repeat", times, "--delay", "0", button],
        );
        shows(&script);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_waiting_window_wakes_at_most_five_times_a_second_and_follows_another() {
    let desktop = Desktop::start();
    let window = desktop.open("tax");
    // The clipboard brings a thread of its own.
    window.press("ctrl+c").has_title_ending("Copied the working");
    assert!(has_a_quiet_second(&window));
    let other = desktop.open("tax");
    other.resize("640", "480");
    desktop.tool("xdotool", &["windowmove", "--sync", &window.id, "700", "0"]);
    other.types("Ana");
    window.shows("--start tax", r#""Ana""#);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_long_press_counts_before_its_release() {
    let desktop = Desktop::start();
    let window = desktop.open("key --seed 7 --fog");
    await_save(&desktop, &window);
    desktop.tool("xdotool", &["mousemove", "--window", &window.id, "60", "80", "mousedown", "1"]);
    eventually("the cell is marked", || {
        let (mut app, mut is_marked) = (labcade_core::App::new(0), false);
        app.load(&fs::read(desktop.save_path()).unwrap()).unwrap();
        app.words(|item| is_marked |= item.text.to_string().ends_with(": marked"));
        is_marked
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn all_five_programs_work_from_the_mouse_alone() {
    let desktop = Desktop::start();
    let window = desktop.open("--seed 7");
    let mut script = String::new();
    let mut click = |starts: &str| {
        for start in starts.split('|') {
            let (button, verb, start) =
                start.strip_prefix('!').map_or(("1", "tap", start), |start| ("3", "hold", start));
            let words = labcade("replay - --seed 7 --date 2026-12-26 --words", &script).ok().to_owned();
            let mut items = words.lines().map(|line| line.split('\t').collect::<Vec<_>>());
            let item = items
                .find(|item| item[0] != "text" && item.len() == 3 && item[2].starts_with(start))
                .expect(start);
            let area: Vec<usize> = item[1].split(',').map(|number| number.parse().unwrap()).collect();
            window.click(button, area[0] + area[2] / 2, area[1] + area[3] / 2, 1);
            script += &format!("{verb} \"{start}\" wait 60000 ");
            window.shows("--seed 7", &script);
        }
    };
    click("Rally|Next Size|Play|Column 2|Drive|Menu");
    click(
        "Find|Options|Next Game|Play (|Row 4, column 2|!Row 1, column 1|Hint|Undo|Redo|Options|Games|Daily|Games (|key-fog|Menu",
    );
    click("Squares|Add|Add|Take away|Menu");
    click("WeeklyPay|Next Week|Tue|Keypad|8|0|OK|Menu");
    click("TaxResident|Income|Keypad|9|OK|Next Rate|Add a relief|Remove|Clear|Clear|Menu");
    window.click("1", 100, 200, 1);
    assert_eq!(window.ends(), (Some(0), String::new()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn no_quick_click_is_lost() {
    let desktop = Desktop::start();
    desktop.open("squares").click("1", 290, 30, 15).shows("--start squares", &"right ".repeat(15));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_key_and_a_click_keep_their_order_through_a_stall() {
    let desktop = Desktop::start();
    let window = desktop.open("pay");
    window.shows("--start pay", "").stalled(|| _ = window.types("A").click("1", 100, 95, 1));
    window
        .shows("--start pay", r#""A" tap 100 95"#)
        .stalled(|| _ = window.click("1", 100, 113, 1).types("5"));
    let script = r#""A" tap 100 113 "5""#;
    window.shows("--start pay", script).stalled(|| _ = window.types("6").click("1", 100, 95, 1).types("7"));
    window.shows("--start pay", &format!(r#"{script} "6" tap 100 95 "7""#));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn ctrl_a_selects_an_amount_and_the_wheel_scrolls() {
    let desktop = Desktop::start();
    let window = desktop.open("pay");
    let script = r#"down down "50" select "60""#;
    window.types("\t\t50").press("ctrl+a").types("60").shows("--start pay", script);
    window.click("5", 100, 100, 1).shows("--start pay", &format!(r#"{script} tap "Scroll down""#));
}
