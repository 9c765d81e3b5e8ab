//! The app in a minifb window.

mod autosave;
mod clipboard;
mod keyboard;
mod modifiers;
mod mouse;
mod picture;
mod play;
mod signals;
mod size;
mod store;
mod surface;
mod system;
mod title;

use labcade_core::rules::key::Holes;
use labcade_core::{App, Course, Program, Region, Terrain};
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use crate::calendar::Calendar;
use crate::failure::{Failure, Result};
use crate::launch::{Launch, Seed};
use autosave::Autosave;
use play::Play;
use signals::Signals;
pub use size::LARGEST_SCALE;

/// It must be called before any thread is started.
pub fn open(title: &str, screen: Region, scale: Option<u8>) -> minifb::Result<Window> {
    let (width, height) = size::first_size(screen, scale, system::prepare());
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..Default::default()
    };
    let mut window = Window::new(title, width, height, options)?;
    // Its own limiter sleeps before it presents, which would delay every key.
    window.set_target_fps(0);
    Ok(window)
}

pub fn run(
    window: Window,
    title: &str,
    mut app: App,
    launch: Launch,
    seed: Seed,
    calendar: Calendar,
) -> Result<()> {
    let signals = Signals::catch().map_err(|error| Failure::of("cannot catch signals", error))?;
    let surface = system::surface(window)?;
    calendar.tell(&mut app);
    let mut autosave = Autosave::resume(&mut app);
    apply(&mut app, launch, seed)?;
    let played = Play::new(surface, title, &mut app).run(&mut autosave, calendar, &signals);
    autosave.finish(&mut app).and(played)?;
    signals.obey().map_err(|error| Failure::of("cannot obey a signal", error))
}

/// Opens the program. Only a flag that shapes a game replaces the one that was resumed.
fn apply(app: &mut App, launch: Launch, seed: Seed) -> Result<()> {
    let restart_key = |app: &mut App, terrain: Option<Terrain>, fog: bool| {
        let terrain = terrain.unwrap_or(Terrain::Dealt(Holes::default()));
        app.restart_key(seed.value, terrain, fog).map_err(|error| Failure::of("--map", error))
    };
    match launch {
        Launch::Menu if seed.was_given => {
            app.restart_rally(seed.value, Course::Ask, None);
            restart_key(app, None, false)?;
        }
        Launch::Menu => {}
        Launch::Rally { course, guess } => {
            if seed.was_given || course != Course::Ask || guess.is_some() {
                app.restart_rally(seed.value, course, guess);
            }
            app.open(Program::Rally);
        }
        Launch::Key { terrain, fog } => {
            if seed.was_given || terrain.is_some() || fog {
                restart_key(app, terrain, fog)?;
            }
            app.open(Program::FindMyKey);
        }
        Launch::Game(code) => app.play(code),
        Launch::Squares => app.open(Program::Squares),
        Launch::Pay => app.open(Program::WeeklyPay),
        Launch::Tax(schedule) => {
            if let Some(schedule) = schedule {
                app.set_tax_schedule(schedule);
            }
            app.open(Program::TaxResident);
        }
    }
    Ok(())
}
