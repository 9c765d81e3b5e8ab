use std::fmt::Display;

use labcade_core::rules::key::{Deal, Field, FieldError, Game, Holes, Level};
use labcade_core::rules::money::MoneyError;
use labcade_core::rules::name::NameError;
use labcade_core::rules::pay::{Week, WeeklyPay};
use labcade_core::rules::rally::{End, Map, MapError, Race, Size};
use labcade_core::rules::tax::{Rate, Schedule, TaxError, TaxResident, Year};
use labcade_core::rules::{Code, CodeError, RangeError};

use crate::money;

#[test]
fn every_display_is_padded_like_its_text_and_never_cut() {
    let pay = |amount| WeeklyPay::new("Zoë".parse().unwrap(), Week::MAX, [money(amount); 5]).unwrap();
    let (pay, less) = (pay("1150.50"), pay("1"));
    let (resident, schedule) = (TaxResident::new(pay.name().clone(), pay.total()), Schedule::flat());
    let (map, field) = (Map::from_seed(Size::MIN, 1), Field::from_seed(Holes::default(), 1));
    let (game, column) = (Game::new(field), map.start().column);
    let values: [&dyn Display; _] = [
        &pay.total(),
        &pay,
        &pay.week(),
        &pay.comparison(&less),
        &resident.details(&schedule),
        &schedule.basis(),
        &Rate::FLAT,
        &Year::FIRST,
        &map,
        &map.size(),
        &column,
        &Race::new(map.clone()),
        &map.odds(),
        &map.odds().of(End::Crashed),
        &End::Reached(column).verdict(column),
        &field,
        &game,
        &game.in_fog(),
        &Holes::MAX,
        &map.odds().appraisal(column, End::Crashed),
        &Deal::Level(Level::Easy, 1).game().lesson().unwrap(),
        &Deal::Level(Level::Easy, 1).summary(&game),
        &"key-daily-2026-12-26".parse::<Code>().unwrap(),
        &"rally-match-1-r2".parse::<Code>().unwrap(),
        &CodeError::Round,
        &MoneyError::TooLarge,
        &NameError::Empty,
        &RangeError::Week,
        &TaxError::NoBands,
        &MapError::Empty,
        &FieldError::NoKey,
    ];
    for value in values {
        let text = value.to_string();
        let width = text.chars().count() + 3;
        assert_eq!(format!("{value:>width$}"), format!("   {text}"));
        assert_eq!(format!("{value:<width$.2}"), format!("{text}   "));
        assert_eq!(format!("{value:*^width$}"), format!("*{text}**"));
        assert_eq!(format!("{value:1.0}"), text);
    }
}

#[test]
fn an_amount_keeps_its_two_decimals_under_any_precision() {
    let amount = money("5752.50");
    assert_eq!(format!("{amount:.2}|{amount:>#9.0}|{amount:9}|"), "5,752.50|  5752.50|5,752.50 |");
}
