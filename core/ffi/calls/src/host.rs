//! What a host says about itself, and what it may ask.

use labcade_core::{Controls, Outcome, Theme};

use crate::storage::{exclusive, shared};
use crate::{LabcadeApp, LabcadeStatus, pointers, status};

/// Controls: a keyboard, and perhaps a mouse. This is the default.
pub const LABCADE_CONTROLS_KEYBOARD: u32 = 0;
/// Controls: the arrows, Enter and Esc.
pub const LABCADE_CONTROLS_BUTTONS: u32 = 1;
/// Controls: a touch screen.
pub const LABCADE_CONTROLS_TOUCH: u32 = 2;
/// Controls: a touch screen, with a keyboard of the host's own for the fields.
pub const LABCADE_CONTROLS_PHONE: u32 = 3;

/// A theme: light text on dark blue. This is the default.
pub const LABCADE_THEME_DARK: u32 = 0;
/// A theme: dark text on white.
pub const LABCADE_THEME_LIGHT: u32 = 1;
/// A theme: only black and white pixels, for a panel with one bit for each.
pub const LABCADE_THEME_MONO: u32 = 2;

/// An outcome: no game is showing.
pub const LABCADE_OUTCOME_NONE: u32 = 0;
/// An outcome.
pub const LABCADE_OUTCOME_PLAYING: u32 = 1;
/// An outcome.
pub const LABCADE_OUTCOME_WON: u32 = 2;
/// An outcome.
pub const LABCADE_OUTCOME_LOST: u32 = 3;

/// What is on the screen.
#[repr(C)]
pub struct LabcadeStanding {
    /// As for `labcade_open`, or `LABCADE_AT_MENU`.
    program: i32,
    /// One of the `LABCADE_OUTCOME_` values.
    outcome: u32,
    /// The score of a match or a run, a single race's points or Find My Key's streak, and otherwise 0.
    score: u32,
}

/// Lays everything out for a screen of 128 to 800 pixels across, and 64 to 800 down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_set_screen_size(
    app: *mut LabcadeApp,
    width: u32,
    height: u32,
) -> LabcadeStatus {
    status(|| {
        let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u16::MAX));
        unsafe { exclusive(app) }?.set_screen_size(width, height).map_err(|_| LabcadeStatus::OutOfRange)
    })
}

/// Says what the user has: one of the `LABCADE_CONTROLS_` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_set_controls(app: *mut LabcadeApp, controls: u32) -> LabcadeStatus {
    status(|| {
        unsafe { exclusive(app) }?.set_controls(match controls {
            LABCADE_CONTROLS_KEYBOARD => Controls::Keyboard,
            LABCADE_CONTROLS_BUTTONS => Controls::Buttons,
            LABCADE_CONTROLS_TOUCH => Controls::Touch,
            LABCADE_CONTROLS_PHONE => Controls::Phone,
            _ => return Err(LabcadeStatus::UnknownCode),
        });
        Ok(())
    })
}

/// Changes the colours to one of the `LABCADE_THEME_` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_set_theme(app: *mut LabcadeApp, theme: u32) -> LabcadeStatus {
    status(|| {
        unsafe { exclusive(app) }?.set_theme(match theme {
            LABCADE_THEME_DARK => Theme::Dark,
            LABCADE_THEME_LIGHT => Theme::Light,
            LABCADE_THEME_MONO => Theme::Mono,
            _ => return Err(LabcadeStatus::UnknownCode),
        });
        Ok(())
    })
}

/// Offers no Quit, for a host with nowhere to go.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_hide_quit(app: *mut LabcadeApp) -> LabcadeStatus {
    status(|| unsafe { exclusive(app) }.map(|app| app.hide_quit()))
}

/// Gives the program that is showing, and how its game stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_standing(
    app: *const LabcadeApp,
    standing: *mut LabcadeStanding,
) -> LabcadeStatus {
    status(|| {
        let app = unsafe { shared(app) }?;
        let program = app.showing_place();
        let outcome = match app.outcome() {
            None => LABCADE_OUTCOME_NONE,
            Some(Outcome::Won) => LABCADE_OUTCOME_WON,
            Some(Outcome::Lost) => LABCADE_OUTCOME_LOST,
            Some(_) => LABCADE_OUTCOME_PLAYING,
        };
        let (program, score) =
            (program.map_or(crate::LABCADE_AT_MENU, |index| index as i32), app.score().unwrap_or(0));
        unsafe { pointers::write(standing, LabcadeStanding { program, outcome, score }) }
    })
}
