//! Writing numbers, text and sections.

/// 32-bit FNV-1a. Saves identify recent games by this hash, so the algorithm must never change.
#[derive(Clone, Copy)]
struct Fnv(u32);

impl Fnv {
    const START: Self = Self(0x811c_9dc5);

    fn with(self, byte: u8) -> Self {
        Self((self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

/// Writes a program's part of a save. Numbers are little-endian on every platform.
///
/// Bytes past the end of the buffer are counted but not stored, so no write can fail.
///
/// ```
/// use labcade_core::kit::{Reader, Writer};
///
/// let mut bytes = [0; 5];
/// let mut out = Writer::new(&mut bytes);
/// out.u16(1_500);
/// out.flag(true);
/// out.bytes(b"ok");
/// assert_eq!(out.written(), 5);
///
/// let mut input = Reader::new(&bytes);
/// assert_eq!((input.u16(), input.flag()), (Some(1_500), Some(true)));
/// assert_eq!((input.take(2), input.byte()), (Some(&b"ok"[..]), None));
/// ```
pub struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
    /// Absent while what is written is [`unstamped`](Self::unstamped).
    stamp: Option<Fnv>,
}

impl<'a> Writer<'a> {
    /// Starts at the first byte of `buffer`.
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: 0, stamp: Some(Fnv::START) }
    }

    /// The FNV-1a hash of what `write` writes, apart from what is [unstamped](Self::unstamped).
    ///
    /// ```
    /// # use labcade_core::kit::Writer;
    /// let stamp = |score: u64, cursor: u8, is_cleared: bool| {
    ///     Writer::stamp_of(|out| {
    ///         out.number(score, 3);
    ///         out.unstamped(|out| out.byte(cursor));
    ///         out.stamp_only(|out| out.flag(is_cleared));
    ///     })
    /// };
    /// assert_eq!(stamp(5, 0, false), stamp(5, 1, false));
    /// assert_ne!(stamp(5, 0, false), stamp(6, 0, false));
    /// assert_ne!(stamp(5, 0, false), stamp(5, 0, true));
    /// ```
    pub fn stamp_of(write: impl FnOnce(&mut Writer<'_>)) -> u32 {
        let mut out = Writer::new(&mut []);
        write(&mut out);
        out.stamp.map_or(0, |stamp| stamp.0)
    }

    /// How many bytes have been written, or would have been in a longer buffer.
    pub fn written(&self) -> usize {
        self.len
    }

    /// One byte.
    pub fn byte(&mut self, value: u8) {
        self.put(self.len, value);
        self.len += 1;
        self.stamp = self.stamp.map(|stamp| stamp.with(value));
    }

    /// A byte that is 0 or 1.
    pub fn flag(&mut self, value: bool) {
        self.byte(value.into());
    }

    /// These bytes, with no length before them.
    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.byte(byte));
    }

    /// Two bytes.
    pub fn u16(&mut self, value: u16) {
        self.bytes(&value.to_le_bytes());
    }

    /// Four bytes.
    pub fn u32(&mut self, value: u32) {
        self.bytes(&value.to_le_bytes());
    }

    /// Eight bytes.
    pub fn u64(&mut self, value: u64) {
        self.bytes(&value.to_le_bytes());
    }

    /// The lowest `width` bytes of `value`, least first.
    pub fn number(&mut self, value: u64, width: usize) {
        self.bytes(value.to_le_bytes().get(..width).unwrap_or_default());
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.byte(text.len() as u8);
        self.bytes(text.as_bytes());
    }

    /// Writes to the save but not to its stamp, for state that is not worth wearing flash for, such as the focus.
    pub fn unstamped(&mut self, write: impl FnOnce(&mut Self)) {
        let stamp = self.stamp.take();
        write(self);
        self.stamp = stamp;
    }

    /// Adds what `write` writes to the stamp but not to the save, so that a change in it makes a save worth storing.
    pub fn stamp_only(&mut self, write: impl FnOnce(&mut Writer<'_>)) {
        let mut aside = Writer { buffer: &mut [], len: 0, stamp: self.stamp.take() };
        write(&mut aside);
        self.stamp = aside.stamp;
    }

    pub(crate) fn section(&mut self, id: u8, write: impl FnOnce(&mut Self)) {
        self.byte(id);
        self.u16(0);
        let start = self.len;
        write(self);
        let [low, high] = ((self.len - start) as u16).to_le_bytes();
        self.put(start - 2, low);
        self.put(start - 1, high);
    }

    fn put(&mut self, offset: usize, value: u8) {
        if let Some(place) = self.buffer.get_mut(offset) {
            *place = value;
        }
    }
}
