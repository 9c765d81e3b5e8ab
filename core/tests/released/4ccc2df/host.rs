//! A host that is generic over its programs, and makes the calls that the porting guide only names.

use std::error::Error;

use labcade_core::programs::{All, FindMyKey, Rally, Squares, TaxResident, WeeklyPay};
use labcade_core::rules::key::Holes;
use labcade_core::rules::tax::Schedule;
use labcade_core::{App, Course, Input, Item, KeyRepeat, Notice, Program, Programs, Purpose, Role, Terrain};

fn host<P: Programs>(programs: P) -> Result<(), Box<dyn Error>> {
    println!("{:?}", programs.clone());
    Ok(())
}

fn run<P: Programs + Send + 'static>() -> Result<String, Box<dyn Error>> {
    let mut app = App::<P>::with_programs(7);
    app.restart_rally(1, Course::Ask, None);
    app.restart_key(1, Terrain::Dealt(Holes::MAX), false)?;
    app.set_tax_schedule(Schedule::flat());
    let mut other = app.clone();
    other.open(Program::Squares);
    other.input(Input::Right);
    app.copy_program(Program::Squares, &other);
    app.keep_best_of(&other);
    app.follow(other.save(&mut [0; App::SAVE_BYTES])?)?;
    assert_eq!((app.save_stamp(), app.take_cleared()), (other.save_stamp(), false));
    assert!(KeyRepeat::new().press(Input::Up));

    app.notify(Notice::SaveFailed);
    app.focus_item(0);
    let mut first = None;
    app.words(|Item { role, purpose, text, has_focus, .. }| {
        if role == Role::Button && purpose == Purpose::Plain && has_focus {
            first = Some(text.to_string());
        }
    });
    std::thread::spawn(move || format!("{app:?}")).join().map_err(|_| "the app is not Send")?;
    Ok(first.unwrap_or_default())
}

fn main() -> Result<(), Box<dyn Error>> {
    let _: fn(All) -> _ = host::<All>;
    assert_eq!(run::<All>()?, "Rally");
    assert_eq!(run::<(TaxResident, Squares)>()?, "Squares");
    assert_eq!(run::<((WeeklyPay, Squares), FindMyKey)>()?, "Find My Key");
    run::<Rally>().map(drop)
}
