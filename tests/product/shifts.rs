//! Rosters and time clocks, with a row for each shift.

use labcade_core::rules::rng::{Pcg, Stream};
use rand_core::Rng;
use rust_xlsxwriter::{ExcelDateTime, Format};

use crate::hidden::tabs;
use crate::support::{Run, answered, labcade};
use crate::workbooks::xlsx;

const ROSTER: &str = "Name,Date,Start,Finish,Break,Rate
Lin,2026-11-30,09:00,17:30,0:30,14
Lin,2026-12-01,9:00 AM,1:00 PM,,14
Lin,2026-12-01,18:00,22:15,,14
Omar,2026-12-06,22:00,06:00,1:00,16.50
Omar,2026-12-07,14:00,18:20,,16.50
";

const PAY: &str = "pay - --format csv --date 2026-12-31";

fn pay(flags: &str, file: impl AsRef<[u8]>) -> Run {
    labcade(&format!("{PAY} {flags}"), file)
}

/// At 60 an hour, so that the pay is the minutes.
fn shift(start: &str, finish: &str, pause: &str) -> String {
    format!("Name,Date,Start,Finish,Break,Rate\nLin,2026-12-07,{start},{finish},{pause},60\n")
}

fn timed(start: &str, finish: &str, pause: &str) -> Run {
    pay("", shift(start, finish, pause))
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
        run.ok(),
        "name,week,mon,tue,wed,thu,fri,sat,sun,total
Lin,2026-11-30,112.00,115.50,0.00,0.00,0.00,0.00,0.00,227.50
Omar,2026-11-30,0.00,0.00,0.00,0.00,0.00,0.00,115.50,115.50
Omar,2026-12-07,71.50,0.00,0.00,0.00,0.00,0.00,0.00,71.50
"
    );
    assert_eq!(pay("--hours", ROSTER).ok(), run.ok());
    assert_eq!(pay("", run.ok()).ok(), run.ok());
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
    assert_eq!((run.results(), weeks(&run)), (vec!["109.75", "45.00"], vec!["2026-12-07", "2026-12-14"]));
    pay("", file).asks("--rate AMOUNT");

    let stamps = "Employee,In,Out\nLin,2026-12-06 22:00:29,2026-12-07T06:00:30\nLin,12/14/2026 9:00 AM,12/14/2026 1:00 PM\n";
    assert_eq!(pay("--rate 60", stamps).results(), ["480.02", "240.00"]);
    assert_eq!(pay("--rate 60", "Name,In,Out\nLin,9:00,10:00\n").results(), ["60.00"]);
    pay("--rate 60", "Name,In,Out\nLin,2026-12-07 9:00,2026-12-06 10:00\n").refused(1, "before the start");
    let split = "Name,Date,In,Out,In,Out\nLin,2026-12-07,9:00,12:00,13:00,17:00\n";
    assert_eq!(pay("--rate 60", split).results(), ["420.00"]);
}

#[test]
fn a_time_is_read_in_its_usual_forms() {
    for finish in
        ["17:30", "5:30 PM", "5.30pm", "5:30 p.m.", "1730", "17h30", "17:30:00", "１７：３０", "530p"]
    {
        assert_eq!(timed("9am", finish, "").results(), ["510.00"], "{finish}");
    }
    for (start, finish, minutes) in [
        ("12am", "12pm", "720.00"),
        ("noon", "midnight", "720.00"),
        ("23:00", "24:00", "60.00"),
        ("9", "17:00", "480.00"),
        ("9.30", "17:00", "450.00"),
        ("9:00", "5:00", "480.00"),
        ("12:00", "3:00", "180.00"),
        ("22:00", "6:00", "480.00"),
        ("OFF", "-", "0.00"),
        ("", "", "0.00"),
    ] {
        assert_eq!(timed(start, finish, "").results(), [minutes], "{start}");
    }
    for bad in ["0.375", "9:60", "9:5", "13am", "MC", "-9:00", "9:00-17:00"] {
        timed(bad, "17:00", "").refused(1, "line 2, column \"Start\"");
    }
    timed("2026-12-07", "17:00", "").refused(1, "a date with no time");
    timed("9:00", "", "").refused(1, "the shift has no finish");
    timed("", "9:00", "").refused(1, "the shift has no start");
}

