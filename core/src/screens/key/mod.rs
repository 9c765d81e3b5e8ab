//! Find My Key: its keys, its options, and what it does for the host.

mod board;
mod moves;
mod panel;
#[cfg(test)]
mod tests;
mod walk;

use moves::{REMARKS, Remark, id_of};
use walk::{DAILY, FOG, PLAIN, WORDING, Walk};

use super::game::{Dialog, LAST_GAME, MODE, NEW_GAME, Play, RESUME, Settings, Shelf};
use super::{Action, Listed, Outcome, Screen};
use crate::gfx::Rect;
use crate::programs::game::ledger::Ledger;
use crate::rules::Date;
use crate::rules::key::{self, Cell, Deal, Field, FieldError, Game, Holes, Lesson, Step};
use crate::save::{Reader, Writer};
use crate::text::{Text, Written};
use crate::ui::{Entry, Id, Input, Key, Keys, Ui, theme};

const HINT: Id = Id(5);
const UNDO: Id = Id(6);
const RETRY: Id = Id(7);
const OPTIONS: Id = Id(10);
const MARK: Id = Id(11);
const REDO: Id = Id(12);
const FIRST_MODE: Id = Id(16);
const FIRST_CELL: Id = Id(64);

const MARK_KEY: &Key = &Key::new(Input::Char('m'), "m", MARK, "Mark");
const UNDO_KEY: &Key = &Key::new(Input::Backspace, "Bksp", UNDO, "Undo");
const TAB_KEY: &Key = &Key::unlisted(Input::Tab, OPTIONS);
const FOG_KEYS: Keys = &[
    &Key::unlisted(Input::Char('M'), MARK),
    MARK_KEY,
    &Key::note(Input::Up, "←↑→↓", "walk"),
    &Key::new(Input::Char('?'), "?", HINT, "Hint"),
    UNDO_KEY,
    &Key::note(Input::Delete, "Del", "redo"),
    &Key::unlisted(Input::Delete, REDO),
    &Key::new(Input::Enter, "Enter", OPTIONS, "Options"),
    TAB_KEY,
];
const PLAIN_KEYS: Keys = FOG_KEYS.split_at(2).1;
const MARKING_KEYS: Keys = &[
    &Key::note(Input::Up, "←↑→↓", "aim"),
    &Key::new(Input::Enter, "Enter", MARK, "Mark"),
    &Key::unlisted(Input::Char('m'), MARK),
];
const FALLEN_KEYS: Keys = &[UNDO_KEY, &Key::new(Input::Enter, "Enter", OPTIONS, "Play again"), TAB_KEY];
const WON_KEYS: Keys = FALLEN_KEYS.split_at(1).1;

/// Where Find My Key's field comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// The seed deals it.
    Dealt(Holes),
    /// It is given.
    Map(Field),
}

/// Find My Key, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct FindMyKey {
    shelf: Shelf,
    walk: Walk,
    remark: Remark,
    /// The cell that a mark would go on, once the aim has left the walker. No save holds it.
    aim: Option<Cell>,
    /// The hint on show. No save holds it, but what it settled stays on the field.
    lesson: Option<Lesson>,
}

impl Listed for FindMyKey {
    fn new(seed: u64) -> Self {
        let settings = Settings { seed, number: Holes::default().get(), mode: PLAIN };
        let walk = Walk::new(&settings, None);
        Self {
            shelf: Shelf::new(&WORDING, settings, &walk),
            walk,
            remark: Remark::None,
            aim: None,
            lesson: None,
        }
    }
}

impl Screen for FindMyKey {
    fn view(&self, ui: &mut Ui<'_>, mut area: Rect) {
        let (walk, ticket) = (&self.walk, &self.shelf.ticket);
        ui.wrapping_header(&mut area, key::WELCOME, if walk.is_given { &"Map file" } else { &walk.deal });
        ui.canvas.fill(area, theme::BACKGROUND);
        ui.behind(self.shelf.dialog.is_some(), |ui| {
            let mut rest = area.inset(3, 1);
            panel::view(ui, &mut rest, self);
            board::view(ui, rest, self);
        });
        if let Some(dialog) = &self.shelf.dialog {
            let summary = self.summary().filter(|_| ticket.date.is_some());
            let result = summary.as_ref().map(|summary| summary as &dyn Text);
            dialog.view(ui, area, &WORDING, result, &|id| self.offers(dialog, id));
        }
    }

    fn keys(&self) -> Keys {
        match (&self.shelf.dialog, self.game().end()) {
            (Some(dialog), _) => dialog.keys(),
            (None, Some(Step::Fell)) => FALLEN_KEYS,
            (None, Some(_)) => WON_KEYS,
            (None, None) if self.remark == Remark::Marking => MARKING_KEYS,
            (None, None) if self.is_in_fog() => FOG_KEYS,
            (None, None) => PLAIN_KEYS,
        }
    }

    fn act(&mut self, action: Action) {
        // As in the terminal, a space between moves is no mistake.
        if matches!(action, Action::Unbound(Input::Char(' '))) {
            return;
        }
        let aim = (self.remark == Remark::Marking).then(|| self.aim());
        self.hush();
        if !self.shelf.passes_on(&mut self.walk, action) {
            return;
        }
        match action {
            Action::Do(OPTIONS) => self.open_options(),
            Action::Do(RETRY) => self.retry(),
            Action::Do(id) if id.index_from(FIRST_MODE, DAILY + 1).is_some() => {
                let (current, mode) = (self.shelf.settings, id.0 - FIRST_MODE.0);
                let seed = current.seed.wrapping_add((mode == current.mode).into());
                self.shelf.deal_new(&mut self.walk, Settings { seed, mode, ..current });
            }
            _ => match aim {
                Some(aim) => self.act_while_marking(action, aim),
                None => self.act_on_field(action),
            },
        }
    }

