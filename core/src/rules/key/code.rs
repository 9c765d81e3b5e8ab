//! What names a dealt game.

use core::fmt;

use super::{Field, Game, Holes, Level, Step};
use crate::rules::Date;
use crate::text::{Out, Shown, Text, Written, display_as_text, text};

/// All that decides a game. `Display` prints its [code](crate::rules::Code).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Deal {
    /// The holes show. With its seed.
    Plain(Holes, u64),
    /// The holes are hidden. With its seed.
    Fog(Holes, u64),
    /// A graded field in fog, with its seed.
    Level(Level, u64),
    /// The day's level.
    Daily(Date),
}

impl Deal {
    /// Deals the game.
    pub fn game(self) -> Game {
        match self {
            Self::Plain(holes, seed) => Game::new(Field::from_seed(holes, seed)),
            Self::Fog(holes, seed) => Game::new(Field::from_seed_for_fog(holes, seed)),
            Self::Level(level, seed) => Game::opening_zeros(Field::from_seed_at(level, seed)),
            Self::Daily(date) => Game::opening_zeros(Field::of_day(date)),
        }
    }

    /// Whether the holes are hidden.
    pub fn is_in_fog(self) -> bool {
        !matches!(self, Self::Plain(..))
    }

    /// Two lines on how `game` ended, which give nothing of the field away.
    pub fn summary(self, game: &Game) -> impl fmt::Display + Text {
        let end = if game.end() == Some(Step::Found) { "Found the key" } else { "Fell" };
        let how = if game.was_helped() { "with help" } else { "unaided" };
        Shown(Written(move |out| {
            text!("Labcade {}\n{} on move {}, {}", self, end, game.moves(), how).write(out)
        }))
    }
}

impl Text for Deal {
    fn write(&self, out: Out<'_>) {
        match self {
            Self::Plain(holes, seed) => text!("key-{}-{}", holes.get(), seed).write(out),
            Self::Fog(holes, seed) => text!("key-fog-{}-{}", holes.get(), seed).write(out),
            Self::Level(level, seed) => text!("key-{}-{}", level.name(), seed).write(out),
            Self::Daily(date) => text!("key-daily-{}", date).write(out),
        }
    }
}

display_as_text!(Deal);