#[test]
fn a_bare_break_of_five_or_more_is_minutes() {
    for pause in ["0:30", "0.5", "30", "30 min", "30m", "0h30", "0.5 h"] {
        assert_eq!(timed("9:00", "17:00", pause).results(), ["450.00"], "{pause}");
    }
    assert_eq!(timed("9:00", "17:00", "5").results(), ["475.00"]);
    assert_eq!(timed("9:00", "17:00", "1").results(), ["420.00"]);
    timed("9:00", "10:00", "1:00").refused(1, "as long as its shift");
    timed("9:00", "17:00", "lunch").refused(1, "not a length of time");
    timed("9:00", "17:00", &format!("{} min", "9".repeat(30))).refused(1, "as long as its shift");
}

#[test]
fn a_break_with_two_meanings_is_a_question() {
    for (pause, as_minutes, as_decimal) in [("0.45", "435.00", "453.00"), ("0.30", "450.00", "462.00")] {
        let with = |answer| answered(PAY, shift("9:00", "17:00", pause), "may be minutes", answer);
        assert_eq!(with("--accept minutes").results(), [as_minutes]);
        assert_eq!(with("--accept decimals").results(), [as_decimal]);
    }
    let beside_hours =
        |answer| answered(PAY, "Name,Date,Hours,Break,Rate\nLin,2026-12-07,8,1,9\n", "this break", answer);
    assert_eq!(beside_hours("--accept gross-hours").results(), ["63.00"]);
    assert_eq!(beside_hours("--accept net-hours").results(), ["72.00"]);
    pay("--rate 9", "Name,Date,In,Out,Paid break\nLin,2026-12-07,9:00,17:00,1\n").asks("\"Paid break\"");
}

#[test]
fn a_shift_that_is_very_long_or_has_no_length_is_a_question() {
    assert_eq!(
        answered(PAY, shift("6:00", "20:01", ""), "14:01 hours", "--accept lengths").results(),
        ["841.00"]
    );
    assert_eq!(timed("6:00", "20:00", "").results(), ["840.00"]);
    timed("09:00", "09:00", "").asks("the shift has no hours");
    pay("--rate 1", "Name,Date,Hours\nLin,2026-12-07,25\n").asks("25 hours");
    pay("--rate 1", "Name,Date,Hours\nLin,2026-12-07,9\nLin,2026-12-07,7\n").asks("a day of 16 hours");
}

#[test]
fn twin_or_overlapping_shifts_are_a_question() {
    let two = |other: &str| format!("Name,Date,In,Out,Rate\n{other},60\nLin,2026-12-06,22:00,06:00,60\n");
    let overlap =
        answered(PAY, two("Lin,2026-12-07,05:59,09:00"), "shifts that overlap", "--accept overlaps");
    assert_eq!(overlap.results(), ["181.00", "480.00"]);
    pay("", two("Lin,2026-12-06,22:00,06:00")).asks("the same shift");
    assert_eq!(pay("", two("Lin,2026-12-07,06:00,09:00")).results(), ["180.00", "480.00"]);
    assert_eq!(pay("", two("Omar,2026-12-06,22:00,06:00")).results(), ["480.00", "480.00"]);
    pay("", two("LIN,2026-12-08,22:00,06:00")).asks("differ only by case");
    let hours = format!("Name,Date,Hours,Rate\n{}", "Lin,2026-12-07,4,10\n".repeat(2));
    assert_eq!(answered(PAY, hours, "the same shift", "--accept twins").results(), ["80.00"]);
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
        "8 Dec",
        "46364",
    ] {
        assert_eq!(
            dated("", &[date]).records(),
            ["Lin,2026-12-07,0.00,5.00,0.00,0.00,0.00,0.00,0.00,5.00"],
            "{date}"
        );
    }
    for (date, cause) in [
        ("2026-02-30", "no such date"),
        ("Mon 8 Dec 2026", "is a Tue, but the sheet says Mon"),
        ("", "the date is empty"),
    ] {
        dated("", &[date]).refused(1, cause);
    }
}

#[test]
fn the_file_or_else_a_flag_says_whether_the_day_comes_first() {
    dated("", &["7/12/2026"]).asks("--dates dmy").noting("--dates mdy");
    assert_eq!(weeks(&dated("--dates dmy", &["7/12/2026"])), ["2026-12-07"]);
    assert_eq!(weeks(&dated("--dates mdy", &["7/12/2026"])), ["2026-07-06"]);
    assert_eq!(weeks(&dated("", &["7/12/2026", "7/13/2026"])), ["2026-07-06", "2026-07-13"]);
    assert_eq!(weeks(&dated("", &["12.12.26"])), ["2026-12-07"]);
    dated("--dates mdy", &["7/12/2026", "13/12/2026"]).refused(1, "no such date, with the month first");
    dated("", &["13/12/2026", "12/14/2026"]).refused(1, "no such date, with the day first");
}

