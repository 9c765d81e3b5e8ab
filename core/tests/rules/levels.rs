use std::collections::{BTreeMap, BTreeSet};

use labcade_core::rules::key::{Cell, Deal, Direction, Field, Game, Level, Step};

use crate::{STUCK_VALUES, Stuck};

type Place = (i8, i8);

fn cell((row, column): Place) -> Option<Cell> {
    Cell::new(row.try_into().ok()?, column.try_into().ok()?)
}

fn place(cell: Cell) -> Place {
    (cell.row() as i8, cell.column() as i8)
}

/// Grades a field from its numbers alone, and shares no code with the dealer.
struct Grader {
    field: Field,
    is_hole: BTreeMap<Place, bool>,
    walked: BTreeSet<Place>,
}

impl Grader {
    /// The rounds of the single-number rules, and the points at which it took the pair rule.
    fn effort(field: Field) -> Option<(u32, u32)> {
        let (start, key) = (place(field.start()), place(field.key()));
        let mut grader =
            Self { field, is_hole: [(start, false), (key, false)].into(), walked: [start].into() };
        let (mut rounds, mut pairs) = (0, 0);
        loop {
            grader.walk();
            if grader.walked.contains(&key) {
                return Some((rounds, pairs));
            }
            if grader.settle_singly(|number, _, _| number == 0, false) {
                continue;
            }
            grader.settle_singly(|_, hidden, lacks| hidden == lacks, true);
            if grader.settle_singly(|_, _, lacks| lacks == 0, false) {
                rounds += 1;
            } else if grader.settle_by_pairs() {
                pairs += 1;
            } else {
                return None;
            }
        }
    }

