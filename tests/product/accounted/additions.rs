//! Columns, rows and slips to add to a clean sheet. Each keeps the sheet's truth, and says which answers are true.

use super::sheets::Layout::{self, DayAmounts, DayHours, Month, ShiftHours, ShiftTimes, Tax};
use super::sheets::{Dice, LAYOUTS, Row, Sheet, decimal, hours};

pub struct Addition {
    pub name: &'static str,
    /// Two with one topic would contradict each other.
    pub topic: &'static str,
    pub layouts: &'static [Layout],
    pub add: fn(&mut Sheet, &mut Dice),
}

const ALL: &[Layout] = &LAYOUTS;
const PAY: &[Layout] = &[DayAmounts, DayHours, Month, ShiftTimes, ShiftHours];
const HOURLY: &[Layout] = &[DayHours, Month, ShiftTimes, ShiftHours];
const SHIFTS: &[Layout] = &[ShiftTimes, ShiftHours];
const SEVERAL_ROWS_EACH: &[Layout] = &[DayAmounts, DayHours, ShiftTimes, ShiftHours];

macro_rules! additions {
    ($($add:ident: $topic:literal, $layouts:expr;)*) => {
        &[$(Addition { name: stringify!($add), topic: $topic, layouts: $layouts, add: $add }),*]
    };
}

/// In the order in which they are added: columns, then slips, then rows.
pub const ADDITIONS: &[Addition] = additions! {
    ids: "ids", ALL;
    plain_notes: "notes", ALL;
    zeros: "zeros", ALL;
    own_hours_that_agree: "own", &[DayHours, Month, ShiftTimes];
    own_hours_that_stand: "own", &[ShiftTimes];
    own_hours_that_are_wrong: "own", &[ShiftTimes];
    own_pay_that_agrees: "own", PAY;
    own_pay_that_stands: "own", SHIFTS;
    own_pay_that_is_wrong: "own", PAY;
    own_chargeable_income: "own", &[Tax];
    bonus: "more", PAY;
    further_overtime: "more", HOURLY;
    overtime_within: "more", HOURLY;
    numbers_that_do_not_count: "other", ALL;
    money_to_take_off: "other", PAY;
    note_that_changes_the_pay: "notes", PAY;
    cancelled_row: "status", PAY;
    non_resident: "status", &[Tax];
    further_income: "own", &[Tax];
    further_relief: "own", &[Tax];
    donation: "own", &[Tax];
    rebate: "rebate", &[Tax];
    mistyped_rate: "slip", HOURLY;
    mistyped_finish: "slip", &[ShiftTimes];
    mistyped_figure: "slip", &[DayAmounts, DayHours, ShiftHours, Tax];
    name_in_lower_case: "names", SEVERAL_ROWS_EACH;
    duplicated_row: "slip", ALL;
    names_written_once: "names", SEVERAL_ROWS_EACH;
    total_row: "totals", ALL;
    stale_total_row: "totals", ALL;
    subtotal_rows: "totals", SEVERAL_ROWS_EACH;
};

impl Sheet {
    /// `cell` is told whether its row is the odd one, of which there is exactly one.
    fn add_column(
        &mut self,
        heading: &str,
        dice: &mut Dice,
        mut cell: impl FnMut(&mut Row, bool, &mut Dice) -> String,
    ) {
        self.headings.push(heading.to_owned());
        let odd = dice.below(self.rows.len());
        for (index, row) in self.rows.iter_mut().enumerate() {
            let cell = cell(row, index == odd, dice);
            row.cells.push(cell);
        }
    }

    /// A column that some rows fill, and the role that is true of it.
    fn add_figures(
        &mut self,
        headings: &[&str],
        role: &str,
        dice: &mut Dice,
        cell: fn(&mut Row, &mut Dice) -> String,
    ) -> String {
        let heading = dice.pick(headings);
        self.add_column(heading, dice, |row, is_odd, dice| {
            if is_odd || dice.below(2) == 0 { cell(row, dice) } else { String::new() }
        });
        let answer = format!("--column \"{heading}={role}\"");
        self.may_ask(&answer);
        answer
    }

    fn may_ask(&mut self, true_answer: &str) {
        self.is_ordinary = false;
        self.truths.push(true_answer.to_owned());
    }

    fn spoil(&mut self) {
        (self.is_ordinary, self.needs_changing) = (false, true);
    }

    fn mistype(&mut self, headings: &[&str], dice: &mut Dice, slip: fn(&str) -> String) {
        let column = self.headings.iter().position(|heading| headings.contains(&heading.as_str())).unwrap();
        let row = dice.below(self.rows.len());
        self.rows[row].cells[column] = slip(&self.rows[row].cells[column]);
        self.spoil();
    }

