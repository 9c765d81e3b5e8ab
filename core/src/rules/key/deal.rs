//! Dealing a field: scatter holes at random, and keep the first field that is good enough.
//!
//! Every number here decides which field a seed deals, so none may change.

use rand_core::Rng;

use super::solver::Effort;
use super::{Cell, Cells, Field, Game, Holes, Level};
use crate::rules::Date;
use crate::rules::rng::{Pcg, Stream};

const LEAST_PAR: u8 = 4;
/// Far more than a working generator needs, even at 30 holes.
const MOST_TRIES: u16 = 1_000;
/// A fog field that takes this many rounds of deduction is accepted at once.
const WANTED_DEDUCTIONS: u8 = 4;
/// Few holes leave little to deduce, so settle for the best of this many fair fields.
const MOST_FOG_CANDIDATES: usize = 48;
/// With this many holes every level is common enough. The rarest, medium, is about one field in a hundred.
const LEVEL_HOLES: Holes = Holes(14);
const MOST_LEVEL_TRIES: u16 = 6_000;
/// A field that takes one use of the pair rule and little else would be hard only in name.
const LEAST_ROUNDS_PAST_EASY: u8 = 3;
const LEAST_HIDDEN_ON_A_DAY: u8 = 4;

impl Field {
    /// The field that `seed` stands for, on every host and in every release.
    pub fn from_seed(holes: Holes, seed: u64) -> Self {
        Self::deal(holes, &mut Pcg::new(seed, Stream::KeyField))
    }

    /// The fog field that `seed` stands for. It is unrelated to that seed's plain field.
    pub fn from_seed_for_fog(holes: Holes, seed: u64) -> Self {
        Self::deal_for_fog(holes, &mut Pcg::new(seed, Stream::KeyFog))
    }

    /// Deals a field whose key is at least four moves away. It finishes even if the generator is stuck.
    pub fn deal(holes: Holes, rng: &mut impl Rng) -> Self {
        let dealt = (0..MOST_TRIES).find_map(|_| scatter(holes, Cells::of, rng));
        dealt.unwrap_or_else(|| last_resort(holes))
    }

    /// As [`deal`](Self::deal), but the field can also be won in fog with no guess.
    pub fn deal_for_fog(holes: Holes, rng: &mut impl Rng) -> Self {
        let candidates = (0..MOST_TRIES).filter_map(|_| {
            let field = scatter(holes, clearing, rng)?;
            Some((field, field.effort(false)?.rounds))
        });
        let mut best: Option<(Self, u8)> = None;
        for (field, deductions) in candidates.take(MOST_FOG_CANDIDATES) {
            if deductions >= WANTED_DEDUCTIONS {
                return field;
            }
            if best.is_none_or(|(_, most)| deductions > most) {
                best = Some((field, deductions));
            }
        }
        best.map_or_else(|| last_resort(holes), |(field, _)| field)
    }

    /// The field of `level` that `seed` stands for, on every host and in every release.
    pub fn from_seed_at(level: Level, seed: u64) -> Self {
        Self::deal_at(level, &mut Pcg::new(seed, Stream::KeyLevel))
    }

    /// Deals a field that the solver grades as `level`. It finishes even if the generator is stuck.
    pub fn deal_at(level: Level, rng: &mut impl Rng) -> Self {
        Self::deal_past(0, level, rng)
    }

    /// The day's field, which is of the day's level and is never over in a few steps.
    pub(super) fn of_day(date: Date) -> Self {
        Self::deal_past(LEAST_HIDDEN_ON_A_DAY, Level::on(date), &mut Pcg::new(date.seed(), Stream::KeyLevel))
    }

    /// A field of `level` on which every route crosses at least `least_hidden` cells that begin hidden.
    fn deal_past(least_hidden: u8, level: Level, rng: &mut impl Rng) -> Self {
        let is_fit = |effort: Effort| {
            effort.level() == Some(level) && (level == Level::Easy || effort.rounds >= LEAST_ROUNDS_PAST_EASY)
        };
        let dealt = (0..MOST_LEVEL_TRIES).find_map(|_| {
            let field = scatter(LEVEL_HOLES, clearing, rng).filter(|field| field.crosses(least_hidden))?;
            field.effort(true).is_some_and(is_fit).then_some(field)
        });
        dealt.unwrap_or_else(|| last_resort_at(level))
    }

    /// Whether every route to the key crosses at least so many cells that begin hidden.
    fn crosses(self, hidden_cells: u8) -> bool {
        let Some(fewer) = hidden_cells.checked_sub(1) else { return true };
        let open = Game::opening_zeros(self).open;
        let mut reached = Cells::of(self.start).flood(open);
        for _ in 0..fewer {
            let stepped = reached.with_steps() - self.holes;
            reached = stepped.flood(open | stepped);
        }
        !reached.with_steps().contains(self.key)
    }
}

/// With a hole beside the start the first move is a guess. Ruling that out spares nearly all wasted tries.
fn clearing(start: Cell) -> Cells {
    Cells::of(start).with_neighbours()
}

/// One try, with no hole in the `clearing` around the start.
fn scatter(count: Holes, clearing: fn(Cell) -> Cells, rng: &mut impl Rng) -> Option<Field> {
    let start = Cells::ALL.pick(rng)?;
    let key = (Cells::ALL - Cells::of(start)).pick(rng)?;
    let allowed = Cells::ALL - clearing(start) - Cells::of(key);
    let mut open = allowed;
    for _ in 0..count.get() {
        open = open - Cells::of(open.pick(rng)?);
    }
    Field::new(allowed - open, start, key).filter(|field| field.par() >= LEAST_PAR)
}

/// For a generator that is stuck: a walk along the top row, with the holes far below it.
fn last_resort(count: Holes) -> Field {
    Field { holes: Cells(!(u64::MAX >> count.get())), start: Cell(0), key: Cell(LEAST_PAR) }
}

/// For a generator that is stuck: a field of each level, from one corner to the other.
fn last_resort_at(level: Level) -> Field {
    let holes = match level {
        Level::Easy => 0x0300_9c80_1028_e800,
        Level::Medium => 0x0008_68c1_9090_1018,
        Level::Hard => 0x2950_410a_0020_04c8,
        Level::Expert => 0x1801_8426_8093_0010,
    };
    Field { holes: Cells(holes), start: Cell(0), key: Cell(63) }
}
