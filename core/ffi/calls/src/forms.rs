//! The pay and tax forms.

use core::ffi::c_char;

use labcade_core::Programs;

use crate::storage::{exclusive, shared};
use crate::text::give_text;
use crate::{Done, LabcadeApp, pointers};

/// A buffer this long holds any report. A later release may raise it.
pub const LABCADE_REPORT_BYTES: usize = 4096;

/// Gives the whole working of the form on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
pub unsafe fn labcade_report<P: Programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize) -> Done {
    unsafe { give_text(shared::<P>(app)?.report(), text, bytes) }
}

/// Gives the entry to correct and what is wrong with it, with a NUL after it, while `labcade_report` has no
/// working to give. Otherwise it returns `LABCADE_STATUS_NO_ITEM`.
pub unsafe fn labcade_problem<P: Programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize) -> Done {
    unsafe { give_text(shared::<P>(app)?.problem(), text, bytes) }
}

/// Gives 1 if the user has cleared a form since this was last asked, and otherwise 0. Any saves that you have
/// put aside may hold the same figures, so delete them then.
pub unsafe fn labcade_take_cleared<P: Programs>(app: *mut LabcadeApp, has_cleared: *mut u32) -> Done {
    pointers::check(has_cleared)?;
    unsafe { pointers::write(has_cleared, exclusive::<P>(app)?.take_cleared().into()) }
}
