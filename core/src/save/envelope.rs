//! The header and checksum, which are the same in every version.

use super::{LoadError, Reader, SaveError, SectionSink, Writer, version_1, version_2};

const VERSION: u16 = 5;
pub(crate) const SAVE: Format = Format { magic: *b"LABC", version: VERSION };
/// Raise this version with any change to what a snapshot holds. No earlier one is read.
pub(crate) const SNAPSHOT: Format = Format { magic: *b"LABS", version: 256 * VERSION + 2 };
const HEADER_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;
pub(crate) const ENVELOPE_BYTES: usize = HEADER_BYTES + CHECKSUM_BYTES;
/// An id and a length.
pub(crate) const SECTION_HEADER_BYTES: usize = 3;
const ERASED: u8 = 0xff;

/// What an envelope says that it holds.
pub(crate) struct Format {
    magic: [u8; 4],
    version: u16,
}

/// The programs for which a save is read.
pub(crate) trait Owner {
    const HAS_LABCADE_PROGRAM: bool;
    const HAS_LABCADE_GAME: bool;
}

/// Puts a header before what `sections` writes, and a checksum after it.
pub(crate) fn seal<'a>(
    format: Format,
    buffer: &'a mut [u8],
    sections: &dyn Fn(&mut Writer<'_>),
) -> Result<&'a [u8], SaveError> {
    let mut out = Writer::new(buffer.get_mut(HEADER_BYTES..).unwrap_or_default());
    sections(&mut out);
    let total = HEADER_BYTES + out.written() + CHECKSUM_BYTES;
    let length = u16::try_from(total).map_err(|_| SaveError::TooLong)?;
    let [a, b, c, d] = format.magic;
    let [e, f] = format.version.to_le_bytes();
    let [g, h] = length.to_le_bytes();
    let wrap = |save: &'a mut [u8]| {
        let (covered, checksum) = save.split_last_chunk_mut()?;
        *covered.first_chunk_mut()? = [a, b, c, d, e, f, g, h];
        *checksum = crc32(covered).to_le_bytes();
        Some(&*save)
    };
    buffer.get_mut(..total).and_then(wrap).ok_or(SaveError::BufferTooShort)
}

/// Gives `sink` each section of the save at the start of `page`, in today's format whatever it was written in.
///
/// Versions 1 and 2 hold only Labcade's own programs, so an app with none of those links no migration. Version 3
/// changed only the games' sections.
pub(crate) fn read_sections<P: Owner>(page: &[u8], sink: SectionSink<'_>) -> Result<(), LoadError> {
    if !page.is_empty() && page.iter().all(|&byte| byte == ERASED) {
        return Err(LoadError::Blank);
    }
    let mut from_version_2 = |id: u8, section: Reader<'_>| {
        if P::HAS_LABCADE_GAME { version_2::migrate(id, section, sink) } else { sink(id, section) }
    };
    let read = match open(SAVE, page) {
        Some((1 | 2, _)) if !P::HAS_LABCADE_PROGRAM => Some(()),
        Some((1, body)) => version_1::migrate(body, &mut from_version_2),
        Some((2, body)) => split(body, &mut from_version_2),
        // From version 3 on, each program's reader knows the earlier forms of its own section.
        Some((3..=VERSION, body)) => split(body, sink),
        Some((1.., _)) => return Err(LoadError::TooNew),
        _ => None,
    };
    read.ok_or(LoadError::Damaged)
}

/// Gives `sink` each section of the snapshot at the start of `page`.
pub(crate) fn read_snapshot(page: &[u8], sink: SectionSink<'_>) -> Result<(), LoadError> {
    match open(SNAPSHOT, page) {
        Some((version, body)) if version == SNAPSHOT.version => split(body, sink).ok_or(LoadError::Damaged),
        Some((version, _)) if version > SNAPSHOT.version => Err(LoadError::TooNew),
        _ => Err(LoadError::Damaged),
    }
}

/// The version and the body, if the save is whole.
fn open(format: Format, page: &[u8]) -> Option<(u16, Reader<'_>)> {
    let mut header = Reader::new(page.strip_prefix(&format.magic)?);
    let version = header.u16()?;
    let total = header.u16()?.into();
    let (covered, checksum) = page.get(..total)?.split_last_chunk()?;
    let body = Reader::new(covered.get(HEADER_BYTES..)?);
    (*checksum == crc32(covered).to_le_bytes()).then_some((version, body))
}

fn split(mut body: Reader<'_>, sink: SectionSink<'_>) -> Option<()> {
    let mut previous = None;
    while !body.is_at_end() {
        // Ids rise, so none comes twice.
        let id = body.byte().filter(|&id| previous < Some(id))?;
        let length = body.u16()?.into();
        sink(id, Reader::new(body.take(length)?))?;
        previous = Some(id);
    }
    Some(())
}

/// What each value of four bits does to the checksum. A table for whole bytes would take 1 kB of flash.
const CRC_TABLE: [u32; 16] = {
    let mut table = [0; 16];
    let mut rest = table.as_mut_slice();
    while let [earlier @ .., crc] = rest {
        *crc = earlier.len() as u32;
        let mut bits = 0;
        while bits < 4 {
            *crc = *crc >> 1 ^ if *crc & 1 == 1 { 0xedb8_8320 } else { 0 };
            bits += 1;
        }
        rest = earlier;
    }
    table
};

/// The CRC-32 of zlib and PNG.
pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let shifted = |crc: u32| crc >> 4 ^ CRC_TABLE.get(crc as usize % 16).unwrap_or(&0);
    !bytes.iter().fold(u32::MAX, |crc, &byte| shifted(shifted(crc ^ u32::from(byte))))
}
