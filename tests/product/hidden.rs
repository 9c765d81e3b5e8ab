//! Which sheets of a workbook are read, and what is said of those, rows and columns that are hidden.

use rust_xlsxwriter::Workbook;

use crate::support::{Run, answered, checkout, labcade};
use crate::workbooks::{ods, xlsx};

/// A sheet whose name starts with a dot is hidden.
pub fn tabs(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(name.trim_start_matches('.')).unwrap();
        sheet.set_hidden(name.starts_with('.')).set_active(!name.starts_with('.'));
        for (row, text) in (0..).zip(rows.lines()) {
            sheet.write_row(row, 0, text.split(',')).unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

const PAY: &str = "pay - --format csv --amounts";

fn pay(flags: &str, file: &[u8]) -> Run {
    labcade(&format!("{PAY} {flags}"), file)
}

#[test]
fn a_visible_sheet_comes_before_a_hidden_one() {
    let file = tabs(&[(".Old", "Name,Mon\nLin,1"), ("New", "Name,Mon\nLin,2")]);
    for flags in ["", "--all-sheets"] {
        assert_eq!(pay(flags, &file).noting("the sheet \"Old\" (hidden)").results(), ["2.00"]);
    }
    assert_eq!(pay("--sheet old", &file).results(), ["1.00"]);
    let only = tabs(&[(".Old", "Name,Mon\nLin,1"), ("Notes", "See the other tab")]);
    assert_eq!(pay("", &only).noting("sheet \"Old\" (hidden)").results(), ["1.00"]);
}

#[test]
fn all_sheets_add_up_each_under_its_own_titles_and_header() {
    let file = tabs(&[
        ("Week 1", "Name,Mon,Tue\nLin,10,20\nOmar,5,6\nTotal,15,26"),
        ("Notes", "Checked"),
        ("Week 2", "Year,2026\nTue,Name\n7,Lin\n9,Omar\n16,Total"),
    ]);
    assert_eq!(answered(PAY, &file, "each have a table", "--sheet \"Week 2\"").results(), ["7.00", "9.00"]);
    let run = pay("--all-sheets --by-name", &file);
    run.noting("read the sheet \"Week 2\"").noting("skipped the sheet \"Notes\"");
    assert_eq!(
        run.records(),
        ["Lin,2,10.00,27.00,0.00,0.00,0.00,37.00", "Omar,2,5.00,15.00,0.00,0.00,0.00,20.00"]
    );

    let faulty = tabs(&[("A", "Name,Mon\nLin,1"), ("B", "Name,Mon\nLin,1x")]);
    pay("--all-sheets", &faulty).refused(1, "line 2 of sheet \"B\", column \"Mon\"");
    pay("--all-sheets --sheet A", &faulty).refused(2, "cannot be used with");
    assert_eq!(pay("--all-sheets", b"Name,Mon\nLin,1\n").results(), ["1.00"]);
}

#[test]
fn hidden_rows_and_columns_are_asked_about_and_called_hidden() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, ["Name", "Mon", "Tue", "Old"])?.write_row(1, 0, ["Lin", "1", "2", "9"])?;
        sheet.write_row(2, 0, ["Omar", "4"])?.set_row_hidden(2)?.set_column_hidden(2)?.set_column_hidden(3)
    });
    let run = pay("", &file);
    run.asks("column \"Old\" (hidden)").noting("line 3 (hidden)").noting("--column Tue=ignore");
    assert!(!run.err.contains("\"Mon\"") && !run.err.contains("2 (hidden)"), "{run:?}");
    assert_eq!(pay("--column Old=ignore --accept hidden-in", &file).results(), ["3.00", "4.00"]);

    let row = "<table:table-row table:visibility=\"filter\"><table:table-cell><text:p>Lin</text:p></table:table-cell>\
        <table:table-cell><text:p>1x</text:p></table:table-cell></table:table-row>";
    pay("", &ods(row)).refused(1, "line 2 (hidden), column \"Mon\"");
}

#[test]
fn an_xls_tells_what_is_hidden_too() {
    let mut file = std::fs::read(checkout().join("tests/product/workbooks/month.xls")).unwrap();
    // The start of every ROW record and every COLINFO record, with the place and the bit of its flag.
    for (start, place, bit) in [(b"\x08\x02\x10\0", 16, 0x20), (b"\x7d\0\x0c\0", 12, 1)] {
        let found: Vec<_> = (0..file.len()).filter(|&offset| file[offset..].starts_with(start)).collect();
        found.into_iter().for_each(|offset| file[offset + place] |= bit);
    }
    labcade("pay - --hours --sheet December", &file).asks("line 4 (hidden)");
    let counted = labcade("pay - --hours --sheet December --accept hidden-in", &file);
    assert!(counted.ok().contains("\"Tue\" (hidden)"), "{counted:?}");
}

#[test]
fn a_week_whose_header_is_spoilt_is_a_question_but_a_summary_is_not() {
    let week = "Name,Mon,Tue,Wed\nLin,1,2,3";
    for spoilt in ["Nmae,Mon,Tue,Wed\nLin,4,5,6", "Name,Lun,Mer,Jeu\nLin,4,5,6", "Lin,4,5,6"] {
        pay("--all-sheets", &tabs(&[("A", week), ("B", spoilt)])).asks("sheet \"B\"");
        assert_eq!(pay("--all-sheets", &tabs(&[("A", week), (".B", spoilt)])).results(), ["6.00"]);
    }
    assert_eq!(
        pay("--all-sheets", &tabs(&[("A", week), ("Summary", "Name,Total\nLin,6")])).results(),
        ["6.00"]
    );
}

#[test]
fn a_copied_sheet_is_a_question_until_it_has_its_own_title() {
    let week = "Name,Mon\nLin,1";
    pay("--all-sheets", &tabs(&[("A", week), ("A (2)", week)]))
        .asks("\"A\" and \"A (2)\" have the same cells");
    let titled = tabs(&[("A", &format!("Week 1\n{week}")), ("B", &format!("Week 2\n{week}"))]);
    assert_eq!(pay("--all-sheets", &titled).results(), ["1.00", "1.00"]);
}

#[test]
fn sheets_with_the_same_dates_are_one_week() {
    let total = |second: &str| {
        let sheets = [("Front", "Name,2026-12-07\nLin,8"), ("Kitchen", &format!("Name,{second}\nLin,4"))];
        labcade("pay - --format csv --all-sheets --by-name --hours --rate 10 --overtime 10", tabs(&sheets))
    };
    assert_eq!(total("2026-12-07").results(), ["130.00"]);
    assert_eq!(total("2026-12-14").results(), ["120.00"]);
}

#[test]
fn a_hidden_row_counts_only_on_the_users_word() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, ["Name", "Mon"])?.write_row(1, 0, ["Lin", "50"])?;
        sheet.write_row(2, 0, ["Omar", "70"])?.set_row_hidden(1)
    });
    labcade("pay -", &file).asks("line 2 (hidden) may or may not count");
    assert_eq!(labcade("pay - --format csv --accept hidden-out", &file).results(), ["70.00"]);
    assert_eq!(labcade("pay - --format csv --accept hidden-in", &file).results(), ["50.00", "70.00"]);
}
