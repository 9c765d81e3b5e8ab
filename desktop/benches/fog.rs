//! How long a fog field takes to deal, beside a plain one, for every number of holes and every level.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use labcade_core::rules::key::{Field, Holes, Level};
use labcade_core::rules::rally::Deal;

const SEEDS: usize = 2_000;

fn report<T>(name: impl AsRef<str>, deal: impl Fn(u64) -> T) {
    let time = |seed: u64| {
        let start = Instant::now();
        black_box(deal(black_box(seed)));
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..SEEDS as u64).map(time).collect();
    times.sort_by(f64::total_cmp);
    println!("{:>20}: {:.3} ms, {:.3} ms", name.as_ref(), times[SEEDS / 2], times[SEEDS * 99 / 100]);
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("the median and the 99th percentile of {SEEDS} deals");
    report("plain", |seed| Field::from_seed(Holes::default(), seed));
    for count in Holes::MIN.get()..=Holes::MAX.get() {
        let holes = Holes::new(count)?;
        report(format!("fog, {count} holes"), |seed| Field::from_seed_for_fog(holes, seed));
    }
    for &level in Level::ALL {
        report(level.name(), |seed| Field::from_seed_at(level, seed));
    }
    for number in [1, 15, 20] {
        report(format!("Endurance, round {number}"), |seed| {
            Deal::Endurance(seed).round(number).map(|round| round.map())
        });
    }
    Ok(())
}
