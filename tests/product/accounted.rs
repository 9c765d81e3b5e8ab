//! The reader's one rule, on seeded sheets: whatever is added to a clean one, a result is the right one.

mod additions;
mod sheets;

use std::collections::BTreeSet;

use additions::{ADDITIONS, Addition};
use sheets::{Dice, LAYOUTS, Sheet};

use crate::answering::{Case, offers, totals};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Outcome {
    /// The right result, with no question.
    Unasked,
    /// The right result, after true answers.
    Answered,
    /// Questions to which no answer on offer is true.
    Stopped,
}

/// Gives true answers for as long as any is offered. The error is the story of a run that broke the rule.
fn follow(sheet: &Sheet) -> Result<Outcome, String> {
    let mut case = if sheet.is_tax() { Case::tax } else { Case::pay }(sheet.flags, sheet.text());
    let mut given: Vec<&str> = Vec::new();
    loop {
        let run = case.run();
        let story = |fault: &str| {
            Err(format!("{fault}, with {} {given:?}:\n{}{}{}", sheet.flags, sheet.text(), run.out, run.err))
        };
        if run.status == Some(0) {
            let found = totals(&run).into_iter().filter(|(_, total)| total != "0.00");
            let mut found: Vec<_> = found.map(|(name, total)| (name.to_lowercase(), total)).collect();
            found.sort();
            if found != sheet.expected() {
                return story(&format!("the result is not {:?}", sheet.expected()));
            }
            return Ok(if given.is_empty() { Outcome::Unasked } else { Outcome::Answered });
        }
        if run.status != Some(1) || !run.out.is_empty() || !run.err.starts_with("1. ") {
            return story("neither a result nor questions");
        }
        if sheet.is_ordinary {
            return story("an ordinary sheet got a question");
        }
        let Some(answer) = sheet.truths.iter().find(|truth| offers(&run, truth)) else {
            return Ok(Outcome::Stopped);
        };
        if given.contains(&answer.as_str()) {
            return story("an answer did not settle its question");
        }
        given.push(answer);
        case = case.with(answer);
    }
}

#[track_caller]
fn outcomes(sheets: &[Sheet]) -> Vec<Outcome> {
    let outcomes: Vec<_> = sheets.iter().map(follow).collect();
    let stories: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.clone().err()).collect();
    assert!(
        stories.is_empty(),
        "{} sheets, such as:\n{}",
        stories.len(),
        stories[..stories.len().min(8)].join("\n")
    );
    outcomes.into_iter().flatten().collect()
}

#[track_caller]
fn assert_fair_shares(outcomes: &[Outcome]) {
    for (outcome, percent) in [(Outcome::Unasked, 10), (Outcome::Answered, 30), (Outcome::Stopped, 8)] {
        let count = outcomes.iter().filter(|&&other| other == outcome).count();
        assert!(
            count * 100 >= outcomes.len() * percent,
            "only {count} of {} are {outcome:?}",
            outcomes.len()
        );
    }
}

#[test]
fn a_clean_sheet_in_any_layout_is_right_and_gets_no_question() {
    let mut dice = Dice::new(1);
    let sheets: Vec<_> =
        LAYOUTS.repeat(15).into_iter().map(|layout| Sheet::clean(layout, &mut dice)).collect();
    assert_eq!(outcomes(&sheets), [Outcome::Unasked; LAYOUTS.len() * 15]);
}

#[test]
fn with_any_one_addition_true_answers_lead_to_the_right_result_or_to_none() {
    let mut dice = Dice::new(2);
    let (mut names, mut sheets) = (Vec::new(), Vec::new());
    for addition in ADDITIONS {
        for &layout in addition.layouts.iter().cycle().take(8) {
            let mut sheet = Sheet::clean(layout, &mut dice);
            (addition.add)(&mut sheet, &mut dice);
            sheets.push(sheet);
            names.push(addition.name);
        }
    }
    let outcomes = outcomes(&sheets);
    assert_fair_shares(&outcomes);

    // What flags can describe must not need a change to the file.
    let is_dead_end = |index: &usize| outcomes[*index] == Outcome::Stopped && !sheets[*index].needs_changing;
    let dead_ends: BTreeSet<_> =
        (0..sheets.len()).filter(is_dead_end).map(|index| (names[index], sheets[index].text())).collect();
    assert!(dead_ends.is_empty(), "no true answer is offered for {dead_ends:#?}");
}

#[test]
fn with_any_two_additions_true_answers_lead_to_the_right_result_or_to_none() {
    let mut dice = Dice::new(3);
    let mut sheets = Vec::new();
    for layout in LAYOUTS.repeat(50) {
        let fitting: Vec<&Addition> =
            ADDITIONS.iter().filter(|addition| addition.layouts.contains(&layout)).collect();
        let mut pair = [0, 0];
        while fitting[pair[0]].topic == fitting[pair[1]].topic {
            pair = pair.map(|_| dice.below(fitting.len()));
        }
        pair.sort_unstable();
        let mut sheet = Sheet::clean(layout, &mut dice);
        for index in pair {
            (fitting[index].add)(&mut sheet, &mut dice);
        }
        sheets.push(sheet);
    }
    assert_fair_shares(&outcomes(&sheets));
}
