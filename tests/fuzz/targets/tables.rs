//! A table that is refused or in doubt prints nothing. Any other prints no control character, and reads back.

#![no_main]

use std::sync::LazyLock;

use labcade_desktop::__testing::{Args, Book, Books, Calendar, Command, Input, Parser, Subject, run_once};

/// Each call, and the one that reads its output back.
const CALLS: [(&str, Option<&str>); 6] = [
    ("pay - --format csv", Some("pay - --format csv --amounts")),
    ("tax - --format csv --year 2025", Some("tax - --format csv --year 2025")),
    ("pay - --by-name --hours --rate 9 --round-cents", None),
    ("pay - --rate 9 --overtime 4 --month 2026-12 --dates dmy", None),
    ("tax --income 1 --schedule -", None),
    ("pay - --working --rate 9 --name Lin", None),
];

static COMMANDS: LazyLock<[(Command, Option<Command>); CALLS.len()]> = LazyLock::new(|| {
    let parse =
        |call: &str| Args::parse_from(["labcade"].into_iter().chain(call.split(' '))).command.unwrap();
    CALLS.map(|(call, read_back)| (parse(call), read_back.map(parse)))
});

fn printed(call: &Command, bytes: &[u8]) -> Option<String> {
    let (mut books, mut out) = (Books::default(), Vec::new());
    let (book, subject, options) = match call {
        Command::Pay(pay) => (&mut books.main, Subject::Pay, pay.reading()),
        Command::Tax(tax) if tax.file.is_some() => (&mut books.main, Subject::Tax, tax.reading()),
        Command::Tax(tax) => (&mut books.schedule, Subject::Schedule, tax.reading()),
        _ => unreachable!(),
    };
    // With its book already open, the call does not read standard input.
    *book = Some(Book::open(Input { name: String::new(), bytes: bytes.to_vec() }, subject, &options).ok()?);
    let has_result = run_once(call, &mut books, Calendar(None), &mut out).is_ok();
    let out = String::from_utf8(out).unwrap();
    assert!(has_result != out.is_empty());
    assert!(!out.contains(|character: char| character.is_control() && character != '\n'));
    has_result.then_some(out)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A table that suits one command is refused by the rest, so the first byte picks one.
    let Some((&choice, table)) = bytes.split_first() else { return };
    let (call, read_back) = &COMMANDS[usize::from(choice.wrapping_sub(b'0')) % COMMANDS.len()];
    let (Some(csv), Some(read_back)) = (printed(call, table), read_back) else { return };
    // The output may raise a question: adding up columns can make a row the sum of others.
    if let Some(again) = printed(read_back, csv.as_bytes()) {
        assert_eq!(again, csv);
    }
});
