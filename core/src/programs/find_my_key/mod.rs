//! Find My Key: its keys, its options, and what it does for the host.

mod board;
mod key_game;
mod moves;
mod panel;
#[cfg(test)]
mod tests;

use key_game::{DAILY, FOG, KeyGame, PLAIN, WORDING};
use labcade_core::kit::{Action, Id, Input, Outcome, Program, Reader, Sprite, Text, Ui, Writer};
use labcade_core::rules::Date;
use labcade_core::rules::key::{Cell, Deal, Field, FieldError, Game, Holes, Lesson, Step};
use moves::{REMARKS, Remark};

use super::game::{self, Dialog, GAMES, GameKeeper, NEW_GAME, PLAY, Page, Play, RESUME, Settings, picture};

const HINT: Id = Id::new(5);
const UNDO: Id = Id::new(6);
const RETRY: Id = Id::new(7);
const OPTIONS: Id = Id::new(10);
const MARK: Id = Id::new(11);
const REDO: Id = Id::new(12);
/// The answer is another control than the question, so that one double tap or held key cannot work both.
const HINT_ANYWAY: Id = Id::new(13);

/// Where Find My Key's field comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// The seed deals the field.
    Dealt(Holes),
    /// The host gives the field.
    Map(Field),
}

/// Find My Key, as one of an app's [`Programs`](labcade_core::Programs).
#[derive(Clone, Debug)]
pub struct FindMyKey {
    keeper: GameKeeper,
    current: KeyGame,
    remark: Remark,
    /// The cell that a mark would go on, or that a walk has stopped beside. No save holds it.
    aim: Option<Cell>,
    /// The hint on show. No save holds the hint, but the cells that it marked or cleared stay so.
    lesson: Option<Lesson>,
}

impl Default for FindMyKey {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Program for FindMyKey {
    const ID: u8 = 2;
    const TITLE: &str = "Find My Key";
    const ICON: Option<Sprite> = Some(super::art::KEY);
    const BLURB: &str = "Mind the holes";
    const HELP: &str = "Walk to the key, not into a hole. In fog and the levels, a number counts the holes in the 8 cells \
        around it, and you never need to guess. From Hard on, compare two numbers that share cells: a hint shows how.\n\n\
        Hold or right-click a hidden cell, or use Mark, to flag it as a hole. You cannot step on a mark. \
        Par is the fewest moves to the key.\n\n\
        Only a first try with no hint or undo earns a win and adds to the streak. A fall or a missed day ends it.";
    /// The last byte is the remark.
    const SAVE_BYTES: usize = game::save_bytes(1 + Game::SAVE_BYTES, 0) + 1;

    fn new(seed: u64) -> Self {
        let settings = Settings { seed, number: Holes::default().get(), mode: PLAIN };
        let current = KeyGame::new(&settings, None);
        Self {
            keeper: GameKeeper::new(&WORDING, settings, &current, None),
            current,
            remark: Remark::None,
            aim: None,
            lesson: None,
        }
    }

    fn view(&self, ui: &mut Ui) {
        ui.title(
            Self::TITLE,
            if self.current.is_from_file { &"Map file" as &dyn Text } else { &self.current.deal },
        );
        panel::view(ui, self);
        board::view(ui, self);
        let summary = self.summary();
        let summary = summary.as_ref().map(|summary| summary as &dyn Text);
        self.keeper
            .view_dialog(ui, &self.current, summary, &|ui, dialog| panel::view_options(ui, self, dialog));
    }

    fn act(&mut self, action: Action) {
        // As in the terminal, a space between moves is no mistake.
        if matches!(action, Action::Key(Input::Char(' '))) {
            return;
        }
        let aim = (self.remark == Remark::Marking).then(|| self.aim());
        let was_hint_offered = self.remark == Remark::HintOffered;
        self.clear_remark();
        if !self.keeper.handle(&mut self.current, action) {
            match (action, aim) {
                (Action::Do(HINT), _) if !was_hint_offered && self.would_hint_void_win() => {
                    self.remark = Remark::HintOffered
                }
                (Action::Do(OPTIONS), _) => self.open_options(),
                (Action::Do(RETRY), _) => self.retry(),
                (Action::Do(PLAY), _) if self.current.progress().is_over => self.retry(),
                (_, Some(aim)) => self.act_while_marking(action, aim),
                (_, None) => self.act_on_field(action),
            }
        }
        // Six buttons reach Hint only through the options, so the offer of a hint must survive opening them.
        if was_hint_offered && self.keeper.dialog.is_some() {
            self.remark = Remark::HintOffered;
        }
    }

