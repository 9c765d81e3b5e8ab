//! An accepted script plays, and leaves a state that saves and loads.

#![no_main]

use labcade_core::App;
use labcade_desktop::__testing::{Event, parse_script};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(events) = parse_script(text) else { return };
    let mut app = App::new(0);
    for event in events {
        match event {
            Event::Input(input) => drop(app.input(input)),
            Event::WaitMs(ms) => app.advance(ms),
        }
    }
    let mut buffer = [0; App::SAVE_BYTES];
    assert_eq!(app.save(&mut buffer).map(|save| app.load(save)), Ok(Ok(())));
});
