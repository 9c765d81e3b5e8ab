//! The one place where C's pointers are checked and become references.
//!
//! Each function needs a pointer that passes the check to be valid for that use.

use crate::{Done, LabcadeStatus};

pub(crate) fn check<T>(pointer: *const T) -> Done {
    if pointer.is_null() || !pointer.is_aligned() { Err(LabcadeStatus::BadPointer) } else { Ok(()) }
}

pub(crate) unsafe fn read<T: Copy>(pointer: *const T) -> Result<T, LabcadeStatus> {
    check(pointer).map(|()| unsafe { pointer.read() })
}

pub(crate) unsafe fn write<T>(pointer: *mut T, value: T) -> Done {
    check(pointer).map(|()| unsafe { pointer.write(value) })
}

pub(crate) unsafe fn slice<'a, T>(start: *const T, len: usize) -> Result<&'a [T], LabcadeStatus> {
    check(start).map(|()| unsafe { core::slice::from_raw_parts(start, len) })
}

/// C may not have initialised an output, and a slice of such memory is undefined. So it is filled with zeros first.
pub(crate) unsafe fn zeroed<'a, T>(start: *mut T, len: usize) -> Result<&'a mut [T], LabcadeStatus> {
    check(start)?;
    unsafe { start.write_bytes(0, len) };
    Ok(unsafe { core::slice::from_raw_parts_mut(start, len) })
}
