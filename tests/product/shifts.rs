//! Rosters and time clocks, with a row for each shift.

use labcade_core::rules::rng::{Pcg, Stream};
use rand_core::Rng;
use rust_xlsxwriter::{ExcelDateTime, Format};

use crate::hidden::tabs;
use crate::support::{Run, labcade};
use crate::workbooks::xlsx;

const ROSTER: &str = "Name,Date,Start,Finish,Break,Rate
Lin,2026-11-30,09:00,17:30,0:30,14
Lin,2026-12-01,9:00 AM,1:00 PM,,14
Lin,2026-12-01,18:00,22:15,,14
Omar,2026-12-06,22:00,06:00,1:00,16.50
Omar,2026-12-07,14:00,18:20,,16.50
";

fn pay(flags: &str, file: impl AsRef<[u8]>) -> Run {
    labcade(&format!("pay - --format csv {flags}"), file)
}

/// At 60 an hour, so that the pay is the minutes.
fn timed(start: &str, finish: &str, pause: &str) -> Run {
    pay("--rate 60", format!("Name,Date,Start,Finish,Break\nLin,2026-12-07,{start},{finish},{pause}\n"))
}

fn dated(flags: &str, dates: &[&str]) -> Run {
    let rows: String = dates.iter().map(|date| format!("Lin,\"{date}\",5\n")).collect();
    pay(flags, format!("Name,Date,Pay\n{rows}"))
}

fn weeks(run: &Run) -> Vec<&str> {
    run.records().iter().map(|record| record.split(',').nth(1).unwrap()).collect()
}

#[test]
fn shifts_add_up_into_weeks_from_monday() {
    let run = pay("", ROSTER);
    assert_eq!(
        run.clean().noting("line 5 finishes on the next day").ok(),
        "name,week,mon,tue,wed,thu,fri,sat,sun,total
Lin,2026-11-30,112.00,115.50,0.00,0.00,0.00,0.00,0.00,227.50
Omar,2026-11-30,0.00,0.00,0.00,0.00,0.00,0.00,115.50,115.50
Omar,2026-12-07,71.50,0.00,0.00,0.00,0.00,0.00,0.00,71.50
"
    );
    assert_eq!(pay("--hours", ROSTER).ok(), run.ok());
    assert_eq!(pay("", run.ok()).clean().ok(), run.ok());
    assert_eq!(weeks(&pay("--by-name", ROSTER)), ["1", "2"]);
    let table = labcade("pay -", ROSTER);
    assert!(
        table.ok().contains("Added up: 5 shifts from 2026-11-30 to 2026-12-07; \"Start\" to \"Finish\" less")
    );
}

#[test]
fn a_time_clock_has_names_in_parts_and_breaks_in_minutes() {
    let file = "First name,Last name,Date,Clock in,Clock out,Break (min)\n\
        Lin,Tan,7/12/2026,8:58,17:02,45\nLin,Tan,14/12/2026,9:00,12:00,0\n";
    let run = pay("--rate 15", file);
    assert_eq!(
        (run.clean().results(), weeks(&run)),
        (vec!["109.75", "45.00"], vec!["2026-12-07", "2026-12-14"])
    );
    pay("", file).refused(1, "need a column for the rate, or --rate");

    let stamps = "Employee,In,Out\nLin,2026-12-06 22:00:29,2026-12-07T06:00:30\nLin,12/14/2026 9:00 AM,12/14/2026 1:00 PM\n";
    assert_eq!(pay("--rate 60", stamps).clean().noting("nearest minute").results(), ["481.00", "240.00"]);
    pay("--rate 60", "Name,In,Out\nLin,9:00,10:00\n").refused(1, "the shift has no date");
    pay("--rate 60", "Name,In,Out\nLin,2026-12-07 9:00,2026-12-06 10:00\n").refused(1, "before the start");
    pay("--rate 60", "Name,Date,In,Out,In,Out\n").refused(1, "give each shift its own row");
}

