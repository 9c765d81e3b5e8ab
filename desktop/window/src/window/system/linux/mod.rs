//! Linux and the BSDs, where a window is on X11 or on Wayland.

mod locale;
mod wayland;
mod x11;

use std::env;
use std::os::fd::BorrowedFd;
use std::time::Duration;

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, poll};
use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt;

use crate::failure::Result;
use crate::picture::Size;
use crate::window::modifiers::Modifiers;
use crate::window::plain::Plain;
use crate::window::surface::Surface;
use wayland::wait;

/// Wayland gives no display size before there is a window, but enlarges the window to suit the display.
pub fn prepare() -> Option<Size> {
    // SAFETY: no other thread has been started, so none is reading the environment or the locale.
    unsafe {
        // minifb crashes if this names an input method that is not running.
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

pub fn surface(window: Window) -> Result<Box<dyn Surface>> {
    Ok(match window.display_handle().map(Into::into) {
        Ok(RawDisplayHandle::Xlib(_)) => Box::new(x11::X11::take_over(window)?),
        _ => Box::new(Plain::new(window, wait, has_focus)),
    })
}

fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

pub fn modifiers() -> Option<Modifiers> {
    None
}

/// Says whether the sleep ended before its time, as it also does for a signal.
fn sleep_until_readable<const N: usize>(connections: [BorrowedFd<'_>; N], timeout: Duration) -> bool {
    let mut polled = connections.map(|connection| PollFd::from_borrowed_fd(connection, PollFlags::IN));
    poll(&mut polled, timeout.try_into().ok().as_ref()) != Ok(0)
}
