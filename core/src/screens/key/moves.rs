//! What an action does on the field: a step, a walk, a mark or help.

use super::{FIRST_CELL, FindMyKey, HINT, MARK, REDO, UNDO};
use crate::programs::game::ledger::{Finish, Streak};
use crate::rules::key::{Cell, Direction, Game, Step};
use crate::screens::Action;
use crate::ui::{Id, Input};

/// The answer to the latest input, while the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    None,
    InvalidDirection,
    OutOfBounds,
    NothingToUndo,
    GoUp,
    GoDown,
    GoLeft,
    GoRight,
    /// The arrows aim at a cell to mark, and the walker stays.
    Marking,
    Blocked,
    CannotMark,
    TooFar,
    StoppedBeside,
}

/// A remark is saved as its place here.
pub(super) const REMARKS: [Remark; 13] = {
    use Remark::*;
    [
        None,
        InvalidDirection,
        OutOfBounds,
        NothingToUndo,
        GoUp,
        GoDown,
        GoLeft,
        GoRight,
        Marking,
        Blocked,
        CannotMark,
        TooFar,
        StoppedBeside,
    ]
};

impl FindMyKey {
    pub(super) fn act_while_marking(&mut self, action: Action, aim: Cell) {
        match (action, direction_of(action)) {
            (_, Some(direction)) => {
                (self.remark, self.aim) = (Remark::Marking, aim.towards(direction).or(Some(aim)))
            }
            (Action::Do(MARK), _) if aim != self.game().player() => {
                self.act_on_field(Action::Hold(id_of(aim)))
            }
            (Action::Do(id) | Action::Hold(id), _) => self.act_on_field(Action::Hold(id)),
            _ => {}
        }
    }

    pub(super) fn act_on_field(&mut self, action: Action) {
        let is_in_fog = self.is_in_fog();
        let game = &mut self.walk.game;
        let (mut step, mut remark) = (None, Remark::None);
        match (action, cell_of(action)) {
            (Action::Do(UNDO), _) if game.undo() => {}
            _ if game.end().is_some() => return,
            (Action::Do(UNDO), _) => remark = Remark::NothingToUndo,
            (Action::Do(REDO), _) => step = game.redo(),
            (Action::Do(MARK), _) => remark = Remark::Marking,
            (Action::Do(HINT), _) if is_in_fog => self.lesson = game.lesson(),
            (Action::Do(HINT), _) => remark = game.hint().map_or(remark, Remark::go),
            (Action::Hold(_), Some(cell)) if is_in_fog && game.toggle_mark(cell) => {}
            (Action::Hold(_), Some(_)) => remark = Remark::CannotMark,
            (_, Some(cell)) => (step, remark) = (game.walk_to(cell), Remark::TooFar),
            (Action::Unbound(input), _) => {
                step = direction_of(action).map(|direction| game.step(direction));
                if matches!(input, Input::Char(_)) {
                    remark = Remark::InvalidDirection;
                }
            }
            _ => {}
        }
        self.remark = match step {
            None => remark,
            Some(Step::OutOfBounds) => Remark::OutOfBounds,
            Some(Step::Blocked) => Remark::Blocked,
            Some(_) if cell_of(action).is_some_and(|cell| cell != game.player()) => Remark::StoppedBeside,
            Some(_) => Remark::None,
        };
        self.keep_score(step);
    }

    /// A win with help neither adds to the streak nor ends it.
    fn keep_score(&mut self, step: Option<Step>) {
        let Game { moves, helped, .. } = *self.game();
        if moves > 0 || helped {
            self.shelf.note_move();
        }
        let (is_won, streak) = match step {
            Some(Step::Found) if helped => (false, Streak::Stands),
            Some(Step::Found) => (true, Streak::Grows),
            Some(Step::Fell) => (false, Streak::Ends),
            _ => return,
        };
        self.shelf.finish(Finish { is_won, streak, score: None });
    }
}

impl Remark {
    pub fn go(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::GoUp,
            Direction::Down => Self::GoDown,
            Direction::Left => Self::GoLeft,
            Direction::Right => Self::GoRight,
        }
    }
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Unbound(Input::Up) => Some(Direction::Up),
        Action::Unbound(Input::Down) => Some(Direction::Down),
        Action::Unbound(Input::Left) => Some(Direction::Left),
        Action::Unbound(Input::Right) => Some(Direction::Right),
        Action::Unbound(Input::Char(letter)) => Direction::from_letter(letter),
        _ => None,
    }
}

pub(super) fn id_of(cell: Cell) -> Id {
    FIRST_CELL.nth(cell.row() * Cell::SIDE + cell.column())
}

fn cell_of(action: Action) -> Option<Cell> {
    let (Action::Do(id) | Action::Hold(id)) = action else { return None };
    Cell::all().find(|&cell| id_of(cell) == id)
}
