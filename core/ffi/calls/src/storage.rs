//! The caller's storage, which holds an app of whatever programs the library was built with.

use labcade_core::{App, Programs};

use crate::{Done, LabcadeStatus, pointers};

const INITIALISED: u64 = u64::from_le_bytes(*b"LABCADE!");

/// Storage for the app. It may be moved or copied within one run. To keep it longer, use `labcade_save`
/// or `labcade_snapshot`.
#[repr(C)]
pub struct LabcadeApp {
    opaque: [u64; 1536],
}

#[repr(C)]
struct Stored<P: Programs> {
    mark: u64,
    app: App<P>,
}

// The header's size is for the five programs.
const _: () = {
    type Five = Stored<labcade_core::programs::All>;
    assert!(size_of::<Five>() <= size_of::<LabcadeApp>() && align_of::<Five>() <= align_of::<LabcadeApp>());
};

/// The bytes of storage that the app needs: `sizeof(LabcadeApp)`, unless the library was built with larger programs.
pub fn labcade_app_bytes<P: Programs>() -> usize {
    size_of::<Stored<P>>().max(size_of::<LabcadeApp>())
}

/// Starts the app at its menu. `bytes` is the size of the storage.
pub unsafe fn labcade_init<P: Programs>(app: *mut LabcadeApp, bytes: usize, seed: u64) -> Done {
    let stored = app.cast::<Stored<P>>();
    pointers::check(stored)?;
    if bytes < labcade_app_bytes::<P>() {
        return Err(LabcadeStatus::ShortBuffer);
    }
    unsafe {
        (&raw mut (*stored).app).write(App::with_programs(seed));
        (*stored).mark = INITIALISED;
    }
    Ok(())
}

unsafe fn find<P: Programs>(storage: *const LabcadeApp) -> Result<*mut App<P>, LabcadeStatus> {
    match unsafe { pointers::read(storage.cast::<u64>()) }? {
        INITIALISED => Ok(unsafe { &raw mut (*storage.cast::<Stored<P>>().cast_mut()).app }),
        _ => Err(LabcadeStatus::NotInitialised),
    }
}

pub(crate) unsafe fn shared<'a, P: Programs>(
    storage: *const LabcadeApp,
) -> Result<&'a App<P>, LabcadeStatus> {
    Ok(unsafe { &*find(storage)? })
}

pub(crate) unsafe fn exclusive<'a, P: Programs>(
    storage: *mut LabcadeApp,
) -> Result<&'a mut App<P>, LabcadeStatus> {
    Ok(unsafe { &mut *find(storage)? })
}
