//! One game of Find My Key: how the settings deal it, and its part of the save.

use super::{HINT, MARK, REDO, RETRY, UNDO};
use crate::rules::key::{Cell, Cells, Deal, Field, Game, History, Holes, Level};
use crate::rules::{Date, RangeError};
use crate::save::{Reader, Saved, Writer};
use crate::screens::game::{NEW_GAME, Play, Settings, Wording};

pub(super) const PLAIN: u8 = 0;
pub(super) const FOG: u8 = 1;
/// The other levels follow it.
pub(super) const EASY: u8 = 2;
pub(super) const DAILY: u8 = 6;

#[derive(Clone, Debug)]
pub(super) struct Walk {
    pub deal: Deal,
    /// The field is from a file, so the deal says only whether there is fog.
    pub is_given: bool,
    pub game: Game,
}

fn deal_of(&Settings { seed, number, mode }: &Settings, date: Option<Date>) -> Deal {
    let holes = Holes::new(number).unwrap_or_default();
    match (date, Level::ALL.get(usize::from(mode.wrapping_sub(EASY)))) {
        (Some(date), _) => Deal::Daily(date),
        (None, Some(&level)) => Deal::Level(level, seed),
        (None, None) if mode == FOG => Deal::Fog(holes, seed),
        (None, None) => Deal::Plain(holes, seed),
    }
}

/// The inverse of [`deal_of`]. What `deal` does not say stays as it is in `settings`.
pub(super) fn settings_of(deal: Deal, settings: Settings) -> (Settings, Option<Date>) {
    match deal {
        Deal::Plain(holes, seed) => (Settings { seed, number: holes.get(), mode: PLAIN }, None),
        Deal::Fog(holes, seed) => (Settings { seed, number: holes.get(), mode: FOG }, None),
        Deal::Level(level, seed) => (Settings { seed, mode: EASY + level as u8, ..settings }, None),
        Deal::Daily(date) => (Settings { mode: DAILY, ..settings }, Some(date)),
    }
}

pub(super) const WORDING: Wording = Wording {
    title: "OPTIONS",
    resume: "Play on",
    buttons: &[
        &[(MARK, "Mark"), (HINT, "Hint"), (UNDO, "Undo"), (REDO, "Redo")],
        &[(RETRY, "Retry this field")],
        &[(NEW_GAME, "New field")],
    ],
    number: ("Holes", RangeError::Holes),
    modes: &["Plain", "Fog", "Easy", "Medium", "Hard", "Expert", "Daily"],
    numbered_modes: EASY,
};

impl Walk {
    pub fn new(settings: &Settings, date: Option<Date>) -> Self {
        let deal = deal_of(settings, date);
        Self { deal, is_given: false, game: deal.game() }
    }
}

impl Play for Walk {
    fn deal(&mut self, settings: &Settings, date: Option<Date>) {
        *self = Self::new(settings, date);
    }

    /// By the field, so that a map file is known again too.
    fn fingerprint(&self) -> u32 {
        Writer::stamp_of(|out| self.game.field.save(out))
    }

    fn is_under_way(&self) -> bool {
        let game = &self.game;
        game.end().is_none() && (game.moves > 0 || game.helped || game.marks != Cells::NONE)
    }

    fn save(&self, out: &mut Writer<'_>) {
        let game = &self.game;
        out.flag(self.is_given);
        game.field.save(out);
        game.player.save(out);
        out.number(game.open.0, 8);
        out.u32(game.moves);
        game.history.save(out);
        out.flag(game.helped);
        out.number(game.marks.0, 8);
        out.number(game.cleared.0, 8);
    }

    fn load(&mut self, input: &mut Reader<'_>, settings: &Settings, date: Option<Date>) -> Option<()> {
        (self.deal, self.is_given) = (deal_of(settings, date), input.flag()?);
        let game = &mut self.game;
        game.field = Field::load(input)?;
        game.player = Cell::load(input)?;
        game.open = Cells(input.number(8)?);
        game.moves = input.u32()?;
        game.history = History::load(input)?;
        game.helped = input.flag()?;
        game.marks = Cells(input.number(8)?);
        game.cleared = Cells(input.number(8)?);
        game.opens_zeros = settings.mode >= EASY;
        game.is_possible().then_some(())
    }
}

/// Four moves to a byte, the oldest in the lowest bits, and then how many of them are undone.
impl Saved for History {
    fn save(&self, out: &mut Writer<'_>) {
        let (count, mut bits) = (self.len() + self.undone(), 0);
        out.u16(count);
        for index in 0..count {
            bits |= (self.get(index) as u8) << (index % 4 * 2);
            if index % 4 == 3 || index + 1 == count {
                out.byte(core::mem::take(&mut bits));
            }
        }
        out.u16(self.undone());
    }

    fn load(input: &mut Reader<'_>) -> Option<Self> {
        let (mut history, mut bits) = (Self::EMPTY, 0);
        for index in 0..input.u16().filter(|&count| count <= Self::CAPACITY)? {
            if index % 4 == 0 {
                bits = input.byte()?;
            }
            history.push(Self::direction(bits));
            bits >>= 2;
        }
        for _ in 0..input.u16()? {
            history.pop()?;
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
