//! The screen as words.

use core::ffi::c_char;
use core::fmt::Display;

use labcade_core::{Item, PasteError, Purpose, Role, SetFieldError};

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
/// A purpose: it is a button that scrolls up, which you may also press for a wheel or a swipe.
pub const LABCADE_PURPOSE_SCROLL_UP: u32 = 6;
/// A purpose: it is a button that scrolls down.
pub const LABCADE_PURPOSE_SCROLL_DOWN: u32 = 7;
/// A field for a number that may have a minus and a point.
pub const LABCADE_PURPOSE_DECIMAL: u32 = 8;

/// A flag: the item is a field whose entry is refused. Later releases may add more.
pub const LABCADE_FLAG_BAD: u32 = 1;
/// A flag: the item is one of the few cells to read out when a whole board is new.
pub const LABCADE_FLAG_LANDMARK: u32 = 2;
/// A flag: the item belongs to a dialog, the help or the keypad, which covers the rest of the program.
pub const LABCADE_FLAG_IN_DIALOG: u32 = 4;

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
                Purpose::ScrollUp => LABCADE_PURPOSE_SCROLL_UP,
                Purpose::ScrollDown => LABCADE_PURPOSE_SCROLL_DOWN,
                Purpose::Decimal => LABCADE_PURPOSE_DECIMAL,
                _ => LABCADE_PURPOSE_PLAIN,
            };
            write_text(found.text, text, bytes)?;
            let (has_focus, area) = (found.has_focus.into(), found.area.into());
            pointers::write(item, LabcadeItem { role, has_focus, area, purpose })
        })
    })
}

/// Gives the id of the item at `index`, which stays the same whatever the wording. See the `LABCADE_ID_` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_item_id(
    app: *const LabcadeApp,
    index: usize,
    id: *mut u32,
) -> LabcadeStatus {
    status(|| unsafe { with_item(app, index, &mut |found| pointers::write(id, found.id.number())) })
}

/// Gives the `LABCADE_FLAG_` bits of the item at `index`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_item_flags(
    app: *const LabcadeApp,
    index: usize,
    flags: *mut u32,
) -> LabcadeStatus {
    status(|| unsafe {
        with_item(app, index, &mut |found| {
            let bit = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
            pointers::write(
                flags,
                bit(found.is_bad, LABCADE_FLAG_BAD)
                    | bit(found.is_landmark, LABCADE_FLAG_LANDMARK)
                    | bit(found.is_in_dialog, LABCADE_FLAG_IN_DIALOG),
            )
        })
    })
}

/// Gives the name of the item at `index`, without any value or key, with a NUL after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_item_caption(
    app: *const LabcadeApp,
    index: usize,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe { with_item(app, index, &mut |found| write_text(found.caption, text, bytes)) })
}

/// Gives the value of the field, choice, figure or cell at `index`, with a NUL after it. For any other item it
/// returns `LABCADE_STATUS_NO_ITEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_item_value(
    app: *const LabcadeApp,
    index: usize,
    text: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe {
        with_item(app, index, &mut |found| write_text(found.value.ok_or(LabcadeStatus::NoItem)?, text, bytes))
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

/// Pastes `length` bytes of UTF-8 into the field at the cursor, whole or not at all. Outside a form, a game's code in
/// them opens that game. If it refuses them, it returns `LABCADE_STATUS_NOT_A_FIELD` or `LABCADE_STATUS_BAD_TEXT`, and
/// says why in `reason`, with a NUL after it. `reason` may be null, and `LABCADE_TEXT_BYTES` hold any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn labcade_paste(
    app: *mut LabcadeApp,
    text: *const c_char,
    length: usize,
    reason: *mut c_char,
    bytes: usize,
) -> LabcadeStatus {
    status(|| unsafe {
        let refuse = |cause: &dyn Display, status: LabcadeStatus| {
            if !reason.is_null() {
                write_text(cause, reason, bytes)?;
            }
            Err(status)
        };
        let app = exclusive(app)?;
        match read_text(text, length).map(|text| app.paste(text)) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(cause @ PasteError::NoField)) => refuse(&cause, LabcadeStatus::NotAField),
            Ok(Err(cause)) => refuse(&cause, LabcadeStatus::BadText),
            Err(LabcadeStatus::BadText) => refuse(&"the text is not UTF-8", LabcadeStatus::BadText),
            Err(status) => Err(status),
        }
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
