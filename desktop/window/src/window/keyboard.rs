//! Keys as inputs, in order and with none lost.
//!
//! Polling minifb misses most fast taps, so its callback's events are queued.
//! Its `Key`s follow the American layout, so they are used only for the buttons.

use std::sync::mpsc::{Receiver, Sender, channel};

use labcade_core::{Input, KeyRepeat};
use minifb::{InputCallback, Key, Window};

use super::layouts::latin_for;
use super::modifiers::Modifiers;
use super::surface::News;
use super::system;

/// What X11 and Windows type for Ctrl with a letter.
const CONTROL_A: char = '\x01';
const CONTROL_C: char = '\x03';
const CONTROL_V: char = '\x16';
const CONTROL_Y: char = '\x19';
const CONTROL_Z: char = '\x1a';

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Input(Input),
    /// A key that is still down.
    Repeat(Input),
    Copy,
    Paste,
    Close,
}

#[derive(Clone, Copy)]
enum Event {
    Typed(char),
    Pressed(Key),
    Released(Key),
}

struct Callback(Sender<(Event, Option<Modifiers>)>);

impl Callback {
    fn send(&self, event: Event) {
        let _ = self.0.send((event, system::modifiers()));
    }
}

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        char::from_u32(code).into_iter().for_each(|character| self.send(Event::Typed(character)));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        self.send(if is_down { Event::Pressed(key) } else { Event::Released(key) });
    }
}

pub struct Keyboard {
    events: Receiver<(Event, Option<Modifiers>)>,
    keys_down: Vec<Key>,
    /// Our own repeat of the buttons, as Wayland has none.
    repeat: KeyRepeat,
    /// Whether the latest press was of a key that was down already, so that its character is the system's repeat.
    is_typing_again: bool,
}

impl Keyboard {
    pub fn attach(window: &mut Window) -> Self {
        let (callback, keyboard) = Self::with_callback();
        window.set_input_callback(Box::new(callback));
        keyboard
    }

    fn with_callback() -> (Callback, Self) {
        let (sender, events) = channel();
        (
            Callback(sender),
            Self { events, keys_down: Vec::new(), repeat: KeyRepeat::new(), is_typing_again: false },
        )
    }

    /// The strokes since the last call, which was `elapsed_ms` ago.
    pub fn strokes(&mut self, elapsed_ms: u32, news: &News) -> Vec<Stroke> {
        let (due, repeating) = (self.repeat.advance(elapsed_ms), self.repeat);
        let mut strokes = Vec::new();
        let events: Vec<_> = self.events.try_iter().collect();
        let focus_loss = news.has_lost_focus.then(|| place_of_focus_loss(&events, news));
        for (place, &(event, modifiers)) in events.iter().enumerate() {
            if focus_loss == Some(place) {
                self.release_all();
            }
            let modifiers = modifiers.unwrap_or(Modifiers::among(&self.keys_down, news.right_alt_is_alt_gr));
            match event {
                Event::Typed(character) => match typed(character, modifiers) {
                    Some(Stroke::Input(Input::Undo)) if self.has_shift() => {
                        strokes.push(Stroke::Input(Input::Redo))
                    }
                    Some(Stroke::Input(Input::Char(_))) if self.is_typing_again => {
                        strokes.push(Stroke::Repeat(Input::Char(character)))
                    }
                    stroke => strokes.extend(stroke),
                },
                Event::Pressed(key) if types_a_digit(key, place, &events, modifiers) => {}
                Event::Pressed(key) => strokes.extend(self.press(key, modifiers)),
                Event::Released(key) => self.release(key),
            }
        }
        if focus_loss == Some(events.len()) {
            self.release_all();
        }
        // Drop the repeat if its key was released meanwhile, as the release may have come before the repeat was due.
        strokes.extend(due.filter(|_| self.repeat == repeating).map(Stroke::Repeat));
        strokes
    }

