//! Drives the whole app at random, and checks it after every event.
//!
//! `SIMULATION_EVENTS` lengthens the run. A failure prints its episode's seed,
//! and `SIMULATION_SEED` starts from that episode.

use std::prelude::rust_2024::*;
use std::{env, eprintln, format, println, vec};

use rand_core::Rng;

use super::saving::reseal;
use crate::rules::key::{Field, Holes};
use crate::rules::money::Money;
use crate::rules::rally::{Column, Map, Size};
use crate::rules::rng::{Pcg, Stream, below};
use crate::rules::tax::{Band, Rate, Schedule, Year};
use crate::{App, Course, Input, LoadError, Notice, Program, Region, Terrain, WIDTH};

const EVENTS_PER_EPISODE: u64 = 1_000;
const WORDS: [&str; 12] = [
    "19",
    "3",
    "30",
    "80.25",
    "1,000",
    "999999999999.99",
    "-5",
    "0.001",
    "Zoë 陈",
    "18446744073709551615",
    "?",
    "udlr",
];

#[derive(Clone, Debug)]
enum Event {
    Input(Input),
    Wait(u32),
    Open(Program),
    Rally(u64, Course, Option<Column>),
    Key(u64, Terrain, bool),
    Schedule(Schedule),
    Notice,
}

impl Event {
    fn apply(&self, app: &mut App) {
        match self.clone() {
            Self::Input(input) => drop(app.input(input)),
            Self::Wait(ms) => app.advance(ms),
            Self::Open(program) => app.open(program),
            Self::Rally(seed, course, guess) => app.restart_rally(seed, course, guess),
            Self::Key(seed, terrain, fog) => drop(app.restart_key(seed, terrain, fog)),
            Self::Schedule(schedule) => app.set_tax_schedule(schedule),
            Self::Notice => app.notify(Notice::SaveFailed),
        }
    }
}

struct Episode {
    rng: Pcg,
    app: App,
    /// Gets the same events, but is saved and loaded into a new app along the way.
    twin: App,
    /// A host's pixels, which get only what the app says has changed.
    panel: Vec<u16>,
    /// Whether to draw and compare after every event, or only now and then.
    is_thorough: bool,
    pending: Vec<Input>,
}

impl Episode {
    fn new(seed: u64) -> Self {
        let mut app = App::new(seed);
        app.open(Program::ALL[seed as usize % Program::ALL.len()]);
        let (rng, panel) = (Pcg::new(seed, Stream::RallyMap), vec![0; Region::SCREEN.pixel_count()]);
        Self { rng, twin: app.clone(), app, panel, is_thorough: seed.is_multiple_of(16), pending: Vec::new() }
    }

    fn below(&mut self, bound: u32) -> u32 {
        below(&mut self.rng, bound)
    }

    fn step(&mut self) {
        let event = self.next_event();
        let is_user = matches!(event, Event::Input(_) | Event::Wait(_)) && self.app.notice.is_none();
        let before = (self.is_thorough && is_user).then(|| self.app.saved());
        event.apply(&mut self.app);
        event.apply(&mut self.twin);
        self.app.rally.check_invariants();
        self.app.key.check_invariants();
        self.app.tax.check_invariants();
        assert!((1..=20).contains(&self.app.squares.count()));

        if before.is_some_and(|save| save == self.app.saved()) {
            assert_eq!(self.app.changed_pixels(), 0, "{event:?} changed nothing, but redrew");
        }
        match self.below(if self.is_thorough { 8 } else { 200 }) {
            0 | 1 => self.reload_twin(),
            2 => self.load_damaged_save(),
            _ => {}
        }
        if self.is_thorough || self.below(200) == 0 {
            self.compare_pixels();
        }
    }

    fn next_event(&mut self) -> Event {
        if let Some(input) = self.pending.pop() {
            return Event::Input(input);
        }
        let buttons =
            [Input::Up, Input::Down, Input::Left, Input::Right, Input::Enter, Input::Tab, Input::Backspace];
        match self.below(1_000) {
            0..600 => Event::Input(buttons[self.below(7) as usize]),
            600..660 => {
                let word = WORDS[self.below(WORDS.len() as u32) as usize];
                self.pending.extend(word.chars().rev().map(Input::Char));
                Event::Input(Input::Backspace)
            }
            // Random keys alone seldom find the key, finish a match or fill the list of reliefs.
            660..760 => {
                Event::Input(self.app.key.best_move().map_or(Input::Enter, |step| Input::Char(step.letter())))
            }
            760..763 => {
                let pair = [Input::Enter, [Input::Enter, Input::Char('7')][self.below(2) as usize]];
                self.pending.extend(pair.repeat(20));
                Event::Input(Input::Down)
            }
            763..790 => Event::Input(
                char::from_u32(self.below(0x11_0000) >> self.below(16)).map_or(Input::Tab, Input::Char),
            ),
            790..960 => Event::Wait(self.below(60)),
            960..980 => Event::Wait(self.rng.next_u32() >> self.below(32)),
            980..986 => Event::Input(Input::Esc),
            _ => self.host_event(),
        }
    }

