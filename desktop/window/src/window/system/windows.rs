//! Windows.

use std::time::Duration;

use minifb::Window;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_CONTROL, VK_LWIN, VK_MENU, VK_RWIN};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, SM_CXSCREEN,
    SM_CYSCREEN, SetProcessDPIAware,
};

use crate::failure::Result;
use crate::picture::Size;
use crate::window::modifiers::Modifiers;
use crate::window::plain::Plain;
use crate::window::surface::Surface;

pub fn prepare() -> Option<Size> {
    // SAFETY: these take no pointer.
    let (width, height) = unsafe {
        // Otherwise Windows stretches the window on a dense display, which blurs it.
        SetProcessDPIAware();
        (GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN))
    };
    Some((width.try_into().ok()?, height.try_into().ok()?))
}

pub fn surface(window: Window) -> Result<Box<dyn Surface>> {
    Ok(Box::new(Plain::new(window, wait, has_focus)))
}

fn wait(_: &Window, timeout: Duration) -> bool {
    // Rounded down, the last part of a millisecond would be spent spinning.
    let timeout_ms = timeout.as_micros().div_ceil(1_000).try_into().unwrap_or(u32::MAX);
    // SAFETY: with a count of 0, no handle is read.
    unsafe { MsgWaitForMultipleObjectsEx(0, std::ptr::null(), timeout_ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
    true
}

fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// minifb reports neither Alt nor the Windows key.
pub fn modifiers() -> Option<Modifiers> {
    // SAFETY: `GetKeyState` takes no pointer.
    let is_down = |key: u16| unsafe { GetKeyState(key.into()) } < 0;
    let (control, alt) = (is_down(VK_CONTROL), is_down(VK_MENU));
    // Ctrl and Alt together are AltGr.
    Some(Modifiers {
        control: control && !alt,
        alt: alt && !control,
        logo: is_down(VK_LWIN) || is_down(VK_RWIN),
    })
}