    /// How soon a held key will repeat.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.repeat.wake_in_ms()
    }

    fn press(&mut self, key: Key, modifiers: Modifiers) -> Option<Stroke> {
        self.is_typing_again = self.keys_down.contains(&key);
        if !self.is_typing_again {
            self.keys_down.push(key);
        }
        let has_shift = self.has_shift();
        let input = match key {
            Key::Insert if has_shift => return Some(Stroke::Paste),
            Key::Insert if modifiers.control => return Some(Stroke::Copy),
            // On Windows minifb does not pass Alt+F4 on to the system.
            Key::F4 if modifiers.alt => return Some(Stroke::Close),
            Key::Home | Key::End if has_shift => return Some(Stroke::Input(Input::SelectAll)),
            Key::Tab if has_shift => Input::BackTab,
            _ => button(key)?,
        };
        // macOS never reports the release of a key pressed with Cmd, so such a key must not start a repeat.
        (modifiers.logo || self.repeat.press(input)).then_some(Stroke::Input(input))
    }

    fn has_shift(&self) -> bool {
        self.keys_down.iter().any(|key| matches!(key, Key::LeftShift | Key::RightShift))
    }

    /// The release of a key that is down when focus goes is sent to another window.
    fn release_all(&mut self) {
        self.keys_down.clear();
        self.repeat = KeyRepeat::new();
        self.is_typing_again = false;
    }

    fn release(&mut self, key: Key) {
        self.is_typing_again = false;
        self.keys_down.retain(|&down| down != key);
        button(key).into_iter().for_each(|input| self.repeat.release(input));
        // Shift may have come up first.
        if key == Key::Tab {
            self.repeat.release(Input::BackTab);
        }
    }
}

/// How many of `events` came before the window lost the focus.
fn place_of_focus_loss(events: &[(Event, Option<Modifiers>)], news: &News) -> usize {
    let presses = (0..events.len()).filter(|&place| matches!(events[place].0, Event::Pressed(_)));
    presses.rev().take(news.presses_since_focus_loss).min().unwrap_or(events.len())
}

/// Whether `key`, pressed at `place` in `events`, is on the number pad with Num Lock on.
///
/// minifb names the key alike either way. A digit comes just after its key, or on Wayland just before.
fn types_a_digit(
    key: Key,
    place: usize,
    events: &[(Event, Option<Modifiers>)],
    modifiers: Modifiers,
) -> bool {
    let Some((_, digits)) = number_pad(key) else { return false };
    let mut neighbours = events.iter().take(place + 2).skip(place.saturating_sub(1));
    // On Windows, Alt and the number pad spell a character's code.
    modifiers != Modifiers::NONE
        || neighbours.any(|(event, _)| matches!(event, Event::Typed(typed) if digits.contains(*typed)))
}

/// What a key of the number pad does with Num Lock off, and what it may type with Num Lock on.
fn number_pad(key: Key) -> Option<(Input, &'static str)> {
    Some(match key {
        Key::NumPad8 => (Input::Up, "8"),
        Key::NumPad2 => (Input::Down, "2"),
        Key::NumPad4 => (Input::Left, "4"),
        Key::NumPad6 => (Input::Right, "6"),
        Key::NumPad7 => (Input::Home, "7"),
        Key::NumPad1 => (Input::End, "1"),
        Key::NumPadDot => (Input::Delete, ".,"),
        _ => return None,
    })
}

/// Shortcuts are told by their letters, so that they follow the layout.
fn typed(character: char, modifiers: Modifiers) -> Option<Stroke> {
    // X11 also sends the buttons as control characters, and macOS as private-use ones.
    let is_text = !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character);
    // Ctrl may have gone down before the window had the focus.
    let control = modifiers.control || matches!(character, CONTROL_C | CONTROL_V);
    match (latin_for(character), Modifiers { control, ..modifiers }) {
        ('a' | 'A' | CONTROL_A, Modifiers::SHORTCUT) => Some(Stroke::Input(Input::SelectAll)),
        ('c' | 'C' | CONTROL_C, Modifiers::SHORTCUT) => Some(Stroke::Copy),
        ('v' | 'V' | CONTROL_V, Modifiers::SHORTCUT) => Some(Stroke::Paste),
        ('z' | 'Z' | CONTROL_Z, Modifiers::SHORTCUT) => Some(Stroke::Input(Input::Undo)),
        ('y' | 'Y' | CONTROL_Y, Modifiers::SHORTCUT) => Some(Stroke::Input(Input::Redo)),
        (_, Modifiers::NONE) if is_text => Some(Stroke::Input(Input::Char(character))),
        _ => None,
    }
}