#[test]
fn a_month_pays_its_own_shifts_and_their_part_of_the_overtime() {
    let december = pay("--month 2026-12 --by-name", ROSTER);
    assert_eq!(december.noting("leaves out 1 shift on 2026-11-30").results(), ["187.00", "115.50"]);
    pay("--month 2026-10", ROSTER).refused(1, "leaves out everything");
    pay("--month 12-2026", ROSTER).refused(2, "such as 2026-12");
    pay("--month 2026-12", "Name,Mon\nLin,80\n").refused(1, "the days need dates");

    // Out of order, and at two rates: the last two of the ten hours are on Tuesday, at 20.
    let file = "Name,Date,Hours,Rate\nLin,2026-12-01,4,20\nLin,2026-11-30,6,10\n";
    for (month, total) in [("", "160.00"), ("--month 2026-12", "100.00"), ("--month 2026-11", "60.00")] {
        assert_eq!(pay(&format!("--overtime 8 {month}"), file).results(), [total], "{month}");
    }
    labcade("pay desktop/samples/roster.csv", "").noting("\"Ana Lim\" has 47 hours in one week");
}

#[test]
fn a_rows_own_hours_pay_and_total_are_checked() {
    let file = |rest: &str| {
        format!("Name,Date,In,Out,Rate,Extra,Hours,Pay,Total\nLin,2026-12-07,9:00,16:20,{rest}\n")
    };
    assert_eq!(pay("", file("15,5,7.33,110,115")).results(), ["115.00"]);
    assert_eq!(pay("", file(",5,,99,")).results(), ["104.00"]);
    for (rest, cause, answer, total) in [
        ("15,,7,,", "come to 7:20 hours", "--accept times", "110.00"),
        ("15,,7,,", "come to 7:20 hours", "--accept own-hours", "105.00"),
        ("15,,,220,", "come to 110.00", "--accept hourly-pay", "110.00"),
        ("15,,,220,", "come to 110.00", "--accept own-pay", "220.00"),
        ("15,,,,111", "and 110.00", "--accept rows", "110.00"),
    ] {
        assert_eq!(answered(PAY, file(rest), cause, answer).results(), [total], "{answer}");
    }
    pay("", file(",,,,")).asks("the rate is empty");
    let further = "Name,Date,Hours,OT\nLin,2026-12-07,8,2\n";
    assert_eq!(pay("--rate 10 --column OT=overtime", further).results(), ["110.00"]);
}

#[test]
fn a_roster_has_titles_labels_and_totals_like_any_sheet() {
    let file = "Roster\nWeek,Day,Date,Staff,Hours\n,Monday,2026-12-07,,\n50,Mon,2026-12-07,Lin,4\n50,Mon,2026-12-07,Omar,4\n\
        50,Tue,2026-12-08,Lin,8\n,,Total,,16\n";
    assert_eq!(pay("--rate 1", file).results(), ["12.00", "4.00"]);
    pay("--rate 1", file.replace(",16", ",17")).asks("is not the sum");
    pay("--rate 1", "Name,Date,In,Out\nLin,2026-12-07,9:00,10:00\n,,11:00,12:00\n")
        .refused(1, "line 3, column \"Name\"");
    let foreign = "Wer,Wann,Std\nLin,2026-12-07,4\n";
    assert_eq!(pay("--rate 1 --column A=name --column B=date --column C=hours", foreign).results(), ["4.00"]);
    assert_eq!(
        pay("", "Name,Date,Pay\nLin,2026-12-07,40\nName,Mon\nOmar,50\n").results(),
        ["40.00", "50.00"]
    );
}

