//! The app in a minifb window.

mod autosave;
mod clipboard;
mod keyboard;
mod layouts;
mod modifiers;
mod mouse;
mod plain;
mod play;
mod signals;
mod size;
mod store;
mod surface;
mod system;
mod title;
mod unsaved;

use labcade_core::{App, Programs, Region};
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use crate::args::WindowArgs;
use crate::calendar::Calendar;
use crate::failure::{Failure, Result};
use crate::picture::Picture;
use crate::wired::{Wired, Wiring};
use autosave::Autosave;
use play::Play;
use signals::Signals;
pub use size::LARGEST_SCALE;

/// Opens the window. Call this before any thread is started.
pub fn open(title: &str, screen: Region, scale: Option<u8>) -> minifb::Result<Window> {
    let (width, height) = size::first_size(screen, scale, system::prepare());
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..Default::default()
    };
    let mut window = Window::new(title, width, height, options)?;
    // minifb's frame limiter sleeps before it presents, which would delay every key.
    window.set_target_fps(0);
    Ok(window)
}

/// Resumes from the save of the app called `name`, lets `launch` change what is on show, and plays.
pub fn run<P: Programs>(
    window: Window,
    name: &'static str,
    args: &WindowArgs,
    mut app: App<P>,
    wiring: Option<Wiring<'_, P>>,
    launch: impl FnOnce(&mut App<P>) -> Result<()>,
) -> Result<()> {
    let signals = Signals::catch().map_err(|error| Failure::of("cannot catch signals", error))?;
    let surface = system::surface(window)?;
    let calendar = Calendar(args.date);
    calendar.tell(&mut app);
    let mut autosave = Autosave::resume(name, &mut app);
    launch(&mut app)?;
    let picture = Picture::new(&mut app, args.pixels);
    let wired = Wired::start(&mut app, wiring);
    let played = Play::new(surface, &args.title, picture, wired, &mut autosave).run(calendar, &signals);
    autosave.finish(&mut app).and(played)?;
    signals.obey().map_err(|error| Failure::of("cannot obey a signal", error))
}
