use labcade_core::{Input, Program};

use super::outline::Outline;
use super::*;

fn fonts() -> Fonts {
    Fonts::of_system().expect("these tests need a font, such as Debian's fonts-liberation")
}

#[test]
fn the_changes_alone_give_the_picture_that_a_whole_frame_does() {
    let inputs =
        [Input::Left, Input::Char('7'), Input::Enter, Input::Down, Input::Right, Input::Enter, Input::Help];
    for (size, wants_pixels) in [((640, 480), false), ((541, 367), false), ((701, 509), true)] {
        let mut app = App::new(3);
        let mut picture = Picture::new(&mut app, wants_pixels);
        assert_eq!(picture.fonts.is_none(), wants_pixels, "this test needs a font");
        for program in app.programs().collect::<Vec<Program>>() {
            app.open(program);
            _ = app.paste("Жанна 陈 WWW");
            for input in inputs {
                picture.update(&mut app, size);
                app.input(input);
                app.advance(100);
                picture.update(&mut app, size);
                let from_changes = picture.pixels.clone();
                // No colour has a top byte, so a pixel that the frame leaves out shows too.
                picture.pixels.fill(u32::MAX);
                app.invalidate();
                picture.update(&mut app, size);
                assert!(picture.pixels == from_changes, "{program:?} at {size:?} after {input:?}");
            }
        }
    }
}

#[test]
fn a_key_redraws_a_small_part_and_rest_redraws_nothing() {
    let mut app = App::new(0);
    app.open(Program::Squares);
    let mut picture = Picture::new(&mut app, false);
    assert_eq!(picture.update(&mut app, (800, 500)), [Rect::new(0, 0, 800, 500)]);
    assert_eq!(picture.update(&mut app, (800, 500)), []);
    app.input(Input::Right);
    let changes = picture.update(&mut app, (800, 500));
    let changed: i32 = changes.iter().map(|area| area.width() * area.height()).sum();
    assert!((1..800 * 500 / 4).contains(&changed), "{changes:?}");
}

#[test]
fn each_symbol_has_a_shape_of_its_own() {
    let mut fonts = fonts();
    let mut paths = vec![Vec::new()];
    // The first is no character, so it gives the box.
    for symbol in "\u{10ffff}…←↑→↓↵⌫⇧␣‹›".chars() {
        let path = Outline::of(&symbol.to_string(), false, &mut fonts).path();
        assert!(!paths.contains(&path), "{symbol}");
        paths.push(path);
    }
}

#[test]
#[ignore = "needs fonts-noto-core and fonts-noto-cjk"]
fn other_scripts_find_their_fonts_and_tamil_is_shaped() {
    let mut fonts = fonts();
    for character in "陈美玲முருகன்Жанна".chars() {
        assert!(fonts.font_for(character, false).is_some(), "{character}");
    }
    // This vowel is typed after its consonant and written before it, so the two paths, which run backwards, end alike.
    let [ke, me] = ["கெ", "மெ"].map(|syllable| Outline::of(syllable, false, &mut fonts).path());
    assert!(ke.ends_with(&me[me.len() - 5..]));
    assert_ne!(ke, me);
}
