//! Text, in and out of C's buffers.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};
use core::ptr;

use crate::{LabcadeStatus, pointers};

pub(crate) unsafe fn read_text<'a>(start: *const c_char, length: usize) -> Result<&'a str, LabcadeStatus> {
    core::str::from_utf8(unsafe { pointers::slice(start.cast(), length) }?)
        .map_err(|_| LabcadeStatus::BadText)
}

pub(crate) unsafe fn write_text(
    text: &dyn Display,
    start: *mut c_char,
    bytes: usize,
) -> Result<(), LabcadeStatus> {
    unsafe { write_texts([Some(text)], start, bytes) }.map(drop)
}

/// Writes each text with a NUL after it, and gives where each starts, or null for one that is `None`.
pub(crate) unsafe fn write_texts<const COUNT: usize>(
    texts: [Option<&dyn Display>; COUNT],
    start: *mut c_char,
    bytes: usize,
) -> Result<[*const c_char; COUNT], LabcadeStatus> {
    pointers::check(start)?;
    let mut starts = [ptr::null(); COUNT];
    // The texts are measured first, so that a buffer that is too short is left alone.
    Sink { next: None, room: bytes }.take(&texts, &mut starts)?;
    Sink { next: Some(start), room: bytes }.take(&texts, &mut starts)?;
    Ok(starts)
}

/// With nowhere to write, it only uses up its room.
struct Sink {
    next: Option<*mut c_char>,
    room: usize,
}

impl Sink {
    fn take(
        mut self,
        texts: &[Option<&dyn Display>],
        starts: &mut [*const c_char],
    ) -> Result<(), LabcadeStatus> {
        for (text, start) in texts.iter().zip(starts) {
            let Some(text) = text else { continue };
            *start = self.next.unwrap_or_default();
            write!(self, "{text}\0").map_err(|_| LabcadeStatus::ShortBuffer)?;
        }
        Ok(())
    }
}

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(text.len()).ok_or(fmt::Error)?;
        if let Some(next) = &mut self.next {
            // The caller of `write_texts` vouches for as many bytes as there was room for.
            unsafe {
                next.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
                *next = next.add(text.len());
            }
        }
        Ok(())
    }
}
