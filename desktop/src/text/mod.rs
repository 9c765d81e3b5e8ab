//! The menu and the five programs as text, in a terminal or through a pipe.

mod calculators;
mod console;
pub mod key;
pub mod rally;
mod squares;

use std::io::Write;

use labcade_core::rules::Code;
use labcade_core::rules::key::{Deal, Game, Holes};
use labcade_core::rules::rally::{Map, Size};
use labcade_core::rules::tax::Schedule;
use labcade_core::{Course, Program, Terrain};
use labcade_window::__shared::args::named;

use crate::args::PROGRAMS;
use crate::failure::{Failure, Result};
use crate::launch::{Launch, Seed};
pub use console::Console;

pub fn run(launch: Launch, seed: Seed, out: &mut dyn Write) -> Result<()> {
    let console = &mut Console::new(out);
    if matches!(launch, Launch::Game(_)) {
        console.tip("A game in the terminal is not saved, and adds nothing to the window's records.")?;
    }
    match launch {
        Launch::Menu => menu(console, seed),
        Launch::Rally { course, guess } => rally::play(console, course, guess, seed),
        Launch::Key { terrain, fog } => key::play(console, key_game(terrain, fog, seed)),
        Launch::Game(Code::Key(deal)) => {
            console.aside(format_args!("Code: {deal}"))?;
            key::play(console, deal.into())
        }
        Launch::Game(Code::Rally(round)) => rally::play_from(console, round),
        Launch::Game(code) => Err(Failure::of(code, "this game has no text mode")),
        Launch::Squares => squares::play(console),
        Launch::Pay => calculators::pay(console),
        Launch::Tax(schedule) => calculators::tax(console, &schedule.unwrap_or_else(Schedule::flat)),
    }
}

fn menu(console: &mut Console<'_>, seed: Seed) -> Result<()> {
    let mut rally_seed = seed;
    let mut key_seed = seed;
    loop {
        console.say("LABCADE")?;
        for (number, (_, program)) in (1_u8..).zip(PROGRAMS) {
            console.say(format_args!("  {number}  {}", program.title()))?;
        }
        let choice = console.ask_unless_quit("Choose 1 to 5, or q to quit:", |answer| {
            let by_number = || Some(PROGRAMS.get(answer.parse::<usize>().ok()?.checked_sub(1)?)?.1);
            by_number().or(named(PROGRAMS, answer)).ok_or("the choice must be from 1 to 5, or q")
        })?;
        match choice {
            Some(Program::Rally) => {
                rally::play(console, Course::Ask, None, rally_seed)?;
                rally_seed = rally_seed.next();
            }
            Some(Program::FindMyKey) => {
                key::play(console, key_game(None, false, key_seed))?;
                key_seed = key_seed.next();
            }
            Some(Program::Squares) => squares::play(console)?,
            Some(Program::WeeklyPay) => calculators::pay(console)?,
            Some(Program::TaxResident) => calculators::tax(console, &Schedule::flat())?,
            _ => return Ok(()),
        }
        console.say("")?;
    }
}

pub fn map(course: Course, seed: Seed) -> Map {
    match course {
        Course::Map(map) => map,
        Course::Dealt(size) => Map::from_seed(size, seed.announce()),
        _ => Map::from_seed(Size::default(), seed.announce()),
    }
}

pub fn key_game(terrain: Option<Terrain>, is_in_fog: bool, seed: Seed) -> key::TextGame {
    let holes = match terrain {
        Some(Terrain::Map(field)) => return key::TextGame { game: Game::new(field), is_in_fog, deal: None },
        Some(Terrain::Dealt(holes)) => holes,
        _ => Holes::default(),
    };
    if is_in_fog { Deal::Fog(holes, seed.announce()) } else { Deal::Plain(holes, seed.announce()) }.into()
}

fn is_quit(answer: &str) -> bool {
    answer.eq_ignore_ascii_case("q") || answer.eq_ignore_ascii_case("quit")
}
