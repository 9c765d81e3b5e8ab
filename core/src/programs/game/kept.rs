//! The games that wait while another is on show, and which of them goes when there is no more room.

use labcade_core::kit::{Reader, Writer};
use labcade_core::rules::Date;

use super::ledger::{Attempt, Scoring};
use super::{PLAY_BYTES, Play, Progress, Settings};

const MOST_UNFINISHED: usize = 8;
/// Today's daily game has a place of its own.
pub const MOST_KEPT: usize = MOST_UNFINISHED + 1;

/// What is known of a game without loading it.
#[derive(Clone, Copy, Debug)]
pub struct GameFacts {
    pub settings: Settings,
    pub attempt: Attempt,
    pub progress: Progress,
}

impl GameFacts {
    /// A game that has been begun is kept until it ends. Today's daily game is kept after its end too.
    pub fn is_worth_keeping(&self, today: Option<Date>) -> bool {
        let is_begun = self.progress.is_begun || self.attempt.scoring == Scoring::Counting;
        is_begun && (!self.progress.is_over || self.is_daily_of(today))
    }

    pub fn is_unfinished(&self) -> bool {
        self.is_worth_keeping(None)
    }

    fn is_daily_of(&self, today: Option<Date>) -> bool {
        today.is_some() && self.attempt.date == today
    }
}

/// A game as a save holds it, so that one list serves either program.
#[derive(Clone, Copy, Debug)]
pub struct KeptGame {
    pub facts: GameFacts,
    bytes: [u8; PLAY_BYTES],
    length: u8,
}

impl KeptGame {
    pub fn of(facts: GameFacts, play: &dyn Play) -> Self {
        let mut bytes = [0; _];
        let mut out = Writer::new(&mut bytes);
        play.save(&mut out);
        debug_assert!(out.written() <= PLAY_BYTES);
        Self { facts, length: out.written() as u8, bytes }
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.get(..self.length.into()).unwrap_or_default()
    }

    pub fn load_into(&self, play: &mut dyn Play) {
        let loaded = play.load(&mut Reader::new(self.bytes()), &self.facts.settings, self.facts.attempt.date);
        debug_assert!(loaded.is_some());
    }
}

/// The latest game is first. Taking a game out leaves a gap, which the next game added closes.
#[derive(Clone, Copy, Debug)]
pub struct KeptGames([Option<KeptGame>; MOST_KEPT]);

impl KeptGames {
    pub const NONE: Self = Self([None; _]);

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &KeptGame> {
        self.0.iter().filter_map(Option::as_ref)
    }

    pub fn facts(&self) -> impl Iterator<Item = &GameFacts> {
        self.iter().map(|game| &game.facts)
    }

    pub fn facts_mut(&mut self) -> impl Iterator<Item = &mut GameFacts> {
        self.0.iter_mut().filter_map(|place| Some(&mut place.as_mut()?.facts))
    }

    pub fn take(&mut self, attempt: &Attempt) -> Option<KeptGame> {
        self.0.iter_mut().find_map(|place| place.take_if(|game| game.facts.attempt.is_same_game(attempt)))
    }

    /// Adds `game` if there is a place for it, and says whether there was.
    pub fn add(&mut self, game: &KeptGame) -> bool {
        if self.iter().count() == MOST_KEPT {
            return false;
        }
        let mut carried = Some(*game);
        for place in &mut self.0 {
            if carried.is_some() {
                core::mem::swap(place, &mut carried);
            }
        }
        true
    }

    /// Adds `game`, in place of an earlier try at it or else of the [next to go](Self::next_to_go).
    pub fn keep(&mut self, game: &KeptGame, today: Option<Date>) {
        let going = self.next_to_go(&game.facts, today).unwrap_or(&game.facts).attempt;
        self.take(&going);
        // A finished daily game is kept only for its day. With no date, it stays until its place is needed.
        if today.is_some() || self.iter().count() == MOST_KEPT {
            for place in &mut self.0 {
                place.take_if(|game| game.facts.progress.is_over && !game.facts.is_daily_of(today));
            }
        }
        self.add(game);
    }

    /// The unfinished game that must go if `leaving` is to be kept.
    pub fn next_to_go(&self, leaving: &GameFacts, today: Option<Date>) -> Option<&GameFacts> {
        let (mut count, mut oldest) = (usize::from(!leaving.is_daily_of(today)), None);
        for facts in self.facts() {
            if facts.attempt.is_same_game(&leaving.attempt) {
                return None;
            } else if !facts.progress.is_over && !facts.is_daily_of(today) {
                (count, oldest) = (count + 1, Some(facts));
            }
        }
        oldest.filter(|_| count > MOST_UNFINISHED && leaving.is_worth_keeping(today))
    }
}
