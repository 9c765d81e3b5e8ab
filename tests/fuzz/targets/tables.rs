//! A refused table prints nothing, and an accepted one prints no control character and reads back.

#![no_main]

use std::sync::LazyLock;

use labcade_core::rules::tax::Schedule;
use labcade_desktop::__testing::{
    Args, Command, Input, Parser, print_pay, print_tax, read_schedule, tax_reader,
};

/// Only what reads with no warning must read back, and `--strict` refuses the rest.
const STRICT_CALLS: [&str; 2] = ["pay - --format csv --strict", "tax - --format csv --strict"];
/// Adding up columns can make a row the sum of others, which gets a warning when it is read back.
const READING_BACK: [&str; 2] = ["pay - --format csv", "tax - --format csv"];
const OTHER_CALLS: [&str; 2] =
    ["pay - --by-name --hours --rate 9 --round-cents", "tax --income 1 --schedule -"];

static CALLS: LazyLock<[[Command; 2]; 3]> = LazyLock::new(|| {
    let parse =
        |call: &str| Args::parse_from(["labcade"].into_iter().chain(call.split(' '))).command.unwrap();
    [STRICT_CALLS, READING_BACK, OTHER_CALLS].map(|calls| calls.map(parse))
});

fn printed(call: &Command, bytes: &[u8]) -> Option<String> {
    let (input, mut out) = (Input { name: String::new(), bytes: bytes.to_vec() }, Vec::new());
    let outcome = match call {
        Command::Pay(pay) => print_pay(input, pay, &mut out),
        Command::Tax(tax) if tax.file.is_some() => {
            print_tax(input, tax_reader(tax).unwrap(), &Schedule::flat(), tax, &mut out)
        }
        Command::Tax(tax) => return read_schedule(input, &mut tax_reader(tax).unwrap(), None).ok().and(None),
        _ => unreachable!(),
    };
    let out = String::from_utf8(out).unwrap();
    assert!(outcome.is_ok() != out.is_empty());
    assert!(!out.contains(|character: char| character.is_control() && character != '\n'));
    outcome.ok().map(|()| out)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [strict_calls, reading_back, other_calls] = &*CALLS;
    for call in other_calls {
        printed(call, bytes);
    }
    for (call, read_back) in strict_calls.iter().zip(reading_back) {
        if let Some(csv) = printed(call, bytes) {
            assert_eq!(printed(read_back, csv.as_bytes()), Some(csv));
        }
    }
});
