//! The macro that gives the functions their programs and their C names.

/// Makes the crate that calls it a C library or a wasm module of these programs: one, or a tuple.
///
/// It defines every function of `labcade.h` and a panic handler, so that crate must be `no_std`. Each function calls
/// the app directly, so a linker leaves out the code for those that a program never calls.
///
/// ```
/// labcade_calls::export!(labcade_core::programs::Squares);
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! export {
    ($programs:ty) => {
        const _: () = {
            use ::core::ffi::{c_char, c_void};
            use $crate::*;

            #[unsafe(no_mangle)]
            extern "C" fn labcade_version() -> u32 {
                $crate::labcade_version()
            }

            #[unsafe(no_mangle)]
            extern "C" fn labcade_app_bytes() -> usize {
                $crate::labcade_app_bytes::<$programs>()
            }

            $crate::__with_c_names! {
                labcade_init<$programs>(app: *mut LabcadeApp, bytes: usize, seed: u64);
                labcade_input<$programs>(app: *mut LabcadeApp, code: u32);
                labcade_input_again<$programs>(app: *mut LabcadeApp, code: u32);
                labcade_pointer<$programs>(app: *mut LabcadeApp, event: u32, x: i32, y: i32);
                labcade_advance<$programs>(app: *mut LabcadeApp, elapsed_ms: u32);
                labcade_wake_in_ms<$programs>(app: *const LabcadeApp, ms: *mut i32);
                labcade_open<$programs>(app: *mut LabcadeApp, program: u32);
                labcade_open_menu<$programs>(app: *mut LabcadeApp);
                labcade_notify<$programs>(app: *mut LabcadeApp, notice: u32);
                labcade_take_change<$programs>(app: *mut LabcadeApp, most_pixels: usize, region: *mut LabcadeRegion);
                labcade_invalidate<$programs>(app: *mut LabcadeApp);
                labcade_draw<$programs>(app: *const LabcadeApp, region: *const LabcadeRegion, format: u32, pixels: *mut c_void, bytes: usize);
                labcade_draw_rgb565<$programs>(app: *const LabcadeApp, region: *const LabcadeRegion, pixels: *mut u16, bytes: usize);
                labcade_draw_rgb565_be<$programs>(app: *const LabcadeApp, region: *const LabcadeRegion, pixels: *mut u8, bytes: usize);
                labcade_report<$programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize);
                labcade_problem<$programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize);
                labcade_take_cleared<$programs>(app: *mut LabcadeApp, has_cleared: *mut u32);
                labcade_set_date<$programs>(app: *mut LabcadeApp, year: u32, month: u32, day: u32);
                labcade_play<$programs>(app: *mut LabcadeApp, code: *const c_char, length: usize);
                labcade_code<$programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize);
                labcade_summary<$programs>(app: *const LabcadeApp, text: *mut c_char, bytes: usize);
                labcade_set_screen_size<$programs>(app: *mut LabcadeApp, width: u32, height: u32);
                labcade_set_controls<$programs>(app: *mut LabcadeApp, controls: u32);
                labcade_set_theme<$programs>(app: *mut LabcadeApp, theme: u32);
                labcade_set_colour<$programs>(app: *mut LabcadeApp, colour: u32, rgb: u32);
                labcade_hide_quit<$programs>(app: *mut LabcadeApp);
                labcade_standing<$programs>(app: *const LabcadeApp, standing: *mut LabcadeStanding);
                labcade_save<$programs>(app: *const LabcadeApp, buffer: *mut u8, bytes: usize, length: *mut usize);
                labcade_save_stamp<$programs>(app: *const LabcadeApp, stamp: *mut u32);
                labcade_load<$programs>(app: *mut LabcadeApp, save: *const u8, length: usize);
                labcade_merge<$programs>(app: *mut LabcadeApp, base: *const u8, base_length: usize, theirs: *const u8, their_length: usize);
                labcade_import<$programs>(app: *mut LabcadeApp, save: *const u8, length: usize);
                labcade_losses<$programs>(app: *const LabcadeApp, save: *const u8, length: usize, text: *mut c_char, bytes: usize);
                labcade_snapshot<$programs>(app: *const LabcadeApp, buffer: *mut u8, bytes: usize, length: *mut usize);
                labcade_restore<$programs>(app: *mut LabcadeApp, snapshot: *const u8, length: usize);
                labcade_set_sharp<$programs>(app: *mut LabcadeApp, is_sharp: u32);
                labcade_shapes<$programs>(app: *const LabcadeApp, region: *const LabcadeRegion, shapes: *mut LabcadeShape, most_shapes: usize, buffer: *mut c_char, bytes: usize, count: *mut usize);
                labcade_items<$programs>(app: *const LabcadeApp, first: usize, items: *mut LabcadeItem, most_items: usize, buffer: *mut c_char, bytes: usize, count: *mut usize);
                labcade_set_field<$programs>(app: *mut LabcadeApp, index: usize, text: *const c_char, length: usize);
                labcade_paste<$programs>(app: *mut LabcadeApp, text: *const c_char, length: usize, reason: *mut c_char, bytes: usize);
                labcade_focus_item<$programs>(app: *mut LabcadeApp, index: usize);
                labcade_code_fault(code: *const c_char, length: usize, text: *mut c_char, bytes: usize);
                labcade_repeat_init(repeat: *mut LabcadeRepeat);
                labcade_repeat_press(repeat: *mut LabcadeRepeat, code: u32);
                labcade_repeat_release(repeat: *mut LabcadeRepeat, code: u32);
                labcade_repeat_advance(repeat: *mut LabcadeRepeat, elapsed_ms: u32, code: *mut u32);
                labcade_repeat_wake_in_ms(repeat: *const LabcadeRepeat, ms: *mut i32);
                labcade_pay_total(week: *const LabcadeWeek, cents: *mut u64);
                labcade_pay_add(first: *const LabcadeWeek, second: *const LabcadeWeek, sum: *mut LabcadeWeek);
                labcade_tax(resident: *const LabcadeResident, year: u16, tax: *mut LabcadeTax);
                labcade_tax_with_bands(resident: *const LabcadeResident, bands: *const LabcadeBand, count: usize, tax: *mut LabcadeTax);
            }
        };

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

/// For each signature, defines a C function that calls this crate's function of the same name.
#[doc(hidden)]
#[macro_export]
macro_rules! __with_c_names {
    ($($name:ident $(<$programs:ty>)? ($($argument:ident: $type:ty),*);)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type),*) -> $crate::LabcadeStatus {
            unsafe { $crate::$name$(::<$programs>)?($($argument),*) }.err().unwrap_or($crate::LabcadeStatus::Ok)
        }
    )*};
}
