//! The parts of libretro's interface that this core uses, and the front end as the core sees it.
//!
//! `tests/hosts/retro_front_end.c` checks these definitions, as it is compiled against libretro's own header.

use std::ffi::{CStr, c_char, c_uint, c_void};
use std::ptr::{self, null, null_mut};

pub const API_VERSION: c_uint = 1;
pub const REGION_NTSC: c_uint = 0;
pub const MEMORY_SAVE_RAM: c_uint = 0;
pub const PIXEL_FORMAT_XRGB8888: c_uint = 1;
pub const DEVICE_JOYPAD: c_uint = 1;
pub const DEVICE_POINTER: c_uint = 6;

// The environment's commands.
const SHUTDOWN: c_uint = 7;
pub const SET_PIXEL_FORMAT: c_uint = 10;
pub const SET_INPUT_DESCRIPTORS: c_uint = 11;
const GET_VARIABLE: c_uint = 15;
pub const SET_VARIABLES: c_uint = 16;
const GET_VARIABLE_UPDATE: c_uint = 17;
pub const SET_SUPPORT_NO_GAME: c_uint = 18;
pub const SET_GEOMETRY: c_uint = 37;

pub type Environment = unsafe extern "C" fn(command: c_uint, data: *mut c_void) -> bool;
pub type VideoRefresh =
    unsafe extern "C" fn(pixels: *const c_void, width: c_uint, height: c_uint, pitch: usize);
pub type AudioBatch = unsafe extern "C" fn(samples: *const i16, frames: usize) -> usize;
pub type InputPoll = unsafe extern "C" fn();
pub type InputState = unsafe extern "C" fn(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16;

#[repr(C)]
pub struct SystemInfo {
    pub library_name: *const c_char,
    pub library_version: *const c_char,
    pub valid_extensions: *const c_char,
    pub need_fullpath: bool,
    pub block_extract: bool,
}

#[repr(C)]
pub struct Geometry {
    pub base_width: c_uint,
    pub base_height: c_uint,
    pub max_width: c_uint,
    pub max_height: c_uint,
    pub aspect_ratio: f32,
}

#[repr(C)]
pub struct AvInfo {
    pub geometry: Geometry,
    pub frames_per_second: f64,
    pub sample_rate: f64,
}

/// A list of these ends with a null `key`.
#[repr(C)]
pub struct Variable {
    pub key: *const c_char,
    pub value: *const c_char,
}

/// A list of these ends with a null `description`.
#[repr(C)]
pub struct InputDescriptor {
    pub port: c_uint,
    pub device: c_uint,
    pub index: c_uint,
    pub id: c_uint,
    pub description: *const c_char,
}

/// The callbacks that the front end has given. It vouches for each, so calling one as libretro describes is safe.
#[derive(Clone, Copy)]
pub struct FrontEnd {
    pub environment: Option<Environment>,
    pub video_refresh: Option<VideoRefresh>,
    pub audio_batch: Option<AudioBatch>,
    pub input_poll: Option<InputPoll>,
    pub input_state: Option<InputState>,
}

impl FrontEnd {
    pub const NONE: Self = Self {
        environment: None,
        video_refresh: None,
        audio_batch: None,
        input_poll: None,
        input_state: None,
    };

    /// Says whether the front end has taken the command.
    ///
    /// # Safety
    ///
    /// `data` must be what libretro's header gives for `command`.
    pub unsafe fn ask<T: ?Sized>(self, command: c_uint, data: &mut T) -> bool {
        self.environment.is_some_and(|ask| unsafe { ask(command, ptr::from_mut(data).cast()) })
    }

    pub fn shut_down(self) {
        if let Some(ask) = self.environment {
            unsafe { ask(SHUTDOWN, null_mut()) };
        }
    }

    pub fn have_options_changed(self) -> bool {
        let mut have_changed = false;
        unsafe { self.ask(GET_VARIABLE_UPDATE, &mut have_changed) && have_changed }
    }

    pub fn option(self, key: &CStr) -> Option<String> {
        let mut variable = Variable { key: key.as_ptr(), value: null() };
        let is_set = unsafe { self.ask(GET_VARIABLE, &mut variable) } && !variable.value.is_null();
        is_set.then(|| unsafe { CStr::from_ptr(variable.value) }.to_string_lossy().into_owned())
    }

    pub fn poll(self) {
        if let Some(poll) = self.input_poll {
            unsafe { poll() };
        }
    }

    /// Reads one of the first player's controls.
    pub fn input(self, device: c_uint, id: c_uint) -> i16 {
        self.input_state.map_or(0, |state| unsafe { state(0, device, 0, id) })
    }

    pub fn show(self, pixels: &[u32], width: u16) {
        let height = pixels.len() / usize::from(width);
        let pitch = usize::from(width) * size_of::<u32>();
        if let Some(show) = self.video_refresh {
            unsafe { show(pixels.as_ptr().cast(), width.into(), height as c_uint, pitch) };
        }
    }

    /// Each frame is a left and a right sample.
    pub fn play(self, frames: &[[i16; 2]]) {
        if let Some(play) = self.audio_batch {
            unsafe { play(frames.as_ptr().cast(), frames.len()) };
        }
    }
}
