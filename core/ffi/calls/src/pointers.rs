//! The one place where C's pointers are checked and become references.
//!
//! Each function needs a pointer that passes the check to be valid for that use.

use crate::LabcadeStatus;

pub(crate) fn check<T>(pointer: *const T) -> Result<(), LabcadeStatus> {
    if pointer.is_null() || !pointer.is_aligned() { Err(LabcadeStatus::BadPointer) } else { Ok(()) }
}

pub(crate) unsafe fn read<T: Copy>(pointer: *const T) -> Result<T, LabcadeStatus> {
    check(pointer).map(|()| unsafe { pointer.read() })
}

pub(crate) unsafe fn write<T>(pointer: *mut T, value: T) -> Result<(), LabcadeStatus> {
    check(pointer).map(|()| unsafe { pointer.write(value) })
}

pub(crate) unsafe fn slice<'a, T>(start: *const T, len: usize) -> Result<&'a [T], LabcadeStatus> {
    check(start).map(|()| unsafe { core::slice::from_raw_parts(start, len) })
}

/// C may not have initialised an output, and a slice of such memory is undefined. So it is filled first.
pub(crate) unsafe fn filled<'a, T: Copy>(
    start: *mut T,
    len: usize,
    value: T,
) -> Result<&'a mut [T], LabcadeStatus> {
    check(start)?;
    (0..len).for_each(|index| unsafe { start.add(index).write(value) });
    Ok(unsafe { core::slice::from_raw_parts_mut(start, len) })
}
