//! How the loop waits for a window, hears from it and draws in it.

use std::time::{Duration, Instant};

use minifb::Window;

use super::mouse::{Click, Mouse};
use super::picture::{Area, Picture};
use super::size::Size;
use super::system;

/// On Wayland minifb silently drops a frame while the compositor is behind, so the last one is shown again.
const ENCORE_DELAY: Duration = Duration::from_millis(250);

/// What has happened during a wait, apart from keys, which minifb gives to the keyboard.
#[derive(Default)]
pub struct News {
    pub clicks: Vec<Click>,
    /// Whether a key was pressed before the first click. After a stall, that decides which field gets a digit.
    pub keys_came_first: bool,
    pub has_lost_focus: bool,
    pub right_alt_is_alt_gr: bool,
    pub size: Size,
}

pub trait Surface {
    fn window(&mut self) -> &mut Window;

    /// Sleeps until something happens to the window, or for at most `timeout`.
    fn wait(&mut self, timeout: Duration) -> News;

    /// Brings the window up to date with a picture that has changed in these areas, if in any.
    fn show(&mut self, picture: &Picture, changes: &[Area]) -> minifb::Result<()>;
}

/// A surface that leaves all but the waiting to minifb, on systems that keep a covered window's picture.
pub struct Plain {
    window: Window,
    mouse: Mouse,
    had_focus: bool,
    /// minifb reads events when it shows a picture too, and those would not end a wait.
    may_have_news: bool,
    encore: Option<Instant>,
}

impl Plain {
    pub fn new(window: Window) -> Self {
        Self { window, mouse: Mouse::default(), had_focus: false, may_have_news: true, encore: None }
    }
}

impl Surface for Plain {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Duration) -> News {
        let window = &mut self.window;
        if !std::mem::take(&mut self.may_have_news) && system::wait(window, timeout) {
            window.update();
        }
        let has_focus = system::has_focus(window);
        News {
            clicks: self.mouse.clicks(window),
            has_lost_focus: std::mem::replace(&mut self.had_focus, has_focus) && !has_focus,
            size: window.get_size(),
            ..News::default()
        }
    }

    fn show(&mut self, picture: &Picture, changes: &[Area]) -> minifb::Result<()> {
        let now = Instant::now();
        if !changes.is_empty() {
            self.encore = Some(now + ENCORE_DELAY);
        } else if self.encore.take_if(|due| now >= *due).is_none() {
            return Ok(());
        }
        self.may_have_news = true;
        let (pixels, (width, height)) = picture.pixels();
        self.window.update_with_buffer(pixels, width, height)
    }
}
