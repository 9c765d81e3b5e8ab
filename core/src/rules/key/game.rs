//! One walk across a field.

use super::{Cell, Cells, Direction, Field, Trail};

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
    /// The next cell is marked, so the player stays.
    Blocked,
}

impl Step {
    /// What to tell the player. An ordinary step needs no words.
    pub fn message(self) -> Option<&'static str> {
        match self {
            Self::Moved => None,
            Self::OutOfBounds => Some("Out of boundary! Please try again!"),
            Self::Fell => Some("You fell into the hole. Game Over"),
            Self::Found => Some("Congratulations! You have gotten the Key. Game End"),
            Self::Blocked => Some("That cell is marked. Unmark it to go there."),
        }
    }
}

/// A player on a field. `Display` prints the field as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    // Loading a save sets these fields, and then checks them with `is_possible`.
    pub(crate) field: Field,
    pub(crate) player: Cell,
    /// The cells that have been stood on, or have opened by themselves.
    pub(crate) open: Cells,
    /// Hidden cells that the player takes for holes.
    pub(crate) marks: Cells,
    /// Cells that a lesson has shown to be ground.
    pub(crate) cleared: Cells,
    pub(crate) moves: u32,
    pub(crate) trail: Trail,
    pub(crate) helped: bool,
    pub(crate) opens_zeros: bool,
}

impl Game {
    /// The player at the field's start.
    pub fn new(field: Field) -> Self {
        Self {
            field,
            player: field.start(),
            open: Cells::of(field.start()),
            marks: Cells::NONE,
            cleared: Cells::NONE,
            moves: 0,
            trail: Trail::EMPTY,
            helped: false,
            opens_zeros: false,
        }
    }

    /// As [`new`](Self::new), but the ground around a 0 opens by itself, as it does in a level.
    pub fn opening_zeros(field: Field) -> Self {
        let mut game = Self::new(field);
        game.opens_zeros = true;
        game.open_zeros();
        game
    }

    /// Another try at the same field.
    #[must_use]
    pub fn restarted(&self) -> Self {
        if self.opens_zeros { Self::opening_zeros(self.field) } else { Self::new(self.field) }
    }

    /// Whether play could have led to this.
    pub(crate) fn is_possible(&self) -> bool {
        let Self { field, player, open, trail, .. } = self;
        let ground = self.open_ground();
        let walked = Cells::of(field.start()).flood(ground);
        let oldest = (0..trail.len()).rev().try_fold(*player, |cell, index| {
            cell.towards(trail.get(index).opposite()).filter(|&cell| ground.contains(cell))
        });
        let (Some(oldest), Some(forgotten)) = (oldest, self.moves.checked_sub(trail.len().into())) else {
            return false;
        };
        let strays =
            (*open - walked.with_steps()) | (self.marks & self.known()) | (self.cleared & field.holes());
        walked == ground
            && strays == Cells::NONE
            && open.contains(*player)
            && ground.contains(oldest)
            && (forgotten > 0 || oldest == field.start())
    }

    /// The field.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Where the player is.
    pub fn player(&self) -> Cell {
        self.player
    }

    /// Whether the player has been on `cell`, or it has opened by itself. Undoing a move does not forget it.
    pub fn has_stood_on(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    /// Whether `cell` is marked as a hole.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.marks.contains(cell)
    }

    /// Whether any cell is marked.
    pub fn has_marks(&self) -> bool {
        self.marks != Cells::NONE
    }

    /// Whether `cell` is not yet open, but a [`lesson`](Self::lesson) has shown it to be ground.
    pub fn is_cleared(&self, cell: Cell) -> bool {
        (self.cleared - self.open).contains(cell)
    }

    /// The moves made and not undone.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Whether a hint has been used, or a fall undone.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    /// Whether [`undo`](Self::undo) has a move to take back.
    pub fn can_undo(&self) -> bool {
        self.trail.len() > 0 && self.end() != Some(Step::Found)
    }

    /// Whether [`redo`](Self::redo) has a move to make again.
    pub fn can_redo(&self) -> bool {
        self.trail.undone() > 0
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
        if self.is_marked(next) {
            return Step::Blocked;
        }
        self.player = next;
        self.open = self.open | Cells::of(next);
        self.moves = self.moves.saturating_add(1);
        self.trail.push(direction);
        self.end().unwrap_or_else(|| {
            self.open_zeros();
            Step::Moved
        })
    }

    /// Walks across open ground to `cell`, and gives the last step. `None` if there is no such way.
    ///
    /// A walk to a hidden cell stops beside it, so that only a step from there takes the risk. A walk to a marked cell
    /// does not start.
    pub fn walk_to(&mut self, cell: Cell) -> Option<Step> {
        if self.is_marked(cell) {
            return Some(self.end().unwrap_or(Step::Blocked));
        }
        let ground = self.open_ground();
        let is_safe = (self.known() - self.field.holes()).contains(cell);
        let mut last_step = None;
        while let Some((direction, moves)) = ground.way(self.player, cell)
            && last_step.is_none_or(|step| step == Step::Moved && (is_safe || moves > 1))
        {
            last_step = Some(self.step(direction));
        }
        last_step
    }

    /// Marks a hidden cell as a hole, or takes its mark off. Says whether it could.
    pub fn toggle_mark(&mut self, cell: Cell) -> bool {
        let hidden = Cells::of(cell) - self.known();
        self.marks = (self.marks - hidden) | (hidden - self.marks);
        hidden != Cells::NONE
    }

    /// The next move of a shortest route, while the game goes on. It counts as help.
    pub fn hint(&mut self) -> Option<Direction> {
        let (direction, _) = self.field.way_from(self.player).filter(|_| self.end().is_none())?;
        self.helped = true;
        Some(direction)
    }

    /// Takes back a move, even a fall, and says whether it could. Undoing a fall counts as help.
    ///
    /// The latest 256 moves can be undone. A win is final.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        let Some(previous) = self.trail.pop().and_then(|latest| self.player.towards(latest.opposite()))
        else {
            return false;
        };
        self.helped |= self.end() == Some(Step::Fell);
        self.player = previous;
        self.moves -= 1;
        true
    }

    /// Makes the latest undone move again, if no other move has been made since.
    pub fn redo(&mut self) -> Option<Step> {
        self.trail.next_undone().map(|direction| self.step(direction))
    }

    /// The cells that hide nothing from the player.
    pub(super) fn known(&self) -> Cells {
        self.open | self.cleared | Cells::of(self.field.key())
    }

    pub(super) fn open_ground(&self) -> Cells {
        self.open - self.field.holes() - Cells::of(self.field.key())
    }

    fn open_zeros(&mut self) {
        let mut before = Cells::NONE;
        while self.opens_zeros && self.open != before {
            before = self.open;
            self.open = before | (self.field.around_zeros(before) - Cells::of(self.field.key()));
        }
        self.marks = self.marks - self.open;
    }
}
