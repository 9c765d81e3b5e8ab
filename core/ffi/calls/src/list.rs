//! A caller's array of items or shapes, with the buffer that their texts go in.

use core::ffi::c_char;

use crate::text::Sink;
use crate::{Done, LabcadeStatus, pointers};

pub(crate) struct List<T> {
    start: *mut T,
    capacity: usize,
    length: usize,
    /// Where the caller wants the length.
    count: *mut usize,
    sink: Sink,
    has_overflowed: bool,
}

impl<T> List<T> {
    pub unsafe fn new(
        start: *mut T,
        capacity: usize,
        buffer: *mut c_char,
        bytes: usize,
        count: *mut usize,
    ) -> Result<Self, LabcadeStatus> {
        pointers::check(start)?;
        pointers::check(count)?;
        let sink = unsafe { Sink::new(buffer, bytes) }?;
        Ok(Self { start, capacity, length: 0, count, sink, has_overflowed: false })
    }

    /// Once something has not fitted, nothing more is added, so the list has no gaps.
    pub fn add(&mut self, describe: impl FnOnce(&mut Sink) -> Result<T, LabcadeStatus>) {
        self.has_overflowed |= self.length == self.capacity;
        if self.has_overflowed {
            return;
        }
        match describe(&mut self.sink) {
            Ok(described) => {
                // The caller of `new` vouches for the array, and for `count`.
                unsafe { self.start.add(self.length).write(described) };
                self.length += 1;
            }
            Err(_) => self.has_overflowed = true,
        }
    }

    pub fn finish(self) -> Done {
        unsafe { self.count.write(self.length) };
        if self.has_overflowed { Err(LabcadeStatus::ShortBuffer) } else { Ok(()) }
    }
}
