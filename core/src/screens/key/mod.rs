//! Find My Key: walking, help, and the streak.

mod board;
mod options;
mod panel;
mod saving;
#[cfg(test)]
mod tests;

use options::{Action, WORDING};

use super::form::{Dialog, Settings};
use super::{Input, chrome};
use crate::gfx::{Canvas, Colour, Damage};
use crate::rules::key::{self, Cell, Direction, Field, FieldError, Game, Holes, Step};

/// Where Find My Key's field comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// The seed deals it.
    Dealt(Holes),
    /// It is given.
    Map(Field),
}

/// The answer to the latest input, while the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remark {
    None,
    InvalidDirection,
    OutOfBounds,
    NothingToUndo,
    Hint(Direction),
}

#[derive(Clone, Debug)]
pub(crate) struct Screen {
    seed: u64,
    holes: Holes,
    fog: bool,
    field_is_given: bool,
    game: Game,
    remark: Remark,
    /// Fields won in a row, at the first try and with no help. A fall ends it.
    streak: u16,
    /// The latest field to have been finished or helped with, which cannot add to the streak again.
    spent_field: Option<Field>,
    is_retry: bool,
    /// Present while the dialog is open.
    options: Option<Dialog>,
}

/// All that an input can change on the screen without ending the game.
#[derive(PartialEq, Eq)]
struct Snapshot {
    player: Cell,
    hinted: Option<Cell>,
    message: &'static str,
    was_helped: bool,
    is_over: bool,
}

impl Screen {
    #[inline(never)]
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            holes: Holes::default(),
            fog: false,
            field_is_given: false,
            game: Game::new(Field::from_seed(Holes::default(), seed)),
            remark: Remark::None,
            streak: 0,
            spent_field: None,
            is_retry: false,
            options: None,
        }
    }

    pub fn restart(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        match terrain {
            Terrain::Dealt(holes) => self.deal(seed, holes, fog),
            Terrain::Map(field) => {
                self.begin(if fog { field.fit_for_fog()? } else { field });
                (self.seed, self.fog, self.field_is_given) = (seed, fog, true);
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub fn input(&mut self, input: Input, damage: &mut Damage) {
        let settings = Settings { seed: self.seed, number: self.holes.get(), switch: self.fog };
        if let Some(dialog) = &mut self.options {
            let row = dialog.input(&WORDING, input, damage);
            if let Some(action) = row.and_then(|row| options::action(dialog, row, settings)) {
                damage.add_all();
                self.options = None;
                self.act(action);
            }
            return;
        }
        let before = self.snapshot();
        match input {
            Input::Enter | Input::Tab => {
                self.options = Some(options::open(settings, self.game.end()));
                return damage.add_all();
            }
            Input::Backspace => self.act(Action::Undo),
            _ if before.is_over => {}
            Input::Up => self.walk(Direction::Up),
            Input::Down => self.walk(Direction::Down),
            Input::Left => self.walk(Direction::Left),
            Input::Right => self.walk(Direction::Right),
            Input::Char('?') => self.act(Action::Hint),
            Input::Char(' ') | Input::Esc => {}
            Input::Char(letter) => match Direction::from_letter(letter) {
                Some(direction) => self.walk(direction),
                None => self.remark = Remark::InvalidDirection,
            },
        }
        self.snapshot().add_changes(&before, self.fog, damage);
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        chrome::game_header(canvas, key::WELCOME, (!self.field_is_given).then_some(self.seed));
        canvas.fill(chrome::BODY, Colour::Night);
        board::draw(canvas, &self.game, self.fog, self.hinted_cell());
        panel::draw(canvas, self);
        match (&self.options, self.game.end()) {
            (Some(options), _) => options.draw(&WORDING, canvas),
            (None, None) => chrome::footer(canvas, "←↑→↓:move|?:hint|Bksp:undo|Enter:options"),
            (None, Some(Step::Fell)) => chrome::footer(canvas, "Enter:retry or new field|Bksp:undo"),
            (None, Some(_)) => chrome::footer(canvas, "Enter:new field or retry"),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Resume => {}
            Action::Hint => self.remark = self.game.hint().map_or(self.remark, Remark::Hint),
            Action::Undo if self.game.undo() => self.remark = Remark::None,
            Action::Undo if self.game.end().is_none() => self.remark = Remark::NothingToUndo,
            Action::Undo => {}
            Action::Retry => self.begin(*self.game.field()),
            Action::Deal(chosen) => {
                self.deal(chosen.seed, Holes::new(chosen.number).unwrap_or_default(), chosen.switch)
            }
        }
        if self.game.was_helped() {
            self.spent_field = Some(*self.game.field());
        }
    }

    fn walk(&mut self, direction: Direction) {
        let step = self.game.step(direction);
        self.remark = if step == Step::OutOfBounds { Remark::OutOfBounds } else { Remark::None };
        match step {
            Step::Moved | Step::OutOfBounds => return,
            Step::Fell => self.streak = 0,
            Step::Found if self.is_retry || self.game.was_helped() => {}
            Step::Found => self.streak = self.streak.saturating_add(1),
        }
        self.spent_field = Some(*self.game.field());
    }

    fn deal(&mut self, seed: u64, holes: Holes, fog: bool) {
        (self.seed, self.holes, self.fog, self.field_is_given) = (seed, holes, fog, false);
        self.begin(if fog { Field::from_seed_for_fog(holes, seed) } else { Field::from_seed(holes, seed) });
    }

    fn begin(&mut self, field: Field) {
        self.game = Game::new(field);
        self.is_retry = self.spent_field == Some(field);
        self.remark = Remark::None;
        self.options = None;
    }

    fn hinted_cell(&self) -> Option<Cell> {
        match self.remark {
            Remark::Hint(direction) => self.game.player().towards(direction),
            _ => None,
        }
    }

    fn message(&self) -> &'static str {
        let remark = match self.remark {
            Remark::None => None,
            Remark::InvalidDirection => Some(key::INVALID_DIRECTION),
            Remark::OutOfBounds => Step::OutOfBounds.message(),
            Remark::NothingToUndo => Some("There is no move to undo."),
            Remark::Hint(Direction::Up) => Some("Hint: go up."),
            Remark::Hint(Direction::Down) => Some("Hint: go down."),
            Remark::Hint(Direction::Left) => Some("Hint: go left."),
            Remark::Hint(Direction::Right) => Some("Hint: go right."),
        };
        self.game.end().and_then(Step::message).or(remark).unwrap_or(key::PROMPT)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            player: self.game.player(),
            hinted: self.hinted_cell(),
            message: self.message(),
            was_helped: self.game.was_helped(),
            is_over: self.game.end().is_some(),
        }
    }
}

impl Snapshot {
    fn add_changes(&self, before: &Self, fog: bool, damage: &mut Damage) {
        if self.is_over != before.is_over {
            return damage.add_all();
        }
        if self.player != before.player {
            damage.add(board::cell_area(before.player));
            damage.add(board::cell_area(self.player));
            damage.add(panel::MOVES);
            if fog {
                damage.add(panel::HOLES_AROUND);
            }
        }
        if self.hinted != before.hinted {
            for &cell in [before.hinted, self.hinted].iter().flatten() {
                damage.add(board::cell_area(cell));
            }
        }
        if self.message != before.message {
            damage.add(panel::message_area(self.message).union(panel::message_area(before.message)));
        }
        if self.was_helped != before.was_helped {
            damage.add(panel::STANDING);
        }
    }
}
