//! `App`, function for function.

use core::ffi::c_void;

use labcade_core::{
    App, DrawError, HEIGHT, Input, LoadError, Notice, Pixel, Pointer, Programs, Region, Reply, WIDTH,
};

use crate::storage::{exclusive, shared};
use crate::{Done, LabcadeApp, LabcadeStatus, pointers};

/// The screen's width, unless `labcade_set_screen_size` sets another.
pub const LABCADE_WIDTH: u16 = 320;
/// The screen's height, likewise.
pub const LABCADE_HEIGHT: u16 = 240;
/// A buffer this long holds any save.
pub const LABCADE_SAVE_BYTES: usize = 5632;

/// An input: the up arrow. Any Unicode value is an input too, and types that character.
pub const LABCADE_UP: u32 = 0x11_0000;
/// An input: the down arrow.
pub const LABCADE_DOWN: u32 = 0x11_0001;
/// An input: the left arrow.
pub const LABCADE_LEFT: u32 = 0x11_0002;
/// An input: the right arrow.
pub const LABCADE_RIGHT: u32 = 0x11_0003;
/// An input: Enter, or the button that confirms.
pub const LABCADE_ENTER: u32 = 0x11_0004;
/// An input: Esc, or the button that goes back.
pub const LABCADE_ESC: u32 = 0x11_0005;
/// An input: Tab.
pub const LABCADE_TAB: u32 = 0x11_0006;
/// An input: Backspace.
pub const LABCADE_BACKSPACE: u32 = 0x11_0007;
/// An input: Shift+Tab.
pub const LABCADE_BACK_TAB: u32 = 0x11_0010;
/// An input: Delete.
pub const LABCADE_DELETE: u32 = 0x11_0011;
/// An input: Home.
pub const LABCADE_HOME: u32 = 0x11_0012;
/// An input: End.
pub const LABCADE_END: u32 = 0x11_0013;
/// An input: F1.
pub const LABCADE_HELP: u32 = 0x11_0014;
/// An input: Ctrl+Z.
pub const LABCADE_UNDO: u32 = 0x11_0015;
/// An input: Ctrl+Y.
pub const LABCADE_REDO: u32 = 0x11_0016;
/// An input: Ctrl+A.
pub const LABCADE_SELECT_ALL: u32 = 0x11_0017;

/// A pointer comes down. With its release, the app tells a tap from a long press.
pub const LABCADE_POINTER_PRESS: u32 = 0;
/// A pointer comes up.
pub const LABCADE_POINTER_RELEASE: u32 = 1;
/// A whole click or tap.
pub const LABCADE_POINTER_TAP: u32 = 2;
/// A whole right click or long press.
pub const LABCADE_POINTER_HOLD: u32 = 3;

/// A pixel format: `uint32_t`, 0x00RRGGBB.
pub const LABCADE_XRGB8888: u32 = 0;
/// A pixel format: `uint16_t`.
pub const LABCADE_RGB565: u32 = 1;
/// A pixel format: four bytes, in that order.
pub const LABCADE_RGBA: u32 = 2;
/// A pixel format: RGB565 as two bytes with the high one first, as an SPI panel takes it.
pub const LABCADE_RGB565_BE: u32 = 4;

/// A notice: you have put aside a damaged save.
pub const LABCADE_NOTICE_DAMAGED: u32 = 0;
/// A notice: you have put aside a save from a newer version.
pub const LABCADE_NOTICE_TOO_NEW: u32 = 1;
/// A notice: you could not store a save. The screen is marked as not saved until `LABCADE_NOTICE_SAVED`.
pub const LABCADE_NOTICE_SAVE_FAILED: u32 = 2;
/// A notice, which shows nothing: you have stored a save.
pub const LABCADE_NOTICE_SAVED: u32 = 3;

// cbindgen needs literals, so the compiler checks them against the core.
const _: () =
    assert!(LABCADE_WIDTH == WIDTH && LABCADE_HEIGHT == HEIGHT && LABCADE_SAVE_BYTES == App::SAVE_BYTES);

