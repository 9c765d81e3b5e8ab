//! What minifb leaves to each system. Every system's module has the same functions:
//!
//! - `prepare` comes before the window and any thread, and gives the display's size if it is known.
//! - `surface` gives the best [`Surface`](super::surface::Surface) that there is for a window.
//! - `modifiers` gives those of the key that minifb is now handling, where it does not report them itself.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux/mod.rs")]
mod this;

pub use this::{modifiers, prepare, surface};
