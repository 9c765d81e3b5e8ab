//! A hint in fog: what settles a cell, and why.

use core::fmt;

use super::solver::{Deduction, Knowledge, Rule};
use super::{Cell, Cells, Field, Game};
use crate::save::{Reader, Writer};
use crate::text::{Out, Shown, Text, Written, display_as_text, text};

/// One step of reasoning. `Display` gives the reason in short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson {
    field: Field,
    reason: Reason,
    /// The cells that were not yet settled before this lesson.
    hidden: Cells,
    pub(super) settled: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reason {
    WrongMark,
    /// There is nothing to work out, as known ground is within reach.
    WithinReach,
    Numbers(Rule, [Cell; 2]),
}

impl Game {
    /// A hint in fog: a wrong mark, or else the next step of reasoning. The lesson marks the holes and clears the
    /// ground that it finds, and counts as help.
    ///
    /// `None` once the game is over, and on a field that takes a guess.
    pub fn lesson(&mut self) -> Option<Lesson> {
        let holes = self.field.holes();
        let known =
            Knowledge { holes, open: self.open_ground(), settled: self.known() | (self.marks & holes) };
        let lesson = Lesson::find(self.field, known, self.marks - holes, self.player)
            .filter(|_| self.end().is_none())?;
        self.cleared = self.cleared | (lesson.settled - holes);
        self.marks = (self.marks | lesson.settled) - self.cleared;
        self.helped = true;
        Some(lesson)
    }
}

impl Lesson {
    /// The easiest step that `known` allows, nearest to the `player`. Correcting any of `wrong_marks` comes first.
    pub(super) fn find(field: Field, known: Knowledge, wrong_marks: Cells, player: Cell) -> Option<Self> {
        let hidden = Cells::ALL - known.settled;
        if let Some(mark) = wrong_marks.iter().next() {
            return Some(Self { field, reason: Reason::WrongMark, hidden, settled: Cells::of(mark) });
        }
        let within_reach = (known.open.with_steps() & known.settled) - known.open - field.holes;
        if within_reach != Cells::NONE {
            return Some(Self { field, reason: Reason::WithinReach, hidden, settled: within_reach });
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
        Some(Self { field, reason: Reason::Numbers(rule, numbers), hidden, settled })
    }

    /// Writes the lesson in 16 bytes, for a program's snapshot.
    pub fn save(&self, out: &mut Writer<'_>) {
        out.u64(self.hidden.0);
        out.u64(if self.reason == Reason::WrongMark { self.settled.0 } else { 0 });
    }

    /// Works out again the lesson that [`save`](Self::save) wrote, which `game` has just given.
    pub fn load(input: &mut Reader<'_>, game: &Game) -> Option<Self> {
        let field = *game.field();
        let open = game.open_ground();
        let known =
            Knowledge { holes: field.holes, open, settled: (Cells::ALL - Cells(input.u64()?)) | open };
        Self::find(field, known, Cells(input.u64()?) - field.holes, game.player())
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

    /// The hidden cells that touch both numbers of a pair.
    pub fn shared(&self) -> impl Iterator<Item = Cell> + use<> {
        match self.reason {
            Reason::Numbers(Rule::Pair, [first, second]) => {
                self.hidden_around(first) & self.hidden_around(second)
            }
            _ => Cells::NONE,
        }
        .iter()
    }

    /// The reason step by step, for a beginner. It calls the [shared](Self::shared) cells `?`.
    pub fn explanation(&self) -> impl fmt::Display + Text + '_ {
        Shown(Written(|out| self.explain(out)))
    }

    fn explain(&self, out: Out<'_>) {
        let Reason::Numbers(rule, cells) = self.reason else { return self.write(out) };
        let numbers = cells.map(|cell| self.field.holes_around(cell));
        let [first_need, second_need] =
            cells.map(|cell| (self.hidden_around(cell) & self.field.holes).count());
        let [first_side, second_side] = sides(cells);
        let (first, second) =
            (text!("{} {}", first_side, numbers[0]), text!("{} {}", second_side, numbers[1]));
        let holes = (self.settled & self.field.holes).count();
        let are_holes = if holes == 1 { "cell is a hole" } else { "cells are holes" };
        match (rule, holes) {
            (Rule::AllGround | Rule::AllHoles, _) => self.write(out),
            (Rule::Pair, 0) => text!(
                "The ? cells touch both numbers. The {} needs {} among them, which is all that the {} needs too.",
                first,
                holes_in_words(first_need),
                second
            )
            .write(out),
            (Rule::Pair, _) => text!(
                "The ? cells touch both numbers. The {} lets them hold only {}. \
                 The {} needs {}, so its other {}.",
                second,
                holes_in_words(second_need),
                first,
                in_words(first_need),
                are_holes
            )
            .write(out),
        }
        if rule == Rule::Pair && self.settled - self.field.holes != Cells::NONE {
            text!(" The {}'s other {}.", second, self.are_ground()).write(out);
        }
    }

    fn are_ground(&self) -> &'static str {
        if (self.settled - self.field.holes).count() == 1 { "cell is ground" } else { "cells are ground" }
    }

