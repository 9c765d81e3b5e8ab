//! What Rust's API guidelines lead a host to expect.

use std::collections::HashSet;

use labcade_core::rules::Date;
use labcade_core::rules::key::{self, Cell, Direction, Holes, Level};
use labcade_core::rules::pay::Week;
use labcade_core::rules::rally::{self, Column, Size};
use labcade_core::rules::tax::{Rate, Schedule, Year};

#[test]
fn numbers_are_checked_at_compile_time() {
    let checks = const {
        [
            [Size::new(19).is_ok(), Size::new(20).is_ok()],
            [Holes::new(1).is_ok(), Holes::new(0).is_ok()],
            [Week::new(6).is_ok(), Week::new(7).is_ok()],
            [Column::new(3, Size::MIN).is_ok(), Column::new(4, Size::MIN).is_ok()],
            [Cell::new(7, 7).is_some(), Cell::new(0, 8).is_some()],
            [Year::new(2017).is_ok(), Year::new(2016).is_ok()],
            [Rate::from_basis_points(10_000).is_ok(), Rate::from_basis_points(10_001).is_ok()],
            [Date::new(2028, 2, 29).is_ok(), Date::new(2026, 2, 29).is_ok()],
        ]
    };
    assert_eq!(checks, [[true, false]; 8]);
}

#[test]
fn values_can_be_keys_and_games_compared() {
    assert_eq!(
        HashSet::from([Schedule::flat(), Schedule::singapore(Year::FIRST), Schedule::flat()]).len(),
        2
    );
    assert_eq!(HashSet::from(Direction::ALL).len(), 4);

    let start = key::Deal::Plain(Holes::MIN, 7).game();
    let after = |letters: &str| {
        let mut game = start.clone();
        letters.chars().filter_map(Direction::from_letter).for_each(|direction| _ = game.step(direction));
        game
    };
    assert_eq!(after("ud"), after("ud"));
    assert_ne!(after("ud"), start);
}

#[test]
fn what_is_written_can_be_read() {
    assert!(Direction::ALL.iter().all(|direction| direction.to_string().parse() == Ok(*direction)));
    assert!(Level::ALL.iter().all(|level| level.to_string().parse() == Ok(*level)));
    for rate in (0..=10_000).flat_map(Rate::from_basis_points) {
        assert_eq!(rate.to_string().parse(), Ok(rate));
    }
    assert_eq!("key-hard-42".parse(), Ok(key::Deal::Level(Level::Hard, 42)));
    assert_eq!("rally-match-42-r4".parse().ok(), rally::Deal::Match(42).round(4));

    for text in ["15", "0.15", "100.01%", "1.234%", "-1%", "656%", "%"] {
        assert!(text.parse::<Rate>().unwrap_err().to_string().starts_with("not a rate from 0% to 100%"));
    }
    assert!("ud".parse::<Direction>().is_err() && "plain".parse::<Level>().is_err());
    assert_eq!("key-hard-42".parse::<rally::Round>(), Err(labcade_core::rules::CodeError::OtherGame));
}
