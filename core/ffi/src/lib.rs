//! The core behind a C boundary, which is also the wasm module's.
//!
//! Build it with `cargo build -p labcade-ffi --profile small`.

#![no_std]
#![deny(missing_docs)]
#![expect(
    clippy::missing_safety_doc,
    reason = "one contract covers every function, at the top of the header"
)]

mod app;
mod forms;
mod games;
mod host;
mod pointers;
mod saving;
mod sums;
mod text;
mod words;

pub use app::*;
pub use forms::*;
pub use games::*;
pub use host::*;
pub use saving::*;
pub use sums::*;
pub use words::*;

// Tests and lints build with unwinding, which needs `std`.
#[cfg(panic = "unwind")]
extern crate std;

#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // The firmware's link proves that the app never gets here.
    loop {}
}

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
    /// The index is past the last item, or there is no such text to give.
    NoItem = 3,
    /// A pointer is null or misaligned.
    BadPointer = -1,
    /// A buffer is too short.
    ShortBuffer = -2,
    /// A code is not one of the constants.
    UnknownCode = -3,
    /// The storage has not been through `labcade_init`.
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

/// Runs the body of a function, so that it can use `?` on a status.
fn status(body: impl FnOnce() -> Result<(), LabcadeStatus>) -> LabcadeStatus {
    body().err().unwrap_or(LabcadeStatus::Ok)
}
