//! `--working`, from which a total can be checked by hand, and the footer that says how a table was read.

use serde_json::{Value, json};

use crate::support::{Run, labcade};

const ROSTER: &str = "\
Name,Date,Start,End,Break,Rate,Status,Team,Tips,Notes
Hana,2027-03-15,08:00,17:30,30,14,Worked,Bar,,opened up
Joel,2027-03-15,21:00,01:20,,16.25,Worked,Door,7.50,
Hana,2027-03-16,08:00,12:00,,14,Cancelled,Bar,,
Hana,2027-03-17,09:00,18:00,60,14,Worked,Bar,,
Hana,2027-04-01,09:00,12:00,,14,Worked,Bar,,
";
const FLAGS: &str = "--skip Status=Cancelled --column Tips=extra --overtime 12 --month 2027-03";

/// Name, item, line, date, hours, rate and pay. Hana's week has 5 hours past 12.
const LINES: [[&str; 7]; 10] = [
    ["Hana", "work", "2", "2027-03-15", "9.00", "14.00", "126.00"],
    ["Hana", "work", "5", "2027-03-17", "8.00", "14.00", "112.00"],
    ["Hana", "overtime", "", "2027-03-15", "5.00", "7.00", "35.00"],
    ["Hana", "total", "", "", "17.00", "", "273.00"],
    ["Joel", "work", "3", "2027-03-15", "4.333333", "16.25", "70.42"],
    ["Joel", "extra", "3", "2027-03-15", "", "", "7.50"],
    ["Joel", "total", "", "", "4.333333", "", "77.92"],
    ["", "grand total", "", "", "", "", "350.92"],
    ["Hana", "left out", "6", "2027-04-01", "", "", ""],
    ["Hana", "left out", "4", "", "", "", ""],
];

fn pay(flags: &str) -> Run {
    labcade(&format!("pay - {FLAGS} {flags}"), ROSTER)
}

fn working(flags: &str, file: &str) -> Vec<Value> {
    serde_json::from_str(labcade(&format!("pay - --working --format json {flags}"), file).ok()).unwrap()
}

fn footer(run: &Run) -> Vec<&str> {
    run.ok().split_once("\n\n").unwrap().1.lines().collect()
}

#[test]
fn csv_has_each_shift_then_overtime_totals_and_rows_left_out() {
    let run = pay("--working --format csv");
    assert!(run.ok().starts_with("name,item,sheet,line,date,hours,rate,pay,remark\n"));
    let fields = |record: &&str| {
        let fields: Vec<_> = record.split(',').collect();
        [0, 1, 3, 4, 5, 6, 7].map(|index| fields[index].to_owned())
    };
    assert_eq!(run.records().iter().map(fields).collect::<Vec<_>>(), LINES);
}

#[test]
fn a_table_has_the_same_lines() {
    let run = pay("--working");
    let lines: Vec<_> = run.ok().lines().skip(2).take_while(|line| !line.is_empty()).collect();
    assert_eq!(lines.len(), LINES.len());
    for (line, expected) in lines.into_iter().zip(LINES) {
        let [line, expected] =
            [line, &expected.join(" ")].map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
        assert!(line.starts_with(&expected), "{line:?} is not {expected:?}");
    }
}

#[test]
fn json_has_money_as_text_and_null_for_nothing() {
    let lines = working(FLAGS, ROSTER);
    assert_eq!(lines.len(), LINES.len());
    for (line, expected) in lines.iter().zip(LINES) {
        for (key, text) in ["name", "item", "line", "date", "hours", "rate", "pay"].into_iter().zip(expected)
        {
            let value = match (key, text) {
                (_, "") => Value::Null,
                ("line", _) => json!(text.parse::<u32>().unwrap()),
                _ => json!(text),
            };
            assert_eq!(line[key], value, "{key} in {line}");
        }
    }
}

