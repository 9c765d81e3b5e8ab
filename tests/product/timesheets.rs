//! Timesheets as people lay them out: their days, weeks, headings and hours.

use crate::support::{Run, answered, labcade};

fn pay(flags: &str, file: &str) -> Run {
    labcade(&format!("pay - --format csv --date 2026-12-31 {flags}"), file)
}

#[test]
fn any_days_will_do_and_the_weekend_is_printed_only_if_the_file_has_one() {
    let run = pay("", "Name,Week,Fri,Sat,Sun,Total\nLin,2,55,110,110,275\nOmar,2,,95,off,95");
    assert_eq!(
        run.ok(),
        "name,week,mon,tue,wed,thu,fri,sat,sun,total\nLin,2,0.00,0.00,0.00,0.00,55.00,110.00,110.00,275.00\n\
         Omar,2,0.00,0.00,0.00,0.00,0.00,95.00,0.00,95.00\n"
    );
    assert_eq!(
        pay("--amounts", "Staff,Wed\nLin,5").ok(),
        "name,week,mon,tue,wed,thu,fri,total\nLin,,0.00,0.00,5.00,0.00,0.00,5.00\n"
    );
    assert_eq!(
        pay("--by-name --amounts", "Name,Sun,Extra,Extra pay\nLin,1,2,3\nNext week\nLin,10,20,").ok(),
        "name,weeks,mon,tue,wed,thu,fri,sat,sun,extra,total\nLin,2,0.00,0.00,0.00,0.00,0.00,0.00,11.00,25.00,36.00\n"
    );
}

#[test]
fn usual_headings_need_no_flag() {
    for header in [
        "Employee,Wk,Tue 8/12,Sat 12/12",
        "Staff name,Week no.,8 Dec Tuesday,Sat (12th)",
        "EMPLOYEE_NAME,Week #,Tue pay,Saturday pay ($)",
        "FullName,W/E,2026-12-08,2026-12-12",
    ] {
        let run = pay("", &format!("{header}\nLin,3,40,70"));
        assert_eq!(run.records(), ["Lin,3,0.00,40.00,0.00,0.00,0.00,70.00,0.00,110.00"], "{header}");
    }
    assert_eq!(
        pay("--amounts", "Employee,Staff name,Tue\nE7,Lin,1").records()[0],
        "Lin,,0.00,1.00,0.00,0.00,0.00,1.00"
    );
    assert_eq!(pay("", "Name,Mon 7/12,Mon 14/12\nLin,100,200").results(), ["100.00", "200.00"]);
}

#[test]
fn a_week_is_a_number_or_a_date_as_written() {
    let week = |text: &str| {
        let run = labcade("pay - --amounts --format json", format!("name,week,mon\nLin,\"{text}\",1"));
        serde_json::from_str::<serde_json::Value>(&run.out).map(|json| json[0]["week"].clone()).ok()
    };
    for (text, number) in [("53", 53), ("Week 3", 3), ("wk07", 7), ("W49", 49), ("2.0", 2), ("３", 3)] {
        assert_eq!(week(text), Some(number.into()), "{text}");
    }
    for date in ["7/12", "2026-12-07", "07.12.2026", "Dec 7, 2026", "7-13 Dec", "2026-W50", "Week of 7th Dec"]
    {
        assert_eq!(week(date), Some(date.into()));
    }
    assert_eq!(week(""), Some(serde_json::Value::Null));
    for text in ["0", "54", "Week 54", "1.50", "1,234.50", "=7/12", "-1/2", "soon", "7/12 bonus"] {
        assert_eq!(week(text), None, "{text}");
    }
    pay("", "name,week,mon\nLin,,1\nOmar,1,2").asks("line 2, column \"week\"");
}

#[test]
fn labels_comments_and_unused_lines_are_skipped_with_a_note() {
    let file = "Name,Wk,Mon,Tue,Total\n,,7 Dec,8 Dec,\nBar,,,,\nLin,1,5,6,11\n# ask Omar, then Jo, by noon\n,,,,0\nOmar,1,,,";
    let run = pay("--amounts", file);
    assert_eq!(run.noting("line 3, line 5 and line 6: no amounts").results(), ["11.00", "0.00"]);
}

#[test]
fn joined_files_are_each_read_by_their_own_header() {
    let run =
        pay("--amounts", "Name,Mon,Fri\nLin,1,5\nName,Mon,Fri\nOmar,2,5\nFri,Sat,Employee,Mon\n5,7,Jo,4\n");
    assert_eq!(
        run.records()[1..],
        ["Omar,,2.00,0.00,0.00,0.00,5.00,0.00,0.00,7.00", "Jo,,4.00,0.00,0.00,0.00,5.00,7.00,0.00,16.00"]
    );
}

#[test]
fn a_total_of_joined_files_follows_each_day_to_its_own_column() {
    let file = "Name,Mon,Fri\nLin,10,50\nOmar,20,50\nFri,Employee,Mon\n50,Jo,40\n150,Total,70\n";
    assert_eq!(pay("", file).results(), ["60.00", "70.00", "90.00"]);
}

