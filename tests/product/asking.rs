//! Questions at a terminal, which `script` provides, and away from one.

use std::process::Command;

use crate::support::{Run, TempFile, command, labcade, run};

/// Two questions: the status, and then the tips.
const ROSTER: &str =
    "Name,Date,Hours,Rate,Status,Tips\nHana,2027-03-15,6,14,Worked,9\nHana,2027-03-16,3,14,No show,\n";

/// Runs a line of shell at a terminal, beside `sheet`, which is called `file`. All that it shows is in `out`.
fn shell(line: &str, sheet: &str, typed: &str) -> Run {
    let file = TempFile::holding(sheet);
    let mut script = Command::new("script");
    script
        .args(["-qec", line, "/dev/null"])
        .env("SHELL", "/bin/sh")
        .current_dir(file.path().parent().unwrap());
    let run = run(&mut script, typed);
    Run { out: run.out.replace('\r', ""), ..run }
}

fn terminal(arguments: &str, sheet: &str, typed: &str) -> Run {
    shell(&format!("'{}' {arguments}", command("").get_program().display()), sheet, typed)
}

#[track_caller]
fn shows(run: &Run, status: i32, in_order: &[&str]) {
    assert_eq!(run.status, Some(status), "{run:?}");
    in_order.iter().fold(run.out.as_str(), |rest, words| {
        rest.split_once(words).unwrap_or_else(|| panic!("{words:?} is not next in:\n{}", run.out)).1
    });
}

#[test]
#[ignore = "needs script from util-linux"]
fn questions_come_one_by_one_and_then_the_result() {
    let run = terminal("pay file --format csv", ROSTER, "1\n1\n");
    shows(&run, 0, &["\"No show\"", "Which is true", "\"Tips\"", "Which is true", ",93.00\n", "Next time: "]);
    shows(&terminal("pay file --format csv", ROSTER, "2\n2\n"), 0, &[",126.00\n"]);
}

#[test]
#[ignore = "needs script from util-linux"]
fn the_command_for_next_time_gives_the_result_with_no_question() {
    let run = terminal("pay file --format csv", ROSTER, "1\n1\n");
    let line = run.ok().lines().last().unwrap().strip_prefix("Next time: ").unwrap();
    assert!(line.ends_with(" pay file --format csv --skip \"Status=No show\" --column Tips=extra"), "{line}");
    let again = shell(line, ROSTER, "");
    shows(&again, 0, &[",93.00\n"]);
    assert!(!again.out.contains("Which is true") && !again.out.contains("Next time"), "{again:?}");
}

#[test]
#[ignore = "needs script from util-linux"]
fn no_answer_is_the_default() {
    let run = terminal("pay file --format csv", ROSTER, "\n7\n1\n1\n");
    shows(&run, 0, &["type a number from 1 to 3", "type a number from 1 to 3", ",93.00\n"]);
}

#[test]
#[ignore = "needs script from util-linux"]
fn an_answer_with_a_blank_asks_until_it_is_filled() {
    let run = terminal("pay file --format csv", "Name,Mon,Tue\nHana,7,5\n", "1\nplenty\n14\n");
    shows(&run, 0, &["hours or pay", "--rate AMOUNT:", "--rate AMOUNT:", ",168.00\n", "--hours --rate 14\n"]);
}

#[test]
#[ignore = "needs script from util-linux"]
fn choosing_to_change_the_file_or_ending_the_input_gives_no_result() {
    for typed in ["3\n", "1\n\u{4}"] {
        let run = terminal("pay file --format csv", ROSTER, typed);
        shows(&run, 1, &["I will change the file", "no result"]);
        assert!(!run.out.contains("name,week"), "{run:?}");
    }
}

#[test]
#[ignore = "needs script from util-linux"]
fn strict_never_asks() {
    let run = terminal("pay file --strict", ROSTER, "");
    shows(
        &run,
        1,
        &["1. line 3", "--skip \"Status=No show\"", "2. line 2", "--column Tips=extra", "no result"],
    );
    assert!(!run.out.contains("Which is true"), "{run:?}");
}

#[test]
#[ignore = "needs script from util-linux"]
fn an_income_with_a_doubtful_point_is_asked_about_at_a_terminal() {
    let run = terminal("tax --income 85.000 --format csv", "", "2\n");
    shows(
        &run,
        0,
        &["thousands or decimals", "Which is true", ",12750.00\n", "Next time: ", "--decimal comma\n"],
    );
}

#[test]
fn away_from_a_terminal_all_questions_come_at_once_and_input_answers_none() {
    let run = TempFile::holding(ROSTER).after("pay", "1\n1\n");
    run.noting("1. line 3").noting("2. line 2").refused(1, "no result while anything is in doubt");
}

#[test]
fn an_income_with_a_doubtful_point_is_a_question() {
    let tax = |flags| labcade(&format!("tax --income 85.000 --format csv {flags}"), "");
    tax("").noting("--decimal point").noting("--decimal comma").refused(1, "thousands or decimals");
    assert_eq!(tax("--decimal comma").results(), ["12750.00"]);
    assert_eq!(tax("--decimal point").results(), ["12.75"]);
}

#[test]
#[ignore = "needs script from util-linux"]
fn a_race_that_does_not_fit_its_terminal_shows_only_its_start_and_its_end() {
    for (size, fits) in [("cols 30 rows 24", false), ("cols 80 rows 12", false), ("cols 80 rows 24", true)] {
        let race = if fits { "--size 3 --guess 2" } else { "--size 19 --guess 10" };
        let labcade = command("").get_program().display().to_string();
        let run = shell(&format!("stty {size}; TERM=xterm '{labcade}' rally --text --seed 7 {race}"), "", "");
        assert_eq!(run.out.contains("too small"), !fits, "{size}");
        assert_eq!(run.out.matches('@').count() == 2, !fits, "{size}: {}", run.out);
    }
}