    /// A row that sums the hours and the money in `rows`, and is out by `error` hundredths.
    fn sum_of(&self, rows: &[Row], label: &str, error: usize) -> Row {
        let sum = |(column, heading): (usize, &String)| {
            let figures = rows.iter().filter_map(|row| row.cells[column].parse::<f64>().ok());
            let sum = (figures.sum::<f64>() * 100.0).round() as usize;
            match heading.as_str() {
                _ if column == 0 => label.to_owned(),
                other if sum == 0 || ["Week", "Rate", "Break"].contains(&other) || IDS.contains(&other) => {
                    String::new()
                }
                _ => decimal(sum + error),
            }
        };
        Row {
            cells: self.headings.iter().enumerate().map(sum).collect(),
            is_left_out: true,
            ..Row::default()
        }
    }
}

const IDS: [&str; 4] = ["Staff ID", "Employee no", "Phone", "Badge"];

fn ids(sheet: &mut Sheet, dice: &mut Dice) {
    let id = |row: &Row| 81_000_000 + row.person.bytes().map(usize::from).sum::<usize>();
    sheet.add_column(dice.pick(&IDS), dice, |row, _, _| id(row).to_string());
}

fn plain_notes(sheet: &mut Sheet, dice: &mut Dice) {
    let (heading, texts) = dice.pick(&[
        ("Notes", ["", "checked", "new starter"]),
        ("Department", ["Kitchen", "Front desk", "Stores"]),
        ("Address", ["4 Elm Road", "12 Quay Street", ""]),
    ]);
    sheet.add_column(heading, dice, |_, _, dice| dice.pick(&texts).to_owned());
}

fn zeros(sheet: &mut Sheet, dice: &mut Dice) {
    let zero = dice.pick(&["", "0", "0.00"]);
    sheet.add_column(dice.pick(&["Gratuity", "Adjustment", "Misc"]), dice, |_, _, _| zero.to_owned());
}

fn own_hours_that_agree(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column(dice.pick(&["Total hours", "Hours worked"]), dice, |row, _, _| hours(row.minutes));
}

fn own_hours_that_stand(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column(dice.pick(&["Hours", "Paid hours"]), dice, |row, is_odd, _| {
        if is_odd {
            (row.minutes, row.earned) = (row.minutes - 90, row.earned - row.rate * 3 / 2);
        }
        hours(row.minutes)
    });
    sheet.may_ask("--accept own-hours");
}

fn own_hours_that_are_wrong(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column("Hours", dice, |row, is_odd, _| hours(row.minutes + 90 * usize::from(is_odd)));
    sheet.may_ask("--accept times");
}

fn own_pay_that_agrees(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column(dice.pick(&["Total", "Total pay", "Gross pay"]), dice, |row, _, _| decimal(row.earned));
    sheet.truths.push("--accept rows".to_owned());
}

fn own_pay_that_stands(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column(dice.pick(&["Pay", "Amount"]), dice, |row, is_odd, _| {
        row.earned += 2_500 * usize::from(is_odd);
        decimal(row.earned)
    });
    sheet.may_ask("--accept own-pay");
}

fn own_pay_that_is_wrong(sheet: &mut Sheet, dice: &mut Dice) {
    let heading = dice.pick(&["Total", "Total pay"]);
    sheet.add_column(heading, dice, |row, is_odd, _| decimal(row.earned + 900 * usize::from(is_odd)));
    sheet.may_ask("--accept hourly-pay");
    sheet.may_ask("--accept rows");
}

fn own_chargeable_income(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column("Chargeable income", dice, |row, _, _| decimal(row.chargeable()));
}

fn bonus(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_figures(
        &["Bonus", "Tips", "Allowance", "Extra", "Transport", "Top-up"],
        "extra",
        dice,
        |row, dice| {
            row.extra = 500 + dice.below(4_000);
            decimal(row.extra)
        },
    );
}

fn further_overtime(sheet: &mut Sheet, dice: &mut Dice) {
    let answer = sheet.add_figures(&["OT", "Overtime", "OT hours"], "overtime", dice, |row, dice| {
        let count = 1 + dice.below(3);
        row.extra = count * row.rate * 3 / 2;
        count.to_string()
    });
    sheet.may_ask(&format!("{answer} --accept further-hours"));
    sheet.may_ask("--accept further-hours");
}

fn overtime_within(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_figures(&["OT", "Overtime", "OT hours"], "overtime-within", dice, |row, dice| {
        let count = 1 + dice.below(2);
        row.extra = count * row.rate / 2;
        count.to_string()
    });
}

fn numbers_that_do_not_count(sheet: &mut Sheet, dice: &mut Dice) {
    let headings = ["Sales", "Score", "Target", "Last time", "合计"];
    sheet.add_figures(&headings, "ignore", dice, |_, dice| decimal(1_000 + dice.below(90_000)));
}

fn money_to_take_off(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_column(dice.pick(&["Advance", "Deductions", "Breakages", "Fine"]), dice, |row, is_odd, _| {
        row.earned -= 1_500 * usize::from(is_odd);
        if is_odd { "15" } else { "" }.to_owned()
    });
    sheet.spoil();
}

