//! A second connection to the X server, which leaves minifb only the keys and the request to close.
//!
//! minifb would lose a quick click, leave an uncovered window black, send the whole picture for any change,
//! and keep a copy of it as large as the window has ever been.

use std::ffi::{c_int, c_long, c_uint};
use std::mem::zeroed;
use std::os::fd::BorrowedFd;
use std::ptr::null_mut;
use std::time::Duration;

use labcade_core::kit::Rect;
use labcade_core::{Pointer, Purpose};
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::keysym;
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, XWindowAttributes, Xlib};

use crate::failure::{Failure, Result};
use crate::picture::{Picture, Size};
use crate::window::surface::{News, Surface};

const TAKEN_EVENTS: c_long = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::StructureNotifyMask;
const OUR_EVENTS: c_long = TAKEN_EVENTS | xlib::KeyPressMask | xlib::FocusChangeMask | xlib::ExposureMask;

pub struct X11 {
    /// minifb's window, which keeps `minifb_connection` and `window` open.
    owner: Window,
    xlib: Xlib,
    minifb_connection: *mut Display,
    own_connection: *mut Display,
    window: xlib::Window,
    /// The window's attributes, as they were at the start.
    attributes: XWindowAttributes,
    size: Size,
    is_uncovered: bool,
    right_alt_is_alt_gr: bool,
}

impl X11 {
    pub fn take_over(owner: Window) -> Result<Self> {
        let failure = || Failure::of("cannot draw in the window", "there is no second connection to X11");
        let Ok(RawDisplayHandle::Xlib(display)) = owner.display_handle().map(Into::into) else {
            return Err(failure());
        };
        let minifb_connection = display.display.ok_or_else(failure)?.as_ptr().cast();
        let window = owner.get_window_handle() as xlib::Window;
        let xlib = Xlib::open().map_err(|error| Failure::of("cannot load Xlib", error))?;
        // SAFETY: the window and both connections are open, and zeros are valid attributes.
        unsafe {
            let own_connection = (xlib.XOpenDisplay)((xlib.XDisplayString)(minifb_connection));
            if own_connection.is_null() {
                return Err(failure());
            }
            let mut attributes: XWindowAttributes = zeroed();
            (xlib.XGetWindowAttributes)(minifb_connection, window, &mut attributes);
            // Only one connection at a time may ask for presses.
            (xlib.XSelectInput)(minifb_connection, window, attributes.your_event_mask & !TAKEN_EVENTS);
            (xlib.XSync)(minifb_connection, xlib::False);
            (xlib.XSelectInput)(own_connection, window, OUR_EVENTS);
            // A window manager may have changed the size already. From now on, each change sends an event.
            (xlib.XGetWindowAttributes)(own_connection, window, &mut attributes);
            let size = (attributes.width as usize, attributes.height as usize);
            Ok(Self {
                owner,
                xlib,
                minifb_connection,
                own_connection,
                window,
                attributes,
                size,
                is_uncovered: true,
                right_alt_is_alt_gr: false,
            })
        }
    }

    /// This also sends what is waiting to be sent, and counts events that Xlib has read ahead.
    fn has_events(&self, connection: *mut Display) -> bool {
        // SAFETY: it is one of our two open connections.
        unsafe { (self.xlib.XPending)(connection) > 0 }
    }

    fn descriptor(&self, connection: *mut Display) -> BorrowedFd<'_> {
        // SAFETY: it is one of our two open connections, which outlast the borrow.
        unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(connection)) }
    }

    fn read_event(&mut self, news: &mut News) {
        // SAFETY: the connection is open, and zeros are a valid event.
        let event = unsafe {
            let mut event: XEvent = zeroed();
            (self.xlib.XNextEvent)(self.own_connection, &mut event);
            event
        };
        match event.get_type() {
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let click = xlib::XButtonEvent::from(event);
                news.clicks.extend(pointer(kind, click.button).map(|pointer| (pointer, (click.x, click.y))));
                news.wheel = wheel(kind, click.button).map(|way| (way, (click.x, click.y))).or(news.wheel);
            }
            xlib::KeyPress => {
                news.keys_came_first |= news.clicks.is_empty();
                news.presses_since_focus_loss += 1;
                self.note_alt_gr(event.into());
            }
            xlib::ConfigureNotify => {
                let change = xlib::XConfigureEvent::from(event);
                self.size = (change.width as usize, change.height as usize);
            }
            xlib::FocusOut => (news.has_lost_focus, news.presses_since_focus_loss) = (true, 0),
            xlib::Expose => self.is_uncovered = true,
            _ => {}
        }
    }

    /// minifb names a key by the first of the user's layouts. With "us,pl", the Polish AltGr is its right Alt.
    fn note_alt_gr(&mut self, mut key: XKeyEvent) {
        let mut symbol = 0;
        // SAFETY: the event is from an open connection, and no text is asked for.
        unsafe { (self.xlib.XLookupString)(&mut key, null_mut(), 0, &mut symbol, null_mut()) };
        match symbol as c_uint {
            keysym::XK_Alt_R => self.right_alt_is_alt_gr = false,
            keysym::XK_ISO_Level3_Shift => self.right_alt_is_alt_gr = true,
            _ => {}
        }
    }
}

