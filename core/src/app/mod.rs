//! The one face that a host sees. It runs any set of programs: the menu, the cursor, editing, changes and saving.

mod changes;
mod chrome;
mod codes;
mod damage;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
mod drawing;
mod effects;
mod encoder;
mod facets;
mod importing;
mod keyboard;
mod keypad;
mod live;
mod menu;
mod merging;
mod opening;
mod overlay;
mod pasting;
mod pointing;
mod repeat;
mod routing;
mod saving;
mod session;
mod sets;
mod shapes;
mod sharing;
mod shell;
mod snapshot;
mod survey;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod words;

pub use codes::{GameCode, UnknownCode};
pub use drawing::{DrawError, SizeError};
pub use opening::Program;
pub use pasting::PasteError;
pub use repeat::KeyRepeat;
pub use sets::Programs;
pub use shapes::{Align, Dots, Shape, TextLine};
pub use words::Item;

use crate::LoadError;
use crate::gfx::Palette;
use crate::kit::bearings::Bearings;
use crate::kit::{Controls, Input};
use crate::rules::Date;
use changes::Changes;
use chrome::FooterStyle;
use facets::Screen;
use menu::Menu;
use session::Session;
use shell::Shell;
use view::View;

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
    /// The host could not store a save. The screen is marked as not saved until [`Saved`](Self::Saved).
    SaveFailed,
    /// The host has stored a save. This shows nothing, and may be given after every save.
    Saved,
}

impl Notice {
    const fn text(self) -> &'static str {
        match self {
            Self::SaveSetAside(LoadError::TooNew) => "The save is from a newer version. It is kept aside.",
            Self::SaveSetAside(_) => "The save was damaged. It has been kept aside.",
            Self::SaveFailed | Self::Saved => "Saving failed. You can play on.",
        }
    }
}

/// A menu and its programs: Labcade's five, unless `P` names [others](Programs).
///
/// The [crate's page](crate) shows a host's loop.
#[derive(Clone, Debug)]
pub struct App<P: Programs = crate::programs::All> {
    programs: P,
    shell: Shell,
    pub(crate) bearings: Bearings,
    changes: Changes,
    /// Handles an input as suits the controls.
    router: fn(&mut Self, Input),
    /// Whether the view may have changed since its last survey.
    is_stale: bool,
    /// What the input that is being handled asks of the host.
    reply: Reply,
    has_cleared: bool,
    palette: Palette,
    today: Option<Date>,
}

impl<P: Programs> App<P> {
    /// Starts at the menu, with the whole screen to draw. With one program there is no menu.
    ///
    /// `seed` should be random. Each program gets it in [`new`](crate::kit::Program::new).
    pub fn with_programs(seed: u64) -> Self {
        const { _ = P::IDS };
        Self::around(&|| P::start(seed))
    }

    /// The app is laid out at its first use, because doing so here would put a second copy of the app on the stack.
    fn around(programs: &dyn Fn() -> P) -> Self {
        Self {
            programs: programs(),
            shell: Shell::new(Menu::new::<P>(), P::ONLY),
            bearings: Bearings::default(),
            changes: Changes::new(),
            router: Self::route,
            is_stale: true,
            reply: Reply::Continue,
            has_cleared: false,
            palette: Palette::DARK,
            today: None,
        }
    }

    /// Sets the controls that the user has. Hints name only those controls, and a keypad stands in for a missing
    /// keyboard. Until this is called, the hints are a keyboard's, but Right leads from a field to its keypad.
    // Only this call names the encoder's and the keyboard's code, so firmware that gives other controls links neither.
    #[inline(always)]
    pub fn set_controls(&mut self, controls: Controls) {
        self.router = match controls {
            Controls::Encoder => Self::route_with_encoder,
            Controls::Keyboard | Controls::Phone => Self::route_with_keyboard,
            Controls::Buttons | Controls::Touch => Self::route,
        };
        self.shell.footer =
            if controls == Controls::Encoder { &encoder::FOOTER } else { &FooterStyle::USUAL };
        self.shell.controls = controls;
        self.reset_session();
    }

    /// Offers no Quit, for a host with nowhere to go.
    pub fn hide_quit(&mut self) {
        self.shell.menu.hide_quit::<P>();
        self.reset_session();
    }

    /// Handles one press of a button, or one typed character. A key that is held goes on to [`repeat`](Self::repeat).
    pub fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Char(character) if character.is_control()) {
            return Reply::Continue;
        }
        self.catch_up();
        self.clear_notice();
        self.shell.session.press = None;
        self.shell.session.recent_tap.ms_left = 0;
        self.shell.session.is_pointing &= matches!(input, Input::Char(_) | Input::Backspace | Input::Delete);
        self.shell.session.held_command = self.command_of(input);
        (self.router)(self, input);
        self.finish_input()
    }

    fn finish_input(&mut self) -> Reply {
        self.settle();
        core::mem::replace(&mut self.reply, Reply::Continue)
    }

    /// Shows `notice` in the footer until the next input. Of a run of failed saves, only the first shows.
    pub fn notify(&mut self, notice: Notice) {
        let was_unsaved = self.shell.is_unsaved;
        match notice {
            Notice::SaveSetAside(_) => self.shell.notice = Some(notice.text()),
            Notice::SaveFailed if !was_unsaved => self.shell.notice = Some(notice.text()),
            Notice::Saved if was_unsaved => self.shell.notice = None,
            Notice::SaveFailed | Notice::Saved => return,
        }
        self.shell.is_unsaved = notice == Notice::SaveFailed || was_unsaved && notice != Notice::Saved;
        self.settle();
    }

    /// The footer comes back, with buttons that the last survey did not see.
    fn clear_notice(&mut self) {
        self.is_stale |= self.shell.notice.take().is_some();
    }

    fn reset_session(&mut self) {
        self.start_session(Session::FRESH);
    }

    fn start_session(&mut self, session: Session) {
        self.shell.session = session;
        self.shell.reset_layouts();
        self.refresh();
    }

    pub(crate) fn view(&self) -> View<'_, P> {
        View { shell: &self.shell, programs: &self.programs }
    }

    fn shown_id(&self) -> Option<u8> {
        self.view().shown_id()
    }

    fn current_mut(&mut self) -> Option<&mut dyn Screen> {
        self.programs.screen_mut(self.shown_id()?)
    }
}
