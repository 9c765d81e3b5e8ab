//! A hint in fog: what settles a cell, and why.

use super::solver::{Deduction, Knowledge, Rule};
use super::{Cell, Cells, Field};
use crate::text::{Out, Text, display_as_text, text};

/// One step of reasoning. `Display` gives the reason in one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson {
    field: Field,
    /// `None` if there is nothing to work out, as known ground is within reach.
    reason: Option<(Rule, [Cell; 2])>,
    pub(super) settled: Cells,
}

impl Lesson {
    /// The easiest step that `known` allows, nearest to the `player`.
    pub(super) fn find(field: Field, known: Knowledge, player: Cell) -> Option<Self> {
        let within_reach = (known.open.with_steps() & known.settled) - known.open - field.holes;
        if within_reach != Cells::NONE {
            return Some(Self { field, reason: None, settled: within_reach });
        }
        let nearest_by = |rule: &Rule| {
            let mut nearest: Option<Deduction> = None;
            let distance = |deduction: Deduction| deduction.numbers[0].distance(player);
            known.deduce(*rule, &mut |next| {
                if nearest.is_none_or(|nearest| distance(next) < distance(nearest)) {
                    nearest = Some(next);
                }
            });
            nearest
        };
        let Deduction { rule, numbers, settled } =
            [Rule::AllGround, Rule::AllHoles, Rule::Pair].iter().find_map(nearest_by)?;
        Some(Self { field, reason: Some((rule, numbers)), settled })
    }

    /// The cells whose numbers it reasons from: none, one or a pair.
    pub fn numbers(&self) -> impl Iterator<Item = Cell> + use<> {
        self.number_cells().iter()
    }

    /// The cells that it shows to be holes.
    pub fn holes(&self) -> impl Iterator<Item = Cell> + use<> {
        (self.settled & self.field.holes).iter()
    }

    /// The cells that it shows to be ground.
    pub fn ground(&self) -> impl Iterator<Item = Cell> + use<> {
        (self.settled - self.field.holes).iter()
    }

    fn number_cells(&self) -> Cells {
        self.reason.map_or(Cells::NONE, |(_, [first, second])| Cells::of(first) | Cells::of(second))
    }
}

impl Text for Lesson {
    fn write(&self, out: Out<'_>) {
        let Some((rule, cells)) = self.reason else {
            return "Ground that is known to be safe is within reach, so walk there.".write(out);
        };
        let [first, second] = cells.map(|cell| self.field.holes_around(cell));
        let [first_side, second_side] = sides(cells);
        let holes = (self.settled & self.field.holes).count();
        let are_holes = if holes == 1 { "cell is a hole" } else { "cells are holes" };
        match (rule, holes) {
            (Rule::AllGround, _) => {
                text!("This {} lacks no hole, so its hidden cells are ground.", first).write(out)
            }
            (Rule::AllHoles, _) => {
                text!("This {} still lacks {}, so its {} hidden {}.", first, holes, holes, are_holes)
                    .write(out)
            }
            (Rule::Pair, 0) => text!(
                "What the {} {} lacks also fills the {} {}, \
                 so the {} {}'s other cells are ground.",
                first_side,
                first,
                second_side,
                second,
                second_side,
                second
            )
            .write(out),
            (Rule::Pair, _) => {
                text!(
                    "The {} {} lacks {} more than the {} {}, \
                     so its {} own {}",
                    first_side,
                    first,
                    holes,
                    second_side,
                    second,
                    holes,
                    are_holes
                )
                .write(out);
                let has_ground = self.settled - self.field.holes != Cells::NONE;
                let message = if has_ground { "; the other's own are ground." } else { "." };
                message.write(out)
            }
        }
    }
}

display_as_text!(Lesson);

/// Words that tell two numbers apart.
fn sides([first, second]: [Cell; 2]) -> [&'static str; 2] {
    let [earlier, later] = if first.row() == second.row() { ["left", "right"] } else { ["upper", "lower"] };
    if first.0 < second.0 { [earlier, later] } else { [later, earlier] }
}
