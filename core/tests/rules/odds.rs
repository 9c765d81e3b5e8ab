use std::collections::BTreeMap;

use labcade_core::rules::rally::{Contest, Deal, End, Map, Race, Size};

use crate::Stuck;
use crate::rally::{MAP_3, MAP_7, MAP_19, column, sizes};

/// Drives down every path. Column 0 stands for a crash.
fn walk(race: &Race, chance: f64, ends: &mut BTreeMap<u8, f64>) {
    match race.end() {
        Some(End::Reached(column)) => *ends.entry(column.get()).or_default() += chance,
        Some(End::Crashed) => *ends.entry(0).or_default() += chance,
        None => {
            let (mut left, mut right) = (race.clone(), race.clone());
            left.step(&mut Stuck(0));
            right.step(&mut Stuck(u32::MAX));
            if left == right {
                walk(&left, chance, ends);
            } else {
                walk(&left, chance / 2.0, ends);
                walk(&right, chance / 2.0, ends);
            }
        }
    }
}

/// A map on which the car swerves in every row.
fn chessboard() -> Map {
    let row =
        |row: usize| format!("|{} |\n", (0..19).map(|at| [" +", "  "][(row + at) % 2]).collect::<String>());
    (0..19).map(row).collect::<String>().parse().unwrap()
}

#[test]
fn odds_equal_a_walk_of_every_path() {
    let dealt = sizes().flat_map(|size| (0..40).map(move |seed| Map::from_seed(size, seed)));
    for map in dealt.chain([chessboard()]) {
        let mut walked = BTreeMap::new();
        walk(&Race::new(map.clone()), 1.0, &mut walked);
        let odds = map.odds();
        for number in 0..=19 {
            let end = if number == 0 { End::Crashed } else { End::Reached(column(number)) };
            let (numerator, denominator) = odds.of(end).fraction();
            // Sums of powers of two are exact in floating point.
            assert_eq!(
                f64::from(numerator) / f64::from(denominator),
                *walked.get(&number).unwrap_or(&0.0),
                "{map}"
            );
            assert!(numerator % 2 == 1 || denominator == 1);
        }
    }
}

#[test]
fn the_reference_maps_have_their_known_odds() {
    for (map, odds) in [
        (MAP_3, "column 2: 1/2 (50.0%)\ncrash: 1/2 (50.0%)"),
        (MAP_7, "column 2: 1/2 (50.0%)\ncolumn 4: 1/2 (50.0%)"),
        (MAP_19, "column 7: 25/64 (39.1%)\ncolumn 9: 7/32 (21.9%)\ncolumn 11: 25/64 (39.1%)"),
        // With no `@`, the car may start on an obstacle, which does not turn it.
        ("|   +   |\n|       |\n|       |", "column 2: 1/1 (100.0%)"),
        ("|       |\n|       |\n|     @ |", "column 3: 1/1 (100.0%)"),
    ] {
        assert_eq!(map.parse::<Map>().unwrap().odds().to_string(), odds);
    }
}

#[test]
fn points_measure_a_guess_against_the_best() {
    let odds = MAP_19.parse::<Map>().unwrap().odds();
    assert_eq!(odds.best_column(), column(7));
    assert_eq!([7, 8, 9, 11].map(|guess| odds.points(column(guess))), [100, 0, 56, 100]);
}

#[test]
fn a_match_is_ten_growing_rounds_and_luck_scores_nothing() {
    let odds = MAP_19.parse::<Map>().unwrap().odds();
    let mut skilled = Contest::new(Deal::Match(0).first_round());
    let mut lucky = skilled;
    let mut sizes = Vec::new();
    while !skilled.is_over() {
        sizes.push(skilled.round().map().size());
        skilled.record(&odds, column(7), End::Crashed);
        lucky.record(&odds, column(9), End::Reached(column(9)));
        skilled.next_round();
        lucky.next_round();
    }
    assert!(sizes.into_iter().map(Size::get).eq([5, 6, 7, 8, 9, 11, 13, 15, 17, 19]));
    assert_eq!((skilled.score(), skilled.wins()), (1_000, 0));
    assert_eq!((lucky.score(), lucky.wins()), (560, 10));
}