/// A part of the screen, in pixels from its top left corner.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LabcadeRegion {
    x: u16,
    y: u16,
    width: u16,
    height: u16,
}

impl From<Region> for LabcadeRegion {
    fn from(Region { x, y, width, height }: Region) -> Self {
        Self { x, y, width, height }
    }
}

impl From<LabcadeRegion> for Region {
    fn from(LabcadeRegion { x, y, width, height }: LabcadeRegion) -> Self {
        Self { x, y, width, height }
    }
}

/// Handles one button or character.
pub unsafe fn labcade_input<P: Programs>(app: *mut LabcadeApp, code: u32) -> Done {
    quit_if(unsafe { exclusive::<P>(app) }?.input(input_of(code)?))
}

/// Handles the repeat of a key that has been held since its `labcade_input`. It never works a command that has
/// appeared since then, and Enter, Esc and Help do nothing.
pub unsafe fn labcade_input_again<P: Programs>(app: *mut LabcadeApp, code: u32) -> Done {
    quit_if(unsafe { exclusive::<P>(app) }?.repeat(input_of(code)?))
}

/// Handles one of the `LABCADE_POINTER_` events at a pixel, which may be beyond the screen.
pub unsafe fn labcade_pointer<P: Programs>(app: *mut LabcadeApp, event: u32, x: i32, y: i32) -> Done {
    let app = unsafe { exclusive::<P>(app) }?;
    let pointer = match event {
        LABCADE_POINTER_PRESS => Pointer::Press,
        LABCADE_POINTER_RELEASE => Pointer::Release,
        LABCADE_POINTER_TAP => Pointer::Tap,
        LABCADE_POINTER_HOLD => Pointer::Hold,
        _ => return Err(LabcadeStatus::UnknownCode),
    };
    let [x, y] = [x, y].map(|coordinate| coordinate.try_into().unwrap_or(u16::MAX));
    quit_if(app.pointer(pointer, x, y))
}

pub(crate) fn input_of(code: u32) -> Result<Input, LabcadeStatus> {
    Input::from_code(code).ok_or(LabcadeStatus::UnknownCode)
}

fn quit_if(reply: Reply) -> Done {
    if reply == Reply::Quit { Err(LabcadeStatus::Quit) } else { Ok(()) }
}

/// Lets time pass.
pub unsafe fn labcade_advance<P: Programs>(app: *mut LabcadeApp, elapsed_ms: u32) -> Done {
    unsafe { exclusive::<P>(app) }.map(|app| app.advance(elapsed_ms))
}

/// Gives the time until `labcade_advance` will change the screen, or -1 if only input will.
pub unsafe fn labcade_wake_in_ms<P: Programs>(app: *const LabcadeApp, ms: *mut i32) -> Done {
    unsafe { pointers::write(ms, shared::<P>(app)?.wake_in_ms().map_or(-1, |ms| ms as i32)) }
}

/// Shows a program: one of the `LABCADE_PROGRAM_` values, which are places in the menu.
pub unsafe fn labcade_open<P: Programs>(app: *mut LabcadeApp, program: u32) -> Done {
    let app = unsafe { exclusive::<P>(app) }?;
    let program = app.programs().nth(program as usize).ok_or(LabcadeStatus::UnknownCode)?;
    app.open(program);
    Ok(())
}

/// Shows the menu, if there is one, whatever is open. Nothing is lost.
pub unsafe fn labcade_open_menu<P: Programs>(app: *mut LabcadeApp) -> Done {
    unsafe { exclusive::<P>(app) }.map(|app| app.open_menu())
}

