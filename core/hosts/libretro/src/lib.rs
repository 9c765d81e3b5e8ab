//! Labcade as a libretro core: the functions that a front end such as RetroArch calls.
//!
//! Each pointer is as libretro's header describes it, and the front end makes one call at a time.

mod abi;
mod console;
mod controls;
mod options;
mod save_ram;

use std::ffi::{c_char, c_uint, c_void};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use abi::{AvInfo, FrontEnd, SystemInfo};
use console::{Console, State};
use controls::Controls;
use labcade_core::Region;
use save_ram::SaveRam;

/// libretro gives a core no handle, so its state is a static.
static CORE: Mutex<Core> =
    Mutex::new(Core { front_end: FrontEnd::NONE, console: None, save_ram_checksum: None });
/// The front end reads and writes this between calls, so it is only ever reached by a raw pointer or within one call.
static mut SAVE_RAM: SaveRam = SaveRam::BLANK;

struct Core {
    front_end: FrontEnd,
    console: Option<Console>,
    /// Of the save RAM as the core last left it. `None` until the core has resumed from it.
    save_ram_checksum: Option<u32>,
}

fn core() -> MutexGuard<'static, Core> {
    CORE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The front end fills the save RAM after it has loaded the game, so the console reads it when it is first used.
fn with_console<T>(work: impl FnOnce(&mut Console, FrontEnd, &mut SaveRam) -> T) -> Option<T> {
    let Core { front_end, console, save_ram_checksum } = &mut *core();
    // SAFETY: the lock is held, and the front end is in the middle of this call.
    let save_ram = unsafe { (&raw mut SAVE_RAM).as_mut() }?;
    let console = console.as_mut()?;
    match *save_ram_checksum {
        None => save_ram.load(&mut console.app),
        // The front end has put the save RAM back after loading a state, as "Don't overwrite SaveRAM" asks.
        Some(checksum) if checksum != save_ram.checksum() => save_ram.keep_progress(&mut console.app),
        Some(_) => {}
    }
    let result = work(console, *front_end, save_ram);
    *save_ram_checksum = Some(save_ram.checksum());
    Some(result)
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    abi::API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: Option<abi::Environment>) {
    let front_end = &mut core().front_end;
    front_end.environment = callback;
    // SAFETY: the command takes a `bool`.
    unsafe { front_end.ask(abi::SET_SUPPORT_NO_GAME, &mut true) };
    options::declare(*front_end);
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(callback: Option<abi::VideoRefresh>) {
    core().front_end.video_refresh = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(callback: Option<abi::AudioBatch>) {
    core().front_end.audio_batch = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(callback: Option<abi::InputPoll>) {
    core().front_end.input_poll = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(callback: Option<abi::InputState>) {
    core().front_end.input_state = callback;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut SystemInfo) {
    let given = SystemInfo {
        library_name: c"Labcade".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: null(),
        need_fullpath: false,
        block_extract: false,
    };
    unsafe { info.write(given) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut AvInfo) {
    let screen = core().console.as_ref().map_or(Region::SCREEN, |console| console.app.screen());
    let given = AvInfo {
        geometry: options::geometry(screen.width, screen.height),
        frames_per_second: console::FRAMES_PER_SECOND.into(),
        sample_rate: console::SAMPLE_RATE.into(),
    };
    unsafe { info.write(given) }
}

/// There is no content to load.
#[unsafe(no_mangle)]
extern "C" fn retro_load_game(_content: *const c_void) -> bool {
    let core = &mut *core();
    // SAFETY: the command takes a pixel format.
    let takes_our_pixels =
        unsafe { core.front_end.ask(abi::SET_PIXEL_FORMAT, &mut { abi::PIXEL_FORMAT_XRGB8888 }) };
    if takes_our_pixels {
        Controls::describe(core.front_end);
        core.console = Some(Console::new(core.front_end));
        core.save_ram_checksum = None;
        // SAFETY: as in `with_console`.
        unsafe { (&raw mut SAVE_RAM).write(SaveRam::BLANK) };
    }
    core.console.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    core().console = None;
}

/// As on a console with a battery, a reset goes to the menu and loses nothing.
#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_console(|console, _, _| console.app.open_menu());
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    with_console(|console, front_end, save_ram| {
        let has_changed = console.run(front_end);
        if has_changed {
            save_ram.store(&mut console.app);
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    size_of::<State>()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut State, bytes: usize) -> bool {
    if bytes < size_of::<State>() || data.is_null() {
        return false;
    }
    let Some(state) = with_console(|console, _, _| console.state()).flatten() else { return false };
    unsafe { data.write(state) };
    true
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const State, bytes: usize) -> bool {
    if bytes < size_of::<State>() || data.is_null() {
        return false;
    }
    let restored = with_console(|console, _, save_ram| {
        console.restore(unsafe { &*data })?;
        save_ram.store(&mut console.app);
        Some(())
    });
    restored.flatten().is_some()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(kind: c_uint) -> *mut SaveRam {
    if kind == abi::MEMORY_SAVE_RAM { &raw mut SAVE_RAM } else { null_mut() }
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(kind: c_uint) -> usize {
    if kind == abi::MEMORY_SAVE_RAM { size_of::<SaveRam>() } else { 0 }
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    abi::REGION_NTSC
}

// Labcade has no use for the functions below, but a front end refuses a core that lacks any of them.

#[unsafe(no_mangle)]
extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_callback: *const c_void) {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(_port: c_uint, _device: c_uint) {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_set(_index: c_uint, _is_on: bool, _code: *const c_char) {}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_kind: c_uint, _contents: *const c_void, _count: usize) -> bool {
    false
}
