//! macOS.

use std::time::Duration;

use minifb::Window;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSScreen};

use crate::failure::Result;
use crate::picture::Size;
use crate::window::modifiers::Modifiers;
use crate::window::plain::Plain;
use crate::window::surface::Surface;

/// There is no descriptor to wait on, so the loop looks for an event this often.
const POLL_INTERVAL: Duration = Duration::from_millis(8);

/// The size is in points, as a window's is.
pub fn prepare() -> Option<Size> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.frame().size;
    Some((size.width as usize, size.height as usize))
}

pub fn surface(window: Window) -> Result<Box<dyn Surface>> {
    Ok(Box::new(Plain::new(window, wait, has_focus)))
}

fn wait(_: &Window, timeout: Duration) -> bool {
    std::thread::sleep(timeout.min(POLL_INTERVAL));
    true
}

/// minifb's `is_active` is inverted here, and does not change when the user goes to another application.
fn has_focus(_: &mut Window) -> bool {
    MainThreadMarker::new().is_some_and(|main| NSApplication::sharedApplication(main).keyWindow().is_some())
}

pub fn modifiers() -> Option<Modifiers> {
    None
}
