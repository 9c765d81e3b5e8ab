//! Tax files, and which of their columns are reliefs.

use crate::support::{Run, labcade};

fn tax(file: &str) -> Run {
    labcade("tax - --year 2025 --format csv", file)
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
        assert_eq!(run.clean().noting(note).records(), [IRAS_EXAMPLE], "{column}");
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
            .clean()
            .noting("after cap")
            .records()[0]
            .contains(",80000.00,")
    );
    let wrong = tax("name,income,a relief,total relief\nAna,9,1,1\nBen,9,,5");
    wrong.warning("line 3, column \"total relief\": \"5\": this total is not the sum, 0.00 of reliefs");
}

/// Each person's reliefs.
fn reliefs(run: &Run) -> Vec<&str> {
    run.records().iter().map(|record| record.split(',').nth(3).unwrap()).collect()
}

#[test]
fn a_figure_that_follows_from_the_reliefs_is_not_one_of_them() {
    for heading in [
        "Income after relief",
        "Income less reliefs",
        "Chargeable income (after reliefs)",
        "Net of relief",
        "Post-relief income",
        "Tax before reliefs",
        "Tax saved by relief",
        "Income - relief",
        "Unused relief",
        "Relief cap",
        "Relief %",
        "Last year's relief",
    ] {
        let run = tax(&format!("Name,Income,CPF relief,{heading}\nLin,90000,17000,73000"));
        assert_eq!(run.warning("but no role").results(), ["2660.00"], "{heading}");
    }
    tax("Name,Income,CPF relief,Relieved relief\nLin,90000,17000,73000")
        .warning("add up to the whole income");
}

#[test]
fn equal_amounts_do_not_make_a_relief_a_total() {
    for heading in [
        "Other reliefs",
        "Child reliefs",
        "Relief (spouse)",
        "Relief",
        "Personal relief",
        "Pre-school relief",
        "Parent with disability relief",
    ] {
        let run = tax(&format!("Name,Income,CPF relief,{heading}\nLin,40000,750,750\nOmar,70000,9000,0"));
        assert_eq!(reliefs(run.clean()), ["1500.00", "9000.00"], "{heading}");
    }
    let pair = tax("Name,Income,CPF relief,Relief amount\nLin,40000,750,750");
    assert_eq!(reliefs(pair.warning("may be their total")), ["1500.00"]);
    let once = "Name,Income,CPF relief,NS relief,Child relief\nLin,40000,1500,2500,4000\n";
    assert_eq!(reliefs(tax(once).clean()), ["8000.00"]);
    let always = tax(&format!("{once}Omar,70000,1,2,3"));
    assert_eq!(reliefs(always.warning("in every row it is the total")), ["8000.00", "6.00"]);
}

#[test]
fn rows_that_disagree_about_a_column_are_refused_until_a_flag_settles_it() {
    let file =
        "Name,Income,CPF relief,NS relief,Reliefs allowed\nLin,40000,500,1500,2000\nOmar,70000,500,1500,2010";
    tax(file).refused(
        1,
        "line 3, column \"Reliefs allowed\": is not the total of the other reliefs, as it is on line 2",
    );
    let settled = |role: &str| labcade(&format!("tax - --format csv --column reliefs_allowed={role}"), file);
    assert_eq!(reliefs(settled("relief").clean()), ["4000.00", "4010.00"]);
    assert_eq!(reliefs(settled("total").warning("line 3")), ["2000.00", "2000.00"]);

    let never = tax("Name,Income,CPF relief,Reliefs allowed\nLin,40000,500,2000");
    assert_eq!(reliefs(never.warning("is added as a relief")), ["2500.00"]);
    tax("Name,Income,CPF relief,Number of reliefs\nLin,40000,500,2000").warning("but no role");
}

#[test]
fn columns_with_no_role_are_warned_of_and_flags_add_them() {
    let file = "Employee,Annual income,AWS,CPF,Donations,Deduction 2\nLin,66000,5500,14300,200,50";
    let run = tax(file);
    for heading in ["AWS", "CPF", "Donations"] {
        run.warning(&format!("--column {heading}=ROLE, where ROLE is income, relief, deduction or ignore"));
    }
    let flags = "--column aws=income --column CPF=relief --column E=deduction --strict";
    let table = labcade(&format!("tax - --year 2025 {flags}"), file);
    assert!(table.clean().ok().contains("Lin    71,500.00      250.00  14,300.00   56,950.00   1,736.50"));
    assert!(table.ok().contains(
        "Added up: \"Annual income\" and \"AWS\" as income; \"Donations\" and \"Deduction 2\" as deductions; \"CPF\" as reliefs\n"
    ));
}