fn note_that_changes_the_pay(sheet: &mut Sheet, dice: &mut Dice) {
    let note = dice.pick(&["add $12 for the taxi", "bonus of 12", "owed 12 from before"]);
    sheet.add_column(dice.pick(&["Notes", "Remarks", "Comment"]), dice, |row, is_odd, _| {
        row.extra += 1_200 * usize::from(is_odd);
        if is_odd { note } else { "" }.to_owned()
    });
    sheet.spoil();
}

fn cancelled_row(sheet: &mut Sheet, dice: &mut Dice) {
    let (heading, usual, odd) = dice.pick(&[
        ("Status", "Worked", "Cancelled"),
        ("Status", "", "No show"),
        ("Type", "Regular", "Unpaid leave"),
        ("Attended", "Yes", "No"),
        ("Void", "", "x"),
    ]);
    sheet.add_column(heading, dice, |row, is_odd, _| {
        row.is_left_out = is_odd;
        if is_odd { odd } else { usual }.to_owned()
    });
    sheet.may_ask(&format!("--skip \"{heading}={odd}\""));
}

fn non_resident(sheet: &mut Sheet, dice: &mut Dice) {
    let (heading, usual, odd) =
        dice.pick(&[("Residency", "Resident", "Non-resident"), ("Resident?", "Y", "N")]);
    sheet.add_column(heading, dice, |row, is_odd, _| {
        row.is_left_out = is_odd;
        if is_odd { odd } else { usual }.to_owned()
    });
    sheet.may_ask(&format!("--skip \"{heading}={odd}\""));
}

fn further_income(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_figures(&["Bonus", "Rental income", "Commission"], "income", dice, |row, dice| {
        row.extra = dice.dollars(1_000, 20_000);
        decimal(row.extra)
    });
}

fn further_relief(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_figures(
        &["Parent relief", "SRS", "Course fees", "Other reliefs"],
        "relief",
        dice,
        |row, dice| {
            let relief = dice.dollars(500, 5_000);
            row.deducted += relief;
            decimal(relief)
        },
    );
}

fn donation(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_figures(&["Donations", "Gifts", "Charity"], "donation", dice, |row, dice| {
        let gift = dice.dollars(100, 2_000);
        row.deducted += gift * 5 / 2;
        decimal(gift)
    });
}

fn rebate(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.add_figures(&["Parenthood Tax Rebate", "Rebate", "PTR"], "rebate", dice, |row, dice| {
        row.rebate = dice.dollars(500, 5_000);
        decimal(row.rebate)
    });
}

fn mistyped_rate(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.mistype(&["Rate"], dice, |rate| format!("{:.1}", rate.parse::<f64>().unwrap() * 10.0));
}

fn mistyped_finish(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.mistype(&["Finish"], dice, |_| "23:55".to_owned());
}

fn mistyped_figure(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.mistype(&["Tue", "Hours", "Income"], dice, |figure| format!("{figure}o"));
}

fn name_in_lower_case(sheet: &mut Sheet, _: &mut Dice) {
    let row = sheet.rows.iter_mut().find(|row| row.person.is_ascii()).unwrap();
    row.cells[0] = row.person.to_lowercase();
    sheet.may_ask("--accept same-person");
}

fn duplicated_row(sheet: &mut Sheet, dice: &mut Dice) {
    let index = dice.below(sheet.rows.len());
    let copy = Row { is_left_out: true, ..sheet.rows[index].clone() };
    sheet.rows.insert(dice.pick(&[index + 1, sheet.rows.len()]), copy);
    sheet.spoil();
}

fn names_written_once(sheet: &mut Sheet, _: &mut Dice) {
    for rows in sheet.rows.chunk_by_mut(|row, next| row.person == next.person) {
        rows[1..].iter_mut().for_each(|row| row.cells[0].clear());
    }
    sheet.may_ask("--accept names-above");
}

fn total_row(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.rows.push(sheet.sum_of(&sheet.rows, dice.pick(&["Total", "TOTAL", "Grand total", ""]), 0));
    sheet.truths.push("--accept rows".to_owned());
}

fn stale_total_row(sheet: &mut Sheet, _: &mut Dice) {
    sheet.rows.push(sheet.sum_of(&sheet.rows, "Total", 700));
    sheet.may_ask("--accept rows");
}

fn subtotal_rows(sheet: &mut Sheet, dice: &mut Dice) {
    let pattern = dice.pick(&["Subtotal", "Total for {}", "{} total"]);
    let with_sum =
        |rows: &[Row]| [rows, &[sheet.sum_of(rows, &pattern.replace("{}", rows[0].person), 0)]].concat();
    sheet.rows = sheet.rows.chunk_by(|row, next| row.person == next.person).flat_map(with_sum).collect();
    sheet.truths.push("--accept rows".to_owned());
}
