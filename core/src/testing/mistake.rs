//! What a check finds.

use core::fmt;

use crate::kit::Text;

/// What [`check`](super::check) has found, as a sentence.
#[derive(Clone, PartialEq, Eq)]
pub struct Mistake(heapless::String<240, u8>);

impl Mistake {
    pub(super) fn saying(text: impl Text) -> Self {
        let mut sentence = heapless::String::new();
        text.write(&mut |character| _ = sentence.push(character));
        Self(sentence)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The sentence, so that a failed assertion prints it.
impl fmt::Debug for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl core::error::Error for Mistake {}