    fn host_event(&mut self) -> Event {
        let seed = self.rng.next_u64() >> self.below(64);
        let size = Size::new(3 + self.below(17) as u8).unwrap();
        let holes = Holes::new(1 + self.below(30) as u8).unwrap();
        let guess = Column::new(self.below(40) as u8, Size::MAX).ok();
        match self.below(9) {
            0 => Event::Rally(seed, Course::Ask, guess),
            1 => Event::Rally(seed, Course::Dealt(size), guess),
            2 => {
                // The car starts anywhere, even in the bottom row.
                let mut frame = format!("{}", Map::from_seed(size, seed)).replace('@', " ");
                let side = u32::from(size.get());
                let cell = (self.below(side) * (2 * side + 4) + 2 + 2 * self.below(side)) as usize;
                frame.replace_range(cell..=cell, "@");
                Event::Rally(seed, Course::Map(frame.parse().unwrap()), guess)
            }
            3 => Event::Key(seed, Terrain::Dealt(holes), self.below(2) == 0),
            4 => Event::Key(seed, Terrain::Map(Field::from_seed(holes, seed)), self.below(2) == 0),
            5 => Event::Schedule(Schedule::singapore(Year::new(2017 + self.below(15) as u16).unwrap())),
            6 => {
                let band = |index: u32| {
                    let over = Money::from_cents(u64::from(index).pow(10)).unwrap();
                    Band::new(over, Rate::from_basis_points((seed >> index) as u16 % 10_001).unwrap())
                };
                Event::Schedule(Schedule::custom((0..=self.below(24)).map(band)).unwrap())
            }
            7 => Event::Notice,
            _ => Event::Open(Program::ALL[self.below(5) as usize]),
        }
    }

    fn reload_twin(&mut self) {
        let save = self.twin.saved();
        assert_eq!(save, self.app.saved());
        self.twin = App { notice: self.app.notice, ..App::new(0) };
        self.twin.load(&save).unwrap();
    }

    /// A changed byte is always refused. Under a good checksum, it is refused or gives a sound state.
    fn load_damaged_save(&mut self) {
        let good = self.app.saved();
        let mut save = good.clone();
        let offset = self.below(save.len() as u32) as usize;
        save[offset] ^= 1 + (self.below(255) >> self.below(8)) as u8;
        assert_eq!(self.app.load(&save), Err(LoadError::Damaged));
        reseal(&mut save);
        let was_accepted = self.app.load(&save).is_ok();
        assert_eq!(self.app.saved(), if was_accepted { save } else { good });
        if was_accepted {
            self.twin = self.app.clone();
        }
    }

    fn compare_pixels(&mut self) {
        let mut strip = vec![
            0;
            if self.below(50) == 0 { 40 + self.below(400) } else { 400 + self.below(20_000) }
                as usize
        ];
        while let Some(region) = self.app.take_change(strip.len()) {
            let drawn = self.app.draw(region, &mut strip).unwrap();
            for (row, y) in drawn.chunks(region.width.into()).zip(usize::from(region.y)..) {
                self.panel[y * usize::from(WIDTH) + usize::from(region.x)..][..row.len()]
                    .copy_from_slice(row);
            }
        }
        let wrong = self.panel.iter().zip(self.app.frame()).position(|(&shown, right)| shown != right);
        let wrong = wrong.map(|index| (index % usize::from(WIDTH), index / usize::from(WIDTH)));
        assert_eq!(wrong, None, "drawing only the changes missed this pixel of {:?}", self.app.text());
        assert!(self.panel == self.twin.frame(), "saving and loading changed a frame");
        assert_eq!(self.app.wake_in_ms(), self.twin.wake_in_ms());
    }
}

#[test]
fn random_use_keeps_every_invariant() {
    let setting = |name, default: u64| env::var(name).map_or(default, |value| value.parse().unwrap());
    let (first_seed, events) = (setting("SIMULATION_SEED", 0), setting("SIMULATION_EVENTS", 240_000));
    for seed in first_seed..first_seed + events.div_ceil(EVENTS_PER_EPISODE) {
        let run = || {
            let mut episode = Episode::new(seed);
            episode.compare_pixels();
            (0..EVENTS_PER_EPISODE).for_each(|_| episode.step());
        };
        if let Err(failure) = std::panic::catch_unwind(run) {
            eprintln!("Repeat this with SIMULATION_SEED={seed}");
            std::panic::resume_unwind(failure);
        }
    }
    println!("{events} events from seed {first_seed}");
}
