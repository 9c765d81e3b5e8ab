//! The games that wait while another is on show, and which of them goes when there is no more room.

use super::Progress;
use super::attempt::{Attempt, Facts, Scoring};
use super::held::About;
use crate::kit::{Reader, Writer};
use crate::rules::Date;

/// The game on show counts toward this limit once it is begun, so there is room to keep it when another game is opened.
pub(super) const MOST_KEPT: usize = 10;

/// A kept game, whose own bytes are in one of the [held](super::held::Held) game's slots.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeptGame {
    /// The attempt as saved bytes, which take less than half of the room of an `Attempt`.
    attempt: [u8; Attempt::SAVE_BYTES],
    progress: Progress,
    pub slot: u8,
    pub length: u16,
}

impl KeptGame {
    pub fn new(facts: &Facts, slot: u8, length: usize) -> Self {
        let mut attempt = [0; _];
        facts.attempt.save(&mut Writer::new(&mut attempt));
        Self { attempt, progress: facts.progress, slot, length: length as u16 }
    }

    pub fn facts(&self, about: &About) -> Option<Facts> {
        Some(Facts {
            attempt: Attempt::load(about, &mut Reader::new(&self.attempt))?,
            progress: self.progress,
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct KeptGames {
    about: &'static About,
    /// The latest is last.
    pub games: heapless::Vec<KeptGame, MOST_KEPT, u8>,
}

impl KeptGames {
    pub fn new(about: &'static About) -> Self {
        Self { about, games: heapless::Vec::new() }
    }

    pub fn free_slot(&self) -> Option<u8> {
        (0..MOST_KEPT as u8).find(|&slot| self.games.iter().all(|game| game.slot != slot))
    }

    /// The latest first.
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = Facts> {
        self.games.iter().rev().filter_map(|game| game.facts(self.about))
    }

    pub fn unfinished(&self) -> impl Iterator<Item = Facts> {
        self.facts().filter(|facts| !facts.progress.is_over)
    }

    /// A view asks this for every strip, so it reads no attempt.
    pub fn unfinished_count(&self) -> u8 {
        self.games.iter().filter(|game| !game.progress.is_over).count() as u8
    }

    pub fn has(&self, fingerprint: u32) -> bool {
        self.facts().any(|facts| facts.attempt.fingerprint == fingerprint)
    }

    pub fn find(&self, wanted: &Facts) -> Option<&KeptGame> {
        self.games.iter().find(|game| game.facts(self.about).is_some_and(|facts| facts.is_same_game(wanted)))
    }

    pub fn remove(&mut self, is_going: &dyn Fn(&Facts) -> bool) {
        self.games.retain(|game| game.facts(self.about).is_some_and(|facts| !is_going(&facts)));
    }

    pub fn make_practice(&mut self, fingerprint: u32) {
        for game in &mut self.games {
            if let Some(mut facts) =
                game.facts(self.about).filter(|facts| facts.attempt.fingerprint == fingerprint)
            {
                facts.attempt.scoring = Scoring::Practice;
                *game = KeptGame::new(&facts, game.slot, game.length.into());
            }
        }
    }

    /// The game that must go before another is begun, if any must. A finished one goes first, and today's never.
    pub fn next_to_go(&self, today: Option<Date>) -> Option<Facts> {
        if !self.games.is_full() {
            return None;
        }
        self.facts().rev().filter(|facts| !facts.is_daily_of(today)).min_by_key(Facts::is_unfinished)
    }
}
