//! Windows, where a procedure of ours sees each message before minifb's does.

use std::time::Duration;

use labcade_core::Pointer;
use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ScreenToClient;
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Opened, Surface};
use crate::picture::Size;
use crate::window::events::{Event, Modifiers, Request, ask, send};

pub fn prepare() -> Option<Size> {
    // SAFETY: these take no pointer.
    let (width, height) = unsafe {
        // Otherwise Windows stretches the window on a dense display, which blurs it.
        SetProcessDPIAware();
        (GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN))
    };
    Some((width.try_into().ok()?, height.try_into().ok()?))
}

pub fn surface(window: Window) -> Opened {
    // SAFETY: the window is open and is this thread's, and both callbacks last as long as the program.
    let is_listening = unsafe {
        SetConsoleCtrlHandler(Some(close_with_console), 1);
        SetWindowSubclass(window.get_window_handle(), Some(listen), 0, 0) != 0
    };
    if is_listening { Ok(Box::new(window)) } else { Err("its messages cannot be read".into()) }
}

impl Surface for Window {
    fn window(&mut self) -> &mut Window {
        self
    }

    fn wait(&mut self, timeout: Duration) {
        // Rounded down, the last part of a millisecond would be spent spinning.
        let ms = timeout.as_micros().div_ceil(1_000).try_into().unwrap_or(u32::MAX);
        // SAFETY: with a count of 0, no handle is read.
        unsafe { MsgWaitForMultipleObjectsEx(0, std::ptr::null(), ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
        self.update();
    }
}

extern "system" fn listen(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    let mut point = POINT { x: (long as i16).into(), y: ((long >> 16) as i16).into() };
    let click = |pointer| ask(Request::Click(pointer, (point.x, point.y)));
    match message {
        // minifb goes by the scan code, so a Backspace or an Enter that is meant for an input method would edit the form too.
        WM_KEYDOWN if word == VK_PROCESSKEY.into() => return 0,
        WM_KEYFIRST..=WM_KEYLAST => send(Event::Modified(modifiers())),
        WM_KILLFOCUS => send(Event::FocusLost),
        WM_LBUTTONDOWN => {
            // SAFETY: the window is open. The capture brings a release that happens outside it.
            unsafe { SetCapture(window) };
            click(Pointer::Press);
        }
        WM_LBUTTONUP => {
            // SAFETY: it takes no pointer.
            unsafe { ReleaseCapture() };
            click(Pointer::Release);
        }
        WM_RBUTTONDOWN => click(Pointer::Hold),
        WM_MOUSEWHEEL => {
            // SAFETY: the window is open, and the point outlives the call.
            unsafe { ScreenToClient(window, &mut point) };
            ask(Request::Scroll(f32::from((word >> 16) as i16) / WHEEL_DELTA as f32, (point.x, point.y)));
        }
        _ => {}
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, word, long) }
}

/// minifb reports neither Alt nor the Windows key.
fn modifiers() -> Modifiers {
    // SAFETY: `GetKeyState` takes no pointer.
    let is_down = |key: u16| unsafe { GetKeyState(key.into()) } < 0;
    let [control, alt] = [VK_CONTROL, VK_MENU].map(is_down);
    // Ctrl and Alt together are AltGr.
    Modifiers { control: control && !alt, alt: alt && !control, logo: is_down(VK_LWIN) || is_down(VK_RWIN) }
}

/// Windows ends the program as soon as this returns from the closing of the console, so it waits while the loop saves.
extern "system" fn close_with_console(cause: u32) -> i32 {
    if cause == CTRL_CLOSE_EVENT {
        ask(Request::Close);
        std::thread::sleep(Duration::MAX);
    }
    0
}
