//! The app as a whole, and the helpers with which each screen's tests drive it.

mod controls;
mod drawing;
mod editing;
mod encoder;
mod fairness;
mod fields;
mod kept_games;
mod layout;
mod legibility;
mod menu;
mod pasting;
mod pinned;
mod pointing;
mod programs;
mod records;
mod saving;
mod simulation;
mod small_panels;
mod steadiness;
mod version_1;
mod version_2;
mod version_3;
mod version_4;

use std::prelude::rust_2024::*;
use std::vec;

pub(crate) use layout::check_layout;

use crate::programs::{Course, FindMyKey, Rally, TaxResident, Terrain};
use crate::rules::Code;
use crate::rules::key::FieldError;
use crate::rules::rally::{Column, End};
use crate::rules::tax::Schedule;
use crate::{App, Input, Notice, Outcome, Pointer, Program, Programs, Region, Reply, Role};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Word {
    pub role: Role,
    pub area: Region,
    pub text: String,
    pub has_focus: bool,
}

impl Word {
    pub fn middle(&self) -> (u16, u16) {
        (self.area.x + self.area.width / 2, self.area.y + self.area.height / 2)
    }
}

impl App {
    pub(crate) fn in_program(program: Program) -> Self {
        let mut app = Self::new(7);
        app.open(program);
        app
    }
}

impl<P: Programs> App<P> {
    pub(crate) fn restart_rally(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        self.change(|rally: &mut Rally| course.start(rally, seed, guess));
    }

    pub(crate) fn restart_key(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        self.change(|key: &mut FindMyKey| terrain.start(key, seed, fog)).unwrap()
    }

    pub(crate) fn set_tax_schedule(&mut self, schedule: Schedule) {
        self.change(|tax: &mut TaxResident| tax.set_schedule(schedule));
    }

    /// Merges a save as a window does that has no changes of its own.
    fn follow(&mut self, theirs: &[u8]) -> Result<(), crate::LoadError> {
        self.merge(&self.saved(), theirs)
    }

    fn dealt(&self) -> Option<Code> {
        self.code()?.as_str().parse().ok()
    }

