//! The check behind every small whole number that a user picks.

use super::number::Number;
use crate::text::{Out, Text, text};

/// From `min` to `max`, both included. Its `Text` is the message that states the range.
#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub subject: &'static str,
    pub min: u8,
    pub max: u8,
}

impl Range {
    pub const fn contains(self, number: u8) -> bool {
        self.min <= number && number <= self.max
    }

    /// The number in `text`, if it is in range.
    pub fn parse(self, text: &str) -> Option<u8> {
        Number::parse(text)?.try_into().ok().filter(|&number| self.contains(number))
    }
}

impl Text for Range {
    fn write(&self, out: Out<'_>) {
        text!("{} must be from {} to {}", self.subject, self.min, self.max).write(out)
    }
}

/// Defines a `u8` that is checked once. Its error is the [`RangeError`](super::RangeError) of the same name.
macro_rules! ranged_number {
    ($(#[$doc:meta])* $name:ident, $subject:literal, $min:literal..=$max:literal, default $default:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        pub struct $name(u8);

        impl $name {
            #[doc = concat!("The least, ", $min, ".")]
            pub const MIN: Self = Self($min);
            #[doc = concat!("The greatest, ", $max, ".")]
            pub const MAX: Self = Self($max);
            pub(crate) const RANGE: $crate::rules::range::Range =
                $crate::rules::range::Range { subject: $subject, min: $min, max: $max };

            /// Checks that `number` is in range.
            pub const fn new(number: u8) -> Result<Self, $crate::rules::RangeError> {
                if Self::RANGE.contains(number) { Ok(Self(number)) } else { Err($crate::rules::RangeError::$name) }
            }

            /// The number.
            pub const fn get(self) -> u8 {
                self.0
            }
        }

        impl Default for $name {
            #[doc = concat!($default, ".")]
            fn default() -> Self {
                Self($default)
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::rules::RangeError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::rules::RangeError::$name.parse(text).map(Self)
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}
pub(super) use ranged_number;
