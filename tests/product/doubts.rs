//! Files that may mean more than one thing, and the answers that settle them.

use crate::support::{Run, answered, command, labcade, run};

const PAY: &str = "pay - --format csv";
const PEOPLE: &str = "Lin,1,50,40\nOmar,1,15,\n";

fn pay(file: &str) -> Run {
    labcade(PAY, file)
}

fn sheet(rows: &str) -> String {
    format!("Name,Week,Mon,Tue,Wed,Notes\n{rows}\n")
}

fn rows(rows: &str) -> Run {
    pay(&sheet(rows))
}

#[test]
fn each_column_of_numbers_with_no_role_is_a_question() {
    let file = "Name,Mon,Tips,PH pay,Total\nLin,80,12,(3),92";
    pay(file)
        .asks("line 2, column \"Tips\": \"12\"")
        .noting("--column Tips=extra")
        .noting("--column \"PH pay=ignore\"");
    labcade("pay - --column Tips=extra", file).asks("column \"PH pay\"");
    let settled = labcade("pay - --format csv --strict --column Tips=extra --column ph_pay=ignore", file);
    assert_eq!(settled.results(), ["92.00"]);
    pay("Name,Mon,Bonus\nLin,80,1.5k").asks("\"1.5k\"");
    pay("Name,Mon,Total\nLin,80,lots").asks("\"lots\": the row comes to 80.00");
    assert_eq!(
        pay("Name,Mon,Notes,Paid\nLin,80,left at 5,7/12/2026\nJo,1,,7 Dec").results(),
        ["80.00", "1.00"]
    );
}

#[cfg(unix)]
#[test]
fn the_flag_of_an_answer_can_be_pasted_into_a_shell() {
    for headings in [
        "Pay x1.5",
        "Tips ($)",
        "Jo's \"cut\"",
        "`ls`!",
        "-5=x",
        "a\\b",
        "",
        "Tips,Tips",
        "加班",
        "A\u{1b}[2J",
    ] {
        let file = format!("Name,Mon,{headings},\nLin,80,12,\n");
        let asked = pay(&file);
        let answer = asked.asks("=extra").err.lines().find(|line| line.contains("=extra")).unwrap();
        let flag = answer.trim_start().split("   ").next().unwrap();
        let product = command("").get_program().to_owned();
        let mut shell = std::process::Command::new("sh");
        shell.arg("-c").arg(format!("\"$0\" {PAY} {flag}")).arg(product);
        assert_eq!(run(&mut shell, &file).results(), ["92.00"], "{flag}");
    }
}

#[test]
fn a_row_that_is_the_sum_of_others_is_a_question_under_any_label() {
    let below =
        |answer| answered(PAY, sheet(&format!("{PEOPLE}Week 1,1,65,40")), "sum of the rows above it", answer);
    assert_eq!(below("--skip \"Name=Week 1\"").results(), ["90.00", "15.00"]);
    assert_eq!(below("--accept coincidences").results(), ["90.00", "15.00", "105.00"]);
    rows(&format!("Bar,1,65,40\n{PEOPLE}")).asks("\"Bar\": the row equals the sum of all the other rows");
    rows(&format!("Jo,1,7\nBar\n{PEOPLE}Bar staff,1,65,40")).asks("\"Bar staff\": the row equals the sum");
    assert_eq!(rows("Lin,1,50,40\nOmar,1,50,40").results(), ["90.00", "90.00"]);
}

#[test]
fn a_totals_row_that_is_not_the_sum_is_a_question() {
    let wrong = answered(
        PAY,
        sheet(&format!("{PEOPLE}Total,,65,41")),
        "line 4, column \"Tue\": \"41\"",
        "--accept rows",
    );
    assert_eq!(wrong.results(), ["90.00", "15.00"]);
    assert_eq!(
        rows(&format!("Total,,65,40\n{PEOPLE}")).noting("skipped line 2").results(),
        ["90.00", "15.00"]
    );
    let nested = rows(&format!("{PEOPLE}Subtotal,,65,40\nJo,1,1\nJo,Total,1\nTotal,,66,40"));
    assert_eq!(nested.results(), ["90.00", "15.00", "1.00"]);
    let corner = pay("Name,Mon,Tue,Total\nLin,10,20,\nOmar,30,40,\n,,,100");
    assert_eq!(corner.noting("skipped line 4").results(), ["30.00", "70.00"]);
    pay("Name,Mon,Tue,Total\nLin,30,20,50\nTotal,30,20,60").asks("line 3, column \"Total\"");
}

