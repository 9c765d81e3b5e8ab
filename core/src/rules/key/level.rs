//! The four levels, and the reasoning that each takes.

use core::fmt;
use core::str::FromStr;

use super::solver::Effort;
use crate::rules::{Date, FormError};

/// How much reasoning a fog field takes. No level takes a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Level {
    /// Two or three rounds of the two single-number rules.
    Easy,
    /// Five or more such rounds.
    Medium,
    /// The pair rule, at one or two points where the single-number rules are stuck.
    Hard,
    /// The pair rule at three or more such points.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level's name in a code, such as `hard`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The level with this name, in either case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// The daily game's level, which rises from Monday to Sunday.
    pub fn on(date: Date) -> Self {
        match date.weekday() {
            0 | 1 => Self::Easy,
            2 | 3 => Self::Medium,
            4 | 5 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

impl FromStr for Level {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        Self::from_name(text.trim()).ok_or(FormError("one of the levels easy, medium, hard and expert"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl Effort {
    pub(super) fn level(self) -> Option<Level> {
        match self {
            Self { pairs: 3.., .. } => Some(Level::Expert),
            Self { pairs: 1.., .. } => Some(Level::Hard),
            Self { rounds: 5.., .. } => Some(Level::Medium),
            Self { rounds: 2 | 3, .. } => Some(Level::Easy),
            _ => None,
        }
    }
}
