//! The bytes of a save: the envelope, and the numbers and text inside it.
//!
//! Each screen writes and checks its own part. `docs/saves.md` gives the layout.

use core::fmt;

use heapless::string::StringView;

const MAGIC: [u8; 4] = *b"LABC";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// Why the state could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The buffer is too short. [`App::SAVE_BYTES`](crate::App::SAVE_BYTES) is always enough.
    BufferTooShort,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the buffer is too short for the save")
    }
}

impl core::error::Error for SaveError {}

/// Why a save was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// It is not a save, is cut short, fails its checksum or holds an impossible value.
    Damaged,
    /// It is whole, but a later release wrote it.
    TooNew,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the save is damaged",
            Self::TooNew => "the save is from a newer version",
        })
    }
}

impl core::error::Error for LoadError {}

/// State that has a place in the save.
pub(crate) trait Saved: Sized {
    fn save(&self, out: &mut Writer<'_>);

    /// `None` if the bytes end early, or hold a value that is out of range.
    fn load(input: &mut Reader<'_>) -> Option<Self>;
}

impl<T: Saved> Saved for Option<T> {
    fn save(&self, out: &mut Writer<'_>) {
        out.flag(self.is_some());
        if let Some(value) = self {
            value.save(out);
        }
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        if input.flag()? { T::load(input).map(Some) } else { Some(None) }
    }
}

/// Counts on past the end of its buffer, so that only [`Writer::finish`] can fail.
pub(crate) struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Writer<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: HEADER_BYTES }
    }

    #[inline(never)]
    pub fn byte(&mut self, value: u8) {
        if let Some(place) = self.buffer.get_mut(self.len) {
            *place = value;
        }
        self.len += 1;
    }

    pub fn flag(&mut self, value: bool) {
        self.byte(value.into());
    }

    /// The lowest `width` bytes of `value`, least first.
    #[inline(never)]
    pub fn number(&mut self, value: u64, width: usize) {
        (0..width).fold(value, |rest, _| {
            self.byte(rest as u8);
            rest >> 8
        });
    }

    #[inline(never)]
    pub fn text(&mut self, text: &str) {
        self.byte(text.len() as u8);
        text.bytes().for_each(|byte| self.byte(byte));
    }

    /// Puts the header before what was written, and the checksum after it.
    pub fn finish(self) -> Result<&'a [u8], SaveError> {
        let total = self.len + CHECKSUM_BYTES;
        let seal = |save: &'a mut [u8]| {
            let (covered, checksum) = save.split_last_chunk_mut()?;
            *covered.first_chunk_mut()? = header(VERSION, total);
            *checksum = crc32(covered).to_le_bytes();
            Some(&*save)
        };
        self.buffer.get_mut(..total).and_then(seal).ok_or(SaveError::BufferTooShort)
    }
}

#[derive(Clone)]
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Checks the envelope, which is the same in every version, and starts on what is inside.
    pub fn open(save: &'a [u8]) -> Result<Self, LoadError> {
        let (covered, checksum) = save.split_last_chunk().ok_or(LoadError::Damaged)?;
        let (found, body) = covered.split_first_chunk::<HEADER_BYTES>().ok_or(LoadError::Damaged)?;
        let [.., low, high, _, _] = *found;
        let version = u16::from_le_bytes([low, high]);
        let whole = *found == header(version, save.len()) && *checksum == crc32(covered).to_le_bytes();
        match (whole, version) {
            (true, VERSION) => Ok(Self(body)),
            (true, 1..) => Err(LoadError::TooNew),
            _ => Err(LoadError::Damaged),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// A byte that must be less than `limit`.
    pub fn below(&mut self, limit: u8) -> Option<u8> {
        self.byte().filter(|&value| value < limit)
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.below(2).map(|value| value == 1)
    }

    pub fn number(&mut self, width: usize) -> Option<u64> {
        Some(self.take(width)?.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    /// Reads over `into`. The text must be UTF-8, fit, and hold no control character.
    #[inline(never)]
    pub fn text(&mut self, into: &mut StringView<u8>) -> Option<()> {
        let len = self.byte()?;
        let text = core::str::from_utf8(self.take(len.into())?).ok()?;
        into.clear();
        into.push_str(text).ok().filter(|()| !text.chars().any(char::is_control))
    }

    pub fn entry<const N: usize>(&mut self) -> Option<heapless::String<N, u8>> {
        let mut entry = heapless::String::new();
        self.text(&mut entry).map(|()| entry)
    }

    fn take(&mut self, len: usize) -> Option<&'a [u8]> {
        let taken;
        (taken, self.0) = self.0.split_at_checked(len)?;
        Some(taken)
    }
}

fn header(version: u16, total_bytes: usize) -> [u8; HEADER_BYTES] {
    let words = u64::from(u32::from_le_bytes(MAGIC)) | u64::from(version) << 32 | (total_bytes as u64) << 48;
    words.to_le_bytes()
}

/// The CRC-32 of zlib and PNG, bit by bit: a table would take 1 kB of flash.
pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32| crc >> 1 ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), |crc, _| shift(crc)))
}
