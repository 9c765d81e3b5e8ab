//! The pay and tax forms.

use core::ffi::c_char;

use crate::storage::{exclusive, shared};
use crate::text::write_text;
use crate::{LabcadeApp, LabcadeStatus, pointers, status};

/// A buffer this long holds any report. A later release may raise it.
pub const LABCADE_REPORT_BYTES: usize = 4096;

/// Gives the whole working of the form on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_report(
    app: *const LabcadeApp,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe { shared(app)?.give_report(&mut |report| write_text(report, text, bytes)) })
}

/// Gives the entry to correct and what is wrong with it, with a NUL after it, while `labcade_report` has no
/// working to give. Otherwise it returns `LABCADE_STATUS_NO_ITEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_problem(
    app: *const LabcadeApp,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe { shared(app)?.give_problem(&mut |problem| write_text(problem, text, bytes)) })
}

/// Gives 1 if the user has cleared a form since this was last asked, and otherwise 0. Any saves that you have
/// put aside may hold the same figures, so delete them then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_take_cleared(app: *mut LabcadeApp, has_cleared: *mut u32) -> LabcadeStatus {
    status(|| {
        pointers::check(has_cleared)?;
        unsafe { pointers::write(has_cleared, exclusive(app)?.take_cleared().into()) }
    })
}
