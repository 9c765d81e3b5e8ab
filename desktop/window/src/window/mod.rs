//! The app in a minifb window.

mod autosave;
mod clipboard;
mod events;
mod keyboard;
mod layouts;
mod play;
mod rescue;
mod signals;
mod size;
mod store;
mod system;
mod unsaved;

use labcade_core::{App, Programs};
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use crate::args::WindowArgs;
use crate::calendar::Calendar;
use crate::failure::{Failure, Result};
use crate::picture::Picture;
use crate::wired::{Wired, Wiring};
use autosave::Autosave;
use clipboard::Clipboard;
use play::Play;
use signals::Signals;
pub use size::LARGEST_SCALE;

/// Opens the window. Call this before any thread is started.
pub fn open(args: &WindowArgs) -> std::result::Result<Window, String> {
    let (width, height) = size::first_size(args.screen, args.scale, system::prepare());
    let options = WindowOptions {
        resize: true,
        // On macOS a picture has more pixels than its window has points.
        scale_mode: if cfg!(target_os = "macos") { ScaleMode::Stretch } else { ScaleMode::UpperLeft },
        // On Wayland minifb would load OpenGL, only to stretch a picture that has the right size already.
        use_gpu: UseGPU::Disabled,
        ..Default::default()
    };
    // Only `Debug` has minifb's reason.
    let mut window =
        Window::new(&args.title, width, height, options).map_err(|error| format!("{error:?}"))?;
    // minifb's frame limiter sleeps before it presents, which would delay every key.
    window.set_target_fps(0);
    window.set_input_callback(Box::new(events::KeyCallback::default()));
    Ok(window)
}

/// Resumes from the save of the app called `name`, lets `launch` change what is on show, and plays.
pub fn run<P: Programs>(
    window: Window,
    name: &'static str,
    args: &WindowArgs,
    seed: u64,
    wiring: Option<Wiring<'_, P>>,
    launch: impl FnOnce(&mut App<P>) -> Result<()>,
) -> Result<()> {
    let signals = Signals::catch().map_err(|error| Failure::of("cannot catch signals", error))?;
    let surface = system::surface(window).map_err(|error| Failure::of("cannot use the window", error))?;
    let calendar = Calendar(args.date);
    let mut app = args.app(seed);
    calendar.tell(&mut app);
    let mut autosave = Autosave::resume(name, &mut app);
    launch(&mut app)?;
    let play = Play {
        surface,
        title: &args.title,
        remark: None,
        notches: 0.0,
        clipboard: Clipboard::default(),
        picture: Picture::new(&mut app, args.pixels),
        wired: Wired::start(&mut app, wiring),
        autosave: &mut autosave,
    };
    let played = play.run(calendar, &signals);
    autosave.finish(&mut app).and(played)?;
    signals.obey().map_err(|error| Failure::of("cannot obey a signal", error))
}
