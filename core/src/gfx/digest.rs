//! A quick hash, for telling whether a shape has changed.
//!
//! It hashes a word at a time. `core::hash` goes by bytes, which cost 50,000 more instructions for each key press on a
//! Cortex-M3.

/// An odd number whose bits are well mixed.
const MULTIPLIER: u32 = 0x9e37_79b1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digest(pub u32);

impl Digest {
    pub const START: Self = Self(0x811c_9dc5);

    /// Each step can be undone, so a change to one word always changes the hash.
    #[must_use]
    pub fn with(self, word: u32) -> Self {
        let product = (self.0 ^ word).wrapping_mul(MULTIPLIER);
        // Multiplying mixes bits only upwards, so the shift mixes them back down.
        Self(product ^ product >> 15)
    }

    /// As [`with`](Self::with). A byte is in the low bits already, so it needs no shift.
    #[must_use]
    pub fn with_byte(self, byte: u8) -> Self {
        Self((self.0 ^ u32::from(byte)).wrapping_mul(MULTIPLIER))
    }
}