#[test]
fn remarks_give_the_times_the_notes_and_why_a_row_was_left_out() {
    let lines = working(FLAGS, ROSTER);
    let remarks = [
        (0, "8:00 to 17:30, less 0:30"),
        (0, "opened up"),
        (2, "17 hours"),
        (4, "the next day"),
        (5, "Tips"),
        (8, "--month"),
        (9, "Cancelled"),
    ];
    for (index, words) in remarks {
        assert!(
            lines[index]["remark"].as_str().unwrap().contains(words),
            "{words:?} is not in {}",
            lines[index]
        );
    }
}

#[test]
fn hours_times_rate_is_each_pay_and_the_lines_sum_to_the_result() {
    let grid = "Name,Rate,Mon,Tue,Wed,OT\nHana,14.35,7:20,6:05,8:50,3\nJoel,16.25,4:10,,9:40,\nKofi,11.15,,2:55,,1\n";
    let cases = [
        (FLAGS, ROSTER),
        ("--hours --column OT=ignore --overtime 10", grid),
        ("--hours --column OT=overtime-within", grid),
        ("--hours --column OT=overtime --accept further-hours", grid),
    ];
    let number = |value: &Value| value.as_str().map(|text| text.parse::<f64>().unwrap());
    for (flags, file) in cases {
        let (mut sum, mut totals) = (0.0, Vec::new());
        for line in working(flags, file).iter().take_while(|line| line["item"] != "grand total") {
            let pay = number(&line["pay"]).unwrap();
            if line["item"] == "total" {
                assert_eq!(line["pay"], format!("{sum:.2}"), "{flags}");
                totals.push(format!("{sum:.2}"));
                sum = 0.0;
                continue;
            }
            if line["item"] != "extra" {
                let product = number(&line["hours"]).unwrap() * number(&line["rate"]).unwrap();
                assert!((product - pay).abs() < 0.0051, "{flags}: {line}");
            }
            sum += pay;
        }
        assert_eq!(labcade(&format!("pay - --format csv {flags}"), file).results(), totals, "{flags}");
    }
}

#[test]
fn days_across_the_top_have_a_line_each_and_a_row_of_totals_is_left_out() {
    let lines = working("", "Name,Thu,Fri\nHana,64,73.50\nJoel,,91\nTotal,64,164.50\n");
    let lines: Vec<_> =
        lines.iter().map(|line| json!([line["item"], line["line"], line["date"], line["pay"]])).collect();
    let expected = json!([
        ["work", 2, "Thu", "64.00"],
        ["work", 2, "Fri", "73.50"],
        ["total", null, null, "137.50"],
        ["work", 3, "Fri", "91.00"],
        ["total", null, null, "91.00"],
        ["grand total", null, null, "228.50"],
        ["left out", 4, null, null],
    ]);
    assert_eq!(json!(lines), expected);
}

#[test]
fn there_is_no_working_while_anything_is_in_doubt() {
    labcade("pay - --working", ROSTER).refused(1, "--skip Status=Cancelled");
}

#[test]
fn a_table_ends_by_naming_the_columns_that_were_used_and_those_that_were_not() {
    for run in [pay(""), pay("--by-name"), pay("--working")] {
        let [added, names, unused] = footer(&run)[..] else { panic!("{run:?}") };
        for words in ["3 shifts", "\"Start\" to \"End\" less \"Break\"", "\"Rate\"", "\"Tips\"", "12 hours"] {
            assert!(added.contains(words), "{words:?} is not in {added:?}");
        }
        assert_eq!([names, unused], ["Names: \"Name\"", "Not used: \"Status\", \"Team\" and \"Notes\""]);
    }
}

#[test]
fn a_tax_table_ends_in_the_same_way() {
    let run = labcade("tax -", "Name,Town,Income,Reliefs\nHana,Leith,60000,4000\n");
    let expected =
        ["Added up: \"Income\" as income; \"Reliefs\" as reliefs", "Names: \"Name\"", "Not used: \"Town\""];
    assert!(expected.iter().all(|line| footer(&run).contains(line)), "{run:?}");
}

#[test]
fn csv_has_no_footer_and_notes_say_what_was_skipped() {
    let run = pay("--format csv");
    assert_eq!(
        run.noting("skipped line 4").noting("--month leaves out 1 shift").results(),
        ["273.00", "77.92"]
    );
}