#[test]
fn a_workbooks_dates_times_and_tabs_are_shifts() {
    let file = xlsx(|sheet| {
        let [date, time] = ["m/d/yy", "h:mm AM/PM"].map(|code| Format::new().set_num_format(code));
        sheet.write_row(0, 0, ["Name", "Date", "Start", "End", "Break"])?.write(1, 0, "Lin")?;
        sheet.write_with_format(1, 1, ExcelDateTime::from_ymd(2026, 12, 7)?, &date)?;
        sheet.write_row_with_format(1, 2, [17.0 / 24.0, 0.0, 20.0 / 1440.0], &time)
    });
    assert_eq!(pay("--rate 60", file).results(), ["400.00"]);

    let [first, second] = ["07", "08"].map(|day| format!("Name,Date,Hours\nLin,2026-12-{day},6"));
    let file = tabs(&[("Shop", &first), ("Stall", &second)]);
    assert_eq!(pay("--rate 10 --all-sheets --overtime 10", file).results(), ["130.00"]);
    let mixed = tabs(&[("Shifts", &first), ("Summary", "Name,Mon\nLin,60")]);
    assert_eq!(pay("--rate 9", &mixed).noting("skipped the sheet \"Summary\"").results(), ["54.00"]);
    assert_eq!(pay("--sheet Summary", mixed).results(), ["60.00"]);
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
            pay("--overtime 30", &file).results(),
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
    with("1").asks("write an hour as 60");
    for hour in ["60", "1:00", "1h"] {
        assert_eq!(with(hour).results(), ["480.00"]);
    }
}

#[test]
fn a_column_of_days_is_held_against_the_dates() {
    let with = |heading: &str, date: &str| {
        pay("--rate 10", format!("Name,Date,{heading},Hours\nLin,{date},Tue,8\n"))
    };
    with("Day", "2026-12-15").ok();
    with("Day", "2025-12-15").asks("2025-12-15 is a Mon");
    with("Rest day", "2025-12-15").ok();
}

#[test]
fn a_question_about_a_roster_offers_its_own_roles() {
    let meal = "Name,Date,Start,End,Meal\nLin,2026-12-07,8:00,18:00,1 hour\n";
    pay("--rate 12", meal).asks("--column Meal=break");
    assert_eq!(pay("--rate 12 --column Meal=break", meal).results(), ["108.00"]);
}

#[test]
fn a_shifts_times_may_be_in_one_cell() {
    assert_eq!(pay("--rate 12", "Name,Date,Shift\nLin,2026-12-07,9am-5pm\n").results(), ["96.00"]);
}

#[test]
fn a_short_shift_among_twelve_hour_ones_may_be_twelve_hours_longer() {
    let days = |finishes: [&str; 2]| {
        format!(
            "Name,Date,Start,Finish,Rate\nAna,2026-12-07,8:00,{},10\nAna,2026-12-08,8:00,{},10\n",
            finishes[0], finishes[1]
        )
    };
    let run = answered(PAY, days(["8:30", "7:30"]), "line 2: the hours are read as 0:30", "--accept lengths");
    assert_eq!(run.results(), ["120.00"]);
    assert_eq!(pay("", days(["8:30 PM", "7:30"])).results(), ["240.00"]);
    assert_eq!(pay("", days(["8:30", "5:00"])).results(), ["95.00"]);
}

#[test]
fn a_break_of_hours_among_breaks_of_minutes_may_lack_a_digit() {
    let breaks = |first: &str, second: &str| {
        format!("{}Lin,2026-12-08,9:00,17:00,{second},60\n", shift("9:00", "17:00", first))
    };
    let run = answered(PAY, breaks("30", "3"), "\"3\": read as hours", "--accept lengths");
    assert_eq!(run.results(), ["750.00"]);
    assert_eq!(pay("", breaks("30", "1")).results(), ["870.00"]);
    assert_eq!(pay("", breaks("0.5", "3")).results(), ["750.00"]);
}

#[test]
fn a_misplaced_point_in_a_days_pay_or_a_rate_is_a_question() {
    let days = |amounts: &str| format!("Name,Mon,Tue,Wed\nAna,{amounts}\n");
    let run = answered(PAY, days("80.50,8050,91"), "8,050.00 is far above", "--accept large-pay");
    assert_eq!(run.results(), ["8221.50"]);
    assert_eq!(pay("", days("4.50,160,180")).results(), ["344.50"]);

    let rates = |low: &str| format!("Name,Rate,Mon\nAna,14,8\nBen,{low},8\nCy,15,8\n");
    let run = answered(
        PAY,
        rates("1.4"),
        "line 3: the rate is 1.40, and no other is under 14.00",
        "--accept rates",
    );
    assert_eq!(run.results(), ["112.00", "11.20", "120.00"]);
    assert_eq!(pay("", rates("5")).results(), ["112.00", "40.00", "120.00"]);
}

#[test]
fn a_note_of_double_time_a_swap_or_rain_is_a_question() {
    for note in ["dbl time", "swapped with Ben", "rained out"] {
        pay("", format!("Name,Date,Hours,Rate,Notes\nAna,2026-12-07,8,10,{note}\n")).asks(note);
    }
}
