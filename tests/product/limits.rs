//! Files that are small, but could take a gigabyte or minutes. Each runs with its memory and processor time capped.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::support::{LABCADE, Run, checkout, run};
use crate::workbooks::{ods, xlsx, zip};

fn capped(arguments: &str, file: impl AsRef<[u8]>) -> Run {
    let script = format!("ulimit -v 1000000 && ulimit -t 60 && exec \"$0\" {arguments} --format csv");
    run(Command::new("sh").args(["-c", &script, LABCADE]).current_dir(checkout()), file)
}

/// An ODS in which one cell fills so many rows and columns.
fn repeated(rows: u32, columns: u32, text: &str) -> Vec<u8> {
    ods(&format!(
        "<table:table-row table:number-rows-repeated=\"{rows}\"><table:table-cell office:value-type=\"string\" \
         table:number-columns-repeated=\"{columns}\"><text:p>{text}</text:p></table:table-cell></table:table-row>"
    ))
}

#[test]
fn a_row_of_commas_is_refused_wherever_it_is() {
    for header in ["", "name,mon\n"] {
        let file = header.to_owned() + &",".repeat((64 << 20) - header.len());
        capped("pay -", file).refused(1, "has more than 16384 columns");
    }
}

#[test]
fn a_hundred_unclear_relief_columns_are_judged_together() {
    let headings: String =
        (0..100).map(|column| format!(",reliefs {}", "claimed ".repeat(column + 1))).collect();
    let rows: String =
        (1..=5_000).map(|row| format!("P{row},{}.00{}\n", 50_000 + row, ",0".repeat(99) + ",1")).collect();
    assert_eq!(capped("tax -", format!("name,income{headings}\n{rows}")).records().len(), 5_000);
}

#[test]
fn different_headers_are_limited() {
    capped("pay -", "name,mon\nLin,1\nname,tue\nLin,1\n".repeat(501)).refused(1, "1000 different headers");
}

#[test]
fn a_small_workbook_that_unpacks_to_a_huge_one_is_refused() {
    capped("pay -", zip(&[("xl/workbook.xml", &vec![b' '; (64 << 20) + 1])]))
        .refused(1, "64 MiB once unpacked");
    capped("pay -", zip(&[("xl/styles.xml", &vec![b' '; (4 << 20) + 1])])).refused(1, "4 MiB of styles");

    let long = "x".repeat(32_000);
    let shared = xlsx(|sheet| sheet.write_column(0, 0, vec![long.as_str(); 2_100]));
    capped("pay -", shared).refused(1, "64 MiB once unpacked");
    capped("pay tests/product/workbooks/shared-text.xls", "").refused(1, "64 MiB once unpacked");

    capped("pay -", repeated(1_000_000, 90, "1")).refused(1, "2000000 cells");
    capped("pay -", repeated(1_000, 1_000, &long)).refused(1, "64 MiB once unpacked");
}

#[test]
fn a_cell_in_the_far_corner_is_asked_about_or_refused() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, ["Name", "Mon"])?.write_row(1, 0, ["Lin", "50"])?.write(1_048_575, 16_383, 7)
    });
    capped("pay -", file).asks("line 1048576");

    let corner = "<table:table-row table:number-rows-repeated=\"1048574\"><table:table-cell/></table:table-row>\
        <table:table-row><table:table-cell table:number-columns-repeated=\"16383\"/>\
        <table:table-cell office:value-type=\"float\" office:value=\"7\"/></table:table-row>";
    capped("pay -", ods(corner)).asks("line 1048576");
    capped("pay tests/product/workbooks/far-corner.xls", "").refused(1, "up to the furthest that is filled");
}

#[test]
fn the_columns_of_one_role_are_limited() {
    capped("tax -", format!("name,income{}\nAna,1\n", ",relief".repeat(16_000))).refused(1, "400");
}

#[test]
fn a_run_of_spaces_is_never_expanded() {
    capped("pay -", repeated(1_000, 1_000, "<text:s text:c=\"32000\"/>")).noting("no records").ok();
}

#[test]
fn endless_rows_of_words_are_refused_long_before_the_end() {
    let words = "Lin,".to_owned() + &"7,".repeat(998) + "7\n";
    let file = format!("Name,Mon{}\n{}", ",Note".repeat(998), words.replacen('7', "", 1).repeat(2_000));
    capped("pay -", file).refused(1, "line 252: too large: the limit is 250000 cells");
}
