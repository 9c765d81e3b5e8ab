use labcade_core::rules::rally::{Column, End, Map, MapError, Position, Race, Size};
use labcade_core::rules::rng::{Pcg, Stream};

use crate::{STUCK_VALUES, Stuck};

pub const MAP_3: &str = include_str!("../maps/rally-3.txt");
pub const MAP_7: &str = include_str!("../maps/rally-7.txt");
pub const MAP_19: &str = include_str!("../maps/rally-19.txt");
const LEFT: Stuck = Stuck(0);
const RIGHT: Stuck = Stuck(u32::MAX);

pub fn sizes() -> impl Iterator<Item = Size> {
    (3..=19).map(|size| Size::new(size).unwrap())
}

pub fn column(number: u8) -> Column {
    Column::new(number, Size::MAX).unwrap()
}

fn obstacles(map: &Map) -> Vec<Position> {
    let cells = (0..map.size().get())
        .flat_map(|row| map.size().columns().map(move |column| Position { row, column }));
    cells.filter(|&cell| map.is_obstacle(cell)).collect()
}

fn assert_well_dealt(map: &Map) {
    let (size, obstacles) = (f64::from(map.size().get()), obstacles(map));
    assert_eq!(obstacles.len() as f64, (size * size / 4.0).round(), "{map}");
    assert_eq!(map.start(), Position { row: 0, column: column((size / 2.0).ceil() as u8) });
    assert!(!obstacles.contains(&map.start()), "{map}");
    for pair in obstacles.windows(2) {
        assert!(pair[0].row != pair[1].row || pair[0].column.get() + 1 != pair[1].column.get(), "{map}");
    }
}

#[test]
fn sizes_and_guesses_are_checked_with_their_range() {
    for text in ["2", "20", "", "-5", "7.5", "seven", "263"] {
        assert_eq!(text.parse::<Size>().unwrap_err().to_string(), "the size must be from 3 to 19");
    }
    let size: Size = " 13 ".parse().unwrap();
    assert_eq!(Column::parse("13", size), Ok(column(13)));
    for text in ["0", "14"] {
        assert_eq!(Column::parse(text, size).unwrap_err().to_string(), "the column must be from 1 to 13");
    }
}

#[test]
fn every_size_deals_well_and_races_legally_to_an_end() {
    for (size, seed) in sizes().flat_map(|size| (0..60).map(move |seed| (size, seed))) {
        let map = Map::from_seed(size, seed);
        assert_well_dealt(&map);
        assert_eq!(map.to_string().parse(), Ok(map.clone()));

        let (mut race, mut rng) = (Race::new(map.clone()), Pcg::new(seed, Stream::RallySwerves));
        for _ in 0..2 * size.get() {
            let (from, was_over) = (race.car(), race.end().is_some());
            let below = Position { row: from.row + 1, ..from };
            match race.step(&mut rng) {
                _ if was_over => assert_eq!(race.car(), from),
                Some(to) if map.is_obstacle(below) => {
                    assert_eq!((to.row, to.column.get().abs_diff(from.column.get())), (from.row, 1));
                }
                Some(to) => assert_eq!(to, below),
                None => {
                    assert!(map.is_obstacle(below) && [1, size.get()].contains(&from.column.get()));
                    assert_eq!(race.end(), Some(End::Crashed));
                }
            }
        }
        let at_bottom = race.car().row == size.get() - 1;
        assert_eq!(race.end(), Some(if at_bottom { End::Reached(race.car().column) } else { End::Crashed }));
    }
}

#[test]
fn a_stuck_generator_still_deals_a_good_map() {
    for size in sizes() {
        STUCK_VALUES.iter().for_each(|&value| assert_well_dealt(&Map::deal(size, &mut Stuck(value))));
    }
}

