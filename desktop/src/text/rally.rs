//! Rally as text.

use std::io::Write;

use labcade_core::Course;
use labcade_core::rules::rally::{Column, Map, Race, Size};
use labcade_core::rules::rng::{Pcg, Stream};

use super::Console;
use crate::failure::Result;
use crate::launch::Seed;

pub fn print_odds(course: Course, seed: Seed, out: &mut dyn Write) -> Result<()> {
    let map = match course {
        Course::Map(map) => map,
        Course::Dealt(size) => Map::from_seed(size, seed.announce()),
        _ => Map::from_seed(Size::default(), seed.announce()),
    };
    Ok(writeln!(out, "{map}\n{}", map.odds())?)
}

pub(super) fn play(
    console: &mut Console<'_>,
    course: Course,
    guess: Option<Column>,
    seed: Seed,
) -> Result<()> {
    let seed = seed.announce();
    let map = match course {
        Course::Map(map) => map,
        Course::Dealt(size) => Map::from_seed(size, seed),
        _ => {
            let prompt = format!("Enter the size of the map ({} to {}):", Size::MIN, Size::MAX);
            Map::from_seed(console.ask(prompt, str::parse)?, seed)
        }
    };
    let size = map.size();
    let mut race = Race::new(map);
    console.first_frame(&race)?;

    // A guess from the command line was made before the size was known.
    let guess = match guess.map(|guess| Column::new(guess.get(), size)) {
        Some(Ok(guess)) => guess,
        refused => {
            if let Some(Err(cause)) = refused {
                console.refuse(cause)?;
            }
            let prompt = format!("In which column will the car finish (1 to {size})?");
            console.ask(prompt, |answer| Column::parse(answer, size))?
        }
    };

    let mut swerves = Pcg::new(seed, Stream::RallySwerves);
    loop {
        if let Some(end) = race.end() {
            return console.say(end.verdict(guess));
        }
        if race.step(&mut swerves).is_some() {
            console.next_frame(&race)?;
        }
    }
}
