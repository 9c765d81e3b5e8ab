//! Which row is the header, and what its less usual headings mean.

use crate::support::{Run, answered, labcade};

const PAY: &str = "pay - --format csv --date 2026-12-31";

fn pay(flags: &str, file: &str) -> Run {
    labcade(&format!("{PAY} {flags}"), file)
}

#[test]
fn a_letter_is_a_position_and_never_matches_a_records_cell() {
    let file = "Who,Crew,Day 1,Day 2\nLin,A,100,110\nOmar,B,120,130\nZoë,D,140,150\n";
    let letters = "--column A=name --column C=mon --column D=tue";
    for top in ["", "Wages\n", "Wages,,December\n"] {
        assert_eq!(pay(letters, &format!("{top}{file}")).ok().lines().count(), 4, "{top}");
    }
    assert_eq!(pay(letters, file).results(), ["210.00", "250.00", "290.00"]);
    let with_dates = "Who,When,Paid\nLin,2026-12-07,80\nOmar,2026-12-07,90\n";
    assert_eq!(pay("--column A=name --column C=mon", with_dates).results(), ["80.00", "90.00"]);
    assert_eq!(pay("--column A=mon", "Name,A\nLin,50\n").results(), ["50.00"]);
    pay("--column A=name --column B=mon", "Lin,5\nOmar,6\n").refused(1, "Add a header");

    let bands = "Grenze,Satz\n10000,0\n,10\n";
    let tax = labcade("tax --income 30000 --schedule - --column A=upto --column B=rate --format csv", bands);
    assert_eq!(tax.results(), ["2000.00"]);
}

#[test]
fn a_month_may_be_across_the_top() {
    let month = |heading: &dyn Fn(u32) -> String| {
        let days: Vec<_> = (1..=30).map(heading).collect();
        format!("Name,{}\nLin{}\n", days.join(","), ",50".repeat(30))
    };
    let bare = month(&|day| day.to_string());
    pay("", &bare).asks("--month YYYY-MM");
    assert_eq!(pay("--by-name --month 2026-11", &bare).results(), ["1500.00"]);
    for file in [month(&|day| format!("{day}/11")), month(&|day| format!("2026-11-{day:02}"))] {
        // November 2026 starts on a Sunday.
        assert_eq!(pay("", &file).results(), ["50.00", "350.00", "350.00", "350.00", "350.00", "50.00"]);
    }
}

#[test]
fn a_file_with_no_names_is_one_persons() {
    let rows: String = (7..10).map(|day| format!("2026-12-{day:02},09:00,17:00,12.50\n")).collect();
    let file = format!("Date,Start,End,Rate\n{rows}");
    pay("", &file).asks("--name TEXT");
    assert_eq!(
        pay("--name Lin", &file).records(),
        ["Lin,2026-12-07,100.00,100.00,100.00,0.00,0.00,0.00,0.00,300.00"]
    );
}

#[test]
fn a_name_may_be_in_several_columns() {
    let names = |flags: &str, file: &str| -> Vec<String> {
        let run = pay(&format!("--by-name --amounts {flags}"), file);
        run.records().iter().map(|record| record.split(',').next().unwrap().to_owned()).collect()
    };
    let file = "Last Name,First Name,Middle name,Mon\nTan,Lin,,9\nTan,Omar,Ali,8\n,Zoë,,7\n";
    assert_eq!(names("", file), ["Lin Tan", "Omar Ali Tan", "Zoë"]);
    assert_eq!(names("--column A=name --column B=name", file), ["Tan Lin", "Tan Omar", "Zoë"]);
    assert_eq!(names("--column B=name --column last_name=name", file), ["Lin Tan", "Omar Tan", "Zoë"]);
    assert_eq!(names("", "First name,Name,Mon\nLin,Tan Lin,1\n"), ["Tan Lin"]);
    pay("", "Surname,Last name,Mon\nTan,Lim,1\n").asks("either may be the name");
}

