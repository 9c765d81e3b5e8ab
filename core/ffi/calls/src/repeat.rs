//! A held key, and when it counts again.

use labcade_core::KeyRepeat;

use crate::app::input_of;
use crate::{Done, LabcadeStatus, pointers};

const INITIALISED: u32 = u32::from_le_bytes(*b"RPT!");

/// Storage for the key that was pressed last, for a host that hears only of presses and releases.
/// Enter, Esc and Help never repeat.
#[repr(C)]
pub struct LabcadeRepeat {
    opaque: [u32; 8],
}

#[repr(C)]
struct StoredRepeat {
    mark: u32,
    repeat: KeyRepeat,
}

const _: () = assert!(
    size_of::<StoredRepeat>() <= size_of::<LabcadeRepeat>()
        && align_of::<StoredRepeat>() <= align_of::<LabcadeRepeat>()
);

unsafe fn find(storage: *const LabcadeRepeat) -> Result<*mut KeyRepeat, LabcadeStatus> {
    match unsafe { pointers::read(storage.cast::<u32>()) }? {
        INITIALISED => Ok(unsafe { &raw mut (*storage.cast::<StoredRepeat>().cast_mut()).repeat }),
        _ => Err(LabcadeStatus::NotInitialised),
    }
}

/// Starts with no key held. Call it again when you lose the keyboard, and with it any release.
pub unsafe fn labcade_repeat_init(repeat: *mut LabcadeRepeat) -> Done {
    unsafe { pointers::write(repeat.cast(), StoredRepeat { mark: INITIALISED, repeat: KeyRepeat::new() }) }
}

/// Notes a press, for you to give to `labcade_input`. It returns `LABCADE_STATUS_NO_ITEM` for the key that is
/// already held: that is the system's own repeat, and does not count.
pub unsafe fn labcade_repeat_press(repeat: *mut LabcadeRepeat, code: u32) -> Done {
    let is_new = unsafe { &mut *find(repeat)? }.press(input_of(code)?);
    if is_new { Ok(()) } else { Err(LabcadeStatus::NoItem) }
}

/// Ends the repeat, if it is of this key.
pub unsafe fn labcade_repeat_release(repeat: *mut LabcadeRepeat, code: u32) -> Done {
    unsafe { &mut *find(repeat)? }.release(input_of(code)?);
    Ok(())
}

/// Lets time pass, and gives the key for `labcade_input_again` if it is due, or else returns `LABCADE_STATUS_NO_ITEM`.
pub unsafe fn labcade_repeat_advance(repeat: *mut LabcadeRepeat, elapsed_ms: u32, code: *mut u32) -> Done {
    unsafe {
        pointers::check(code)?;
        pointers::write(code, (*find(repeat)?).advance(elapsed_ms).ok_or(LabcadeStatus::NoItem)?.code())
    }
}

/// Gives the time until `labcade_repeat_advance` will give a key, or -1 if it will not.
pub unsafe fn labcade_repeat_wake_in_ms(repeat: *const LabcadeRepeat, ms: *mut i32) -> Done {
    unsafe { pointers::write(ms, (*find(repeat)?).wake_in_ms().map_or(-1, |ms| ms as i32)) }
}
