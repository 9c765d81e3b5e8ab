//! Saving and loading.

use core::ffi::c_char;

use labcade_core::{App, LoadError, Programs};

use crate::storage::{exclusive, shared};
use crate::text::write_text;
use crate::{Done, LabcadeApp, LabcadeStatus, pointers};

/// A buffer this long holds any snapshot.
pub const LABCADE_SNAPSHOT_BYTES: usize = 6404;
/// The format's limit, beyond which no buffer need be cleared.
const LONGEST: usize = u16::MAX as usize;

const _: () = assert!(LABCADE_SNAPSHOT_BYTES == App::SNAPSHOT_BYTES);

/// Writes the games, the records and the entries into `buffer`, and gives the save's length.
pub unsafe fn labcade_save<P: Programs>(
    app: *const LabcadeApp,
    buffer: *mut u8,
    bytes: usize,
    length: *mut usize,
) -> Done {
    unsafe {
        let app = shared::<P>(app)?;
        let buffer = pointers::zeroed(buffer, bytes.min(LONGEST))?;
        let save = app.save(buffer).map_err(|_| LabcadeStatus::ShortBuffer)?;
        pointers::write(length, save.len())
    }
}

/// Gives a hash of what is worth storing. Moving the cursor leaves it as it is.
pub unsafe fn labcade_save_stamp<P: Programs>(app: *const LabcadeApp, stamp: *mut u32) -> Done {
    unsafe { pointers::write(stamp, shared::<P>(app)?.save_stamp()) }
}

/// Replaces the state with that of the save at the start of `length` bytes. Padding after it is ignored.
pub unsafe fn labcade_load<P: Programs>(app: *mut LabcadeApp, save: *const u8, length: usize) -> Done {
    unsafe { exclusive::<P>(app)?.load(pointers::slice(save, length)?) }.map_err(refusal)
}

/// Takes in `theirs`, a save that another window or tab has written, and stays on the screen that is showing. `base`
/// is the save that you last loaded, merged or stored. A program that only they have changed becomes theirs, and one
/// that you have changed stays yours. Either way it keeps the records and games of both.
pub unsafe fn labcade_merge<P: Programs>(
    app: *mut LabcadeApp,
    base: *const u8,
    base_length: usize,
    theirs: *const u8,
    their_length: usize,
) -> Done {
    let base = unsafe { pointers::slice(base, base_length) }?;
    let theirs = unsafe { pointers::slice(theirs, their_length) }?;
    unsafe { exclusive::<P>(app) }?.merge(base, theirs).map_err(refusal)
}

/// Takes in a save from elsewhere. Its games come on show, its records are joined with these, and a form that it has
/// filled replaces this one. Ask the user first if `labcade_losses` gives any lines.
pub unsafe fn labcade_import<P: Programs>(app: *mut LabcadeApp, save: *const u8, length: usize) -> Done {
    unsafe { exclusive::<P>(app)?.import(pointers::slice(save, length)?) }.map_err(refusal)
}

/// Writes into `text` a line for each form and unfinished game that `labcade_import` would lose.
pub unsafe fn labcade_losses<P: Programs>(
    app: *const LabcadeApp,
    save: *const u8,
    length: usize,
    text: *mut c_char,
    bytes: usize,
) -> Done {
    unsafe {
        let losses = shared::<P>(app)?.losses(pointers::slice(save, length)?).map_err(refusal)?;
        write_text(&losses, text, bytes)
    }
}

/// As `labcade_save`, but with all that the user is in the middle of too, such as an open keypad. A snapshot moves
/// between runs, and opens only in the version that wrote it. It leaves out the size, controls, theme and date.
pub unsafe fn labcade_snapshot<P: Programs>(
    app: *const LabcadeApp,
    buffer: *mut u8,
    bytes: usize,
    length: *mut usize,
) -> Done {
    unsafe {
        let app = shared::<P>(app)?;
        let buffer = pointers::zeroed(buffer, bytes.min(LONGEST))?;
        let snapshot = app.snapshot(buffer).map_err(|_| LabcadeStatus::ShortBuffer)?;
        pointers::write(length, snapshot.len())
    }
}

/// Goes back to the snapshot at the start of `length` bytes. One that is refused changes nothing.
pub unsafe fn labcade_restore<P: Programs>(app: *mut LabcadeApp, snapshot: *const u8, length: usize) -> Done {
    unsafe { exclusive::<P>(app)?.restore(pointers::slice(snapshot, length)?) }.map_err(refusal)
}

fn refusal(error: LoadError) -> LabcadeStatus {
    match error {
        LoadError::TooNew => LabcadeStatus::SaveTooNew,
        LoadError::Blank => LabcadeStatus::SaveBlank,
        _ => LabcadeStatus::SaveDamaged,
    }
}
