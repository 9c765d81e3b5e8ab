//! Wrong calls, broken files and closed pipes.

use std::fs::File;
use std::process::Stdio;

use crate::support::{TempFile, answered, command, labcade};

#[test]
fn a_wrong_call_exits_with_2_and_names_its_cause() {
    let reliefs = format!("tax --name A --income 1{}", " --relief 1".repeat(17));
    let long_name = format!("tax --income 1 --name {}", "x".repeat(97));
    for (arguments, words) in [
        ("rally --size 2", "from 3 to 19"),
        ("rally --size -1", "from 3 to 19"),
        ("rally --size 5 --guess 6", "from 1 to 5"),
        ("rally --map core/tests/maps/rally-3.txt --guess 4", "from 1 to 3"),
        ("rally --size 5 --map x", "cannot be used with"),
        ("key --holes 31", "from 1 to 30"),
        ("--seed 18446744073709551616", "--seed"),
        ("squares --scale 0", "--scale"),
        ("squares --title \u{1}", "control"),
        ("pay --by-name", "FILE"),
        ("pay - --encoding klingon", "windows-1252"),
        ("pay --column A=name", "FILE"),
        ("pay - --column Tips", "HEADING=ROLE"),
        ("pay - --column Tips=bonus", "the roles here are name, week"),
        ("pay - --column Tips=relief", "total and ignore, not relief"),
        ("tax - --column Tips=over", "not over"),
        ("tax - --rates fraction", "--schedule"),
        ("tax --name A", "--income"),
        ("tax --name A --income -5", "negative"),
        ("tax --income 86,4000", "not an amount"),
        ("tax --income 1 --deduction 999999999999.99 --deduction 1", "their sum is too large"),
        ("tax --name A --income 0.001", "fraction of a cent"),
        ("tax --name A --income 1 --year 2016", "2017"),
        ("tax - --name A --income 1", "cannot be used with"),
        (&reliefs, "16 reliefs"),
        (&long_name, "96 bytes"),
        ("replay - --start chess", "rally"),
        ("completions dos", "bash"),
        ("chess", "chess"),
    ] {
        let run = labcade(arguments, "");
        assert_eq!((run.status, run.noting(words).out.as_str()), (Some(2), ""), "{arguments}");
    }
}

#[test]
fn play_takes_the_link_that_the_page_shares() {
    let game = |code: &str| labcade(&format!("play {code} --text"), "").ok().to_owned();
    assert_eq!(game("https://example.org/labcade/?code=key-hard-42"), game("key-hard-42"));
}

#[test]
fn tax_needs_no_name_and_adds_up_deductions() {
    let run = labcade("tax --income 1000 --deduction 150 --deduction 50 --format csv", "");
    assert_eq!(run.records(), ["Resident,1000.00,200.00,0.00,800.00,120.00,0.00,120.00"]);
}

#[test]
fn a_flag_or_an_answer_whose_point_may_mark_thousands_is_a_question() {
    for (flags, as_decimals, as_thousands) in [
        ("--income 50.000", "7.50", "7500.00"),
        ("--income €50.000", "7.50", "7500.00"),
        ("--income 60000 --relief 50.000", "8992.50", "1500.00"),
        ("--income 60000 --deduction 50.000", "8992.50", "1500.00"),
    ] {
        let with =
            |mark: &str| answered(&format!("tax --format csv {flags}"), "", "may mark thousands", mark);
        assert_eq!(with("--decimal point").results(), [as_decimals]);
        assert_eq!(with("--decimal comma").results(), [as_thousands]);
    }
    assert!(labcade("tax --text", "Ana\n50.000\n").ok().contains("may mark thousands"));
    let rate = answered(
        "pay - --format csv --hours --rate 22.500",
        "name,mon\nAna,2\n",
        "--rate",
        "--decimal point",
    );
    assert_eq!(rate.results(), ["45.00"]);
    for amount in ["50,000", "50.00", "50.000,00", "0.500", "1234.500", "1.234.567"] {
        labcade(&format!("tax --income {amount}"), "").ok();
    }
}

#[test]
fn a_missing_broken_or_huge_file_exits_with_1() {
    let huge = TempFile::holding("");
    File::create(huge.path()).unwrap().set_len((64 << 20) + 1).unwrap();
    for call in ["rally --map", "key --map", "replay", "pay", "tax", "tax --schedule"] {
        labcade(&format!("{call} no-such-file"), "").refused(1, "no-such-file");
        labcade(&format!("{call} docs"), "").refused(1, "docs");
        huge.after(call, "").refused(1, "too large");
        labcade(&format!("{call} -"), b"\n\x89PNG\0").refused(1, "line 2 is not UTF-8");
    }
    labcade("rally --map -", "|       |\n| + +   |\n|       |").refused(1, "row 2");
    labcade("replay -", vec![b' '; (1 << 20) + 1]).refused(1, "1 MiB");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in [
        "rally --text --size 19 --guess 1 --seed 1",
        "key --solve --seed 1",
        "pay desktop/samples/pay.csv --format json",
        "pay desktop/samples/pay.csv --format csv",
        "--help",
        "completions zsh",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_endless_input_are_errors() {
    for arguments in [
        "key --solve",
        "completions bash",
        "man",
        "--help",
        "tax -h",
        "--version",
        "pay desktop/samples/pay.csv --format csv",
    ] {
        let output = command(arguments).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
    }
    let output = command("key --text").stdin(File::open("/dev/zero").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("too long"));
    labcade("rally --map /dev/zero", "").refused(1, "too large");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line_and_runs_as_text() {
    let run = labcade("squares", "r\n");
    assert!(run.noting("no display").ok().contains("2 of 20"));
    assert_eq!(run.err.lines().count(), 1);
}
