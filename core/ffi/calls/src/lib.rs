//! The functions of `labcade.h`, which are also those of the page's wasm module. [`export!`] chooses their programs.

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
mod ids;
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
pub use storage::LabcadeApp;
#[doc(hidden)]
pub use storage::{app_bytes as __app_bytes, init as __init};
pub use sums::*;
pub use words::*;

/// Makes the crate that calls it a C library or a wasm module of these programs: one, or a tuple.
///
/// It defines `labcade_init`, `labcade_app_bytes` and a panic handler, so that crate must be `no_std`.
///
/// ```
/// labcade_calls::export!(labcade_core::programs::Squares);
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! export {
    ($programs:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn labcade_app_bytes() -> usize {
            $crate::__app_bytes::<$programs>()
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn labcade_init(
            app: *mut $crate::LabcadeApp,
            bytes: usize,
            seed: u64,
        ) -> $crate::LabcadeStatus {
            unsafe { $crate::__init::<$programs>(app, bytes, seed) }
        }

        // Tests and lints build with unwinding, which needs `std`.
        #[cfg(panic = "unwind")]
        extern crate std as _;

        /// Only a program's own code can panic. A page is told, and C has no way to be.
        #[cfg(panic = "abort")]
        #[panic_handler]
        fn panic(_: &::core::panic::PanicInfo<'_>) -> ! {
            #[cfg(target_arch = "wasm32")]
            ::core::arch::wasm32::unreachable();
            #[cfg(not(target_arch = "wasm32"))]
            loop {}
        }
    };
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
    /// The index is past the last item, or there is no such text or key to give.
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

/// Runs the body of a function, so that it can use `?` on a status.
fn status(body: impl FnOnce() -> Result<(), LabcadeStatus>) -> LabcadeStatus {
    body().err().unwrap_or(LabcadeStatus::Ok)
}
