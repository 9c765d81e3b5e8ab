//! The records of the games that are not daily ones, and the latest of those games.
//!
//! A record changes only when a game's entry moves up, from begun to ended. So a game counts once, however often a
//! save with it is imported, and two saves merge by taking each other's entries.

use super::days::Stage;
use crate::kit::{Reader, Writer};

pub(super) const MOST_MODES: usize = 8;
/// How many of the latest games are known if they come again.
const MOST_ENTRIES: usize = 32;

/// How the games of one mode have gone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub played: u16,
    pub won: u16,
    pub streak: u16,
    /// The best score, or in a mode with no score the longest streak.
    pub best: u16,
}

/// A game that has been begun.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub fingerprint: u32,
    /// One more than that of any game known before it. It tells a game that is news from one that has been forgotten.
    pub serial: u16,
    pub mode: u8,
    /// `None` for practice.
    pub stage: Option<Stage>,
}

/// Says whether a game is still kept, so that its entry must stay.
pub(super) type IsKept<'a> = &'a dyn Fn(u32) -> bool;

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub records: [Record; MOST_MODES],
    /// The latest to change is last.
    pub entries: heapless::Vec<Entry, MOST_ENTRIES, u8>,
    /// A game with this serial or less may be in the records without an entry.
    pub forgotten: u16,
}

impl Ledger {
    pub const EMPTY: Self = Self { records: [Record::NONE; _], entries: heapless::Vec::new(), forgotten: 0 };

    pub const fn save_bytes(modes: usize) -> usize {
        1 + 8 * modes + 3 + 7 * MOST_ENTRIES
    }

    pub fn record(&self, mode: u8) -> Record {
        self.records.get(usize::from(mode)).copied().unwrap_or(Record::NONE)
    }

    pub fn entry(&self, fingerprint: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.fingerprint == fingerprint)
    }

    /// Notes how far a game has got, and says whether that was news. A game's first end stands.
    pub fn note(&mut self, fingerprint: u32, mode: u8, stage: Option<Stage>, is_kept: IsKept<'_>) -> bool {
        let latest = self.entries.iter().map(|entry| entry.serial).fold(self.forgotten, u16::max);
        self.take(Entry { fingerprint, serial: latest.saturating_add(1), mode, stage }, is_kept)
    }

    pub fn raise_best(&mut self, mode: u8, best: u16) {
        if let Some(record) = self.records.get_mut(usize::from(mode)) {
            record.best = record.best.max(best);
        }
    }

    /// Adds the games that only `other` knows. Where it cannot be told which those are, the larger count stands.
    pub fn merge(&mut self, other: &Self, is_kept: IsKept<'_>) {
        let before = self.records;
        let is_behind = other.follows(self);
        let is_ahead = self.follows(other);
        for &entry in &other.entries {
            if entry.serial > self.forgotten || self.entry(entry.fingerprint).is_some() {
                self.take(entry, is_kept);
            } else {
                // The records may count this game already, so the entry changes no count, and is added only if there is room.
                _ = self.entries.push(entry);
            }
        }
        // The other's counts may hold the end of a game that it has forgotten, so that game can no longer count.
        let may_have_ended =
            |entry: &Entry| entry.serial <= other.forgotten && other.entry(entry.fingerprint).is_none();
        self.entries.retain(|entry| {
            other.forgotten == 0 || entry.stage != Some(Stage::Begun) || !may_have_ended(entry)
        });
        self.forgotten = self.forgotten.max(other.forgotten);
        for ((record, ours), theirs) in self.records.iter_mut().zip(before).zip(other.records) {
            record.played = record.played.max(theirs.played);
            record.won = record.won.max(theirs.won);
            record.best = record.best.max(theirs.best);
            // A loss ends a streak only if it came after that streak.
            record.streak = match (is_behind, is_ahead) {
                (true, false) => theirs.streak,
                (false, true) => ours.streak,
                _ => ours.streak.max(theirs.streak),
            };
        }
    }

    /// Whether this ledger has seen what `other` holds, going by its latest games.
    fn follows(&self, other: &Self) -> bool {
        let is_known =
            |theirs: &Entry| self.entry(theirs.fingerprint).is_some_and(|ours| ours.stage >= theirs.stage);
        other.entries.iter().rev().take(MOST_ENTRIES / 2).all(is_known)
    }

    fn take(&mut self, mut entry: Entry, is_kept: IsKept<'_>) -> bool {
        let known = self.entry(entry.fingerprint).copied();
        let before = known.and_then(|known| known.stage);
        if known.is_some() && (before >= entry.stage || before > Some(Stage::Begun)) {
            return false;
        }
        entry.serial = known.map_or(entry.serial, |known| known.serial);
        self.entries.retain(|other| other.fingerprint != entry.fingerprint);
        self.remember(entry, is_kept);
        if let (Some(record), Some(stage)) = (self.records.get_mut(usize::from(entry.mode)), entry.stage) {
            record.played = record.played.saturating_add(before.is_none().into());
            record.won = record.won.saturating_add((stage == Stage::Won).into());
            record.streak = match stage {
                Stage::Won => record.streak.saturating_add(1),
                Stage::Lost => 0,
                _ => record.streak,
            };
        }
        true
    }

    /// Adds an entry and leaves the records alone. The oldest entry of a game that is not kept may be forgotten.
    pub fn remember(&mut self, entry: Entry, is_kept: IsKept<'_>) {
        let oldest = self.entries.iter().find(|entry| !is_kept(entry.fingerprint)).copied();
        if let Some(oldest) = oldest.filter(|_| self.entries.is_full()) {
            self.forgotten = self.forgotten.max(oldest.serial);
            self.entries.retain(|entry| entry.fingerprint != oldest.fingerprint);
        }
        _ = self.entries.push(entry);
    }

    /// The `daily` mode's record goes first, so that a game may gain a mode.
    pub fn save(&self, daily: u8, out: &mut Writer<'_>) {
        out.byte(daily);
        for mode in [daily].into_iter().chain(0..daily) {
            let Record { played, won, streak, best } = self.record(mode);
            [played, won, streak, best].iter().for_each(|&count| out.u16(count));
        }
        out.u16(self.forgotten);
        out.byte(self.entries.len() as u8);
        for entry in &self.entries {
            out.u32(entry.fingerprint);
            out.u16(entry.serial);
            out.byte(8 * entry.mode + entry.stage.map_or(0, |stage| stage as u8 + 1));
        }
    }

    pub fn load(&mut self, daily: u8, input: &mut Reader<'_>) -> Option<()> {
        self.records = [Record::NONE; _];
        for mode in [daily].into_iter().chain(0..input.below(daily + 1)?) {
            *self.records.get_mut(usize::from(mode))? = Record::load(input)?;
        }
        self.forgotten = input.u16()?;
        self.entries.clear();
        for _ in 0..input.byte()? {
            let fingerprint = input.u32().filter(|&fingerprint| self.entry(fingerprint).is_none())?;
            let serial = input.u16()?;
            let both = input.below(8 * (daily + 1))?;
            let stage = match usize::from(both % 8).checked_sub(1) {
                Some(index) => Some(*Stage::ALL.get(index)?),
                None => None,
            };
            self.entries.push(Entry { fingerprint, serial, mode: both / 8, stage }).ok()?;
        }
        Some(())
    }
}

impl Record {
    pub const NONE: Self = Self { played: 0, won: 0, streak: 0, best: 0 };

    pub fn load(input: &mut Reader<'_>) -> Option<Self> {
        Some(Self { played: input.u16()?, won: input.u16()?, streak: input.u16()?, best: input.u16()? })
    }
}
