//! Which row is the header, and what its less usual headings mean.

use crate::support::{Run, labcade};

fn pay(flags: &str, file: &str) -> Run {
    labcade(&format!("pay - --format csv {flags}"), file)
}

#[test]
fn a_letter_is_a_position_and_never_matches_a_records_cell() {
    let file = "Who,Crew,Day 1,Day 2\nLin,A,100,110\nOmar,B,120,130\nZoë,D,140,150\n";
    let letters = "--column A=name --column C=mon --column D=tue";
    for top in ["", "Wages\n", "Wages,,December\n", "Year,,2026\n"] {
        assert_eq!(pay(letters, &format!("{top}{file}")).ok().lines().count(), 4, "{top}");
    }
    assert_eq!(pay(letters, file).clean().results(), ["210.00", "250.00", "290.00"]);
    let with_dates = "Who,When,Paid\nLin,2026-12-07,80\nOmar,2026-12-07,90\n";
    assert_eq!(pay("--column A=name --column C=mon", with_dates).clean().results(), ["80.00", "90.00"]);
    assert_eq!(pay("--column A=mon", "Name,A\nLin,5\n").clean().results(), ["5.00"]);
    pay("--column A=name --column B=mon", "Lin,5\nOmar,6\n").refused(1, "Add a header");

    let bands = "Grenze,Satz\n10000,0\n,10\n";
    let tax = labcade("tax --income 30000 --schedule - --column A=upto --column B=rate --format csv", bands);
    assert_eq!(tax.clean().results(), ["2000.00"]);
}

#[test]
fn a_month_or_staff_across_the_top_is_named() {
    let month = |heading: &dyn Fn(u32) -> String| {
        let days: Vec<_> = (1..=30).map(heading).collect();
        format!("Name,{}\nLin{}\n", days.join(","), ",8".repeat(30))
    };
    for file in [
        month(&|day| day.to_string()),
        month(&|day| format!("{day}/11")),
        month(&|day| format!("2026-11-{day:02}")),
    ] {
        pay("", &file).refused(1, "a month across the top is not read; give each week its own rows");
    }
    for days in [["Mon", "Tue", "Wed"], ["7/12/2026", "8/12/2026", "9/12/2026"]] {
        let rows: String = days.iter().map(|day| format!("{day},8,OFF\n")).collect();
        pay("", &format!("Day,Lin,Omar\n{rows}")).refused(1, "staff across the top, are not read; paste");
    }
}

#[test]
fn shifts_with_no_names_are_not_taken_for_staff_across_the_top() {
    let rows: String = (7..10).map(|day| format!("2026-12-{day:02},09:00,17:00,12.50\n")).collect();
    pay("", &format!("Date,Start,End,Rate\n{rows}")).refused(1, "the header lacks a column for name");
}

#[test]
fn a_name_may_be_in_several_columns() {
    let names = |flags: &str, file: &str| -> Vec<String> {
        let run = pay(&format!("--by-name {flags}"), file);
        run.clean().records().iter().map(|record| record.split(',').next().unwrap().to_owned()).collect()
    };
    let file = "Last Name,First Name,Middle name,Mon\nTan,Lin,,9\nTan,Omar,Ali,8\n,Zoë,,7\n";
    assert_eq!(names("", file), ["Lin Tan", "Omar Ali Tan", "Zoë"]);
    assert_eq!(names("--column A=name --column B=name", file), ["Tan Lin", "Tan Omar", "Zoë"]);
    assert_eq!(names("--column B=name --column last_name=name", file), ["Lin Tan", "Omar Tan", "Zoë"]);
    assert_eq!(names("", "First name,Name,Mon\nLin,Tan Lin,1\n"), ["Tan Lin"]);
    pay("", "Surname,Last name,Mon\nTan,Lim,1\n").refused(1, "two columns mean name");
}

#[test]
fn ids_and_row_numbers_get_a_note() {
    let file = "S/N,Employee ID,Name,Mon,Phone no.\n1,1042,Lin,112,9123 4567\n2,1077,Omar,128,81234567\n";
    assert_eq!(
        pay("", file).clean().noting("skipped the column \"Employee ID\"").results(),
        ["112.00", "128.00"]
    );
    pay("--column B=extra", file).warning("its heading is that of an ID");
    pay("", "Tips,Name,Mon\n5,Lin,112\n6,Omar,128\n").warning("\"Tips\" has numbers");
    pay("", "Name,Mon,Shifts\nLin,112,1\nOmar,128,2\n").warning("\"Shifts\" has numbers");
    pay("", "Name,Mon,Staff no.\nLin,112,10.50\n").warning("has numbers");
}

#[test]
fn one_name_with_two_ids_or_surnames_is_warned_of() {
    for (heading, first, second) in [("Staff ID", "7", "9"), ("Surname", "Tan", "Lim")] {
        let file = |other: &str| format!("Name,{heading},Week,Mon\nLin,{first},1,80\nLin,{other},2,90\n");
        pay("", &file(second)).warning("\"Lin\" is read as one person");
        pay("", &file(first)).clean();
        assert_eq!(
            pay("--by-name --column A=name --column B=name", &file(second)).clean().results().len(),
            2
        );
    }
}

#[test]
fn a_second_line_of_day_numbers_is_skipped() {
    for numbers in [",7,8,10", "Date,30,31,2", ",28,1,3"] {
        let run = pay("", &format!("Name,Mon,Tue,Thu\n{numbers}\nLin,112,112,56\n"));
        assert_eq!(run.clean().noting("skipped the days of the month on line 2").results(), ["280.00"]);
    }
    pay("", "Name,Mon,Tue\n,7,9\nLin,1,1\n").refused(1, "line 2, column \"Name\"");
    pay("", "Name,Mon,Tue\nLin,1,1\n,7,8\n").refused(1, "line 3, column \"Name\"");
    assert_eq!(pay("", "Name,Mon,Tue\nLin,7,8\n").results(), ["15.00"]);
}

#[test]
fn a_day_may_have_a_remark_in_brackets_but_no_other_word() {
    let holiday = "Name,Thu,Fri 25/12 (PH)\nLin,8,16\n";
    assert_eq!(pay("", holiday).clean().noting("is read as fri").results(), ["24.00"]);
    pay("--hours --rate 10", holiday).warning("at the plain rate whatever its remark means");
    assert_eq!(pay("", "Name,Fri,Fri (OT)\nLin,8,2\n").warning("has numbers").results(), ["8.00"]);
    assert_eq!(pay("", "Name,Mon 7th,Tue 8TH\nLin,8,2\n").clean().results(), ["10.00"]);
    pay("--hours --rate 20", "Name,Mon TH,Tue TH\nLin,2,1\n").refused(1, "lacks a column for a day");
}
