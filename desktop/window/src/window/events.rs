//! One queue of all that the user does, in the order in which it was done.
//!
//! minifb says only which keys and buttons are down now, which misses a quick tap. So its callback sends the keys
//! here, and each [system](super::system) sends the rest.

use std::sync::{Mutex, MutexGuard, PoisonError};

use labcade_core::{Input, Pointer};
use minifb::{InputCallback, Key};

/// It is global, as the systems' callbacks are.
static QUEUE: Mutex<Vec<Event>> = Mutex::new(Vec::new());

/// A pixel of the window.
pub type Point = (i32, i32);

#[derive(Clone, Copy)]
pub enum Event {
    Typed(char),
    Pressed(Key),
    Released(Key),
    /// The modifiers of the next key, from a system that knows them.
    #[cfg_attr(target_os = "macos", expect(dead_code))]
    Modified(Modifiers),
    FocusLost,
    Asked(Request),
}

/// What the user asks of the loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Input(Input),
    /// A key that is still down.
    Repeat(Input),
    Click(Pointer, Point),
    /// A turn of the wheel, where 1 is a notch upwards.
    Scroll(f32, Point),
    Copy,
    Paste,
    Close,
}

/// The keys that turn a letter into a command. AltGr and a Mac's Option type letters, so they do not count.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub control: bool,
    pub alt: bool,
    /// Super, Cmd or the Windows key.
    pub logo: bool,
}

pub fn queue() -> MutexGuard<'static, Vec<Event>> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn send(event: Event) {
    queue().push(event);
}

pub fn ask(request: Request) {
    send(Event::Asked(request));
}

#[derive(Default)]
pub struct KeyCallback {
    previous_code: u32,
}

impl InputCallback for KeyCallback {
    /// On Windows and macOS, minifb gives a character above U+FFFF, as in some Chinese names, as its two UTF-16 halves.
    fn add_char(&mut self, code: u32) {
        let halves = [self.previous_code as u16, code as u16];
        self.previous_code = code;
        if let Some(character) = char::from_u32(code).or_else(|| char::decode_utf16(halves).last()?.ok()) {
            send(Event::Typed(character));
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        send(if is_down { Event::Pressed(key) } else { Event::Released(key) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_halves_of_a_character_are_joined() {
        let mut callback = KeyCallback::default();
        "a𠮷𠀋".encode_utf16().for_each(|half| callback.add_char(half.into()));
        assert!(matches!(queue()[..], [Event::Typed('a'), Event::Typed('𠮷'), Event::Typed('𠀋')]));
    }
}
