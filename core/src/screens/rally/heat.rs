//! One game of Rally: how the settings deal it, its phases, and its part of the save.

use super::Drive;
use crate::rules::rally::{Column, Contest, Deal, Map, Odds, Position, Round, Size};
use crate::rules::{Date, RangeError};
use crate::save::{Reader, Saved, Writer};
use crate::screens::game::{Play, Settings, Wording};
use crate::ui::{NumberEntry, entry_of};

pub(super) const SINGLE: u8 = 0;
const MATCH: u8 = 1;
const ENDURANCE: u8 = 2;
const DAILY: u8 = 3;

pub(super) const WORDING: Wording = Wording {
    title: "RALLY",
    resume: "Race on",
    buttons: &[],
    number: ("Size", RangeError::Size),
    modes: &["Single race", "Ten-round match", "Endurance", "Daily"],
    numbered_modes: MATCH,
};

#[derive(Clone, Debug)]
pub(super) enum Phase {
    Guessing,
    Driving(Drive),
    Finished(Drive, Odds),
}

#[derive(Clone, Debug)]
pub(super) struct Heat {
    pub contest: Contest,
    pub map: Map,
    pub map_is_given: bool,
    pub guess: NumberEntry,
    pub phase: Phase,
    /// It covers the last result of a match or a run.
    pub shows_summary: bool,
}

pub(super) fn deal_of(&Settings { seed, number, mode }: &Settings, date: Option<Date>) -> Deal {
    match (date, mode) {
        (Some(date), _) => Deal::Daily(date),
        (None, MATCH) => Deal::Match(seed),
        (None, ENDURANCE) => Deal::Endurance(seed),
        (None, _) => Deal::Race(Size::new(number).unwrap_or_default(), seed),
    }
}

/// The inverse of [`deal_of`]. What `deal` does not say stays as it is in `settings`.
pub(super) fn settings_of(deal: Deal, settings: Settings) -> (Settings, Option<Date>) {
    match deal {
        Deal::Race(size, seed) => (Settings { seed, number: size.get(), mode: SINGLE }, None),
        Deal::Match(seed) => (Settings { seed, mode: MATCH, ..settings }, None),
        Deal::Endurance(seed) => (Settings { seed, mode: ENDURANCE, ..settings }, None),
        Deal::Daily(date) => (Settings { mode: DAILY, ..settings }, Some(date)),
    }
}

impl Heat {
    /// No column is picked yet, so that Enter, pressed twice or held, races nothing unseen.
    pub fn new(round: Round) -> Self {
        let (guess, phase) = (NumberEntry::new(), Phase::Guessing);
        Self {
            contest: Contest::new(round),
            map: round.map(),
            map_is_given: false,
            guess,
            phase,
            shows_summary: false,
        }
    }

    /// Goes on to the next round, if there is one.
    pub fn next_round(&mut self) -> bool {
        let has_next = self.contest.next_round();
        if has_next {
            (self.map, self.phase) = (self.round().map(), Phase::Guessing);
            self.guess.clear();
        }
        has_next
    }

    pub fn round(&self) -> Round {
        self.contest.round()
    }

    pub fn guess(&self) -> Option<Column> {
        Column::parse(&self.guess, self.map.size()).ok()
    }

    pub fn pick(&mut self, column: Column) {
        self.guess = entry_of(column.get().into());
    }

    pub fn drive(&self) -> Option<&Drive> {
        match &self.phase {
            Phase::Guessing => None,
            Phase::Driving(drive) | Phase::Finished(drive, _) => Some(drive),
        }
    }

    /// Shown only once the race is over.
    pub fn odds(&self) -> Option<&Odds> {
        match &self.phase {
            Phase::Finished(_, odds) => Some(odds),
            _ => None,
        }
    }
}

// A phase is saved as one of these.
const GUESSING: u8 = 0;
const DRIVING: u8 = 1;
const FINISHED: u8 = 2;
const SUMMARY: u8 = 3;

impl Play for Heat {
    /// A single race starts with the car's own column picked: there is little to lose by it.
    fn deal(&mut self, settings: &Settings, date: Option<Date>) {
        *self = Self::new(deal_of(settings, date).first_round());
        if settings.mode == SINGLE {
            self.pick(self.map.start().column);
        }
    }

    fn fingerprint(&self) -> u32 {
        let (settings, date) = settings_of(self.round().deal(), Settings { seed: 0, number: 0, mode: 0 });
        Writer::stamp_of(|out| {
            out.number(date.map_or(settings.seed, Date::seed), 8);
            out.byte(settings.number);
            out.byte(settings.mode);
        })
    }

    fn is_under_way(&self) -> bool {
        !self.contest.is_over() && (self.round().number() > 1 || self.drive().is_some())
    }

    /// Neither a dealt map nor the race is stored: the seed gives them again.
    fn save(&self, out: &mut Writer<'_>) {
        let Contest { round, score, wins, missed: [first, second, third], .. } = self.contest;
        [round.number(), score, wins, first, second, third].iter().for_each(|&count| out.u16(count));
        out.flag(self.map_is_given);
        if self.map_is_given {
            self.map.save(out);
        }
        match self.phase {
            Phase::Guessing => out.passing(|out| out.text(&self.guess)),
            _ => out.text(&self.guess),
        }
        match &self.phase {
            Phase::Guessing => out.byte(GUESSING),
            Phase::Driving(drive) => {
                out.byte(DRIVING);
                out.passing(|out| out.u16(drive.clock_ms()));
            }
            Phase::Finished(..) => out.byte(if self.shows_summary { SUMMARY } else { FINISHED }),
        }
    }

    fn load(&mut self, input: &mut Reader<'_>, settings: &Settings, date: Option<Date>) -> Option<()> {
        *self = Self::new(deal_of(settings, date).round(input.u16()?)?);
        let Contest { score, wins, missed: [first, second, third], .. } = &mut self.contest;
        for count in [score, wins, first, second, third] {
            *count = input.u16()?;
        }
        self.map_is_given = input.flag().filter(|&is_given| settings.mode == SINGLE || !is_given)?;
        if self.map_is_given {
            self.map = Map::load(input)?;
        }
        input.text(&mut self.guess)?;
        let phase = input.below(SUMMARY + 1)?;
        if phase != GUESSING {
            self.guess()?;
            let mut drive = Drive::new(&self.map, self.round());
            drive.advance(if phase == DRIVING { input.u16()?.into() } else { u32::MAX });
            self.contest.is_raced = drive.is_over();
            self.phase = match phase {
                DRIVING if drive.is_over() => return None,
                DRIVING => Phase::Driving(drive),
                _ => Phase::Finished(drive, self.map.odds()),
            };
        }
        self.shows_summary = phase == SUMMARY;
        Some(())
    }
}

impl Saved for Map {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.size().get());
        out.byte(self.start().row);
        out.byte(self.start().column.get());
        (0..self.size().get()).for_each(|row| out.number(self.obstacles_in(row).into(), 3));
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let size = Size::new(input.byte()?).ok()?;
        let start = Position { row: input.byte()?, column: Column::new(input.byte()?, size).ok()? };
        Self::from_rows(size, start, || input.number(3).map(|row| row as u32))
    }
}
