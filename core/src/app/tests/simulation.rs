//! Drives the whole app at random, and checks it after every event.
//!
//! `SIMULATION_EVENTS` lengthens the run. A failure prints its episode's seed,
//! and `SIMULATION_SEED` starts from that episode.

use std::prelude::rust_2024::*;
use std::sync::LazyLock;
use std::{env, eprintln, format, fs, println, vec};

use rand_core::Rng;

use super::layout::{EVERY_CONTROLS, HEIGHTS, WIDTHS, check_layout};
use super::saving::reseal;
use super::steadiness;
use crate::app::shell::Shell;
use crate::programs::Squares;
use crate::rules::key::{Field, Holes, Level};
use crate::rules::money::Money;
use crate::rules::rally::{Column, Map, Size};
use crate::rules::rng::{Pcg, Stream, below};
use crate::rules::tax::{Band, Rate, Schedule, Year};
use crate::rules::{Code, Date};
use crate::{App, Controls, Course, Input, LoadError, Notice, Pointer, Program, Role, Terrain, Theme};

const EVENTS_PER_EPISODE: u64 = 1_000;
const WORDS: [&str; 18] = [
    "85.000",
    "key-easy-3",
    "S$4,200.00",
    "2025",
    "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh von und zu Liechtenstein",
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
    "m",
    "udlr",
];

/// What earlier versions wrote, in an order that is the same on every machine.
pub(super) static OLD_SAVES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let folders = [
        super::version_1::FOLDER,
        super::version_2::FOLDER,
        super::version_3::FOLDER,
        super::version_4::FOLDER,
    ];
    let files = folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut saves: Vec<_> = files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    saves.sort();
    saves
});

