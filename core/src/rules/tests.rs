//! What loading and merging saves rely on, which no host can call. The rest is in `core/tests/rules`.

use std::prelude::rust_2024::*;

use super::key::Direction::{self, Down, Left, Right};
use super::key::{Cell, Cells, Field, Game, Trail};
use super::rally::{Column, Map, Position, Size};
use super::squares::Squares;

fn cell(index: u8) -> Cell {
    Cell::new(index / 8, index % 8).unwrap()
}

fn cells(indices: &[u8]) -> Cells {
    Cells(indices.iter().map(|index| 1 << index).sum())
}

#[test]
fn a_field_needs_its_player_and_key_apart_and_on_ground() {
    let field = |holes: &[u8], start, key| Field::new(cells(holes), cell(start), cell(key)).is_some();
    assert_eq!(
        [field(&[9], 0, 2), field(&[0], 0, 2), field(&[2], 0, 2), field(&[], 2, 2)],
        [true, false, false, false]
    );
}

#[test]
fn a_game_is_possible_only_if_play_could_have_led_to_it() {
    let field = Field::new(cells(&[9]), cell(0), cell(3)).unwrap();
    let game = |player, stood_on: &[u8], moves, steps: &[Direction]| {
        let mut trail = Trail::EMPTY;
        steps.iter().for_each(|&step| trail.push(step));
        Game { player: cell(player), open: cells(stood_on), moves, trail, ..Game::new(field) }.is_possible()
    };
    assert!(game(0, &[0], 0, &[]));
    assert!(game(9, &[0, 1, 9], 2, &[Right, Down]), "fallen");
    assert!(game(3, &[0, 1, 2, 3], 3, &[Right; 3]), "won");
    assert!(game(2, &[0, 1, 2], 2, &[Right]), "with a move forgotten");

    assert!(!game(1, &[0], 1, &[Right]), "on a cell never stood on");
    assert!(!game(0, &[0, 20], 0, &[]), "having stood on an island");
    assert!(!game(0, &[0, 9], 0, &[]), "having fallen into a distant hole");
    assert!(!game(1, &[1], 1, &[]), "never having been at the start");
    assert!(!game(1, &[0, 1], 0, &[]), "away from the start with no moves");
    assert!(!game(1, &[0, 1], 0, &[Right]), "with more to undo than was done");
    assert!(!game(9, &[0, 1, 9], 2, &[]), "fallen with no way back");
    assert!(!game(2, &[0, 1, 2, 3], 4, &[Right, Right, Right, Left]), "having walked on from the key");
    assert!(!game(4, &[0, 1, 2, 3, 4], 4, &[]), "beyond the key");
}

#[test]
fn a_game_is_impossible_with_a_mark_on_known_ground_or_a_cleared_hole() {
    let game = || Game::new(Field::new(cells(&[9]), cell(0), cell(3)).unwrap());
    assert!(Game { marks: cells(&[9, 20]), cleared: cells(&[1]), ..game() }.is_possible());
    assert!(!Game { marks: cells(&[0]), ..game() }.is_possible());
    assert!(!Game { cleared: cells(&[9]), ..game() }.is_possible());
}

#[test]
fn histories_are_equal_only_with_the_same_moves_to_undo_and_redo() {
    let trail = |steps: &[Direction], undone| {
        let mut trail = Trail::EMPTY;
        steps.iter().for_each(|&step| trail.push(step));
        (0..undone).for_each(|_| _ = trail.pop());
        trail
    };
    assert_eq!(trail(&[Right, Down], 1), trail(&[Right, Down], 1));
    for other in
        [trail(&[Right], 0), trail(&[Right, Down], 0), trail(&[Left, Down], 1), trail(&[Right, Left], 1)]
    {
        assert_ne!(trail(&[Right, Down], 1), other);
    }
}

#[test]
fn a_map_is_rebuilt_only_if_it_keeps_every_rule() {
    let map = |row, column, rows: &[u32]| {
        let (start, mut rows) =
            (Position { row, column: Column::new(column, Size::MAX).unwrap() }, rows.iter());
        Map::from_rows(Size::MIN, start, || rows.next().copied())
    };
    assert_eq!(map(2, 3, &[0b101, 0b010, 0b001]), "| +   + |\n|   +   |\n| +   @ |".parse().ok());
    for broken in [
        map(3, 1, &[0; 3]),
        map(0, 4, &[0; 3]),
        map(0, 1, &[0; 2]),
        map(0, 1, &[0, 0b110, 0]),
        map(0, 1, &[0, 0b1000, 0]),
    ] {
        assert_eq!(broken, None);
    }
}

#[test]
fn a_count_is_rebuilt_only_within_its_limits() {
    assert_eq!([0, 1, 20, 21].map(|count| Squares::new(count).is_some()), [false, true, true, false]);
}
