use std::collections::{HashMap, VecDeque};

use labcade_core::rules::key::Direction::{self, Down, Left, Right, Up};
use labcade_core::rules::key::{Cell, Field, FieldError, Game, Holes, Step};

use crate::{STUCK_VALUES, Stuck};

pub const FIELD: &str = "\
C X X O X X X X \nO O X X X X X X \nX X K X X X X X \nX X X X X X X X \n\
X X X X X X X X \nX X X X X X X X \nX X X X X X X X \nX X X X X X X O ";

pub fn hole_counts() -> impl Iterator<Item = Holes> {
    (1..=30).map(|count| Holes::new(count).unwrap())
}

fn game() -> Game {
    Game::new(FIELD.parse().unwrap())
}

fn walk(game: &mut Game, letters: &str) -> Step {
    letters
        .chars()
        .map(|letter| game.step(Direction::from_letter(letter).unwrap()))
        .fold(Step::Moved, |_, step| step)
}

fn distance_by_search(field: &Field) -> u8 {
    let (mut distances, mut queue) = (HashMap::from([(field.start(), 0)]), VecDeque::from([field.start()]));
    while let Some(cell) = queue.pop_front() {
        for next in [Up, Down, Left, Right].into_iter().filter_map(|direction| cell.towards(direction)) {
            if !field.is_hole(next) && !distances.contains_key(&next) {
                distances.insert(next, distances[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    distances[&field.key()]
}

pub fn assert_well_dealt(field: &Field, holes: Holes) {
    let text = field.to_string();
    let count = |letter| text.matches(letter).count();
    assert_eq!((count('O'), count('C'), count('K')), (holes.get().into(), 1, 1), "{field}");
    assert_eq!(text.parse(), Ok(*field));
    assert_eq!(field.par(), distance_by_search(field), "{field}");
    assert!(field.par() >= 4, "{field}");
    let mut game = Game::new(*field);
    let route: String = field.route().map(Direction::letter).collect();
    assert_eq!((walk(&mut game, &route), route.len()), (Step::Found, field.par().into()), "{field}");
}

#[test]
fn every_hole_count_deals_a_field_with_a_route() {
    for holes in hole_counts() {
        (0..60).for_each(|seed| assert_well_dealt(&Field::from_seed(holes, seed), holes));
        STUCK_VALUES
            .iter()
            .for_each(|&value| assert_well_dealt(&Field::deal(holes, &mut Stuck(value)), holes));
    }
    assert_eq!(Holes::default().get(), 16);
    assert_eq!(Holes::new(31).unwrap_err().to_string(), "the number of holes must be from 1 to 30");
    assert!(Holes::new(0).is_err());
}

#[test]
fn a_step_leaves_ground_behind() {
    let mut game = game();
    assert_eq!(game.to_string(), FIELD);
    assert_eq!(walk(&mut game, "R").message(), None);
    assert_eq!(game.to_string(), FIELD.replace("C X", "X C"));
    assert_eq!(Direction::from_letter('x'), None);
}

#[test]
fn edges_holes_and_the_key_have_their_messages() {
    for (letters, message, moves) in [
        ("u", "Out of boundary! Please try again!", 0),
        ("l", "Out of boundary! Please try again!", 0),
        ("rrdrrrrrr", "Out of boundary! Please try again!", 8),
        ("rrdrddddddd", "Out of boundary! Please try again!", 10),
        ("d", "You fell into the hole. Game Over", 1),
        ("du", "You fell into the hole. Game Over", 1),
        ("rrdd", "Congratulations! You have gotten the Key. Game End", 4),
        ("rrddd", "Congratulations! You have gotten the Key. Game End", 4),
    ] {
        let mut game = game();
        assert_eq!((walk(&mut game, letters).message(), game.moves()), (Some(message), moves), "{letters}");
        assert!(!game.was_helped());
    }
}

#[test]
fn a_hint_leads_along_a_shortest_route_and_counts_as_help() {
    let mut game = game();
    let mut letters = String::new();
    while let Some(direction) = game.hint() {
        letters.push(direction.letter());
        game.step(direction);
    }
    assert_eq!((letters.as_str(), game.was_helped()), ("rrdd", true));
}

#[test]
fn undo_takes_back_a_fall_but_not_a_win() {
    let mut game = game();
    assert!(!game.undo() && !game.was_helped());
    walk(&mut game, "rd");
    assert_eq!(game.hint(), None);
    assert!(game.undo() && game.was_helped());
    assert_eq!((game.player(), game.moves(), game.end()), (Cell::new(0, 1).unwrap(), 1, None));
    assert!(game.has_stood_on(Cell::new(1, 1).unwrap()));
    walk(&mut game, "rdd");
    assert!(!game.undo());
}

#[test]
fn undo_retraces_the_latest_256_moves() {
    let mut game = game();
    let mut trail = Vec::new();
    for letter in format!("rrdrr{}", "rdlurldu".repeat(40)).chars() {
        trail.push(game.player());
        assert_eq!(walk(&mut game, &letter.to_string()), Step::Moved);
    }
    for cell in trail.iter().rev().take(256) {
        assert!(game.undo());
        assert_eq!(game.player(), *cell);
    }
    assert!(!game.undo());
}

#[test]
fn spaces_case_and_line_ends_do_not_matter_in_a_map() {
    for text in [
        FIELD.replace(' ', ""),
        FIELD.to_lowercase(),
        FIELD.replace('\n', "\r\n\r\n"),
        FIELD.replace(' ', "\t"),
    ] {
        assert_eq!(text.parse::<Field>(), FIELD.parse(), "{text:?}");
    }
}

#[test]
fn a_broken_map_names_its_fault() {
    for (text, error, words) in [
        (String::new(), FieldError::RowCount { found: 0 }, "8 rows"),
        (format!("{FIELD}\nXXXXXXXX"), FieldError::RowCount { found: 9 }, "not 9"),
        (FIELD.replace("K X", "K"), FieldError::RowLength { line: 3, found: 7 }, "line 3"),
        (FIELD.replace("O O", "0 0"), FieldError::Character { line: 2, found: '0' }, "'0'"),
        (FIELD.replace('K', "c"), FieldError::Repeated { line: 3, letter: 'C' }, "second C"),
        (FIELD.replace("O O", "K O"), FieldError::Repeated { line: 3, letter: 'K' }, "second K"),
        (FIELD.replace('C', "X"), FieldError::NoPlayer, "no player"),
        (FIELD.replace('K', "X"), FieldError::NoKey, "no key"),
        (FIELD.replace("C X", "C O"), FieldError::NoRoute, "no route"),
    ] {
        assert_eq!(text.parse::<Field>(), Err(error), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
