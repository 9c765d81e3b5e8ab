//! Changes that do not come from the user: a host's readings, and the passing of time.

use super::overlay::Overlay;
use super::pointing::Press;
use super::{App, Programs};
use crate::kit::editing::Editor;
use crate::kit::kind::Effects;
use crate::kit::{self, Writer};

impl<P: Programs> App<P> {
    /// The program of type `T`, if the app has it.
    pub fn program<T: kit::Program>(&self) -> Option<&T> {
        self.programs.get()
    }

    /// Changes the program of type `T` from outside, if the app has it. Call it as often as a sensor has a reading.
    ///
    /// It leaves alone all that the user is doing, such as typing, a press or the help, and only what it changes is
    /// redrawn.
    ///
    /// ```
    /// # use labcade_core::{App, kit::*};
    /// #[derive(Clone, Debug, Default)]
    /// struct Scale(u16);
    ///
    /// impl Program for Scale {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.result("Grams", self.0);
    ///     }
    ///
    ///     fn act(&mut self, _: Action) {}
    /// }
    ///
    /// let mut app = App::<Scale>::with_programs(0);
    /// app.change(|scale: &mut Scale| scale.0 = 250);
    /// while app.take_change(usize::MAX).is_some() {}
    /// app.change(|scale: &mut Scale| scale.0 = 250);
    /// assert_eq!(app.take_change(usize::MAX), None);
    /// ```
    pub fn change<T: kit::Program, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let typing = self.typing();
        let result = change(self.programs.get_mut()?);
        self.settle_around(typing);
        Some(result)
    }

    /// Lets time pass, for every program that is not [paused](kit::Program::PAUSES_WHEN_HIDDEN). One long call and many
    /// short ones have the same effect.
    pub fn advance(&mut self, elapsed_ms: u32) {
        self.shell.session.recent_tap.ms_left =
            self.shell.session.recent_tap.ms_left.saturating_sub(elapsed_ms);
        if self.wake_in_ms().is_none() {
            return;
        }
        let typing = self.typing();
        for id in P::ids() {
            if let (Some(_), Some(program)) = (self.wake_of(id), self.programs.screen_mut(id)) {
                program.advance(elapsed_ms);
            }
        }
        self.time_press(elapsed_ms);
        self.settle_around(typing);
    }

    /// How soon to call [`advance`](Self::advance). `None` means that only input will change anything.
    pub fn wake_in_ms(&self) -> Option<u32> {
        let mut soonest = self.shell.session.press.and_then(Press::ms_until_hold);
        for ms in P::ids().filter_map(|id| self.wake_of(id)) {
            soonest = Some(soonest.map_or(ms, |soonest| soonest.min(ms)));
        }
        soonest
    }

    fn wake_of(&self, id: u8) -> Option<u32> {
        // The arrows cannot steer a game while the cursor is in the footer. An encoder steers by the footer's buttons.
        let is_out_of_hand = self.bearings.has_steered_board
            && self.shell.session.tool.is_some()
            && self.shell.controls != kit::Controls::Encoder;
        let is_hidden = self.shown_id() != Some(id) || self.shell.session.overlay.is_some() || is_out_of_hand;
        let is_paused = is_hidden && P::about(id)?.pauses_when_hidden;
        self.programs.screen(id)?.wake_in_ms().filter(|_| !is_paused)
    }

    /// Where the focus is, and a hash of the text there.
    pub(super) fn typing(&mut self) -> (Option<kit::Id>, u32) {
        let typed = self.bearings().entry.as_ref().map_or("", |entry| &entry.typed);
        let stamp = Writer::stamp_of(|out| out.bytes(typed.as_bytes()));
        (self.focus(), stamp)
    }

    /// Ends a change from outside. The user's editing goes on, unless the change has taken its field or its text away.
    pub(super) fn settle_around(&mut self, typing: (Option<kit::Id>, u32)) {
        let was_changing = self.shell.session.is_changing;
        self.settle();
        let now = self.typing();
        if now == typing {
            return;
        }
        let session = &mut self.shell.session;
        // The next digit must not add to a number that the user never typed.
        session.editor = Editor::ARRIVED;
        if now.0 != typing.0 {
            session.overlay.take_if(|overlay| matches!(overlay, Overlay::Keypad(_)));
            session.was_interrupted |= was_changing;
            session.is_changing = false;
            session.has_scrolled = false;
            // A held arrow must not go on to step whatever has the focus now.
            session.press.take_if(|press| press.repeats && now.0 != press.id.map(|arrow| arrow.as_arrow().0));
        }
        self.settle();
    }
}
