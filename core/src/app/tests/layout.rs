//! Every size.

use std::prelude::rust_2024::*;

use super::version_1::every_save;
use crate::gfx::Rect;
use crate::{App, Controls, LoadError, Notice, Role};

/// Nothing is cut, and no item is off the screen or on top of another.
pub(crate) fn check_layout(app: &App) {
    let (screen, items) = (Rect::of(app.screen()), app.items());
    assert_eq!(
        app.read_shapes(screen, &mut |_, _| {}),
        None,
        "something is cut in {screen:?}: {:?}",
        app.texts()
    );
    // Six buttons cannot get to the scrolling buttons of a game.
    let is_on_a_board = app.outcome().is_some()
        && items.iter().any(|item| item.role == Role::Cell || item.text.starts_with("Column 1"));
    assert!(
        !is_on_a_board || !app.texts().contains(&"Scroll down".into()),
        "{:?} scrolls in {screen:?}",
        app.texts()
    );
    for (index, item) in items.iter().enumerate() {
        let area = Rect::of(item.area);
        assert_eq!(area.intersection(screen), Some(area), "{item:?} in {screen:?}");
        for other in &items[..index] {
            let around = Rect::of(other.area);
            let is_blurb =
                other.role == Role::Button && item.role == Role::Text && around.union(area) == around;
            assert!(!around.overlaps(area) || is_blurb, "{item:?} is on {other:?} in {screen:?}");
        }
    }
}

#[test]
fn every_screen_fits_every_size() {
    let sides = [240, 241, 280, 299, 300, 319, 320, 360, 479, 480];
    for (_, mut app) in every_save() {
        for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
            app.set_screen_size(width, height).unwrap();
            for controls in [Controls::Keyboard, Controls::Touch] {
                app.set_controls(controls);
                check_layout(&app);
                let mut other = app.clone();
                check_layout(other.press("⁇"));
                other.press("⎋").offer_keypad();
                other.notify(Notice::SaveSetAside(LoadError::TooNew));
                check_layout(&other);
            }
        }
    }
}

#[test]
fn every_mode_and_phase_fits_the_tightest_sizes() {
    for file in std::fs::read_dir(super::version_3::FOLDER).unwrap() {
        let mut app = App::new(0);
        app.load(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        app.set_controls(Controls::Touch);
        for (width, height) in
            [(240, 240), (240, 280), (240, 320), (240, 360), (300, 360), (320, 240), (330, 400), (480, 240)]
        {
            app.set_screen_size(width, height).unwrap();
            check_layout(&app);
        }
    }
}

#[test]
fn a_size_out_of_range_is_refused_and_changes_nothing() {
    let mut app = App::new(7);
    for (width, height) in [(239, 240), (240, 239), (481, 320), (320, 481), (0, 0)] {
        let error = app.set_screen_size(width, height).unwrap_err();
        assert_eq!(error.to_string(), "a screen's width and height must each be from 240 to 480");
    }
    assert_eq!(app.screen(), crate::Region::SCREEN);
}
