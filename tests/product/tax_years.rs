//! Singapore's years, rebates and gifts. The gross tax is 200 on 30,000, and 550 on 40,000 with 7% of the next 40,000.

use crate::answering::Case;
use crate::support::labcade;

/// YA 2024 gives back 50% of the tax and YA 2025 60%, each up to 200.
const YEARS: &str =
    "Name,YA,Income,Reliefs\nHana,2024,36000,6000\nJoel,2025,36000,6000\nKofi,2025,66000,6000\n";
const BY_OWN_YEARS: &[(&str, &str)] = &[("Hana", "100.00"), ("Joel", "80.00"), ("Kofi", "1750.00")];

#[test]
fn each_row_is_taxed_by_the_rules_of_its_own_year() {
    Case::tax("", YEARS).gives(BY_OWN_YEARS);
}

#[test]
fn a_year_that_differs_from_the_flag_asks_which_stands() {
    let asks = |answer| Case::tax("--year 2025", YEARS).asks("line 2, column \"YA\"", answer);
    asks("--accept own-years").gives(BY_OWN_YEARS);
    asks("--column YA=ignore").gives(&[("Hana", "80.00"), ("Joel", "80.00"), ("Kofi", "1750.00")]);
}

#[test]
fn a_year_with_no_known_rules_gives_no_result() {
    Case::tax("", "Name,Year,Income\nHana,1987,60000\n").stops("1987");
}

#[test]
fn a_personal_rebate_comes_off_the_tax_and_stops_at_nothing() {
    let file = "Name,Income,Parenthood Tax Rebate\nHana,60000,500\nJoel,60000,5000\nKofi,60000,\n";
    let expected = [("Hana", "1250.00"), ("Joel", "0.00"), ("Kofi", "1750.00")];
    Case::tax("--year 2025", file).gives(&expected);
    let file = file.replace("Parenthood Tax Rebate", "Credit");
    Case::tax("--year 2025", file).asks("\"Credit\"", "--column Credit=rebate").gives(&expected);
}

#[test]
fn donations_may_be_the_gift_or_what_is_deducted() {
    let file = "Name,Income,Donations\nHana,60000,800\n";
    let asks = |answer| Case::tax("--year 2025", file).asks("250%", answer);
    asks("--column Donations=donation").gives(&[("Hana", "1610.00")]);
    asks("--column Donations=deduction").gives(&[("Hana", "1694.00")]);
}

#[test]
fn at_the_flat_rate_a_gift_is_deducted_once() {
    Case::tax("", "Name,Income,Donations\nHana,60000,800\n").gives(&[("Hana", "8880.00")]);
}

#[test]
fn the_flags_for_gifts_and_rebates_add_up() {
    let tax = |flags| labcade(&format!("tax --income 60000 --year 2025 --format csv {flags}"), "");
    assert_eq!(tax("--donation 500 --donation 300").results(), ["1610.00"]);
    assert_eq!(tax("--rebate 400 --rebate 100").results(), ["1250.00"]);
    assert_eq!(tax("--donation 800 --rebate 500").results(), ["1110.00"]);
    assert_eq!(tax("--rebate 5000").results(), ["0.00"]);
}

#[test]
fn a_gift_is_outside_the_cap_on_reliefs() {
    // 142,000 less 80,000 and 2,000.
    let run = labcade("tax --income 142000 --relief 95000 --donation 800 --year 2025 --format csv", "");
    assert_eq!(run.results(), ["1750.00"]);
}

const NON_RESIDENT: &str = "Name,Residency,Income\nHana,Resident,60000\nJoel,Non-resident,52000\n";

#[test]
fn a_non_resident_is_a_question() {
    Case::tax("--year 2025", NON_RESIDENT)
        .asks("line 3", "--skip Residency=Non-resident")
        .gives(&[("Hana", "1750.00")]);
}

#[test]
fn the_question_about_a_non_resident_says_that_only_the_rules_for_residents_are_known() {
    Case::tax("--year 2025", NON_RESIDENT).stops("residents");
}

#[test]
fn the_form_s_donation_and_rebate_give_the_details_that_the_flags_do() {
    use labcade_core::{App, Input, Program};

    for (year, gift, rebate) in [("2017", "0.01", "0"), ("2023", "1000.01", "300"), ("2025", "4000", "5000")]
    {
        let mut app = App::new(0);
        app.open(Program::TaxResident);
        // The empty entry passes the button that adds a relief.
        for entry in ["86400", "250", year, "", gift, rebate] {
            app.input(Input::Down);
            for character in entry.chars() {
                app.input(Input::Char(character));
            }
        }
        let report = app.report().unwrap().to_string();
        let (details, _) = report.split_once("Deductions include").unwrap();
        let call =
            format!("tax --income 86400 --deduction 250 --year {year} --donation {gift} --rebate {rebate}");
        assert_eq!(labcade(&call, "").ok(), details);
    }
}
