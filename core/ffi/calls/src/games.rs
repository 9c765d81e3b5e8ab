//! The date, codes and results.

use core::ffi::c_char;

use labcade_core::Programs;
use labcade_core::rules::{Code, Date};

use crate::storage::{exclusive, shared};
use crate::text::{give_text, read_text};
use crate::{Done, LabcadeApp, LabcadeStatus};

/// Says what day it is where the player is, with January as month 1. Until then there is no daily game.
pub unsafe fn labcade_set_date<P: Programs>(app: *mut LabcadeApp, year: u32, month: u32, day: u32) -> Done {
    let app = unsafe { exclusive::<P>(app) }?;
    let date = || Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
    date().map(|today| app.set_date(today)).ok_or(LabcadeStatus::OutOfRange)
}

/// Shows the game that `length` bytes of a code name, such as `key-hard-4242`.
pub unsafe fn labcade_play<P: Programs>(app: *mut LabcadeApp, code: *const c_char, length: usize) -> Done {
    let app = unsafe { exclusive::<P>(app) }?;
    let code = unsafe { read_text(code, length) }?.parse().map_err(|_| LabcadeStatus::BadText)?;
    app.play(code).map_err(|_| LabcadeStatus::BadText)
}

/// Says why `length` bytes are no code, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM` if they are one.
pub unsafe fn labcade_code_fault(
    code: *const c_char,
    length: usize,
    text: *mut c_char,
    bytes: usize,
) -> Done {
    unsafe { give_text(read_text(code, length)?.parse::<Code>().err(), text, bytes) }
}

/// Gives the code of the game on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
pub unsafe fn labcade_code<P: Programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize) -> Done {
    unsafe { give_text(shared::<P>(app)?.code(), text, bytes) }
}

/// Gives a few lines to share, with a NUL after them, or returns `LABCADE_STATUS_NO_ITEM` until a game has ended.
pub unsafe fn labcade_summary<P: Programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize) -> Done {
    unsafe { give_text(shared::<P>(app)?.summary(), text, bytes) }
}
