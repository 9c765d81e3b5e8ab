//! The screen as words.

use core::ffi::c_char;
use core::fmt::Display;
use core::ptr;

use labcade_core::{Item, PasteError, Programs, Purpose, Role, SetFieldError};

use crate::list::List;
use crate::storage::{exclusive, shared};
use crate::text::{Sink, read_text, write_text};
use crate::{Done, LabcadeApp, LabcadeRegion, LabcadeStatus};

/// A buffer this long holds the texts of any one item of Labcade's five programs. A later release may raise it.
pub const LABCADE_TEXT_BYTES: usize = 1024;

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
/// A role: its value is `on` or `off`, and a tap changes that.
pub const LABCADE_ROLE_SWITCH: u32 = 5;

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
/// A flag: the cursor is on the item.
pub const LABCADE_FLAG_FOCUS: u32 = 8;
/// A flag: turning an encoder now changes the item's value.
pub const LABCADE_FLAG_CHANGING: u32 = 16;

/// One thing on the screen. Its texts are UTF-8, each with a NUL after it, in the buffer given to `labcade_items`.
#[repr(C)]
pub struct LabcadeItem {
    /// It stays the same whatever the wording. See the `LABCADE_ID_` values.
    id: u32,
    /// One of the `LABCADE_ROLE_` values.
    role: u32,
    /// One of the `LABCADE_PURPOSE_` values.
    purpose: u32,
    /// The `LABCADE_FLAG_` bits.
    flags: u32,
    area: LabcadeRegion,
    /// All that it says, on one line.
    text: *const c_char,
    /// Its name, without any value or key.
    caption: *const c_char,
    /// The value of a field, a choice, a figure or a cell, and otherwise null.
    value: *const c_char,
    /// A field's text as it was typed, and otherwise null.
    entry: *const c_char,
}

/// Gives the screen's items in reading order, from the one whose index is `first`, and their `count`. Their texts go in
/// `buffer`. If more remain than fit, it returns `LABCADE_STATUS_SHORT_BUFFER`, and you can go on from `first + count`.
/// Each call reads the whole screen, so give it as much room as you can.
pub unsafe fn labcade_items<P: Programs>(
    app: *const LabcadeApp,
    first: usize,
    items: *mut LabcadeItem,
    most_items: usize,
    buffer: *mut c_char,
    bytes: usize,
    count: *mut usize,
) -> Done {
    let app = unsafe { shared::<P>(app) }?;
    let mut list = unsafe { List::new(items, most_items, buffer, bytes, count) }?;
    let mut index = 0;
    app.words(|item| {
        if index >= first {
            list.add(|sink| describe(&item, sink));
        }
        index += 1;
    });
    list.finish()
}

fn describe(item: &Item<'_>, sink: &mut Sink) -> Result<LabcadeItem, LabcadeStatus> {
    Ok(LabcadeItem {
        id: item.id.number(),
        role: role_code(item.role),
        purpose: purpose_code(item.purpose),
        flags: flags_of(item),
        area: item.area.into(),
        text: sink.put_text(item.text)?,
        caption: sink.put_text(item.caption)?,
        value: item.value.map_or(Ok(ptr::null()), |value| sink.put_text(value))?,
        entry: item.entry.map_or(Ok(ptr::null()), |entry| sink.put_text(&entry))?,
    })
}

fn role_code(role: Role) -> u32 {
    match role {
        Role::Text => LABCADE_ROLE_TEXT,
        Role::Field => LABCADE_ROLE_FIELD,
        Role::Choice => LABCADE_ROLE_CHOICE,
        Role::Cell => LABCADE_ROLE_CELL,
        Role::Switch => LABCADE_ROLE_SWITCH,
        _ => LABCADE_ROLE_BUTTON,
    }
}

fn purpose_code(purpose: Purpose) -> u32 {
    match purpose {
        Purpose::Name => LABCADE_PURPOSE_NAME,
        Purpose::Amount => LABCADE_PURPOSE_AMOUNT,
        Purpose::Number => LABCADE_PURPOSE_NUMBER,
        Purpose::Seed => LABCADE_PURPOSE_SEED,
        Purpose::Arrow => LABCADE_PURPOSE_ARROW,
        Purpose::ScrollUp => LABCADE_PURPOSE_SCROLL_UP,
        Purpose::ScrollDown => LABCADE_PURPOSE_SCROLL_DOWN,
        Purpose::Decimal => LABCADE_PURPOSE_DECIMAL,
        _ => LABCADE_PURPOSE_PLAIN,
    }
}

fn flags_of(item: &Item<'_>) -> u32 {
    let bit = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
    bit(item.is_bad, LABCADE_FLAG_BAD)
        | bit(item.is_landmark, LABCADE_FLAG_LANDMARK)
        | bit(item.is_in_dialog, LABCADE_FLAG_IN_DIALOG)
        | bit(item.has_focus, LABCADE_FLAG_FOCUS)
        | bit(item.is_changing, LABCADE_FLAG_CHANGING)
}

/// Replaces the text of the field at `index` with `length` bytes of UTF-8, and gives it the focus.
pub unsafe fn labcade_set_field<P: Programs>(
    app: *mut LabcadeApp,
    index: usize,
    text: *const c_char,
    length: usize,
) -> Done {
    let app = unsafe { exclusive::<P>(app) }?;
    let text = unsafe { read_text(text, length) }?;
    app.set_field(index, text).map_err(|error| match error {
        SetFieldError::NotAField => LabcadeStatus::NotAField,
        _ => LabcadeStatus::BadText,
    })
}

/// Pastes `length` bytes of UTF-8 into the field at the cursor, whole or not at all. Outside a form, a game's code in
/// them opens that game. If it refuses them, it returns `LABCADE_STATUS_NOT_A_FIELD` or `LABCADE_STATUS_BAD_TEXT`, and
/// says why in `reason`, with a NUL after it. `reason` may be null, and `LABCADE_TEXT_BYTES` hold any.
pub unsafe fn labcade_paste<P: Programs>(
    app: *mut LabcadeApp,
    text: *const c_char,
    length: usize,
    reason: *mut c_char,
    bytes: usize,
) -> Done {
    unsafe {
        let refuse = |cause: &dyn Display, status: LabcadeStatus| {
            if !reason.is_null() {
                write_text(cause, reason, bytes)?;
            }
            Err(status)
        };
        let app = exclusive::<P>(app)?;
        match read_text(text, length).map(|text| app.paste(text)) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(cause @ PasteError::NoField)) => refuse(&cause, LabcadeStatus::NotAField),
            Ok(Err(cause)) => refuse(&cause, LabcadeStatus::BadText),
            Err(LabcadeStatus::BadText) => refuse(&"the text is not UTF-8", LabcadeStatus::BadText),
            Err(status) => Err(status),
        }
    }
}

/// Moves the cursor to the item at `index`, if the cursor can stop there, without pressing it.
pub unsafe fn labcade_focus_item<P: Programs>(app: *mut LabcadeApp, index: usize) -> Done {
    unsafe { exclusive::<P>(app) }.map(|app| app.focus_item(index))
}
