//! Rally's part of the save. The race is not stored: the seed drives it again.

use super::{Drive, Phase, SETUP, Screen};
use crate::gfx::Damage;
use crate::rules::RangeError;
use crate::rules::rally::{Column, Map, Match, Position, Size};
use crate::save::{Reader, Saved, Writer};
use crate::screens::form::{Cursor, Dialog, Kind};

impl Saved for Screen {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.seed, 8);
        self.map.save(out);
        out.flag(self.map_is_given);
        self.tally.save(out);
        out.number(self.best_score.into(), 2);
        out.text(&self.guess);
        self.guess_cursor.save(out);
        Dialog::save(self.setup.as_ref(), out);
        match &self.phase {
            Phase::Guessing => out.byte(0),
            Phase::Driving(drive) => {
                out.byte(1);
                out.number(drive.clock_ms().into(), 2);
            }
            Phase::Finished(..) => out.byte(2),
        }
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let mut screen = Self {
            seed: input.number(8)?,
            map: Map::load(input)?,
            map_is_given: input.flag()?,
            tally: Saved::load(input)?,
            best_score: Some(input.number(2)? as u16).filter(|&score| score <= Match::PERFECT_SCORE)?,
            guess: input.entry()?,
            guess_cursor: Cursor::load(input, 1, &|_| Some(Kind::Number(RangeError::Size)))?,
            setup: Dialog::load(&SETUP, input)?,
            phase: Phase::Guessing,
        };
        let phase = input.below(3)?;
        // A finished round has been scored already.
        let round = screen.rounds_played().checked_sub((phase == 2 && screen.tally.is_some()).into())?;
        if screen.tally.is_some()
            && (screen.map_is_given || Match::size_of_round(round)? != screen.map.size())
        {
            return None;
        }
        if !screen.map_is_given && screen.map != Map::from_seed(screen.map.size(), screen.race_seed(round)) {
            return None;
        }
        if phase > 0 {
            screen.guess()?;
            let mut drive = Drive::new(&screen.map, screen.race_seed(round));
            drive
                .advance(if phase == 1 { input.number(2)? as u32 } else { u32::MAX }, &mut Damage::default());
            screen.phase = match phase {
                1 if drive.is_over() || screen.setup.is_some() => return None,
                1 => Phase::Driving(drive),
                _ => Phase::Finished(drive, screen.map.odds()),
            };
        }
        Some(screen)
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
