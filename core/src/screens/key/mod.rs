//! Find My Key: walking, help, and the streak.

mod board;
mod options;
mod panel;
mod saving;
#[cfg(test)]
mod tests;

use super::settings::{Dialog, Settings};
use super::{Action, Listed, Outcome, Program, Screen};
use crate::gfx::Rect;
use crate::rules::key::{self, Cell, Cells, Direction, Field, FieldError, Game, Holes, Step};
use crate::save::{Reader, Writer};
use crate::ui::{Entry, Id, Input, Key, Ui, theme};

const RESUME: Id = Id(4);
const HINT: Id = Id(5);
const UNDO: Id = Id(6);
const RETRY: Id = Id(7);
const NEW_FIELD: Id = Id(8);
const OPTIONS: Id = Id(10);
const MARK: Id = Id(11);
const FIRST_CELL: Id = Id(64);

const MARK_KEY: Key = Key::tool(MARK, "Mark");
const UNDO_KEY: Key = Key::new(Input::Backspace, "Bksp", UNDO, "Undo");
const TAB_KEY: Key = Key::unlisted(Input::Tab, OPTIONS);
const FOG_KEYS: &[Key] = &[
    MARK_KEY,
    Key::note(Input::Up, "←↑→↓", "walk"),
    Key::new(Input::Char('?'), "?", HINT, "Hint"),
    UNDO_KEY,
    Key::new(Input::Enter, "Enter", OPTIONS, "Options"),
    TAB_KEY,
];
const WALKING_KEYS: &[Key] = FOG_KEYS.split_at(1).1;
const FALLEN_KEYS: &[Key] = &[UNDO_KEY, Key::new(Input::Enter, "Enter", OPTIONS, "Play again"), TAB_KEY];
const WON_KEYS: &[Key] = FALLEN_KEYS.split_at(1).1;
const FOG_BUTTON_KEYS: &[Key] = &[MARK_KEY, Key::note(Input::Up, "↑↓", "choose"), Key::TO_TOOLS];
const BUTTON_KEYS: &[Key] = FOG_BUTTON_KEYS.split_at(1).1;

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
    /// The next direction or cell is to be marked, and not walked to.
    Marking,
    Marked,
    CannotMark,
    TooFar,
}

/// Find My Key, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct FindMyKey {
    seed: u64,
    holes: Holes,
    fog: bool,
    field_is_given: bool,
    game: Game,
    /// Hidden cells that the player takes for holes, and that the walker will not step on.
    marks: Cells,
    remark: Remark,
    /// Fields won in a row, at the first try and with no help. A fall ends it.
    streak: u16,
    /// The latest field to have been finished or helped with, which cannot add to the streak again.
    spent_field: Option<Field>,
    is_retry: bool,
    /// Present while the dialog is open.
    options: Option<Dialog>,
}

impl Listed for FindMyKey {
    const PROGRAM: Program = Program::FindMyKey;

    fn new(seed: u64) -> Self {
        Self {
            seed,
            holes: Holes::default(),
            fog: false,
            field_is_given: false,
            game: Game::new(Field::from_seed(Holes::default(), seed)),
            marks: Cells::NONE,
            remark: Remark::None,
            streak: 0,
            spent_field: None,
            is_retry: false,
            options: None,
        }
    }
}

impl Screen for FindMyKey {
    fn view(&self, ui: &mut Ui<'_>, mut area: Rect) {
        if self.field_is_given {
            ui.header(&mut area, key::WELCOME, &"Map file");
        } else {
            ui.header(&mut area, key::WELCOME, &format_args!("Seed {}", self.seed));
        }
        ui.canvas.fill(area, theme::BACKGROUND);
        ui.behind(self.options.is_some(), |ui| {
            let mut rest = area.inset(3, 1);
            panel::view(ui, &mut rest, self);
            board::view(ui, rest, self);
        });
        if let Some(dialog) = &self.options {
            dialog.view(ui, area, &options::WORDING);
        }
    }

