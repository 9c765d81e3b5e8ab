//! A player's records in one program, and which games may add to them.

use labcade_core::rules::Date;

/// Find My Key has the most modes.
const MOST_MODES: usize = 7;
/// How many of the latest games the ledger recognises if they are dealt again.
const GAMES_REMEMBERED: usize = 32;
/// If the latest daily game is more days ahead than this, the clock was wrong when it was played.
const MOST_DAYS_AHEAD: u32 = 7;

/// How the games of one mode have gone.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub played: u16,
    pub won: u16,
    pub streak: u16,
    /// The best score, or in a mode with no score the longest streak.
    pub best: u16,
}

impl Record {
    const NONE: Self = Self { played: 0, won: 0, streak: 0, best: 0 };
}

/// What one game can still do to its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// It will count from its first move.
    NotBegun,
    Counting,
    Counted,
    /// The game does not count: it was played before, is another day's, starts at a later round, or is on a Rally map
    /// file.
    Practice,
}

/// One game, as the ledger knows it.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub mode: u8,
    /// The date, if this is a daily game.
    pub date: Option<Date>,
    /// A hash that is the same whenever this game is dealt.
    pub fingerprint: u32,
    pub scoring: Scoring,
}

impl Attempt {
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.mode, self.date, self.fingerprint) == (other.mode, other.date, other.fingerprint)
    }
}

#[derive(Clone, Copy)]
pub enum Streak {
    Grows,
    Stands,
    Ends,
}

/// How a game ended.
#[derive(Clone, Copy)]
pub struct Finish {
    pub is_won: bool,
    pub streak: Streak,
    pub score: Option<u16>,
}

#[derive(Clone, Debug)]
pub struct Ledger {
    pub records: [Record; MOST_MODES],
    /// The day number of the latest daily game that was finished.
    pub last_day: u32,
    /// The fingerprints of the games that were begun, latest first.
    pub seen: [u32; GAMES_REMEMBERED],
}

impl Ledger {
    pub const EMPTY: Self = Self { records: [Record::NONE; _], last_day: 0, seen: [0; _] };

    pub fn record(&self, mode: u8) -> &Record {
        self.records.get(usize::from(mode)).unwrap_or(&Record::NONE)
    }

    pub fn has_seen(&self, fingerprint: u32) -> bool {
        self.seen.contains(&fingerprint)
    }

    /// A mode's streak. On the `day` of a daily game, it is 0 if a day has been missed.
    pub fn streak(&self, mode: u8, day: Option<Date>) -> u16 {
        let has_missed_a_day = day.is_some_and(|day| day.day_number() - 1 > self.last_day);
        if has_missed_a_day { 0 } else { self.record(mode).streak }
    }

    /// Notes a move in a game, so that the game is recognised if it is dealt again.
    pub fn note_begun(&mut self, attempt: &mut Attempt) {
        if !self.has_seen(attempt.fingerprint) {
            // The newest game goes first, and the oldest drops off the end.
            let mut newer = attempt.fingerprint;
            for place in &mut self.seen {
                core::mem::swap(place, &mut newer);
            }
        }
        if attempt.scoring == Scoring::NotBegun {
            self.change(attempt.mode, |record| record.played = record.played.saturating_add(1));
            attempt.scoring = Scoring::Counting;
        }
    }

    /// Adds the end of a game to its record, if it counts and has not been counted.
    ///
    /// Any end to today's daily game, even in practice, means that the day was not missed.
    pub fn finish(
        &mut self,
        attempt: &mut Attempt,
        Finish { is_won, streak, score }: Finish,
        today: Option<Date>,
    ) {
        self.note_begun(attempt);
        let counts = attempt.scoring == Scoring::Counting;
        let is_new_day = match attempt.date {
            Some(date) if counts || attempt.date == today => self.reach_day(attempt.mode, date.day_number()),
            _ => true,
        };
        if !counts {
            return;
        }
        attempt.scoring = Scoring::Counted;
        self.change(attempt.mode, |record| {
            record.won = record.won.saturating_add(is_won.into());
            match streak {
                Streak::Grows if is_new_day => record.streak = record.streak.saturating_add(1),
                Streak::Ends if is_new_day => record.streak = 0,
                _ => {}
            }
            record.best = record.best.max(score.unwrap_or(record.streak));
        });
    }

