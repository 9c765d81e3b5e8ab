//! The one error for every small whole number that a user picks.

use super::key::Holes;
use super::pay::Week;
use super::rally::{Column, Size};
use super::range::Range;
use crate::text::{Out, Text, display_as_text};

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
    pub(crate) fn allowed(self) -> Range {
        match self {
            Self::Size => Size::RANGE,
            Self::Column(size) => Column::range(size),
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
