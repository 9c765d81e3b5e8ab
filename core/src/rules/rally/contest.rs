//! A game of Rally as it is played: which round it is in, and its score.

use core::fmt;

use super::{Column, End, Odds, Round};
use crate::text::{Out, Shown, Text, Written, text};

/// A single race, a match or an Endurance run, from some round on.
///
/// ```
/// use labcade_core::rules::rally::{Contest, Deal, Race};
///
/// let mut run = Contest::new(Deal::Endurance(42).first_round());
/// loop {
///     let (map, mut swerves) = (run.round().map(), run.round().swerves());
///     let (odds, guess) = (map.odds(), map.start().column);
///     let mut race = Race::new(map);
///     while race.step(&mut swerves).is_some() {}
///     run.record(&odds, guess, race.end().unwrap());
///     if !run.next_round() {
///         break;
///     }
/// }
/// assert_eq!(run.misses(), Contest::MOST_MISSES);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    pub(super) round: Round,
    pub(super) is_raced: bool,
    pub(super) score: u16,
    pub(super) wins: u16,
    /// The rounds of a run in which the pick was not the best, and then 0s.
    pub(super) missed: [u16; Self::MOST_MISSES as usize],
}

impl Contest {
    /// The miss that ends an Endurance run.
    pub const MOST_MISSES: u8 = 3;

    /// Starts at `round`, with no score.
    pub fn new(round: Round) -> Self {
        Self { round, is_raced: false, score: 0, wins: 0, missed: [0; _] }
    }

    /// The round that is to be raced, or has just been.
    pub fn round(&self) -> Round {
        self.round
    }

    /// Scores this round, once: in a run by whether `guess` was the best, and otherwise by its [points](Odds::points).
    pub fn record(&mut self, odds: &Odds, guess: Column, end: End) {
        if self.is_raced {
            return;
        }
        self.is_raced = true;
        self.wins = self.wins.saturating_add(end.wins(guess).into());
        if !self.round.deal().is_endurance() {
            self.score = self.score.saturating_add(odds.points(guess).into());
        } else if odds.is_best(guess) {
            self.score = self.score.saturating_add(1);
        } else if let Some(place) = self.missed.iter_mut().find(|round| **round == 0) {
            *place = self.round.number();
        }
    }

    /// Goes on from a round that has been scored, and says whether it could.
    pub fn next_round(&mut self) -> bool {
        let Some(round) = self.following().filter(|_| self.is_raced) else { return false };
        self.round = round;
        self.is_raced = false;
        true
    }

    /// Whether the last round has been scored.
    pub fn is_over(&self) -> bool {
        self.is_raced && self.following().is_none()
    }

    /// Points, or in a run the number of best picks.
    pub fn score(&self) -> u16 {
        self.score
    }

    /// How many races ended in the guessed column.
    pub fn wins(&self) -> u16 {
        self.wins
    }

    /// How many picks of a run were not the best.
    pub fn misses(&self) -> u8 {
        self.missed.iter().filter(|&&round| round > 0).count() as u8
    }

    /// Whether the pick in this round of a run was not the best.
    pub fn has_missed(&self, round: u16) -> bool {
        round > 0 && self.missed.contains(&round)
    }

    /// Three lines on how it has gone, which give no map away.
    pub fn summary(&self) -> impl fmt::Display + Text {
        self.summary_of(self.round.deal().first_round())
    }

    /// The same, under the `code` of the round at which it was opened.
    pub fn summary_of(&self, code: impl Text) -> impl fmt::Display + Text {
        Shown(Written(move |out| self.write_summary(&code, out)))
    }

    fn write_summary(&self, code: &dyn Text, out: Out<'_>) {
        let Self { score, wins, missed: [first, second, third], .. } = *self;
        if third > 0 {
            text!(
                "Labcade {}\nBest picks: {}\nMissed rounds {}, {} and {}",
                code,
                score,
                first,
                second,
                third
            )
            .write(out);
        } else {
            text!("Labcade {}\nScore: {}\nRaces won: {}", code, score, wins).write(out);
        }
    }

    fn following(&self) -> Option<Round> {
        let next = self.round.number().checked_add(1).filter(|_| self.misses() < Self::MOST_MISSES)?;
        self.round.deal().round(next)
    }
}
