//! The bytes of a save: an envelope around sections, and the numbers and text inside them.
//!
//! Each program writes and checks its own section. `docs/saves.md` gives the layout.

mod envelope;
mod reader;
mod version_1;
mod version_2;
mod writer;

use core::fmt;

#[cfg(test)]
pub(crate) use envelope::crc32;
pub(crate) use envelope::{
    ENVELOPE_BYTES, Owner, SAVE, SECTION_HEADER_BYTES, SNAPSHOT, read_sections, read_snapshot, seal,
};
pub use reader::Reader;
pub use writer::Writer;

/// Takes a section's id and its bytes, and gives `None` if it refuses them.
type SectionSink<'a> = &'a mut dyn FnMut(u8, Reader<'_>) -> Option<()>;

/// Why the state could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SaveError {
    /// The buffer is too short. [`App::SAVE_BYTES`](crate::App::SAVE_BYTES) is enough for any save, and a snapshot
    /// needs [`App::SNAPSHOT_BYTES`](crate::App::SNAPSHOT_BYTES).
    BufferTooShort,
    /// The programs wrote more than the format's 65,535 bytes.
    TooLong,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BufferTooShort => "the buffer is too short for the save",
            Self::TooLong => "the save is longer than 65,535 bytes",
        })
    }
}

impl core::error::Error for SaveError {}

/// Why a save was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError {
    /// It is not a save, is cut short, fails its checksum or holds an impossible value.
    Damaged,
    /// It is whole, but a later release wrote it.
    TooNew,
    /// Every byte is `0xff`: it is erased flash, and nothing has been lost.
    Blank,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the save is damaged",
            Self::TooNew => "the save is from a newer version",
            Self::Blank => "the save is blank",
        })
    }
}

impl core::error::Error for LoadError {}
