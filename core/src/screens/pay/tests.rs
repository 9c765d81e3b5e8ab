use crate::{App, Program};

fn app() -> App {
    App::in_program(Program::WeeklyPay)
}

#[test]
fn totals_sum_and_verdict_are_live() {
    let mut app = app();
    app.shows("The two totals are equal.").press("Ana⏎2⏎80⏎20,5").shows("A 100.50 B 0.00");
    app.press("↑↑↑→Ben⏎⏎1,000").shows("A 100.50 B 1,000.00").shows("Mon 1,080.00 Tue 20.50");
    app.shows("Sum 1,100.50").shows("Ben's total is greater, by 899.50.");
}

#[test]
fn a_bad_entry_is_explained_and_stays_to_be_corrected() {
    let mut app = app();
    app.press("⏎⏎1.255").shows("fraction of a cent").press("↓↓").shows("! 1.255").shows("fraction of a cent");
    app.press("↑↑⌫").shows("A 1.25").press("↑7").shows("the week must be from 1 to 6");
    app.press("↑").press(&"陈".repeat(32)).shows("□□ Week ! 7").press("x").shows("longer than 96 bytes");
    self::app().press("⏎⏎000000000000000000012").shows("too many characters");
}

#[test]
fn an_overflow_is_shown_as_one() {
    app().press("⏎⏎999999999999.99⏎0.01").shows("A too large");
    app().press("⏎⏎999999999999.99↑↑→⏎⏎0.01").shows("BOTH TOGETHER too large");
}

#[test]
fn the_dial_sets_an_amount_with_arrows_alone() {
    app().press("↓↓←↓↑↑←←↑→→→→↑↑↑↑↑⏎").shows("A 102.05").press("↓").shows("Employee A's total is greater");
    app().press("↓↓999999999999.99←↑⏎").shows("A 999,999,999,999.99");
}
