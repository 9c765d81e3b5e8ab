//! `labcade replay`.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use crate::support::{TempFile, checkout, command, labcade, replayed, replayed_png};

#[test]
fn the_hash_is_the_crc_of_the_pngs_pixels() {
    let png = TempFile::holding("");
    let run = png.after("replay - --start squares --png", "right");
    let mut reader = png::Decoder::new(Cursor::new(fs::read(png.path()).unwrap())).read_info().unwrap();
    let mut rgb = vec![0; 320 * 240 * 3];
    let info = reader.next_frame(&mut rgb).unwrap();
    assert_eq!((info.width, info.height), (320, 240));
    assert_eq!(run.ok(), format!("frame {:08x}\n", crc32fast::hash(&rgb)));
    labcade("replay - --png no/such/folder.png", "").refused(1, "folder.png");
}

#[test]
fn a_scale_changes_the_png_and_not_the_hash() {
    let [(hash, panel), sharp, enlarged] = ["", "--scale 2", "--scale 2 --pixels"]
        .map(|flags| replayed_png(&format!("--start tax {flags}"), ""));
    let doubled_rows = panel.chunks(320 * 3).map(|row| row.chunks(3).flat_map(|rgb| rgb.repeat(2)).collect());
    let doubled: Vec<u8> = doubled_rows.flat_map(|row: Vec<u8>| row.repeat(2)).collect();
    assert_eq!([&sharp.0, &enlarged.0], [&hash; 2]);
    assert!(enlarged.1 == doubled);
    assert_eq!(sharp.1.len(), doubled.len());
    assert!(sharp.1 != doubled, "this test needs a font");
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_with_no_font_shows_the_panels_pixels() {
    let settings = TempFile::holding("<fontconfig><dir>/no/such/folder</dir></fontconfig>");
    let png = |flags: &str| {
        let mut replay = command(&format!("replay /dev/null --scale 2 --png - {flags}"));
        replay.env("FONTCONFIG_FILE", settings.path()).output().unwrap().stdout
    };
    assert!(png("").starts_with(b"\x89PNG"));
    assert!(png("") == png("--pixels"));
}

#[test]
fn the_manuals_example_of_words_prints_what_it_shows() {
    let call = "replay - --start squares --words";
    let run = labcade(call, "right");
    let head: Vec<&str> = run.ok().lines().take(2).collect();
    let example = format!("$ echo right | labcade {call} | head -n 2\n{}\n```", head.join("\n"));
    assert!(include_str!("../../docs/manual.md").contains(&example), "{example}");
}

#[test]
fn a_script_means_the_same_however_it_is_written() {
    let clean = replayed("--start pay", r##""A #\"b\\" enter enter "5" wait 5"##);
    assert_eq!(
        replayed("", "\u{feff}DOWN down\r\n\tdown# three\rEnter “A #” \"\\\"b\\\\\"tab tab\"5\""),
        clean
    );
    assert_ne!(replayed("--start pay", r#""A " enter enter "5""#), clean);
}

#[test]
fn the_seed_defaults_to_0_and_time_may_pass_in_any_steps() {
    let race = |arguments, waits: &str| replayed(arguments, &format!("enter enter right enter {waits}"));
    assert_eq!(race("", "wait 700"), race("--seed 0", &"wait 7 ".repeat(100)));
    assert_ne!(race("", "wait 700"), race("--seed 5", "wait 700"));
    assert_ne!(race("", "wait 700"), race("", "wait 720"));
}

#[test]
fn a_broken_script_names_its_line() {
    for (script, words) in [
        ("up\r\njump", "line 2: \"jump\""),
        ("wait", "milliseconds"),
        ("wait -1", "\"-1\""),
        ("wait 4294967296", "4294967295"),
        ("\n\n\"open", "line 3: the quoted text is not closed"),
        ("\"\x1b\"", "cannot be typed"),
        ("tap 5", "tap takes X Y in pixels"),
        ("hold -1 5", "\"-1\""),
        ("up\ntap \"LABCADE\"", "line 2: nothing in sight that can be tapped starts with \"LABCADE\""),
    ] {
        labcade("replay -", script).refused(1, words);
    }
}

#[test]
fn words_come_before_the_frame_and_can_be_tapped() {
    let out =
        labcade("replay - --start squares --words --controls touch", "tap \"Add\" tap 290 40 hold 290 40")
            .ok()
            .to_owned();
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(
        lines,
        [
            "text\t270,4,44,16\t3 of 20",
            "button\t270,21,44,22\tAdd",
            "button\t270,45,44,34\tTake away",
            "button\t250,214,29,22\tHelp",
            "button\t281,214,33,22\tMenu",
            &format!("frame {}", replayed("--start squares --controls touch", "right right"))
        ]
    );
}

#[test]
fn a_name_in_the_words_stays_text() {
    let out = labcade("replay - --start pay --words", "\"陈\u{202e}x\"").ok().to_owned();
    assert!(out.contains("\tName: 陈\u{fffd}x (!)\n"), "{out}");
}

#[test]
fn the_screen_has_any_size_from_128_by_64_to_800_by_800() {
    let png = TempFile::holding("");
    for (width, height) in [(128, 64), (800, 64), (129, 800), (800, 800)] {
        png.after(&format!("replay - --screen {width}x{height} --png"), "").ok();
        assert_eq!(pixels(&png.path()).len(), width * height * 3);
    }
    for (size, words) in [
        ("127x240", "width must be from 128 to 800"),
        ("320x99999", "height from 64 to 800"),
        ("801x240", "width must be from 128 to 800"),
        ("320x63", "height from 64 to 800"),
        ("320", "like 320x240"),
    ] {
        labcade(&format!("--screen {size} replay -"), "").refused(2, words);
    }
}

#[test]
fn a_save_is_loaded_and_never_written() {
    let bytes = include_bytes!("../../core/tests/saves/version-1/squares.save");
    let save = TempFile::holding("");
    fs::write(save.path(), bytes).unwrap();
    let loaded = save.after("replay - --load", "right").ok().to_owned();
    assert_eq!(loaded, format!("frame {}\n", replayed("--start squares", &"right ".repeat(7))));
    assert_eq!(fs::read(save.path()).unwrap(), bytes);
    TempFile::holding("LABC and then rubbish").after("replay - --load", "").refused(1, "the save is damaged");
    labcade("replay - --load no-such.save", "").refused(1, "no-such.save");
}

#[test]
fn an_animation_ends_on_the_last_screen_and_keeps_the_scripts_time() {
    let (animation, last) = (TempFile::holding(""), TempFile::holding(""));
    let script = r#"enter "19" enter right enter wait 9000 tap "Help""#;
    animation.after("replay - --animation", script).ok();
    last.after("replay - --png", script).ok();
    let frames = frames(&animation.path());
    assert!(frames.len() > 20 && frames.last().unwrap().0 == pixels(&last.path()));
    // The first screen, seven inputs and the last screen have a quarter of a second each.
    assert_eq!(frames.iter().map(|(_, ms)| u32::from(*ms)).sum::<u32>(), 9 * 250 + 9_000);
    animation.after("replay - --animation", &"down ".repeat(2_000)).refused(1, "at most 2000 frames");
}

/// Each whole screen, and for how many milliseconds it shows. The file's own bytes depend on which
/// compressor other crates bring in.
pub fn frames(png: &Path) -> Vec<(Vec<u8>, u16)> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(png).unwrap())).read_info().unwrap();
    let mut screen = vec![0; reader.output_buffer_size().unwrap()];
    let (mut part, stride) = (screen.clone(), 3 * reader.info().width as usize);
    let count = reader.info().animation_control.map_or(1, |control| control.num_frames);
    let mut next = || {
        let drawn = reader.next_frame(&mut part).unwrap();
        let place = reader.info().frame_control.unwrap_or_default();
        let rows = part[..drawn.buffer_size()].chunks(drawn.line_size);
        for (row, y) in rows.zip(place.y_offset as usize..) {
            screen[y * stride + 3 * place.x_offset as usize..][..row.len()].copy_from_slice(row);
        }
        (screen.clone(), place.delay_num)
    };
    (0..count).map(|_| next()).collect()
}

pub fn pixels(png: &Path) -> Vec<u8> {
    frames(png).remove(0).0
}

#[test]
fn each_theme_has_its_own_colours_and_the_same_words() {
    let mut seen = Vec::new();
    for theme in ["dark", "light", "mono"] {
        let png = TempFile::holding("");
        let run = png.after(&format!("replay - --start key --theme {theme} --words --png"), "");
        let pixels = pixels(&png.path());
        assert_eq!(pixels.iter().all(|&byte| byte == 0 || byte == 255), theme == "mono");
        seen.push((run.ok().rsplit_once("frame").unwrap().0.to_owned(), pixels[pixels.len() - 1]));
    }
    assert!(seen.iter().all(|(words, _)| *words == seen[0].0));
    assert_eq!(seen.iter().map(|(_, corner)| *corner).collect::<Vec<_>>(), [0x29, 0xf7, 0]);
}

#[test]
fn a_dash_is_standard_input_for_a_save_and_standard_output_for_a_picture() {
    let (script, save) = (TempFile::holding("esc"), "core/tests/saves/version-4.save");
    let from_a_pipe = labcade(
        &format!("replay {} --load -", script.path().display()),
        fs::read(checkout().join(save)).unwrap(),
    );
    assert_eq!(from_a_pipe.ok(), script.after(&format!("replay --load {save}"), "").ok());
    labcade("replay - --load -", "").refused(2, "both be standard input");

    for flag in ["--png", "--animation"] {
        let file = TempFile::holding("");
        let frame = file.after(&format!("replay - {flag}"), "esc").out;
        let piped = command(&format!("replay {} {flag} -", script.path().display())).output().unwrap();
        assert_eq!((piped.stdout, piped.stderr), (fs::read(file.path()).unwrap(), frame.into_bytes()));
        labcade(&format!("replay - {flag} - --words"), "").refused(2, "standard output");
        labcade(&format!("replay - {flag} a.GIF"), "").refused(2, "only PNG is written");
    }
}
