//! The reader's one rule, on seeded sheets: whatever is added to a clean one, no wrong result is silent.

use labcade_core::rules::rng::{Pcg, Stream};
use rand_core::Rng;

use crate::support::{Run, command, labcade, run};

const SHEETS: usize = 400;
const NAMES: [&str; 7] = ["Lin", "Omar Ali", "Zoë", "陈美玲", "Sum Kai Xin", "Max", "O'Neil"];
/// Headings and labels are one to three of these, so most are near one that the reader knows.
const WORDS: &str = "total sum all grand sub average income relief reliefs deduction deductions tax after \
    before net other claimed number of count cap CPF bonus OT tips extra pay rate hours week weeks date year \
    name staff Mon Sat Sun 2 2026 # % (SGD) - chargeable rebate salary annual 合计 Ref";

struct Dice(Pcg);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn phrase(&mut self) -> String {
        let words: Vec<_> = WORDS.split_whitespace().collect();
        (0..=self.below(3)).map(|_| words[self.below(words.len())]).collect::<Vec<_>>().join(" ")
    }

    /// Whole or not, and of no round size, so that nothing is a sum by chance.
    fn cents(&mut self, most: usize) -> usize {
        let cents = 100_000 + self.below(most);
        if self.below(2) == 0 { cents } else { cents - cents % 100 }
    }
}

#[derive(Clone)]
struct Sheet {
    is_tax: bool,
    has_week: bool,
    headings: Vec<String>,
    rows: Vec<(String, Vec<usize>)>,
}

impl Sheet {
    fn clean(dice: &mut Dice) -> Self {
        let is_tax = dice.below(2) == 0;
        let (first, others): (_, &[_]) = match is_tax {
            true => ("Income", &["CPF relief", "Child relief", "Other reliefs", "Deductions"]),
            false => ("Tue", &["Mon", "Wed", "Thu", "Fri", "Sat", "Sun", "Extra"]),
        };
        let headings: Vec<_> = [first]
            .into_iter()
            .chain(others.iter().copied().filter(|_| dice.below(3) > 0))
            .map(String::from)
            .collect();
        let people = &NAMES[dice.below(NAMES.len() - 1)..];
        let mut amounts = || -> Vec<_> {
            (0..headings.len())
                .map(|column| dice.cents(900_000) + if column == 0 { 6_000_000 } else { 0 })
                .collect()
        };
        let rows = people.iter().map(|name| (name.to_string(), amounts())).collect();
        Self { is_tax, has_week: !is_tax && dice.below(2) == 0, headings, rows }
    }

    fn text(&self, week_of_added_row: &str) -> String {
        let week = |text: &str| if self.has_week { format!(",{text}") } else { String::new() };
        let mut text = format!("Name{},{}\n", week("Week"), self.headings.join(","));
        for (name, amounts) in &self.rows {
            let amounts: Vec<_> =
                amounts.iter().map(|cents| format!("{}.{:02}", cents / 100, cents % 100)).collect();
            let week = week(if NAMES.contains(&name.as_str()) { "1" } else { week_of_added_row });
            text += &format!("{name}{week},{}\n", amounts.join(",").replace(".00", ""));
        }
        text
    }

    fn run(&self, week_of_added_row: &str) -> Run {
        labcade(
            if self.is_tax { "tax - --format csv" } else { "pay - --format csv" },
            self.text(week_of_added_row),
        )
    }

    /// Each person's pay, or tax at 15%, worked out here. `sign` says how each heading counts.
    fn expected(&self, sign: impl Fn(usize) -> i64) -> Vec<String> {
        let result = |amounts: &[usize]| {
            let sum: i64 =
                amounts.iter().enumerate().map(|(column, &cents)| sign(column) * cents as i64).sum();
            let cents = if self.is_tax { (sum.max(0) * 15 + 50) / 100 } else { sum };
            format!("{}.{:02}", cents / 100, cents % 100)
        };
        self.rows.iter().map(|(_, amounts)| result(amounts)).collect()
    }

    fn sign(&self, column: usize) -> i64 {
        if self.is_tax && column > 0 { -1 } else { 1 }
    }
}

fn is_silent(run: &Run) -> bool {
    assert!(matches!((run.status, run.out.is_empty()), (Some(0), false) | (Some(1), true)), "{run:?}");
    run.status == Some(0) && !run.err.contains("warning: ")
}

#[test]
fn a_clean_sheet_is_right_and_gets_no_warning() {
    let mut dice = Dice(Pcg::new(1, Stream::RallyMap));
    for _ in 0..SHEETS / 4 {
        let sheet = Sheet::clean(&mut dice);
        assert_eq!(
            sheet.run("").clean().results(),
            sheet.expected(|column| sheet.sign(column)),
            "{}",
            sheet.text("")
        );
    }
}

#[test]
fn a_column_of_amounts_under_any_heading_is_counted_warned_of_or_refused() {
    let mut dice = Dice(Pcg::new(2, Stream::RallyMap));
    let mut silent = 0;
    for _ in 0..SHEETS {
        let mut sheet = Sheet::clean(&mut dice);
        let (added, heading) = (sheet.headings.len(), dice.phrase());
        sheet.headings.push(heading.clone());
        sheet.rows.iter_mut().for_each(|(_, amounts)| amounts.push(dice.cents(900_000)));
        let run = sheet.run("");
        if is_silent(&run) {
            silent += 1;
            let says = |word: &str| heading.contains(word);
            let sign = match sheet.is_tax {
                true if says("relief") || says("deduction") => -1,
                true => i64::from(says("income") || says("salary")),
                false => i64::from(["Mon", "Sat", "Sun", "extra"].into_iter().any(says)),
            };
            let expected = sheet.expected(|column| if column == added { sign } else { sheet.sign(column) });
            assert!(sign != 0 && run.results() == expected, "{}{run:?}", sheet.text(""));
        }
    }
    assert!(silent > 0);
}

