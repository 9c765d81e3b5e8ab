//! What the arguments ask for, checked and with its files read, before a window or a prompt appears.

use std::path::Path;

use labcade_core::rules::key::{self, Field, Holes};
use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::rally::{self, Column, Round, Size};
use labcade_core::rules::tax::{Schedule, TaxResident};
use labcade_core::rules::{Code, Date};
use labcade_core::{App, Course, Program, Terrain};
use labcade_window::__shared::args::random_seed;
use labcade_window::__shared::calendar::Calendar;
use labcade_window::__shared::files;

use crate::args::{KeyArgs, RallyArgs, TaxArgs};
use crate::failure::{Failure, Result, note, quoted};
use crate::former_sheets::{self, Input, Reader};
use crate::money_text::parse_amount;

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
        (Some(path), _) => Course::Map(files::read_plain(path)?.parse()?),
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
    let source = files::read_plain(path)?;
    let field: Field = source.parse()?;
    if args.fog {
        field.fit_for_fog().map_err(|error| source.fault(error))?;
    }
    Ok(Some(Terrain::Map(field)))
}

pub fn schedule(args: &TaxArgs, reader: &mut Reader<'_>) -> Result<Option<Schedule>> {
    if let Some(year) = args.year {
        if let Some(caveat) = year.caveat() {
            note(format_args!("note: YA {year} is {caveat}"));
        }
        return Ok(Some(Schedule::singapore(year)));
    }
    args.schedule
        .as_ref()
        .map(|path| former_sheets::tax::schedule::read(former_sheets::read_file(path)?, reader, args.rates))
        .transpose()
}

/// Reads the file of residents. In `labcade tax 85000` the number is no file, and was meant for `--income`.
pub fn residents(path: &Path) -> Result<Input> {
    match path.to_str().filter(|text| parse_amount(text).is_ok() && !path.exists()) {
        Some(amount) => Err(Failure::Data(format!(
            "there is no file {}; for one person's income, write --income before it",
            quoted(amount)
        ))),
        None => former_sheets::read_file(path),
    }
}

pub fn resident(args: &TaxArgs) -> Result<Option<TaxResident>> {
    if args.income.is_empty() {
        return Ok(None);
    }
    let sum = |flag: &str, amounts: &[Money]| {
        let sum = amounts.iter().copied().try_fold(Money::ZERO, Money::checked_add);
        sum.ok_or_else(|| Failure::Usage(format!("{flag}: their sum is {}", MoneyError::TooLarge)))
    };
    let mut resident = TaxResident::new(args.name.clone(), sum("--income", &args.income)?);
    resident.set_deductions(sum("--deduction", &args.deduction)?);
    resident.set_rebate(sum("--rebate", &args.rebate)?);
    for &relief in &args.relief {
        resident.add_relief(relief).map_err(|error| Failure::Usage(format!("--relief: {error}")))?;
    }
    Ok(Some(resident))
}

/// Opens the program in the window's app. A resumed game is replaced only if a flag shapes a new game.
pub fn apply(app: &mut App, launch: Launch, seed: Seed) -> Result<()> {
    let restart_key = |app: &mut App, terrain: Option<Terrain>, fog: bool| {
        let terrain = terrain.unwrap_or(Terrain::Dealt(Holes::default()));
        app.restart_key(seed.value, terrain, fog).map_err(|error| Failure::of("--map", error))
    };
    match launch {
        Launch::Menu if seed.was_given => {
            app.restart_rally(seed.value, Course::Ask, None);
            restart_key(app, None, false)?;
        }
        Launch::Menu => {}
        Launch::Rally { course, guess } => {
            if seed.was_given || course != Course::Ask || guess.is_some() {
                app.restart_rally(seed.value, course, guess);
            }
            app.open(Program::Rally);
        }
        Launch::Key { terrain, fog } => {
            if seed.was_given || terrain.is_some() || fog {
                restart_key(app, terrain, fog)?;
            }
            app.open(Program::FindMyKey);
        }
        Launch::Game(code) => app.play(code),
        Launch::Squares => app.open(Program::Squares),
        Launch::Pay => app.open(Program::WeeklyPay),
        Launch::Tax(schedule) => {
            if let Some(schedule) = schedule {
                app.set_tax_schedule(schedule);
            }
            app.open(Program::TaxResident);
        }
    }
    Ok(())
}