    fn keys(&self) -> &'static [Key] {
        match (&self.options, self.game.end(), self.fog) {
            (Some(dialog), None, true) => dialog.keys().unwrap_or(FOG_BUTTON_KEYS),
            (Some(dialog), ..) => dialog.keys().unwrap_or(BUTTON_KEYS),
            (None, None, true) => FOG_KEYS,
            (None, None, false) => WALKING_KEYS,
            (None, Some(Step::Fell), _) => FALLEN_KEYS,
            (None, Some(_), _) => WON_KEYS,
        }
    }

    fn help(&self) -> &'static str {
        "Walk to the key, and keep out of the holes. Par is the shortest way.\n\n\
         In fog, a number counts the holes in the 8 cells around it, and you never need to guess. \
         Mark a cell, and the walker keeps off it.\n\n\
         The streak counts first tries that were won with no hint or undo."
    }

    fn act(&mut self, action: Action) {
        match action {
            _ if self.options.is_some() => options::act(self, action),
            Action::Do(OPTIONS) => self.options = Some(options::open(self)),
            Action::Do(UNDO) if self.game.undo() => self.remark = Remark::None,
            _ if self.game.end().is_some() => {}
            Action::Do(UNDO) => self.remark = Remark::NothingToUndo,
            Action::Do(HINT) => self.remark = self.game.hint().map_or(self.remark, Remark::Hint),
            Action::Do(MARK) if self.remark == Remark::Marking => self.remark = Remark::None,
            Action::Do(MARK) => self.remark = Remark::Marking,
            Action::Do(id) => cell_of(id).into_iter().for_each(|cell| self.go_to(cell)),
            Action::Hold(id) => cell_of(id).into_iter().for_each(|cell| self.mark(cell)),
            Action::Unbound(Input::Up) => self.go(Direction::Up),
            Action::Unbound(Input::Down) => self.go(Direction::Down),
            Action::Unbound(Input::Left) => self.go(Direction::Left),
            Action::Unbound(Input::Right) => self.go(Direction::Right),
            Action::Unbound(Input::Char(letter)) if letter != ' ' => match Direction::from_letter(letter) {
                Some(direction) => self.go(direction),
                None => self.remark = Remark::InvalidDirection,
            },
            _ => {}
        }
        if self.game.was_helped() || self.game.end().is_some() {
            self.spent_field = Some(*self.game.field());
        }
    }

    fn focus(&self) -> Id {
        self.options.as_ref().map_or(Id::NONE, |dialog| dialog.focus)
    }

    fn entry(&self, id: Id) -> Option<&Entry> {
        self.options.as_ref().map(|dialog| dialog.entry(id))
    }

    fn entry_mut(&mut self, id: Id) -> Option<&mut Entry> {
        self.options.as_mut().map(|dialog| dialog.entry_mut(id))
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        let outcome = match self.game.end() {
            None => Outcome::Playing,
            Some(Step::Found) => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
        Some((outcome, self.streak.into()))
    }

    fn save(&self, out: &mut Writer<'_>) {
        saving::write(self, out);
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        saving::read(input).map(|screen| *self = screen)
    }
}

impl FindMyKey {
    pub(crate) fn restart(&mut self, seed: u64, terrain: Terrain, fog: bool) -> Result<(), FieldError> {
        match terrain {
            Terrain::Dealt(holes) => self.deal(seed, holes, fog),
            Terrain::Map(field) => {
                self.begin(if fog { field.fit_for_fog()? } else { field });
                (self.seed, self.fog, self.field_is_given) = (seed, fog, true);
            }
        }
        Ok(())
    }

    fn settings(&self) -> Settings {
        Settings { seed: self.seed, number: self.holes.get(), switch: self.fog }
    }

    fn go(&mut self, direction: Direction) {
        match self.game.player().towards(direction) {
            Some(cell) => self.go_to(cell),
            None => self.remark = Remark::OutOfBounds,
        }
    }

    fn go_to(&mut self, cell: Cell) {
        let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        match directions.into_iter().find(|&direction| self.game.player().towards(direction) == Some(cell)) {
            _ if self.remark == Remark::Marking => self.mark(cell),
            _ if self.marks.contains(cell) => self.remark = Remark::Marked,
            None => self.remark = Remark::TooFar,
            Some(direction) => self.walk(direction),
        }
    }

    fn walk(&mut self, direction: Direction) {
        self.remark = Remark::None;
        match self.game.step(direction) {
            Step::Fell => self.streak = 0,
            Step::Found if !self.is_retry && !self.game.was_helped() => {
                self.streak = self.streak.saturating_add(1)
            }
            _ => {}
        }
    }

    fn mark(&mut self, cell: Cell) {
        let cells = Cells::of(cell);
        (self.marks, self.remark) = match self.is_hidden(cell) {
            false => (self.marks, Remark::CannotMark),
            true if self.marks.contains(cell) => (self.marks - cells, Remark::None),
            true => (self.marks | cells, Remark::None),
        };
    }

    /// A fall can be undone, so only a win lifts the fog.
    fn is_hidden(&self, cell: Cell) -> bool {
        let game = &self.game;
        self.fog && cell != game.field().key() && !game.has_stood_on(cell) && game.end() != Some(Step::Found)
    }

    fn deal(&mut self, seed: u64, holes: Holes, fog: bool) {
        (self.seed, self.holes, self.fog, self.field_is_given) = (seed, holes, fog, false);
        self.begin(if fog { Field::from_seed_for_fog(holes, seed) } else { Field::from_seed(holes, seed) });
    }

    fn begin(&mut self, field: Field) {
        self.game = Game::new(field);
        self.marks = Cells::NONE;
        self.is_retry = self.spent_field == Some(field);
        self.remark = Remark::None;
        self.options = None;
    }
}

fn id_of(cell: Cell) -> Id {
    FIRST_CELL.nth(cell.row() * Cell::SIDE + cell.column())
}

fn cell_of(id: Id) -> Option<Cell> {
    Cell::all().find(|&cell| id_of(cell) == id)
}