#[test]
fn a_time_is_read_in_its_usual_forms() {
    for finish in
        ["17:30", "5:30 PM", "5.30pm", "5:30 p.m.", "1730", "17h30", "17:30:00", "１７：３０", "530p"]
    {
        assert_eq!(timed("9am", finish, "").clean().results(), ["510.00"], "{finish}");
    }
    for (start, finish, minutes) in [
        ("12am", "12pm", "720.00"),
        ("noon", "midnight", "720.00"),
        ("23:00", "24:00", "60.00"),
        ("OFF", "-", "0.00"),
        ("", "", "0.00"),
    ] {
        assert_eq!(timed(start, finish, "").clean().results(), [minutes], "{start}");
    }
    for bad in
        ["9", "9.30", "0.375", "25:00", "9:60", "9:5", "13am", "MC", "-9:00", "9:00-17:00", "2026-12-07"]
    {
        timed(bad, "17:00", "").refused(1, "line 2, column \"Start\"");
    }
    timed("9:00", "", "").refused(1, "the shift has no finish");
    timed("", "9:00", "").refused(1, "the shift has no start");
}

#[test]
fn a_break_is_hours_unless_it_or_its_heading_says_minutes() {
    for pause in ["0:30", "0.5", "30 min", "30m", "0h30", "0.5 h"] {
        assert_eq!(timed("9:00", "17:00", pause).clean().results(), ["450.00"], "{pause}");
    }
    timed("9:00", "17:00", "30").refused(1, "as long as its shift; if that is minutes");
    timed("9:00", "10:00", "1:00").refused(1, "as long as its shift");
    timed("9:00", "17:00", "lunch").refused(1, "not a break");
    timed("9:00", "17:00", &format!("{} min", "9".repeat(30))).refused(1, "as long as its shift");
    timed("9:00", "17:00", "5").warning("read as 5 hours");
    timed("9:00", "17:00", "0.45").warning("read as 0:27 hours");
    timed("9:00", "17:00", "0.30").warning("18 minutes");
    pay("--rate 9", "Name,Date,Hours,Break\nLin,2026-12-07,8,1\n").warning("paid in full");
    pay("--rate 9", "Name,Date,In,Out,Paid break\nLin,2026-12-07,9:00,17:00,1\n").warning("but no role");
}

#[test]
fn doubtful_shifts_are_paid_and_warned_of() {
    assert_eq!(timed("6:00", "22:01", "").warning("16:01 hours is more than 16").results(), ["961.00"]);
    timed("6:00", "22:00", "").clean();
    timed("12:00", "3:00", "").warning("it may be that afternoon");
    timed("22:00", "6:00", "").clean();
    timed("9:00", "9:00", "").warning("the shift has no hours");

    let two =
        |second: &str| pay("--rate 1", format!("Name,Date,In,Out\n{second}\nLin,2026-12-06,22:00,06:00\n"));
    two("Lin,2026-12-07,05:59,09:00").warning("lines 3 and 2 are shifts of \"Lin\" that overlap");
    two("Lin,2026-12-06,22:00,06:00").warning("overlap");
    two("Lin,2026-12-07,06:00,09:00").clean();
    two("Omar,2026-12-06,22:00,06:00").clean();
    two("LIN,2026-12-08,22:00,06:00").warning("differ only in case");
    let hours = |each: u8| {
        pay("--rate 1", format!("Name,Date,Hours\n{}", format!("Lin,2026-12-07,{each}\n").repeat(2)))
    };
    hours(8).warning("make a day of 16 hours");
    hours(4).clean();
    hours(25).refused(1, "at most 24 hours");
}

#[test]
fn a_date_is_read_in_its_usual_forms() {
    for date in [
        "2026/12/8",
        "8 Dec 2026",
        "08-Dec-26",
        "December 8th, 2026",
        "Tue 8/12/26",
        "20261208",
        "2026-12-08 00:00",
        "2026年12月8日",
    ] {
        assert_eq!(
            dated("", &[date]).clean().records(),
            ["Lin,2026-12-07,0.00,5.00,0.00,0.00,0.00,0.00,0.00,5.00"],
            "{date}"
        );
    }
    for (date, cause) in [
        ("8 Dec", "with its year"),
        ("Tue", "with its year"),
        ("46364", "with its year"),
        ("2026-02-30", "no such date"),
        ("Mon 8 Dec 2026", "not on that day"),
        ("", "the date is empty"),
    ] {
        dated("", &[date]).refused(1, cause);
    }
}