#[test]
fn consecutive_seeds_spread_obstacles_and_swerves_evenly() {
    let mut per_row = [0; 7];
    let mut crashes = 0;
    for seed in 0..4_000 {
        obstacles(&Map::from_seed(Size::default(), seed))
            .iter()
            .for_each(|cell| per_row[usize::from(cell.row)] += 1);
        let (mut race, mut rng) = (Race::new(MAP_3.parse().unwrap()), Pcg::new(seed, Stream::RallySwerves));
        while race.step(&mut rng).is_some() {}
        crashes += u32::from(race.end() == Some(End::Crashed));
    }
    assert!(per_row.iter().all(|count| (6_000..7_400).contains(count)), "{per_row:?}");
    assert!((1_880..2_120).contains(&crashes), "{crashes}");
}

#[test]
fn the_reference_maps_print_as_they_were_read() {
    for text in [MAP_3, MAP_7, MAP_19] {
        assert_eq!(format!("{}\n", text.parse::<Map>().unwrap()), text);
    }
}

#[test]
fn the_smallest_reference_map_ends_in_a_crash_or_in_column_2() {
    let finish = |mut rng: Stuck| {
        let mut race = Race::new(MAP_3.parse().unwrap());
        while race.step(&mut rng).is_some() {}
        race.end().unwrap()
    };
    assert_eq!(finish(LEFT).verdict(column(1)).to_string(), "Car crashed!!!\nYou lose.");
    assert_eq!(finish(RIGHT).verdict(column(2)).to_string(), "The car reached column 2. You win!");
    assert_eq!(finish(RIGHT).verdict(column(3)).to_string(), "The car reached column 2. You lose.");
    assert_eq!(format!("{:#}", finish(RIGHT).verdict(column(2))), "The car reached column 2.\nYou win!");
}

#[test]
fn the_car_covers_an_obstacle_which_then_shows_again() {
    let mut race = Race::new(MAP_7.parse().unwrap());
    let mut step = || {
        race.step(&mut { LEFT });
        race.to_string().lines().skip(5).take(2).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(step(), "|   @   +       |\n|     +   +   + |");
    assert_eq!(step(), "|   +   +       |\n|   @ +   +   + |");
}

#[test]
fn a_map_may_lack_its_labels_and_car_and_be_saved_in_any_way() {
    let clean: Map = MAP_7.parse().unwrap();
    for text in [
        MAP_7.replace("| 1 2 3 4 5 6 7 |\n", ""),
        MAP_7.replace('\n', "\r\n"),
        MAP_7.replace('\n', "\r"),
        MAP_7.replace('\n', " \t\n\n    "),
        MAP_7.replace(' ', "\u{a0}"),
        format!("\u{feff}{MAP_7}"),
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text:?}");
    }
    assert_eq!(
        MAP_7.replace('@', " ").parse::<Map>().unwrap().start(),
        Position { row: 0, column: column(4) }
    );
}

#[test]
fn a_broken_map_names_its_fault() {
    let three = |rows: &str| format!("|       |\r\n{rows}");
    for (text, error, words) in [
        (String::new(), MapError::Empty, "empty"),
        ("| + |".into(), MapError::Size { columns: 1 }, "from 3 to 19"),
        (format!("|{}|", " ".repeat(519)), MapError::Size { columns: 259 }, "259 columns"),
        (three("|   + + |\n|       |"), MapError::SideBySide { row: 2 }, "row 2"),
        (three("\n|   +    "), MapError::MissingBar { line: 3 }, "line 3"),
        (three("| + |"), MapError::Spacing { line: 2, columns: 3 }, "3 cells"),
        (three("|+      |"), MapError::Spacing { line: 2, columns: 3 }, "line 2"),
        (three("|   \x1b   |"), MapError::Character { line: 2, found: '\x1b' }, "'\\u{1b}'"),
        (three("|\t+ |"), MapError::Character { line: 2, found: '\t' }, "'\\t'"),
        (three("| 1 2 3 |\n|       |"), MapError::Character { line: 2, found: '1' }, "'1'"),
        (three("| @   @ |"), MapError::SecondCar { line: 2 }, "second car"),
        (three("| 1 2 3 |"), MapError::NotSquare { rows: 1, columns: 3 }, "square"),
        (three("|       |\n|       |\n| + + + |"), MapError::NotSquare { rows: 4, columns: 3 }, "4 rows"),
    ] {
        assert_eq!(text.parse::<Map>(), Err(error), "{text:?}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
