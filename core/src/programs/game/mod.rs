//! What both games have around the game itself: a dialog, the records, and the game before this one.

mod dialog;
pub mod ledger;
mod saving;

pub use dialog::{Dialog, MODE, NUMBER, Wording};
use labcade_core::kit::*;
use labcade_core::rules::Date;
use ledger::{Finish, Ledger, Record, Stake, Ticket};
pub use saving::save_bytes;

// The dialog's settings are 1 to 3. A game's own ids are 5 to 7, and from 10 up.
pub const RESUME: Id = Id::new(4);
/// Deals the dialog's settings with a seed that has not been played.
pub const NEW_GAME: Id = Id::new(8);
/// Plays the dialog's settings as they are.
pub const PLAY: Id = Id::new(9);
/// The button that goes back to the unfinished game which the one on show has replaced, in either game.
pub const LAST_GAME: Id = Id::new(249);

/// The longest is a walk with 256 moves to undo.
const PLAY_BYTES: usize = 109;
pub const LAST_GAME_LABEL: &str = "Back to my last game";

/// What the dialog sets. A mode may have no use for the number or the seed, which are then only kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub seed: u64,
    pub number: u8,
    pub mode: u8,
}

/// A program's game, at any point of its play.
pub trait Play {
    /// Becomes a new game. `date` is a daily game's.
    fn deal(&mut self, settings: &Settings, date: Option<Date>);

    /// A hash that is the same whenever this game is dealt. Saves hold it.
    fn fingerprint(&self) -> u32;

    /// Whether there is progress to lose.
    fn is_under_way(&self) -> bool;

    /// Writes at most [`PLAY_BYTES`].
    fn save(&self, out: &mut Writer);

    fn load(&mut self, input: &mut Reader, settings: &Settings, date: Option<Date>) -> Option<()>;
}

/// A game that was left unfinished. It is kept as a save keeps it, so one shelf serves either program.
#[derive(Clone, Debug)]
struct Shelved {
    settings: Settings,
    ticket: Ticket,
    bytes: [u8; PLAY_BYTES],
    length: u8,
}

#[derive(Clone, Debug)]
pub struct Shelf {
    wording: &'static Wording,
    /// Those of the game on show, which the screen holds and lends to these methods.
    pub settings: Settings,
    pub ticket: Ticket,
    previous: Option<Shelved>,
    pub ledger: Ledger,
    /// From the host, and never saved.
    pub today: Option<Date>,
    /// Present while it is open. Nothing changes until one of its buttons is pressed.
    pub dialog: Option<Dialog>,
}

impl Shelved {
    fn of(settings: Settings, ticket: Ticket, play: &dyn Play) -> Self {
        let mut bytes = [0; _];
        let mut out = Writer::new(&mut bytes);
        play.save(&mut out);
        debug_assert!(out.written() <= PLAY_BYTES);
        Self { settings, ticket, length: out.written() as u8, bytes }
    }

    fn bytes(&self) -> &[u8] {
        self.bytes.get(..self.length.into()).unwrap_or_default()
    }
}

impl Shelf {
    /// `play` is what `settings` have dealt.
    pub fn new(wording: &'static Wording, settings: Settings, play: &dyn Play) -> Self {
        let ticket =
            Ticket { mode: settings.mode, date: None, fingerprint: play.fingerprint(), stake: Stake::Fresh };
        Self { wording, settings, ticket, previous: None, ledger: Ledger::EMPTY, today: None, dialog: None }
    }

    /// Comes before `play` is replaced, and keeps it if it is under way. Practice never displaces a game that counts.
    pub fn leave(&mut self, play: &dyn Play) {
        self.dialog = None;
        let has_one_that_counts =
            self.previous.as_ref().is_some_and(|kept| kept.ticket.stake != Stake::Practice);
        if play.is_under_way() && !(self.is_practice() && has_one_that_counts) {
            self.previous = Some(Shelved::of(self.settings, self.ticket, play));
        }
    }

    /// Comes after `play` has been replaced. It is practice if it has been played before, or is another day's.
    pub fn enter(&mut self, play: &dyn Play, date: Option<Date>) {
        let fingerprint = play.fingerprint();
        let is_practice = self.ledger.has_seen(fingerprint)
            || date.is_some_and(|day| date != self.today || day.day_number() == self.ledger.last_day);
        let stake = if is_practice { Stake::Practice } else { Stake::Fresh };
        self.ticket = Ticket { mode: self.settings.mode, date, fingerprint, stake };
    }

    /// Deals `settings`, or the daily game of `date`. A daily game that counts goes on instead.
    pub fn deal(&mut self, play: &mut dyn Play, settings: &Settings, date: Option<Date>) {
        let goes_on =
            |ticket: &Ticket| date.is_some() && ticket.date == date && ticket.stake != Stake::Practice;
        if goes_on(&self.ticket) {
            self.dialog = None;
        } else if self.previous.as_ref().is_some_and(|kept| goes_on(&kept.ticket)) {
            self.go_back(play);
        } else {
            self.leave(play);
            self.settings = *settings;
            play.deal(settings, date);
            self.enter(play, date);
        }
    }

