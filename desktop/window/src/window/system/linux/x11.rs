//! X11, where a second connection takes the window's events, and hands minifb the keys one at a time.
//!
//! minifb would lose a quick click and the order of clicks and keys, and cannot tell a second layout's AltGr from Alt.
//! It would also leave an uncovered window black, send the whole picture for any change, and keep a copy of it as
//! large as the window has ever been.

use std::mem::zeroed;
use std::os::fd::BorrowedFd;
use std::ptr::null_mut;
use std::time::Duration;

use labcade_core::Pointer;
use labcade_core::kit::Rect;
use minifb::Window;
use x11_dl::xlib::{
    self, Display, XButtonEvent, XConfigureEvent, XEvent, XKeyEvent, XWindowAttributes, Xlib,
};

use crate::picture::{Picture, Size};
use crate::window::events::{Event, Modifiers, Request, ask, send};
use crate::window::system::{Opened, Surface};

struct X11 {
    /// minifb's window, which keeps `theirs` and `id` open.
    window: Window,
    id: xlib::Window,
    xlib: Xlib,
    /// minifb's connection and our own.
    theirs: *mut Display,
    ours: *mut Display,
    /// The window's attributes. Only the size is kept up to date.
    attributes: XWindowAttributes,
    is_uncovered: bool,
}

pub fn surface(window: Window, theirs: *mut Display) -> Opened {
    let id = window.get_window_handle() as xlib::Window;
    let xlib = Xlib::open()?;
    // SAFETY: the window and both connections are open, and zeros are valid attributes.
    unsafe {
        let ours = (xlib.XOpenDisplay)((xlib.XDisplayString)(theirs));
        if ours.is_null() {
            return Err("there is no second connection to X11".into());
        }
        // Otherwise each repeat of a held key comes with a release.
        (xlib.XkbSetDetectableAutoRepeat)(ours, xlib::True, null_mut());
        let mut attributes: XWindowAttributes = zeroed();
        (xlib.XGetWindowAttributes)(theirs, id, &mut attributes);
        // Only one connection at a time may ask for presses.
        (xlib.XSelectInput)(theirs, id, xlib::NoEventMask);
        (xlib.XSync)(theirs, xlib::False);
        (xlib.XSelectInput)(ours, id, attributes.your_event_mask | xlib::ExposureMask);
        // A window manager may have changed the size already. From now on, each change sends an event.
        (xlib.XGetWindowAttributes)(ours, id, &mut attributes);
        Ok(Box::new(X11 { window, id, xlib, theirs, ours, attributes, is_uncovered: true }))
    }
}

impl X11 {
    /// This also sends what is waiting to be sent, and counts events that Xlib has read ahead.
    fn has_events(&self, connection: *mut Display) -> bool {
        // SAFETY: it is one of our two open connections.
        unsafe { (self.xlib.XPending)(connection) > 0 }
    }

    /// minifb gets the request to close by itself, and a dead key's letter comes to it as a further event.
    fn let_minifb_read(&mut self) {
        while self.has_events(self.theirs) {
            self.window.update();
        }
    }

    fn read_event(&mut self) {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the connection is open.
        unsafe { (self.xlib.XNextEvent)(self.ours, &mut event) };
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => self.hand_over(event.into()),
            xlib::ButtonPress | xlib::ButtonRelease => click(event.into()),
            xlib::ConfigureNotify => {
                let change = XConfigureEvent::from(event);
                self.attributes.width = change.width;
                self.attributes.height = change.height;
            }
            xlib::FocusOut => send(Event::FocusLost),
            xlib::Expose => self.is_uncovered = true,
            _ => {}
        }
    }

    fn hand_over(&mut self, key: XKeyEvent) {
        let [control, alt, logo] =
            [xlib::ControlMask, xlib::Mod1Mask, xlib::Mod4Mask].map(|mask| key.state & mask != 0);
        send(Event::Modified(Modifiers { control, alt, logo }));
        // SAFETY: the connection is open, and Xlib copies the event.
        unsafe {
            (self.xlib.XPutBackEvent)(self.theirs, &mut XKeyEvent { display: self.theirs, ..key }.into())
        };
        self.let_minifb_read();
    }
}

fn click(XButtonEvent { type_, button, x, y, .. }: XButtonEvent) {
    ask(match (type_, button) {
        (xlib::ButtonPress, xlib::Button1) => Request::Click(Pointer::Press, (x, y)),
        (xlib::ButtonRelease, xlib::Button1) => Request::Click(Pointer::Release, (x, y)),
        (xlib::ButtonPress, xlib::Button3) => Request::Click(Pointer::Hold, (x, y)),
        (xlib::ButtonPress, xlib::Button4) => Request::Scroll(1.0, (x, y)),
        (xlib::ButtonPress, xlib::Button5) => Request::Scroll(-1.0, (x, y)),
        _ => return,
    });
}

impl Surface for X11 {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Duration) {
        if !self.has_events(self.theirs) && !self.has_events(self.ours) {
            // SAFETY: both connections are open, and outlast the borrow.
            let descriptor =
                |connection| unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(connection)) };
            super::sleep_until_readable([self.theirs, self.ours].map(descriptor), timeout);
        }
        while self.has_events(self.ours) {
            self.read_event();
        }
        self.let_minifb_read();
    }

    fn size(&mut self) -> Size {
        (self.attributes.width as usize, self.attributes.height as usize)
    }

    fn show(&mut self, picture: &Picture, changes: &[Rect]) -> minifb::Result<()> {
        let (pixels, (width, height)) = picture.pixels();
        let whole = [Rect::new(0, 0, width as i32, height as i32)];
        let areas = if self.is_uncovered { &whole } else { changes };
        self.is_uncovered = false;
        let Self { ref xlib, ours, id, attributes: XWindowAttributes { visual, depth, screen, .. }, .. } =
            *self;
        let data = pixels.as_ptr().cast_mut().cast();
        // SAFETY: the window and the connection are open. The image has `width` times `height` pixels of 32
        // bits, the only kind of display that minifb accepts. Xlib only reads them, and `XFree` leaves them.
        unsafe {
            let [depth, width, height] = [depth as u32, width as u32, height as u32];
            let image =
                (xlib.XCreateImage)(ours, visual, depth, xlib::ZPixmap, 0, data, width, height, 32, 0);
            if image.is_null() {
                return Err(minifb::Error::UpdateFailed("out of memory".into()));
            }
            let context = (xlib.XDefaultGCOfScreen)(screen);
            for area @ &Rect { left, top, .. } in areas {
                let [width, height] = [area.width() as u32, area.height() as u32];
                (xlib.XPutImage)(ours, id, context, image, left, top, left, top, width, height);
            }
            (xlib.XFree)(image.cast());
            (xlib.XFlush)(ours);
        }
        Ok(())
    }
}

impl Drop for X11 {
    fn drop(&mut self) {
        // SAFETY: nothing uses the connection after this.
        unsafe { (self.xlib.XCloseDisplay)(self.ours) };
    }
}
