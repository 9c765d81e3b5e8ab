//! The C library's locale, by which Xlib chooses what dead keys compose.
//!
//! minifb leaves it at "C". That knows only Latin-1, so `´` and `c` would give `ç` in place of `ć`.

use std::ffi::CStr;

use x11_dl::xlib::Xlib;

/// The user's own locale comes first, since in Brazil `ç` is right. That locale may be "C", or not be installed.
const LOCALES: [&CStr; 3] = [c"", c"C.UTF-8", c"C"];

/// Sets the first UTF-8 locale that Xlib knows, or else "C".
///
/// # Safety
///
/// No other thread may be running.
pub unsafe fn choose() {
    let Ok(xlib) = Xlib::open() else { return };
    for locale in LOCALES {
        // SAFETY: both names end in NUL, and no other thread uses the locale.
        let is_good = unsafe {
            !libc::setlocale(libc::LC_CTYPE, locale.as_ptr()).is_null()
                && CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
                && (xlib.XSupportsLocale)() != 0
        };
        if is_good {
            return;
        }
    }
}
