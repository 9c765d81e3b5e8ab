//! Every size.

use std::prelude::rust_2024::*;

use super::legibility::check_legibility;
use super::simulation::OLD_SAVES;
use crate::gfx::Rect;
use crate::{App, Controls, LoadError, Notice, Role};

/// The sizes at which a layout changes, and those just short of them.
pub(super) const WIDTHS: [u16; 12] = [128, 160, 179, 180, 195, 240, 319, 320, 419, 420, 480, 800];
pub(super) const HEIGHTS: [u16; 12] = [64, 99, 100, 128, 135, 159, 160, 180, 240, 399, 400, 800];

pub(super) const EVERY_CONTROLS: [Controls; 5] =
    [Controls::Keyboard, Controls::Buttons, Controls::Touch, Controls::Phone, Controls::Encoder];

/// Nothing is cut or hard to read, no item is off the screen or on top of another, and a finger can hit each.
pub(crate) fn check_layout(app: &App) {
    let (screen, items) = (Rect::of(app.screen()), app.items());
    let place = || {
        std::format!("{} × {} with {:?}: {:?}", screen.right, screen.bottom, app.shell.controls, app.texts())
    };
    assert_eq!(app.read_shapes(screen, &mut |_, _| {}), None, "something is cut at {}", place());
    if let Err(fault) = check_legibility(app) {
        std::panic!("{fault} at {}", place());
    }
    let is_for_fingers = matches!(app.shell.controls, Controls::Touch | Controls::Phone)
        && screen.width().min(screen.height()) >= 180;
    for (index, item) in items.iter().enumerate() {
        let area = Rect::of(item.area);
        assert_eq!(area.intersection(screen), Some(area), "{item:?} at {}", place());
        if is_for_fingers && !matches!(item.role, Role::Text | Role::Cell) {
            assert!(area.width().min(area.height()) >= 22, "{item:?} is small at {}", place());
        }
        for other in &items[..index] {
            let around = Rect::of(other.area);
            let is_blurb =
                other.role == Role::Button && item.role == Role::Text && around.union(area) == around;
            assert!(!around.overlaps(area) || is_blurb, "{item:?} is on {other:?} at {}", place());
        }
    }
    // Find My Key's board, if it shows, has all its cells. A form shows its result or the problem in its place.
    let cells = items.iter().filter(|item| item.text.starts_with("Row ")).count();
    assert!(cells == 0 || cells == 64, "{}", place());
    if app.report().is_some()
        && !app.view().has_dialog()
        && !app.view().has_overlay()
        && app.shell.notice.is_none()
    {
        let shows = |start: &str| items.iter().any(|item| item.text.starts_with(start));
        // On the lowest screens, a total of ten billion takes two lines, and the second total may then scroll.
        let is_huge = |word: &str| word.len() >= "10,000,000,000.00".len() && word.matches(',').count() == 3;
        let may_scroll =
            screen.bottom < 100 && app.report().unwrap().to_string().split_whitespace().any(is_huge);
        let has_answer = shows("Tax: ") || shows("Total A: ") && (shows("Total B: ") || may_scroll);
        let has_fault = app.shell.page_layout.measured.plan.bad_field.is_some()
            || app.report().unwrap().to_string().contains("too large");
        assert!(has_answer || has_fault, "no answer at {}", place());
    }
}

/// Every saved screen, with each kind of controls, at every size where a layout changes and on the common panels.
#[test]
fn every_screen_fits_every_size() {
    let edges = WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height)));
    let sizes: Vec<(u16, u16)> = edges.chain([(240, 135), (320, 170), (195, 332), (800, 480)]).collect();
    for (number, save) in OLD_SAVES.iter().enumerate() {
        let mut app = App::new(0);
        app.load(save).unwrap();
        for &(width, height) in &sizes {
            app.set_screen_size(width, height).unwrap();
            for controls in EVERY_CONTROLS {
                app.set_controls(controls);
                check_layout(&app);
            }
            // The overlays differ little from screen to screen, so the saves share out the controls among them.
            let mut covered = app.clone();
            covered.set_controls(EVERY_CONTROLS[number % EVERY_CONTROLS.len()]);
            check_layout(covered.press("⁇"));
            covered.press("⎋").open_keypad();
            covered.settle();
            check_layout(&covered);
            covered.notify(Notice::SaveSetAside(LoadError::TooNew));
            check_layout(&covered);
        }
    }
}

#[test]
fn a_size_out_of_range_is_refused_and_changes_nothing() {
    let mut app = App::new(7);
    for (width, height) in [(127, 240), (240, 63), (801, 320), (320, 801), (0, 0)] {
        let error = app.set_screen_size(width, height).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a screen's width must be from 128 to 800, and its height from 64 to 800"
        );
    }
    assert_eq!(app.screen(), crate::Region::SCREEN);
}

#[test]
fn a_bad_entry_fits_the_narrowest_field_wherever_the_caret_is() {
    for (width, height) in [(128, 100), (179, 160)] {
        let mut app = App::playing("rally-match-1");
        app.set_screen_size(width, height).unwrap();
        app.press("4").input(crate::Input::Home);
        check_layout(app.press("陈").shows("Column: 陈4 (!)"));
    }
}

#[test]
fn a_problem_leaves_the_way_back_to_a_kept_game_in_sight() {
    let mut app = App::playing("rally-match-1");
    app.press("3⏎⏎").play("rally-endurance-29833869314320-r875".parse().unwrap()).unwrap();
    app.set_screen_size(195, 160).unwrap();
    app.set_controls(Controls::Touch);
    check_layout(app.press("0").shows("Column: must be a whole number from 1 to 19"));
    app.shows("Kept games");
}

#[test]
fn the_largest_totals_leave_room_for_a_field() {
    for controls in [Controls::Buttons, Controls::Touch] {
        for (first, second) in
            [("1", "999999999999"), ("999999999999", "1"), ("999999999999", "999999999999")]
        {
            let mut app = App::in_program(crate::Program::WeeklyPay);
            app.press("↓↓").press(first).press("↓↓↓↓↓↓↓").press(second);
            app.set_screen_size(128, 64).unwrap();
            app.set_controls(controls);
            check_layout(app.is_on(&std::format!("Mon (B): {second}")));
        }
    }
}

#[test]
fn the_second_total_comes_back_into_sight_when_the_totals_shrink() {
    let mut app = App::in_program(crate::Program::WeeklyPay);
    app.set_screen_size(128, 64).unwrap();
    app.set_controls(Controls::Touch);
    app.press("↓↓999999999999").lacks("Total B");
    app.press(&"⌫".repeat(11)).shows("Total A: 9.00|Total B: 0.00");
}

#[test]
fn an_open_keypad_fits_the_screen_when_that_changes_its_size() {
    let mut app = App::in_program(crate::Program::TaxResident);
    app.set_controls(Controls::Touch);
    app.click("Name").shows("Space");
    app.set_screen_size(180, 800).unwrap();
    check_layout(app.shows("Space"));
}
