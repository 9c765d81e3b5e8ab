//! The check behind every small whole number that a user picks.

use core::ops::RangeInclusive;

use super::key::Holes;
use super::pay::Week;
use super::rally::Size;
use crate::rules::number::Number;
use crate::text::{Out, Text, display_as_text, text};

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
    pub(crate) fn allowed(self) -> RangeInclusive<u8> {
        match self {
            Self::Size => Size::MIN.get()..=Size::MAX.get(),
            Self::Column(size) => 1..=size.get(),
            Self::Holes => Holes::MIN.get()..=Holes::MAX.get(),
            Self::Week => Week::MIN.get()..=Week::MAX.get(),
        }
    }

    /// `number` if it is allowed, and otherwise this error.
    pub(crate) fn check(self, number: u8) -> Result<u8, Self> {
        self.allowed().contains(&number).then_some(number).ok_or(self)
    }

    /// The allowed number in `text`, and otherwise this error.
    pub(crate) fn parse(self, text: &str) -> Result<u8, Self> {
        self.check(Number::parse(text).and_then(|number| number.try_into().ok()).ok_or(self)?)
    }
}

impl Text for RangeError {
    fn write(&self, out: Out<'_>) {
        let subject = match self {
            RangeError::Size => "the size",
            RangeError::Column(_) => "the column",
            RangeError::Holes => "the number of holes",
            RangeError::Week => "the week",
        };
        let (min, max) = self.allowed().into_inner();
        text!("{} must be from {} to {}", subject, min, max).write(out)
    }
}

display_as_text!(RangeError);

impl core::error::Error for RangeError {}

/// Defines a `u8` that is checked once, against the range of one [`RangeError`].
macro_rules! ranged_number {
    ($(#[$doc:meta])* $name:ident, $min:literal..=$max:literal, default $default:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        pub struct $name(u8);

        impl $name {
            #[doc = concat!("The least, ", $min, ".")]
            pub const MIN: Self = Self($min);
            #[doc = concat!("The greatest, ", $max, ".")]
            pub const MAX: Self = Self($max);

            /// Checks that `number` is in range.
            pub const fn new(number: u8) -> Result<Self, $crate::rules::RangeError> {
                match number {
                    $min..=$max => Ok(Self(number)),
                    _ => Err($crate::rules::RangeError::$name),
                }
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