    /// Presses the keys that these symbols stand for, and types anything else.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.input(match key {
                '↑' => Input::Up,
                '↓' => Input::Down,
                '←' => Input::Left,
                '→' => Input::Right,
                '⏎' => Input::Enter,
                '⎋' => Input::Esc,
                '⇥' => Input::Tab,
                '⇤' => Input::BackTab,
                '⌫' => Input::Backspace,
                '⌦' => Input::Delete,
                '⇱' => Input::Home,
                '⇲' => Input::End,
                '⁇' => Input::Help,
                '↶' => Input::Undo,
                '↷' => Input::Redo,
                '⌘' => Input::SelectAll,
                _ => Input::Char(key),
            });
        }
        self
    }

    pub(crate) fn items(&self) -> Vec<Word> {
        let mut words = Vec::new();
        self.words(|item| {
            words.push(Word {
                role: item.role,
                area: item.area,
                text: item.text.to_string(),
                has_focus: item.has_focus,
            })
        });
        words
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        self.items().into_iter().map(|word| word.text).collect()
    }

    /// The first item that can be tapped and whose text starts so.
    #[track_caller]
    pub(crate) fn item(&self, start: &str) -> Word {
        let found =
            self.items().into_iter().find(|word| word.role != Role::Text && word.text.starts_with(start));
        found.unwrap_or_else(|| std::panic!("{start:?} starts none of {:?}", self.texts()))
    }

    #[track_caller]
    pub(crate) fn point(&mut self, pointer: Pointer, start: &str) -> &mut Self {
        let (x, y) = self.item(start).middle();
        self.pointer(pointer, x, y);
        self
    }

    /// Taps each of the items that `|` parts.
    #[track_caller]
    pub(crate) fn click(&mut self, starts: &str) -> &mut Self {
        starts.split('|').for_each(|start| _ = self.point(Pointer::Tap, start));
        self
    }

    /// Opens each mode from the list of games.
    #[track_caller]
    pub(crate) fn open_mode(&mut self, names: &str) -> &mut Self {
        names.split('|').for_each(|name| _ = self.games().reach(&[name, ":"].concat()));
        self
    }

    #[track_caller]
    pub(crate) fn games(&mut self) -> &mut Self {
        if self.view().has_dialog() { self } else { self.press("⇥") }.reach("Games")
    }

    /// Moves the cursor down until a button is in sight, and taps it.
    #[track_caller]
    pub(crate) fn reach(&mut self, start: &str) -> &mut Self {
        let is_it = |word: &Word| word.role != Role::Text && word.text.starts_with(start);
        for _ in 0..40 {
            if !self.items().iter().any(is_it) {
                self.press("↓");
            }
        }
        self.click(start)
    }

    /// Each of the texts that `|` parts is a whole item, and they come in this order.
    #[track_caller]
    pub(crate) fn shows(&mut self, expected: &str) -> &mut Self {
        let texts = self.texts();
        let mut rest = texts.iter();
        for item in expected.split('|') {
            assert!(rest.any(|text| text == item), "{item:?} is not where it should be in {texts:?}");
        }
        self
    }

    /// Each of the texts that `|` parts is on the screen, or among the records in the game's dialog.
    #[track_caller]
    pub(crate) fn has(&mut self, expected: &str) -> &mut Self {
        let mut texts = self.texts();
        if self.outcome().is_some() && !self.view().has_dialog() {
            let mut other = self.clone();
            other.set_screen_size(320, 390).unwrap();
            texts.extend(other.press("⇥").texts().into_iter().skip_while(|text| !text.starts_with("Played")));
        }
        for item in expected.split('|') {
            assert!(texts.iter().any(|text| text == item), "{item:?} is not in {texts:?}");
        }
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&mut self, start: &str) -> &mut Self {
        assert!(
            !self.texts().iter().any(|text| text.starts_with(start)),
            "{start:?} is in {:?}",
            self.texts()
        );
        self
    }

    #[track_caller]
    pub(crate) fn is_on(&mut self, expected: &str) -> &mut Self {
        let focused: Vec<String> =
            self.items().into_iter().filter(|word| word.has_focus).map(|word| word.text).collect();
        assert_eq!(focused, [expected]);
        self
    }

    /// Races so many rounds on the best column, or on the worst, and goes on from each result.
    pub(crate) fn race(&mut self, rounds: u16, is_best: bool) -> &mut Self {
        for _ in 0..rounds {
            let Some(Code::Rally(round)) = self.dealt() else { std::panic!("{:?}", self.texts()) };
            let (odds, columns) = (round.map().odds(), round.map().size().columns());
            let worst = columns.min_by_key(|&column| odds.of(End::Reached(column))).unwrap();
            self.press(&std::format!("{}⏎⏎⏎", if is_best { odds.best_column() } else { worst }));
        }
        self
    }

    /// Walks a shortest route to the key.
    pub(crate) fn win(&mut self) -> &mut Self {
        assert!(matches!(self.dealt(), Some(Code::Key(_))), "{:?}", self.texts());
        (0..64).for_each(|_| _ = self.step());
        self
    }

    /// Takes one step towards the key, if the game goes on.
    pub(crate) fn step(&mut self) -> &mut Self {
        let step = self.program::<FindMyKey>().and_then(FindMyKey::best_move);
        self.press(&step.map(|step| step.letter()).into_iter().collect::<String>())
    }

    fn frame(&self) -> Vec<u16> {
        let mut pixels = vec![0; self.screen().pixel_count()];
        self.draw(self.screen(), &mut pixels).unwrap();
        pixels
    }

    pub(crate) fn saved(&self) -> Vec<u8> {
        self.save(&mut [0; App::SAVE_BYTES]).unwrap().to_vec()
    }

    fn snapshotted(&self) -> Vec<u8> {
        self.snapshot(&mut [0; App::SNAPSHOT_BYTES]).unwrap().to_vec()
    }

    /// Takes all the damage, and counts its pixels.
    fn changed_pixels(&mut self) -> usize {
        core::iter::from_fn(|| self.take_change(usize::MAX)).map(Region::pixel_count).sum()
    }
}

