//! What a host says about itself, and what it may ask.

use labcade_core::kit::Colour;
use labcade_core::{Controls, Outcome, Programs, Theme};

use crate::storage::{exclusive, shared};
use crate::{Done, LabcadeApp, LabcadeStatus, pointers};

/// Controls: a keyboard, and perhaps a mouse. This is the default.
pub const LABCADE_CONTROLS_KEYBOARD: u32 = 0;
/// Controls: the arrows, Enter and Esc.
pub const LABCADE_CONTROLS_BUTTONS: u32 = 1;
/// Controls: a touch screen.
pub const LABCADE_CONTROLS_TOUCH: u32 = 2;
/// Controls: a touch screen, with a keyboard of the host's own for the fields.
pub const LABCADE_CONTROLS_PHONE: u32 = 3;
/// Controls: a knob. Give a turn as Left or Right, and a press as Enter.
pub const LABCADE_CONTROLS_ENCODER: u32 = 4;

/// A theme: light text on dark blue. This is the default.
pub const LABCADE_THEME_DARK: u32 = 0;
/// A theme: dark text on white.
pub const LABCADE_THEME_LIGHT: u32 = 1;
/// A theme: only black and white pixels, for a panel with one bit for each.
pub const LABCADE_THEME_MONO: u32 = 2;

/// A colour: the screen's background, and one of the two colours of the mono theme.
pub const LABCADE_COLOUR_PAGE: u32 = 0;
/// A colour: the background of a title, a result or a dialog.
pub const LABCADE_COLOUR_PANEL: u32 = 1;
/// A colour: the inside of a field.
pub const LABCADE_COLOUR_WELL: u32 = 2;
/// A colour: the inside of a button.
pub const LABCADE_COLOUR_BUTTON: u32 = 3;
/// A colour: the inside of the main action's button.
pub const LABCADE_COLOUR_MAIN: u32 = 4;
/// A colour: text on the main action's button.
pub const LABCADE_COLOUR_ON_MAIN: u32 = 5;
/// A colour: borders and rules.
pub const LABCADE_COLOUR_LINE: u32 = 6;
/// A colour: most text, and the other colour of the mono theme.
pub const LABCADE_COLOUR_TEXT: u32 = 7;
/// A colour: captions and asides.
pub const LABCADE_COLOUR_QUIET: u32 = 8;
/// A colour: an answer, or the focus.
pub const LABCADE_COLOUR_ACCENT: u32 = 9;
/// A colour: a success.
pub const LABCADE_COLOUR_GOOD: u32 = 10;
/// A colour: a failure.
pub const LABCADE_COLOUR_BAD: u32 = 11;
/// In place of red, green and blue: the theme's own.
pub const LABCADE_THEMES_OWN: u32 = 0xffff_ffff;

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
pub unsafe fn labcade_set_screen_size<P: Programs>(app: *mut LabcadeApp, width: u32, height: u32) -> Done {
    let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u16::MAX));
    unsafe { exclusive::<P>(app) }?.set_screen_size(width, height).map_err(|_| LabcadeStatus::OutOfRange)
}

/// Says what the user has: one of the `LABCADE_CONTROLS_` values.
pub unsafe fn labcade_set_controls<P: Programs>(app: *mut LabcadeApp, controls: u32) -> Done {
    unsafe { exclusive::<P>(app) }?.set_controls(match controls {
        LABCADE_CONTROLS_KEYBOARD => Controls::Keyboard,
        LABCADE_CONTROLS_BUTTONS => Controls::Buttons,
        LABCADE_CONTROLS_TOUCH => Controls::Touch,
        LABCADE_CONTROLS_PHONE => Controls::Phone,
        LABCADE_CONTROLS_ENCODER => Controls::Encoder,
        _ => return Err(LabcadeStatus::UnknownCode),
    });
    Ok(())
}

/// Changes the colours to one of the `LABCADE_THEME_` values.
pub unsafe fn labcade_set_theme<P: Programs>(app: *mut LabcadeApp, theme: u32) -> Done {
    unsafe { exclusive::<P>(app) }?.set_theme(match theme {
        LABCADE_THEME_DARK => Theme::Dark,
        LABCADE_THEME_LIGHT => Theme::Light,
        LABCADE_THEME_MONO => Theme::Mono,
        _ => return Err(LabcadeStatus::UnknownCode),
    });
    Ok(())
}

/// Makes one of the `LABCADE_COLOUR_` values `0xRRGGBB` in every theme, or `LABCADE_THEMES_OWN` again.
pub unsafe fn labcade_set_colour<P: Programs>(app: *mut LabcadeApp, colour: u32, rgb: u32) -> Done {
    use Colour::{Accent, Bad, Button, Good, Line, Main, OnMain, Page, Panel, Quiet, Text, Well};

    let by_code = [Page, Panel, Well, Button, Main, OnMain, Line, Text, Quiet, Accent, Good, Bad];
    let colour = *by_code.get(colour as usize).ok_or(LabcadeStatus::UnknownCode)?;
    let rgb = match rgb.to_be_bytes() {
        [0, rgb @ ..] => Some(rgb),
        _ if rgb == LABCADE_THEMES_OWN => None,
        _ => return Err(LabcadeStatus::OutOfRange),
    };
    unsafe { exclusive::<P>(app) }?.set_colour(colour, rgb);
    Ok(())
}

/// Offers no Quit, for a host with nowhere to go.
pub unsafe fn labcade_hide_quit<P: Programs>(app: *mut LabcadeApp) -> Done {
    unsafe { exclusive::<P>(app) }.map(|app| app.hide_quit())
}

/// Gives the program that is showing, and how its game stands.
pub unsafe fn labcade_standing<P: Programs>(app: *const LabcadeApp, standing: *mut LabcadeStanding) -> Done {
    let app = unsafe { shared::<P>(app) }?;
    let place = app.programs().position(|program| Some(program) == app.showing());
    let program = place.map_or(crate::LABCADE_AT_MENU, |place| place as i32);
    let outcome = match app.outcome() {
        None => LABCADE_OUTCOME_NONE,
        Some(Outcome::Won) => LABCADE_OUTCOME_WON,
        Some(Outcome::Lost) => LABCADE_OUTCOME_LOST,
        Some(_) => LABCADE_OUTCOME_PLAYING,
    };
    let score = app.score().unwrap_or(0);
    unsafe { pointers::write(standing, LabcadeStanding { program, outcome, score }) }
}
