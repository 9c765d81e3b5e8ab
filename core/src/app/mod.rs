//! The one face that a host sees.

#[cfg(feature = "embedded-graphics")]
mod draw_target;
mod drawing;
mod saving;
#[cfg(test)]
pub(crate) mod tests;

pub use drawing::DrawError;

use crate::LoadError;
use crate::gfx::Damage;
use crate::rules::key::FieldError;
use crate::rules::rally::Column;
use crate::rules::squares::Squares;
use crate::rules::tax::Schedule;
use crate::screens::menu::{Choice, Menu};
use crate::screens::{Course, Input, Program, Terrain, chrome, key, pay, rally, squares, tax};

/// What the app asks of its host after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Nothing.
    Continue,
    /// The user chose Quit. A host with nowhere to go may carry on.
    Quit,
}

/// Something that only the host knows, and that the user should see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The host has put aside a save that [`App::load`] refused.
    SaveSetAside(LoadError),
    /// The host could not store a save.
    SaveFailed,
}

/// The menu and all five programs. The [crate's page](crate) shows a host's loop.
#[derive(Clone, Debug)]
pub struct App {
    /// `None` is the menu.
    showing: Option<Program>,
    menu: Menu,
    rally: rally::Screen,
    key: key::Screen,
    squares: Squares,
    pay: pay::Screen,
    tax: tax::Screen,
    notice: Option<Notice>,
    damage: Damage,
}

impl App {
    /// Starts at the menu, with the whole screen to draw. Both games begin with `seed`.
    pub fn new(seed: u64) -> Self {
        let mut app = Self {
            showing: None,
            menu: Menu::default(),
            rally: rally::Screen::new(seed),
            key: key::Screen::new(seed),
            squares: Squares::default(),
            pay: pay::Screen::default(),
            tax: tax::Screen::default(),
            notice: None,
            damage: Damage::default(),
        };
        app.invalidate();
        app
    }

    /// Handles one press of a button, or one typed character.
    #[inline(never)]
    pub fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Char(character) if character.is_control()) {
            return Reply::Continue;
        }
        let damage = &mut self.damage;
        if self.notice.take().is_some() {
            damage.add(chrome::FOOTER);
        }
        match self.showing {
            None => match self.menu.input(input, damage) {
                Some(Choice::Open(program)) => self.open(program),
                Some(Choice::Quit) => return Reply::Quit,
                None => {}
            },
            Some(_) if input == Input::Esc => {
                self.showing = None;
                damage.add_all();
            }
            Some(Program::Rally) => self.rally.input(input, damage),
            Some(Program::FindMyKey) => self.key.input(input, damage),
            Some(Program::Squares) => squares::input(&mut self.squares, input, damage),
            Some(Program::WeeklyPay) => self.pay.input(input, damage),
            Some(Program::TaxResident) => self.tax.input(input, damage),
        }
        Reply::Continue
    }

    /// Lets time pass. One long call and many short ones have the same effect.
    pub fn advance(&mut self, elapsed_ms: u32) {
        if self.showing == Some(Program::Rally) {
            self.rally.advance(elapsed_ms, &mut self.damage);
        }
    }

    /// How soon [`advance`](Self::advance) will change the screen. `None` means that only input will.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.rally.wake_in_ms().filter(|_| self.showing == Some(Program::Rally))
    }

    /// Shows `program` as it was left.
    pub fn open(&mut self, program: Program) {
        self.showing = Some(program);
        self.menu.select(program);
        self.invalidate();
    }

    /// Starts Rally afresh, keeping the best score. A `guess` is chosen, but not yet raced.
    pub fn restart_rally(&mut self, seed: u64, course: Course, guess: Option<Column>) {
        self.rally.restart(seed, course, guess);
        self.invalidate();
    }

    /// Starts Find My Key afresh, keeping the streak. Refuses fog on a map that needs a guess.
    pub fn restart_key(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        self.key.restart(seed, terrain, fog)?;
        self.invalidate();
        Ok(())
    }

    /// Switches the tax form to `schedule`, keeping its entries.
    pub fn set_tax_schedule(&mut self, schedule: Schedule) {
        self.tax.set_schedule(schedule);
        self.invalidate();
    }

    /// Shows `notice` in the footer until the next input.
    pub fn notify(&mut self, notice: Notice) {
        if self.notice.replace(notice) != Some(notice) {
            self.damage.add(chrome::FOOTER);
        }
    }
}
