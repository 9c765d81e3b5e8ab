//! The numbers by which a host knows the version, the programs and the items, so that it need read no English.

use labcade_core::kit::{Id, Program};
use labcade_core::programs::{FindMyKey, Rally, Squares, TaxResident, WeeklyPay};

/// The version of this header as one number: 10000 times the major, 100 times the minor, and the patch.
pub const LABCADE_VERSION: u32 = 100;

/// A program, for `labcade_open` and in `LabcadeStanding`.
pub const LABCADE_PROGRAM_RALLY: u32 = 0;
/// A program.
pub const LABCADE_PROGRAM_FIND_MY_KEY: u32 = 1;
/// A program.
pub const LABCADE_PROGRAM_SQUARES: u32 = 2;
/// A program.
pub const LABCADE_PROGRAM_WEEKLY_PAY: u32 = 3;
/// A program.
pub const LABCADE_PROGRAM_TAX_RESIDENT: u32 = 4;
/// The program in `LabcadeStanding` at the menu.
pub const LABCADE_AT_MENU: i32 = -1;

/// An item's id: the button that Esc stands for, such as Menu or Close. A program's own ids are below 256.
pub const LABCADE_ID_BACK: u32 = 0x100;
/// An item's id: the button that shows the help.
pub const LABCADE_ID_HELP: u32 = 0x101;
/// An item's id: the button that clears a form, and the one that confirms it.
pub const LABCADE_ID_CLEAR: u32 = 0x102;
/// An item's id: the button that opens the keypad.
pub const LABCADE_ID_KEYPAD: u32 = 0x103;
/// An item's id: the screen's title.
pub const LABCADE_ID_TITLE: u32 = 0x104;
/// An item's id: the text beside the title.
pub const LABCADE_ID_SUBTITLE: u32 = 0x105;
/// An item's id: a form's result.
pub const LABCADE_ID_RESULT: u32 = 0x106;
/// An item's id: a program's message.
pub const LABCADE_ID_MESSAGE: u32 = 0x107;
/// An item's id: what is wrong with a bad entry.
pub const LABCADE_ID_PROBLEM: u32 = 0x108;
/// An item's id: a notice.
pub const LABCADE_ID_NOTICE: u32 = 0x109;
/// An item's id: a board's top left cell. Add 256 for each row, and 1 for each column.
pub const LABCADE_ID_FIRST_CELL: u32 = 0x1_0000;
/// An item's id: the button that shows a result's lines. A host that can share them may take it over.
pub const LABCADE_ID_SHARE: u32 = 0x10d;

/// The library's `LABCADE_VERSION`, for callers that cannot read the header.
pub fn labcade_version() -> u32 {
    LABCADE_VERSION
}

// cbindgen needs literals, so the compiler checks them against the core.
const _: () = {
    const fn number(digits: &str) -> u32 {
        let Ok(number) = u32::from_str_radix(digits, 10) else { panic!("a version's parts are numbers") };
        number
    }
    let major = number(env!("CARGO_PKG_VERSION_MAJOR"));
    let minor = number(env!("CARGO_PKG_VERSION_MINOR"));
    let patch = number(env!("CARGO_PKG_VERSION_PATCH"));
    assert!(LABCADE_VERSION == 10_000 * major + 100 * minor + patch);

    // A program's number is its place in the menu, which goes by the ids.
    assert!(
        Rally::ID < FindMyKey::ID
            && FindMyKey::ID < Squares::ID
            && Squares::ID < WeeklyPay::ID
            && WeeklyPay::ID < TaxResident::ID
    );

    let ids = [
        (LABCADE_ID_BACK, Id::BACK),
        (LABCADE_ID_HELP, Id::HELP),
        (LABCADE_ID_CLEAR, Id::CLEAR),
        (LABCADE_ID_KEYPAD, Id::KEYPAD),
        (LABCADE_ID_TITLE, Id::TITLE),
        (LABCADE_ID_SUBTITLE, Id::SUBTITLE),
        (LABCADE_ID_RESULT, Id::RESULT),
        (LABCADE_ID_MESSAGE, Id::MESSAGE),
        (LABCADE_ID_PROBLEM, Id::PROBLEM),
        (LABCADE_ID_NOTICE, Id::NOTICE),
        (LABCADE_ID_FIRST_CELL + 256 * 2 + 1, Id::cell(1, 2)),
        (LABCADE_ID_SHARE, Id::SHARE),
    ];
    let mut index = 0;
    while index < ids.len() {
        assert!(ids[index].0 == ids[index].1.number());
        index += 1;
    }
};
