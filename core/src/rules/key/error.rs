//! Why a field is refused.

use core::fmt;

use crate::padding::padded;

/// Why text is not a Find My Key field. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FieldError {
    /// A cell is not `X`, `O`, `C` or `K`.
    Character {
        /// The line.
        line: usize,
        /// What stands there.
        found: char,
    },
    /// A line does not have eight cells.
    RowLength {
        /// The line.
        line: usize,
        /// How many it has.
        found: usize,
    },
    /// There are not eight rows.
    RowCount {
        /// How many there are.
        found: usize,
    },
    /// There is a second player or key.
    Repeated {
        /// The line of the second.
        line: usize,
        /// `C` or `K`.
        letter: char,
    },
    /// There is no `C`.
    NoPlayer,
    /// There is no `K`.
    NoKey,
    /// Holes cut the player off from the key.
    NoRoute,
    /// In fog, no number by itself shows the way on.
    NeedsGuess,
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| match *self {
            FieldError::Character { line, found } => {
                write!(
                    f,
                    "line {line}: {found:?} is not ground (X), a hole (O), the player (C) or the key (K)"
                )
            }
            FieldError::RowLength { line, found } => write!(f, "line {line}: a row has 8 cells, not {found}"),
            FieldError::RowCount { found } => write!(f, "a field has 8 rows, not {found}"),
            FieldError::Repeated { line, letter } => write!(f, "line {line}: a second {letter}"),
            FieldError::NoPlayer => f.write_str("the field has no player (C)"),
            FieldError::NoKey => f.write_str("the field has no key (K)"),
            FieldError::NoRoute => f.write_str("there is no route to the key"),
            FieldError::NeedsGuess => f.write_str("in fog, this field's numbers leave the player to guess"),
        })
    }
}

impl core::error::Error for FieldError {}