#[derive(Clone, Debug)]
enum Event {
    Input(Input),
    Pointer(Pointer, u16, u16),
    DoubleTap(u16, u16),
    /// A key that goes down, and repeats so many times.
    Held(Input, u32),
    SetField(usize, &'static str),
    Paste(&'static str),
    /// One of [`OLD_SAVES`] as another window's, with another as the base.
    Merge(usize, usize),
    Menu,
    Focus(usize),
    Wait(u32),
    Size(u16, u16),
    Controls(Controls),
    Theme(Theme),
    Open(Program),
    Rally(u64, Course, Option<Column>),
    Key(u64, Terrain, bool),
    Schedule(Schedule),
    Date(Date),
    Play(Code),
    Notice(Notice),
    /// A host's reading that is the same as the last.
    Reading,
    /// One of [`OLD_SAVES`].
    Load(usize),
}

impl Event {
    fn apply(&self, app: &mut App) {
        match self.clone() {
            Self::Input(input) => drop(app.input(input)),
            Self::Pointer(Pointer::Tap, x, y) => steadiness::tap(app, x, y),
            Self::Pointer(pointer, x, y) => drop(app.pointer(pointer, x, y)),
            Self::DoubleTap(x, y) => steadiness::double_tap(app, x, y),
            Self::Held(input, count) => steadiness::hold(app, input, count),
            Self::SetField(index, text) => drop(app.set_field(index, text)),
            Self::Paste(text) => drop(app.paste(text)),
            Self::Merge(base, theirs) => app.merge(&OLD_SAVES[base], &OLD_SAVES[theirs]).unwrap(),
            Self::Menu => app.open_menu(),
            Self::Focus(index) => app.focus_item(index),
            Self::Size(width, height) => app.set_screen_size(width, height).unwrap(),
            Self::Controls(controls) => app.set_controls(controls),
            Self::Theme(theme) => app.set_theme(theme),
            Self::Wait(ms) => app.advance(ms),
            Self::Open(program) => app.open(program),
            Self::Rally(seed, course, guess) => app.restart_rally(seed, course, guess),
            Self::Key(seed, terrain, fog) => drop(app.restart_key(seed, terrain, fog)),
            Self::Schedule(schedule) => app.set_tax_schedule(schedule),
            Self::Date(today) => app.set_date(today),
            Self::Play(code) => app.play(code.into()).unwrap(),
            Self::Reading => {
                let before = (app.snapshotted(), app.changes.damage.clone());
                app.change(|_: &mut Squares| {});
                assert_eq!((app.snapshotted(), app.changes.damage.clone()), before);
            }
            Self::Notice(notice) => app.notify(notice),
            Self::Load(index) => app.load(&OLD_SAVES[index]).unwrap(),
        }
    }
}

struct Episode {
    rng: Pcg,
    app: App,
    /// Gets the same events, but is restored from its own snapshots along the way.
    twin: App,
    /// The app as it was at the last snapshot, if the host has set nothing since.
    earlier: Option<App>,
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
        let rng = Pcg::new(seed, Stream::RallyMap);
        // Drawing is most of the time, so a long run does it less often.
        let is_thorough = seed.is_multiple_of(if seed < 10_000 { 16 } else { 256 });
        let mut episode = Self {
            rng,
            twin: app.clone(),
            earlier: None,
            app,
            panel: Vec::new(),
            is_thorough,
            pending: Vec::new(),
        };
        for event in [episode.any_size(), episode.any_controls(), episode.any_theme()] {
            event.apply(&mut episode.app);
            event.apply(&mut episode.twin);
        }
        episode
    }

    /// The tightest layouts are at the least sizes, and where a view changes its arrangement.
    fn any_size(&mut self) -> Event {
        let mut side = |edges: [u16; 12]| match self.below(3) {
            0 => edges[0] + (self.below(801 - u32::from(edges[0])) >> self.below(3)) as u16,
            _ => edges[self.below(12) as usize],
        };
        Event::Size(side(WIDTHS), side(HEIGHTS))
    }

    fn any_controls(&mut self) -> Event {
        Event::Controls(EVERY_CONTROLS[self.below(5) as usize])
    }

    fn any_theme(&mut self) -> Event {
        Event::Theme([Theme::Dark, Theme::Light, Theme::Mono][self.below(3) as usize])
    }

    /// Mostly on an item, and seldom one that leaves the program.
    fn any_pointing(&mut self) -> Event {
        let pointers =
            [Pointer::Tap, Pointer::Tap, Pointer::Tap, Pointer::Hold, Pointer::Press, Pointer::Release];
        let pointer = pointers[self.below(6) as usize];
        let items: Vec<_> = self.app.items().into_iter().filter(|word| word.role != Role::Text).collect();
        let (x, y) = match items.get(self.below(items.len() as u32 + 2) as usize) {
            Some(word) if !word.text.starts_with("Menu") => word.middle(),
            _ => (self.below(820) as u16 >> self.below(3), self.below(820) as u16 >> self.below(3)),
        };
        if self.below(6) == 0 { Event::DoubleTap(x, y) } else { Event::Pointer(pointer, x, y) }
    }

    fn below(&mut self, bound: u32) -> u32 {
        below(&mut self.rng, bound)
    }

    fn step(&mut self) {
        let event = self.next_event();
        event.apply(&mut self.app);
        event.apply(&mut self.twin);
        if matches!(event, Event::Size(..) | Event::Controls(_) | Event::Theme(_) | Event::Date(_)) {
            self.earlier = None;
        }
        let (rally, key, _, _, tax) = &self.app.programs;
        rally.check_invariants();
        key.check_invariants();
        tax.check_invariants();
        if self.is_thorough || self.below(20) == 0 {
            check_layout(&self.app);
            assert!(self.app.report().is_none_or(|report| report.to_string().len() < 4_096));
        }
        match self.below(if self.is_thorough { 8 } else { 200 }) {
            0 | 1 => self.reload_twin(),
            2 => self.load_damaged_save(),
            3 => self.restore_damaged_snapshot(),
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
        let rarer = [
            Input::BackTab,
            Input::Delete,
            Input::Home,
            Input::End,
            Input::Help,
            Input::Undo,
            Input::Redo,
            Input::SelectAll,
        ];
        match self.below(1_000) {
            0..460 => Event::Input(buttons[self.below(7) as usize]),
            460..480 => Event::Held(buttons[self.below(7) as usize], self.below(8)),
            480..500 => Event::Input(rarer[self.below(8) as usize]),
            500..520 => Event::Focus(self.below(40) as usize),
            520..590 => self.any_pointing(),
            590..593 => Event::Paste(WORDS[self.below(WORDS.len() as u32) as usize]),
            593..600 => {
                Event::SetField(self.below(20) as usize, WORDS[self.below(WORDS.len() as u32) as usize])
            }
            600..660 => {
                let word = WORDS[self.below(WORDS.len() as u32) as usize];
                self.pending.extend(word.chars().rev().map(Input::Char));
                Event::Input(Input::Backspace)
            }
            // Random keys alone seldom find the key, finish a match or fill the list of reliefs.
            660..760 => Event::Input(
                self.app.programs.1.best_move().map_or(Input::Enter, |step| Input::Char(step.letter())),
            ),
            760..763 => {
                let pair = [Input::Enter, [Input::Enter, Input::Char('3')][self.below(2) as usize]];
                self.pending.extend(pair.repeat(30));
                Event::Input(Input::Down)
            }
            763..790 => Event::Input(
                char::from_u32(self.below(0x11_0000) >> self.below(16)).map_or(Input::Tab, Input::Char),
            ),
            790..800 => Event::Reading,
            800..960 => Event::Wait(self.below(60)),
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
        let date = Date::new(2026, 12, 1 + self.below(12) as u8).unwrap();
        match self.below(18) {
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
            7 => Event::Notice([Notice::SaveFailed, Notice::Saved][self.below(2) as usize]),
            8 => self.any_size(),
            9 => self.any_controls(),
            10 => Event::Date(date),
            11 | 12 => {
                let codes = [
                    format!("key-{}-{seed}", Level::ALL[self.below(4) as usize]),
                    format!("key-daily-{date}"),
                    format!("rally-match-{seed}-r{}", 1 + self.below(10)),
                    format!("rally-endurance-{seed}-r{}", 1 + (self.below(65_535) >> self.below(20))),
                    format!("rally-daily-{date}"),
                ];
                Event::Play(codes[self.below(5) as usize].parse().unwrap())
            }
            13 => Event::Load(self.below(OLD_SAVES.len() as u32) as usize),
            14 => Event::Merge(
                self.below(OLD_SAVES.len() as u32) as usize,
                self.below(OLD_SAVES.len() as u32) as usize,
            ),
            15 => Event::Menu,
            16 => self.any_theme(),
            _ => Event::Open(Program::ALL[self.below(5) as usize]),
        }
    }

    fn reload_twin(&mut self) {
        let save = self.twin.saved();
        assert_eq!(save, self.app.saved());
        // A snapshot does not hold the host's settings.
        let (Shell { controls, screen, .. }, theme, today) =
            (self.app.shell.clone(), self.app.palette.theme, self.app.today);
        let fresh = |seed: u64| {
            let mut app = App::new(seed);
            app.set_controls(controls);
            app.set_screen_size(screen.width, screen.height).unwrap();
            app.set_theme(theme);
            today.inspect(|&today| app.set_date(today));
            app
        };
        // With a date, loading would also put today's game in the place of another day's.
        let mut loaded = App::new(0);
        loaded.load(&save).unwrap();
        assert_eq!(loaded.save_stamp(), self.app.save_stamp());

        // A snapshot must replace all of whatever state it finds.
        let snapshot = self.twin.snapshotted();
        assert_eq!(snapshot, self.app.snapshotted());
        self.twin = self.earlier.take().unwrap_or_else(|| fresh(1));
        self.twin.restore(&snapshot).unwrap();
        assert_eq!(self.twin.snapshotted(), snapshot);
        assert_eq!(self.twin.items(), self.app.items());
        self.earlier = Some(self.app.clone());
    }

    /// A changed byte is always refused. Under a good checksum, it is refused or gives a state that plays, draws and saves.
    fn restore_damaged_snapshot(&mut self) {
        let (mut app, good) = (self.app.clone(), self.app.snapshotted());
        let mut snapshot = good.clone();
        // The app's own section is short, and comes first.
        let offset = self.below(good.len() as u32) as usize >> self.below(5);
        snapshot[offset] ^= 1 + (self.below(255) >> self.below(8)) as u8;
        assert_eq!(app.restore(&snapshot), Err(LoadError::Damaged));
        reseal(&mut snapshot);
        if app.restore(&snapshot).is_ok() {
            let save = app.press("←⏎→5↓⌫").saved();
            app.frame();
            assert_eq!(App::new(0).load(&save), Ok(()));
        } else {
            assert_eq!(app.snapshotted(), good);
        }
    }

    /// A changed byte is always refused, in a save of any version. Under a good checksum, it is refused or gives a sound state.
    fn load_damaged_save(&mut self) {
        let good = self.app.saved();
        let mut save =
            OLD_SAVES.get(self.below(2 * OLD_SAVES.len() as u32) as usize).unwrap_or(&good).clone();
        let offset = self.below(save.len() as u32) as usize;
        save[offset] ^= 1 + (self.below(255) >> self.below(8)) as u8;
        assert_eq!(self.app.load(&save), Err(LoadError::Damaged));
        reseal(&mut save);
        if self.app.load(&save).is_ok() {
            check_layout(&self.app);
            self.twin = self.app.clone();
            self.reload_twin();
        } else {
            assert_eq!(self.app.saved(), good);
        }
    }

    fn compare_pixels(&mut self) {
        let width = usize::from(self.app.screen().width);
        self.panel.resize(self.app.screen().pixel_count(), 0);
        let mut strip = vec![
            0;
            if self.below(50) == 0 { 40 + self.below(400) } else { 400 + self.below(20_000) }
                as usize
        ];
        while let Some(region) = self.app.take_change(strip.len()) {
            let drawn = self.app.draw(region, &mut strip).unwrap();
            for (row, y) in drawn.chunks(region.width.into()).zip(usize::from(region.y)..) {
                self.panel[y * width + usize::from(region.x)..][..row.len()].copy_from_slice(row);
            }
        }
        let frame = self.app.frame();
        if self.panel != frame {
            let index = self.panel.iter().zip(frame).position(|(&shown, right)| shown != right).unwrap();
            let place = (index % width, index / width);
            std::panic!("drawing only the changes missed {place:?} of {:?}", self.app.texts());
        }
        assert!(self.panel == self.twin.frame(), "a snapshot changed a frame");
        assert_eq!(self.app.wake_in_ms(), self.twin.wake_in_ms());
        self.app.settle();
        assert_eq!(
            self.app.changed_pixels(),
            0,
            "nothing changed, but some of {:?} was redrawn",
            self.app.texts()
        );
    }
}

#[test]
fn random_use_keeps_every_invariant() {
    let setting = |name, default: u64| env::var(name).map_or(default, |value| value.parse().unwrap());
    let (first_seed, events) = (setting("SIMULATION_SEED", 0), setting("SIMULATION_EVENTS", 100_000));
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
