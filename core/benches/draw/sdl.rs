//! The scene by SDL2's software renderer, with batching, and a texture for each sprite and run of text.
//!
//! The library is loaded as the benchmark runs, so that building and testing never need it.

use std::collections::HashMap;
use std::error::Error;
use std::ffi::{c_char, c_int, c_void};
use std::ptr::null;

use libloading::Library;

use crate::scene::{Area, Image, Rgb, Step};

type Handle = *mut c_void;

const XRGB8888: u32 = 0x1616_1804;
const ARGB8888: u32 = 0x1636_2004;
const LIBRARY: &str = if cfg!(windows) {
    "SDL2.dll"
} else if cfg!(target_os = "macos") {
    "libSDL2.dylib"
} else {
    "libSDL2-2.0.so.0"
};

enum Call {
    Fills(Rgb, Vec<Area>),
    Copy(Handle, Area),
}

pub struct Prepared {
    calls: Vec<Call>,
    renderer: Handle,
    target: *const u32,
    set_colour: unsafe extern "C" fn(Handle, u8, u8, u8, u8) -> c_int,
    fill: unsafe extern "C" fn(Handle, *const Area, c_int) -> c_int,
    copy: unsafe extern "C" fn(Handle, Handle, *const Area, *const Area) -> c_int,
    flush: unsafe extern "C" fn(Handle) -> c_int,
    _library: Library,
}

impl Prepared {
    /// SDL keeps the address of `pixels`, so [`draw`](Self::draw) must be given the same buffer.
    pub fn new(scene: &[Step], pixels: &mut [u32]) -> Result<Self, Box<dyn Error>> {
        // SAFETY: the signatures are SDL 2's, an `Area` is an `SDL_Rect`, and each buffer has the size given.
        unsafe {
            let library =
                Library::new(LIBRARY).map_err(|error| format!("this benchmark needs SDL2: {error}"))?;
            let hint: unsafe extern "C" fn(*const c_char, *const c_char) -> c_int =
                *library.get(b"SDL_SetHint")?;
            let surface: unsafe extern "C" fn(*mut u32, c_int, c_int, c_int, c_int, u32) -> Handle =
                *library.get(b"SDL_CreateRGBSurfaceWithFormatFrom")?;
            let renderer: unsafe extern "C" fn(Handle) -> Handle =
                *library.get(b"SDL_CreateSoftwareRenderer")?;
            let texture: unsafe extern "C" fn(Handle, Handle) -> Handle =
                *library.get(b"SDL_CreateTextureFromSurface")?;

            hint(c"SDL_RENDER_BATCHING".as_ptr(), c"1".as_ptr());
            let renderer = renderer(surface(pixels.as_mut_ptr(), 320, 240, 32, 320 * 4, XRGB8888));
            let mut textures: HashMap<Vec<u32>, Handle> = HashMap::new();
            let mut call = |step: &Step| match *step {
                Step::Fills(colour, ref areas) => Call::Fills(colour, areas.clone()),
                Step::Text(_, Image { area, ref pixels }, _) | Step::Sprite(Image { area, ref pixels }) => {
                    let [.., width, height] = area;
                    let argb = |[red, green, blue]: Rgb| u32::from_be_bytes([0xff, red, green, blue]);
                    let mut image: Vec<u32> = pixels.iter().map(|pixel| pixel.map_or(0, argb)).collect();
                    let entry = textures.entry(image.clone());
                    let upload = || {
                        texture(renderer, surface(image.as_mut_ptr(), width, height, 32, width * 4, ARGB8888))
                    };
                    Call::Copy(*entry.or_insert_with(upload), area)
                }
            };
            Ok(Self {
                calls: scene.iter().map(&mut call).collect(),
                renderer,
                target: pixels.as_ptr(),
                set_colour: *library.get(b"SDL_SetRenderDrawColor")?,
                fill: *library.get(b"SDL_RenderFillRects")?,
                copy: *library.get(b"SDL_RenderCopy")?,
                flush: *library.get(b"SDL_RenderFlush")?,
                _library: library,
            })
        }
    }

    pub fn draw(&self, pixels: &mut [u32]) {
        assert_eq!(pixels.as_ptr(), self.target);
        // SAFETY: the handles are SDL's own, and the buffer that it draws on is borrowed for the call.
        unsafe {
            for call in &self.calls {
                match *call {
                    Call::Fills([red, green, blue], ref areas) => {
                        (self.set_colour)(self.renderer, red, green, blue, 0xff);
                        (self.fill)(self.renderer, areas.as_ptr(), areas.len() as c_int)
                    }
                    Call::Copy(texture, ref area) => (self.copy)(self.renderer, texture, null(), area),
                };
            }
            (self.flush)(self.renderer);
        }
    }
}
