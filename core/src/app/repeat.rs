//! A held key, and when it counts again.

use crate::kit::Input;

const DELAY_MS: u32 = 400;
const INTERVAL_MS: u32 = 70;

/// Repeats the key that was pressed last, for a host that hears only of presses and releases.
///
/// Enter, Esc and Help never repeat, as they would skip a result or leave a screen.
///
/// ```
/// use labcade_core::{Input, KeyRepeat};
///
/// let mut repeat = KeyRepeat::new();
/// assert!(repeat.press(Input::Left)); // So give it to the app.
/// assert_eq!(repeat.wake_in_ms(), Some(400));
/// assert_eq!(repeat.advance(400), Some(Input::Left)); // And this too.
/// repeat.release(Input::Left);
/// assert_eq!(repeat.wake_in_ms(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KeyRepeat {
    held: Option<Input>,
    due_in_ms: u32,
}

impl KeyRepeat {
    /// Starts with no key held. Use a new one when the host loses the keyboard, as it may then miss a release.
    pub const fn new() -> Self {
        Self { held: None, due_in_ms: 0 }
    }

    /// Says whether the press counts. A press of the key already held is the system's own repeat, and does not count.
    pub fn press(&mut self, input: Input) -> bool {
        let is_new = self.held != Some(input);
        if is_new {
            *self = Self { held: Some(input), due_in_ms: DELAY_MS };
        }
        is_new
    }

    /// Ends the repeat, if it is of `input`.
    pub fn release(&mut self, input: Input) {
        self.held.take_if(|held| *held == input);
    }

    /// Lets time pass, and gives the key if it is due. However long a host has stalled, it is due only once.
    pub fn advance(&mut self, elapsed_ms: u32) -> Option<Input> {
        let left_ms = self.wake_in_ms()?.saturating_sub(elapsed_ms);
        self.due_in_ms = if left_ms == 0 { INTERVAL_MS } else { left_ms };
        self.held.filter(|_| left_ms == 0)
    }

    /// How soon [`advance`](Self::advance) will give a key, if it will.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.held
            .filter(|held| !matches!(held, Input::Enter | Input::Esc | Input::Help))
            .map(|_| self.due_in_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_key_repeats_after_a_delay_and_once_after_a_stall() {
        let mut repeat = KeyRepeat::new();
        assert_eq!(
            [Input::Up, Input::Left, Input::Left].map(|input| repeat.press(input)),
            [true, true, false]
        );
        repeat.release(Input::Up);
        let left = Some(Input::Left);
        assert_eq!(
            [399, 1, 69, 1, u32::MAX, 0].map(|ms| repeat.advance(ms)),
            [None, left, None, left, left, None]
        );
    }

    #[test]
    fn enter_esc_and_help_count_once_until_they_are_released() {
        for input in [Input::Enter, Input::Esc, Input::Help] {
            let mut repeat = KeyRepeat::new();
            assert_eq!(
                (repeat.press(input), repeat.advance(60_000), repeat.press(input)),
                (true, None, false)
            );
            repeat.release(input);
            assert!(repeat.press(input));
        }
    }
}
