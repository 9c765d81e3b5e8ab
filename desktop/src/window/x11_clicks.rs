//! A second connection to the X server, which takes the window's button events from minifb's.

use std::mem::MaybeUninit;

use labcade_core::Pointer;
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Display, Xlib};

use super::mouse::Clicks;

const BUTTON_EVENTS: std::ffi::c_long = xlib::ButtonPressMask | xlib::ButtonReleaseMask;

pub struct Queue {
    xlib: Xlib,
    connection: *mut Display,
}

impl Queue {
    /// `None` if the window is not on X11.
    pub fn take_over(window: &Window) -> Option<Self> {
        let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) = handles else { return None };
        let (theirs, window, xlib) = (display.display?.as_ptr().cast(), window.window, Xlib::open().ok()?);
        // SAFETY: minifb's display and window are open while it is borrowed, and only this thread uses them.
        unsafe {
            let mut attributes = MaybeUninit::zeroed();
            (xlib.XGetWindowAttributes)(theirs, window, attributes.as_mut_ptr());
            let connection = (xlib.XOpenDisplay)((xlib.XDisplayString)(theirs));
            if connection.is_null() {
                return None;
            }
            // Only one connection at a time may ask for presses.
            (xlib.XSelectInput)(theirs, window, attributes.assume_init().your_event_mask & !BUTTON_EVENTS);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(connection, window, BUTTON_EVENTS | xlib::KeyPressMask);
            (xlib.XSync)(connection, xlib::False);
            Some(Self { xlib, connection })
        }
    }

    pub fn drain(&mut self) -> Clicks {
        let mut clicks = Clicks::default();
        // SAFETY: the connection is open until `drop`, and any bytes make an `XButtonEvent`.
        while unsafe { (self.xlib.XPending)(self.connection) } > 0 {
            let event = unsafe {
                let mut event = MaybeUninit::<xlib::XEvent>::zeroed();
                (self.xlib.XNextEvent)(self.connection, event.as_mut_ptr());
                event.assume_init().button
            };
            let pointer = match (event.type_, event.button) {
                (xlib::ButtonPress, xlib::Button1) => Pointer::Press,
                (xlib::ButtonRelease, xlib::Button1) => Pointer::Release,
                (xlib::ButtonPress, xlib::Button3) => Pointer::Hold,
                (xlib::KeyPress, _) => {
                    clicks.follow_keys |= clicks.list.is_empty();
                    continue;
                }
                _ => continue,
            };
            clicks.list.push((pointer, (event.x, event.y)));
        }
        clicks
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // SAFETY: nothing uses the connection after this.
        unsafe { (self.xlib.XCloseDisplay)(self.connection) };
    }
}
