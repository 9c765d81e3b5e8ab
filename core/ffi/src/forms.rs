//! The pay and tax forms.

use core::ffi::c_char;

use crate::app::shared;
use crate::text::write_text;
use crate::{LabcadeApp, LabcadeStatus, status};

/// A buffer this long holds any report. A later release may raise it.
pub const LABCADE_REPORT_BYTES: usize = 4096;

/// Gives the whole working of the form on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_report(
    app: *const LabcadeApp,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe { write_text(&shared(app)?.report().ok_or(LabcadeStatus::NoItem)?, text, bytes) })
}