    fn hidden_around(&self, number: Cell) -> Cells {
        Cells::of(number).with_neighbours() & self.hidden
    }

    fn number_cells(&self) -> Cells {
        match self.reason {
            Reason::Numbers(_, [first, second]) => Cells::of(first) | Cells::of(second),
            _ => Cells::NONE,
        }
    }
}

impl Text for Lesson {
    fn write(&self, out: Out<'_>) {
        let (rule, cells) = match self.reason {
            Reason::WrongMark => return "One mark was wrong: that cell is ground.".write(out),
            Reason::WithinReach => {
                return "Safe ground is within reach, so walk there.".write(out);
            }
            Reason::Numbers(rule, cells) => (rule, cells),
        };
        let [first, second] = cells.map(|cell| self.field.holes_around(cell));
        let [first_side, second_side] = sides(cells);
        let holes = (self.settled & self.field.holes).count();
        let are_holes = if holes == 1 { "cell is a hole" } else { "cells are holes" };
        match (rule, holes) {
            (Rule::AllGround, _) => {
                text!("This {} needs no more holes, so its hidden {}.", first, self.are_ground()).write(out)
            }
            (Rule::AllHoles, 1) => {
                text!("This {} still needs a hole and has one hidden cell, so that is the hole.", first)
                    .write(out)
            }
            (Rule::AllHoles, _) => {
                let count = in_words(holes);
                text!(
                    "This {} still needs {} holes and has {} hidden cells, so each is a hole.",
                    first,
                    count,
                    count
                )
                .write(out)
            }
            (Rule::Pair, 0) => text!(
                "The {} {} needs all of its holes beside the {} {}, so the {} {}'s other {}.",
                first_side,
                first,
                second_side,
                second,
                second_side,
                second,
                self.are_ground()
            )
            .write(out),
            (Rule::Pair, _) => {
                text!(
                    "The {} {} needs {} more than the {} {}, so its other {}.",
                    first_side,
                    first,
                    holes_in_words(holes),
                    second_side,
                    second,
                    are_holes
                )
                .write(out);
                if self.settled - self.field.holes != Cells::NONE {
                    text!(" The {} {}'s other {}.", second_side, second, self.are_ground()).write(out);
                }
            }
        }
    }
}

display_as_text!(Lesson);

/// A count is a word, so that a digit in a hint is always a number on the field.
fn in_words(count: u8) -> &'static str {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven"];
    words.get(usize::from(count)).unwrap_or(&"eight")
}

fn holes_in_words(count: u8) -> impl Text {
    Written(move |out| text!("{} {}", in_words(count), if count == 1 { "hole" } else { "holes" }).write(out))
}

/// Words that tell two numbers apart.
fn sides([first, second]: [Cell; 2]) -> [&'static str; 2] {
    let [earlier, later] = if first.row() == second.row() { ["left", "right"] } else { ["upper", "lower"] };
    if first.0 < second.0 { [earlier, later] } else { [later, earlier] }
}
