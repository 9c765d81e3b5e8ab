//! Find My Key's part of the save.

use super::{FindMyKey, Remark, options};
use crate::rules::key::{Cell, Cells, Direction, Field, Game, History, Holes};
use crate::save::{Reader, Saved, Writer};

/// A remark is saved as its place here.
const REMARKS: [Remark; 12] = [
    Remark::None,
    Remark::InvalidDirection,
    Remark::OutOfBounds,
    Remark::NothingToUndo,
    Remark::Hint(Direction::Up),
    Remark::Hint(Direction::Down),
    Remark::Hint(Direction::Left),
    Remark::Hint(Direction::Right),
    Remark::Marking,
    Remark::Marked,
    Remark::CannotMark,
    Remark::TooFar,
];

pub(super) fn write(screen: &FindMyKey, out: &mut Writer<'_>) {
    out.number(screen.seed, 8);
    out.byte(screen.holes.get());
    out.flag(screen.fog);
    out.flag(screen.field_is_given);
    screen.game.save(out);
    out.passing(|out| out.byte(REMARKS.iter().take_while(|&&remark| remark != screen.remark).count() as u8));
    out.number(screen.streak.into(), 2);
    screen.spent_field.save(out);
    out.flag(screen.is_retry);
    out.number(screen.marks.0, 8);
    out.passing(|out| screen.options.save(out));
}

pub(super) fn read(input: &mut Reader<'_>) -> Option<FindMyKey> {
    let screen = FindMyKey {
        seed: input.number(8)?,
        holes: Holes::new(input.byte()?).ok()?,
        fog: input.flag()?,
        field_is_given: input.flag()?,
        game: Game::load(input)?,
        remark: *REMARKS.get(usize::from(input.byte()?))?,
        streak: input.number(2)? as u16,
        spent_field: Saved::load(input)?,
        is_retry: input.flag()?,
        marks: Cells(input.number(8)?),
        options: Saved::load(input)?,
    };
    let field = screen.game.field();
    let markable =
        if screen.fog { Cells::ALL - screen.game.open - Cells::of(field.key()) } else { Cells::NONE };
    let is_possible = (!screen.fog || field.fit_for_fog().is_ok())
        && (screen.field_is_given || field.holes().count() == screen.holes.get())
        && screen.marks - markable == Cells::NONE
        && screen.options.as_ref().is_none_or(|dialog| dialog.fits(&options::WORDING));
    is_possible.then_some(screen)
}

impl Saved for Game {
    fn save(&self, out: &mut Writer<'_>) {
        self.field().save(out);
        self.player().save(out);
        out.number(self.open.0, 8);
        out.number(self.moves().into(), 4);
        self.history.save(out);
        out.flag(self.was_helped());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let (field, player, stood_on) = (Field::load(input)?, Cell::load(input)?, Cells(input.number(8)?));
        let (moves, history, helped) = (input.number(4)? as u32, History::load(input)?, input.flag()?);
        Some(Self { player, open: stood_on, moves, history, helped, ..Self::new(field) })
            .filter(Self::is_possible)
    }
}

/// Four moves to a byte, the oldest in the lowest bits.
impl Saved for History {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.len().into(), 2);
        let mut moves = (0..self.len()).map(|index| self.get(index));
        for _ in 0..self.len().div_ceil(4) {
            out.byte(
                [0, 2, 4, 6].into_iter().zip(&mut moves).map(|(shift, step)| (step as u8) << shift).sum(),
            );
        }
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let len = Some(input.number(2)? as u16).filter(|&len| len <= Self::CAPACITY)?;
        let (mut history, mut bits) = (Self::EMPTY, 0);
        for index in 0..len {
            if index % 4 == 0 {
                bits = input.byte()?;
            }
            history.push(Self::direction(bits));
            bits >>= 2;
        }
        (bits == 0).then_some(history)
    }
}

impl Saved for Field {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.holes().0, 8);
        self.start().save(out);
        self.key().save(out);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Self::new(Cells(input.number(8)?), Cell::load(input)?, Cell::load(input)?)
    }
}

impl Saved for Cell {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(self.row() * Self::SIDE + self.column());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let index = input.byte()?;
        Self::new(index / Self::SIDE, index % Self::SIDE)
    }
}
