//! The menu and the five programs as text, in a terminal or through a pipe.

mod calculators;
mod console;
pub mod key;
pub mod rally;
mod squares;

use std::io::Write;

use clap::ValueEnum;
use labcade_core::rules::tax::Schedule;
use labcade_core::{Course, Program};

use crate::args::ProgramName;
use crate::failure::Result;
use crate::launch::{Launch, Seed};
use console::Console;

pub fn run(launch: Launch, seed: Seed, out: &mut dyn Write) -> Result<()> {
    play(&mut Console::new(out), launch, seed)
}

fn play(console: &mut Console<'_>, launch: Launch, seed: Seed) -> Result<()> {
    match launch {
        Launch::Menu => menu(console, seed),
        Launch::Rally { course, guess } => rally::play(console, course, guess, seed),
        Launch::Key { terrain, fog } => key::play(console, terrain, fog, seed),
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
            Some(ProgramName::Key) => key::play(console, None, false, take(&mut key_seed))?,
            Some(ProgramName::Squares) => squares::play(console)?,
            Some(ProgramName::Pay) => calculators::pay(console)?,
            Some(ProgramName::Tax) => calculators::tax(console, &Schedule::flat())?,
        }
        console.say("")?;
    }
}

fn is_quit(answer: &str) -> bool {
    answer.eq_ignore_ascii_case("q") || answer.eq_ignore_ascii_case("quit")
}