#[test]
fn ids_and_row_numbers_are_no_question_but_other_numbers_are() {
    let file = "S/N,Employee ID,Name,Mon,Phone no.\n1,1042,Lin,112,9123 4567\n2,1077,Omar,128,81234567\n";
    assert_eq!(pay("", file).results(), ["112.00", "128.00"]);
    assert!(labcade("pay -", file).ok().contains("\"Employee ID\""));
    let tips = answered(PAY, "Tips,Name,Mon\n5,Lin,112\n6,Omar,128\n", "\"Tips\"", "--column Tips=extra");
    assert_eq!(tips.results(), ["117.00", "134.00"]);
    pay("", "Name,Mon,Shifts\nLin,112,1\nOmar,128,2\n").asks("column \"Shifts\"");
    pay("", "Name,Mon,Staff no.\nLin,112,10.50\n").asks("column \"Staff no.\"");
}

#[test]
fn one_name_with_two_ids_or_surnames_is_a_question() {
    for (heading, first, second) in [("Staff ID", "7", "9"), ("Surname", "Tan", "Lim")] {
        let file = |other: &str| format!("Name,{heading},Week,Mon\nLin,{first},1,80\nLin,{other},2,90\n");
        pay("", &file(second)).asks(&format!("\"Lin\" has \"{first}\" on line 2"));
        pay("", &file(first)).ok();
        assert_eq!(pay("--by-name --column A=name --column B=name", &file(second)).results().len(), 2);
    }
}

#[test]
fn a_second_line_of_day_numbers_is_skipped() {
    for numbers in [",7,8,10", "Date,30,31,2", ",28,1,3"] {
        let run = pay("", &format!("Name,Mon,Tue,Thu\n{numbers}\nLin,112,112,56\n"));
        assert_eq!(run.results(), ["280.00"]);
    }
    pay("", "Name,Mon,Tue\n,7,9\nLin,50,50\n").asks("line 2");
    pay("", "Name,Mon,Tue\nLin,50,50\n,7,8\n").asks("line 3");
    assert_eq!(pay("--amounts", "Name,Mon,Tue\nLin,7,8\n").results(), ["15.00"]);
}

#[test]
fn a_day_may_have_a_remark_in_brackets_but_no_other_word() {
    let holiday = "Name,Thu,Fri 25/12 (PH)\nLin,8,6\n";
    assert_eq!(pay("--amounts", holiday).results(), ["14.00"]);
    let hours = |answer| answered(&format!("{PAY} --hours --rate 10"), holiday, "at another rate", answer);
    assert_eq!(hours("--column \"Fri 25/12 (PH)=fri\"").results(), ["140.00"]);
    assert_eq!(hours("--column \"Fri 25/12 (PH)=overtime\"").results(), ["170.00"]);
    pay("", "Name,Fri,Fri (OT)\nLin,80,2\n").asks("\"Fri\" and \"Fri (OT)\" are for one day");
    assert_eq!(pay("", "Name,Mon 7th,Tue 8TH\nLin,80,20\n").results(), ["100.00"]);
    pay("--hours --rate 20", "Name,Mon TH,Tue TH\nLin,2,1\n").asks("none is known to give the days");
}

#[test]
fn staff_across_the_top_give_no_result() {
    pay("", "Day,Lin,Omar\nMon,8,OFF\nTue,8,6\nWed,8,OFF\n").asks("line 1 has \"Day\", \"Lin\" and \"Omar\"");
}

#[test]
fn a_year_above_the_header_is_a_title() {
    assert_eq!(pay("", "Year,,2026\nName,Site,Mon,Tue\nLin,A,100,110\n").results(), ["210.00"]);
}

#[test]
fn a_crew_beside_the_names_has_no_claim_to_be_them() {
    assert_eq!(
        pay("", "Name,Crew,Mon\nLin,A,100\nOmar,B,120\nZoë,A,90\n").results(),
        ["100.00", "120.00", "90.00"]
    );
}
