//! Reading numbers and text.

use heapless::string::StringView;

/// Reads what a [`Writer`](super::Writer) wrote, in the same order.
///
/// Each method gives `None` if the bytes end early or are not of its form, so a `load` is a row of `?`s.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Starts at the first of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// Whether every byte has been read. A program that has gained a value can use this to open its older saves.
    ///
    /// ```
    /// # use labcade_core::kit::Reader;
    /// let mut older_save = Reader::new(b"\x10\x27\x00Ana");
    /// assert_eq!(older_save.number(3), Some(10_000));
    /// assert_eq!(older_save.take(3), Some(&b"Ana"[..]));
    /// let lives = if older_save.is_at_end() { Some(3) } else { older_save.byte() };
    /// assert_eq!(lives, Some(3));
    /// ```
    pub fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    /// One byte.
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// A byte that must be less than `limit`.
    pub fn below(&mut self, limit: u8) -> Option<u8> {
        self.byte().filter(|&value| value < limit)
    }

    /// A byte that must be 0 or 1.
    pub fn flag(&mut self) -> Option<bool> {
        self.below(2).map(|value| value == 1)
    }

    /// Two bytes.
    pub fn u16(&mut self) -> Option<u16> {
        self.number(2).map(|number| number as u16)
    }

    /// Four bytes.
    pub fn u32(&mut self) -> Option<u32> {
        self.number(4).map(|number| number as u32)
    }

    /// Eight bytes.
    pub fn u64(&mut self) -> Option<u64> {
        self.number(8)
    }

    /// A number of `width` bytes, up to eight.
    pub fn number(&mut self, width: usize) -> Option<u64> {
        Some(self.take(width)?.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    /// Reads text, replacing the contents of `into`. The text must be UTF-8, fit, and hold no control character.
    pub(crate) fn text(&mut self, into: &mut StringView<u8>) -> Option<()> {
        into.clear();
        into.push_str(self.str()?).ok()
    }

    pub(crate) fn str(&mut self) -> Option<&'a str> {
        let len = self.byte()?;
        core::str::from_utf8(self.take(len.into())?).ok().filter(|text| !text.chars().any(char::is_control))
    }

    /// The bytes that `read` takes.
    pub(crate) fn span<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<&'a [u8]> {
        let all = self.0;
        read(self)?;
        all.get(..all.len() - self.0.len())
    }

    pub(crate) fn rest(&mut self) -> &'a [u8] {
        core::mem::take(&mut self.0)
    }

    /// The next `len` bytes.
    pub fn take(&mut self, len: usize) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(len)?;
        self.0 = rest;
        Some(taken)
    }
}
