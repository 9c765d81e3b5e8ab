//! The app in a minifb window.

mod autosave;
mod keyboard;
mod mouse;
mod picture;
mod store;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_clicks;

use std::thread::sleep;
use std::time::{Duration, Instant};

use labcade_core::rules::key::Holes;
use labcade_core::{App, Course, Input, Program, Region, Reply, Terrain};
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use crate::calendar::Calendar;
use crate::failure::{Failure, Result};
use crate::launch::{Launch, Seed};
use autosave::Autosave;
use keyboard::Keyboard;
use mouse::Mouse;
use picture::Picture;

/// minifb cannot wait for an event, so the loop looks for one this often.
const POLL_INTERVAL: Duration = Duration::from_millis(8);
/// minifb does not say when the window has been uncovered, and leaves it black until the next present.
const PRESENT_INTERVAL: Duration = Duration::from_millis(250);
/// How often a waiting window looks at the date, and for what another window has saved.
const CATCH_UP_INTERVAL: Duration = Duration::from_millis(500);

pub fn open(title: &str, screen: Region, scale: u8) -> minifb::Result<Window> {
    if cfg!(all(unix, not(target_os = "macos"))) {
        // minifb crashes if this names an input method that is not running.
        // SAFETY: no other thread has been started, so none is reading the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..Default::default()
    };
    let scale = usize::from(scale);
    let mut window =
        Window::new(title, usize::from(screen.width) * scale, usize::from(screen.height) * scale, options)?;
    // Its own limiter sleeps before it presents, which would delay every key.
    window.set_target_fps(0);
    Ok(window)
}

pub fn run(mut window: Window, mut app: App, launch: Launch, seed: Seed, calendar: Calendar) -> Result<()> {
    calendar.tell(&mut app);
    let mut autosave = Autosave::resume(&mut app);
    apply(&mut app, launch, seed)?;
    let played = play(&mut window, &mut app, &mut autosave, calendar);
    autosave.finish(&mut app).and(played)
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

fn play(window: &mut Window, app: &mut App, autosave: &mut Autosave, calendar: Calendar) -> Result<()> {
    let mut keyboard = Keyboard::attach(window);
    let mut mouse = Mouse::attach(window);
    let mut picture = Picture::default();
    let [mut clock, mut presented, mut caught_up] = [Instant::now(); 3];
    while window.is_open() {
        window.update();
        let now = Instant::now();
        // Only whole milliseconds are taken from the clock, so none is lost to rounding.
        let elapsed_ms = u32::try_from((now - clock).as_millis()).unwrap_or(u32::MAX);
        clock += Duration::from_millis(elapsed_ms.into());
        app.advance(elapsed_ms);
        let (clicks, inputs) = (mouse.clicks(window), keyboard.inputs(now, window.is_active()));
        let has_input = !clicks.list.is_empty() || !inputs.is_empty();
        // What the user does must be done to today's game, as the latest window left it.
        if has_input || now - caught_up >= CATCH_UP_INTERVAL {
            calendar.tell(app);
            autosave.catch_up(app);
            caught_up = now;
        }
        if has_input {
            autosave.note_input(now);
        }
        let (earlier, later) = inputs.split_at(if clicks.follow_keys { inputs.len() } else { 0 });
        let quits_on =
            |app: &mut App, inputs: &[Input]| inputs.iter().any(|&input| app.input(input) == Reply::Quit);
        let quits_on_clicks = |app: &mut App| {
            clicks.list.iter().any(|&(pointer, point)| {
                let (x, y) = picture.on_screen(point);
                app.pointer(pointer, x, y) == Reply::Quit
            })
        };
        if quits_on(app, earlier) || quits_on_clicks(app) || quits_on(app, later) {
            return Ok(());
        }
        autosave.poll(app, now);

        if picture.update(app, window.get_size()) || now - presented >= PRESENT_INTERVAL {
            picture.present(window).map_err(|error| Failure::of("cannot draw in the window", error))?;
            presented = now;
        }
        sleep(POLL_INTERVAL.saturating_sub(now.elapsed()));
    }
    Ok(())
}
