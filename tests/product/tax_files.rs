//! Tax and schedule files.

use crate::support::{Run, labcade};

fn tax(file: &str) -> Run {
    labcade("tax - --year 2025 --format csv", file)
}

fn with_schedule(file: &str) -> Run {
    labcade("tax --name A --income 50000 --format csv --schedule -", file)
}

const IRAS_EXAMPLE: &str = "Ana,50000.00,250.00,15000.00,34750.00,366.25,200.00,166.25";

#[test]
fn reliefs_are_added_once_whatever_counts_or_totals_them() {
    for (column, value, note) in [
        ("Number of reliefs", "2", "counts the reliefs"),
        ("relief_count", "2", "counts the reliefs"),
        ("No. of Reliefs", "2", "counts the reliefs"),
        ("Reliefs", "2", "counts the reliefs"),
        ("Total reliefs", "15000", "totals the other"),
        ("Reliefs", "15000", "totals the other"),
        ("Relief (sum)", "15000", "totals the other"),
        ("SumOfReliefs", "15000", "totals the other"),
        ("Reliefs claimed", "15000", "totals the other"),
        ("Relief amount", "15000", "totals the other"),
        ("NumberOfReliefs", "2", "counts the reliefs"),
        ("Number of reliefs (max 16)", "2", "counts the reliefs"),
    ] {
        let run = tax(&format!(
            "Name,CPF relief,{column},Relief no. 2,Income,Deductions\nAna,10000,{value},5000,50000,250"
        ));
        assert_eq!(run.noting(note).records(), [IRAS_EXAMPLE], "{column}");
    }
    for reliefs in [
        "total relief\n15000",
        "reliefs\n15000",
        "reliefs,child relief\n14000,1000",
        "relief,relief\n7500,7500",
        "No-claim relief,Retirement Sum Topping-Up relief\n7500,7500",
    ] {
        let (columns, values) = reliefs.split_once('\n').unwrap();
        let run = tax(&format!("name,income,deductions,{columns}\nAna,50000,250,{values}"));
        assert_eq!((run.records(), run.err.as_str()), (vec![IRAS_EXAMPLE], ""), "{columns}");
    }
}

#[test]
fn a_total_may_be_capped_but_not_wrong() {
    let capped = tax(
        "name,income,a relief,b relief,reliefs\nAna,9,1,2,3\nBen,200000,50000,50000,80000\nTotal,200009,50001,50002,80003",
    );
    assert!(capped.noting("totals the other").records()[0].starts_with("Ana,9.00,0.00,3.00,"));
    assert!(
        tax("name,income,total reliefs,total reliefs after cap\nAna,9,90000,80000")
            .noting("after cap")
            .records()[0]
            .contains(",80000.00,")
    );
    tax("name,income,a relief,total relief\nAna,9,1,1\nBen,9,,5")
        .refused(1, "line 3, column \"total relief\": is not the total");
    tax("name,income,a relief,reliefs\nAna,9,1,1\nBen,9,2,5").noting("added \"reliefs\" as a relief");
}

#[test]
fn a_totals_row_is_skipped_and_a_person_called_sum_is_not() {
    let run = tax("name,income\nAna,10\nSum,20\nTotal,30\nBen,5\nSum of all,35");
    assert_eq!(run.noting("skipped 2 totals rows, the first on line 4").records().len(), 3);
}

#[test]
fn a_missing_income_and_a_seventeenth_relief_are_refused() {
    tax("name,income\nAna,").refused(1, "line 2, column \"income\": the amount is empty");
    tax(&format!("name,income{}\nAna,1{}", ",relief".repeat(17), ",1".repeat(17))).refused(1, "16 reliefs");
    tax(&format!("name,income{}", ",relief".repeat(101))).refused(1, "100 relief columns");
    tax("name,income,other deductions\nAna,1,1").noting("ignored the column \"other deductions\"");
}

#[test]
fn csv_output_reads_back_with_the_same_amounts() {
    let first = tax(&format!("{}Rich,900000,90000\n", include_str!("../../desktop/samples/tax.csv")));
    assert!(first.records()[3].starts_with("Rich,900000.00,0.00,80000.00,"));
    assert_eq!(tax(first.ok()).ok(), first.ok());

    let lookalike = tax("name,income,relief 1,relief 2\nAna,5,1,\nSum,5,,1");
    assert_eq!(tax(lookalike.ok()).records().len(), 2);
}

#[test]
fn a_schedule_reads_like_any_table_and_its_rates_may_fall() {
    for file in [
        "over,rate\n0,0\n10000,12.5\n40000,1",
        "My bands\r\nRate (%);Over\r\n0 %;0\r\n12,5 %;10.000\r\n1 %;40.000 €\r\n",
        "over\trate\n10,000\t12.50%\n40,000\t1%",
    ] {
        assert!(with_schedule(file).ok().ends_with(",3850.00\n"), "{file}");
    }
}

#[test]
fn a_bad_schedule_names_its_line_and_cause() {
    for (row, words) in [
        ("0,5", "must rise"),
        ("10,100.01", "over 100%"),
        ("10,99999", "over 100%"),
        ("10,-1", "negative"),
        ("10,1.125", "two decimals"),
        ("10,", "percentage"),
        (",1", "empty"),
    ] {
        with_schedule(&format!("over,rate\n0,0\n{row}")).noting("line 3").refused(1, words);
    }
    with_schedule("over,rate").refused(1, "at least one band");
    with_schedule(&(0..25).fold("over,rate".to_owned(), |file, over| format!("{file}\n{over},1")))
        .refused(1, "24 bands");
}
