//! What a seed deals is a promise. If one of these fails, mend the code and not the test.

use labcade_core::rules::Date;
use labcade_core::rules::key::{self, Direction, Field, Holes, Level};
use labcade_core::rules::rally::{self, Map, Race, Size};
use labcade_core::rules::rng::{Pcg, Stream};
use rand_core::Rng;

use crate::Stuck;
use crate::key::hole_counts;
use crate::rally::sizes;

fn seeds() -> impl Iterator<Item = u64> {
    (0..8).chain([1 << 32, u64::MAX])
}

/// FNV-1a.
fn digest(texts: impl Iterator<Item = String>) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", texts.collect::<String>().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn whole_race(size: Size, seed: u64) -> String {
    let (mut race, mut swerves) =
        (Race::new(Map::from_seed(size, seed)), Pcg::new(seed, Stream::RallySwerves));
    let mut frames = race.to_string();
    while race.step(&mut swerves).is_some() {
        frames += &race.to_string();
    }
    frames
}

fn with_route(field: Field) -> String {
    format!("{field}\n{}", field.route().map(Direction::letter).collect::<String>())
}

#[test]
fn seed_42_deals_this_map_and_these_fields() {
    assert_eq!(
        Map::from_seed(Size::new(5).unwrap(), 42).to_string(),
        "|     @     |\n|   +   +   |\n| +         |\n|         + |\n|     +   + |\n| 1 2 3 4 5 |"
    );
    assert_eq!(
        with_route(Field::from_seed(Holes::default(), 42)).replace(' ', ""),
        "OXXXXXXX\nCOXOXXOX\nXXXXOXKX\nXXXXXXXX\nXXXOOXXX\nXXOXXOXO\nOXXXXOXX\nXOOOOXXX\ndrrrdrrru"
    );
    assert_eq!(
        with_route(Field::from_seed_for_fog(Holes::default(), 42)).replace(' ', ""),
        "XXXXXOXX\nOXXXXOXX\nXOXOXOXX\nXXOOOXXX\nXXXXXXOX\nOOOXXXXX\nXXXXXOXO\nXCXXXXKO\nrrrrr"
    );
}

#[test]
fn every_size_and_hole_count_deals_what_it_always_has() {
    let races = sizes().flat_map(|size| seeds().map(move |seed| whole_race(size, seed)));
    assert_eq!(digest(races), "9009d496b26998d6");
    let fields = |deal: fn(Holes, u64) -> Field| {
        hole_counts().flat_map(move |holes| seeds().map(move |seed| with_route(deal(holes, seed))))
    };
    assert_eq!(digest(fields(Field::from_seed)), "c7a5657972a0cd95");
    assert_eq!(digest(fields(Field::from_seed_for_fog)), "b4a550c2837a7995");
    assert_eq!(
        digest(hole_counts().map(|holes| with_route(Field::deal(holes, &mut Stuck(0))))),
        "75b57ea1e1730a2a"
    );
}

#[test]
fn levels_runs_and_daily_games_deal_what_they_always_have() {
    let dates = || (20..28).map(|day| Date::new(2026, 12, day).unwrap());
    let levels = Level::ALL.iter().flat_map(|&level| seeds().map(move |seed| key::Deal::Level(level, seed)));
    // These are the fields that the daily game had before it had to be long. Their codes still deal them.
    let days = dates().map(|date| key::Deal::Level(Level::on(date), date.seed()));
    let fields = levels.chain(days).map(|deal| deal.game().field().to_string());
    let daily_fields = dates().map(|date| key::Deal::Daily(date).game().field().to_string());
    assert_eq!(digest(daily_fields), "97ba9a3d247c87c9");
    let runs = seeds().map(rally::Deal::Endurance).chain(dates().map(rally::Deal::Daily));
    let rounds = runs.flat_map(|deal| [1, 2, 3, 9, 15, 30].map(|number| deal.round(number).unwrap()));
    let races = rounds.map(|round| format!("{}{}", round.map(), round.swerves().next_u32()));
    assert_eq!([digest(fields), digest(races)], ["ef9559afc64c201b", "eeb23aa09888bede"]);
}