fn button(key: Key) -> Option<Input> {
    Some(match key {
        Key::Up => Input::Up,
        Key::Down => Input::Down,
        Key::Left => Input::Left,
        Key::Right => Input::Right,
        Key::Enter | Key::NumPadEnter => Input::Enter,
        Key::Escape => Input::Esc,
        Key::Tab => Input::Tab,
        Key::Backspace => Input::Backspace,
        Key::Delete => Input::Delete,
        Key::Home => Input::Home,
        Key::End => Input::End,
        Key::F1 => Input::Help,
        _ => number_pad(key)?.0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keyboard: &mut Keyboard, elapsed_ms: u32) -> Vec<Stroke> {
        keyboard.strokes(elapsed_ms, &News::default())
    }

    fn lose_focus(keyboard: &mut Keyboard) -> Vec<Stroke> {
        keyboard.strokes(1_000, &News { has_lost_focus: true, ..News::default() })
    }

    #[test]
    fn only_real_characters_are_typed() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        [0x0d, 0x1b, 0x7f, 0xf700, 0xd83d, 0xe9].into_iter().for_each(|code| callback.add_char(code));
        callback.set_key_state(Key::A, true);
        callback.set_key_state(Key::NumPadEnter, true);
        assert_eq!(after(&mut keyboard, 0), [Input::Char('é'), Input::Enter].map(Stroke::Input));
    }

    #[test]
    fn a_held_arrow_repeats_by_the_timer_until_focus_is_lost() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        callback.set_key_state(Key::Left, true);
        // The time before the press does not count.
        assert_eq!(after(&mut keyboard, 1_000), [Stroke::Input(Input::Left)]);
        callback.set_key_state(Key::Left, true);
        assert_eq!(after(&mut keyboard, 200), []);
        assert_eq!(after(&mut keyboard, 200), [Stroke::Repeat(Input::Left)]);
        assert_eq!((lose_focus(&mut keyboard), keyboard.wake_in_ms()), (vec![], None));
    }

    #[test]
    fn a_letter_is_a_repeat_until_its_key_comes_up() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        for is_down in [true, true, false, true] {
            callback.set_key_state(Key::R, is_down);
            if is_down {
                callback.add_char('r'.into());
            }
        }
        let letter = Input::Char('r');
        assert_eq!(
            after(&mut keyboard, 0),
            [Stroke::Input(letter), Stroke::Repeat(letter), Stroke::Input(letter)]
        );
    }

    #[test]
    fn shift_turns_tab_round_and_may_come_up_first() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        [Key::LeftShift, Key::Tab].into_iter().for_each(|key| callback.set_key_state(key, true));
        assert_eq!(after(&mut keyboard, 0), [Stroke::Input(Input::BackTab)]);
        [Key::LeftShift, Key::Tab].into_iter().for_each(|key| callback.set_key_state(key, false));
        assert_eq!(after(&mut keyboard, 1_000), []);
    }

    #[test]
    fn enter_never_repeats() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        callback.set_key_state(Key::Enter, true);
        assert_eq!(after(&mut keyboard, 0), [Stroke::Input(Input::Enter)]);
        assert_eq!(after(&mut keyboard, 1_000), []);
    }

    /// On a Mac, the number pad's Enter types `CONTROL_C`.
    #[cfg(not(target_os = "macos"))]
    #[test]
    fn control_c_copies_even_if_the_press_of_ctrl_was_not_seen() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        callback.add_char(CONTROL_C.into());
        assert_eq!(after(&mut keyboard, 0), [Stroke::Copy]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn control_z_undoes_and_control_y_redoes() {
        let (mut callback, mut keyboard) = Keyboard::with_callback();
        callback.set_key_state(Key::LeftCtrl, true);
        "z\x1ay\x19".chars().for_each(|character| callback.add_char(character.into()));
        let inputs = [Input::Undo, Input::Undo, Input::Redo, Input::Redo];
        assert_eq!(after(&mut keyboard, 0), inputs.map(Stroke::Input));
        callback.set_key_state(Key::LeftShift, true);
        callback.add_char(CONTROL_Z.into());
        assert_eq!(after(&mut keyboard, 0), [Stroke::Input(Input::Redo)]);
    }

    /// Wayland sends the plain letter whatever is held.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_modifier_stops_typing_until_focus_is_lost() {
        let copy_and_paste = vec![Stroke::Copy, Stroke::Paste];
        for (key, strokes) in
            [(Key::LeftCtrl, copy_and_paste), (Key::RightAlt, vec![]), (Key::LeftSuper, vec![])]
        {
            let (mut callback, mut keyboard) = Keyboard::with_callback();
            callback.set_key_state(key, true);
            "b1cV".chars().for_each(|character| callback.add_char(character.into()));
            assert_eq!(lose_focus(&mut keyboard), strokes);
            callback.add_char('c'.into());
            assert_eq!(after(&mut keyboard, 0), [Stroke::Input(Input::Char('c'))]);
        }
    }
}
