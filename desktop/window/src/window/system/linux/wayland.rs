//! Wayland, where a pointer of our own hears the clicks on minifb's connection.

use std::os::fd::AsFd;
use std::ptr::NonNull;
use std::time::{Duration, Instant};

use labcade_core::Pointer;
use labcade_core::kit::Rect;
use minifb::Window;
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::{self, Axis, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum, delegate_noop};

use crate::picture::Picture;
use crate::window::events::{self, Event, Point, Request, ask, send};
use crate::window::system::{Opened, Surface, show_whole};

/// minifb silently drops a frame while the compositor is behind, so the last one is shown again after this long.
const ENCORE_DELAY: Duration = Duration::from_millis(250);
/// Linux's codes for the buttons.
const LEFT: u32 = 0x110;
const RIGHT: u32 = 0x111;

struct Wayland {
    // These two borrow the window's connection, so they come first and are dropped first.
    queue: EventQueue<Mouse>,
    connection: Connection,
    window: Window,
    mouse: Mouse,
    encore: Option<Instant>,
}

/// Where the pointer is.
struct Mouse(Point);
type Queue = QueueHandle<Mouse>;

pub fn surface(window: Window, display: NonNull<std::ffi::c_void>) -> Opened {
    // SAFETY: the display is the window's, which outlasts the connection.
    let connection =
        Connection::from_backend(unsafe { Backend::from_foreign_display(display.as_ptr().cast()) });
    let (globals, queue) = registry_queue_init(&connection)?;
    globals.bind::<WlSeat, _, _>(&queue.handle(), 1..=1, ())?.get_pointer(&queue.handle(), ());
    Ok(Box::new(Wayland { queue, connection, window, mouse: Mouse((0, 0)), encore: None }))
}

impl Surface for Wayland {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Duration) {
        // Showing a picture may have read clicks, and minifb's answer to a ping may be unsent.
        // If the connection is broken, minifb closes the window.
        _ = self.queue.dispatch_pending(&mut self.mouse);
        _ = self.connection.flush();
        if events::queue().is_empty() {
            super::sleep_until_readable([self.connection.as_fd()], timeout);
        }
        self.window.update();
        _ = self.queue.dispatch_pending(&mut self.mouse);
        if !self.window.is_active() {
            send(Event::FocusLost);
        }
    }

    fn show(&mut self, picture: &Picture, changes: &[Rect]) -> minifb::Result<()> {
        let now = Instant::now();
        if changes.is_empty() && self.encore.is_none_or(|due| now < due) {
            return Ok(());
        }
        self.encore = (!changes.is_empty()).then_some(now + ENCORE_DELAY);
        show_whole(&mut self.window, picture)
    }
}

delegate_noop!(Mouse: ignore WlSeat);

impl Dispatch<WlRegistry, GlobalListContents> for Mouse {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &Queue,
    ) {
    }
}

impl Dispatch<WlPointer, ()> for Mouse {
    fn event(mouse: &mut Self, _: &WlPointer, event: wl_pointer::Event, _: &(), _: &Connection, _: &Queue) {
        use wl_pointer::Event::{Axis as Turn, Button, Enter, Motion};
        match event {
            Enter { surface_x, surface_y, .. } | Motion { surface_x, surface_y, .. } => {
                mouse.0 = (surface_x as i32, surface_y as i32);
            }
            Button { button, state: WEnum::Value(state), .. } => match (button, state) {
                (LEFT, ButtonState::Pressed) => ask(Request::Click(Pointer::Press, mouse.0)),
                (LEFT, ButtonState::Released) => ask(Request::Click(Pointer::Release, mouse.0)),
                (RIGHT, ButtonState::Pressed) => ask(Request::Click(Pointer::Hold, mouse.0)),
                _ => {}
            },
            // A notch downwards is about 10.
            Turn { axis: WEnum::Value(Axis::VerticalScroll), value, .. } => {
                ask(Request::Scroll(value as f32 / -10.0, mouse.0));
            }
            _ => {}
        }
    }
}
