//! One game of Rally: how the settings deal it, its phases, and its part of the save.

use labcade_core::kit::*;
use labcade_core::rules::Date;
use labcade_core::rules::rally::{Column, Contest, Deal, Map, Odds, Round, Size};

use super::Drive;
use crate::programs::game::{Play, Progress, Settings, Wording};

pub(super) const SINGLE: u8 = 0;
const MATCH: u8 = 1;
const ENDURANCE: u8 = 2;
const DAILY: u8 = 3;

pub(super) const WORDING: Wording = Wording {
    daily: "Daily run",
    step: "round",
    write_code: |settings, date, out| deal_of(settings, date).first_round().write(out),
    number: ("Size", Whole(Size::MIN.get() as u16, Size::MAX.get() as u16)),
    modes: &[
        ("Single race", "pick one finish"),
        ("Ten-round match", "900 points win"),
        ("Endurance", "until the third miss"),
        ("Daily", "the same run for everyone"),
    ],
    numbered_modes: MATCH,
};

#[derive(Clone, Debug)]
pub(super) enum Phase {
    Guessing,
    Driving(Drive),
    Finished(Drive, Odds),
}

/// The check of the guess field: a column of a map of this size, or no column yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess(Size);

/// Pressing Drive with no guess puts this text in the field, so that the kit shows what is missing.
pub(super) const NO_GUESS: &str = "?";

pub(super) enum BadGuess {
    Missing,
    NotIn(Whole),
}

impl Text for BadGuess {
    fn write(&self, out: Out) {
        match self {
            Self::Missing => "pick one before you drive".write(out),
            Self::NotIn(range) => range.write(out),
        }
    }
}

impl Check for Guess {
    type Value = Option<Column>;
    type Problem = BadGuess;
    const PURPOSE: Purpose = Purpose::Number;

    fn read(&self, text: &str) -> Result<Option<Column>, BadGuess> {
        match text {
            "" => Ok(None),
            NO_GUESS => Err(BadGuess::Missing),
            _ => Column::parse(text, self.0)
                .map(Some)
                .map_err(|_| BadGuess::NotIn(Whole(1, self.0.get().into()))),
        }
    }

    fn tidy(&self, text: &str) -> Option<impl Text> {
        text.is_empty().then_some(NO_GUESS)
    }

    fn range(&self) -> Option<core::ops::RangeInclusive<u16>> {
        Some(1..=self.0.get().into())
    }
}

#[derive(Clone, Debug)]
pub(super) struct RallyGame {
    pub contest: Contest,
    pub map: Map,
    pub map_is_from_file: bool,
    pub guess: Field<Guess, 4>,
    pub phase: Phase,
    /// Whether the summary covers the last result of a match or a run.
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
    let date = if let Deal::Daily(date) = deal { Some(date) } else { None };
    match deal {
        Deal::Race(size, seed) => (Settings { seed, number: size.get(), mode: SINGLE }, None),
        Deal::Match(seed) => (Settings { seed, mode: MATCH, ..settings }, None),
        Deal::Endurance(seed) => (Settings { seed, mode: ENDURANCE, ..settings }, None),
        _ => (Settings { mode: DAILY, ..settings }, date),
    }
}

impl RallyGame {
    /// No column is picked yet, so a repeated or held Enter cannot race a map that the player has not seen.
    pub fn new(round: Round) -> Self {
        let map = round.map();
        let (guess, phase) = (Field::new(Guess(map.size())), Phase::Guessing);
        Self {
            contest: Contest::new(round),
            map,
            map_is_from_file: false,
            guess,
            phase,
            shows_summary: false,
        }
    }

    /// Goes on to the next round, if there is one.
    pub fn next_round(&mut self) -> bool {
        let has_next = self.contest.next_round();
        if has_next {
            *self = Self { contest: self.contest, ..Self::new(self.round()) };
        }
        has_next
    }

    pub fn give_map(&mut self, map: Map) {
        (self.guess.check, self.map, self.map_is_from_file) = (Guess(map.size()), map, true);
    }

    pub fn round(&self) -> Round {
        self.contest.round()
    }

    pub fn guess(&self) -> Option<Column> {
        self.guess.value().ok().flatten()
    }

    pub fn pick(&mut self, column: Column) {
        self.guess.set(column.get());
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

/// The longest save of a dealt race, which is one in mid-drive.
pub(super) const SAVE_BYTES: usize = Contest::SAVE_BYTES + 1 + Field::<Guess, 4>::SAVE_BYTES + 3;

// A phase is saved as one of these.
const GUESSING: u8 = 0;
const DRIVING: u8 = 1;
const FINISHED: u8 = 2;
const SUMMARY: u8 = 3;

impl Play for RallyGame {
    /// A single race starts with the car's own column picked, as little is at stake in one race.
    fn deal(&mut self, settings: &Settings, date: Option<Date>) {
        *self = Self::new(deal_of(settings, date).first_round());
        if settings.mode == SINGLE {
            self.pick(self.map.start().column);
        }
    }

    /// All races on maps from files are one game, so only the latest is kept.
    fn fingerprint(&self) -> u32 {
        if self.map_is_from_file {
            return 0;
        }
        let (settings, date) = settings_of(self.round().deal(), Settings { seed: 0, number: 0, mode: 0 });
        Writer::stamp_of(|out| {
            out.u64(date.map_or(settings.seed, Date::seed));
            out.byte(settings.number);
            out.byte(settings.mode);
        })
    }

    /// A game opened at a later round by a link does not count as begun until it is played.
    fn progress(&self) -> Progress {
        let contest = &self.contest;
        Progress {
            steps: self.round().number(),
            is_begun: self.drive().is_some() || contest.score() > 0 || contest.misses() > 0,
            is_over: contest.is_over(),
            is_from_file: self.map_is_from_file,
        }
    }

    /// Neither a dealt map nor the race is stored: the seed gives them again.
    fn save(&self, out: &mut Writer) {
        self.contest.save(out);
        out.flag(self.map_is_from_file);
        if self.map_is_from_file {
            self.map.save(out);
        }
        match self.phase {
            Phase::Guessing => out.unstamped(|out| self.guess.save(out)),
            _ => self.guess.save(out),
        }
        match &self.phase {
            Phase::Guessing => out.byte(GUESSING),
            Phase::Driving(drive) => {
                out.byte(DRIVING);
                out.unstamped(|out| out.u16(drive.clock_ms()));
            }
            Phase::Finished(..) => out.byte(if self.shows_summary { SUMMARY } else { FINISHED }),
        }
    }

    fn load(&mut self, input: &mut Reader, settings: &Settings, date: Option<Date>) -> Option<()> {
        // The contest is loaded twice, as only the phase, which comes later, says whether its round is raced.
        let (deal, mut contest) = (deal_of(settings, date), *input);
        *self = Self::new(Contest::load(input, deal, false)?.round());
        if input.flag()? {
            self.give_map(Map::load(input).filter(|_| settings.mode == SINGLE)?);
        }
        self.guess.load(input)?;
        let phase = input.below(SUMMARY + 1)?;
        self.contest = Contest::load(&mut contest, deal, phase >= FINISHED)?;
        if phase != GUESSING {
            self.guess()?;
            let mut drive = Drive::new(&self.map, self.round());
            drive.advance(if phase == DRIVING { input.u16()?.into() } else { u32::MAX });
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
