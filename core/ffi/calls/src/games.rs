//! The date, codes and results.

use core::ffi::c_char;

use labcade_core::rules::{Code, Date};

use crate::storage::{exclusive, shared};
use crate::text::{read_text, write_text};
use crate::{LabcadeApp, LabcadeStatus, status};

/// Says what day it is where the player is, with January as month 1. Until then there is no daily game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_set_date(
    app: *mut LabcadeApp,
    year: u32,
    month: u32,
    day: u32,
) -> LabcadeStatus {
    status(|| {
        let app = unsafe { exclusive(app) }?;
        let date = || Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
        date().map(|today| app.set_date(today)).ok_or(LabcadeStatus::OutOfRange)
    })
}

/// Shows the game that `length` bytes of a code name, such as `key-hard-4242`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_play(
    app: *mut LabcadeApp,
    code: *const c_char,
    length: usize,
) -> LabcadeStatus {
    status(|| {
        let (app, code) = unsafe { (exclusive(app)?, read_text(code, length)?) };
        let code = code.parse().map_err(|_| LabcadeStatus::BadText)?;
        app.play(code).map_err(|_| LabcadeStatus::BadText)
    })
}

/// Says why `length` bytes are no code, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM` if they are one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_code_fault(
    code: *const c_char,
    length: usize,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe {
        let fault = read_text(code, length)?.parse::<Code>().err().ok_or(LabcadeStatus::NoItem)?;
        write_text(&fault, text, bytes)
    })
}

/// Gives the code of the game on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_code(
    app: *const LabcadeApp,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe { shared(app)?.give_code(&mut |code| write_text(code, text, bytes)) })
}

/// Gives a few lines to share, with a NUL after them, or returns `LABCADE_STATUS_NO_ITEM` until a game has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_summary(
    app: *const LabcadeApp,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe { shared(app)?.give_summary(&mut |summary| write_text(summary, text, bytes)) })
}
