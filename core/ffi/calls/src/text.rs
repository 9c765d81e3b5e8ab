//! Text, in and out of C's buffers.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};

use crate::{Done, LabcadeStatus, pointers};

pub(crate) unsafe fn read_text<'a>(start: *const c_char, length: usize) -> Result<&'a str, LabcadeStatus> {
    core::str::from_utf8(unsafe { pointers::slice(start.cast(), length) }?)
        .map_err(|_| LabcadeStatus::BadText)
}

/// Writes `text` with a NUL after it, if there is one.
pub(crate) unsafe fn give_text(text: Option<impl Display>, start: *mut c_char, bytes: usize) -> Done {
    unsafe { write_text(&text.ok_or(LabcadeStatus::NoItem)?, start, bytes) }
}

pub(crate) unsafe fn write_text(text: &dyn Display, start: *mut c_char, bytes: usize) -> Done {
    let mut sink = unsafe { Sink::new(start, bytes) }?;
    // The text is measured first, so that a buffer that is too short is left alone.
    write!(Room(bytes), "{text}\0").map_err(|_| LabcadeStatus::ShortBuffer)?;
    sink.put_text(text).map(drop)
}

/// A number of bytes, which writing uses up.
struct Room(usize);

impl Write for Room {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

/// The rest of a caller's buffer.
pub(crate) struct Sink {
    pub next: *mut c_char,
    room: usize,
}

impl Sink {
    pub unsafe fn new(start: *mut c_char, bytes: usize) -> Result<Self, LabcadeStatus> {
        pointers::check(start).map(|()| Self { next: start, room: bytes })
    }

    /// Writes `text` with a NUL after it, and gives where it starts.
    pub fn put_text(&mut self, text: &dyn Display) -> Result<*const c_char, LabcadeStatus> {
        let start = self.next;
        write!(self, "{text}\0").map_err(|_| LabcadeStatus::ShortBuffer)?;
        Ok(start)
    }

    pub fn put(&mut self, bytes: &[u8]) -> Done {
        self.room = self.room.checked_sub(bytes.len()).ok_or(LabcadeStatus::ShortBuffer)?;
        // The caller of `new` vouches for as many bytes as there was room for.
        unsafe {
            self.next.copy_from_nonoverlapping(bytes.as_ptr().cast(), bytes.len());
            self.next = self.next.add(bytes.len());
        }
        Ok(())
    }
}

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes()).map_err(|_| fmt::Error)
    }
}
