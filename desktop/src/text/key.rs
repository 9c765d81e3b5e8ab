//! Find My Key as text.

use std::io::Write;

use labcade_core::Terrain;
use labcade_core::rules::key::{self, Direction, Field, Game, Holes, Step};

use super::Console;
use crate::failure::Result;
use crate::launch::Seed;

pub fn print_solution(terrain: Option<Terrain>, fog: bool, seed: Seed, out: &mut dyn Write) -> Result<()> {
    let field = field(terrain, fog, seed);
    let route: String = field.route().map(Direction::letter).collect();
    Ok(writeln!(out, "{field}\nShortest route ({} moves): {route}", field.par())?)
}

pub(super) fn play(console: &mut Console<'_>, terrain: Option<Terrain>, fog: bool, seed: Seed) -> Result<()> {
    let mut game = Game::new(field(terrain, fog, seed));
    let show = |console: &mut Console<'_>, game: &Game| {
        if fog { console.say(game.in_fog()) } else { console.say(game) }
    };
    console.say(format_args!("{}\n", key::WELCOME))?;
    show(console, &game)?;
    loop {
        for letter in console.read(key::PROMPT)?.chars().filter(|letter| !letter.is_whitespace()) {
            let step = Direction::from_letter(letter).map(|direction| game.step(direction));
            match step.map_or(Some(key::INVALID_DIRECTION), Step::message) {
                Some(message) => console.say(message)?,
                None => show(console, &game)?,
            }
            match game.end() {
                Some(Step::Found) => {
                    return console.aside(format_args!(
                        "Moves: {}, par: {}",
                        game.moves(),
                        game.field().par()
                    ));
                }
                Some(_) => return Ok(()),
                None => {}
            }
        }
    }
}

fn field(terrain: Option<Terrain>, fog: bool, seed: Seed) -> Field {
    let holes = match terrain {
        Some(Terrain::Map(field)) => return field,
        Some(Terrain::Dealt(holes)) => holes,
        _ => Holes::default(),
    };
    if fog {
        Field::from_seed_for_fog(holes, seed.announce())
    } else {
        Field::from_seed(holes, seed.announce())
    }
}
