//! The calls that name Labcade's own five programs, and reach their crate-private methods.

use super::{App, Programs};
use crate::kit::Program as _;
use crate::programs::{Course, FindMyKey, Rally, Squares, TaxResident, Terrain, WeeklyPay};
use crate::rules::Code;
use crate::rules::key::FieldError;
use crate::rules::rally::Column;
use crate::rules::tax::Schedule;

/// One of Labcade's own programs. A program of your own is a [`kit::Program`](crate::kit::Program).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Program {
    /// See [`rules::rally`](crate::rules::rally).
    Rally,
    /// See [`rules::key`](crate::rules::key).
    FindMyKey,
    /// See [`rules::squares`](crate::rules::squares).
    Squares,
    /// See [`rules::pay`](crate::rules::pay).
    WeeklyPay,
    /// See [`rules::tax`](crate::rules::tax).
    TaxResident,
}

impl Program {
    /// Every program, in the order of the menu and of the sections in a save.
    pub const ALL: &[Self] =
        &[Self::Rally, Self::FindMyKey, Self::Squares, Self::WeeklyPay, Self::TaxResident];

    /// The name in the menu.
    pub fn title(self) -> &'static str {
        self.id_and_title().1
    }

    /// The id that [`App::open_id`] takes.
    pub fn id(self) -> u8 {
        self.id_and_title().0
    }

    fn id_and_title(self) -> (u8, &'static str) {
        match self {
            Self::Rally => (Rally::ID, Rally::TITLE),
            Self::FindMyKey => (FindMyKey::ID, FindMyKey::TITLE),
            Self::Squares => (Squares::ID, Squares::TITLE),
            Self::WeeklyPay => (WeeklyPay::ID, WeeklyPay::TITLE),
            Self::TaxResident => (TaxResident::ID, TaxResident::TITLE),
        }
    }
}

impl App {
    /// Starts at the menu of all five, with the whole screen to draw. Both games begin with `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_programs(seed)
    }
}

impl<P: Programs> App<P> {
    /// Shows `program` as it was left, if the app has it.
    pub fn open(&mut self, program: Program) {
        self.open_id(program.id());
    }

    /// The program on the screen, or `None` at the menu and in a program that is not one of the five.
    pub fn showing(&self) -> Option<Program> {
        Program::ALL.iter().copied().find(|program| Some(program.id()) == self.showing_id())
    }

    /// Shows the game that `code` names, if the app has its program. An unfinished game goes on, whichever
    /// of its rounds the code names, and so does today's daily game. The game that it replaces is kept if unfinished.
    ///
    /// ```
    /// let mut app = labcade_core::App::new(0);
    /// app.play("rally-match-42-r4".parse()?);
    /// assert_eq!(app.code().unwrap().to_string(), "rally-match-42-r4");
    /// # Ok::<(), labcade_core::rules::CodeError>(())
    /// ```
    pub fn play(&mut self, code: Code) {
        match code {
            Code::Key(deal) => {
                self.change(|key: &mut FindMyKey| key.play_deal(deal));
                self.open(Program::FindMyKey);
            }
            Code::Rally(round) => {
                self.change(|rally: &mut Rally| rally.play_round(round));
                self.open(Program::Rally);
            }
        }
    }

    /// The code of the game on the screen, if Rally or Find My Key is showing and its game was dealt.
    pub fn code(&self) -> Option<Code> {
        match self.showing()? {
            Program::Rally => self.program::<Rally>()?.round().map(Code::Rally),
            Program::FindMyKey => self.program::<FindMyKey>()?.deal().map(Code::Key),
            _ => None,
        }
    }

    /// Starts a single race, keeping the records. A `guess` is chosen, but not yet raced.
    pub fn restart_rally(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        self.change(|rally: &mut Rally| rally.restart(seed, course, guess));
    }

    /// Starts Find My Key afresh, keeping the records. Refuses fog on a map that needs a guess.
    pub fn restart_key(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        self.change(|key: &mut FindMyKey| key.restart(seed, terrain, fog)).unwrap_or(Ok(()))
    }

    /// Switches the tax form to `schedule`, keeping its entries.
    pub fn set_tax_schedule(&mut self, schedule: Schedule) {
        self.change(|tax: &mut TaxResident| tax.set_schedule(schedule));
    }

    /// Takes one program's state, scores included, from another app.
    pub fn copy_program(&mut self, program: Program, from: &Self) {
        self.programs.copy(program.id(), &from.programs);
        self.tell_date();
        self.note_change_to(program.id());
    }

    /// Raises every best score and total to that of `other`.
    pub fn keep_best_of(&mut self, other: &Self) {
        self.programs.keep_best_of(&other.programs);
        self.refresh();
    }
}
