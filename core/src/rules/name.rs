//! A person's name, held without a heap.

use crate::text::{Out, Text, display_as_text};

use core::fmt;
use core::str::FromStr;

/// 1 to 96 bytes of UTF-8 with no control characters.
///
/// ```
/// use labcade_core::rules::name::{Name, NameError};
///
/// assert_eq!(" 陈美玲 ".parse::<Name>()?.as_str(), "陈美玲");
/// assert_eq!("x".repeat(97).parse::<Name>(), Err(NameError::TooLong));
/// # Ok::<(), NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(heapless::String<{ Name::MAX_BYTES }, u8>);

impl Name {
    /// The longest name, which holds 30 Chinese or Tamil characters.
    pub const MAX_BYTES: usize = 96;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name in `text`, checked but not copied.
    pub(crate) fn check(text: &str) -> Result<&str, NameError> {
        let name = text.trim_ascii();
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.len() > Self::MAX_BYTES {
            Err(NameError::TooLong)
        } else if name.chars().any(is_control) {
            Err(NameError::Control)
        } else {
            Ok(name)
        }
    }
}

/// Line separators and direction overrides count, since they too rearrange a terminal's text.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl FromStr for Name {
    type Err = NameError;

    /// Spaces around the name are dropped. A long name is refused, never cut.
    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = Self::check(super::typing::trimmed(text))?.try_into();
        name.map(Self).map_err(|_| NameError::TooLong)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Why text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or only spaces.
    Empty,
    /// It is longer than [`Name::MAX_BYTES`].
    TooLong,
    /// It holds a control character.
    Control,
}

impl Text for NameError {
    fn write(&self, out: Out<'_>) {
        let message = match self {
            NameError::Empty => "the name is empty",
            NameError::TooLong => "the name is longer than 96 bytes",
            NameError::Control => "the name holds a control character",
        };
        message.write(out)
    }
}

display_as_text!(NameError);

impl core::error::Error for NameError {}