    fn focus(&self) -> Option<Id> {
        self.keeper.dialog.as_ref().map(|dialog| dialog.focus)
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        let outcome = match self.game().end() {
            None => Outcome::Playing,
            Some(Step::Found) => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
        Some((outcome, self.keeper.streak().into()))
    }

    fn save(&self, out: &mut Writer) {
        self.keeper.save(&self.current, out);
        out.unstamped(|out| out.byte(self.remark as u8));
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.clear_remark();
        self.keeper.load(&mut self.current, input)?;
        REMARKS.get(usize::from(input.byte()?)).map(|&remark| self.remark = remark)
    }

    fn snapshot(&self, out: &mut Writer) {
        self.save(out);
        out.flag(self.aim.is_some());
        out.bytes(&[self.aim().row(), self.aim().column()]);
        out.flag(self.lesson.is_some());
        self.lesson.iter().for_each(|lesson| lesson.save(out));
    }

    fn restore(&mut self, input: &mut Reader) -> Option<()> {
        self.load(input)?;
        self.aim = input.flag()?.then_some(Cell::new(input.byte()?, input.byte()?)?);
        if input.flag()? {
            self.lesson = Some(Lesson::load(input, self.game())?);
        }
        Some(())
    }

    fn set_date(&mut self, today: Date) {
        self.keeper.today = Some(today);
    }

    fn menu_status(&self) -> Option<impl Text> {
        self.keeper.left_off(&self.current)
    }

    fn menu_button(&self) -> Option<impl Text> {
        self.keeper.daily_label(&self.current)
    }

    fn code(&self) -> Option<impl Text> {
        self.deal()
    }

    fn play_code(&mut self, code: &str) -> bool {
        code.parse().map(|deal| self.play_deal(deal)).is_ok()
    }

    fn summary(&self) -> Option<impl Text> {
        let (game, end) = (self.game(), self.game().end()?);
        let picture = picture::of(game.moves(), move |step| match step < game.moves() {
            true if game.was_helped() => picture::HALF_GOOD,
            true => picture::GOOD,
            false if end == Step::Found => picture::KEY,
            false => picture::BAD,
        });
        Some(self.keeper.summary(self.deal()?.summary(game), picture))
    }

    fn keep_best_of(&mut self, other: &Self) {
        self.keeper.keep_best_of(&other.keeper, &other.current);
    }
}

impl FindMyKey {
    /// Starts afresh, keeping the records. Refuses fog on a map that needs a guess.
    pub fn restart(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        let settings = Settings { seed, mode: if fog { FOG } else { PLAIN }, ..self.keeper.settings };
        match terrain {
            Terrain::Dealt(holes) => {
                self.keeper.deal(&mut self.current, &Settings { number: holes.get(), ..settings }, None)
            }
            Terrain::Map(field) => {
                let game = Game::new(if fog { field.fit_for_fog()? } else { field });
                self.keeper.deal(&mut self.current, &settings, None);
                (self.current.game, self.current.is_from_file) = (game, true);
                self.keeper.enter(&self.current, None);
            }
        }
        self.clear_remark();
        Ok(())
    }

    fn play_deal(&mut self, deal: Deal) {
        let (settings, date) = key_game::settings_of(deal, self.keeper.settings);
        self.keeper.open(&mut self.current, &settings, date);
        self.clear_remark();
    }

    fn deal(&self) -> Option<Deal> {
        let current = &self.current;
        (!current.is_from_file).then_some(current.deal)
    }

    fn game(&self) -> &Game {
        &self.current.game
    }

    fn is_in_fog(&self) -> bool {
        self.keeper.settings.mode != PLAIN
    }

    /// A fall can be undone, so only a win lifts the fog.
    fn is_hidden(&self, cell: Cell) -> bool {
        let game = self.game();
        self.is_in_fog()
            && cell != game.field().key()
            && !game.has_stood_on(cell)
            && game.end() != Some(Step::Found)
    }

    fn would_hint_void_win(&self) -> bool {
        !self.keeper.is_practice() && !self.game().was_helped() && self.game().end().is_none()
    }

    fn aim(&self) -> Cell {
        self.aim.unwrap_or(self.game().player())
    }

    fn clear_remark(&mut self) {
        (self.remark, self.aim, self.lesson) = (Remark::None, None, None);
    }

    /// Opens the options, with the cursor on the button that the player most likely wants.
    fn open_options(&mut self) {
        let focus = match self.game().end() {
            None => RESUME,
            Some(Step::Fell) => RETRY,
            Some(_) if self.keeper.settings.mode == DAILY => GAMES,
            Some(_) => NEW_GAME,
        };
        self.keeper.open_dialog(Page::Settings, focus);
    }

    /// Whether a button of the `dialog` would do what it says.
    fn offers(&self, dialog: &Dialog, id: Id) -> bool {
        let (game, attempt) = (self.game(), &self.keeper.attempt);
        match id {
            NEW_GAME => {
                dialog.mode != DAILY || self.keeper.today.is_some() && self.keeper.today != attempt.date
            }
            // A second try would take the place of the day's result.
            RETRY => {
                self.keeper.is_unchanged() && !(attempt.date.is_some() && self.current.progress().is_over)
            }
            UNDO => game.can_undo(),
            REDO => game.can_redo(),
            _ => game.end().is_none() && (id != MARK || self.is_in_fog()),
        }
    }

    fn retry(&mut self) {
        self.keeper.leave(&self.current);
        self.current.game = self.current.game.restarted();
        self.keeper.enter(&self.current, self.keeper.attempt.date);
    }
}