fn pointer(kind: c_int, button: c_uint) -> Option<Pointer> {
    match (kind, button) {
        (xlib::ButtonPress, xlib::Button1) => Some(Pointer::Press),
        (xlib::ButtonRelease, xlib::Button1) => Some(Pointer::Release),
        (xlib::ButtonPress, xlib::Button3) => Some(Pointer::Hold),
        _ => None,
    }
}

fn wheel(kind: c_int, button: c_uint) -> Option<Purpose> {
    match (kind, button) {
        (xlib::ButtonPress, xlib::Button4) => Some(Purpose::ScrollUp),
        (xlib::ButtonPress, xlib::Button5) => Some(Purpose::ScrollDown),
        _ => None,
    }
}

impl Surface for X11 {
    fn window(&mut self) -> &mut Window {
        &mut self.owner
    }

    fn wait(&mut self, timeout: Duration) -> News {
        let connections = [self.minifb_connection, self.own_connection];
        if !connections.iter().any(|&connection| self.has_events(connection)) {
            super::sleep_until_readable(connections.map(|connection| self.descriptor(connection)), timeout);
        }
        // minifb's update waits for the server to say where the pointer is, so update only when there are events.
        // That wait also brings in any key that was pressed before a click on our connection.
        let mut needs_update = self.has_events(self.own_connection);
        while std::mem::take(&mut needs_update) || self.has_events(self.minifb_connection) {
            self.owner.update();
        }
        let mut news = News::default();
        while self.has_events(self.own_connection) {
            self.read_event(&mut news);
        }
        News { size: self.size, right_alt_is_alt_gr: self.right_alt_is_alt_gr, ..news }
    }

    fn show(&mut self, picture: &Picture, changes: &[Rect]) -> minifb::Result<()> {
        let (pixels, (width, height)) = picture.pixels();
        let whole = [Rect::new(0, 0, width as i32, height as i32)];
        let areas = if std::mem::take(&mut self.is_uncovered) { &whole } else { changes };
        let Self { ref xlib, own_connection, window, attributes, .. } = *self;
        // SAFETY: the window and the connection are open. The image has `width` times `height` pixels of 32
        // bits, the only kind of display that minifb accepts. Xlib only reads them, and `XFree` leaves them.
        unsafe {
            let image = (xlib.XCreateImage)(
                own_connection,
                attributes.visual,
                attributes.depth as c_uint,
                xlib::ZPixmap,
                0,
                pixels.as_ptr().cast_mut().cast(),
                width as c_uint,
                height as c_uint,
                32,
                0,
            );
            if image.is_null() {
                return Err(minifb::Error::UpdateFailed("out of memory".into()));
            }
            let context = (xlib.XDefaultGCOfScreen)(attributes.screen);
            for area in areas {
                let (x, y, width, height) = (area.left, area.top, area.width(), area.height());
                (xlib.XPutImage)(
                    own_connection,
                    window,
                    context,
                    image,
                    x,
                    y,
                    x,
                    y,
                    width as c_uint,
                    height as c_uint,
                );
            }
            (xlib.XFree)(image.cast());
            (xlib.XFlush)(own_connection);
        }
        Ok(())
    }
}

impl Drop for X11 {
    fn drop(&mut self) {
        // SAFETY: nothing uses the connection after this.
        unsafe { (self.xlib.XCloseDisplay)(self.own_connection) };
    }
}
