//! Clicks, in order and with where they happened.
//!
//! minifb keeps only whether a button is down, so a press and a release within one poll vanish.
//! On X11 the clicks are therefore read from a queue of our own.

use labcade_core::Pointer;
use minifb::{MouseButton, MouseMode, Window};

#[derive(Default)]
pub struct Clicks {
    /// What happened, at a pixel of the window.
    pub list: Vec<(Pointer, (i32, i32))>,
    /// Whether a key was pressed before the first of them. After a stall, that decides which field gets a digit.
    pub follow_keys: bool,
}

pub enum Mouse {
    #[cfg(all(unix, not(target_os = "macos")))]
    Queued(Box<super::x11_clicks::Queue>),
    /// Whether the left and the right button were down at the last look.
    Polled([bool; 2]),
}

impl Mouse {
    pub fn attach(window: &Window) -> Self {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(queue) = super::x11_clicks::Queue::take_over(window) {
            return Self::Queued(Box::new(queue));
        }
        Self::Polled(buttons_down(window))
    }

    /// The clicks since the last call.
    pub fn clicks(&mut self, window: &Window) -> Clicks {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Queued(queue) => queue.drain(),
            Self::Polled(were_down) => {
                let are_down = buttons_down(window);
                let (x, y) = window.get_unscaled_mouse_pos(MouseMode::Pass).unwrap_or((-1.0, -1.0));
                let changes = changes(std::mem::replace(were_down, are_down), are_down);
                Clicks {
                    list: changes.map(|pointer| (pointer, (x as i32, y as i32))).collect(),
                    follow_keys: false,
                }
            }
        }
    }
}

fn buttons_down(window: &Window) -> [bool; 2] {
    [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button))
}

fn changes([was_left, was_right]: [bool; 2], [left, right]: [bool; 2]) -> impl Iterator<Item = Pointer> {
    let of_left = (left != was_left).then_some(if left { Pointer::Press } else { Pointer::Release });
    of_left.into_iter().chain((right && !was_right).then_some(Pointer::Hold))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polled_button_speaks_only_when_it_changes() {
        let between = |before, after| changes(before, after).collect::<Vec<_>>();
        assert_eq!(between([false, false], [true, true]), [Pointer::Press, Pointer::Hold]);
        assert_eq!(between([true, true], [true, true]), []);
        assert_eq!(between([true, true], [false, false]), [Pointer::Release]);
    }
}
