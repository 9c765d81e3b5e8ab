//! Saving and loading.

use core::ffi::c_char;

use labcade_core::{App, LoadError};

use crate::storage::{exclusive, shared};
use crate::text::write_text;
use crate::{LabcadeApp, LabcadeStatus, pointers, status};

/// A buffer this long holds any snapshot.
pub const LABCADE_SNAPSHOT_BYTES: usize = 6404;
/// The format's limit, beyond which no buffer need be cleared.
const LONGEST: usize = u16::MAX as usize;

const _: () = assert!(LABCADE_SNAPSHOT_BYTES == App::SNAPSHOT_BYTES);

/// Writes the games, the records and the entries into `buffer`, and gives the save's length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_save(
    app: *const LabcadeApp,
    buffer: *mut u8,
    bytes: usize,
    length: *mut usize,
) -> LabcadeStatus {
    status(|| unsafe {
        let (app, buffer) = (shared(app)?, pointers::filled(buffer, bytes.min(LONGEST), 0)?);
        let save = app.save(buffer).map_err(|_| LabcadeStatus::ShortBuffer)?;
        pointers::write(length, save.len())
    })
}

/// Gives a hash of what is worth storing. Moving the cursor leaves it as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_save_stamp(app: *const LabcadeApp, stamp: *mut u32) -> LabcadeStatus {
    status(|| unsafe { pointers::write(stamp, shared(app)?.save_stamp()) })
}

/// Replaces the state with that of the save at the start of `length` bytes. Padding after it is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_load(app: *mut LabcadeApp, save: *const u8, length: usize) -> LabcadeStatus {
    status(|| unsafe { exclusive(app)?.load(pointers::slice(save, length)?) }.map_err(refusal))
}

/// Takes in `theirs`, a save that another window or tab has written, and stays on the screen that is showing. `base`
/// is the save that you last loaded, merged or stored. A program that only they have changed becomes theirs, and one
/// that you have changed stays yours. Either way it keeps the records and games of both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_merge(
    app: *mut LabcadeApp,
    base: *const u8,
    base_length: usize,
    theirs: *const u8,
    their_length: usize,
) -> LabcadeStatus {
    status(|| {
        unsafe {
            exclusive(app)?.merge(pointers::slice(base, base_length)?, pointers::slice(theirs, their_length)?)
        }
        .map_err(refusal)
    })
}

/// Takes in a save from elsewhere. Its games come on show, its records are joined with these, and a form that it has
/// filled replaces this one. Ask the user first if `labcade_losses` gives any lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_import(
    app: *mut LabcadeApp,
    save: *const u8,
    length: usize,
) -> LabcadeStatus {
    status(|| unsafe { exclusive(app)?.import(pointers::slice(save, length)?) }.map_err(refusal))
}

/// Writes into `text` a line for each form and unfinished game that `labcade_import` would lose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_losses(
    app: *const LabcadeApp,
    save: *const u8,
    length: usize,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe {
        let save = pointers::slice(save, length)?;
        shared(app)?.give_losses(save, &mut |losses| write_text(losses, text, bytes))
    })
}

/// As `labcade_save`, but with all that the user is in the middle of too, such as an open keypad. A snapshot moves
/// between runs, and opens only in the version that wrote it. It leaves out the size, controls, theme and date.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_snapshot(
    app: *const LabcadeApp,
    buffer: *mut u8,
    bytes: usize,
    length: *mut usize,
) -> LabcadeStatus {
    status(|| unsafe {
        let (app, buffer) = (shared(app)?, pointers::filled(buffer, bytes.min(LONGEST), 0)?);
        let snapshot = app.snapshot(buffer).map_err(|_| LabcadeStatus::ShortBuffer)?;
        pointers::write(length, snapshot.len())
    })
}

/// Goes back to the snapshot at the start of `length` bytes. One that is refused changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_restore(
    app: *mut LabcadeApp,
    snapshot: *const u8,
    length: usize,
) -> LabcadeStatus {
    status(|| unsafe { exclusive(app)?.restore(pointers::slice(snapshot, length)?) }.map_err(refusal))
}

pub(crate) fn refusal(error: LoadError) -> LabcadeStatus {
    match error {
        LoadError::TooNew => LabcadeStatus::SaveTooNew,
        LoadError::Blank => LabcadeStatus::SaveBlank,
        _ => LabcadeStatus::SaveDamaged,
    }
}