/// Shows one of the `LABCADE_NOTICE_` messages until the next input.
pub unsafe fn labcade_notify<P: Programs>(app: *mut LabcadeApp, notice: u32) -> Done {
    unsafe { exclusive::<P>(app) }?.notify(match notice {
        LABCADE_NOTICE_DAMAGED => Notice::SaveSetAside(LoadError::Damaged),
        LABCADE_NOTICE_TOO_NEW => Notice::SaveSetAside(LoadError::TooNew),
        LABCADE_NOTICE_SAVE_FAILED => Notice::SaveFailed,
        LABCADE_NOTICE_SAVED => Notice::Saved,
        _ => return Err(LabcadeStatus::UnknownCode),
    });
    Ok(())
}

/// Gives the next region to draw, of at most `most_pixels`, or returns `LABCADE_STATUS_UP_TO_DATE`.
pub unsafe fn labcade_take_change<P: Programs>(
    app: *mut LabcadeApp,
    most_pixels: usize,
    region: *mut LabcadeRegion,
) -> Done {
    pointers::check(region)?;
    let change = unsafe { exclusive::<P>(app) }?.take_change(most_pixels).ok_or(LabcadeStatus::UpToDate)?;
    unsafe { pointers::write(region, change.into()) }
}

/// Marks the whole screen as changed, for a host that has lost its pixels.
pub unsafe fn labcade_invalidate<P: Programs>(app: *mut LabcadeApp) -> Done {
    unsafe { exclusive::<P>(app) }.map(|app| app.invalidate())
}

/// Draws any region into `pixels`, row after row with no gaps. `bytes` is the buffer's size.
pub unsafe fn labcade_draw<P: Programs>(
    app: *const LabcadeApp,
    region: *const LabcadeRegion,
    format: u32,
    pixels: *mut c_void,
    bytes: usize,
) -> Done {
    unsafe {
        match format {
            LABCADE_XRGB8888 => draw_as::<P, u32>(app, region, pixels.cast(), bytes),
            LABCADE_RGB565 => draw_as::<P, u16>(app, region, pixels.cast(), bytes),
            LABCADE_RGB565_BE => draw_as::<P, [u8; 2]>(app, region, pixels.cast(), bytes),
            LABCADE_RGBA => draw_as::<P, [u8; 4]>(app, region, pixels.cast(), bytes),
            _ => Err(LabcadeStatus::UnknownCode),
        }
    }
}

/// As `labcade_draw` with `LABCADE_RGB565`. Firmware that calls only this links no other format.
pub unsafe fn labcade_draw_rgb565<P: Programs>(
    app: *const LabcadeApp,
    region: *const LabcadeRegion,
    pixels: *mut u16,
    bytes: usize,
) -> Done {
    unsafe { draw_as::<P, u16>(app, region, pixels, bytes) }
}

/// The same for `LABCADE_RGB565_BE`.
pub unsafe fn labcade_draw_rgb565_be<P: Programs>(
    app: *const LabcadeApp,
    region: *const LabcadeRegion,
    pixels: *mut u8,
    bytes: usize,
) -> Done {
    unsafe { draw_as::<P, [u8; 2]>(app, region, pixels.cast(), bytes) }
}

unsafe fn draw_as<P: Programs, T: Pixel>(
    app: *const LabcadeApp,
    region: *const LabcadeRegion,
    pixels: *mut T,
    bytes: usize,
) -> Done {
    let app = unsafe { shared::<P>(app) }?;
    let region = Region::from(unsafe { pointers::read(region) }?);
    pointers::check(pixels)?;
    // An empty buffer finds out whether the region is refused, before anything is written.
    if app.draw::<T>(region, &mut []).is_err_and(|error| error != DrawError::BufferTooShort) {
        return Err(LabcadeStatus::OutOfRange);
    }
    if region.pixel_count() > bytes / size_of::<T>() {
        return Err(LabcadeStatus::ShortBuffer);
    }
    // Each format is plain integers, for which zeros are a value.
    let pixels = unsafe { pointers::zeroed(pixels, region.pixel_count()) }?;
    app.draw(region, pixels).map(drop).map_err(|_| LabcadeStatus::OutOfRange)
}
