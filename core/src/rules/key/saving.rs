//! A field and a game in a save.

use super::{Cell, Cells, Field, Game, Trail};
use crate::save::{Reader, Writer};

impl Field {
    /// Writes the field in ten bytes, for a program's save.
    pub fn save(&self, out: &mut Writer<'_>) {
        out.u64(self.holes.0);
        out.bytes(&[self.start.0, self.key.0]);
    }

    /// Reads what [`save`](Self::save) wrote, if the key can be reached.
    pub fn load(input: &mut Reader<'_>) -> Option<Self> {
        Self::new(Cells(input.u64()?), read_cell(input)?, read_cell(input)?)
    }
}

impl Game {
    /// The most that [`save`](Self::save) writes.
    pub const SAVE_BYTES: usize = 44 + Trail::CAPACITY as usize / 4;

    /// Writes the game, with its moves to undo, for a program's save.
    pub fn save(&self, out: &mut Writer<'_>) {
        self.field.save(out);
        out.byte(self.player.0);
        out.u64(self.open.0);
        out.u32(self.moves);
        write_trail(&self.trail, out);
        out.flag(self.helped);
        out.u64(self.marks.0);
        out.u64(self.cleared.0);
    }

    /// Reads what [`save`](Self::save) wrote, if play could have led to it. `opens_zeros` says whether
    /// [`opening_zeros`](Self::opening_zeros) made the game.
    pub fn load(input: &mut Reader<'_>, opens_zeros: bool) -> Option<Self> {
        let game = Self {
            field: Field::load(input)?,
            player: read_cell(input)?,
            open: Cells(input.u64()?),
            moves: input.u32()?,
            trail: read_trail(input)?,
            helped: input.flag()?,
            marks: Cells(input.u64()?),
            cleared: Cells(input.u64()?),
            opens_zeros,
        };
        game.is_possible().then_some(game)
    }
}

fn read_cell(input: &mut Reader<'_>) -> Option<Cell> {
    input.below(Cell::SIDE * Cell::SIDE).map(Cell)
}

/// Four moves to a byte, the oldest in the lowest bits, and then how many of them are undone.
fn write_trail(trail: &Trail, out: &mut Writer<'_>) {
    let count = trail.len() + trail.undone();
    let mut bits = 0;
    out.u16(count);
    for index in 0..count {
        bits |= (trail.get(index) as u8) << (index % 4 * 2);
        if index % 4 == 3 || index + 1 == count {
            out.byte(core::mem::take(&mut bits));
        }
    }
    out.u16(trail.undone());
}

fn read_trail(input: &mut Reader<'_>) -> Option<Trail> {
    let mut trail = Trail::EMPTY;
    let mut bits = 0;
    for index in 0..input.u16().filter(|&count| count <= Trail::CAPACITY)? {
        if index % 4 == 0 {
            bits = input.byte()?;
        }
        trail.push(Trail::direction(bits));
        bits >>= 2;
    }
    for _ in 0..input.u16()? {
        trail.pop()?;
    }
    (bits == 0).then_some(trail)
}
