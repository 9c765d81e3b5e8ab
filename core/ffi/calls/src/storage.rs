//! The caller's storage, which holds an app of whatever programs the library was built with.

use core::fmt::Display;

use labcade_core::kit::Colour;
use labcade_core::rules::Date;
use labcade_core::{
    App, Controls, DrawError, GameCode, Input, Item, LoadError, Notice, Outcome, PasteError, Pointer,
    Program, Programs, Region, Reply, SaveError, SetFieldError, Shape, SizeError, Theme, UnknownCode,
};

use crate::{LabcadeStatus, pointers, status};

const INITIALISED: u64 = u64::from_le_bytes(*b"LABCADE!");

/// Storage for the app. It may be moved or copied within one run. To keep it longer, use `labcade_save`
/// or `labcade_snapshot`.
#[repr(C)]
pub struct LabcadeApp {
    opaque: [u64; 1536],
}

/// What a `LabcadeApp` starts with, whatever its programs.
#[repr(C)]
#[derive(Clone, Copy)]
struct Head {
    mark: u64,
    /// Finds the app in the storage. It is not a pointer to it, since the storage may move.
    app_in: unsafe fn(*mut LabcadeApp) -> *mut dyn AnyApp,
}

#[repr(C)]
struct Stored<P: Programs> {
    head: Head,
    app: App<P>,
}

// The header's size is for the five programs.
const _: () = {
    type Five = Stored<labcade_core::programs::All>;
    assert!(size_of::<Five>() <= size_of::<LabcadeApp>() && align_of::<Five>() <= align_of::<LabcadeApp>());
};

/// The body of `labcade_app_bytes`.
pub const fn app_bytes<P: Programs>() -> usize {
    let (needed, declared) = (size_of::<Stored<P>>(), size_of::<LabcadeApp>());
    if needed > declared { needed } else { declared }
}

/// The body of `labcade_init`.
pub unsafe fn init<P: Programs + 'static>(
    storage: *mut LabcadeApp,
    bytes: usize,
    seed: u64,
) -> LabcadeStatus {
    unsafe fn app_in<P: Programs + 'static>(storage: *mut LabcadeApp) -> *mut dyn AnyApp {
        unsafe { &raw mut (*storage.cast::<Stored<P>>()).app }
    }
    status(|| {
        pointers::check(storage)?;
        if bytes < app_bytes::<P>() {
            return Err(LabcadeStatus::ShortBuffer);
        }
        let head = Head { mark: INITIALISED, app_in: app_in::<P> };
        unsafe { pointers::write(storage.cast(), Stored::<P> { head, app: App::with_programs(seed) }) }
    })
}

unsafe fn find(storage: *mut LabcadeApp) -> Result<*mut dyn AnyApp, LabcadeStatus> {
    match unsafe { pointers::read(storage.cast::<u64>()) }? {
        INITIALISED => Ok(unsafe { (pointers::read(storage.cast::<Head>())?.app_in)(storage) }),
        _ => Err(LabcadeStatus::NotInitialised),
    }
}

pub(crate) unsafe fn shared<'a>(storage: *const LabcadeApp) -> Result<&'a dyn AnyApp, LabcadeStatus> {
    Ok(unsafe { &*find(storage.cast_mut())? })
}

pub(crate) unsafe fn exclusive<'a>(storage: *mut LabcadeApp) -> Result<&'a mut dyn AnyApp, LabcadeStatus> {
    Ok(unsafe { &mut *find(storage)? })
}

/// Takes a text, and gives it to the caller.
pub(crate) type Give<'a> = &'a mut dyn FnMut(&dyn Display) -> Result<(), LabcadeStatus>;

