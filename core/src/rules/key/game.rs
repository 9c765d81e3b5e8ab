//! One walk across a field.

use super::{Cell, Cells, Direction, Field, History};

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The player is on the next cell.
    Moved,
    /// The move would leave the field, so the player stays.
    OutOfBounds,
    /// The player fell into a hole.
    Fell,
    /// The player has the key.
    Found,
}

impl Step {
    /// What to tell the player. An ordinary step needs no words.
    pub fn message(self) -> Option<&'static str> {
        match self {
            Self::Moved => None,
            Self::OutOfBounds => Some("Out of boundary! Please try again!"),
            Self::Fell => Some("You fell into the hole. Game Over"),
            Self::Found => Some("Congratulations! You have gotten the Key. Game End"),
        }
    }
}

/// A player on a field. `Display` prints the field as it stands.
#[derive(Clone, Debug)]
pub struct Game {
    field: Field,
    player: Cell,
    stood_on: Cells,
    moves: u32,
    history: History,
    helped: bool,
}

impl Game {
    /// The player at the field's start.
    pub fn new(field: Field) -> Self {
        let player = field.start();
        Self { field, player, stood_on: Cells::of(player), moves: 0, history: History::EMPTY, helped: false }
    }

    /// A game from its parts, if play could have led to them.
    pub(crate) fn from_parts(
        field: Field,
        player: Cell,
        stood_on: Cells,
        moves: u32,
        history: History,
        helped: bool,
    ) -> Option<Self> {
        let ends = field.holes() | Cells::of(field.key());
        let ground = stood_on - ends;
        let walked = Cells::of(field.start()).flood(ground);
        let mut oldest = player;
        for direction in history.iter().rev() {
            oldest = oldest.towards(direction.opposite()).filter(|&cell| ground.contains(cell))?;
        }
        let forgotten = moves.checked_sub(history.len().into())?;
        let possible = walked == ground
            && stood_on - walked.with_steps() == Cells::NONE
            && stood_on.contains(player)
            && ground.contains(oldest)
            && (forgotten > 0 || oldest == field.start());
        possible.then_some(Self { field, player, stood_on, moves, history, helped })
    }

    /// The field.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Where the player is.
    pub fn player(&self) -> Cell {
        self.player
    }

    /// Whether the player has been on `cell`. Undoing a move does not forget it.
    pub fn has_stood_on(&self, cell: Cell) -> bool {
        self.stood_on.contains(cell)
    }

    pub(crate) fn stood_on(&self) -> Cells {
        self.stood_on
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The moves made and not undone.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Whether a hint or an undo has been used.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    /// [`Step::Fell`] or [`Step::Found`], once the game is over.
    pub fn end(&self) -> Option<Step> {
        if self.field.is_hole(self.player) {
            Some(Step::Fell)
        } else {
            (self.player == self.field.key()).then_some(Step::Found)
        }
    }

    /// Moves one cell. Once the game is over, it only says again how it ended.
    pub fn step(&mut self, direction: Direction) -> Step {
        if let Some(end) = self.end() {
            return end;
        }
        let Some(next) = self.player.towards(direction) else {
            return Step::OutOfBounds;
        };
        self.player = next;
        self.stood_on = self.stood_on | Cells::of(next);
        self.moves = self.moves.saturating_add(1);
        self.history.push(direction);
        self.end().unwrap_or(Step::Moved)
    }

    /// The next move of a shortest route, while the game goes on. It counts as help.
    pub fn hint(&mut self) -> Option<Direction> {
        let (direction, _) = self.field.way_from(self.player).filter(|_| self.end().is_none())?;
        self.helped = true;
        Some(direction)
    }

    /// Takes back a move, even a fall, and says whether it could. It counts as help.
    ///
    /// The latest 256 moves can be undone. A win is final.
    pub fn undo(&mut self) -> bool {
        if self.end() == Some(Step::Found) {
            return false;
        }
        let Some(previous) = self.history.pop().and_then(|latest| self.player.towards(latest.opposite()))
        else {
            return false;
        };
        self.player = previous;
        self.moves -= 1;
        self.helped = true;
        true
    }
}
