//! Dealing the maps of an Endurance run: each has one best column, and a closer call than the last.
//!
//! Every number here decides which map a seed deals, so none may change.

use super::{End, Map, Size};
use crate::rules::rng::{Pcg, Stream, below};

const LEAST_COLUMNS: usize = 3;
/// The tolerance has grown to accept any closeness long before this.
const MOST_TRIES: u32 = 1_000;

/// The map of `round`, from 1, in the run that `seed` stands for.
pub(super) fn map(seed: u64, round: u16) -> Map {
    let size = Size(round.saturating_add(4).min(Size::MAX.get().into()) as u8);
    // The runner-up's chance, in percent of the best column's: 40 at first, 82 at round 15 and 95 from round 20.
    let wanted_closeness = (37 + 3 * u32::from(round)).min(95);
    // The start column may be best in only one round of three, or picking it blindly would pay.
    let start_may_win = below(&mut Pcg::new(seed, Stream::Endurance), 3) == u32::from(round % 3);

    let mut rng = Pcg::new(round_seed(seed, round), Stream::Endurance);
    let mut tries = 0;
    loop {
        let map = Map::deal(size, &mut rng);
        let tolerance = 4 + tries / 8;
        let is_close = |closeness: u32| closeness.abs_diff(wanted_closeness) <= tolerance;
        if closeness(&map, start_may_win).is_some_and(is_close) || tries == MOST_TRIES {
            return map;
        }
        tries += 1;
    }
}

/// Mixes the seed and the round so that runs with neighbouring seeds share no round.
pub(super) fn round_seed(seed: u64, round: u16) -> u64 {
    seed.rotate_left(16) ^ u64::from(round)
}

/// The runner-up's chance in percent of the best column's, if the map is fit for a run.
fn closeness(map: &Map, start_may_win: bool) -> Option<u32> {
    let odds = map.odds();
    let best = odds.best_column();
    let others = || {
        let columns = map.size().columns().filter(|&column| column != best);
        columns.map(|column| odds.of(End::Reached(column))).filter(|chance| chance.is_possible())
    };
    let first = odds.of(End::Reached(best));
    let second = others().max()?;
    let is_fit = second < first
        && 1 + others().count() >= LEAST_COLUMNS
        && (start_may_win || best != map.start().column);
    is_fit.then(|| second.against(first, 100))
}
