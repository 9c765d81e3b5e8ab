//! Time and a half, past a limit and in a column of its own.

use crate::support::{Run, answered, labcade};

const LONG_WEEK: &str = "Name,Rate,Mon,Tue,Wed,Thu,Fri\nLin,14,10,10,10,10,10\n";
const WITH_COLUMN: &str = "Name,Rate,Mon,Tue,OT\nLin,14,8,8,6\n";

fn pay(flags: &str, file: &str) -> Run {
    labcade(&format!("pay - --format csv {flags}"), file)
}

#[test]
fn a_long_week_gets_a_note_or_its_half() {
    let plain = pay("--hours", LONG_WEEK);
    assert_eq!(plain.noting("\"Lin\" has 50 hours in one week").results(), ["700.00"]);
    let paid = pay("--hours --overtime 44", LONG_WEEK);
    assert_eq!(paid.records(), ["Lin,,140.00,140.00,140.00,140.00,140.00,42.00,742.00"]);
    assert_eq!(paid.err, "");
    assert_eq!(pay("--hours --overtime 50", LONG_WEEK).results(), ["700.00"]);
    assert_eq!(pay("--hours --overtime 37:30", LONG_WEEK).results(), ["787.50"]);
    assert_eq!(pay("--hours", &LONG_WEEK.replace(",10\n", ",4\n")).err, "");
}

#[test]
fn the_half_is_rounded_once_for_the_week() {
    // Each day's half is 0.5 of a cent.
    let run = pay("--hours --rate 0.01 --overtime 0", "Name,Mon,Tue,Wed,Thu\nLin,1,1,1,1\n");
    assert_eq!(run.results(), ["0.06"]);
}

#[test]
fn a_column_of_further_hours_is_paid_only_once_its_role_is_chosen() {
    for (role, total) in
        [("overtime", "350.00"), ("overtime-within", "266.00"), ("extra", "230.00"), ("ignore", "224.00")]
    {
        let run = answered(
            "pay - --format csv --hours",
            WITH_COLUMN,
            "column \"OT\"",
            &format!("--column OT={role}"),
        );
        assert_eq!(run.results(), [total], "{role}");
    }
    assert_eq!(pay("--hours --column OT=overtime --overtime 16", WITH_COLUMN).results(), ["350.00"]);
    assert_eq!(pay("--column OT=overtime", WITH_COLUMN).results(), ["350.00"]);

    let beside_pay = "Name,Mon,OT\nLin,112,1:30\n";
    assert_eq!(pay("--column OT=overtime --rate 14", beside_pay).results(), ["143.50"]);
    pay("--column OT=overtime", beside_pay).asks("--rate AMOUNT");
    pay("--column OT=overtime --rate 14", "Name,Mon,OT\nLin,112,200\n").refused(1, "at most 168 hours");
}

#[test]
fn a_rows_total_may_have_its_overtime_or_not() {
    let with = |total: &str| {
        pay("--hours --column OT=overtime", &format!("Name,Rate,Mon,Tue,OT,Total\nLin,14,8,8,6,{total}\n"))
    };
    for total in ["16", "22", "224", "350"] {
        assert_eq!(with(total).results(), ["350.00"]);
    }
    with("308").asks("\"308\": the row comes to 16 hours and 350.00");
}

#[test]
fn overtime_needs_hours_and_a_limit_within_a_week() {
    pay("--overtime 44", "Name,Mon\nLin,80\n").refused(2, "--overtime is for hours");
    pay("--rate 10", "Name,Mon\nLin,80\n").asks("may be hours or pay");
    for limit in ["-1", "169", "lots"] {
        pay(&format!("--hours --overtime {limit}"), LONG_WEEK).refused(2, "not hours from 0 to 168");
    }
}

#[test]
fn a_column_of_overtime_in_a_long_week_may_be_in_its_hours_already() {
    let grid = "Name,Rate,Mon,Tue,Wed,Thu,Fri,OT\nLin,12,10,10,10,10,10,6\n";
    let shifts: String = (7..12).map(|day| format!("Lin,12,2026-12-{day:02},8:00,18:00,1.2\n")).collect();
    for file in [grid, &format!("Name,Rate,Date,Start,End,OT\n{shifts}")] {
        for limit in ["", "--overtime 44"] {
            pay(&format!("--hours --column OT=overtime {limit}"), file).asks("may be among the row's");
            assert_eq!(
                pay(&format!("--hours --column OT=overtime-within {limit}"), file).results(),
                ["636.00"]
            );
        }
        assert_eq!(pay("--hours --column OT=overtime --accept further-hours", file).results(), ["708.00"]);
        assert_eq!(pay("--hours --column OT=ignore --overtime 44", file).results(), ["636.00"]);
    }
}

#[test]
fn a_shift_with_pay_and_no_hours_leaves_the_overtime_in_doubt() {
    pay("--overtime 10 --rate 10", "Name,Date,Hours,Pay\nLin,2026-12-07,8,\nLin,2026-12-08,,80\n")
        .asks("line 3");
}

#[test]
fn dated_days_under_two_headers_are_one_week() {
    let file = "Name,2026-12-07\nLin,8\nName,2026-12-08\nLin,4\n";
    assert_eq!(pay("--hours --rate 10 --overtime 10 --by-name", file).results(), ["130.00"]);
}
