//! The functions of `labcade.h`, which are also those of the page's wasm module. [`export!`] chooses their programs.

#![no_std]
#![deny(missing_docs)]
#![expect(
    clippy::missing_safety_doc,
    reason = "one contract covers every function, at the top of the header"
)]

mod app;
mod export;
mod forms;
mod games;
mod host;
mod ids;
mod list;
mod pointers;
mod repeat;
mod saving;
mod shapes;
mod storage;
mod sums;
mod text;
mod words;

pub use app::*;
pub use forms::*;
pub use games::*;
pub use host::*;
pub use ids::*;
pub use repeat::*;
pub use saving::*;
pub use shapes::*;
pub use storage::{LabcadeApp, labcade_app_bytes, labcade_init};
pub use sums::*;
pub use words::*;

/// What a call came to. Errors are negative, and later releases may add more.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabcadeStatus {
    /// Done.
    Ok = 0,
    /// From `labcade_input` or `labcade_pointer`: the user chose Quit.
    Quit = 1,
    /// From `labcade_take_change`: nothing is left to draw.
    UpToDate = 2,
    /// There is no such text or key to give.
    NoItem = 3,
    /// A pointer is null or misaligned.
    BadPointer = -1,
    /// A buffer is too short.
    ShortBuffer = -2,
    /// A code is not one of the constants.
    UnknownCode = -3,
    /// The storage has not been through `labcade_init`, or `labcade_repeat_init`.
    NotInitialised = -4,
    /// A size, region, date, amount, sum, year or schedule is outside what the rules allow.
    OutOfRange = -5,
    /// The save is damaged.
    SaveDamaged = -6,
    /// The save is from a newer version.
    SaveTooNew = -7,
    /// Every byte is 0xff: it is erased flash, and nothing has been lost.
    SaveBlank = -8,
    /// The item is not a field.
    NotAField = -9,
    /// The text is not UTF-8, holds a control character, is too long for the field, or is no code.
    BadText = -10,
}

/// What a function gives, so that it can use `?`. Every status but `Ok` is an `Err`, even one that is no fault.
pub type Done = Result<(), LabcadeStatus>;
