//! The screen as words.

use core::ffi::c_char;

use labcade_core::{Item, Purpose, Role, SetFieldError};

use crate::storage::{exclusive, shared};
use crate::text::{read_text, write_text};
use crate::{LabcadeApp, LabcadeRegion, LabcadeStatus, pointers, status};

/// A buffer this long holds any item's text. A later release may raise it.
pub const LABCADE_TEXT_BYTES: usize = 512;

/// A role: something to read. All the others can be tapped, and later releases may add more.
pub const LABCADE_ROLE_TEXT: u32 = 0;
/// A role.
pub const LABCADE_ROLE_BUTTON: u32 = 1;
/// A role.
pub const LABCADE_ROLE_FIELD: u32 = 2;
/// A role.
pub const LABCADE_ROLE_CHOICE: u32 = 3;
/// A role: a part of a game's board.
pub const LABCADE_ROLE_CELL: u32 = 4;

/// A purpose: the role says it all. Later releases may add more.
pub const LABCADE_PURPOSE_PLAIN: u32 = 0;
/// A purpose: it takes a person's name.
pub const LABCADE_PURPOSE_NAME: u32 = 1;
/// A purpose: it takes an amount of money.
pub const LABCADE_PURPOSE_AMOUNT: u32 = 2;
/// A purpose: it takes a small whole number, which Left and Right also change.
pub const LABCADE_PURPOSE_NUMBER: u32 = 3;
/// A purpose: it takes a whole number of up to 20 digits.
pub const LABCADE_PURPOSE_SEED: u32 = 4;
/// A purpose: it does what Left or Right does to the control before it.
pub const LABCADE_PURPOSE_ARROW: u32 = 5;

/// One thing on the screen.
#[repr(C)]
pub struct LabcadeItem {
    /// One of the `LABCADE_ROLE_` values.
    role: u32,
    /// 1 if the cursor is on it, and otherwise 0.
    has_focus: u32,
    area: LabcadeRegion,
    /// One of the `LABCADE_PURPOSE_` values.
    purpose: u32,
}

/// Gives the item at `index` in reading order, and its whole text as UTF-8 with a NUL after it.
/// Past the last, it returns `LABCADE_STATUS_NO_ITEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_item(
    app: *const LabcadeApp,
    index: usize,
    item: *mut LabcadeItem,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe {
        pointers::check(item)?;
        with_item(app, index, &mut |found| {
            let role = match found.role {
                Role::Text => LABCADE_ROLE_TEXT,
                Role::Field => LABCADE_ROLE_FIELD,
                Role::Choice => LABCADE_ROLE_CHOICE,
                Role::Cell => LABCADE_ROLE_CELL,
                _ => LABCADE_ROLE_BUTTON,
            };
            let purpose = match found.purpose {
                Purpose::Name => LABCADE_PURPOSE_NAME,
                Purpose::Amount => LABCADE_PURPOSE_AMOUNT,
                Purpose::Number => LABCADE_PURPOSE_NUMBER,
                Purpose::Seed => LABCADE_PURPOSE_SEED,
                Purpose::Arrow => LABCADE_PURPOSE_ARROW,
                _ => LABCADE_PURPOSE_PLAIN,
            };
            write_text(found.text, text, bytes)?;
            let (has_focus, area) = (found.has_focus.into(), found.area.into());
            pointers::write(item, LabcadeItem { role, has_focus, area, purpose })
        })
    })
}

/// Gives the text of the field at `index` as it was typed, with a NUL after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_field(
    app: *const LabcadeApp,
    index: usize,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe {
        with_item(app, index, &mut |found| {
            write_text(&found.entry.ok_or(LabcadeStatus::NotAField)?, text, bytes)
        })
    })
}

/// Replaces the text of the field at `index` with `length` bytes of UTF-8, and gives it the focus.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_set_field(
    app: *mut LabcadeApp,
    index: usize,
    text: *const c_char,
    length: usize,
) -> LabcadeStatus {
    status(|| {
        let (app, text) = unsafe { (exclusive(app)?, read_text(text, length)?) };
        app.set_field(index, text).map_err(|error| match error {
            SetFieldError::NotAField => LabcadeStatus::NotAField,
            _ => LabcadeStatus::BadText,
        })
    })
}

/// Moves the cursor to the item at `index`, if the cursor can stop there, without pressing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_focus_item(app: *mut LabcadeApp, index: usize) -> LabcadeStatus {
    status(|| unsafe { exclusive(app) }.map(|app| app.focus_item(index)))
}

unsafe fn with_item(
    app: *const LabcadeApp,
    index: usize,
    give: &mut dyn FnMut(Item<'_>) -> Result<(), LabcadeStatus>,
) -> Result<(), LabcadeStatus> {
    let (mut indices, mut outcome) = (0.., Err(LabcadeStatus::NoItem));
    unsafe { shared(app) }?.words(&mut |item| {
        if indices.next() == Some(index) {
            outcome = give(item);
        }
    });
    outcome
}
