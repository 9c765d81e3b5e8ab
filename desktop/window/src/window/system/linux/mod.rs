//! Linux and the BSDs, where a window is on X11 or on Wayland.

mod locale;
mod wayland;
mod x11;

use std::env;
use std::os::fd::BorrowedFd;
use std::time::Duration;

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle, XlibDisplayHandle};
use rustix::event::{PollFd, PollFlags, poll};
use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt;

use super::Opened;
use crate::picture::Size;

/// Wayland gives no display size before there is a window, but enlarges the window to suit the display.
pub fn prepare() -> Option<Size> {
    // SAFETY: no other thread has been started, so none is reading the environment or the locale.
    unsafe {
        // minifb cannot open a window if this names an input method that is not running.
        env::set_var("XMODIFIERS", "@im=none");
        locale::choose();
    }
    let (server, screen) = x11rb::connect(None).ok()?;
    // minifb would choose Wayland, where it has no dead keys, and on GNOME no title bar.
    for name in ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        // SAFETY: as above.
        unsafe { env::remove_var(name) };
    }
    // X11's screen spans all the monitors, and the window may open on any of them.
    let monitors = server.randr_get_monitors(server.setup().roots[screen].root, true).ok()?.reply().ok()?;
    let smallest = monitors.monitors.iter().min_by_key(|monitor| monitor.height.min(monitor.width))?;
    Some((smallest.width.into(), smallest.height.into()))
}

pub fn surface(window: Window) -> Opened {
    match window.display_handle().map(Into::into) {
        Ok(RawDisplayHandle::Xlib(XlibDisplayHandle { display: Some(display), .. })) => {
            x11::surface(window, display.as_ptr().cast())
        }
        Ok(RawDisplayHandle::Wayland(handle)) => wayland::surface(window, handle.display),
        _ => Err("it is on neither X11 nor Wayland".into()),
    }
}

/// A signal ends the sleep too.
fn sleep_until_readable<const N: usize>(connections: [BorrowedFd<'_>; N], timeout: Duration) {
    let mut polled = connections.map(|connection| PollFd::from_borrowed_fd(connection, PollFlags::IN));
    _ = poll(&mut polled, timeout.try_into().ok().as_ref());
}
