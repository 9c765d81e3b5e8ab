//! Naming an app's programs, and choosing the one on show.

use super::{App, Programs, menu};
use crate::kit;
use crate::programs::{FindMyKey, Rally, Squares, TaxResident, WeeklyPay};

/// Names one program of an app: one of Labcade's five, or [any other](Self::of).
///
/// ```
/// use labcade_core::{App, Program, programs::Squares};
///
/// let mut app = App::new(0);
/// app.open(Program::of::<Squares>());
/// assert_eq!(app.showing(), Some(Program::Squares));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Program {
    id: u8,
    title: &'static str,
}

#[expect(non_upper_case_globals, reason = "each constant has the name of its program's type")]
impl Program {
    /// See [`rules::rally`](crate::rules::rally).
    pub const Rally: Self = Self::of::<Rally>();
    /// See [`rules::key`](crate::rules::key).
    pub const FindMyKey: Self = Self::of::<FindMyKey>();
    /// See [`rules::squares`](crate::rules::squares).
    pub const Squares: Self = Self::of::<Squares>();
    /// See [`rules::pay`](crate::rules::pay).
    pub const WeeklyPay: Self = Self::of::<WeeklyPay>();
    /// See [`rules::tax`](crate::rules::tax).
    pub const TaxResident: Self = Self::of::<TaxResident>();

    /// Labcade's five, in the order of the menu.
    pub const ALL: &[Self] =
        &[Self::Rally, Self::FindMyKey, Self::Squares, Self::WeeklyPay, Self::TaxResident];

    /// The program of type `T`.
    pub const fn of<T: kit::Program>() -> Self {
        Self { id: T::ID, title: T::TITLE }
    }

    /// Its [id](kit::Program::ID).
    pub const fn id(self) -> u8 {
        self.id
    }

    /// Its name in the menu.
    pub const fn title(self) -> &'static str {
        self.title
    }

    fn with_id<P: Programs>(id: u8) -> Option<Self> {
        P::about(id).map(|about| Self { id, title: about.title })
    }
}

impl App {
    /// Starts at the menu of all five, with the whole screen to draw. Both games begin with `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_programs(seed)
    }
}

impl<P: Programs> App<P> {
    /// The app's programs, in the menu's order.
    pub fn programs(&self) -> impl Iterator<Item = Program> + use<P> {
        P::ids().filter_map(Program::with_id::<P>)
    }

    /// Shows `program` as it was left, if the app has it.
    pub fn open(&mut self, program: Program) {
        self.show(program.id);
    }

    /// Shows the menu, if there is one, whatever is open. Nothing is lost.
    pub fn open_menu(&mut self) {
        if P::ONLY.is_none() {
            self.shell.showing = None;
            self.reset_session();
        }
    }

    /// The program on the screen, or `None` at the menu.
    pub fn showing(&self) -> Option<Program> {
        self.shown_id().and_then(Program::with_id::<P>)
    }

    /// The one program's title, or `Labcade` if there are several.
    pub fn title(&self) -> &'static str {
        P::ONLY.and_then(P::about).map_or(menu::ABOUT.title, |about| about.title)
    }

    pub(super) fn show(&mut self, id: u8) {
        if P::about(id).is_some() {
            self.shell.showing = Some(id);
            self.shell.menu.choose::<P>(id);
            self.reset_session();
        }
    }
}
