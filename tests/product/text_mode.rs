//! The menu, Squares and the calculators as text.

use crate::support::{labcade, route};

#[test]
fn the_menu_runs_all_five_and_any_end_of_input_is_quiet() {
    let session = format!(
        "9\n1\n5\n3\n2\n{}\n3\nrrrrrr\nx\nl\nq\n\
         pay\n\nAna\n7\n1\n10\n-1\n20\n\n\n$5\nBen\n2\n1\n2\n3\n4\n5\n5\nCai\n10100.50\n60\nx\n40\n\n\nq\n",
        route("--seed 3")
    );
    let run = labcade("--text --seed 3", &session);
    let words = run.ok().split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = words.as_str();
    for expected in [
        "from 1 to 5",
        "| 1 2 3 4 5 |",
        "Game End",
        "7 of 20",
        "the choices are",
        "6 of 20",
        "the name is empty",
        "from 1 to 6",
        "cannot be negative",
        "Total 35.00",
        "Total 15.00",
        "Ana, week 1 Mon 11.00",
        "Total 50.00 Ana's total is greater, by 20.00.",
        "not an amount",
        "Number of reliefs 2",
        "Tax 1,500.08",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected:?} is not in {rest:?}")).1;
    }
    for (end, _) in session.match_indices('\n') {
        assert!(!labcade("--text --seed 3", &session[..end]).ok().contains('\x1b'));
    }
}

#[test]
fn one_persons_tax_prints_in_each_format() {
    let tax = |more| {
        labcade(
            &format!("tax --name Ana --income 50,000 --relief 10000 --relief 5000 --deduction 250 {more}"),
            "",
        )
    };
    assert!(tax("").ok().contains("flat 15% (no country's real tax)"));
    assert_eq!(
        tax("--year 2025 --format csv").ok(),
        "name,income,deductions,reliefs,chargeable,gross_tax,rebate,tax\nAna,50000.00,250.00,15000.00,34750.00,366.25,200.00,166.25\n"
    );
    let json: serde_json::Value = serde_json::from_str(tax("--format json").noting("flat 15%").ok()).unwrap();
    let expected = serde_json::json!([{
        "name": "Ana", "income": "50000.00", "deductions": "250.00", "reliefs": "15000.00",
        "chargeable": "34750.00", "gross_tax": "5212.50", "rebate": "0.00", "tax": "5212.50",
    }]);
    assert_eq!(json, expected);
    assert!(tax("--year 2026").noting("YA 2026 is not confirmed").ok().ends_with(" 366.25\n"));
}