    /// Takes each record that has more games in `other`, keeps every best, and adds the games that `other` has seen.
    pub fn keep_best_of(&mut self, other: &Self) {
        for (record, other) in self.records.iter_mut().zip(&other.records) {
            let (won, best) = (record.won.max(other.won), record.best.max(other.best));
            let fuller =
                if (other.played, other.won) > (record.played, record.won) { *other } else { *record };
            *record = Record { won, best, ..fuller };
        }
        self.last_day = self.last_day.max(other.last_day);
        let known = self.clone();
        for &fingerprint in
            other.seen.iter().rev().filter(|&&fingerprint| fingerprint != 0 && !known.has_seen(fingerprint))
        {
            self.note_begun(&mut Attempt { mode: 0, date: None, fingerprint, scoring: Scoring::Practice });
        }
    }

    /// Ends the streak if a day was missed, and says whether `day` is later than any before it.
    /// When the clock goes back, the streak stands still.
    fn reach_day(&mut self, mode: u8, day: u32) -> bool {
        // One game played with the clock years ahead must not freeze the streak for years.
        if self.last_day > day + MOST_DAYS_AHEAD && self.record(mode).streak <= 1 {
            self.last_day = 0;
        }
        if self.last_day < day - 1 {
            self.change(mode, |record| record.streak = 0);
        }
        let is_later = day > self.last_day;
        self.last_day = self.last_day.max(day);
        is_later
    }

    fn change(&mut self, mode: u8, change: impl FnOnce(&mut Record)) {
        if let Some(record) = self.records.get_mut(usize::from(mode)) {
            change(record);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_ledgers_keep_the_fuller_record_every_best_and_each_game_once() {
        let ledger = |[played, won, streak, best]: [u16; 4], seen: [u32; 2]| {
            let mut ledger = Ledger::EMPTY;
            ledger.records[0] = Record { played, won, streak, best };
            ledger.seen[..2].copy_from_slice(&seen);
            ledger
        };
        for (theirs, merged) in [([9, 1, 1, 1], [9, 4, 1, 3]), ([5, 4, 0, 4], [5, 4, 2, 4])] {
            let mut ours = ledger([5, 4, 2, 3], [7, 8]);
            ours.keep_best_of(&ledger(theirs, [6, 8]));
            let Record { played, won, streak, best, .. } = ours.records[0];
            assert_eq!(([played, won, streak, best], &ours.seen[..4]), (merged, &[6, 7, 8, 0][..]));
        }
    }

    #[test]
    fn a_day_adds_to_a_streak_once_and_a_clock_over_a_week_ahead_is_forgotten() {
        let streak_after = |days: &[u8]| {
            let mut ledger = Ledger::EMPTY;
            for (fingerprint, &day) in (1..).zip(days) {
                let date = Date::new(2026, 3, day).ok();
                let mut attempt = Attempt { mode: 0, date, fingerprint, scoring: Scoring::NotBegun };
                assert_eq!(ledger.streak(0, date), ledger.record(0).streak, "{days:?}");
                ledger.finish(
                    &mut attempt,
                    Finish { is_won: true, streak: Streak::Grows, score: None },
                    date,
                );
            }
            ledger.record(0).streak
        };
        assert_eq!(streak_after(&[1, 2, 2, 3]), 3);
        assert_eq!(streak_after(&[9, 2, 3]), 1);
        assert_eq!(streak_after(&[10, 2, 3]), 2);
    }
}
