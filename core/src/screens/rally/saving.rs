//! Rally's part of the save. The race is not stored: the seed drives it again.

use super::{Drive, Phase, Rally, SETUP};
use crate::rules::rally::{Column, Map, Match, Position, Size};
use crate::save::{Reader, Saved, Writer};

const GUESSING: u8 = 0;
const DRIVING: u8 = 1;
const FINISHED: u8 = 2;

pub(super) fn write(rally: &Rally, out: &mut Writer<'_>) {
    out.number(rally.seed, 8);
    rally.map.save(out);
    out.flag(rally.map_is_given);
    rally.tally.save(out);
    out.number(rally.best_score.into(), 2);
    match rally.phase {
        Phase::Guessing => out.passing(|out| out.text(&rally.guess)),
        _ => out.text(&rally.guess),
    }
    out.passing(|out| rally.setup.save(out));
    match &rally.phase {
        Phase::Guessing => out.byte(GUESSING),
        Phase::Driving(drive) => {
            out.byte(DRIVING);
            out.passing(|out| out.number(drive.clock_ms().into(), 2));
        }
        Phase::Finished(..) => out.byte(FINISHED),
    }
}

pub(super) fn read(input: &mut Reader<'_>) -> Option<Rally> {
    let mut rally = Rally {
        seed: input.number(8)?,
        map: Map::load(input)?,
        map_is_given: input.flag()?,
        tally: Saved::load(input)?,
        best_score: Some(input.number(2)? as u16).filter(|&score| score <= Match::PERFECT_SCORE)?,
        guess: input.entry()?,
        setup: Saved::load(input)?,
        phase: Phase::Guessing,
    };
    let phase = input.below(FINISHED + 1)?;
    // A finished round has been scored already.
    let round = rally.rounds_played().checked_sub((phase == FINISHED && rally.tally.is_some()).into())?;
    let (size, seed) = (rally.map.size(), rally.race_seed(round));
    let is_possible = (rally.tally.is_none() || !rally.map_is_given && Match::size_of_round(round)? == size)
        && (rally.map_is_given || rally.map == Map::from_seed(size, seed))
        && rally.setup.as_ref().is_none_or(|setup| setup.fits(&SETUP) && phase != DRIVING);
    if phase != GUESSING {
        rally.guess()?;
        let mut drive = Drive::new(&rally.map, seed);
        drive.advance(if phase == DRIVING { input.number(2)? as u32 } else { u32::MAX });
        rally.phase = match phase {
            DRIVING if drive.is_over() => return None,
            DRIVING => Phase::Driving(drive),
            _ => Phase::Finished(drive, rally.map.odds()),
        };
    }
    is_possible.then_some(rally)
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

impl Saved for Match {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.rounds_played());
        out.number(self.score().into(), 2);
        out.byte(self.wins());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Self::from_parts(input.byte()?, input.number(2)? as u16, input.byte()?)
    }
}
