//! A refused table prints nothing, and an accepted one prints no control character and reads back.

#![no_main]

use std::sync::LazyLock;

use labcade_core::rules::tax::Schedule;
use labcade_desktop::__testing::{
    Args, Command, Input, Parser, print_pay, print_tax, read_schedule, tax_reader,
};

/// Each call, and the one that reads its output back. Only what reads with no warning must read back,
/// hence `--strict`. Reading back is not strict: adding up columns can make a row the sum of others.
const CALLS: [(&str, Option<&str>); 5] = [
    ("pay - --format csv --strict", Some("pay - --format csv")),
    ("tax - --format csv --strict", Some("tax - --format csv")),
    ("pay - --by-name --hours --rate 9 --round-cents", None),
    ("pay - --rate 9 --overtime 4 --month 2026-12 --dates dmy", None),
    ("tax --income 1 --schedule -", None),
];

static COMMANDS: LazyLock<[(Command, Option<Command>); CALLS.len()]> = LazyLock::new(|| {
    let parse =
        |call: &str| Args::parse_from(["labcade"].into_iter().chain(call.split(' '))).command.unwrap();
    CALLS.map(|(call, read_back)| (parse(call), read_back.map(parse)))
});

fn printed(call: &Command, bytes: &[u8]) -> Option<String> {
    let (input, mut out) = (Input { name: String::new(), bytes: bytes.to_vec() }, Vec::new());
    let outcome = match call {
        Command::Pay(pay) => print_pay(input, &pay.reading(), &pay.options(), &mut out),
        Command::Tax(tax) if tax.file.is_some() => print_tax(
            input,
            tax_reader(&tax.reading(), false, true).unwrap(),
            &Schedule::flat(),
            tax.format,
            &mut out,
        ),
        Command::Tax(tax) => {
            let reading = tax.reading();
            return read_schedule(input, &mut tax_reader(&reading, true, false).unwrap(), None)
                .ok()
                .and(None);
        }
        _ => unreachable!(),
    };
    let out = String::from_utf8(out).unwrap();
    assert!(outcome.is_ok() != out.is_empty());
    assert!(!out.contains(|character: char| character.is_control() && character != '\n'));
    outcome.ok().map(|()| out)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A table that suits one command is refused by the rest, so the first byte picks one.
    let Some((&choice, table)) = bytes.split_first() else { return };
    let (call, read_back) = &COMMANDS[usize::from(choice.wrapping_sub(b'0')) % COMMANDS.len()];
    if let (Some(csv), Some(read_back)) = (printed(call, table), read_back) {
        assert_eq!(printed(read_back, csv.as_bytes()), Some(csv));
    }
});