#[test]
fn the_menu_opens_each_program_and_esc_loses_nothing() {
    let mut app = App::new(7);
    for (&program, keys) in Program::ALL.iter().zip(["9⏎←", "u?", "→→", "Ana⏎⏎x", "↓5"]) {
        assert_eq!(app.is_on(program.title()).press("⏎").showing(), Some(program));
        let left_as = app.press(keys).frame();
        assert_eq!(app.press("⎋").shows("LABCADE").showing(), None);
        assert!(app.press("⏎").frame() == left_as, "{program:?}");
        app.press("⎋↓");
    }
    assert_eq!(app.input(Input::Enter), Reply::Quit);
    assert_eq!(app.input(Input::Enter), Reply::Continue);
}

#[test]
fn a_notice_stays_until_the_next_input() {
    let mut app = App::new(7);
    app.notify(Notice::SaveFailed);
    app.advance(60_000);
    app.shows("Saving failed. You can play on.").press("↓").lacks("Saving failed");
}

#[test]
fn a_failed_save_leaves_a_mark_until_one_works() {
    for &program in Program::ALL {
        let mut app = App::in_program(program);
        let clean = app.frame();
        app.notify(Notice::SaveFailed);
        app.press("⁇⎋").notify(Notice::SaveFailed);
        assert!(app.lacks("Saving failed").frame() != clean);
        // Squares has no title, and so has only the line.
        assert_eq!(app.texts().contains(&"Not saved".into()), program != Program::Squares);
        app.notify(Notice::Saved);
        assert!(app.frame() == clean);
    }
}

#[test]
fn input_codes_go_both_ways() {
    assert_eq!([0x11_0004, 0x11_0010].map(Input::from_code), [Some(Input::Enter), Some(Input::BackTab)]);
    assert_eq!([0xd800, 0x11_0008, 0x11_0018, u32::MAX].map(Input::from_code), [None; 4]);
    for code in (0x11_0000..0x11_0008).chain(0x11_0010..0x11_0018).chain([0x41, 0x9648]) {
        assert_eq!(Input::from_code(code).unwrap().code(), code);
    }
}

#[test]
fn a_host_can_ask_for_the_outcome_and_the_score() {
    let standing = |app: &mut App| (app.outcome(), app.score());
    let mut app = App::in_program(Program::Rally);
    assert_eq!(standing(app.press("11⏎6⏎")), (Some(Outcome::Playing), Some(0)));
    assert_eq!(standing(app.press("⏎").shows("Points: 100")), (Some(Outcome::Won), Some(100)));
    assert_eq!(standing(app.press("⏎1⏎⏎").shows("Points: 0")), (Some(Outcome::Lost), Some(0)));
    assert_eq!(standing(app.press("⎋")), (None, None));
    assert_eq!(standing(app.press("↓↓⏎")), (None, None));
}

#[test]
fn each_program_has_help_which_stops_the_clock_and_changes_nothing() {
    for mut app in Program::ALL.iter().map(|&program| App::in_program(program)).chain([App::new(7)]) {
        let title = app.showing().map_or("Labcade", Program::title);
        let before = (app.saved(), app.frame());
        app.press("⁇").shows(&["Help|", title].concat()).press("5↓→⎋");
        app.click("Help").shows(&["Help|", title].concat()).click("Close");
        assert!((app.saved(), app.frame()) == before, "{title}");
    }
    let mut app = App::in_program(Program::Rally);
    app.press("⏎4⏎⁇").advance(60_000);
    assert_eq!((app.wake_in_ms(), app.press("⏎").wake_in_ms()), (None, Some(20)));
}
