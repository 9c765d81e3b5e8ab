//! Rally as text.

use std::io::Write;

use labcade_core::Course;
use labcade_core::rules::rally::{Column, Contest, Deal, End, Map, Match, Race, Round, Size};
use labcade_core::rules::rng::{Pcg, Stream};

use super::Console;
use crate::failure::Result;
use crate::launch::Seed;

pub fn print_odds(map: &Map, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{map}\n{}", map.odds())?)
}

pub(super) fn play(
    console: &mut Console<'_>,
    course: Course,
    guess: Option<Column>,
    seed: Seed,
) -> Result<()> {
    let size = match course {
        Course::Map(map) => {
            return race_once(console, map, Pcg::new(seed.announce(), Stream::RallySwerves), guess);
        }
        Course::Dealt(size) => size,
        _ => {
            let prompt = format!("Enter the size of the map ({} to {}):", Size::MIN, Size::MAX);
            let Some(size) = console.ask_unless_quit(prompt, str::parse)? else { return Ok(()) };
            size
        }
    };
    let seed = seed.for_race(size).announce();
    let map = Map::from_seed(size, seed);
    race_once(console, map, Pcg::new(seed, Stream::RallySwerves), guess)
}

/// Plays from `round` to the end of its game.
pub(super) fn play_from(console: &mut Console<'_>, round: Round) -> Result<()> {
    let is_match = match round.deal() {
        Deal::Race(..) => return race_once(console, round.map(), round.swerves(), None),
        deal => matches!(deal, Deal::Match(_)),
    };
    console.tip("The car (@) swerves around each + below it, at even odds. Pick the likeliest column, or q to give up.")?;
    let mut contest = Contest::new(round);
    loop {
        let round = contest.round();
        let (map, number) = (round.map(), round.number());
        let odds = map.odds();
        console.say(format_args!("Round {number} ({round})"))?;
        let Some((guess, end)) = race(console, map, round.swerves(), None)? else { break };
        contest.record(&odds, guess, end);
        console.say(format_args!("{}\n{}\n{odds}", odds.appraisal(guess, end), end.verdict(guess)))?;
        let standing = match is_match {
            true => format!("points: {}, rounds: {number} of {}", odds.points(guess), Match::ROUNDS),
            false => format!("misses: {} of {}", contest.misses(), Contest::MOST_MISSES),
        };
        console.say(format_args!("Score: {}, {standing}\n", contest.score()))?;
        if !contest.next_round() {
            break;
        }
    }
    console.say(contest.summary())
}

fn race_once(console: &mut Console<'_>, map: Map, swerves: Pcg, guess: Option<Column>) -> Result<()> {
    race(console, map, swerves, guess)?.map_or(Ok(()), |(guess, end)| console.say(end.verdict(guess)))
}

/// Gives the guess and how the race ended, unless the player quits.
fn race(
    console: &mut Console<'_>,
    map: Map,
    mut swerves: Pcg,
    guess: Option<Column>,
) -> Result<Option<(Column, End)>> {
    let size = map.size();
    let mut race = Race::new(map);
    console.first_frame(&race)?;

    // A guess from the command line was made before the size was known.
    let guess = match guess.map(|guess| Column::new(guess.get(), size)) {
        Some(Ok(guess)) => Some(guess),
        refused => {
            if let Some(Err(cause)) = refused {
                console.refuse(cause)?;
            }
            let prompt = format!("In which column will the car finish (1 to {size})?");
            console.ask_unless_quit(prompt, |answer| Column::parse(answer, size))?
        }
    };
    if guess.is_some() && console.has_lost_frame() {
        while race.step(&mut swerves).is_some() {}
        console.first_frame(&race)?;
        console.aside("The terminal is too small to show the race as it runs, so that is its end.")?;
    }
    while guess.is_some() && race.end().is_none() {
        if race.step(&mut swerves).is_some() {
            console.next_frame(&race)?;
        }
    }
    Ok(guess.zip(race.end()))
}
