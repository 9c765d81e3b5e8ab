//! Dealing a field: scatter holes at random, and keep the first that is good enough.
//!
//! Every number here decides which field a seed deals, so none may change.

use rand_core::Rng;

use super::{Cell, Cells, Field, Holes};
use crate::rules::rng::{Pcg, Stream};

const LEAST_PAR: u8 = 4;
/// Far more than a working generator needs, even at 30 holes.
const MOST_TRIES: u16 = 1_000;
/// A fog field that takes this many rounds of deduction is accepted at once.
const WANTED_DEDUCTIONS: u8 = 4;
/// Few holes leave little to deduce, so settle for the best of this many fair fields.
const MOST_FOG_CANDIDATES: usize = 48;

impl Field {
    /// The field that `seed` stands for, on every host and in every release.
    pub fn from_seed(holes: Holes, seed: u64) -> Self {
        Self::deal(holes, &mut Pcg::new(seed, Stream::KeyField))
    }

    /// The fog field that `seed` stands for. It is unrelated to that seed's plain field.
    pub fn from_seed_for_fog(holes: Holes, seed: u64) -> Self {
        Self::deal_for_fog(holes, &mut Pcg::new(seed, Stream::KeyFog))
    }

    /// Deals a field whose key is at least four moves away. Ends with any generator.
    pub fn deal(holes: Holes, rng: &mut impl Rng) -> Self {
        let dealt = (0..MOST_TRIES).find_map(|_| scatter(holes, Cells::of, rng));
        dealt.unwrap_or_else(|| last_resort(holes))
    }

    /// Deals such a field that can also be won in fog with no guess.
    pub fn deal_for_fog(holes: Holes, rng: &mut impl Rng) -> Self {
        // With a hole beside the start the first move is a guess. Ruling that
        // out in advance spares nearly all of the wasted tries.
        let clearing = |start: Cell| Cells::of(start).with_neighbours();
        let candidates = (0..MOST_TRIES).filter_map(|_| {
            let field = scatter(holes, clearing, rng)?;
            Some((field, field.deductions_in_fog()?))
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
