//! What names a dealt game.

use core::fmt;

use super::{Field, Game, Holes, Level, Step};
use crate::rules::Date;
use crate::rules::padding::{display, padded};

/// All that decides a game. `Display` prints its [code](crate::rules::Code).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let (level, seed) = match self {
            Self::Plain(holes, seed) => return Game::new(Field::from_seed(holes, seed)),
            Self::Fog(holes, seed) => return Game::new(Field::from_seed_for_fog(holes, seed)),
            Self::Level(level, seed) => (level, seed),
            Self::Daily(date) => (Level::on(date), date.seed()),
        };
        Game::opening_zeros(Field::from_seed_at(level, seed))
    }

    /// Whether the holes are hidden.
    pub fn is_in_fog(self) -> bool {
        !matches!(self, Self::Plain(..))
    }

    /// Two lines on how `game` ended, which give nothing of the field away.
    pub fn summary(self, game: &Game) -> impl fmt::Display {
        display(move |f| {
            let end = if game.end() == Some(Step::Found) { "Found the key" } else { "Fell" };
            let how = if game.was_helped() { "with help" } else { "unaided" };
            write!(f, "Labcade {self}\n{end} on move {}, {how}", game.moves())
        })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| match self {
            Self::Plain(holes, seed) => write!(f, "key-{holes}-{seed}"),
            Self::Fog(holes, seed) => write!(f, "key-fog-{holes}-{seed}"),
            Self::Level(level, seed) => write!(f, "key-{level}-{seed}"),
            Self::Daily(date) => write!(f, "key-daily-{date}"),
        })
    }
}