#[test]
fn the_file_or_else_a_flag_says_whether_the_day_comes_first() {
    dated("", &["7/12/2026"]).refused(1, "add --dates dmy or --dates mdy");
    assert_eq!(weeks(&dated("--dates dmy", &["7/12/2026"])), ["2026-12-07"]);
    assert_eq!(weeks(&dated("--dates mdy", &["7/12/2026"])), ["2026-07-06"]);
    assert_eq!(weeks(dated("", &["7/12/2026", "7/13/2026"]).clean()), ["2026-07-06", "2026-07-13"]);
    assert_eq!(weeks(dated("", &["12.12.26"]).clean()), ["2026-12-07"]);
    dated("--dates mdy", &["7/12/2026", "13/12/2026"]).warning("the date on line 3 has its day first");
    dated("", &["13/12/2026", "12/14/2026"])
        .refused(1, "not a date with its day first, as that on line 2 is");
}

#[test]
fn a_month_pays_its_own_shifts_and_their_part_of_the_overtime() {
    let december = pay("--month 2026-12 --by-name", ROSTER);
    assert_eq!(december.clean().noting("leaves out 1 shift on 2026-11-30").results(), ["187.00", "115.50"]);
    pay("--month 2026-10", ROSTER).warning("leaves out every shift");
    pay("--month 12-2026", ROSTER).refused(2, "such as 2026-12");
    pay("--month 2026-12", "Name,Mon\nLin,1\n").refused(2, "--month is for a row for each shift");

    // Out of order, and at two rates: the last two of the ten hours are on Tuesday, at 20.
    let file = "Name,Date,Hours,Rate\nLin,2026-12-01,4,20\nLin,2026-11-30,6,10\n";
    for (month, total) in [("", "160.00"), ("--month 2026-12", "100.00"), ("--month 2026-11", "60.00")] {
        assert_eq!(pay(&format!("--overtime 8 {month}"), file).clean().results(), [total], "{month}");
    }
    labcade("pay desktop/samples/roster.csv", "").clean().noting("\"Ana Lim\" has 47 hours in one week");
}

#[test]
fn a_rows_own_hours_pay_and_total_are_checked() {
    let with = |rest: &str| {
        pay("", format!("Name,Date,In,Out,Rate,Extra,Hours,Pay,Total\nLin,2026-12-07,9:00,16:20,{rest}\n"))
    };
    assert_eq!(with("15,5,7.33,110,115").clean().results(), ["115.00"]);
    assert_eq!(with(",5,,99,").clean().results(), ["104.00"]);
    assert_eq!(with("15,,7,,").warning("give 7:20 hours").results(), ["110.00"]);
    assert_eq!(with("15,,,220,").warning("come to 110.00, which is used").results(), ["110.00"]);
    with("15,,,,111").warning("this total is not the sum");
    with(",,,,").refused(1, "the rate is empty");
    pay("--overtime 44 --rate 9", "Name,Date,Pay\nLin,2026-12-07,80\n")
        .warning("does not count toward overtime");
    let further = "Name,Date,Hours,OT\nLin,2026-12-07,8,2\n";
    assert_eq!(pay("--rate 10 --column OT=overtime", further).clean().results(), ["110.00"]);
}

#[test]
fn a_roster_has_titles_labels_and_totals_like_any_sheet() {
    let file = "Roster\nWeek,Day,Date,Staff,Hours\n,Monday,2026-12-07,,\n50,Mon,2026-12-07,Lin,4\n50,Mon,2026-12-07,Omar,4\n\
        50,Tue,2026-12-08,Lin,8\n,,Total,,16\n";
    assert_eq!(pay("--rate 1", file).clean().noting("the dates give the weeks").results(), ["12.00", "4.00"]);
    pay("--rate 1", file.replace(",16", ",17")).warning("is not the sum");
    pay("--rate 1", "Name,Date,In,Out\nLin,2026-12-07,9:00,10:00\n,,11:00,12:00\n")
        .refused(1, "line 3, column \"Name\"");
    let foreign = "Wer,Wann,Std\nLin,2026-12-07,4\n";
    assert_eq!(
        pay("--rate 1 --column A=name --column B=date --column C=hours", foreign).clean().results(),
        ["4.00"]
    );
    pay("--column B=date --column C=mon", foreign).refused(2, "not the roles of both");
    pay("", "Name,Date,Pay\nLin,2026-12-07,4\nName,Mon\nOmar,5\n")
        .warning("line 1 heads a table of another layout");
}

