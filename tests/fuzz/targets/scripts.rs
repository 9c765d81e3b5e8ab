//! A script, as far as it plays, leaves a state that saves and loads.

#![no_main]

use labcade_core::App;
use labcade_desktop::__testing::{Player, play_script_text};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut app = App::new(0);
    let _ = play_script_text(text, &mut Player::new(&mut app, None));
    let mut buffer = [0; App::SAVE_BYTES];
    assert_eq!(app.save(&mut buffer).map(|save| app.load(save)), Ok(Ok(())));
});
