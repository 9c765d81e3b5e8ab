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

/// Someone called Total whose amounts equal those above is taken for a totals row, with a note.
fn may_have_totals(csv: &str) -> bool {
    let is_suspect = |row: &str| {
        ["tota", "sum", "all", "gesamt", "jumlah", "计", "計"].iter().any(|word| row.contains(word))
    };
    csv.to_lowercase().lines().skip(1).any(is_suspect)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = read_schedule(&Source { name: String::new(), text: text.to_owned() });
    printed(text, false, true, Format::Table);
    for is_tax in [false, true] {
        if let Some(csv) = printed(text, is_tax, false, Format::Csv).filter(|csv| !may_have_totals(csv)) {
            assert_eq!(printed(&csv, is_tax, false, Format::Csv), Some(csv));
        }
    }
});
