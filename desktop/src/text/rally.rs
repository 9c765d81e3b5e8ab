//! Rally as text.

use std::io::Write;

use labcade_core::Course;
use labcade_core::rules::rally::{Column, Contest, Deal, End, Map, Race, Round, Size};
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
        Course::Dealt(size) => Some(size),
        _ => console.ask_unless_quit(
            format_args!("Enter the size of the map ({} to {}):", Size::MIN, Size::MAX),
            str::parse,
        )?,
    };
    let Some(size) = size else { return Ok(()) };
    let seed = seed.for_race(size).announce();
    race_once(console, Map::from_seed(size, seed), Pcg::new(seed, Stream::RallySwerves), guess)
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
        let map = round.map();
        let number = round.number();
        let odds = map.odds();
        console.say(format_args!("Round {number} ({round})"))?;
        let Some((guess, end)) = race(console, map, round.swerves(), None)? else { break };
        contest.record(&odds, guess, end);
        console.say(format_args!("{}\n{}\n{odds}", odds.appraisal(guess, end), end.verdict(guess)))?;
        let standing = match is_match {
            true => format!("points: {}, rounds: {number} of {}", odds.points(guess), Deal::MATCH_ROUNDS),
            false => format!("misses: {} of {}", contest.misses(), Contest::MOST_MISSES),
        };
        console.say(format_args!("Score: {}, {standing}\n", contest.score()))?;
        let goes_on = contest.next_round();
        if !goes_on {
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
    let given = guess.map(|guess| Column::new(guess.get(), size));
    if let Some(Err(cause)) = &given {
        console.refuse(cause)?;
    }
    let prompt = format!("In which column will the car finish (1 to {size})?");
    let guess = match given {
        Some(Ok(guess)) => Some(guess),
        _ => console.ask_unless_quit(prompt, |answer| Column::parse(answer, size))?,
    };
    let Some(guess) = guess else { return Ok(None) };

    let is_too_small = console.has_lost_frame();
    while race.end().is_none() {
        let is_on_the_map = race.step(&mut swerves).is_some();
        if is_on_the_map && !is_too_small {
            console.next_frame(&race)?;
        }
    }
    if is_too_small {
        console.first_frame(&race)?;
        console.aside("The terminal is too small to show the race as it runs, so that is its end.")?;
    }
    Ok(race.end().map(|end| (guess, end)))
}
