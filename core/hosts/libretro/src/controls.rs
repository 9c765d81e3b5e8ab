//! The joypad and the pointer. The front end gives what is held at each frame, and the app takes presses.

use std::ffi::{CStr, c_uint};
use std::ptr::null;

use labcade_core::kit::{Reader, Writer};
use labcade_core::{App, Input, KeyRepeat, Pointer, Reply};

use crate::abi::{DEVICE_JOYPAD, DEVICE_POINTER, FrontEnd, InputDescriptor, SET_INPUT_DESCRIPTORS};

/// In the order of libretro's ids: B, Y, Select, Start, the four directions, A, X, L and R.
const BUTTONS: [(Input, &CStr); 12] = [
    (Input::Esc, c"Back"),
    (Input::Help, c"Help"),
    (Input::Tab, c"Options, or the next field"),
    (Input::Enter, c"Confirm"),
    (Input::Up, c"Up"),
    (Input::Down, c"Down"),
    (Input::Left, c"Left"),
    (Input::Right, c"Right"),
    (Input::Enter, c"Confirm"),
    (Input::Backspace, c"Erase"),
    (Input::Undo, c"Undo"),
    (Input::Redo, c"Redo"),
];

// The pointer's ids. Each coordinate runs from minus `POINTER_EDGE` to `POINTER_EDGE` across the screen.
const POINTER_X: c_uint = 0;
const POINTER_Y: c_uint = 1;
const POINTER_PRESSED: c_uint = 2;
const POINTER_EDGE: i32 = 0x7fff;

/// What was held at the last frame.
#[derive(Default)]
pub struct Controls {
    /// A bit for each of [`BUTTONS`].
    held: u16,
    /// The index in [`BUTTONS`] of the button that was pressed last.
    latest: u8,
    repeat: KeyRepeat,
    /// Where the pointer was, if it was down. Once a finger has left, the front end no longer says where.
    touch: Option<(u16, u16)>,
}

impl Controls {
    pub fn describe(front_end: FrontEnd) {
        let labels = BUTTONS.iter().map(|(_, label)| label.as_ptr()).chain([null()]);
        let mut descriptors: Vec<InputDescriptor> = (0..)
            .zip(labels)
            .map(|(id, description)| InputDescriptor {
                port: 0,
                device: DEVICE_JOYPAD,
                index: 0,
                id,
                description,
            })
            .collect();
        // SAFETY: the list ends with a null description.
        unsafe { front_end.ask(SET_INPUT_DESCRIPTORS, descriptors.as_mut_slice()) };
    }

    /// Gives `app` what has happened in a frame, and says whether the user has chosen Quit.
    pub fn read(&mut self, front_end: FrontEnd, app: &mut App, elapsed_ms: u32) -> bool {
        let mut replies = self.read_joypad(front_end, app);
        if replies.is_empty() {
            let held = self.repeat.advance(elapsed_ms);
            replies.extend(held.map(|input| app.repeat(input)));
        }
        replies.push(self.read_pointer(front_end, app));
        replies.contains(&Reply::Quit)
    }

    /// Gives the app's reply to each new press.
    fn read_joypad(&mut self, front_end: FrontEnd, app: &mut App) -> Vec<Reply> {
        let held_before = std::mem::take(&mut self.held);
        let mut replies = Vec::new();
        for (place, (input, _)) in (0_u8..).zip(BUTTONS) {
            let is_down = front_end.input(DEVICE_JOYPAD, place.into()) != 0;
            let was_down = held_before >> place & 1 == 1;
            self.held |= u16::from(is_down) << place;
            if is_down && !was_down {
                self.latest = place;
                self.repeat = KeyRepeat::new();
                self.repeat.press(input);
                replies.push(app.input(input));
            } else if was_down && !is_down && place == self.latest {
                self.repeat.release(input);
            }
        }
        replies
    }

    fn read_pointer(&mut self, front_end: FrontEnd, app: &mut App) -> Reply {
        let x = pixel_at(front_end.input(DEVICE_POINTER, POINTER_X), app.screen().width);
        let y = pixel_at(front_end.input(DEVICE_POINTER, POINTER_Y), app.screen().height);
        let is_down = front_end.input(DEVICE_POINTER, POINTER_PRESSED) != 0;
        let before = self.touch;
        self.touch = is_down.then_some((x, y));
        match (before, self.touch) {
            (None, Some((x, y))) => app.pointer(Pointer::Press, x, y),
            (Some((x, y)), None) => app.pointer(Pointer::Release, x, y),
            _ => Reply::Continue,
        }
    }

    pub fn write(&self, out: &mut Writer<'_>) {
        let (x, y) = self.touch.unwrap_or_default();
        out.u16(self.held);
        out.byte(self.latest);
        out.u32(self.repeat.wake_in_ms().unwrap_or(0));
        out.flag(self.touch.is_some());
        out.u16(x);
        out.u16(y);
    }

    pub fn restored(input: &mut Reader<'_>) -> Option<Self> {
        let held = input.u16()?;
        let latest = input.byte()?;
        let due_in_ms = input.u32()?;
        let mut repeat = KeyRepeat::new();
        if due_in_ms > 0 {
            repeat.press(BUTTONS.get(usize::from(latest))?.0);
            repeat.advance(repeat.wake_in_ms()?.checked_sub(due_in_ms)?);
        }
        Some(Self { held, latest, repeat, touch: input.flag()?.then_some((input.u16()?, input.u16()?)) })
    }
}

/// For a pointer that is off the screen, RetroArch gives the edge, and its older releases one past the edge.
fn pixel_at(coordinate: i16, side: u16) -> u16 {
    let coordinate = i32::from(coordinate);
    if coordinate.abs() >= POINTER_EDGE {
        return u16::MAX;
    }
    ((coordinate + POINTER_EDGE) * i32::from(side) / (2 * POINTER_EDGE)) as u16
}
