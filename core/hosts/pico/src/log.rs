//! Saves in the last 64 KiB of flash.
//!
//! `sequential-storage` adds each item after the last and goes round the sectors. So wear is spread, and a power cut
//! leaves the previous item whole. An item must fit a sector, so a longer save is written in parts, and then an item
//! with the range of their keys takes the place of the save before.

use core::ops::Range;

use embassy_embedded_hal::adapter::BlockingAsync;
use embassy_rp::Peri;
use embassy_rp::flash::{self, Blocking, ERASE_SIZE};
use embassy_rp::peripherals::FLASH;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};

const FLASH_BYTES: u32 = 2048 * 1024;
const PLACE: Range<u32> = FLASH_BYTES - 64 * 1024..FLASH_BYTES;
const PART_BYTES: usize = 4_000;
const MOST_PARTS: u8 = 3;
/// The 16 sectors have room for three such saves: the latest, the next, and one that is kept aside.
pub const LONGEST_SAVE_BYTES: usize = MOST_PARTS as usize * PART_BYTES;

/// A save's key in the map.
#[derive(Clone, Copy)]
pub enum Slot {
    Latest = 0,
    KeptAside = 1,
}
const FILLER: u8 = 2;
/// The first keys of three sets of parts.
const SETS: [u8; 3] = [3, 3 + MOST_PARTS, 3 + 2 * MOST_PARTS];

/// The chip cannot run code while it writes flash, so the blocking driver loses nothing.
type Flash = BlockingAsync<flash::Flash<'static, FLASH, Blocking, { FLASH_BYTES as usize }>>;
/// Where each key's item is. Without it, each search would work out the checksum of every later item.
type Index = Cache<Uncached, Uncached, ArrayKeyPointers<u8, { (SETS[2] + MOST_PARTS) as usize }>, u8>;
pub type Buffer = [u8; LONGEST_SAVE_BYTES];

pub struct Log {
    map: MapStorage<u8, Flash, Index>,
    scratch: [u8; ERASE_SIZE],
}

impl Log {
    pub fn new(flash: Peri<'static, FLASH>) -> Self {
        let flash = BlockingAsync::new(flash::Flash::new_blocking(flash));
        let index = Cache::new(Uncached, Uncached, ArrayKeyPointers::new());
        let map = MapStorage::new(flash, const { MapConfig::new(PLACE) }, index);
        Self { map, scratch: [0; _] }
    }

    pub async fn read<'a>(&mut self, slot: Slot, buffer: &'a mut Buffer) -> Option<&'a [u8]> {
        let parts = self.parts_of(slot).await;
        let keys = if parts.is_empty() { slot as u8..slot as u8 + 1 } else { parts };
        let mut length = 0;
        for key in keys {
            let item = self.fetch(key).await?;
            buffer.get_mut(length..length + item.len())?.copy_from_slice(item);
            length += item.len();
        }
        Some(&buffer[..length])
    }

    pub async fn write(&mut self, slot: Slot, save: &[u8]) -> Option<()> {
        if save.len() <= PART_BYTES {
            return self.put(slot as u8, save).await;
        }
        let in_use = self.parts_in_use().await;
        let first = SETS.into_iter().find(|&first| in_use.iter().all(|parts| parts.start != first))?;
        let mut end = first;
        for part in save.chunks(PART_BYTES) {
            self.put(end, part).await?;
            end += 1;
        }
        self.put(slot as u8, &[first, end]).await
    }

    /// Erases all but the two slots' saves, by going once round the sectors. A power cut meanwhile leaves those whole.
    pub async fn erase_earlier_saves(&mut self) -> Option<()> {
        let in_use = self.parts_in_use().await;
        for key in SETS.into_iter().flat_map(|first| first..first + MOST_PARTS) {
            if !in_use.iter().any(|parts| parts.contains(&key)) {
                self.put(key, &[]).await?;
            }
        }
        // Two fillers never fit in one sector.
        for _ in 0..=PLACE.len() / ERASE_SIZE {
            self.put(FILLER, &[0xff; ERASE_SIZE / 2]).await?;
        }
        self.put(FILLER, &[]).await
    }

    pub async fn erase_all(&mut self) -> Option<()> {
        self.map.erase_all().await.ok()
    }

    async fn parts_in_use(&mut self) -> [Range<u8>; 2] {
        [self.parts_of(Slot::Latest).await, self.parts_of(Slot::KeptAside).await]
    }

    /// The keys of a save's parts, of which one that fits an item has none. No save is as short as two bytes.
    async fn parts_of(&mut self, slot: Slot) -> Range<u8> {
        match self.fetch(slot as u8).await {
            Some(&[first, end]) => first..end,
            _ => 0..0,
        }
    }

    async fn fetch(&mut self, key: u8) -> Option<&[u8]> {
        self.map.fetch_item(&mut self.scratch, &key).await.ok()?
    }

    /// Fails unless `bytes` read back unchanged.
    async fn put(&mut self, key: u8, bytes: &[u8]) -> Option<()> {
        self.map.store_item(&mut self.scratch, &key, &bytes).await.ok()?;
        (self.fetch(key).await? == bytes).then_some(())
    }
}