#[test]
fn a_workbooks_dates_times_and_tabs_are_shifts() {
    let file = xlsx(|sheet| {
        let [date, time] = ["m/d/yy", "h:mm AM/PM"].map(|code| Format::new().set_num_format(code));
        sheet.write_row(0, 0, ["Name", "Date", "Start", "End", "Break"])?.write(1, 0, "Lin")?;
        sheet.write_with_format(1, 1, ExcelDateTime::from_ymd(2026, 12, 7)?, &date)?;
        sheet.write_row_with_format(1, 2, [17.0 / 24.0, 0.0, 20.0 / 1440.0], &time)
    });
    assert_eq!(pay("--rate 60", file).clean().results(), ["400.00"]);

    let [first, second] = ["07", "08"].map(|day| format!("Name,Date,Hours\nLin,2026-12-{day},6"));
    let file = tabs(&[("Shop", &first), ("Stall", &second)]);
    assert_eq!(pay("--rate 10 --all-sheets --overtime 10", file).clean().results(), ["130.00"]);
    let mixed = tabs(&[("Shifts", &first), ("Summary", "Name,Mon\nLin,60")]);
    assert_eq!(pay("", &mixed).clean().noting("--sheet Shifts reads it").results(), ["60.00"]);
    pay("--all-sheets", &mixed).warning("has another layout");
}

#[test]
fn seeded_shifts_in_any_order_pay_what_counting_each_minute_does() {
    let mut dice = Pcg::new(5, Stream::RallyMap);
    let mut below = |bound: u32| dice.next_u32() % bound;
    for _ in 0..50 {
        let (mut rows, mut worked, mut cents, mut over) = (Vec::new(), 0, 0, 0);
        for day in 7..14 {
            let (start, length, pause, rate) =
                (780 + below(480), 61 + below(600), 3 + below(57), 900 + below(2_000));
            let clock = |minutes: u32| format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
            let row = format!(
                "Lin,{day} Dec 2026,{},{},{pause},{}.{:02}\n",
                clock(start),
                clock(start + length),
                rate / 100,
                rate % 100
            );
            rows.insert(below(rows.len() as u32 + 1) as usize, row);
            cents += ((length - pause) * rate + 30) / 60;
            for _ in pause..length {
                worked += 1;
                over += if worked > 30 * 60 { rate } else { 0 };
            }
        }
        cents += (over + 60) / 120;
        let file = format!("Name,Date,Start,Finish,Break mins,Rate\n{}", rows.concat());
        assert_eq!(
            pay("--overtime 30", &file).clean().results(),
            [format!("{}.{:02}", cents / 100, cents % 100)],
            "{file}"
        );
    }
}

#[test]
fn a_break_of_a_minute_may_be_an_hour() {
    let with = |pause: &str| {
        pay("--rate 60", format!("Name,Date,Start,End,Break (min)\nLin,2026-12-07,9:00,18:00,{pause}\n"))
    };
    assert_eq!(with("1").warning("write an hour as 60").results(), ["539.00"]);
    for hour in ["60", "1:00", "1h"] {
        assert_eq!(with(hour).clean().results(), ["480.00"]);
    }
}

#[test]
fn a_column_of_days_is_held_against_the_dates() {
    let with = |heading: &str, date: &str| {
        pay("--rate 10", format!("Name,Date,{heading},Hours\nLin,{date},Tue,8\n"))
    };
    with("Day", "2026-12-15").clean();
    with("Day", "2025-12-15").warning("the date 2025-12-15 is a Mon");
    with("Rest day", "2025-12-15").clean();
}

#[test]
fn advice_about_a_roster_speaks_of_its_own_roles() {
    let meal = "Name,Date,Start,End,Meal\nLin,2026-12-07,8:00,18:00,1 hour\n";
    pay("--rate 12", meal).warning("break (how long an unpaid break was), start, finish");
    assert_eq!(pay("--rate 12 --column Meal=break", meal).clean().results(), ["108.00"]);
    pay("--rate 12", "Name,Date,Shift\nLin,2026-12-07,9am-5pm\n")
        .refused(1, "If each row is a shift, it lacks start and finish, hours or pay");
}
