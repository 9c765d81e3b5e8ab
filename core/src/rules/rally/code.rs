//! What names a dealt race.

use super::{Map, Size, endurance};
use crate::rules::Date;
use crate::rules::rng::{Pcg, Stream};
use crate::text::{Out, Text, display_as_text, text};

const MATCH_SIZES: [u8; Deal::MATCH_ROUNDS as usize] = [5, 6, 7, 8, 9, 11, 13, 15, 17, 19];

/// All that decides a game of one or more rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Deal {
    /// A single race, with its seed.
    Race(Size, u64),
    /// Ten rounds, with their seed.
    Match(u64),
    /// Rounds until the third pick that was not the best column, with their seed.
    Endurance(u64),
    /// The day's Endurance run.
    Daily(Date),
}

impl Deal {
    /// The number of rounds in a match.
    pub const MATCH_ROUNDS: u8 = 10;

    /// The round with this `number`, from 1, if the game can have one.
    pub fn round(self, number: u16) -> Option<Round> {
        let last = match self {
            Self::Race(..) => 1,
            Self::Match(_) => Self::MATCH_ROUNDS.into(),
            Self::Endurance(_) | Self::Daily(_) => u16::MAX,
        };
        (1..=last).contains(&number).then_some(Round { deal: self, number })
    }

    /// Round 1.
    pub fn first_round(self) -> Round {
        Round { deal: self, number: 1 }
    }

    pub(crate) fn is_endurance(self) -> bool {
        matches!(self, Self::Endurance(_) | Self::Daily(_))
    }

    fn seed(self) -> u64 {
        match self {
            Self::Race(_, seed) | Self::Match(seed) | Self::Endurance(seed) => seed,
            Self::Daily(date) => date.seed(),
        }
    }
}

/// One race of a game. `Display` prints its [code](crate::rules::Code).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Round {
    deal: Deal,
    number: u16,
}

impl Round {
    /// The game.
    pub fn deal(self) -> Deal {
        self.deal
    }

    /// From 1.
    pub fn number(self) -> u16 {
        self.number
    }

    /// Deals the map, which is the same on every host and in every release.
    pub fn map(self) -> Map {
        let size = match self.deal {
            Deal::Race(size, _) => size,
            Deal::Match(_) => {
                MATCH_SIZES.get(usize::from(self.number) - 1).map_or(Size::MAX, |&size| Size(size))
            }
            deal => return endurance::map(deal.seed(), self.number),
        };
        Map::from_seed(size, self.seed())
    }

    /// The generator that swerves the car.
    pub fn swerves(self) -> Pcg {
        Pcg::new(self.seed(), Stream::RallySwerves)
    }

    fn seed(self) -> u64 {
        if self.deal.is_endurance() {
            endurance::round_seed(self.deal.seed(), self.number)
        } else {
            self.deal.seed().wrapping_add(u64::from(self.number) - 1)
        }
    }
}

impl Text for Round {
    fn write(&self, out: Out<'_>) {
        match self.deal {
            Deal::Race(size, seed) => text!("rally-{}-{}", size.get(), seed).write(out),
            Deal::Match(seed) => text!("rally-match-{}", seed).write(out),
            Deal::Endurance(seed) => text!("rally-endurance-{}", seed).write(out),
            Deal::Daily(date) => text!("rally-daily-{}", date).write(out),
        }
        if self.number > 1 {
            text!("-r{}", self.number).write(out)
        }
    }
}

display_as_text!(Round);
