//! One try at a game, and what is known of it without loading the game.

use super::held::About;
use super::{Deal, Progress};
use crate::kit::{Reader, Writer};
use crate::rules::Date;

/// In a save the daily mode has a number of its own, so that a game may gain a mode.
const DAILY: u8 = u8::MAX;
const SCORINGS: [Scoring; 3] = [Scoring::NotBegun, Scoring::Counting, Scoring::Practice];

/// Whether a try adds to the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scoring {
    /// It will count from its first move.
    NotBegun,
    Counting,
    Practice,
}

/// One try at a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub deal: Deal,
    pub fingerprint: u32,
    /// How long a daily game has been on the screen.
    pub elapsed_ms: u32,
    pub scoring: Scoring,
}

impl Attempt {
    pub const SAVE_BYTES: usize = 17;

    pub fn save(&self, out: &mut Writer<'_>) {
        let Self { deal, fingerprint, elapsed_ms, scoring } = *self;
        if let Some((year, month, day)) = deal.date.map(Date::parts) {
            out.byte(DAILY);
            out.u16(year);
            out.bytes(&[month, day]);
            out.unstamped(|out| out.u32(elapsed_ms));
        } else {
            out.bytes(&[deal.mode, deal.number]);
            out.u64(deal.seed);
        }
        out.u16(deal.round);
        out.u32(fingerprint);
        out.byte(scoring as u8);
    }

    pub fn load(about: &About, input: &mut Reader<'_>) -> Option<Self> {
        let (deal, elapsed_ms) = match input.byte()? {
            DAILY => (Deal::daily(about, read_date(input)?), input.u32()?),
            mode => {
                let number = input.byte()?;
                let deal = Deal::seeded(about, mode, number, input.u64()?);
                ((deal.mode, deal.number) == (mode, number)).then_some((deal, 0))?
            }
        };
        let deal = deal.starting_at(about, input.u16()?)?;
        let fingerprint = input.u32()?;
        Some(Self { deal, fingerprint, elapsed_ms, scoring: *SCORINGS.get(usize::from(input.byte()?))? })
    }
}

pub(super) fn read_date(input: &mut Reader<'_>) -> Option<Date> {
    Date::new(input.u16()?, input.byte()?, input.byte()?).ok()
}

/// What is known of a game without loading it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    pub attempt: Attempt,
    pub progress: Progress,
}

impl Facts {
    pub fn is_unfinished(&self) -> bool {
        let is_touched = self.progress.is_touched() || self.attempt.scoring == Scoring::Counting;
        is_touched && !self.progress.is_over
    }

    /// A daily game is kept after its end too, until the date changes.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_unfinished() || self.progress.is_over && self.attempt.deal.date.is_some()
    }

    pub fn is_daily_of(&self, today: Option<Date>) -> bool {
        today.is_some() && self.attempt.deal.date == today
    }

    /// Whether both are tries at one game. A daily game goes by its date, as a later release may deal it anew.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.attempt, &other.attempt);
        let is_same_deal = ours.deal.date.is_some() || ours.fingerprint == theirs.fingerprint;
        is_same_deal && (ours.deal.mode, ours.deal.date) == (theirs.deal.mode, theirs.deal.date)
    }
}
