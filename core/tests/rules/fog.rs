use std::collections::HashMap;

use labcade_core::rules::key::Direction::{Down, Left, Right, Up};
use labcade_core::rules::key::{Cell, Field, Game, Holes, Step};

use crate::key::{FIELD, assert_well_dealt, hole_counts};
use crate::{STUCK_VALUES, Stuck};

/// A player who sees only the printed fog, and shares no code with the dealer.
struct Solver {
    game: Game,
    is_hole: HashMap<(i8, i8), bool>,
    only_zeros: bool,
}

fn place(cell: Cell) -> (i8, i8) {
    (cell.row() as i8, cell.column() as i8)
}

impl Solver {
    fn wins(field: Field, only_zeros: bool) -> bool {
        let is_hole = HashMap::from([(place(field.start()), false), (place(field.key()), false)]);
        let mut solver = Self { game: Game::new(field), is_hole, only_zeros };
        loop {
            let known = solver.is_hole.len();
            solver.explore(&mut Vec::new());
            solver.deduce();
            if solver.game.end().is_some() || solver.is_hole.len() == known {
                return solver.game.end() == Some(Step::Found);
            }
        }
    }

    /// Walks to every cell known to be safe, and back.
    fn explore(&mut self, visited: &mut Vec<Cell>) {
        let here = self.game.player();
        visited.push(here);
        for (there, back) in [(Up, Down), (Down, Up), (Left, Right), (Right, Left)] {
            let next = here.towards(there).filter(|next| !visited.contains(next));
            if self.game.end().is_none()
                && next.is_some_and(|next| self.is_hole.get(&place(next)) == Some(&false))
            {
                assert_ne!(self.game.step(there), Step::Fell);
                self.explore(visited);
                self.game.step(back);
            }
        }
    }

    fn deduce(&mut self) {
        let text = self.game.in_fog().to_string();
        let own = text.chars().last().unwrap().to_string();
        for (at, shown) in (0..64).zip(text.split_whitespace()) {
            let Ok(number) = shown.replace('C', &own).parse::<usize>() else { continue };
            let around = (0..9).map(|offset| (at / 8 + offset / 3 - 1, at % 8 + offset % 3 - 1));
            let around: Vec<_> =
                around.filter(|(row, column)| (0..8).contains(row) && (0..8).contains(column)).collect();
            let hidden: Vec<_> = around.iter().filter(|cell| !self.is_hole.contains_key(cell)).collect();
            let missing = number - around.iter().filter(|cell| self.is_hole.get(cell) == Some(&true)).count();
            if (number == 0 || !self.only_zeros) && (missing == 0 || missing == hidden.len()) {
                self.is_hole.extend(hidden.into_iter().map(|&cell| (cell, missing > 0)));
            }
        }
    }
}

#[test]
fn a_solver_that_never_guesses_wins_1000_fields_and_most_need_deduction() {
    let fields: Vec<_> = (0..1_000).map(|seed| Field::from_seed_for_fog(Holes::default(), seed)).collect();
    for field in &fields {
        assert!(Solver::wins(*field, false), "{field}");
    }
    let by_zeros_alone = fields.iter().filter(|field| Solver::wins(**field, true)).count();
    assert!(by_zeros_alone <= 10, "{by_zeros_alone}");
}

#[test]
fn every_hole_count_deals_a_fair_field_with_any_generator() {
    for holes in hole_counts() {
        let seeded = (0..10).map(|seed| Field::from_seed_for_fog(holes, seed));
        for field in seeded.chain(STUCK_VALUES.map(|value| Field::deal_for_fog(holes, &mut Stuck(value)))) {
            assert_well_dealt(&field, holes);
            assert!(Solver::wins(field, false), "{field}");
        }
    }
}

#[test]
fn the_dealers_judgement_agrees_with_the_solver_on_plain_fields() {
    for seed in 0..400 {
        let field = Field::from_seed(Holes::new(1 + (seed % 16) as u8).unwrap(), seed);
        assert_eq!(field.fit_for_fog().is_ok(), Solver::wins(field, false), "{field}");
    }
}

#[test]
fn fog_shows_the_key_the_numbers_stood_on_and_a_hole_fallen_into() {
    let mut game = Game::new(FIELD.parse().unwrap());
    for direction in [Right, Right, Right] {
        game.step(direction);
    }
    game.undo();
    let hidden = "? ? ? ? ? ? ? ? \n";
    let expected =
        format!("2 2 C O ? ? ? ? \n{hidden}? ? K ? ? ? ? ? \n{}Holes around you: 2", hidden.repeat(5));
    assert_eq!(game.in_fog().to_string(), expected);
}
