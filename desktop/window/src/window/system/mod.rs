//! What minifb leaves to each system. Every system's module has two functions:
//!
//! - `prepare` comes before the window and any thread, and gives the display's size if it is known.
//! - `surface` begins to send the window's [events](super::events), and gives its [`Surface`].

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux/mod.rs")]
mod this;

use std::error::Error;
use std::time::Duration;

use labcade_core::kit::Rect;
use minifb::Window;

use crate::picture::{Picture, Size};
pub use this::{prepare, surface};

type Opened = Result<Box<dyn Surface>, Box<dyn Error>>;

/// How the loop waits for a window and draws in it.
pub trait Surface {
    fn window(&mut self) -> &mut Window;

    /// Sleeps until something happens to the window, or for at most `timeout`, and sends the events. minifb cannot wait.
    fn wait(&mut self, timeout: Duration);

    /// In the pixels that the picture should have.
    fn size(&mut self) -> Size {
        self.window().get_size()
    }

    /// Brings the window up to date with a picture that has changed in these areas, if in any. It may send events too.
    fn show(&mut self, picture: &Picture, changes: &[Rect]) -> minifb::Result<()> {
        if changes.is_empty() { Ok(()) } else { show_whole(self.window(), picture) }
    }
}

fn show_whole(window: &mut Window, picture: &Picture) -> minifb::Result<()> {
    let (pixels, (width, height)) = picture.pixels();
    window.update_with_buffer(pixels, width, height)
}
