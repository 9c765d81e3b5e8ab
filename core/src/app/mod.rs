//! The one face that a host sees. It runs any set of programs: the menu, the cursor, editing, changes and saving.

mod built_in;
mod changes;
mod chrome;
mod damage;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
mod drawing;
mod editor;
mod facets;
mod keypad;
mod menu;
mod merging;
mod overlay;
mod pasting;
mod pointing;
mod repeat;
mod routing;
mod saving;
mod sets;
mod sharing;
mod snapshot;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod words;

pub use built_in::Program;
pub use drawing::{DrawError, SizeError};
pub use pasting::PasteError;
pub use repeat::KeyRepeat;
pub use sets::Programs;
pub use words::{Item, Role, SetFieldError};

use crate::gfx::Typeface;
use crate::kit::layout::Layout;
use crate::kit::{self, Controls, Id, Input};
use crate::rules::Date;
use crate::{LoadError, Region, Theme};
use damage::Damage;
use editor::Editor;
use facets::Screen;
use menu::Menu;
use overlay::Overlay;
use pointing::{Press, RecentTap};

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

impl Notice {
    const fn text(self) -> &'static str {
        match self {
            Self::SaveSetAside(LoadError::TooNew) => "The save is from a newer version. It is kept aside.",
            Self::SaveSetAside(_) => "The save was damaged. It has been kept aside.",
            Self::SaveFailed => "Saving failed. You can play on.",
        }
    }
}

/// The cursor of a program that does not keep its own. The page's stays where it is while a dialog is open.
#[derive(Clone, Copy, Debug)]
struct Focuses {
    page: Option<Id>,
    dialog: Option<Id>,
}

/// What the user is in the middle of. No save holds it.
#[derive(Clone, Copy, Debug)]
struct Session {
    focuses: Focuses,
    /// The tool that the cursor has gone on to.
    tool: Option<Id>,
    editor: Editor,
    /// Whether the user has scrolled, and so may have left the focus out of sight.
    has_scrolled: bool,
    overlay: Option<Overlay>,
    press: Option<Press>,
    recent_tap: RecentTap,
}

impl Session {
    const FRESH: Self = Self {
        focuses: Focuses { page: None, dialog: None },
        tool: None,
        editor: Editor::ARRIVED,
        has_scrolled: false,
        overlay: None,
        press: None,
        recent_tap: RecentTap::NONE,
    };
}

/// A menu and its programs: Labcade's five, unless `P` names [others](Programs).
///
/// The [crate's page](crate) shows a host's loop.
#[derive(Clone, Debug)]
pub struct App<P: Programs = crate::programs::All> {
    programs: P,
    menu: Menu,
    /// The id of the program on show. `None` is the menu.
    showing: Option<u8>,
    session: Session,
    /// A host's notice, or the message that a field is full. It stands in the footer's place until the next input.
    notice: Option<&'static str>,
    has_cleared: bool,
    controls: Controls,
    theme: Theme,
    today: Option<Date>,
    screen: Region,
    typeface: &'static Typeface,
    page_layout: Layout,
    /// The layout of the dialog, the help, the keypad or the question on top of the page.
    top_layout: Layout,
    damage: Damage,
}

impl<P: Programs> App<P> {
    /// Starts at the menu, with the whole screen to draw. With one program there is no menu.
    ///
    /// `seed` should be random. Each program gets it in [`new`](kit::Program::new).
    // If inlined, this would leave a second copy of the app in the stack frame of the host's main loop.
    #[inline(never)]
    pub fn with_programs(seed: u64) -> Self {
        const { saving::check_set::<P>() };
        let mut app = Self {
            programs: P::start(seed),
            menu: Menu::new::<P>(),
            showing: P::ONLY,
            session: Session::FRESH,
            notice: None,
            has_cleared: false,
            controls: Controls::default(),
            theme: Theme::default(),
            today: None,
            screen: Region::SCREEN,
            typeface: Typeface::USUAL,
            page_layout: Layout::default(),
            top_layout: Layout::default(),
            damage: Damage::of(Region::SCREEN),
        };
        app.settle();
        app
    }