    fn is_modal(&self) -> bool {
        self.shelf.dialog.is_some() || self.remark == Remark::Marking
    }

    fn focus(&self) -> Id {
        self.shelf.dialog.as_ref().map_or(Id::NONE, |dialog| dialog.focus)
    }

    fn entry(&self, id: Id) -> Option<&Entry> {
        self.shelf.dialog.as_ref().map(|dialog| dialog.entry(id))
    }

    fn entry_mut(&mut self, id: Id) -> Option<&mut Entry> {
        self.shelf.dialog.as_mut().map(|dialog| dialog.entry_mut(id))
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        let outcome = match self.game().end() {
            None => Outcome::Playing,
            Some(Step::Found) => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
        Some((outcome, self.shelf.streak().into()))
    }

    fn save(&self, out: &mut Writer<'_>) {
        self.shelf.save(&self.walk, out);
        out.passing(|out| out.byte(self.remark as u8));
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.hush();
        self.shelf.load(&mut self.walk, input)?;
        REMARKS.get(usize::from(input.byte()?)).map(|&remark| self.remark = remark)
    }
}

/// What the app does for its host.
impl FindMyKey {
    pub(crate) fn restart(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        let settings = Settings { seed, mode: if fog { FOG } else { PLAIN }, ..self.shelf.settings };
        match terrain {
            Terrain::Dealt(holes) => {
                self.shelf.deal(&mut self.walk, &Settings { number: holes.get(), ..settings }, None)
            }
            Terrain::Map(field) => {
                let game = Game::new(if fog { field.fit_for_fog()? } else { field });
                self.shelf.deal(&mut self.walk, &settings, None);
                (self.walk.game, self.walk.is_given) = (game, true);
                self.shelf.enter(&self.walk, None);
            }
        }
        self.hush();
        Ok(())
    }

    pub(crate) fn play_deal(&mut self, deal: Deal) {
        let (settings, date) = walk::settings_of(deal, self.shelf.settings);
        if self.deal() != Some(deal) || !self.walk.is_under_way() {
            self.shelf.deal(&mut self.walk, &settings, date);
        }
        self.hush();
    }

    pub(crate) fn deal(&self) -> Option<Deal> {
        let walk = &self.walk;
        (!walk.is_given).then_some(walk.deal)
    }

    pub(crate) fn summary(&self) -> Option<impl Text> {
        let Walk { deal, is_given, game } = &self.walk;
        (game.end().is_some() && !is_given).then_some(Written(|out| {
            deal.write_summary(game, out);
            self.shelf.write_streak(out);
        }))
    }

    pub(crate) fn set_today(&mut self, today: Option<Date>) {
        self.shelf.today = today;
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.shelf.ledger
    }

    pub(crate) fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.shelf.ledger
    }
}

impl FindMyKey {
    fn game(&self) -> &Game {
        &self.walk.game
    }

    fn is_in_fog(&self) -> bool {
        self.shelf.settings.mode != PLAIN
    }

    /// A fall can be undone, so only a win lifts the fog.
    fn is_hidden(&self, cell: Cell) -> bool {
        let game = self.game();
        self.is_in_fog()
            && cell != game.field().key()
            && !game.has_stood_on(cell)
            && game.end() != Some(Step::Found)
    }

    fn aim(&self) -> Cell {
        self.aim.unwrap_or(self.game().player())
    }

    fn hush(&mut self) {
        (self.remark, self.aim, self.lesson) = (Remark::None, None, None);
    }

    /// Opens on the player's likeliest wish.
    fn open_options(&mut self) {
        let settings = self.shelf.settings;
        let focus = match self.game().end() {
            None => RESUME,
            Some(Step::Fell) => RETRY,
            Some(_) if settings.mode == DAILY => MODE,
            Some(_) => NEW_GAME,
        };
        self.shelf.dialog = Some(Dialog::new(settings, focus));
    }

    /// Whether a button of the `dialog` would do what it says.
    fn offers(&self, dialog: &Dialog, id: Id) -> bool {
        let (game, ticket) = (self.game(), &self.shelf.ticket);
        match id {
            LAST_GAME => self.shelf.can_go_back(),
            NEW_GAME => dialog.mode != DAILY || self.shelf.today.is_some() && self.shelf.today != ticket.date,
            RETRY => self.shelf.is_unchanged(),
            UNDO => game.history.len() > 0 && game.end() != Some(Step::Found),
            REDO => game.history.undone() > 0,
            _ => game.end().is_none() && (id != MARK || self.is_in_fog()),
        }
    }

    fn retry(&mut self) {
        self.shelf.leave(&self.walk);
        self.walk.game = self.walk.game.restarted();
        self.shelf.enter(&self.walk, self.shelf.ticket.date);
    }
}

const HELP: &str = "Walk to the key, not into a hole. In fog and the levels, a number counts the holes in the 8 cells around \
         it, and you never need to guess. From Hard on, compare two numbers that share cells: a hint shows how.\n\n\
         Only a first try with no hint or undo earns a win and adds to the streak. A fall or a missed day ends it.";

super::bridge::bridged!(FindMyKey, 2, "Find My Key", KEY, "Mind the holes", 484, {
    fn set_date(&mut self, today: Date) {
        self.set_today(Some(today));
    }
    fn code(&self) -> Option<impl Text> {
        self.deal()
    }
    fn summary(&self) -> Option<impl Text> {
        Self::summary(self)
    }
    fn play(&mut self, code: &str) -> bool {
        code.parse().map(|code| self.play_deal(code)).is_ok()
    }
    fn keep_best_of(&mut self, other: &Self) {
        self.ledger_mut().keep_best_of(other.ledger());
    }
});
