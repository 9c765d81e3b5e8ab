//! What passes between the programs and the world: the date, results and reports.

use core::fmt::Display;

use super::facets::{Document, Shared};
use super::{App, Programs};
use crate::kit::hooks::GameText;
use crate::kit::{Outcome, Text, Written};
use crate::rules::Date;
use crate::text::Shown;

impl<P: Programs> App<P> {
    /// Says what day it is where the player is. Until then there is no daily game.
    ///
    /// Call it as often as you like: the same date changes nothing. A game under way keeps its own date.
    pub fn set_date(&mut self, today: Date) {
        if self.today != Some(today) {
            self.today = Some(today);
            let typing = self.typing();
            self.tell_date();
            self.settle_around(typing);
        }
    }

    /// A few lines to share, which give nothing away, once the game on the screen has ended.
    pub fn summary(&self) -> Option<impl Display> {
        self.document(Document::Game(GameText::Summary))
    }

    /// The whole working of the form on the screen, or else the entry to correct. A line that a spreadsheet would take
    /// for a formula, as one that starts with the name `=1+1`, starts with an apostrophe.
    ///
    /// ```
    /// let mut app = labcade_core::App::new(0);
    /// app.open(labcade_core::Program::WeeklyPay);
    /// assert!(app.report().unwrap().to_string().ends_with("The two totals are equal."));
    /// ```
    pub fn report(&self) -> Option<impl Display> {
        let report = self.document(Document::Report)?;
        Some(Shown(Written(move |out| {
            let mut starts_line = true;
            report.write(&mut |character| {
                if starts_line && matches!(character, '=' | '+' | '-' | '@' | '"') {
                    out('\'');
                }
                starts_line = character == '\n';
                out(character);
            });
        })))
    }

    /// The entry to correct and what is wrong with it, while the [report](Self::report) has no working to give.
    pub fn problem(&self) -> Option<impl Display> {
        self.document(Document::Problem)
    }

    /// How the game on the screen stands, if one is showing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.view().current()?.standing().map(|(outcome, _)| outcome)
    }

    /// The score of the game on the screen, if one is showing.
    pub fn score(&self) -> Option<u32> {
        self.view().current()?.standing().map(|(_, score)| score)
    }

    /// Whether the user has cleared a form since this was last asked. A damaged save that the host has put aside
    /// may hold the same figures, so it should then delete that. One from a newer version still opens there, and must stay.
    pub fn take_cleared(&mut self) -> bool {
        core::mem::take(&mut self.has_cleared)
    }

    pub(super) fn tell_date(&mut self) {
        for id in P::ids() {
            if let Some((program, today)) = self.programs.screen_mut(id).zip(self.today) {
                program.set_date(today);
            }
        }
    }

    /// The result borrows the app rather than a `dyn Shared`, so that it can be sent to another thread.
    pub(super) fn document(&self, document: Document) -> Option<impl Display + Text> {
        let text = Written(move |out| _ = self.on_show().map(|program| program.write(document, Some(out))));
        self.on_show()?.write(document, None).then_some(Shown(text))
    }

    fn on_show(&self) -> Option<&dyn Shared> {
        self.programs.shared(self.shown_id()?)
    }
}