#[test]
fn the_parts_of_an_income_add_up_but_never_with_their_whole() {
    let income = |run: &Run| run.records()[0].split(',').nth(1).unwrap().to_owned();
    assert_eq!(income(tax("name,Salary,Rental income\nLin,50,7").clean()), "57.00");
    assert_eq!(income(tax("name,Salary,Total income\nLin,50,57").warning("\"Salary\"")), "57.00");
    let parts = "name,Salary,Pension income,Total income\nLin,0,24,24\nOmar,62,,62";
    tax(parts).warning("\"Total income\" may include it. Add --column Salary=ROLE");
    let twice = labcade("tax - --column Salary=income --column C=income", parts);
    twice.warning("\"Total income\" is read as income, but in every row it is the total");
    tax("name,Salary,Rental income,Total,CPF relief\nLin,50,7,57,9").clean();
    tax("name,Income (£000)\nLin,57").refused(1, "lacks a column for income");
    tax("name,income,CPF relief,Total deductions\nLin,57,7,7").warning("\"Total deductions\" has numbers");
    tax("name,Gross income,Total income\nLin,57,57").refused(1, "two columns mean income");
    tax("name,Monthly income\nLin,57").refused(1, "lacks a column for income");
}

#[test]
fn a_year_column_is_held_against_the_flag() {
    let run = tax("Name,Tax year,Income\nLin,YA 2025,61000\nLin,2022,61000");
    assert_eq!(
        run.warning("line 3, column \"Tax year\": \"2022\": the row is taxed by the rules of --year 2025")
            .err
            .lines()
            .count(),
        1
    );
    tax("Name,YA,Income\nLin,2025,1\nLin,2025,2").warning("lines 2 and 3 have the same person and year");
    labcade("tax -", "Name,YA,Income\nLin,2022,1").clean().noting("does not choose the rules");
    tax("Name,Income,NS relief 2024,NS relief 2025\nLin,9,1,2").warning("for different years");
    labcade("tax -", "Name,YA,Income\nLin,250,1").warning("not a year");
}

#[test]
fn a_totals_row_is_skipped_and_a_person_called_sum_is_not() {
    let run = tax("name,income\nAna,10\nSum,20\nTotal,30\nBen,5\nSum of all,35");
    assert_eq!(run.noting("skipped 2 totals rows, on lines 4 and 6").records().len(), 3);
    for label in
        ["Total(SGD)", "TOTAL (S$)", "Grand-total:", "Total income", "All staff", "Average", "合计："]
    {
        let run = tax(&format!("name,income\nAna,10\nBen,20\n{label},30"));
        assert_eq!(run.clean().noting("skipped the totals row on line 4").records().len(), 2, "{label}");
    }
}

#[test]
fn a_missing_income_and_a_seventeenth_relief_are_refused() {
    tax("name,income\nAna,")
        .refused(1, "line 2, column \"income\": the amount is empty; write 0, or start the row with #");
    assert_eq!(tax("name,income\nAna,0\n# from the payslips").clean().records().len(), 1);
    tax(&format!("name,income{}\nAna,1{}", ",relief".repeat(17), ",1".repeat(17))).refused(1, "16 reliefs");
    tax(&format!("name,income{}", ",relief".repeat(101))).refused(1, "100 relief columns");
}

#[test]
fn csv_output_reads_back_with_the_same_amounts() {
    let first = tax(&format!("{}Rich,900000,90000\n", include_str!("../../desktop/samples/tax.csv")));
    assert!(first.records()[3].starts_with("Rich,900000.00,0.00,80000.00,"));
    assert_eq!(tax(first.ok()).clean().ok(), first.ok());

    let lookalike = tax("name,income,relief 1,relief 2\nAna,5,1,\nSum,5,,1");
    assert_eq!(tax(lookalike.ok()).records().len(), 2);
}

#[test]
fn a_donation_among_the_reliefs_is_warned_of() {
    let file = "Name,Income,Working mother relief,Donation relief\nLin,250000,80000,2500";
    let run = |flags: &str| labcade(&format!("tax - --year 2025 --format csv {flags}"), file);
    assert_eq!(run("").warning("a donation is a deduction").noting("250%").results(), ["15550.00"]);
    assert_eq!(run("--column D=deduction").clean().results(), ["15100.00"]);
    assert_eq!(run("--column D=relief").clean().results(), ["15550.00"]);
}

#[test]
fn several_incomes_add_up_and_a_personal_rebate_joins_the_rebate_column() {
    let run = labcade("tax --income 40000 --income 10,000 --rebate 100 --year 2025 --format csv", "");
    assert_eq!(run.clean().records(), ["Resident,50000.00,0.00,0.00,50000.00,1250.00,300.00,950.00"]);
    labcade("tax --income 999999999999.99 --income 1", "").refused(2, "--income: their sum is");
    labcade("tax - --rebate 5", "").refused(2, "--rebate");
    labcade("tax 85,000", "").refused(1, "write --income before it");
}
