//! Tax files, and which of their columns are reliefs.

use crate::support::{Run, answered, labcade};

const TAX: &str = "tax - --year 2025 --format csv";

fn tax(file: &str) -> Run {
    labcade(TAX, file)
}

const IRAS_EXAMPLE: &str = "Ana,50000.00,250.00,15000.00,34750.00,366.25,200.00,166.25";

#[test]
fn reliefs_are_added_once_whatever_counts_or_totals_them() {
    for (column, value) in [
        ("Number of reliefs", "2"),
        ("relief_count", "2"),
        ("No. of Reliefs", "2"),
        ("Reliefs", "2"),
        ("Total reliefs", "15000"),
        ("Reliefs", "15000"),
        ("Relief (sum)", "15000"),
        ("SumOfReliefs", "15000"),
        ("Reliefs claimed", "15000"),
        ("Relief amount", "15000"),
        ("NumberOfReliefs", "2"),
        ("Number of reliefs (max 16)", "2"),
    ] {
        let run = tax(&format!(
            "Name,CPF relief,{column},Relief no. 2,Income,Deductions\nAna,10000,{value},5000,50000,250"
        ));
        assert_eq!(run.records(), [IRAS_EXAMPLE], "{column}");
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
    assert!(capped.records()[0].starts_with("Ana,9.00,0.00,3.00,"));
    assert!(
        tax("name,income,total reliefs,total reliefs after cap\nAna,9,90000,80000").records()[0]
            .contains(",80000.00,")
    );
    let wrong = tax("name,income,a relief,total relief\nAna,9,1,1\nBen,9,,5");
    wrong.asks("column \"total relief\"");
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
        assert_eq!(run.results(), ["2660.00"], "{heading}");
        tax(&format!("Name,Income,CPF relief,{heading}\nLin,90000,17000,6100")).asks(heading);
    }
    tax("Name,Income,CPF relief,Relieved relief\nLin,90000,17000,73000").asks("add up to the whole income");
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
        assert_eq!(reliefs(&run), ["1500.00", "9000.00"], "{heading}");
    }
    tax("Name,Income,CPF relief,Relief amount\nLin,40000,750,750\nOmar,70000,9000,0")
        .asks("\"Relief amount\"");
    let once = "Name,Income,CPF relief,NS relief,Child relief\nLin,40000,1500,2500,4000\n";
    assert_eq!(reliefs(&tax(once)), ["8000.00"]);
    let always =
        |answer| answered(TAX, format!("{once}Omar,70000,1,2,3"), "in every row it equals the sum", answer);
    assert_eq!(reliefs(&always("--accept coincidences")), ["8000.00", "6.00"]);
    assert_eq!(reliefs(&always("--column \"Child relief=ignore\"")), ["4000.00", "3.00"]);
}

#[test]
fn a_column_that_totals_the_reliefs_in_only_some_rows_is_a_question() {
    let file =
        "Name,Income,CPF relief,NS relief,Reliefs allowed\nLin,40000,500,1500,2000\nOmar,70000,500,1500,2010";
    for (answer, amounts) in [
        ("--column \"Reliefs allowed=relief\"", ["4000.00", "4010.00"]),
        ("--column \"Reliefs allowed=ignore\"", ["2000.00", "2000.00"]),
        (
            "--column \"CPF relief=ignore\" --column \"NS relief=ignore\" --column \"Reliefs allowed=relief\"",
            ["2000.00", "2010.00"],
        ),
    ] {
        assert_eq!(reliefs(&answered(TAX, file, "column \"Reliefs allowed\"", answer)), amounts);
    }
    labcade("tax - --column reliefs_allowed=total", file).asks("line 3");
    tax("Name,Income,CPF relief,Reliefs allowed\nLin,40000,500,2000").asks("\"Reliefs allowed\"");
    tax("Name,Income,CPF relief,Number of reliefs\nLin,40000,500,2000").asks("\"Number of reliefs\"");
}

#[test]
fn columns_with_no_role_are_questions_and_flags_add_them() {
    let file = "Employee,Annual income,AWS,CPF,Donations,Deduction 2\nLin,66000,5500,14300,200,50";
    let run = tax(file);
    for heading in ["AWS", "CPF", "Donations"] {
        run.asks(&format!("--column {heading}=deduction"));
    }
    let flags = "--column aws=income --column CPF=relief --column E=deduction --strict";
    let table = labcade(&format!("tax - --year 2025 {flags}"), file);
    assert!(table.ok().contains("Lin    71,500.00      250.00  14,300.00   56,950.00   1,736.50"));
    assert!(table.ok().contains(
        "Added up: \"Annual income\" and \"AWS\" as income; \"Donations\" and \"Deduction 2\" as deductions; \"CPF\" as reliefs\n"
    ));
}

