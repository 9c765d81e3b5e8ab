//! A surface that leaves all but the waiting to minifb, on systems that keep a covered window's picture.

use std::time::{Duration, Instant};

use labcade_core::kit::Rect;
use minifb::Window;

use super::mouse::{Mouse, wheel};
use super::surface::{News, Surface};
use crate::picture::Picture;

/// On Wayland minifb silently drops a frame while the compositor is behind, so the last one is shown again.
const ENCORE_DELAY: Duration = Duration::from_millis(250);

/// Sleeps for at most a time, and says whether minifb may have events to read.
type Wait = fn(&Window, Duration) -> bool;
/// Says whether keys go to the window.
type HasFocus = fn(&mut Window) -> bool;

pub struct Plain {
    window: Window,
    wait: Wait,
    has_focus: HasFocus,
    mouse: Mouse,
    had_focus: bool,
    /// minifb reads events when it shows a picture too, and those would not end a wait.
    may_have_news: bool,
    encore: Option<Instant>,
}

impl Plain {
    pub fn new(window: Window, wait: Wait, has_focus: HasFocus) -> Self {
        Self {
            window,
            wait,
            has_focus,
            mouse: Mouse::default(),
            had_focus: false,
            may_have_news: true,
            encore: None,
        }
    }
}

impl Surface for Plain {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Duration) -> News {
        let window = &mut self.window;
        let has_shown = std::mem::take(&mut self.may_have_news);
        let has_woken = !has_shown && (self.wait)(window, timeout);
        if has_woken {
            window.update();
        }
        let has_focus = (self.has_focus)(window);
        News {
            clicks: self.mouse.clicks(window),
            // minifb reports a turn until its next update.
            wheel: wheel(window).filter(|_| has_shown || has_woken),
            has_lost_focus: std::mem::replace(&mut self.had_focus, has_focus) && !has_focus,
            size: window.get_size(),
            ..News::default()
        }
    }

    fn show(&mut self, picture: &Picture, changes: &[Rect]) -> minifb::Result<()> {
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
