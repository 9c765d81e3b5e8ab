//! Clicks, found by asking minifb which buttons are down.
//!
//! A press and a release that minifb reads at one go are lost, so X11's surface does not use this module.

use labcade_core::{Pointer, Purpose};
use minifb::{MouseButton, MouseMode, Window};

/// What happened, at a pixel of the window.
pub type Click = (Pointer, (i32, i32));

/// A turn of the wheel: the purpose of the button that scrolls its way, and the pointer's pixel in the window.
pub type Wheel = (Purpose, (i32, i32));

/// Whether the left and the right button were down at the last look.
#[derive(Default)]
pub struct Mouse([bool; 2]);

impl Mouse {
    /// The clicks since the last call.
    pub fn clicks(&mut self, window: &Window) -> Vec<Click> {
        let are_down = [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button));
        let changes = changes(std::mem::replace(&mut self.0, are_down), are_down);
        changes.map(|pointer| (pointer, place(window))).collect()
    }
}

/// The turn that minifb has read in its latest update.
pub fn wheel(window: &Window) -> Option<Wheel> {
    let (_, upwards) = window.get_scroll_wheel().filter(|(_, upwards)| upwards.abs() >= 1.0)?;
    Some((if upwards > 0.0 { Purpose::ScrollUp } else { Purpose::ScrollDown }, place(window)))
}

fn place(window: &Window) -> (i32, i32) {
    let (x, y) = window.get_unscaled_mouse_pos(MouseMode::Pass).unwrap_or((-1.0, -1.0));
    (x as i32, y as i32)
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
