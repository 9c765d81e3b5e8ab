//! Whatever is inside a good envelope is refused, or can be played, drawn and saved.

#![no_main]

use labcade_core::{App, Input, Program, Region};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (choice, body) = input;
    let mut app = App::new(0);
    let _ = app.load(body);
    let mut buffer = [0; App::SNAPSHOT_BYTES];
    // A snapshot has only today's version, and a save has any of five.
    let start = match choice % 6 {
        0 => app.snapshot(&mut buffer).unwrap_or_default()[..6].to_vec(),
        version => [&b"LABC"[..], &[version, 0]].concat(),
    };
    let mut save = [&start[..], &(body.len() as u16 + 12).to_le_bytes(), body].concat();
    save.extend(crc32fast::hash(&save).to_le_bytes());
    if app.load(&save).is_err() && app.restore(&save).is_err() {
        return;
    }
    let mut pixels = vec![0_u16; Region::SCREEN.pixel_count()];
    app.input(Input::Enter);
    for &program in Program::ALL {
        app.open(program);
        assert!(app.draw(Region::SCREEN, &mut pixels).is_ok());
        for input in [Input::Backspace, Input::Up, Input::Right, Input::Enter, Input::Char('1')] {
            app.input(input);
        }
    }
    assert_eq!(app.save(&mut buffer).map(|save| app.load(save)), Ok(Ok(())));
});
