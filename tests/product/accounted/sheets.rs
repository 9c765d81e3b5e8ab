//! Clean sheets, and what each person in one is owed or owes.

use std::collections::BTreeMap;

use labcade_core::rules::rng::{Pcg, Stream};
use rand_core::Rng;

const NAMES: [&str; 7] = ["Omar Ali", "Zoë", "陈美玲", "Sum Kai Xin", "Max", "O'Neil", "Lin"];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// Singapore's bands for YA 2025: where each starts, in dollars, and its rate in thousandths.
const BANDS: [(usize, usize); 6] =
    [(20_000, 20), (30_000, 35), (40_000, 70), (80_000, 115), (120_000, 150), (160_000, 180)];

pub struct Dice(Pcg);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Pcg::new(seed.into(), Stream::RallyMap))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Cents, in steps of four dollars, so that no tax needs rounding.
    pub fn dollars(&mut self, least: usize, most: usize) -> usize {
        (least + self.below(most - least)) / 4 * 400
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    DayAmounts,
    DayHours,
    Month,
    ShiftTimes,
    ShiftHours,
    Tax,
}

pub const LAYOUTS: [Layout; 6] = [
    Layout::DayAmounts,
    Layout::DayHours,
    Layout::Month,
    Layout::ShiftTimes,
    Layout::ShiftHours,
    Layout::Tax,
];

/// What is written, and the truth behind it. Money is in cents.
#[derive(Clone, Default)]
pub struct Row {
    pub cells: Vec<String>,
    pub person: &'static str,
    pub is_left_out: bool,
    pub minutes: usize,
    pub rate: usize,
    /// The pay for the work, or the income.
    pub earned: usize,
    pub extra: usize,
    pub deducted: usize,
    pub rebate: usize,
}

impl Row {
    /// Adds a shift or a day, whose pay is rounded half up.
    fn work(&mut self, minutes: usize) {
        self.minutes += minutes;
        self.earned += (minutes * self.rate + 30) / 60;
    }

    pub fn chargeable(&self) -> usize {
        self.earned + self.extra - self.deducted
    }

    fn tax(&self) -> usize {
        let (mut rest, mut gross) = (self.chargeable() / 100, 0);
        for (start, thousandths) in BANDS.into_iter().rev() {
            gross += rest.saturating_sub(start) * thousandths / 10;
            rest = rest.min(start);
        }
        // The year's own rebate is at its cap of 200 for all these incomes.
        gross.saturating_sub(20_000 + self.rebate)
    }
}

pub struct Sheet {
    pub layout: Layout,
    pub flags: &'static str,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
    /// The answers that are true of it.
    pub truths: Vec<String>,
    /// Whether it must get no question.
    pub is_ordinary: bool,
    /// Whether it has a slip that no flag can mend.
    pub needs_changing: bool,
}

pub fn decimal(hundredths: usize) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

pub fn hours(minutes: usize) -> String {
    (minutes as f64 / 60.0).to_string()
}

fn clock(minutes: usize, style: usize) -> String {
    let (hour, minute) = (minutes / 60, minutes % 60);
    match style {
        0 => format!("{hour:02}:{minute:02}"),
        1 => format!("{hour}:{minute:02}"),
        _ => format!("{}:{minute:02} {}", (hour + 11) % 12 + 1, if hour < 12 { "AM" } else { "PM" }),
    }
}

impl Sheet {
    pub fn clean(layout: Layout, dice: &mut Dice) -> Self {
        let (week, style) = (WEEKDAYS[..5 + dice.below(3)].join(","), dice.below(3));
        let month: Vec<_> = (1..=28).map(|day: u8| day.to_string()).collect();
        let (flags, headings, rows_each) = match layout {
            Layout::DayAmounts => ("", format!("Week,{week}"), 2),
            Layout::DayHours => ("--hours", format!("Week,Rate,{week}"), 2),
            Layout::Month => ("--hours --month 2027-02", format!("Rate,{}", month.join(",")), 1),
            Layout::ShiftTimes => ("", "Date,Start,Finish,Break,Rate".to_owned(), 3),
            Layout::ShiftHours => ("", "Date,Hours,Rate".to_owned(), 3),
            Layout::Tax => ("--year 2025", "Income,CPF relief,Child relief".to_owned(), 1),
        };
        let name = dice.pick(&["Name", "Employee", "Full name"]);
        let headings: Vec<String> = [name].into_iter().chain(headings.split(',')).map(String::from).collect();

        let mut rows = Vec::new();
        for &person in &NAMES[dice.below(4)..][..3 + dice.below(2)] {
            let rate = 1_200 + 2 * dice.below(900);
            for index in 0..rows_each {
                let mut row = Row { person, rate, ..Row::default() };
                let (start, pause) = (420 + 15 * dice.below(7), dice.pick(&[0, 30, 45, 60]));
                let day = 15 + 2 * index + dice.below(2);
                for heading in &headings {
                    let length = 240 + 15 * dice.below(20);
                    let cell = match heading.as_str() {
                        _ if row.cells.is_empty() => person.to_owned(),
                        "Week" => (index + 1).to_string(),
                        "Date" if style == 0 => format!("2027-03-{day}"),
                        "Date" => format!("{day}/03/2027"),
                        "Rate" => decimal(rate),
                        "Start" => clock(start, style),
                        "Break" => pause.to_string(),
                        "Finish" => {
                            row.work(length);
                            clock(start + length + pause, style)
                        }
                        "Income" => {
                            row.earned = dice.dollars(80_000, 170_000);
                            decimal(row.earned)
                        }
                        "CPF relief" | "Child relief" => {
                            let relief = dice.dollars(2_000, 14_000);
                            row.deducted += relief;
                            decimal(relief)
                        }
                        day if !["Hours", "Tue", "2"].contains(&day) && dice.below(4) == 0 => String::new(),
                        _ if layout == Layout::DayAmounts => {
                            let pay = 4_000 + dice.below(15_000);
                            row.earned += pay;
                            decimal(pay)
                        }
                        _ => {
                            row.work(length);
                            hours(length)
                        }
                    };
                    row.cells.push(cell);
                }
                rows.push(row);
            }
        }
        Self { layout, flags, headings, rows, truths: Vec::new(), is_ordinary: true, needs_changing: false }
    }

    pub fn is_tax(&self) -> bool {
        self.layout == Layout::Tax
    }

    pub fn text(&self) -> String {
        let lines = [&self.headings].into_iter().chain(self.rows.iter().map(|row| &row.cells));
        lines.map(|cells| cells.join(",") + "\n").collect()
    }

    /// Each name in lower case, with its pay or tax unless that is nothing.
    pub fn expected(&self) -> Vec<(String, String)> {
        let mut sums = BTreeMap::new();
        for row in self.rows.iter().filter(|row| !row.is_left_out) {
            let due = if self.is_tax() { row.tax() } else { row.earned + row.extra };
            *sums.entry(row.person.to_lowercase()).or_insert(0) += due;
        }
        sums.into_iter().filter(|&(_, sum)| sum > 0).map(|(name, sum)| (name, decimal(sum))).collect()
    }
}