#[test]
fn someone_called_sum_is_never_dropped() {
    rows("Lin,1,90\nSum Kai Xin,,90").asks("line 3, column \"Week\"");
    assert_eq!(rows("Lin,1,90\nSum Kai Xin,1,90").results(), ["90.00", "90.00"]);
    let third =
        answered(PAY, sheet("Lin,1,40\nJo,1,50\nSum Kai Xin,1,90"), "line 4", "--accept coincidences");
    assert_eq!(third.results(), ["40.00", "50.00", "90.00"]);
    let firm = answered(PAY, sheet("Lin,1,90\nTotal Cleaning,1,90"), "line 3", "--accept odd-names");
    assert_eq!(firm.results(), ["90.00", "90.00"]);
    assert_eq!(answered(PAY, "Name,Mon\nLin,90\n,90", "line 3", "--accept other-rows").results(), ["90.00"]);
}

#[test]
fn a_row_that_equals_the_one_above_is_never_said_to_differ_from_it() {
    for row in ["Total Cleaning,90", ",90"] {
        let run = pay(&format!("Name,Mon\nLin,90\n{row}\n"));
        assert!(!run.asks("line 3").err.contains("not the sum") && !run.err.contains("no sum"), "{run:?}");
    }
}

#[test]
fn one_person_twice_is_a_question() {
    let twice = answered(
        &format!("{PAY} --by-name"),
        sheet("Lin,2,50\nJo,2,10\nLin,Week 2,70"),
        "line 2 and line 4",
        "--accept twins",
    );
    assert_eq!(twice.results(), ["120.00", "10.00"]);
    assert_eq!(rows("Lin,1,50\nLin,2,50").results(), ["50.00", "50.00"]);
    for file in ["Name,Mon\nLin,50\nLin,50", "Name,Mon\nLin,50\nLin,60", "Name,Week,Mon\nLin,,50\nLin,,60"] {
        pay(file).asks("line 2 and line 3 give \"Lin\" the same days");
    }
    assert_eq!(pay("Name,Mon\nKitchen\nLin,50\nFloor\nLin,60\n").results(), ["50.00", "60.00"]);
    labcade("tax -", "Name,Income\nLin,20\nLin,6").asks("line 2 and line 3 are both for \"Lin\"");
}

#[test]
fn names_that_differ_only_by_case_are_a_question() {
    let with = |answer| {
        answered("pay - --format csv --by-name", sheet("Zoë Li,1,50\nZOË  LI,2,60"), "only by case", answer)
    };
    assert_eq!(with("--accept same-person").results(), ["110.00"]);
    assert_eq!(with("--accept different-people").results(), ["60.00", "50.00"]);
}

#[test]
fn a_row_of_starts_over_a_row_of_finishes_is_never_paid_as_hours() {
    for times in ["Lin,In,09:00,10:00\nLin,Out,13:00,14:00\n", "Lin,In,9:00,9:00\nLin,Out,5:00,5:00\n"] {
        labcade("pay - --hours --rate 14", format!("Name,,Mon,Tue\n{times}")).asks("line");
    }
}

#[test]
fn two_currencies_are_a_question_but_two_names_for_one_are_not() {
    let two = answered(PAY, sheet("Lin,1,EUR 5,$7"), "EUR on line 2 and $ on line 2", "--accept currencies");
    assert_eq!(two.results(), ["12.00"]);
    rows("Lin,1,$1,S$5\nJo,1,US$5").asks("S$ on line 2 and US$ on line 3");
    pay("Name,Mon (SGD)\nLin,RM 5").asks("SGD on line 1 and RM on line 2");
    assert_eq!(rows("Lin,1,$1,S$5,sgd 7").results(), ["13.00"]);
}

#[test]
fn an_unquoted_comma_is_a_question_where_it_shows() {
    let split = answered(PAY, sheet("Lin,1,1,350,80"), "1,350 may be one amount", "--accept commas");
    assert_eq!(split.results(), ["431.00"]);
    rows("Lin,1,1,050").asks("1,050 may be one amount");
    labcade("tax -", "name,income,relief\nLin,52,500").asks("52,500 may be one amount");
    assert_eq!(rows("Lin,1,120,120,120").results(), ["360.00"]);
}

#[test]
fn a_comma_is_no_question_when_the_name_after_it_is_in_its_place() {
    assert_eq!(pay("Mon,Tue,Week,Name\n5,100.50,2,Zoë\n").results(), ["105.50"]);
}

