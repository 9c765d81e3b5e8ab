//! How the loop waits for a window, hears from it and draws in it.

use std::time::Duration;

use labcade_core::kit::Rect;
use minifb::Window;

use super::mouse::{Click, Wheel};
use crate::picture::{Picture, Size};

/// What has happened during a wait, apart from keys, which minifb gives to the keyboard.
#[derive(Default)]
pub struct News {
    pub clicks: Vec<Click>,
    pub wheel: Option<Wheel>,
    /// Whether a key was pressed before the first click. After a stall, that decides which field gets a digit.
    pub keys_came_first: bool,
    pub has_lost_focus: bool,
    /// How many keys were pressed after the focus was lost, and so after it came back.
    pub presses_since_focus_loss: usize,
    pub right_alt_is_alt_gr: bool,
    pub size: Size,
}

pub trait Surface {
    fn window(&mut self) -> &mut Window;

    /// Sleeps until something happens to the window, or for at most `timeout`.
    fn wait(&mut self, timeout: Duration) -> News;

    /// Brings the window up to date with a picture that has changed in these areas, if in any.
    fn show(&mut self, picture: &Picture, changes: &[Rect]) -> minifb::Result<()>;
}
