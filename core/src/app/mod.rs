//! The one face that a host sees, and the middle layer between it and the screens.

mod changes;
mod damage;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
mod drawing;
mod editor;
mod forms;
mod games;
mod keypad;
mod overlay;
mod pointing;
pub mod programs;
mod repeat;
mod routing;
mod saving;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod words;

pub use drawing::{DrawError, SizeError};
pub use programs::Programs;
pub use repeat::KeyRepeat;
pub use words::{Item, Purpose, Role, SetFieldError};

use crate::rules::Date;
use crate::screens::menu::Menu;
use crate::screens::{Action, Listed, Program, Screen};
use crate::ui::{Controls, Id, Input};
use crate::{LoadError, Region};
use damage::Damage;
use editor::Editor;
use overlay::Overlay;
use pointing::Press;
use programs::All;

/// What the app asks of its host after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Reply {
    /// Nothing.
    Continue,
    /// The user chose Quit. A host with nowhere to go can [hide it](App::hide_quit).
    Quit,
}

/// Something that only the host knows, and that the user should see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Notice {
    /// The host has put aside a save that [`App::load`] refused.
    SaveSetAside(LoadError),
    /// The host could not store a save.
    SaveFailed,
}

/// What stands in the footer's place until the next input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Warning {
    Notice(Notice),
    FieldIsFull,
}

/// What the user is in the middle of. No save holds it.
#[derive(Clone, Copy, Debug)]
struct Session {
    editor: Editor,
    /// The tool that the cursor has gone right to, or `Id::NONE`.
    tool: Id,
    overlay: Option<Overlay>,
    press: Option<Press>,
}

impl Session {
    const FRESH: Self = Self { editor: Editor::ARRIVED, tool: Id::NONE, overlay: None, press: None };
}

/// The menu and its programs: all five, unless `P` names [fewer](programs).
///
/// The [crate's page](crate) shows a host's loop.
#[derive(Clone, Debug)]
pub struct App<P: Programs = All> {
    programs: P,
    menu: Menu,
    /// `None` is the menu.
    showing: Option<Program>,
    session: Session,
    warning: Option<Warning>,
    has_cleared: bool,
    controls: Controls,
    today: Option<Date>,
    screen: Region,
    damage: Damage,
}

impl App {
    /// Starts at the menu, with the whole screen to draw. Both games begin with `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_programs(seed)
    }
}

impl<P: Programs> App<P> {
    /// As [`App::new`], with only the [programs] in `P`. With one program there is no menu.
    pub fn with_programs(seed: u64) -> Self {
        let programs = P::start(seed);
        let menu =
            Menu::new(Program::ALL.iter().copied().filter(|&program| programs.screen(program).is_some()));
        Self {
            programs,
            showing: P::ONLY,
            menu,
            session: Session::FRESH,
            warning: None,
            has_cleared: false,
            controls: Controls::default(),
            today: None,
            screen: Region::SCREEN,
            damage: Damage::of(Region::SCREEN),
        }
    }

    /// Says what the user has, so that hints name only that and a keypad stands in for a keyboard.
    pub fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
        self.start_over();
    }

    /// Offers no Quit, for a host with nowhere to go.
    pub fn hide_quit(&mut self) {
        self.menu.hide_quit();
        self.start_over();
    }

    /// Handles one press of a button, or one typed character.
    pub fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Char(character) if character.is_control()) {
            return Reply::Continue;
        }
        self.watch(&mut |app| {
            (app.warning, app.session.press) = (None, None);
            app.route(input)
        })
    }

    /// Lets time pass. One long call and many short ones have the same effect.
    pub fn advance(&mut self, elapsed_ms: u32) {
        if self.wake_in_ms().is_some() {
            self.watch(&mut |app| {
                if app.session.overlay.is_none() {
                    app.current_mut().advance(elapsed_ms);
                }
                app.time_press(elapsed_ms);
                Reply::Continue
            });
        }
    }

    /// How soon [`advance`](Self::advance) will change the screen. `None` means that only input will.
    pub fn wake_in_ms(&self) -> Option<u32> {
        let animation = self.current().wake_in_ms().filter(|_| self.session.overlay.is_none());
        animation.into_iter().chain(self.session.press.and_then(Press::ms_until_hold)).min()
    }

    /// Shows `program` as it was left, if the app has it.
    pub fn open(&mut self, program: Program) {
        if self.programs.screen(program).is_some() {
            self.showing = Some(program);
            self.menu.act(Action::Focus(Id(program.id())));
            self.start_over();
        }
    }

    /// The program on the screen, or `None` at the menu.
    pub fn showing(&self) -> Option<Program> {
        self.showing
    }

    /// Shows `notice` in the footer until the next input.
    pub fn notify(&mut self, notice: Notice) {
        self.watch(&mut |app| {
            app.warning = Some(Warning::Notice(notice));
            Reply::Continue
        });
    }

    /// Changes one program from outside, if the app has it.
    fn change<S: Listed, T>(&mut self, change: impl FnOnce(&mut S) -> T) -> Option<T> {
        let result = change(self.programs.get_mut()?);
        if self.showing == Some(S::PROGRAM) {
            self.session = Session::FRESH;
        }
        self.invalidate();
        Some(result)
    }

    fn on_show<S: Listed>(&self) -> Option<&S> {
        self.programs.get().filter(|_| self.showing == Some(S::PROGRAM))
    }

    fn start_over(&mut self) {
        self.session = Session::FRESH;
        self.invalidate();
    }

    fn current(&self) -> &dyn Screen {
        P::ONLY.or(self.showing).and_then(|program| self.programs.screen(program)).unwrap_or(&self.menu)
    }

    fn current_mut(&mut self) -> &mut dyn Screen {
        P::ONLY
            .or(self.showing)
            .and_then(|program| self.programs.screen_mut(program))
            .unwrap_or(&mut self.menu)
    }
}