/// Declares `AnyApp` with these methods, each of which calls the one of its name on `App` unless it has a body.
macro_rules! any_app {
    ($(fn $name:ident$(<$life:lifetime>)?($this:ident: $receiver:ty $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $(= $body:expr)?;)*) => {
        /// An `App` of any programs. A C function cannot be generic, so each works through this.
        pub(crate) trait AnyApp {
            $(fn $name$(<$life>)?($this: $receiver $(, $argument: $type)*) $(-> $result)?;)*
        }

        impl<P: Programs> AnyApp for App<P> {
            $(fn $name$(<$life>)?($this: $receiver $(, $argument: $type)*) $(-> $result)? {
                any_app!(@first $($body,)? App::$name($this $(, $argument)*))
            })*
        }
    };
    (@first $body:expr $(, $other:expr)?) => { $body };
}

any_app! {
    fn input(self: &mut Self, input: Input) -> Reply;
    fn repeat(self: &mut Self, input: Input) -> Reply;
    fn pointer(self: &mut Self, pointer: Pointer, x: u16, y: u16) -> Reply;
    fn paste(self: &mut Self, text: &str) -> Result<(), PasteError>;
    fn advance(self: &mut Self, elapsed_ms: u32);
    fn wake_in_ms(self: &Self) -> Option<u32>;
    fn notify(self: &mut Self, notice: Notice);
    fn set_screen_size(self: &mut Self, width: u16, height: u16) -> Result<(), SizeError>;
    fn set_controls(self: &mut Self, controls: Controls);
    fn set_theme(self: &mut Self, theme: Theme);
    fn set_colour(self: &mut Self, colour: Colour, rgb: Option<[u8; 3]>);
    fn set_date(self: &mut Self, today: Date);
    fn hide_quit(self: &mut Self);

    fn open(self: &mut Self, program: Program);
    fn open_menu(self: &mut Self);
    fn program_at(self: &Self, place: usize) -> Option<Program> = self.programs().nth(place);
    fn showing_place(self: &Self) -> Option<usize> = self.programs().position(|program| Some(program) == self.showing());

    fn take_change(self: &mut Self, most_pixels: usize) -> Option<Region>;
    fn invalidate(self: &mut Self);
    fn draw_xrgb(self: &Self, region: Region, pixels: &mut [u32]) -> Result<(), DrawError> = self.draw(region, pixels).map(drop);
    fn draw_rgb565(self: &Self, region: Region, pixels: &mut [u16]) -> Result<(), DrawError> = self.draw(region, pixels).map(drop);
    fn draw_rgb565_be(self: &Self, region: Region, pixels: &mut [[u8; 2]]) -> Result<(), DrawError> = self.draw(region, pixels).map(drop);
    fn draw_rgba(self: &Self, region: Region, pixels: &mut [[u8; 4]]) -> Result<(), DrawError> = self.draw(region, pixels).map(drop);

    fn set_sharp(self: &mut Self, is_sharp: bool);
    fn shapes(self: &Self, region: Region, visit: &mut dyn FnMut(Shape<'_>));

    fn words(self: &Self, visit: &mut dyn FnMut(Item<'_>));
    fn set_field(self: &mut Self, index: usize, text: &str) -> Result<(), SetFieldError>;
    fn focus_item(self: &mut Self, index: usize);

    fn save<'a>(self: &Self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError>;
    fn snapshot<'a>(self: &Self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError>;
    fn restore(self: &mut Self, snapshot: &[u8]) -> Result<(), LoadError>;
    fn save_stamp(self: &Self) -> u32;
    fn load(self: &mut Self, save: &[u8]) -> Result<(), LoadError>;
    fn merge(self: &mut Self, base: &[u8], theirs: &[u8]) -> Result<(), LoadError>;
    fn import(self: &mut Self, save: &[u8]) -> Result<(), LoadError>;
    fn give_losses(self: &Self, save: &[u8], give: Give<'_>) -> Result<(), LabcadeStatus> = give(&self.losses(save).map_err(crate::saving::refusal)?);
    fn take_cleared(self: &mut Self) -> bool;

    fn outcome(self: &Self) -> Option<Outcome>;
    fn score(self: &Self) -> Option<u32>;
    fn play(self: &mut Self, code: GameCode) -> Result<(), UnknownCode>;
    fn give_code(self: &Self, give: Give<'_>) -> Result<(), LabcadeStatus> = give(&self.code().ok_or(LabcadeStatus::NoItem)?);
    fn give_summary(self: &Self, give: Give<'_>) -> Result<(), LabcadeStatus> = give(&self.summary().ok_or(LabcadeStatus::NoItem)?);
    fn give_problem(self: &Self, give: Give<'_>) -> Result<(), LabcadeStatus> = give(&self.problem().ok_or(LabcadeStatus::NoItem)?);
    fn give_report(self: &Self, give: Give<'_>) -> Result<(), LabcadeStatus> = give(&self.report().ok_or(LabcadeStatus::NoItem)?);
}