    /// Deals today's game, or else the first from `settings` on that has not been played.
    pub fn deal_new(&mut self, play: &mut dyn Play, mut settings: Settings) {
        if self.wording.is_daily(settings.mode) {
            return self.deal_daily(play, &settings);
        }
        for _ in 0..=self.ledger.seen.len() {
            self.deal(play, &settings, None);
            if !self.is_practice() {
                break;
            }
            settings.seed = settings.seed.wrapping_add(1);
        }
    }

    pub fn can_go_back(&self) -> bool {
        self.previous.is_some()
    }

    /// Notes a move. What it shows of a field or a map is then no secret in another try at the same one.
    pub fn note_move(&mut self) {
        self.ledger.play(&mut self.ticket);
        if let Some(previous) = &mut self.previous
            && previous.ticket.fingerprint == self.ticket.fingerprint
        {
            previous.ticket.stake = Stake::Practice;
        }
    }

    pub fn finish(&mut self, finish: Finish) {
        self.ledger.finish(&mut self.ticket, finish, self.today);
    }

    pub fn record(&self) -> &Record {
        self.ledger.record(self.settings.mode)
    }

    /// A daily game that counts is on its own day, even after midnight.
    pub fn streak(&self) -> u16 {
        let day = if self.is_practice() { self.ticket.date.and(self.today) } else { self.ticket.date };
        self.ledger.streak(self.settings.mode, day)
    }

    pub fn is_practice(&self) -> bool {
        self.ticket.stake == Stake::Practice
    }

    /// Whether the open dialog's settings are those of the game on show.
    pub fn is_unchanged(&self) -> bool {
        self.chosen() == Some(self.settings)
    }

    /// Does what the dialog or the way back is asked to, and says whether the game has still to act.
    pub fn passes_on(&mut self, play: &mut dyn Play, action: Action) -> bool {
        match (&mut self.dialog, action) {
            (_, Action::Do(LAST_GAME)) => self.go_back(play),
            (Some(_), Action::Do(id @ (PLAY | NEW_GAME))) => match self.chosen() {
                None => {}
                Some(chosen) if self.wording.is_daily(chosen.mode) => self.deal_daily(play, &chosen),
                Some(chosen) if id == NEW_GAME && chosen.seed == self.settings.seed => {
                    self.deal_new(play, Settings { seed: chosen.seed.wrapping_add(1), ..chosen })
                }
                Some(_) if self.is_unchanged() => return self.dialog.take().is_some(),
                Some(chosen) => self.deal(play, &chosen, None),
            },
            (_, Action::Do(_)) | (None, _) => {
                self.dialog = None;
                return true;
            }
            (Some(dialog), _) => dialog.act(action, self.today.is_some()),
        }
        false
    }

    /// A remark on the record, if the game will not add to it as the player may think.
    pub fn caution(&self) -> Option<&'static str> {
        if self.streak() < self.record().streak {
            Some("A missed day ended your streak.")
        } else {
            self.is_practice().then_some("Practice: not counted.")
        }
    }

    /// The lines to share: the game's own, and one on its streak.
    pub fn summary(&self, lines: impl Text) -> impl Text {
        Written(move |out| match self.is_practice() {
            true => text!("{}\nPractice", lines).write(out),
            false => text!("{}\nStreak: {}", lines, self.streak()).write(out),
        })
    }

    pub fn open_dialog(&mut self, settings: Settings, focus: Id) -> &mut Dialog {
        self.dialog.insert(Dialog::new(self.wording, settings, focus))
    }

    pub fn view_record(&self, ui: &mut Ui) {
        let Record { played, won, best, .. } = *self.record();
        let view = |ui: &mut Ui, figures: [(&str, u16); 2]| {
            figures.iter().for_each(|(caption, count)| ui.figure(caption, count));
        };
        ui.gap();
        ui.columns(
            |ui| view(ui, [("Played", played), ("Won", won)]),
            |ui| view(ui, [("Streak", self.streak()), ("Best", best)]),
        );
    }

    pub fn view_caution(&self, ui: &mut Ui) {
        if let Some(caution) = self.caution() {
            ui.paragraph(Tone::Notable, caution);
        }
    }

    fn chosen(&self) -> Option<Settings> {
        self.dialog.as_ref()?.settings(self.settings)
    }

    fn deal_daily(&mut self, play: &mut dyn Play, settings: &Settings) {
        match self.today {
            Some(_) => self.deal(play, settings, self.today),
            None => self.dialog = None,
        }
    }

    fn go_back(&mut self, play: &mut dyn Play) {
        if let Some(kept) = self.previous.take() {
            self.leave(play);
            (self.settings, self.ticket) = (kept.settings, kept.ticket);
            let loaded = play.load(&mut Reader::new(kept.bytes()), &self.settings, self.ticket.date);
            debug_assert!(loaded.is_some());
        }
    }
}