#[test]
fn a_flag_gives_a_column_its_role_by_heading_or_by_letter() {
    let file = ",Lundi,Tips,Tips,Mon\nLin,40,3,4,900";
    let run = pay("--column A=name --column lundi=mon --column Tips=extra --column E=ignore", file);
    assert_eq!(run.records(), ["Lin,,40.00,0.00,0.00,0.00,0.00,7.00,47.00"]);
    pay("--column A=name --column Tps=extra", file)
        .refused(1, "no heading \"Tps\"; line 1 has \"Lundi\", \"Tips\"");
    pay("--column A=name --column OT=extra", file).refused(1, "no heading \"OT\"");
    pay("--column A=name --column B=mon", "Lin,40\nOmar,50").refused(1, "there is no row of headings");
}

#[test]
fn hours_are_paid_at_the_rate_and_rounded_for_each_day() {
    let file = "Name,Hourly rate,Mon,Tue,Wed,Thu,Fri,Extra,Hours,Pay\nLin,$13.30,7.75,７：４５,8h,OFF,6h 15m,20,29:45,415.675";
    let run = pay("--hours", file);
    assert_eq!(run.records(), ["Lin,,103.08,103.08,106.40,0.00,83.13,20.00,415.69"]);
    pay("--hours", &file.replace("29:45", "30")).asks("comes to 29:45 hours and 415.69");

    assert_eq!(pay("--hours --rate 12.03", "name,mon\nLin,7.83333333333333").results(), ["94.24"]);
    assert_eq!(
        pay("--hours --rate 10", "name;rate;mon\nLin;;7,5\nOmar;20;1,125 h").results(),
        ["75.00", "22.50"]
    );
    assert_eq!(pay("--hours --rate 10", "name,mon,tue\nLin,9-5,9am-1pm").results(), ["120.00"]);
    let table = labcade("pay - --hours --rate 10", "name,mon\nLin,1");
    assert!(table.ok().contains("Added up: \"mon\" as hours, at 10.00 an hour\n"));
}

#[test]
fn hours_that_make_no_sense_are_refused() {
    for (hours, words) in [
        ("24.01", "at most 24 hours"),
        ("-1", "cannot be negative"),
        ("7:60", "not a length of time"),
        ("7:5", "not a length of time"),
        ("sick", "--accept days-off"),
        ("$60", "not a length of time"),
    ] {
        pay("--hours --rate 10", &format!("name,mon\nLin,{hours}"))
            .noting("line 2, column \"mon\"")
            .refused(1, words);
    }
    pay("--hours", "name,mon\nLin,1").asks("--rate AMOUNT");
    pay("--hours", "name,rate,mon\nLin,,1").refused(1, "line 2, column \"rate\": the rate is empty");
    pay("--hours --rate 999999999999", "name,mon\nLin,2").refused(1, "too large");
}

#[test]
fn days_that_may_be_hours_or_pay_are_a_question() {
    let with =
        |answer| answered("pay - --format csv", "Name,Rate,Mon\nLin,14,2", "may be hours or pay", answer);
    assert_eq!(with("--hours").results(), ["28.00"]);
    assert_eq!(with("--amounts").results(), ["2.00"]);
    pay("", "Name,Mon,Tue\nLin,24,8").asks("may be hours or pay");
    assert_eq!(pay("", "Name,Mon,Tue\nLin,25,8").results(), ["33.00"]);
    assert_eq!(pay("--column Rate=ignore", "Name,Rate,Mon\nLin,14,112").results(), ["112.00"]);
    for file in ["Name,Mon (hrs)\nLin,8", "Name,Mon,Total hours\nLin,8,8"] {
        pay("", file).asks("--rate AMOUNT");
        assert_eq!(pay("--rate 10", file).results(), ["80.00"]);
    }
}

#[test]
fn a_fraction_that_may_be_minutes_is_a_question() {
    let with = |answer| {
        answered(
            "pay - --format csv --hours --rate 10",
            "Name,Mon\nLin,7.30\nOmar,7.45",
            "may be minutes",
            answer,
        )
    };
    assert_eq!(with("--accept minutes").results(), ["75.00", "77.50"]);
    assert_eq!(with("--accept decimals").results(), ["73.00", "74.50"]);
    assert_eq!(pay("--hours --rate 10", "Name,Mon,Tue\nLin,7.30,7.80").results(), ["151.00"]);
}

#[test]
fn our_own_csv_reads_back_with_no_question() {
    let file = "Name,Sat,Extra\nFirst week\nLin,50,1\nSecond week\nLin,50,1\nOmar,2.5,";
    for flags in ["", "--by-name"] {
        let first = pay(flags, file);
        assert_eq!(pay("--strict", first.ok()).results(), first.results());
    }
    let dated = pay("", "Name,Week,Mon\nLin,\"Dec 7, 2026\",80");
    assert_eq!(pay("--strict", dated.ok()).ok(), dated.ok());
}

#[test]
fn added_up_stays_one_short_line_when_the_headings_are_dates() {
    let week = |day: u32| format!("Name,2026-12-{:02},2026-12-{:02}\nLin,{day},5\n", day, day + 1);
    let run = labcade("pay - --amounts", [1, 8, 15, 22].map(week).concat());
    assert!(run.ok().contains("\nAdded up: 8 columns, from \"2026-12-01\" to \"2026-12-23\"\n"), "{run:?}");
}
