//! Keys as inputs, in order and with none lost.
//!
//! Polling minifb misses most fast taps, so its callback's events are queued.
//! Its `Key`s follow the American layout, so they are used only for the buttons.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use labcade_core::Input;
use minifb::{InputCallback, Key, Window};

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);

enum Event {
    Typed(char),
    Pressed(Input),
    Released(Input),
}

struct Callback {
    events: Sender<Event>,
    has_shift: bool,
}

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        // X11 also sends the buttons as control characters, and macOS as private-use ones.
        let is_text =
            |character: &char| !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(character);
        if let Some(character) = char::from_u32(code).filter(is_text) {
            let _ = self.events.send(Event::Typed(character));
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let input = match key {
            Key::Up => Input::Up,
            Key::Down => Input::Down,
            Key::Left => Input::Left,
            Key::Right => Input::Right,
            Key::Enter | Key::NumPadEnter => Input::Enter,
            Key::Escape => Input::Esc,
            // Shift may come up first, and then only this ends the repeat.
            Key::Tab if !is_down => {
                let _ = self.events.send(Event::Released(Input::BackTab));
                Input::Tab
            }
            Key::Tab if self.has_shift => Input::BackTab,
            Key::Tab => Input::Tab,
            Key::Backspace => Input::Backspace,
            Key::Delete => Input::Delete,
            Key::Home => Input::Home,
            Key::End => Input::End,
            Key::F1 => Input::Help,
            Key::LeftShift | Key::RightShift => return self.has_shift = is_down,
            _ => return,
        };
        let _ = self.events.send(if is_down { Event::Pressed(input) } else { Event::Released(input) });
    }
}

pub struct Keyboard {
    events: Receiver<Event>,
    /// The button last pressed, while it is down, and when it next repeats.
    held: Option<(Input, Instant)>,
    had_focus: bool,
}

impl Keyboard {
    pub fn attach(window: &mut Window) -> Self {
        let (sender, events) = channel();
        window.set_input_callback(Box::new(Callback { events: sender, has_shift: false }));
        Self { events, held: None, had_focus: false }
    }

    /// The inputs since the last call. Repeats come from our own timer, since Wayland has none.
    pub fn inputs(&mut self, now: Instant, has_focus: bool) -> Vec<Input> {
        let mut inputs = Vec::new();
        for event in self.events.try_iter() {
            let is_held = |input: Input| self.held.is_some_and(|(held, _)| held == input);
            match event {
                Event::Typed(character) => inputs.push(Input::Char(character)),
                // A second press with no release is the system's own repeat.
                Event::Pressed(input) if is_held(input) => {}
                Event::Pressed(input) => {
                    inputs.push(input);
                    self.held = Some((input, now + REPEAT_DELAY));
                }
                Event::Released(input) if is_held(input) => self.held = None,
                Event::Released(_) => {}
            }
        }
        // The release of a key that is down when focus goes is sent to another window.
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.held = None;
        }
        if let Some((input, due)) = &mut self.held
            && now >= *due
            && !matches!(input, Input::Enter | Input::Esc | Input::Help)
        {
            inputs.push(*input);
            *due = now + REPEAT_INTERVAL;
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keyboard() -> (Callback, Keyboard) {
        let (sender, events) = channel();
        (Callback { events: sender, has_shift: false }, Keyboard { events, held: None, had_focus: true })
    }

    #[test]
    fn only_real_characters_are_typed() {
        let (mut callback, mut keyboard) = keyboard();
        [0x0d, 0x1b, 0x7f, 0xf700, 0xd83d, 'é' as u32].into_iter().for_each(|code| callback.add_char(code));
        callback.set_key_state(Key::A, true);
        callback.set_key_state(Key::NumPadEnter, true);
        assert_eq!(keyboard.inputs(Instant::now(), true), [Input::Char('é'), Input::Enter]);
    }

    #[test]
    fn a_held_arrow_repeats_by_the_timer_until_focus_is_lost() {
        let (mut callback, mut keyboard) = keyboard();
        let start = Instant::now();
        callback.set_key_state(Key::Left, true);
        assert_eq!(keyboard.inputs(start, true), [Input::Left]);
        callback.set_key_state(Key::Left, true);
        assert_eq!(keyboard.inputs(start + REPEAT_DELAY / 2, true), []);
        assert_eq!(keyboard.inputs(start + REPEAT_DELAY, true), [Input::Left]);
        assert_eq!(keyboard.inputs(start + REPEAT_DELAY * 2, false), []);
    }

    #[test]
    fn shift_turns_tab_round_and_may_come_up_first() {
        let (mut callback, mut keyboard) = keyboard();
        let start = Instant::now();
        for (key, is_down) in
            [(Key::LeftShift, true), (Key::Tab, true), (Key::LeftShift, false), (Key::Tab, false)]
        {
            callback.set_key_state(key, is_down);
        }
        assert_eq!(keyboard.inputs(start, true), [Input::BackTab]);
        assert_eq!(keyboard.inputs(start + REPEAT_DELAY * 2, true), []);
    }

    #[test]
    fn enter_never_repeats() {
        let (mut callback, mut keyboard) = keyboard();
        let start = Instant::now();
        callback.set_key_state(Key::Enter, true);
        assert_eq!(keyboard.inputs(start, true), [Input::Enter]);
        assert_eq!(keyboard.inputs(start + REPEAT_DELAY * 2, true), []);
    }
}
