//! Reads Rally's or Find My Key's section of a save in version 3 or 4, which had counters where there are now facts.

use super::attempt::{Attempt, Scoring, read_date};
use super::days::{Days, Stage, Tally};
use super::dialog::{Dialog, Settings};
use super::keeper::Keeper;
use super::ledger::{Entry, Ledger, Record};
use super::{Deal, NUMBER, id};
use crate::kit::{Id, Reader, Whole};

const MOST_KEPT: u8 = 9;
const RECORDS: usize = 7;
const GAMES_SEEN: usize = 32;
/// Version 4 had a third scoring for a game that had been counted. The ledger's entry now holds that fact.
const SCORINGS: [Scoring; 4] = [Scoring::NotBegun, Scoring::Counting, Scoring::Counting, Scoring::Practice];
const NOT_BEGUN: u8 = 0;
const COUNTING: u8 = 1;
/// The last day of the year 9999.
const LAST_DAY: u32 = 3_652_365;

impl Keeper {
    pub(super) fn read_version_4(&mut self, kept_count: u8, input: &mut Reader<'_>) -> Option<()> {
        self.kept.games.clear();
        self.ledger = Ledger::EMPTY;
        self.days = Days::new(self.about.mode(self.about.daily()).counts_any_end);
        for _ in 0..Some(kept_count).filter(|&count| count <= MOST_KEPT)? {
            self.read_earlier_game(input)?;
            self.keep()?;
        }
        self.read_earlier_game(input)?;
        for record in self.ledger.records.iter_mut().take(RECORDS) {
            *record = Record::load(input)?;
            // In version 3, a streak that had ended kept its length, and this flag was set.
            if input.flag()? {
                record.streak = 0;
            }
        }
        self.spell_out_days(input.u32().filter(|&day| day <= LAST_DAY)?);
        // The games that were seen come latest first, and the records count their ends already.
        for &fingerprint in input.take(4 * GAMES_SEEN)?.as_chunks().0.iter().rev() {
            self.add_earlier_entry(u32::from_le_bytes(fingerprint), 0, Some(Stage::Lost));
        }
        self.dialog = None;
        if input.flag()? {
            let focus = match input.byte()? {
                setting @ 1..=3 => NUMBER.nth(setting - 1),
                find_my_keys @ (5 | 6 | 11..=13) => Id::new(find_my_keys),
                layers => id(layers),
            };
            self.dialog = Some(Dialog::load(self.about, focus, input)?);
        }
        Some(())
    }

    fn read_earlier_game(&mut self, input: &mut Reader<'_>) -> Option<()> {
        let seed = input.u64()?;
        let Whole(least, most) = self.about.number.1;
        let number = input.byte().filter(|&number| (least..=most).contains(&number.into()))?;
        self.settings = Settings { seed, number, mode: input.below(self.about.daily() + 1)? };
        let date = if self.settings.mode == self.about.daily() { Some(read_date(input)?) } else { None };
        let deal: Deal = self.settings.deal(self.about, date)?;
        let fingerprint = input.u32()?;
        let scoring = input.byte()?;
        self.read_game(
            Attempt { deal, fingerprint, elapsed_ms: 0, scoring: *SCORINGS.get(usize::from(scoring))? },
            input,
        )?;
        match (scoring, date) {
            (COUNTING, Some(date)) => _ = self.days.record(date.day_number(), Stage::Begun),
            (COUNTING, None) => self.add_earlier_entry(fingerprint, deal.mode, Some(Stage::Begun)),
            // Version 2 did not count a game until its end.
            (NOT_BEGUN, None) if self.game.progress().is_begun => {
                self.add_earlier_entry(fingerprint, deal.mode, None)
            }
            _ => {}
        }
        Some(())
    }

    /// The entry has the serial of a forgotten game, as it is in the records already.
    fn add_earlier_entry(&mut self, fingerprint: u32, mode: u8, stage: Option<Stage>) {
        if fingerprint != 0 && self.ledger.entry(fingerprint).is_none() {
            let is_kept = |game: u32| game == self.attempt.fingerprint || self.kept.has(game);
            self.ledger.remember(Entry { fingerprint, serial: 0, mode, stage }, &is_kept);
        }
    }

    /// Turns the daily streak into the days that led up to `last_day`, and the counts into a tally of all days so far.
    fn spell_out_days(&mut self, last_day: u32) {
        let Record { played, won, streak, best } = self.ledger.record(self.about.daily());
        let counts_any_end = self.about.mode(self.about.daily()).counts_any_end;
        let stage = if counts_any_end && won < played { Stage::Lost } else { Stage::Won };
        for day in (last_day + 1).saturating_sub(streak.into()).max(1)..=last_day {
            self.days.record(day, stage);
        }
        if last_day > 0 {
            self.days.record(last_day, Stage::Lost);
        }
        self.days.tally = Tally { until: self.days.end(), played, won };
        if let Some(record) = self.ledger.records.get_mut(usize::from(self.about.daily())) {
            *record = Record { best, ..Record::NONE };
        }
    }
}

#[cfg(test)]
impl Keeper {
    /// Checks that the games and records here are those in the bytes of a version-4 `section`.
    fn assert_holds_all_of(&self, section: &[u8]) {
        let has = |bytes: &[u8]| section.windows(bytes.len()).any(|part| part == bytes);
        assert_eq!(self.kept.games.len(), section[0].into());
        assert!(self.kept.games.iter().all(|game| has(self.bytes_of(game))));
        let mut on_show = [0; 128];
        let mut out = crate::kit::Writer::new(&mut on_show);
        self.game.save(&mut out);
        let length = out.written();
        // Rally's last byte may be a phase that has been joined with another.
        assert!(has(&on_show[..length - 1]));
        let mut records = std::vec::Vec::new();
        for mode in 0..=self.about.daily() {
            let Record { played, won, streak, best } = self.record(mode);
            records.extend([played, won, streak, best].map(u16::to_le_bytes).as_flattened());
            records.push(0);
        }
        assert!(has(&records), "{records:?}");
    }
}

#[cfg(test)]
impl<G: super::Game> super::Arcade<G> {
    pub(crate) fn assert_holds_all_of(&self, section: &[u8]) {
        self.keeper().assert_holds_all_of(section);
    }
}