#[test]
fn a_row_that_is_hidden_or_commented_out_is_a_question() {
    rows("Lin,1,50,50,50,\"late\nOmar,1,70,70,70,early\"").asks("a pair of quotes takes in");
    assert_eq!(rows("Lin,1,50,50,50,\"late\nagain, by 10\"").results(), ["150.00"]);
    let commented = answered(PAY, sheet("Lin,1,50\n#Omar,1,70"), "line 3", "--skip \"Name=#Omar\"");
    assert_eq!(commented.results(), ["50.00"]);
    rows("Lin,1,50\n\"Omar,1,7,7,7\"").asks("looks like a record in one cell");
    rows("Lin,1,50\nOmar;1;7;7;7").asks("looks like a record in one cell");
    assert_eq!(
        answered(PAY, "Lin,50,60\nName,Mon,Tue\nOmar,30,40", "line 1", "--accept other-rows").results(),
        ["70.00"]
    );
    assert_eq!(pay("Week,50\nName,Mon\nOmar,80").noting("skipped line 1").results(), ["80.00"]);
}

#[test]
fn many_doubts_of_one_kind_are_counted_and_do_not_hide_another() {
    rows(&("Lin,1,50\n".repeat(30) + "Jo,1,€1,£1")).asks("and 19 more").noting("two currencies");
}

#[test]
fn a_slip_that_turns_the_mark_into_a_comma_is_a_question() {
    labcade("pay - --amounts", "Name,Mon\nLin,\"2,400\"\nOmar,\"1,50\"").asks("\"2,400\": the mark may be");
    assert_eq!(pay("Name\tMon\nLin\t2.400\nOmar\t1,50").results(), ["2400.00", "1.50"]);
}

#[test]
fn a_table_ends_at_its_last_totals_row() {
    let file = |rest: &str| format!("Name,Mon,Tue\nLin,112,112\nOmar,128,64\nTotal,240,176\n{rest}");
    let kiosk = |answer| answered(PAY, file("Kiosk,1850,1620\n"), "after the last totals row", answer);
    assert_eq!(kiosk("--skip Name=Kiosk").results(), ["224.00", "192.00"]);
    assert_eq!(kiosk("--accept below-totals").results(), ["224.00", "192.00", "3470.00"]);
    pay(&file("Kiosk,1850,1620\nName,Mon,Tue\nZoë,1,2\nMax,3,5\nTotal,4,7\n")).asks("line 5");
    for (rest, people) in [
        ("Floor\nZoë,1,2\n", 3),
        ("Name,Mon,Tue\nZoë,1,2\n", 3),
        ("Zoë,1,2\nMax,3,5\nTotal,4,7\n", 4),
        ("Checked\n", 2),
    ] {
        assert_eq!(pay(&file(rest)).records().len(), people, "{rest}");
    }
}

#[test]
fn a_summary_of_the_weeks_is_not_paid_again() {
    let weeks = "Name,Mon\nWeek 1\nLin,10\nOmar,21\nWeek 2\nLin,40\nOmar,7\n";
    let by_name = |rest: &str| labcade("pay - --format csv --by-name", format!("{weeks}{rest}"));
    assert_eq!(by_name("Summary\nLin,50\nOmar,28\n").noting("a summary").results(), ["50.00", "28.00"]);
    assert_eq!(by_name("Week 3\nLin,50\nOmar,29\n").results(), ["100.00", "57.00"]);
}

#[test]
fn a_file_that_stops_in_a_short_row_may_be_cut_off() {
    let file = "Name,Week,Mon,Tue,Wed\nLin,1,180,180,180\nOmar,1,180,1";
    assert_eq!(answered(PAY, file, "line 3 is short", "--accept last-row").results(), ["540.00", "181.00"]);
    for end in ["\n", "\r", "80,180", "\nChecked", "\n,,"] {
        pay(&format!("{file}{end}")).ok();
    }
}

#[test]
fn ditto_marks_never_hide_a_row() {
    for file in [
        "Name,Mon,Site\nLin,50,Bedok\nOmar,20,\"\nZoë,30,\"\n",
        "Name,Mon,Site\r\nLin,50,Bedok\r\nOmar,20,\"\r\nZoë,OFF,\"\r\n",
        "Name,Site,Mon\nLin,Bedok,10\nOmar,\",20\nZoë,\",30\n",
        "Name,Site,Job,Mon,Tue\nLin,Bedok,Cook,10,10\nOmar,\",\",20,30\n",
    ] {
        pay(file).asks("line 3: a pair of quotes takes in");
    }
    assert_eq!(pay("Name,Mon,Note\nLin,50,\"late, twice\nspoken to\"\n").results(), ["50.00"]);
}

#[test]
fn a_surname_that_changes_its_place_is_a_question() {
    pay("Name,Mon\nTan Wei Ming,50\nWei Ming Tan,70\n").asks("--accept same-person");
    pay("Name,Mon\n\"Lim, Ana\",50\nAna Lim,70\n").asks("--accept same-person");
    assert_eq!(pay("Name,Mon\nTan Wei Ming,50\nTan Ming Wei,70\n").results(), ["50.00", "70.00"]);
}
