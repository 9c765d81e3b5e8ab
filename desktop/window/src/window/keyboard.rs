//! What each key asks for.
//!
//! minifb's `Key`s follow the American layout, so they are used only for the buttons. Letters are taken as they are typed.

use labcade_core::{Input, KeyRepeat};
use minifb::Key;

use super::events::{Event, Modifiers, Request};
use super::layouts::latin_for;

const IS_MAC: bool = cfg!(target_os = "macos");
const NO_MODIFIERS: Modifiers = Modifiers { control: false, alt: false, logo: false };
/// The modifier of copy, paste, undo and redo.
const SHORTCUT: Modifiers = Modifiers { control: !IS_MAC, alt: false, logo: IS_MAC };

#[derive(Default)]
pub struct Keyboard {
    keys_down: Vec<Key>,
    /// What the system last reported, if it reports them.
    modifiers: Option<Modifiers>,
    /// Our own repeat of the buttons, as minifb has none on Wayland.
    repeat: KeyRepeat,
    /// Whether the latest press was of a key that was down already, so that its character is the system's repeat.
    is_typing_again: bool,
}

impl Keyboard {
    /// What `events` and any held key ask for, `elapsed_ms` after the last call.
    pub fn requests(&mut self, events: &[Event], elapsed_ms: u32) -> Vec<Request> {
        let due = self.repeat.advance(elapsed_ms);
        let repeating = self.repeat;
        let mut requests = Vec::new();
        for (place, &event) in events.iter().enumerate() {
            match event {
                Event::Typed(character) => requests.extend(self.typed(character)),
                Event::Pressed(key) if self.types_a_digit(key, events, place) => {}
                Event::Pressed(key) => requests.extend(self.press(key)),
                Event::Released(key) => self.release(key),
                Event::Modified(modifiers) => self.modifiers = Some(modifiers),
                // The keys that are down will be released in another window.
                Event::FocusLost => *self = Self::default(),
                Event::Asked(request) => requests.push(request),
            }
        }
        // A key that has been released may have come up before its repeat was due.
        requests.extend(due.filter(|_| self.repeat == repeating).map(Request::Repeat));
        requests
    }

    /// How soon a held key will repeat.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.repeat.wake_in_ms()
    }

    fn modifiers(&self) -> Modifiers {
        self.modifiers.unwrap_or(Modifiers {
            control: self.holds(Key::LeftCtrl, Key::RightCtrl),
            alt: !IS_MAC && self.holds(Key::LeftAlt, Key::RightAlt),
            logo: self.holds(Key::LeftSuper, Key::RightSuper),
        })
    }

    fn holds(&self, left: Key, right: Key) -> bool {
        self.keys_down.contains(&left) || self.keys_down.contains(&right)
    }

    fn typed(&self, character: char) -> Option<Request> {
        if self.modifiers() == SHORTCUT {
            return shortcut(character, self.holds(Key::LeftShift, Key::RightShift));
        }
        // X11 also sends the buttons as control characters, and macOS as private-use ones.
        let is_text = !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character);
        let request = if self.is_typing_again { Request::Repeat } else { Request::Input };
        (is_text && self.modifiers() == NO_MODIFIERS).then_some(request(Input::Char(character)))
    }

    fn press(&mut self, key: Key) -> Option<Request> {
        self.is_typing_again = self.keys_down.contains(&key);
        if !self.is_typing_again {
            self.keys_down.push(key);
        }
        let has_shift = self.holds(Key::LeftShift, Key::RightShift);
        let input = match key {
            Key::Insert if has_shift => return Some(Request::Paste),
            Key::Insert if self.modifiers().control => return Some(Request::Copy),
            // On Windows minifb does not pass Alt+F4 on to the system.
            Key::F4 if self.modifiers().alt => return Some(Request::Close),
            Key::Home | Key::End if has_shift => return Some(Request::Input(Input::SelectAll)),
            Key::Tab if has_shift => Input::BackTab,
            _ => button(key)?,
        };
        self.repeat.press(input).then_some(Request::Input(input))
    }

    fn release(&mut self, key: Key) {
        self.is_typing_again = false;
        self.keys_down.retain(|&down| down != key);
        if let Some(input) = button(key) {
            self.repeat.release(input);
        }
        // Shift may have come up first.
        if key == Key::Tab {
            self.repeat.release(Input::BackTab);
        }
    }

    /// Whether `key`, pressed at `place` in `events`, is on the number pad with Num Lock on.
    ///
    /// minifb names the key alike either way. A digit comes just after its key, or on Wayland just before.
    fn types_a_digit(&self, key: Key, events: &[Event], place: usize) -> bool {
        let Some((_, digits)) = number_pad(key) else { return false };
        let mut neighbours = events.iter().take(place + 2).skip(place.saturating_sub(1));
        // On Windows, Alt and the number pad spell a character's code.
        self.modifiers() != NO_MODIFIERS
            || neighbours.any(|event| matches!(event, Event::Typed(typed) if digits.contains(*typed)))
    }
}