    /// Sets the controls that the user has. Hints name only those controls, and a keypad stands in for a missing
    /// keyboard.
    pub fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
        self.reset_session();
    }

    /// Offers no Quit, for a host with nowhere to go.
    pub fn hide_quit(&mut self) {
        self.menu.hide_quit::<P>();
        self.reset_session();
    }

    /// Handles one press of a button, or one typed character.
    pub fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Char(character) if character.is_control()) {
            return Reply::Continue;
        }
        self.track_changes(&mut |app| {
            (app.notice, app.session.press, app.session.recent_tap.ms_left) = (None, None, 0);
            app.route(input)
        })
    }

    /// Lets time pass. One long call and many short ones have the same effect.
    pub fn advance(&mut self, elapsed_ms: u32) {
        self.session.recent_tap.ms_left = self.session.recent_tap.ms_left.saturating_sub(elapsed_ms);
        if self.wake_in_ms().is_some() {
            self.track_changes(&mut |app| {
                if let (Some(_), Some(program)) = (app.animation_in_ms(), app.current_mut()) {
                    program.advance(elapsed_ms);
                }
                app.time_press(elapsed_ms);
                Reply::Continue
            });
        }
    }

    /// How soon [`advance`](Self::advance) will change the screen. `None` means that only input will.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.animation_in_ms().into_iter().chain(self.session.press.and_then(Press::ms_until_hold)).min()
    }

    /// The [ids](kit::Program::ID) of the programs, in the menu's order.
    pub fn program_ids(&self) -> impl Iterator<Item = u8> + use<P> {
        core::iter::successors(P::after(0), |&id| P::after(id))
    }

    /// The title of the program with this [id](kit::Program::ID), if the app has it.
    pub fn title_of(&self, id: u8) -> Option<&'static str> {
        P::about(id).map(|about| about.title)
    }

    /// Shows the program with this [id](kit::Program::ID) as it was left, if the app has it.
    pub fn open_id(&mut self, id: u8) {
        if P::about(id).is_some() {
            self.showing = Some(id);
            self.menu.choose::<P>(id);
            self.reset_session();
        }
    }

    /// Shows the menu, if there is one, whatever is open. Nothing is lost.
    pub fn open_menu(&mut self) {
        if P::ONLY.is_none() {
            self.showing = None;
            self.reset_session();
        }
    }

    /// The [id](kit::Program::ID) of the program on the screen, or `None` at the menu.
    pub fn showing_id(&self) -> Option<u8> {
        P::ONLY.or(self.showing)
    }

    /// The one program's title, or `Labcade` if there are several.
    pub fn title(&self) -> &'static str {
        P::ONLY.and_then(P::about).map_or(menu::ABOUT.title, |about| about.title)
    }

    /// Shows `notice` in the footer until the next input.
    pub fn notify(&mut self, notice: Notice) {
        self.track_changes(&mut |app| {
            app.notice = Some(notice.text());
            Reply::Continue
        });
    }

    /// The program of type `T`, if the app has it.
    pub fn program<T: kit::Program>(&self) -> Option<&T> {
        self.programs.get()
    }

    /// Changes the program of type `T` from outside, if the app has it, and redraws the screen.
    pub fn change<T: kit::Program, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let result = change(self.programs.get_mut()?);
        self.note_change_to(T::ID);
        Some(result)
    }

    /// Updates the screen after a program was changed by something other than a user's action.
    fn note_change_to(&mut self, id: u8) {
        if self.showing_id() == Some(id) {
            self.session = Session { focuses: self.session.focuses, ..Session::FRESH };
        }
        self.refresh();
    }

    fn reset_session(&mut self) {
        self.start_session(Session::FRESH);
    }

    fn start_session(&mut self, session: Session) {
        self.session = session;
        (self.page_layout.scrolls, self.top_layout.scrolls) = Default::default();
        self.refresh();
    }

    fn refresh(&mut self) {
        self.settle();
        self.invalidate();
    }

    /// The help, the keypad and the question stop a program's clock.
    fn animation_in_ms(&self) -> Option<u32> {
        self.current()?.wake_in_ms().filter(|_| self.session.overlay.is_none())
    }

    fn current(&self) -> Option<&dyn Screen> {
        self.programs.screen(self.showing_id()?)
    }

    fn current_mut(&mut self) -> Option<&mut dyn Screen> {
        self.programs.screen_mut(self.showing_id()?)
    }
}
