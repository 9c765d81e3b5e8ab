//! A refused table prints nothing, and an accepted one prints no control character and reads back.

#![no_main]

use labcade_core::rules::tax::Schedule;
use labcade_desktop::__testing::{Format, Source, print_pay, print_tax, read_schedule};

fn printed(text: &str, is_tax: bool, by_name: bool, format: Format) -> Option<String> {
    let (source, mut out) = (Source { name: String::new(), text: text.to_owned() }, Vec::new());
    let outcome = match is_tax {
        true => print_tax(&source, &Schedule::flat(), format, &mut out),
        false => print_pay(&source, by_name, format, &mut out),
    };
    let out = String::from_utf8(out).unwrap();
    assert!(outcome.is_ok() != out.is_empty());
    assert!(!out.contains(|character: char| character.is_control() && character != '\n'));
    outcome.ok().map(|()| out)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = read_schedule(&Source { name: String::new(), text: text.to_owned() });
    printed(text, false, true, Format::Table);
    for is_tax in [false, true] {
        if let Some(csv) = printed(text, is_tax, false, Format::Csv) {
            assert_eq!(printed(&csv, is_tax, false, Format::Csv), Some(csv));
        }
    }
});
