//! Waiting for a Wayland compositor.

use std::os::fd::BorrowedFd;
use std::time::Duration;

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use wayland_sys::client::wayland_client_handle;

pub fn wait(window: &Window, timeout: Duration) -> bool {
    let Ok(RawDisplayHandle::Wayland(handle)) = window.display_handle().map(Into::into) else {
        unreachable!("a window on X11 has a surface that waits by itself")
    };
    let (wayland, display) = (wayland_client_handle(), handle.display.as_ptr().cast());
    // SAFETY: the display, and so its descriptor, is open while the window is borrowed.
    let connection = unsafe {
        // minifb's answer to a ping may still be waiting to be sent.
        (wayland.wl_display_flush)(display);
        BorrowedFd::borrow_raw((wayland.wl_display_get_fd)(display))
    };
    super::sleep_until_readable([connection], timeout)
}
