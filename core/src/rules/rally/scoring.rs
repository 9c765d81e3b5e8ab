//! A match: ten races, scored by judgement instead of luck.

use super::{Column, End, Odds, Size};

const ROUND_SIZES: [u8; Match::ROUNDS as usize] = [5, 6, 7, 8, 9, 11, 13, 15, 17, 19];

/// The tally of a ten-round match on growing maps.
///
/// A round scores [`Odds::points`] whatever the car does. Wins are counted apart.
/// A [`Contest`](super::Contest) keeps the same tally and deals the maps too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Match {
    rounds_played: u8,
    score: u16,
    wins: u8,
}

impl Match {
    /// The number of rounds.
    pub const ROUNDS: u8 = 10;
    /// The score of a match with the best guess in every round.
    pub const PERFECT_SCORE: u16 = 1_000;

    /// The size of the next round's map, or `None` once the match is over.
    pub fn next_size(&self) -> Option<Size> {
        Self::size_of_round(self.rounds_played)
    }

    pub(crate) fn size_of_round(index: u8) -> Option<Size> {
        ROUND_SIZES.get(usize::from(index)).copied().map(Size)
    }

    /// Scores the next round. Does nothing once the match is over.
    pub fn record(&mut self, odds: &Odds, guess: Column, end: End) {
        if self.rounds_played < Self::ROUNDS {
            self.rounds_played += 1;
            self.score += u16::from(odds.points(guess));
            self.wins += u8::from(end.wins(guess));
        }
    }

    /// How many rounds have been scored.
    pub fn rounds_played(&self) -> u8 {
        self.rounds_played
    }

    /// The points so far.
    pub fn score(&self) -> u16 {
        self.score
    }

    /// How many races ended in the guessed column.
    pub fn wins(&self) -> u8 {
        self.wins
    }
}
