//! What Rust's API guidelines lead a host to expect.

use labcade_core::rules::Date;
use labcade_core::rules::key::{Cell, Holes};
use labcade_core::rules::pay::Week;
use labcade_core::rules::rally::{Column, Size};
use labcade_core::rules::tax::{Rate, Year};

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
