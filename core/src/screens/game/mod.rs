//! What both games have around the game itself: a dialog, the records, and the game before this one.

mod dialog;
mod saving;

pub(super) use dialog::{Dialog, MODE, NUMBER, Wording};

use super::Action;
use crate::gfx::{GLYPH_HEIGHT, Rect};
use crate::rules::Date;
use crate::rules::ledger::{Finish, Ledger, Record, Stake, Ticket};
use crate::save::{Reader, Writer};
use crate::ui::{Id, Kind, Ui, theme};

// The dialog's settings are 1 to 3. A game's own ids are 5 to 7, and from 10 up.
pub(super) const RESUME: Id = Id(4);
/// Deals the dialog's settings with a seed that has not been played.
pub(super) const NEW_GAME: Id = Id(8);
/// Plays the dialog's settings as they are.
pub(super) const PLAY: Id = Id(9);
pub(super) const LAST_GAME: Id = Id(249);

const LAST_GAME_LABEL: &str = "Back to my last game";

/// What the dialog sets. A mode may have no use for the number or the seed, which are then only kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub seed: u64,
    pub number: u8,
    pub mode: u8,
}

/// One game of a program, at any point of its play.
pub(super) trait Play: Clone {
    const WORDING: &Wording;

    /// `date` is a daily game's.
    fn deal(settings: Settings, date: Option<Date>) -> Self;

    /// A hash that is the same whenever this game is dealt. Saves hold it.
    fn print(&self) -> u32;

    /// Whether there is progress to lose.
    fn is_under_way(&self) -> bool;