#[test]
fn the_parts_of_an_income_add_up_but_never_with_their_whole() {
    let income = |run: Run| run.records()[0].split(',').nth(1).unwrap().to_owned();
    for file in [
        "name,Salary,Rental income\nLin,50,7",
        "name,Salary,Rental income,Total,CPF relief\nLin,50,7,57,9",
        "name,Salary,Pension income,Total income\nLin,33,24,57\nOmar,62,,62",
        "name,Gross income,Total income\nLin,57,57",
    ] {
        assert_eq!(income(tax(file)), "57.00", "{file}");
    }
    assert_eq!(
        income(answered(TAX, "name,Salary,Total income\nLin,50,57", "\"Salary\"", "--column Salary=ignore")),
        "57.00"
    );
    let parts = "name,Salary,Pension income,Total income\nLin,0,24,24\nOmar,62,,62";
    labcade("tax - --column Salary=income --column C=income", parts).asks("in every row it equals the sum");
    tax("name,Gross income,Total income\nLin,57,59").asks("either may be income");
    for heading in ["Income (£000)", "Monthly income"] {
        tax(&format!("name,{heading}\nLin,57")).asks("the whole year's income");
    }
}

#[test]
fn a_year_column_chooses_the_rules_and_is_held_against_the_flag() {
    // Each owes 2,020 before the rebate, which is 200 in 2025 and nothing in 2022.
    let file = "Name,Tax year,Income\nLin,YA 2025,61000\nLin,2022,61000";
    assert_eq!(labcade("tax - --format csv", file).results(), ["1820.00", "2020.00"]);
    let with = |answer| answered(TAX, file, "line 3, column \"Tax year\": \"2022\"", answer);
    assert_eq!(with("--accept own-years").results(), ["1820.00", "2020.00"]);
    let others = answered(TAX, "Name,YA,Income\nLin,2022,61000", "--year is 2025", "--column YA=ignore");
    assert_eq!(others.results(), ["1820.00"]);
    tax("Name,YA,Income\nLin,2025,1\nLin,2025,2").asks("line 2 and line 3 are both for \"Lin\"");
    tax("Name,Income,NS relief 2024,NS relief 2025\nLin,9,1,2").asks("for different years");
    labcade("tax -", "Name,YA,Income\nLin,250,1").asks("not a year");
}

#[test]
fn a_totals_row_is_skipped_and_a_person_called_sum_is_not() {
    let run = answered(
        TAX,
        "name,income\nAna,10\nSum,20\nTotal,30\nBen,5\nSum of all,35",
        "line 3",
        "--accept odd-names",
    );
    assert_eq!(run.noting("skipped line 4 and line 6").records().len(), 3);
    for label in
        ["Total(SGD)", "TOTAL (S$)", "Grand-total:", "Total income", "All staff", "Average", "合计："]
    {
        let run = tax(&format!("name,income\nAna,10\nBen,20\n{label},30"));
        assert_eq!(run.noting("skipped line 4").records().len(), 2, "{label}");
    }
}

#[test]
fn a_missing_income_and_a_seventeenth_relief_are_refused() {
    tax("name,income\nAna,").refused(1, "line 2, column \"income\": the income is empty");
    assert_eq!(tax("name,income\nAna,0\n# from the payslips").records().len(), 1);
    tax(&format!("name,income{}\nAna,1{}", ",relief".repeat(17), ",1".repeat(17))).refused(1, "16 reliefs");
}

#[test]
fn csv_output_reads_back_with_the_same_amounts() {
    let first = tax(&format!("{}Rich,900000,90000\n", include_str!("../../desktop/samples/tax.csv")));
    assert!(first.records()[3].starts_with("Rich,900000.00,0.00,80000.00,"));
    assert_eq!(tax(first.ok()).ok(), first.ok());
}

#[test]
fn a_personal_rebate_is_not_lost_when_csv_output_reads_back() {
    let first = tax("Name,Income,Parenthood Tax Rebate\nNoor,85000,2000");
    assert_eq!(first.results(), ["1725.00"]);
    let again = answered(TAX, first.ok(), "a rebate of 200.00", "--column rebate=ignore");
    assert_eq!(again.results(), ["3725.00"]);
    let lines: Vec<_> = first.ok().lines().collect();
    let advised = format!("{},Personal rebate\n{},2000", lines[0], lines[1]);
    assert_eq!(tax(&advised).ok(), first.ok());
}

#[test]
fn a_donation_among_the_reliefs_is_a_question() {
    // The reliefs are at their cap, and the last dollars are taxed at 18%.
    let file = "Name,Income,Working mother relief,Donation relief\nLin,250000,80000,2500";
    for (role, tax) in [("relief", "15550.00"), ("deduction", "15100.00"), ("donation", "14425.00")] {
        let answer = format!("--column \"Donation relief={role}\"");
        assert_eq!(answered(TAX, file, "250%", &answer).results(), [tax], "{role}");
    }
}

#[test]
fn several_incomes_add_up_and_a_personal_rebate_joins_the_rebate_column() {
    let run = labcade("tax --income 40000 --income 10,000 --rebate 100 --year 2025 --format csv", "");
    assert_eq!(run.records(), ["Resident,50000.00,0.00,0.00,50000.00,1250.00,300.00,950.00"]);
    labcade("tax --income 999999999999.99 --income 1", "").refused(2, "--income: their sum is");
    labcade("tax - --rebate 5", "").refused(2, "--rebate");
    labcade("tax 85,000", "").refused(1, "write --income before it");
}
