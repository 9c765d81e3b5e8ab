//! macOS, where minifb measures in points and a Retina display has two pixels to each.

use std::ptr::NonNull;
use std::time::Duration;

use block2::RcBlock;
use labcade_core::Pointer;
use minifb::Window;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, Message, sel};
use objc2_app_kit::{NSApplication, NSEvent, NSEventMask, NSEventType, NSScreen, NSView};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::{Opened, Surface};
use crate::picture::Size;
use crate::window::events::{Event, Request, ask, send};

/// There is no descriptor to wait on, so the loop looks for an event this often.
const POLL_INTERVAL: Duration = Duration::from_millis(8);

struct Mac {
    window: Window,
    /// The view that minifb stretches the picture over.
    view: Retained<NSView>,
}

/// The size is in points, as that of a new window is.
pub fn prepare() -> Option<Size> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.frame().size;
    Some((size.width as usize, size.height as usize))
}

pub fn surface(window: Window) -> Opened {
    let Ok(RawWindowHandle::AppKit(handle)) = window.window_handle().map(Into::into) else {
        return Err("it has no view".into());
    };
    // SAFETY: the handle is that of a live view, and this thread has made it.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain();
    make_quit_close(view.mtm());
    let watched = view.clone();
    let monitor = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: the event is live throughout the call.
        listen(unsafe { event.as_ref() }, &watched);
        event.as_ptr()
    });
    let clicks = NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp | NSEventMask::RightMouseDown;
    // SAFETY: the monitor returns the event that it was given. It is never removed, so its handle is forgotten.
    std::mem::forget(unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(clicks | NSEventMask::ScrollWheel, &monitor)
    });
    Ok(Box::new(Mac { window, view }))
}

/// The last item of minifb's menu is Quit, which would end the program before it has saved.
fn make_quit_close(main: MainThreadMarker) -> Option<()> {
    let menu = NSApplication::sharedApplication(main).mainMenu()?.itemAtIndex(0)?.submenu()?;
    let quit = menu.itemAtIndex(menu.numberOfItems() - 1)?;
    // SAFETY: every window answers this selector.
    unsafe { quit.setAction(Some(sel!(performClose:))) };
    Some(())
}

fn listen(event: &NSEvent, view: &NSView) {
    if event.window(view.mtm()) != view.window() {
        return;
    }
    // A view's y goes upwards, so a press on the title bar is above the picture and does nothing.
    let place = view.convertPointToBacking(view.convertPoint_fromView(event.locationInWindow(), None));
    let point = (place.x as i32, size_of(view).1 as i32 - place.y.ceil() as i32);
    ask(match event.r#type() {
        NSEventType::LeftMouseDown => Request::Click(Pointer::Press, point),
        NSEventType::LeftMouseUp => Request::Click(Pointer::Release, point),
        NSEventType::RightMouseDown => Request::Click(Pointer::Hold, point),
        _ => Request::Scroll(event.deltaY() as f32, point),
    });
}

fn size_of(view: &NSView) -> Size {
    let size = view.convertSizeToBacking(view.bounds().size);
    (size.width as usize, size.height as usize)
}

impl Surface for Mac {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Duration) {
        std::thread::sleep(timeout.min(POLL_INTERVAL));
        self.window.update();
        // minifb's `is_active` is inverted here, and does not change when the user goes to another application.
        if NSApplication::sharedApplication(self.view.mtm()).keyWindow().is_none() {
            send(Event::FocusLost);
        }
    }

    fn size(&mut self) -> Size {
        size_of(&self.view)
    }
}
