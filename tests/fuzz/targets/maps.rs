//! An accepted map of either kind can be played to its end, and an accepted code reads back and opens its game.

#![no_main]

use labcade_core::App;
use labcade_core::rules::Code;
use labcade_core::rules::key::{Field, Game, Step};
use labcade_core::rules::rally::{Map, Race};
use labcade_core::rules::rng::{Pcg, Stream};

const LONGEST_PASTE: usize = 255;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let was_opened = App::new(0).paste(text).is_ok();
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
        assert!(was_opened || text.len() > LONGEST_PASTE);
    }
    match text.parse::<Map>() {
        Ok(map) => {
            let (odds, mut race, mut swerves) =
                (map.odds(), Race::new(map), Pcg::new(0, Stream::RallySwerves));
            assert!(std::iter::from_fn(|| race.step(&mut swerves)).take(40).count() < 40);
            assert!(race.end().is_some_and(|end| odds.of(end).fraction().0 > 0));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    match text.parse::<Field>() {
        Ok(field) => {
            let mut game = Game::new(field);
            assert_eq!(field.route().map(|direction| game.step(direction)).last(), Some(Step::Found));
            assert_eq!(field.to_string().parse(), Ok(field));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
