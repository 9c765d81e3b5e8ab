//! A wrapper that shows a check which commands have reached a program.

use crate::kit::{Action, Id, Program, Ui};
use crate::rules::Date;

/// A program, and the last thing that it was told to do.
#[derive(Clone, Debug, Default)]
pub(super) struct Watched<P> {
    pub program: P,
    pub done: Option<Id>,
}

impl<P: Program> Program for Watched<P> {
    const TITLE: &str = P::TITLE;
    const HELP: &str = P::HELP;
    const PAUSES_WHEN_HIDDEN: bool = P::PAUSES_WHEN_HIDDEN;

    fn view(&self, ui: &mut Ui<'_>) {
        self.program.view(ui);
    }

    fn act(&mut self, action: Action<'_>) {
        if let Action::Do(id) = action {
            self.done = Some(id);
        }
        self.program.act(action);
    }

    fn focus(&self) -> Option<Id> {
        self.program.focus()
    }

    fn set_date(&mut self, today: Date) {
        self.program.set_date(today);
    }

    fn wake_in_ms(&self) -> Option<u32> {
        self.program.wake_in_ms()
    }

    fn advance(&mut self, elapsed_ms: u32) {
        self.program.advance(elapsed_ms);
    }
}
