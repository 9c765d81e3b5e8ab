//! A held key, and when it counts again.

use super::{App, Programs, Reply};
use crate::gfx::Digest;
use crate::kit::Input;
use crate::kit::kind::Effects;

const DELAY_MS: u32 = 400;
const INTERVAL_MS: u32 = 70;

impl<P: Programs> App<P> {
    /// Handles a key that has been held since its [`input`](Self::input), each time that the system or a [`KeyRepeat`]
    /// repeats it. It never works a command that has appeared since it went down, and Enter, Esc and Help do nothing.
    ///
    /// ```
    /// use labcade_core::{App, Input, Program};
    ///
    /// let mut app = App::new(0);
    /// app.input(Input::Down);
    /// app.repeat(Input::Down);
    /// app.input(Input::Enter);
    /// app.repeat(Input::Enter);
    /// assert_eq!(app.showing(), Some(Program::Squares));
    /// ```
    pub fn repeat(&mut self, input: Input) -> Reply {
        self.catch_up();
        if repeats(input) && self.command_of(input) == self.shell.session.held_command {
            self.input(input)
        } else {
            Reply::Continue
        }
    }

    /// A hash of the id and the label of the command that `input` would work.
    pub(super) fn command_of(&mut self, input: Input) -> Digest {
        let is_covered = self.shell.session.overlay.is_some();
        let mut commands = self.bearings().commands.iter().filter(|_| !is_covered);
        let Some((id, label)) = commands
            .find_map(|command| Some((command.id.filter(|_| command.key == Some(input))?, command.label)))
        else {
            return Digest::START;
        };
        label.bytes().fold(Digest::START.with(id.number()), Digest::with_byte)
    }
}

/// Repeating Enter, Esc or Help would skip a result or leave a screen.
fn repeats(input: Input) -> bool {
    !matches!(input, Input::Enter | Input::Esc | Input::Help)
}

/// Repeats the key that was pressed last, for a host that hears only of presses and releases.
///
/// Enter, Esc and Help never repeat.
///
/// ```
/// use labcade_core::{Input, KeyRepeat};
///
/// let mut repeat = KeyRepeat::new();
/// assert!(repeat.press(Input::Left)); // So give it to `App::input`.
/// assert_eq!(repeat.wake_in_ms(), Some(400));
/// assert_eq!(repeat.advance(400), Some(Input::Left)); // And this to `App::repeat`.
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
        self.held.filter(|&held| repeats(held)).map(|_| self.due_in_ms)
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
