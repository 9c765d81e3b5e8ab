//! The small whole numbers that a user picks, and the one error that they share.

use super::number::Number;
use crate::text::{Out, Text, display_as_text, text};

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

/// Defines a `u8` that is checked once. Its error is the [`RangeError`] of the same name.
macro_rules! ranged_number {
    ($(#[$doc:meta])* $name:ident, $subject:literal, $min:literal..=$max:literal, default $default:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        pub struct $name(pub(super) u8);

        impl $name {
            #[doc = concat!("The least, ", $min, ".")]
            pub const MIN: Self = Self($min);
            #[doc = concat!("The greatest, ", $max, ".")]
            pub const MAX: Self = Self($max);
            pub(crate) const RANGE: Range =
                Range { subject: $subject, min: $min, max: $max };

            /// Checks that `number` is in range.
            pub const fn new(number: u8) -> Result<Self, RangeError> {
                if Self::RANGE.contains(number) { Ok(Self(number)) } else { Err(RangeError::$name) }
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
            type Err = RangeError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                RangeError::$name.parse(text).map(Self)
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

ranged_number! {
    /// The number of rows, and of columns, in a map.
    Size, "the size", 3..=19, default 7
}

ranged_number! {
    /// How many holes a dealt field has: always fewer than it has ground.
    Holes, "the number of holes", 1..=30, default 16
}

ranged_number! {
    /// The week of the month. A month touches at most six calendar weeks.
    Week, "the week", 1..=6, default 1
}

/// A whole number was out of range, or was no number. The message gives the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RangeError {
    /// Not a [`Size`].
    Size,
    /// Not a column of a map of this size.
    Column(Size),
    /// Not a number of [`Holes`].
    Holes,
    /// Not a [`Week`].
    Week,
}

impl RangeError {
    /// The values that would have been accepted.
    pub(crate) const fn allowed(self) -> Range {
        match self {
            Self::Size => Size::RANGE,
            Self::Column(size) => Range { subject: "the column", min: 1, max: size.0 },
            Self::Holes => Holes::RANGE,
            Self::Week => Week::RANGE,
        }
    }

    /// The allowed number in `text`, and otherwise this error.
    pub(crate) fn parse(self, text: &str) -> Result<u8, Self> {
        self.allowed().parse(text).ok_or(self)
    }
}

impl Text for RangeError {
    fn write(&self, out: Out<'_>) {
        self.allowed().write(out);
    }
}

display_as_text!(RangeError);

impl core::error::Error for RangeError {}