#[test]
fn a_column_of_sums_under_any_heading_is_never_added_in_silence() {
    let mut dice = Dice(Pcg::new(3, Stream::RallyMap));
    let mut silent = 0;
    for _ in 0..SHEETS {
        let clean = Sheet::clean(&mut dice);
        let is_part = |column: usize| !clean.is_tax || clean.headings[column].contains("relief");
        let parts: Vec<_> = (0..clean.headings.len()).filter(|&column| is_part(column)).collect();
        // A copy of one column may be a second amount of the same size.
        if parts.len() < 2 {
            continue;
        }
        let mut sheet = clean.clone();
        sheet.headings.push(dice.phrase());
        sheet
            .rows
            .iter_mut()
            .for_each(|(_, amounts)| amounts.push(parts.iter().map(|&part| amounts[part]).sum()));
        let run = sheet.run("");
        if is_silent(&run) {
            silent += 1;
            assert_eq!(run.results(), clean.expected(|column| clean.sign(column)), "{}", sheet.text(""));
        }
    }
    assert!(silent > 0);
}

#[test]
fn a_row_of_sums_under_any_label_is_skipped_warned_of_or_refused() {
    let mut dice = Dice(Pcg::new(4, Stream::RallyMap));
    let mut silent = 0;
    for _ in 0..SHEETS {
        let clean = Sheet::clean(&mut dice);
        // Below two or more people it sums those; above them all, it sums everyone.
        let place = Some(1 + dice.below(clean.rows.len())).filter(|&place| place > 1).unwrap_or(0);
        let summed = if place == 0 { &clean.rows[..] } else { &clean.rows[..place] };
        let sums =
            (0..clean.headings.len()).map(|column| summed.iter().map(|row| row.1[column]).sum()).collect();
        let mut sheet = clean.clone();
        sheet.rows.insert(place, (if dice.below(10) == 0 { String::new() } else { dice.phrase() }, sums));
        let week = ["", "1", "2"][dice.below(3)];
        let run = sheet.run(week);
        if is_silent(&run) {
            silent += 1;
            assert_eq!(run.results(), clean.expected(|column| clean.sign(column)), "{}", sheet.text(week));
        }
    }
    assert!(silent > 0);
}

/// Each flag in the messages, as the words that a shell would make of it.
fn suggested_flags(messages: &str) -> Vec<Vec<&str>> {
    let flag = |start: usize| {
        let text = &messages[start..];
        let (name, rest) = text.split_at(text.find([' ', ';', ',', '.', '\n']).unwrap());
        let value = match (name, rest.chars().nth(1)) {
            ("--hours" | "--help" | "--round-cents" | "--all-sheets", _) => None,
            (_, Some(quote @ ('"' | '\''))) => rest.split(quote).nth(1),
            _ => rest[1..].split([' ', ';', ',', '\n']).next(),
        };
        [name].into_iter().chain(value).collect::<Vec<_>>()
    };
    messages
        .match_indices(" --")
        .map(|(start, _)| flag(start + 1))
        .filter(|flag| flag[0] != "--help")
        .collect()
}

#[test]
fn pasting_a_suggested_flag_never_gives_a_wrong_total_in_silence() {
    let mut dice = Dice(Pcg::new(5, Stream::RallyMap));
    let mut pasted = 0;
    for _ in 0..SHEETS / 2 {
        // The last column holds further hours, staff numbers, or money under a heading that is not known.
        let kind = dice.below(3);
        let headings: &[&str] = [
            &["OT", "O/T", "Overtime", "OT hrs", "Sun OT", "1.5x"][..],
            &["Staff no.", "ID", "Emp #", "Payroll number", "Badge no"],
            &["Tips", "Bonus", "Allowance ($)", "Transport"],
        ][kind];
        let heading = headings[dice.below(headings.len())];
        let (mut file, mut right) = (format!("Name,Rate,Mon,Tue,{heading}\n"), Vec::new());
        for name in &NAMES[dice.below(NAMES.len())..] {
            let (rate, days) = (10 + 2 * dice.below(9), [1 + dice.below(9), 1 + dice.below(9)]);
            let last = [1 + dice.below(12), 1_000 + dice.below(9_000), 61 + dice.below(200)][kind];
            file += &format!("{name},{rate},{},{},{last}\n", days[0], days[1]);
            right.push(format!("{}.00", rate * (days[0] + days[1]) + [rate * last * 3 / 2, 0, last][kind]));
        }
        // A user starts with no flag, and pastes one at a time.
        let mut calls = vec![Vec::<String>::new()];
        while let Some(flags) = calls.pop() {
            let run = run(command("pay - --format csv").args(&flags), &file);
            assert!(
                run.status == Some(2) || !is_silent(&run) || run.results() == right,
                "{file}{flags:?}{run:?}"
            );
            for flag in suggested_flags(&run.err).iter().filter(|_| flags.len() < 3 && run.status != Some(2))
            {
                // Where the roles are listed, money is the slip that costs most.
                let words = flag.iter().map(|word| word.replace("=ROLE", "=extra"));
                // That flag is offered only to one who knows that the days are not hours.
                let is_about_the_rate = flag.iter().any(|word| word.starts_with("Rate="));
                if !is_about_the_rate {
                    calls.push(flags.iter().cloned().chain(words).collect());
                    pasted += 1;
                }
            }
        }
    }
    assert!(pasted > SHEETS);
}
