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
    let mut sink = unsafe { Sink::new(start, bytes) }?;
    let mut starts = [ptr::null(); COUNT];
    // The texts are measured first, so that a buffer that is too short is left alone.
    for sink in [&mut Sink { next: None, room: bytes }, &mut sink] {
        for (text, start) in texts.iter().zip(&mut starts) {
            *start = text.map_or(Ok(ptr::null()), |text| sink.put_text(text))?;
        }
    }
    Ok(starts)
}

/// The rest of a caller's buffer. With nowhere to write, it only uses up its room.
pub(crate) struct Sink {
    next: Option<*mut c_char>,
    room: usize,
}

impl Sink {
    pub unsafe fn new(start: *mut c_char, bytes: usize) -> Result<Self, LabcadeStatus> {
        pointers::check(start).map(|()| Self { next: Some(start), room: bytes })
    }

    /// Where the next byte will go.
    pub fn place(&self) -> *const c_char {
        self.next.unwrap_or_default()
    }

    /// Writes `text` with a NUL after it, and gives where it starts.
    pub fn put_text(&mut self, text: &dyn Display) -> Result<*const c_char, LabcadeStatus> {
        let start = self.place();
        write!(self, "{text}\0").map_err(|_| LabcadeStatus::ShortBuffer)?;
        Ok(start)
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<(), LabcadeStatus> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(LabcadeStatus::ShortBuffer)?;
        if let Some(next) = &mut self.next {
            // The caller of `new` vouches for as many bytes as there was room for.
            unsafe {
                next.copy_from_nonoverlapping(bytes.as_ptr().cast(), bytes.len());
                *next = next.add(bytes.len());
            }
        }
        Ok(())
    }
}

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes()).map_err(|_| fmt::Error)
    }
}
