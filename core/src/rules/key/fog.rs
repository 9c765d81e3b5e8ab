//! A player who never guesses, to prove that a fog field is fair.

use super::{Cells, Field, FieldError};

impl Field {
    /// This field, if it can be won in fog with no guess. Every field dealt for fog can.
    pub fn fit_for_fog(self) -> Result<Self, FieldError> {
        self.deductions_in_fog().map(|_| self).ok_or(FieldError::NeedsGuess)
    }

    /// How many rounds of deduction it takes to win in fog, or `None` if it takes a guess.
    ///
    /// Walking on from a 0 is free. A round applies two rules to the other numbers:
    /// one with as many hidden neighbours as missing holes has a hole in each, and
    /// one whose holes are all known has ground in the rest. Nothing subtler is
    /// used, so nothing subtler is asked of the player.
    pub(super) fn deductions_in_fog(&self) -> Option<u8> {
        let key = Cells::of(self.key);
        let zeros = Cells::ALL - self.holes.with_neighbours();
        let mut stood_on = Cells::of(self.start);
        let mut safe = stood_on | key;
        let mut holes = Cells::NONE;
        let mut rounds = 0;
        // Each pass learns about another cell or is the last.
        loop {
            stood_on = stood_on.flood(safe);
            if stood_on.contains(self.key) {
                return Some(rounds);
            }
            let around_zeros = (stood_on & zeros).with_neighbours();
            if around_zeros - safe != Cells::NONE {
                safe = safe | around_zeros;
                continue;
            }

            let hidden = Cells::ALL - safe - holes;
            let clues = || (stood_on & hidden.with_neighbours()).iter();
            for clue in clues() {
                let suspects = Cells::of(clue).with_neighbours() - safe;
                if suspects.count() == self.holes_around(clue) {
                    holes = holes | suspects;
                }
            }
            for clue in clues() {
                let around = Cells::of(clue).with_neighbours();
                if (around & holes).count() == self.holes_around(clue) {
                    safe = safe | (around - holes);
                }
            }
            if hidden & safe == Cells::NONE {
                return None;
            }
            rounds += 1;
        }
    }
}
