//! A map and a contest in a save.

use super::{Column, Contest, Deal, Map, Position, Size};
use crate::save::{Reader, Writer};

impl Map {
    /// The most that [`save`](Self::save) writes.
    pub const SAVE_BYTES: usize = 3 + 3 * Size::MAX.get() as usize;

    /// Writes the map for a program's save.
    pub fn save(&self, out: &mut Writer<'_>) {
        out.bytes(&[self.size().get(), self.start().row, self.start().column.get()]);
        (0..self.size().get()).for_each(|row| out.number(self.obstacles_in(row).into(), 3));
    }

    /// Reads what [`save`](Self::save) wrote, if it keeps every rule of a map.
    pub fn load(input: &mut Reader<'_>) -> Option<Self> {
        let size = Size::new(input.byte()?).ok()?;
        let start = Position { row: input.byte()?, column: Column::new(input.byte()?, size).ok()? };
        Self::from_rows(size, start, || input.number(3).map(|row| row as u32))
    }
}

impl Contest {
    /// What [`save`](Self::save) writes.
    pub const SAVE_BYTES: usize = 12;

    /// Writes the round's number and the tally, for a program's save.
    pub fn save(&self, out: &mut Writer<'_>) {
        [self.round.number(), self.score, self.wins]
            .iter()
            .chain(&self.missed)
            .for_each(|&count| out.u16(count));
    }

    /// Reads what [`save`](Self::save) wrote of a game of `deal`. `is_raced` says whether its round has been raced.
    pub fn load(input: &mut Reader<'_>, deal: Deal, is_raced: bool) -> Option<Self> {
        let round = deal.round(input.u16()?)?;
        let score = input.u16()?;
        let wins = input.u16()?;
        Some(Self { round, is_raced, score, wins, missed: [input.u16()?, input.u16()?, input.u16()?] })
    }
}
