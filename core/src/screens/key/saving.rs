//! Find My Key's part of the save.

use super::{Remark, Screen, WORDING};
use crate::rules::key::{Cell, Cells, Field, Game, History, Holes};
use crate::save::{Reader, Saved, Writer};
use crate::screens::form::Dialog;

impl Saved for Screen {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.seed, 8);
        out.byte(self.holes.get());
        out.flag(self.fog);
        out.flag(self.field_is_given);
        self.game.save(out);
        self.remark.save(out);
        out.number(self.streak.into(), 2);
        self.spent_field.save(out);
        out.flag(self.is_retry);
        Dialog::save(self.options.as_ref(), out);
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let screen = Self {
            seed: input.number(8)?,
            holes: Holes::new(input.byte()?).ok()?,
            fog: input.flag()?,
            field_is_given: input.flag()?,
            game: Game::load(input)?,
            remark: Remark::load(input)?,
            streak: input.number(2)? as u16,
            spent_field: Saved::load(input)?,
            is_retry: input.flag()?,
            options: Dialog::load(&WORDING, input)?,
        };
        let field = screen.game.field();
        let is_fair = !screen.fog || field.fit_for_fog().is_ok();
        let has_its_holes = screen.field_is_given || field.holes().count() == screen.holes.get();
        (is_fair && has_its_holes).then_some(screen)
    }
}

impl Saved for Remark {
    fn save(&self, out: &mut Writer<'_>) {
        out.byte(match *self {
            Self::None => 0,
            Self::InvalidDirection => 1,
            Self::OutOfBounds => 2,
            Self::NothingToUndo => 3,
            Self::Hint(direction) => 4 + direction as u8,
        });
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        Some(match input.below(8)? {
            0 => Self::None,
            1 => Self::InvalidDirection,
            2 => Self::OutOfBounds,
            3 => Self::NothingToUndo,
            hint => Self::Hint(History::direction(hint)),
        })
    }
}

impl Saved for Game {
    fn save(&self, out: &mut Writer<'_>) {
        self.field().save(out);
        self.player().save(out);
        out.number(self.stood_on().0, 8);
        out.number(self.moves().into(), 4);
        self.history().save(out);
        out.flag(self.was_helped());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let (field, player, stood_on) = (Field::load(input)?, Cell::load(input)?, Cells(input.number(8)?));
        Self::from_parts(
            field,
            player,
            stood_on,
            input.number(4)? as u32,
            History::load(input)?,
            input.flag()?,
        )
    }
}

/// Four moves to a byte, the oldest in the lowest bits.
impl Saved for History {
    fn save(&self, out: &mut Writer<'_>) {
        out.number(self.len().into(), 2);
        let mut moves = self.iter();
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
