//! How long a fog field takes to deal, beside a plain one, for every number of holes and every level.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use labcade_core::rules::key::{Field, Holes, Level};
use labcade_core::rules::rally::Deal;

const SEEDS: usize = 2_000;

/// The median and the 99th percentile, in milliseconds.
fn percentiles<T>(deal: impl Fn(u64) -> T) -> (f64, f64) {
    let time = |seed: u64| {
        let start = Instant::now();
        black_box(deal(black_box(seed)));
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..SEEDS as u64).map(time).collect();
    times.sort_by(f64::total_cmp);
    (times[SEEDS / 2], times[SEEDS * 99 / 100])
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("dealing a fog field, {SEEDS} seeds each");
    let mut worst: f64 = 0.0;
    for count in Holes::MIN.get()..=Holes::MAX.get() {
        let holes = Holes::new(count)?;
        let (plain, _) = percentiles(|seed| Field::from_seed(holes, seed));
        let (median, slow) = percentiles(|seed| Field::from_seed_for_fog(holes, seed));
        worst = worst.max(slow);
        if [1, 8, 16, 24, 30].contains(&count) {
            println!(
                "  {count:>2} holes: median {median:.3} ms ({:.0} plain deals), 99th percentile {slow:.3} ms",
                median / plain
            );
        }
    }
    println!("  the worst 99th percentile from 1 to 30 holes: {worst:.3} ms");
    let (plain, _) = percentiles(|seed| Field::from_seed(Holes::default(), seed));
    for &level in Level::ALL {
        let (median, slow) = percentiles(|seed| Field::from_seed_at(level, seed));
        println!(
            "  {level:>8}: median {median:.3} ms ({:.0} plain deals), 99th percentile {slow:.3} ms",
            median / plain
        );
    }
    for number in [1, 15, 20] {
        let (median, slow) = percentiles(|seed| Deal::Endurance(seed).round(number).map(|round| round.map()));
        println!("  Endurance, round {number:>2}: median {median:.3} ms, 99th percentile {slow:.3} ms");
    }
    Ok(())
}
