//! The rules with another generator and their own output: `cargo run -p core --example rules_alone`.

use std::error::Error;

use labcade_core::rules::rally::{Map, Position, Race, Size};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(2026);
    let map = Map::deal(Size::new(11)?, &mut rng);
    let guess = map.odds().best_column();

    let mut race = Race::new(map.clone());
    let mut trail: Vec<Position> = vec![race.car()];
    trail.extend(std::iter::from_fn(|| race.step(&mut rng)));

    for row in 0..map.size().get() {
        let cells = map.size().columns().map(|column| match (Position { row, column }) {
            cell if trail.contains(&cell) => " ●",
            cell if map.is_obstacle(cell) => " ▲",
            _ => " ·",
        });
        println!("{}", cells.collect::<String>());
    }
    let end = race.end().ok_or("the race did not end")?;
    println!("The best guess was column {guess}. {}", end.verdict(guess));
    Ok(())
}
