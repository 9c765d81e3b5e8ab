//! Text, in and out of C's buffers.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};

use crate::{LabcadeStatus, pointers};

pub(crate) unsafe fn read_text<'a>(start: *const c_char, length: usize) -> Result<&'a str, LabcadeStatus> {
    core::str::from_utf8(unsafe { pointers::slice(start.cast(), length) }?)
        .map_err(|_| LabcadeStatus::BadText)
}

/// The text is measured first, so that a buffer that is too short is left alone.
pub(crate) unsafe fn write_text(
    text: &dyn Display,
    start: *mut c_char,
    bytes: usize,
) -> Result<(), LabcadeStatus> {
    pointers::check(start)?;
    [None, Some(start)]
        .into_iter()
        .try_for_each(|next| write!(Sink { next, room: bytes }, "{text}\0"))
        .map_err(|_| LabcadeStatus::ShortBuffer)
}

/// With nowhere to write, it only uses up its room.
struct Sink {
    next: Option<*mut c_char>,
    room: usize,
}

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(text.len()).ok_or(fmt::Error)?;
        if let Some(next) = &mut self.next {
            // `write_text`'s caller vouches for as many bytes as there was room for.
            unsafe {
                next.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
                *next = next.add(text.len());
            }
        }
        Ok(())
    }
}