/// Shortcuts are told by their letters, so that they follow the layout. X11 and Windows type Ctrl+A as U+0001, and so on.
fn shortcut(character: char, has_shift: bool) -> Option<Request> {
    Some(match latin_for(character) {
        'a' | 'A' | '\x01' => Request::Input(Input::SelectAll),
        'c' | 'C' | '\x03' => Request::Copy,
        'v' | 'V' | '\x16' => Request::Paste,
        'y' | 'Y' | '\x19' => Request::Input(Input::Redo),
        'z' | 'Z' | '\x1a' => Request::Input(if has_shift { Input::Redo } else { Input::Undo }),
        _ => return None,
    })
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

#[cfg(test)]
mod tests {
    use super::Event::{FocusLost, Modified, Pressed, Released, Typed};
    use super::*;

    fn requests(events: &[Event]) -> Vec<Request> {
        Keyboard::default().requests(events, 0)
    }

    #[test]
    fn only_real_characters_are_typed() {
        let events = [Typed('\r'), Typed('\x7f'), Typed('\u{f700}'), Typed('é'), Pressed(Key::A)];
        assert_eq!(requests(&events), [Request::Input(Input::Char('é'))]);
    }

    #[test]
    fn a_held_arrow_repeats_by_the_timer_until_focus_is_lost() {
        let mut keyboard = Keyboard::default();
        // The time before the press does not count.
        assert_eq!(keyboard.requests(&[Pressed(Key::Left)], 1_000), [Request::Input(Input::Left)]);
        assert_eq!(keyboard.requests(&[Pressed(Key::Left)], 200), []);
        assert_eq!(keyboard.requests(&[], 200), [Request::Repeat(Input::Left)]);
        assert_eq!(keyboard.requests(&[FocusLost], 1_000), []);
        assert_eq!(keyboard.wake_in_ms(), None);
    }

    #[test]
    fn a_letter_is_a_repeat_until_its_key_comes_up() {
        let press = [Pressed(Key::R), Typed('r')];
        let events = [&press[..], &press, &[Released(Key::R)], &press].concat();
        let expected = [Request::Input, Request::Repeat, Request::Input].map(|kind| kind(Input::Char('r')));
        assert_eq!(requests(&events), expected);
    }

    #[test]
    fn shift_turns_tab_round_and_may_come_up_first() {
        let mut keyboard = Keyboard::default();
        let keys = [Key::LeftShift, Key::Tab];
        assert_eq!(keyboard.requests(&keys.map(Pressed), 0), [Request::Input(Input::BackTab)]);
        assert_eq!(keyboard.requests(&keys.map(Released), 1_000), []);
    }

    #[test]
    fn enter_never_repeats() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.requests(&[Pressed(Key::NumPadEnter)], 0), [Request::Input(Input::Enter)]);
        assert_eq!(keyboard.requests(&[], 1_000), []);
    }

    #[test]
    fn shortcuts_undo_and_redo_even_if_the_press_of_their_modifier_was_not_seen() {
        let letters = ['z', '\x1a', 'y', '\x19'].map(Typed);
        let events = [&[Modified(SHORTCUT)][..], &letters, &[Pressed(Key::LeftShift), Typed('Z')]].concat();
        let inputs = [Input::Undo, Input::Undo, Input::Redo, Input::Redo, Input::Redo];
        assert_eq!(requests(&events), inputs.map(Request::Input));
    }

    /// Wayland sends the plain letter whatever is held.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_modifier_stops_typing_until_focus_is_lost() {
        let held = |key| requests(&[Pressed(key), Typed('1'), Typed('V'), FocusLost, Typed('c')]);
        let letter = Request::Input(Input::Char('c'));
        assert_eq!(held(Key::LeftCtrl), [Request::Paste, letter]);
        assert_eq!([held(Key::RightAlt), held(Key::LeftSuper)], [[letter]; 2]);
    }
}
