//! What the arguments ask for, checked and with its files read, before a window or a prompt appears.

use std::error::Error;

use labcade_core::programs::{FindMyKey, Rally, TaxResident};
use labcade_core::rules::key::{self, Field, Holes};
use labcade_core::rules::rally::{self, Column, Map, Round, Size};
use labcade_core::rules::tax::Schedule;
use labcade_core::rules::{Code, Date};
use labcade_core::{App, Course, Program, Terrain};
use labcade_window::__shared::args::random_seed;
use labcade_window::__shared::calendar::Calendar;
use labcade_window::__shared::files;

use crate::args::{KeyArgs, RallyArgs};
use crate::failure::{Failure, Result, note};

/// A program to run interactively. `None` means that no flag set that value.
pub enum Launch {
    Menu,
    Rally { course: Course, guess: Option<Column> },
    Key { terrain: Option<Terrain>, fog: bool },
    Game(Code),
    Squares,
    Pay,
    Tax(Option<Schedule>),
}

#[derive(Clone, Copy)]
pub struct Seed {
    pub value: u64,
    pub was_given: bool,
}

impl Seed {
    pub fn given_or_random(given: Option<u64>) -> Self {
        Self { value: given.unwrap_or_else(random_seed), was_given: given.is_some() }
    }

    /// The value, which the user is told unless they chose it.
    pub fn announce(self) -> u64 {
        if !self.was_given {
            note(format_args!("Seed: {}", self.value));
        }
        self.value
    }

    /// A seed that the user has not chosen gives way to the next whose race has an obstacle in the car's way.
    pub fn for_race(mut self, size: Size) -> Self {
        while !self.was_given && !Map::from_seed(size, self.value).has_obstacle_ahead() {
            self = self.next();
        }
        self
    }

    /// The seed of the next game, as in the window.
    pub fn next(self) -> Self {
        Self { value: self.value.wrapping_add(1), was_given: false }
    }
}

/// The round that `--endurance` or `--daily` asks for.
pub fn round(args: &RallyArgs, seed: Seed, calendar: Calendar) -> Result<Option<Round>> {
    let deal = match (args.daily, args.endurance) {
        (true, _) => rally::Deal::Daily(today(calendar)?),
        (false, true) => rally::Deal::Endurance(seed.value),
        (false, false) => return Ok(None),
    };
    Ok(deal.round(args.round.unwrap_or(1)))
}

/// The game that `--level` or `--daily` asks for.
pub fn level(args: &KeyArgs, seed: Seed, calendar: Calendar) -> Result<Option<key::Deal>> {
    if args.daily {
        return today(calendar).map(|date| Some(key::Deal::Daily(date)));
    }
    Ok(args.level.map(|level| key::Deal::Level(level, seed.value)))
}

fn today(calendar: Calendar) -> Result<Date> {
    calendar.today().ok_or_else(|| Failure::of("--daily", "the clock gives no date, so give one with --date"))
}

pub fn course(args: &RallyArgs) -> Result<Course> {
    Ok(match (&args.map, args.size) {
        (Some(path), _) => Course::Map(files::parse_plain(path, str::parse)?),
        (None, Some(size)) => Course::Dealt(size),
        (None, None) => Course::Ask,
    })
}

pub fn guess(args: &RallyArgs, course: &Course) -> Result<Option<Column>> {
    let size = match course {
        Course::Dealt(size) => *size,
        Course::Map(map) => map.size(),
        _ => Size::MAX,
    };
    let guess = args.guess.as_deref().map(|text| Column::parse(text, size));
    guess.transpose().map_err(|error| Failure::Usage(format!("--guess: {error}")))
}

pub fn terrain(args: &KeyArgs) -> Result<Option<Terrain>> {
    let Some(path) = &args.map else {
        return Ok(args.holes.map(Terrain::Dealt));
    };
    files::parse_plain(path, |text| {
        let field: Field = text.parse()?;
        if args.fog {
            field.fit_for_fog()?;
        }
        Ok::<_, Box<dyn Error>>(Some(Terrain::Map(field)))
    })
}

/// Opens the program in the window's app. A resumed game is replaced only if a flag shapes a new game.
pub fn apply(app: &mut App, launch: Launch, seed: Seed) -> Result<()> {
    let restart_key = |app: &mut App, terrain: Option<Terrain>, fog: bool| {
        let terrain = terrain.unwrap_or(Terrain::Dealt(Holes::default()));
        let restarted = app.change(|key: &mut FindMyKey| terrain.start(key, seed.value, fog));
        restarted.transpose().map_err(|error| Failure::of("--map", error))
    };
    match launch {
        Launch::Menu if seed.was_given => {
            app.change(|rally: &mut Rally| Course::Ask.start(rally, seed.value, None));
            restart_key(app, None, false)?;
        }
        Launch::Menu => {}
        Launch::Rally { course, guess } => {
            if seed.was_given || course != Course::Ask || guess.is_some() {
                let seed = if let Course::Dealt(size) = course { seed.for_race(size) } else { seed };
                app.change(|rally: &mut Rally| course.start(rally, seed.value, guess));
            }
            app.open(Program::Rally);
        }
        Launch::Key { terrain, fog } => {
            if seed.was_given || terrain.is_some() || fog {
                restart_key(app, terrain, fog)?;
            }
            app.open(Program::FindMyKey);
        }
        Launch::Game(code) => app.play(code.into()).map_err(|error| Failure::of(code, error))?,
        Launch::Squares => app.open(Program::Squares),
        Launch::Pay => app.open(Program::WeeklyPay),
        Launch::Tax(schedule) => {
            if let Some(schedule) = schedule {
                app.change(|tax: &mut TaxResident| tax.set_schedule(schedule));
            }
            app.open(Program::TaxResident);
        }
    }
    Ok(())
}
