//! The menu and the five programs as text, in a terminal or through a pipe.

mod calculators;
mod console;
pub mod key;
pub mod rally;
mod squares;

use std::io::Write;

use clap::ValueEnum;
use labcade_core::rules::Code;
use labcade_core::rules::key::{Deal, Game, Holes};
use labcade_core::rules::rally::{Map, Size};
use labcade_core::rules::tax::Schedule;
use labcade_core::{Course, Program, Terrain};

use crate::args::ProgramName;
use crate::failure::{Failure, Result};
use crate::launch::{Launch, Seed};
pub use console::Console;

pub fn run(launch: Launch, seed: Seed, out: &mut dyn Write) -> Result<()> {
    let console = &mut Console::new(out);
    if matches!(launch, Launch::Game(_)) {
        console.tip("A game in the terminal is not saved, and adds nothing to the window's records.")?;
    }
    play(console, launch, seed)
}

fn play(console: &mut Console<'_>, launch: Launch, seed: Seed) -> Result<()> {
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
    let names = ProgramName::value_variants();
    let (mut rally_seed, mut key_seed) = (seed, seed);
    loop {
        console.say("LABCADE")?;
        for (number, &name) in (1_u8..).zip(names) {
            console.say(format_args!("  {number}  {}", Program::from(name).title()))?;
        }
        let choice = console.ask("Choose 1 to 5, or q to quit:", |answer| {
            let by_number = || names.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied();
            match by_number().or_else(|| ProgramName::from_str(answer, true).ok()) {
                None if !is_quit(answer) => Err("the choice must be from 1 to 5, or q"),
                choice => Ok(choice),
            }
        })?;
        let take = |seed: &mut Seed| std::mem::replace(seed, seed.next());
        match choice {
            None => return Ok(()),
            Some(ProgramName::Rally) => rally::play(console, Course::Ask, None, take(&mut rally_seed))?,
            Some(ProgramName::Key) => key::play(console, key_game(None, false, take(&mut key_seed)))?,
            Some(ProgramName::Squares) => squares::play(console)?,
            Some(ProgramName::Pay) => calculators::pay(console)?,
            Some(ProgramName::Tax) => calculators::tax(console, &Schedule::flat())?,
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
