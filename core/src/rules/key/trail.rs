//! The moves that can still be undone or redone.

use super::Direction;

/// The latest 256 moves, at two bits each. Pushing another forgets the oldest.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Trail {
    /// A ring. `u8` positions wrap at its end by themselves.
    packed: [u8; 64],
    next: u8,
    len: u16,
    /// How many moves from `next` on have been popped, and can be made again.
    undone: u16,
}

/// The rest of the ring holds forgotten moves, which do not count.
impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        (self.len, self.undone) == (other.len, other.undone)
            && (0..self.len + self.undone).all(|index| self.get(index) == other.get(index))
    }
}

impl Trail {
    pub const CAPACITY: u16 = 256;
    pub const EMPTY: Self = Self { packed: [0; _], next: 0, len: 0, undone: 0 };

    pub fn len(&self) -> u16 {
        self.len
    }

    pub fn undone(&self) -> u16 {
        self.undone
    }

    /// The move that was popped last.
    pub fn next_undone(&self) -> Option<Direction> {
        (self.undone > 0).then(|| self.get(self.len))
    }

    /// Pushing the move that was popped last redoes it. Pushing any other move forgets the undone moves.
    pub fn push(&mut self, direction: Direction) {
        self.undone = if self.next_undone() == Some(direction) { self.undone - 1 } else { 0 };
        let shift = self.next % 4 * 2;
        if let Some(byte) = self.packed.get_mut(usize::from(self.next / 4)) {
            *byte = (*byte & !(3 << shift)) + ((direction as u8) << shift);
        }
        self.next = self.next.wrapping_add(1);
        self.len = Self::CAPACITY.min(self.len + 1);
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.len = self.len.checked_sub(1)?;
        self.next = self.next.wrapping_sub(1);
        self.undone += 1;
        self.next_undone()
    }

    /// The move at `index`, from the oldest. The undone ones follow the others.
    pub fn get(&self, index: u16) -> Direction {
        let position = self.next.wrapping_sub(self.len as u8).wrapping_add(index as u8);
        let byte = self.packed.get(usize::from(position / 4)).copied().unwrap_or(0);
        Self::direction(byte >> (position % 4 * 2))
    }

    /// The direction in the lowest two bits: the inverse of `as u8`.
    pub fn direction(bits: u8) -> Direction {
        match bits & 3 {
            0 => Direction::Up,
            1 => Direction::Down,
            2 => Direction::Left,
            _ => Direction::Right,
        }
    }
}
