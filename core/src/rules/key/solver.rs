//! A player who never guesses. It proves a fog field fair, grades it, and gives the hints.

use super::{Cell, Cells, Field, FieldError};

/// The ways of reasoning from numbers, easiest first. Nothing subtler is asked of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    /// A number whose holes are all known has ground in its other cells.
    AllGround,
    /// A number that lacks as many holes as it has hidden cells has a hole in each.
    AllHoles,
    /// Two numbers share hidden cells, and the first lacks `n` more holes than the second. If the first has just `n`
    /// unshared cells, they are holes, and the second's unshared cells are ground.
    Pair,
}

/// One use of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deduction {
    pub rule: Rule,
    /// The cells of the two numbers. A single-number rule gives the same cell twice.
    pub numbers: [Cell; 2],
    pub settled: Cells,
}

/// What a player has found out.
#[derive(Clone, Copy)]
pub(super) struct Knowledge {
    /// Read only for what the player could work out too: how many holes a number still lacks.
    pub holes: Cells,
    /// The ground whose numbers show.
    pub open: Cells,
    /// Every cell that is known to be a hole or ground.
    pub settled: Cells,
}

impl Knowledge {
    /// Gives `visit` every deduction that `rule` allows.
    pub fn deduce(&self, rule: Rule, visit: &mut dyn FnMut(Deduction)) {
        let hidden_around = |number: Cell| Cells::of(number).with_neighbours() - self.settled;
        let lacking = |hidden: Cells| (hidden & self.holes).count();
        for first in self.numbers_beside(Cells::ALL - self.settled) {
            let hidden = hidden_around(first);
            // The single-number rules are the pair rule, with nothing on one side.
            let mut compare = |second: Cell, more: Cells, fewer: Cells| {
                let settled = (more - fewer) | (fewer - more);
                if settled != Cells::NONE && lacking(more) == lacking(fewer) + (more - fewer).count() {
                    visit(Deduction { rule, numbers: [first, second], settled });
                }
            };
            match rule {
                Rule::AllGround => compare(first, Cells::NONE, hidden),
                Rule::AllHoles => compare(first, hidden, Cells::NONE),
                Rule::Pair => {
                    for second in self.numbers_beside(hidden) {
                        compare(second, hidden, hidden_around(second));
                    }
                }
            }
        }
    }

    fn numbers_beside(&self, cells: Cells) -> impl Iterator<Item = Cell> {
        (self.open & cells.with_neighbours()).iter()
    }

    /// Applies `rule` everywhere at once, and says whether that settled anything.
    fn learn(&mut self, rule: Rule) -> bool {
        let before = *self;
        before.deduce(rule, &mut |deduction| self.settled = self.settled | deduction.settled);
        self.settled != before.settled
    }
}

/// The reasoning that it takes to reach the key. Walking on from a 0 is free.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Rounds of the two single-number rules.
    pub rounds: u8,
    /// Points at which the single-number rules are stuck, and the pair rule is needed.
    pub pairs: u8,
}

impl Field {
    /// This field, if the two single-number rules win it in fog. Every field dealt for fog passes.
    pub fn fit_for_fog(self) -> Result<Self, FieldError> {
        self.effort(false).map(|_| self).ok_or(FieldError::NeedsGuess)
    }

    /// The effort to win this field in fog, or `None` if winning takes a guess.
    pub(super) fn effort(&self, may_pair: bool) -> Option<Effort> {
        let start = Cells::of(self.start);
        let mut known = Knowledge { holes: self.holes, open: start, settled: start | Cells::of(self.key) };
        let mut effort = Effort { rounds: 0, pairs: 0 };
        // Each pass settles another cell or is the last.
        loop {
            known.open = known.open.flood(known.settled - self.holes);
            if known.open.contains(self.key) {
                return Some(effort);
            }
            let around_zeros = self.around_zeros(known.open) - known.settled;
            if around_zeros != Cells::NONE {
                known.settled = known.settled | around_zeros;
                continue;
            }
            known.learn(Rule::AllHoles);
            if known.learn(Rule::AllGround) {
                effort.rounds += 1;
            } else if may_pair && known.learn(Rule::Pair) {
                effort.pairs += 1;
            } else {
                return None;
            }
        }
    }
}
