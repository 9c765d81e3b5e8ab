//! Reading numbers and text. Each gives `None` if the bytes end early or are not of that form.

use heapless::string::StringView;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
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

    pub fn u16(&mut self) -> Option<u16> {
        self.number(2).map(|number| number as u16)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.number(4).map(|number| number as u32)
    }

    pub fn number(&mut self, width: usize) -> Option<u64> {
        Some(self.take(width)?.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    /// Reads over `into`. The text must be UTF-8, fit, and hold no control character.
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

    /// The bytes that `read` takes.
    pub fn span<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<&'a [u8]> {
        let all = self.0;
        read(self)?;
        all.get(..all.len() - self.0.len())
    }

    pub fn rest(&mut self) -> &'a [u8] {
        core::mem::take(&mut self.0)
    }

    pub fn take(&mut self, len: usize) -> Option<&'a [u8]> {
        let taken;
        (taken, self.0) = self.0.split_at_checked(len)?;
        Some(taken)
    }
}
