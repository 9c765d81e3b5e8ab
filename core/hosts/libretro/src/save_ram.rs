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
        if self.save == [ERASED; _] || self.save == [0; _] {
            return;
        }
        let loaded = app.load(&self.save);
        // An earlier version may have kept aside a save that this one opens.
        let taken_back = take_in(app, &self.kept_aside);
        if taken_back.is_some() {
            self.kept_aside.fill(ERASED);
        }
        if let Err(refusal) = loaded {
            self.kept_aside = self.save;
            app.notify(Notice::SaveSetAside(refusal));
        }
        self.store(app);
    }

    /// Takes in a save that is ahead of the app, as it is once a state has been loaded.
    pub fn keep_progress(&mut self, app: &mut App) {
        take_in(app, &self.save);
        self.store(app);
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.save)
    }

    pub fn store(&mut self, app: &mut App) {
        // The tail of an earlier, longer save may hold figures that the user has cleared. So may a damaged save.
        self.save.fill(ERASED);
        let has_cleared = app.take_cleared();
        if has_cleared && !is_too_new(&self.kept_aside) {
            self.kept_aside.fill(ERASED);
        }
        app.save(&mut self.save).expect("any save fits half of the save RAM");
    }
}

/// Joins the records and games of `save` with the app's, and takes any form that is empty in the app.
fn take_in(app: &mut App, save: &[u8]) -> Option<()> {
    let mut buffer = [0; App::SAVE_BYTES];
    // Against a first start, whatever the app has changed stays as it is.
    let first_start = App::new(u64::MAX).save(&mut buffer).ok()?;
    app.merge(first_start, save).ok()
}

fn is_too_new(save: &[u8]) -> bool {
    App::new(0).load(save) == Err(LoadError::TooNew)
}
