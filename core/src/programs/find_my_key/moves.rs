//! What an action does on the field: a step, a walk, a mark or help.

use labcade_core::kit::{Action, Input};
use labcade_core::rules::key::{Cell, Direction, Step};

use super::{HINT, HINT_ANYWAY, KeyGame, MARK, REDO, UNDO};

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
    Diagonal,
    /// A hint would cost the win, so the player must ask for the first one twice.
    HintOffered,
}

/// A remark is saved as its index in this list.
pub(super) const REMARKS: [Remark; 15] = {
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
        Diagonal,
        HintOffered,
    ]
};

impl KeyGame {
    pub(super) fn play(&mut self, action: Action) {
        // As in the terminal, a space between moves is no mistake.
        if action == Action::Key(Input::Char(' ')) {
            return;
        }
        let remark = self.remark;
        let aim = self.aim();
        self.remark = Remark::None;
        self.aim = None;
        self.lesson = None;
        let is_win_at_stake = !self.is_practice && !self.game.was_helped() && self.game.end().is_none();
        match (action, remark) {
            (Action::Do(HINT), _) if is_win_at_stake && remark != Remark::HintOffered => {
                self.remark = Remark::HintOffered
            }
            (_, Remark::Marking) => self.act_while_marking(action, aim),
            _ => self.act_on_field(action),
        }
    }

    /// A pointer goes on marking until the player is done, so that a second tap is never a step.
    fn act_while_marking(&mut self, action: Action, aim: Cell) {
        match (action, direction_of(action), cell_of(action)) {
            (_, Some(direction), _) => self.aim = aim.towards(direction).or(Some(aim)),
            (_, _, Some(cell)) => _ = self.game.toggle_mark(cell),
            (Action::Do(MARK), ..) if aim != self.game.player() => {
                return self.act_on_field(Action::Hold { column: aim.column(), row: aim.row() });
            }
            _ => return,
        }
        self.remark = Remark::Marking;
    }

    fn act_on_field(&mut self, action: Action) {
        let is_in_fog = self.is_in_fog();
        let game = &mut self.game;
        let mut step = None;
        let mut remark = Remark::None;
        match (action, cell_of(action)) {
            (Action::Do(UNDO), _) if game.can_undo() => _ = game.undo(),
            _ if game.end().is_some() => return,
            (Action::Do(UNDO), _) => remark = Remark::NothingToUndo,
            (Action::Do(REDO), _) => step = game.redo(),
            (Action::Do(MARK), _) => remark = Remark::Marking,
            (Action::Do(HINT | HINT_ANYWAY), _) if is_in_fog => self.lesson = game.lesson(),
            (Action::Do(HINT | HINT_ANYWAY), _) => remark = game.hint().map_or(remark, Remark::go),
            (Action::Hold { .. }, Some(cell)) => {
                let was_toggled = is_in_fog && game.toggle_mark(cell);
                if !was_toggled {
                    remark = Remark::CannotMark;
                }
            }
            (_, Some(cell)) => {
                let player = game.player();
                let apart = u8::abs_diff;
                remark = match (apart(cell.row(), player.row()), apart(cell.column(), player.column())) {
                    (0, 0) => Remark::None,
                    (1, 1) => Remark::Diagonal,
                    _ => Remark::TooFar,
                };
                step = game.walk_to(cell);
            }
            (Action::Key(input), _) => {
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
        self.aim = cell_of(action).filter(|_| self.remark == Remark::StoppedBeside);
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
        Action::Key(Input::Up) => Some(Direction::Up),
        Action::Key(Input::Down) => Some(Direction::Down),
        Action::Key(Input::Left) => Some(Direction::Left),
        Action::Key(Input::Right) => Some(Direction::Right),
        Action::Key(Input::Char(letter)) => Direction::from_letter(letter),
        _ => None,
    }
}

fn cell_of(action: Action) -> Option<Cell> {
    let (Action::Tap { column, row } | Action::Hold { column, row }) = action else { return None };
    Cell::new(row, column)
}
