//! The field in which a column is picked.

use labcade_core::kit::*;
use labcade_core::rules::rally::{Column, Size};

/// The check of the guess field: a column of a map of this size, or no column yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess(pub Size);

/// Pressing Drive with no guess puts this text in the field, so that the kit shows what is missing.
pub(super) const NO_GUESS: &str = "?";

pub(super) enum BadGuess {
    Missing,
    NotIn(Whole),
}

impl Text for BadGuess {
    fn write(&self, out: Out) {
        match self {
            Self::Missing => "pick one before you drive".write(out),
            Self::NotIn(range) => range.write(out),
        }
    }
}

impl Check for Guess {
    type Value = Option<Column>;
    type Problem = BadGuess;
    const PURPOSE: Purpose = Purpose::Number;

    fn read(&self, text: &str) -> Result<Option<Column>, BadGuess> {
        match text {
            "" => Ok(None),
            NO_GUESS => Err(BadGuess::Missing),
            _ => Column::parse(text, self.0)
                .map(Some)
                .map_err(|_| BadGuess::NotIn(Whole(1, self.0.get().into()))),
        }
    }

    fn tidy(&self, text: &str) -> Option<impl Text> {
        text.is_empty().then_some(NO_GUESS)
    }

    fn range(&self) -> Option<core::ops::RangeInclusive<u16>> {
        Some(1..=self.0.get().into())
    }
}