    fn save(&self, out: &mut Writer<'_>);

    fn load(input: &mut Reader<'_>, settings: Settings, date: Option<Date>) -> Option<Self>;
}

#[derive(Clone, Debug)]
pub(super) struct Slot<P> {
    pub settings: Settings,
    pub ticket: Ticket,
    pub play: P,
}

#[derive(Clone, Debug)]
pub(super) struct Shelf<P> {
    pub current: Slot<P>,
    /// The latest game to have been left unfinished.
    previous: Option<Slot<P>>,
    pub ledger: Ledger,
    /// From the host, and never saved.
    pub today: Option<Date>,
    /// Present while it is open. Nothing changes until one of its buttons is pressed.
    pub dialog: Option<Dialog>,
}

impl<P: Play> Slot<P> {
    pub fn new(settings: Settings, date: Option<Date>, play: P) -> Self {
        let ticket = Ticket { mode: settings.mode, date, print: play.print(), stake: Stake::Fresh };
        Self { settings, ticket, play }
    }

    fn deal(settings: Settings, date: Option<Date>) -> Self {
        Self::new(settings, date, P::deal(settings, date))
    }
}

impl<P: Play> Shelf<P> {
    pub fn new(settings: Settings) -> Self {
        let current = Slot::deal(settings, None);
        Self { current, previous: None, ledger: Ledger::default(), today: None, dialog: None }
    }

    /// Puts a new game on show. It is practice if it has been played before, or is another day's.
    pub fn start(&mut self, mut slot: Slot<P>) {
        let Ticket { date, print, stake, .. } = &mut slot.ticket;
        if self.ledger.has_seen(*print) || date.is_some() && *date != self.today {
            *stake = Stake::Practice;
        }
        self.show(slot);
    }

    /// Deals `settings`, or the daily game of `date`. A daily game that has been dealt goes on instead.
    pub fn deal(&mut self, settings: Settings, date: Option<Date>) {
        let is_that_day = |slot: &Slot<P>| date.is_some() && slot.ticket.date == date;
        if is_that_day(&self.current) {
            self.dialog = None;
        } else if self.previous.as_ref().is_some_and(is_that_day) {
            self.go_back();
        } else {
            self.start(Slot::deal(settings, date));
        }
    }

    /// Deals today's game, or else the first from `settings` on that has not been played.
    pub fn deal_new(&mut self, mut settings: Settings) {
        if P::WORDING.is_daily(settings.mode) {
            return self.deal_daily(settings);
        }
        for _ in 0..self.ledger.seen.len() {
            if !self.ledger.has_seen(P::deal(settings, None).print()) {
                break;
            }
            settings.seed = settings.seed.wrapping_add(1);
        }
        self.deal(settings, None);
    }

    pub fn can_go_back(&self) -> bool {
        self.previous.is_some()
    }

    /// Notes a move. What it shows of a field or a map is then no secret in another try at the same one.
    pub fn note_move(&mut self) {
        self.ledger.play(&mut self.current.ticket);
        if let Some(previous) = &mut self.previous
            && previous.ticket.print == self.current.ticket.print
        {
            previous.ticket.stake = Stake::Practice;
        }
    }

    pub fn finish(&mut self, finish: Finish) {
        self.ledger.finish(&mut self.current.ticket, finish);
    }

    pub fn record(&self) -> Record {
        self.ledger.record(self.current.settings.mode)
    }

    /// The streak, or 0 if it has ended and is only still on show.
    pub fn streak(&self) -> u16 {
        if self.ledger.has_streak_ended(&self.current.ticket) { 0 } else { self.record().streak }
    }

    pub fn is_practice(&self) -> bool {
        self.current.ticket.stake == Stake::Practice
    }

    /// Does what the dialog or the way back is asked to, and gives any action that is left for the game.
    pub fn act(&mut self, action: Action) -> Option<Action> {
        let current = self.current.settings;
        match (&mut self.dialog, action) {
            (_, Action::Do(LAST_GAME)) => self.go_back(),
            (Some(dialog), Action::Do(id @ (PLAY | NEW_GAME))) => {
                let chosen = dialog.settings(P::WORDING, current)?;
                if P::WORDING.is_daily(chosen.mode) {
                    self.deal_daily(chosen);
                } else if id == NEW_GAME && chosen.seed == current.seed {
                    self.deal_new(Settings { seed: chosen.seed.wrapping_add(1), ..chosen });
                } else if chosen != current {
                    self.deal(chosen, None);
                } else {
                    self.dialog = None;
                    return Some(action);
                }
            }
            (_, Action::Do(_)) | (None, _) => {
                self.dialog = None;
                return Some(action);
            }
            (Some(dialog), _) => {
                dialog.act(action, P::WORDING.modes.len() as u8 - u8::from(self.today.is_none()))
            }
        }
        None
    }

    /// A remark on the record, if the game will not add to it as the player may think.
    pub fn caution(&self) -> Option<&'static str> {
        if self.ledger.has_streak_ended(&self.current.ticket) {
            Some("This streak has ended.")
        } else {
            self.is_practice().then_some("Practice: not counted.")
        }
    }

    /// Writes the line that ends a result to share.
    pub fn write_streak(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.is_practice() {
            true => f.write_str("\nPractice"),
            false => write!(f, "\nStreak: {}", self.streak()),
        }
    }

    fn deal_daily(&mut self, settings: Settings) {
        match self.today {
            Some(_) => self.deal(settings, self.today),
            None => self.dialog = None,
        }
    }

    fn go_back(&mut self) {
        if let Some(previous) = self.previous.take() {
            self.show(previous);
        }
    }

    /// Keeps the game that was on show if it is under way. Practice never displaces a game that counts.
    fn show(&mut self, slot: Slot<P>) {
        self.ledger.move_on(self.current.settings.mode);
        self.dialog = None;
        let counts = |slot: &Slot<P>| slot.ticket.stake != Stake::Practice;
        let left = core::mem::replace(&mut self.current, slot);
        if left.play.is_under_way() && (counts(&left) || !self.previous.as_ref().is_some_and(counts)) {
            self.previous = Some(left);
        }
    }
}

/// Takes four lines off the top of `area`.
pub(super) fn view_record(
    ui: &mut Ui<'_>,
    area: &mut Rect,
    Record { played, won, streak, best, .. }: Record,
) {
    for (caption, count) in [("Played", played), ("Won", won), ("Streak", streak), ("Best", best)] {
        ui.figure(area.cut_top(GLYPH_HEIGHT), &caption, &count);
    }
}

/// The way back, on the game's own screen, so that it is in sight just after a slip.
pub(super) fn view_way_back(ui: &mut Ui<'_>, mut area: Rect) {
    ui.button(area.cut_top(2 * GLYPH_HEIGHT + 2), LAST_GAME, Kind::Shortcut, &LAST_GAME_LABEL);
}

pub(super) fn view_caution(ui: &mut Ui<'_>, area: &mut Rect, caution: Option<&str>) {
    if let Some(caution) = caution {
        ui.paragraph(area, theme::ACCENT, &caution);
    }
}