    fn walk(&mut self) {
        let beside = |&(row, column): &Place| {
            [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        };
        while let Some(next) = (self.walked.iter().flat_map(beside))
            .find(|next| self.is_hole.get(next) == Some(&false) && !self.walked.contains(next))
        {
            assert!(!self.field.is_hole(cell(next).unwrap()));
            self.walked.insert(next);
        }
    }

    /// Each number that shows, its hidden neighbours, and how many holes it lacks.
    fn clues(&self) -> Vec<(usize, BTreeSet<Place>, usize)> {
        let clue = |&(row, column): &Place| {
            let around = (0..9).map(|index| (row + index / 3 - 1, column + index % 3 - 1));
            let number = usize::from(self.field.holes_around(cell((row, column)).unwrap()));
            let found = around.clone().filter(|place| self.is_hole.get(place) == Some(&true)).count();
            let hidden = around.filter(|&place| cell(place).is_some() && !self.is_hole.contains_key(&place));
            (number, hidden.collect(), number - found)
        };
        self.walked.iter().map(clue).collect()
    }

    fn settle_singly(&mut self, applies: fn(usize, usize, usize) -> bool, is_hole: bool) -> bool {
        let known = self.is_hole.len();
        for (number, hidden, lacks) in self.clues() {
            if applies(number, hidden.len(), lacks) {
                self.is_hole.extend(hidden.into_iter().map(|place| (place, is_hole)));
            }
        }
        self.is_hole.len() > known
    }

    fn settle_by_pairs(&mut self) -> bool {
        let (known, clues) = (self.is_hole.len(), self.clues());
        for ((_, more, lacks_more), (_, fewer, lacks_fewer)) in
            clues.iter().flat_map(|first| clues.iter().map(move |second| (first, second)))
        {
            if !more.is_disjoint(fewer) && *lacks_more == lacks_fewer + more.difference(fewer).count() {
                self.is_hole.extend(more.difference(fewer).map(|&place| (place, true)));
                self.is_hole.extend(fewer.difference(more).map(|&place| (place, false)));
            }
        }
        self.is_hole.len() > known
    }
}

#[test]
fn an_independent_solver_confirms_each_grade_with_any_generator() {
    for &level in Level::ALL {
        let seeded = (0..100).map(|seed| Field::from_seed_at(level, seed));
        let fields: Vec<_> =
            seeded.chain(STUCK_VALUES.map(|value| Field::deal_at(level, &mut Stuck(value)))).collect();
        assert!(fields.iter().map(Field::to_string).collect::<BTreeSet<_>>().len() > 100);
        for field in fields {
            let is_right = matches!(
                (level, Grader::effort(field).expect("no guess")),
                (Level::Easy, (2 | 3, 0))
                    | (Level::Medium, (5.., 0))
                    | (Level::Hard, (_, 1 | 2))
                    | (Level::Expert, (_, 3..))
            );
            assert!(is_right, "{level}\n{field}");
            assert!(Cell::all().filter(|&cell| field.is_hole(cell)).count() == 14 && field.par() >= 4);
        }
    }
}

#[test]
fn lessons_alone_win_every_level_and_each_is_true() {
    for (&level, seed) in Level::ALL.iter().flat_map(|level| (0..50).map(move |seed| (level, seed))) {
        let mut game = Deal::Level(level, seed).game();
        // Wrong marks must not mislead it.
        Cell::all()
            .step_by(2 + seed as usize % 9)
            .filter(|_| seed % 2 == 0)
            .for_each(|cell| _ = game.toggle_mark(cell));
        let (field, mut has_paired) = (*game.field(), false);
        for _ in 0..128 {
            let Some(lesson) = game.lesson() else { break };
            assert!(lesson.holes().all(|cell| field.is_hole(cell) && game.is_marked(cell)));
            assert!(lesson.ground().all(|cell| !field.is_hole(cell) && !game.is_marked(cell)));
            assert!(lesson.numbers().all(|cell| game.has_stood_on(cell)));
            // A digit is a number on the field, and a count is a word.
            for words in [lesson.to_string(), lesson.explanation().to_string()] {
                let is_on_the_field =
                    |digit| lesson.numbers().any(|cell| u32::from(field.holes_around(cell)) == digit);
                assert!(
                    words.chars().filter_map(|letter| letter.to_digit(10)).all(is_on_the_field),
                    "{words}"
                );
            }
            has_paired |= lesson.numbers().count() == 2;
            lesson.ground().for_each(|cell| _ = game.walk_to(cell));
        }
        assert!(game.end() == Some(Step::Found) && game.was_helped(), "{level} {seed}");
        assert!(seed % 2 == 0 || has_paired == (level >= Level::Hard), "{level} {seed}");
    }
}

/// One step along the top row, with these `holes` in the second.
fn wall(holes: &str) -> Game {
    let field = format!("CXXXXXXX\n{holes}\n{}XXXXXXXK", "XXXXXXXX\n".repeat(5));
    let mut game = Game::new(field.parse().unwrap());
    game.step(Direction::Right);
    game
}

#[test]
fn a_lesson_starts_from_the_number_nearest_the_player() {
    use Direction::{Down, Left, Right, Up};
    for (steps, nearest) in
        [([Right, Down, Right], (1, 2)), ([Down, Up, Right], (0, 1)), ([Right, Left, Down], (1, 0))]
    {
        let mut game = wall("XXXXXXXX");
        game.undo();
        steps.into_iter().for_each(|step| _ = game.step(step));
        assert_eq!(game.lesson().unwrap().numbers().map(place).collect::<Vec<_>>(), [nearest]);
    }
}

#[test]
fn a_lesson_says_why_in_plain_words() {
    let told = |game: &mut Game| game.lesson().unwrap().to_string();
    assert_eq!(told(&mut wall("XXXOXXXX")), "This 0 needs no more holes, so its hidden cells are ground.");
    assert_eq!(
        told(&mut wall("OOXXXXXX")),
        "This 2 still needs two holes and has two hidden cells, so each is a hole."
    );
    let mut game = wall("OXXXXXXX");
    assert_eq!(
        told(&mut game),
        "The left 1 needs all of its holes beside the right 1, so the right 1's other cells are ground."
    );
    assert!(game.in_fog().to_string().starts_with("1 C . ? ? ? ? ? \n? ? . ? "));
    assert_eq!(told(&mut game), "Safe ground is within reach, so walk there.");

    let field = format!("CXOXXXXX\nXOOXXXXX\n{}XXXXXXXK", "XXXXXXXX\n".repeat(5));
    let mut game = Game::new(field.parse().unwrap());
    game.step(Direction::Right);
    assert_eq!(
        told(&mut game),
        "The right 3 needs two holes more than the left 1, so its other cells are holes."
    );
}

#[test]
fn zeros_open_marks_block_and_a_walk_stops_beside_the_unknown() {
    let field = format!("CXXXXXXX\nXXXXXXXX\nXXXXXXXX\nOOXOOOOO\n{}XXXXXXXK", "XXXXXXXX\n".repeat(3));
    let mut game = Game::opening_zeros(field.parse().unwrap());
    let at = |row, column| Cell::new(row, column).unwrap();
    assert_eq!(Cell::all().filter(|&cell| game.has_stood_on(cell)).count(), 24);
    assert_eq!([game.walk_to(at(7, 7)), game.walk_to(at(0, 0))], [None; 2]);
    assert_eq!((game.walk_to(at(0, 7)), game.moves()), (Some(Step::Moved), 7));
    assert_eq!((game.walk_to(at(3, 4)), game.player()), (Some(Step::Moved), at(2, 4)));
    assert!(game.toggle_mark(at(3, 0)));
    assert_eq!((game.walk_to(at(3, 0)), game.player()), (Some(Step::Blocked), at(2, 4)));

    assert!(game.toggle_mark(at(3, 4)) && !game.toggle_mark(at(2, 2)) && !game.toggle_mark(at(7, 7)));
    assert_eq!((game.step(Direction::Down), game.walk_to(at(3, 4))), (Step::Blocked, Some(Step::Blocked)));
    assert!(game.toggle_mark(at(3, 4)) && !game.was_helped());
    assert_eq!(game.walk_to(at(3, 4)), Some(Step::Fell));
}

#[test]
fn redo_makes_undone_moves_again_until_another_is_made() {
    let mut game = wall("XXXOXXXX");
    game.step(Direction::Down);
    let end = game.player();
    assert_eq!(game.redo(), None);
    assert!(game.undo() && game.undo());
    assert_eq!([game.redo(), game.redo(), game.redo()], [Some(Step::Moved), Some(Step::Moved), None]);
    assert_eq!((game.player(), game.moves()), (end, 2));
    game.undo();
    game.step(Direction::Right);
    assert_eq!(game.redo(), None);
}

#[test]
fn only_a_plain_deal_shows_its_holes_and_a_mark_shows_in_the_fog() {
    assert!(!"key-16-1".parse::<Deal>().unwrap().is_in_fog());
    assert!("key-easy-1".parse::<Deal>().unwrap().is_in_fog());
    let mut game = wall("XXXXXXXX");
    assert!(game.toggle_mark(Cell::new(0, 3).unwrap()));
    assert!(game.in_fog().to_string().starts_with("0 C ? ! ? "), "{}", game.in_fog());
}

#[test]
fn every_route_across_a_daily_field_crosses_four_cells_that_begin_hidden() {
    for (month, day) in (1..=12).flat_map(|month| (1..=28).map(move |day| (month, day))) {
        let date = labcade_core::rules::Date::new(2027, month, day).unwrap();
        let game = Deal::Daily(date).game();
        let (field, mut cell, mut hidden) = (*game.field(), game.player(), 0);
        for step in field.route() {
            cell = cell.towards(step).unwrap();
            hidden += u32::from(!game.has_stood_on(cell) && cell != field.key());
        }
        assert!(hidden >= 4, "{date}");
    }
}
