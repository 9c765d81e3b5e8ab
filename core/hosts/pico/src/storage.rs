//! The save, in the last 64 KiB of flash.
//!
//! `sequential-storage` adds each save after the last and goes round the sectors. So wear is spread, and
//! a power cut leaves the previous save whole.

use core::ops::Range;

use embassy_embedded_hal::adapter::BlockingAsync;
use embassy_rp::Peri;
use embassy_rp::flash::{self, Blocking, ERASE_SIZE};
use embassy_rp::peripherals::FLASH;
use labcade_core::programs::Squares;
use labcade_core::{App, LoadError, Notice, Programs};
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};

const FLASH_BYTES: u32 = 2048 * 1024;
const PLACE: Range<u32> = FLASH_BYTES - 64 * 1024..FLASH_BYTES;
// The keys of the map.
const SAVE: u8 = 0;
const KEPT_ASIDE: u8 = 1;
const FILLER: u8 = 2;

/// The chip cannot run code while it writes flash, so the blocking driver loses nothing.
type Flash = BlockingAsync<flash::Flash<'static, FLASH, Blocking, { FLASH_BYTES as usize }>>;
/// No item is longer than a sector, not even a newer version's save.
type Scratch = [u8; ERASE_SIZE];

pub struct Storage {
    map: MapStorage<u8, Flash, Cache<Uncached, Uncached, Uncached, u8>>,
    stored_stamp: u32,
    has_a_save: bool,
}

impl Storage {
    /// Loads the save into `app`, if there is a good one.
    pub async fn resume(flash: Peri<'static, FLASH>, app: &mut App<impl Programs>) -> Self {
        let flash = BlockingAsync::new(flash::Flash::new_blocking(flash));
        let map = MapStorage::new(flash, const { MapConfig::new(PLACE) }, Cache::new_uncached());
        let mut storage = Self { map, stored_stamp: 0, has_a_save: false };
        let mut scratch: Scratch = [0; _];
        if let Ok(Some(save)) = storage.map.fetch_item::<&[u8]>(&mut scratch, &SAVE).await {
            storage.has_a_save = true;
            if let Err(refusal) = app.load(save) {
                let is_kept = storage.write(KEPT_ASIDE, save).await;
                app.notify(if is_kept { Notice::SaveSetAside(refusal) } else { Notice::SaveFailed });
            }
        }
        storage.stored_stamp = app.save_stamp();
        storage
    }

    /// Whether `app` has a change that is worth wearing flash for.
    pub fn is_behind(&self, app: &App<impl Programs>) -> bool {
        app.save_stamp() != self.stored_stamp
    }

    /// A failed write is not tried again until the app next changes.
    pub async fn store(&mut self, app: &mut App<impl Programs>) {
        let mut buffer: Scratch = [0; _];
        let Ok(save) = app.save(&mut buffer) else {
            self.stored_stamp = app.save_stamp();
            return app.notify(Notice::SaveFailed);
        };
        let mut is_stored = self.write(SAVE, save).await;
        // Another firmware may have left its files here, and the map can use only erased flash.
        if !is_stored && !self.has_a_save {
            is_stored = self.map.erase_all().await.is_ok() && self.write(SAVE, save).await;
        }
        self.has_a_save |= is_stored;
        if app.take_cleared() {
            is_stored &= self.erase_copies().await;
        }
        app.notify(if is_stored { Notice::Saved } else { Notice::SaveFailed });
        self.stored_stamp = app.save_stamp();
    }

    /// Earlier saves in the log, and a damaged one that was kept aside, may hold the figures that the user has just cleared.
    /// Going once round the sectors erases them all, and a power cut meanwhile still leaves the latest save.
    async fn erase_copies(&mut self) -> bool {
        let mut scratch: Scratch = [0; _];
        let aside =
            self.map.fetch_item::<&[u8]>(&mut scratch, &KEPT_ASIDE).await.ok().flatten().unwrap_or_default();
        let is_newer = App::<Squares>::with_programs(0).load(aside) == Err(LoadError::TooNew);
        let mut is_erased = is_newer || self.write(KEPT_ASIDE, &[]).await;
        // Two fillers never fit in one sector.
        for _ in 0..=PLACE.len() / ERASE_SIZE {
            is_erased &= self.write(FILLER, &[0xff; ERASE_SIZE / 2]).await;
        }
        is_erased & self.write(FILLER, &[]).await
    }

    /// Writes `bytes`, and says whether they read back unchanged.
    async fn write(&mut self, key: u8, bytes: &[u8]) -> bool {
        let mut scratch: Scratch = [0; _];
        self.map.store_item(&mut scratch, &key, &bytes).await.is_ok()
            && matches!(self.map.fetch_item::<&[u8]>(&mut scratch, &key).await, Ok(Some(read)) if read == bytes)
    }
}
