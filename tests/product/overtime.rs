//! Time and a half, past a limit and in a column of its own.

use crate::support::{Run, labcade};

const LONG_WEEK: &str = "Name,Rate,Mon,Tue,Wed,Thu,Fri\nLin,14,10,10,10,10,10\n";
const WITH_COLUMN: &str = "Name,Rate,Mon,Tue,OT\nLin,14,8,8,6\n";

fn pay(flags: &str, file: &str) -> Run {
    labcade(&format!("pay - --format csv {flags}"), file)
}

#[test]
fn a_long_week_gets_a_note_or_its_half() {
    let plain = pay("--hours", LONG_WEEK);
    assert_eq!(plain.clean().noting("\"Lin\" has 50 hours in one week").results(), ["700.00"]);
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
    let open = pay("--hours", WITH_COLUMN);
    assert_eq!(open.warning("extra (money to add), overtime (further hours").results(), ["224.00"]);
    assert_eq!(pay("--hours --column OT=overtime", WITH_COLUMN).clean().results(), ["350.00"]);
    assert_eq!(pay("--hours --column OT=overtime --overtime 16", WITH_COLUMN).results(), ["350.00"]);
    pay("--hours --column OT=extra", WITH_COLUMN).warning("may be hours");
    pay("--column OT=overtime", WITH_COLUMN).warning("the days are read as pay");

    let beside_pay = "Name,Mon,OT\nLin,112,1:30\n";
    assert_eq!(pay("--column OT=overtime --rate 14", beside_pay).clean().results(), ["143.50"]);
    pay("--column OT=overtime", beside_pay).refused(1, "overtime needs a column for the rate");
    pay("--column OT=overtime --rate 14", "Name,Mon,OT\nLin,112,200\n").refused(1, "at most 168 hours");
}

#[test]
fn a_rows_total_may_have_its_overtime_or_not() {
    let with = |total: &str| {
        pay("--hours --column OT=overtime", &format!("Name,Rate,Mon,Tue,OT,Total\nLin,14,8,8,6,{total}\n"))
    };
    for total in ["16", "22", "224", "350"] {
        assert_eq!(with(total).clean().results(), ["350.00"]);
    }
    with("308").warning("this total is not the sum");
}

#[test]
fn overtime_needs_hours_and_a_limit_within_a_week() {
    pay("--overtime 44", "Name,Mon\nLin,80\n").refused(2, "--overtime is for hours");
    pay("--rate 10", "Name,Mon\nLin,80\n").refused(2, "--rate is for hours");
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
            let run = pay(&format!("--hours --column OT=overtime {limit}"), file);
            run.warning("has 50 hours in one week, and 6 of overtime are paid on top");
            assert!(!run.err.contains("--overtime"), "{run:?}");
        }
        assert_eq!(pay("--hours --column OT=ignore --overtime 44", file).clean().results(), ["636.00"]);
    }
}
