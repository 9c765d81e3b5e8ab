//! The memory that the front end fills from its save file, and stores there again.

use labcade_core::{App, LoadError, Notice};

/// Large enough for any release's save, as the save file's length cannot change.
const HALF_BYTES: usize = 8_192;
const ERASED: u8 = 0xff;

/// The first half is the save with padding, which any other host can load.
#[repr(C)]
pub struct SaveRam {
    save: [u8; HALF_BYTES],
    /// A save that was refused.
    kept_aside: [u8; HALF_BYTES],
}

const _: () = assert!(App::SAVE_BYTES <= HALF_BYTES);

impl SaveRam {
    pub const BLANK: Self = Self { save: [ERASED; _], kept_aside: [ERASED; _] };

    pub fn load(&mut self, app: &mut App) {
        // A front end with no file may leave the memory as it is, or fill it with zeros.
        let is_blank = self.save == [ERASED; _] || self.save == [0; _];
        if !is_blank && let Err(refusal) = app.load(&self.save) {
            self.kept_aside = self.save;
            app.notify(Notice::SaveSetAside(refusal));
        }
    }

    /// Takes in the records and the games of a save that is ahead of the app, as it is once a state has been loaded.
    pub fn keep_progress(&mut self, app: &mut App) {
        // Against a first start, whatever the app has changed stays as it is.
        if let Ok(first_start) = App::new(u64::MAX).save(&mut [0; App::SAVE_BYTES]) {
            _ = app.merge(first_start, &self.save);
        }
        self.store(app);
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.save)
    }

    pub fn store(&mut self, app: &mut App) {
        // The tail of an earlier, longer save may hold figures that the user has cleared. So may a damaged save.
        self.save.fill(ERASED);
        if app.take_cleared() && App::new(0).load(&self.kept_aside) != Err(LoadError::TooNew) {
            self.kept_aside.fill(ERASED);
        }
        if app.save(&mut self.save).is_err() {
            app.notify(Notice::SaveFailed);
        }
    }
}
