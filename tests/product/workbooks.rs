//! Workbooks that LibreOffice 7.4 wrote, which are in `workbooks/`, and that `rust_xlsxwriter` writes here.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet, XlsxError};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Run, labcade};

const MONTH: [&str; 3] = [
    "tests/product/workbooks/month.xlsx",
    "tests/product/workbooks/month.xls",
    "tests/product/workbooks/month.ods",
];

fn pay(arguments: &str) -> Run {
    labcade(&format!("pay --format csv {arguments}"), "")
}

pub fn xlsx(fill: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet()).unwrap();
    workbook.save_to_buffer().unwrap()
}

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// One sheet with the header `Name, Mon`, and then these rows.
pub fn ods(rows: &str) -> Vec<u8> {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let header = format!("<table:table-row>{}{}</table:table-row>", cell("Name"), cell("Mon"));
    let content = format!("<table:table table:name=\"Pay\">{header}{rows}</table:table>");
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

#[test]
fn formulas_dates_and_merged_cells_read_alike_in_every_format() {
    let expected = [
        "Ana Lim,2026-12-06,0.00,108.00,108.00,101.25,108.00,0.00,0.00,0.00,425.25",
        "Ana Lim,2026-12-13,0.00,108.00,108.00,108.00,81.00,54.00,0.00,25.00,484.00",
        "Zoë Müller,2026-12-06,0.00,0.00,0.00,0.00,0.00,115.20,115.20,0.00,230.40",
        "Zoë Müller,2026-12-13,0.00,0.00,0.00,0.00,67.20,115.20,96.00,0.00,278.40",
        "陈美玲,2026-12-13,0.00,97.50,97.50,97.50,0.00,0.00,0.00,39.90,332.40",
    ];
    assert_eq!(pay("desktop/samples/cafe.xlsx --hours --strict").records(), expected);
    for file in MONTH {
        assert_eq!(pay(&format!("{file} --hours --sheet december --strict")).records(), expected, "{file}");
    }
}

#[test]
fn several_sheets_with_a_table_are_a_question() {
    for file in MONTH {
        pay(&format!("{file} --hours")).asks("--sheet December").noting("--sheet \"Clock times\"");
        pay(&format!("{file} --sheet May"))
            .refused(1, "no sheet \"May\", only \"December\", \"Clock times\"");
        pay(&format!("{file} --sheet Rates")).refused(1, "has \"From\", \"Up to\" and \"Rate\"");
    }
    pay("desktop/samples/pay.csv --sheet May").refused(1, "--sheet is for a workbook");
}

#[test]
fn dates_head_days_and_times_are_hours() {
    for file in MONTH {
        let mut call = crate::support::command(&format!(
            "pay {file} --format csv --hours --rate 12.03 --accept lengths"
        ));
        let run = crate::support::run(call.args(["--sheet", "Clock times"]), "");
        assert_eq!(run.records(), ["Omar,,94.24,0.00,0.00,0.00,0.00,225.56,0.00,319.80"], "{file}");
    }
}

#[test]
fn percent_and_currency_formats_are_part_of_a_number() {
    for file in MONTH {
        let tax = labcade(&format!("tax {file} --schedule {file} --format csv --strict"), "");
        assert_eq!(tax.records(), ["Lin,60006.00,0.00,12001.20,48004.80,2320.55,0.00,2320.55"], "{file}");
        pay(&format!("{file} --sheet Money")).refused(1, "\"1.005\": the amount has a fraction of a cent");
        pay(&format!("{file} --sheet Money --round-cents")).asks("two currencies");
        let rounded = pay(&format!("{file} --sheet Money --round-cents --decimal comma --accept currencies"));
        assert_eq!(rounded.results(), ["5.01"], "{file}");
    }
}

#[test]
fn an_error_or_a_formula_with_no_result_is_a_fault() {
    for file in MONTH {
        let run = pay(&format!("{file} --sheet Errors"));
        run.noting("line 2 of sheet \"Errors\", column \"Mon\": \"#DIV/0!\"")
            .refused(1, "line 3 of sheet \"Errors\", column \"Name\": \"#N/A\"");
    }
    let formula = "<table:table-row><table:table-cell><text:p>Lin</text:p></table:table-cell>\
        <table:table-cell table:formula=\"of:=1+1\"/></table:table-row>";
    labcade("pay -", ods(formula))
        .refused(1, "line 2, column \"Mon\": \"=…\": the formula has no stored result");

    let with = |formula: Formula| {
        let file =
            xlsx(|sheet| sheet.write_row(0, 0, ["Name", "Mon"])?.write(1, 0, "Lin")?.write(1, 1, formula));
        labcade("pay - --format csv", file)
    };
    with(Formula::new("=8*12")).asks("every formula in the sheet stores 0");
    assert_eq!(with(Formula::new("=8*12").set_result("96")).results(), ["96.00"]);
}

#[test]
fn another_librarys_workbook_reads_the_same_way() {
    let file = xlsx(|sheet| {
        let (plain, date) = (Format::new(), Format::new().set_num_format("dd/mm/yy"));
        sheet.write_row(2, 1, ["Employee", "Week", "Sat", "Extra"])?;
        sheet.merge_range(3, 1, 4, 1, "Lin", &plain)?.merge_range(3, 4, 4, 4, "", &plain)?.write(3, 4, 30)?;
        sheet.write_with_format(3, 2, ExcelDateTime::from_ymd(2026, 12, 5)?, &date)?.write(4, 2, 50)?;
        sheet.write(3, 3, 0.1 + 0.2)?.write(4, 3, " 1,200.50 ")?.write(9, 7, "checked")
    });
    assert_eq!(
        labcade("pay - --format csv --strict", file).records(),
        [
            "Lin,2026-12-05,0.00,0.00,0.00,0.00,0.00,0.30,0.00,30.00,30.30",
            "Lin,50,0.00,0.00,0.00,0.00,0.00,1200.50,0.00,0.00,1200.50"
        ]
    );

    for percent in [Format::new().set_num_format_index(9), Format::new().set_num_format("0.0%")] {
        let file = xlsx(|sheet| {
            sheet.write_row(0, 0, ["over", "rate"])?.write(1, 0, 0)?.write_with_format(1, 1, 0.07, &percent)
        });
        assert_eq!(labcade("tax --income 100 --schedule - --format csv --strict", file).results(), ["7.00"]);
    }
}

#[test]
fn a_heading_merged_over_a_second_line_is_no_person() {
    let file = xlsx(|sheet| {
        sheet.merge_range(0, 0, 1, 0, "Name", &Format::new())?;
        sheet.write_column(0, 1, ["Mon", "7 Dec"])?.write(2, 0, "Lin")?.write(2, 1, 40)
    });
    assert_eq!(labcade("pay - --format csv --strict", file).results(), ["40.00"]);
}

#[test]
fn an_ods_cell_with_text_and_no_value_is_read_without_its_comment() {
    let row = "<table:table-row><table:table-cell><text:p>Li<text:s/>&amp; Co</text:p></table:table-cell>\
        <table:table-cell><office:annotation><text:p>9</text:p></office:annotation><text:p>40</text:p></table:table-cell>\
        </table:table-row>";
    assert_eq!(
        labcade("pay - --format csv", ods(row)).records(),
        ["Li & Co,,40.00,0.00,0.00,0.00,0.00,40.00"]
    );
}

#[test]
fn a_damaged_workbook_or_another_archive_is_refused() {
    for file in MONTH {
        let bytes = std::fs::read(crate::support::checkout().join(file)).unwrap();
        labcade("pay -", &bytes[..bytes.len() / 2])
            .refused(1, "not an .xlsx, .xls or .ods workbook that can be read");
    }
    // This record lists twelve merges, and now claims more.
    let mut bytes = std::fs::read(crate::support::checkout().join(MONTH[1])).unwrap();
    let merges = bytes.windows(6).position(|record| record == b"\xe5\0\x62\0\x0c\0").unwrap();
    bytes[merges + 4] = 200;
    let run = labcade("pay -", bytes);
    run.refused(1, "can be read: it is damaged");
    assert_eq!(run.err.lines().count(), 1);
    labcade("pay -", zip(&[("word/document.xml", b"<w/>")])).refused(1, "no workbook");
    labcade("pay -", xlsx(|sheet| Ok(sheet))).refused(1, "the file is empty");
}

#[test]
fn a_workbook_of_a_kind_that_is_not_read_is_named() {
    labcade("pay -", zip(&[("xl/workbook.bin", b"")])).refused(1, "an .xlsb workbook is not read; open it");
    labcade("pay -", "<html><table><tr><td>Name</td></tr></table>")
        .refused(1, "a web page or XML is not read");
    let manifest = ("META-INF/manifest.xml", &b"<manifest:encryption-data/>"[..]);
    for content in ["content.xml", "encrypted-package"] {
        labcade("pay -", zip(&[manifest, (content, b"\xff\xfe")])).refused(1, "the workbook has a password");
    }
    for (stream, words) in [("Book", "Excel 95 is not read"), ("EncryptedPackage", "has a password")] {
        let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
        file.create_stream(stream).unwrap();
        labcade("pay -", file.into_inner().into_inner()).refused(1, words);
    }
}

#[test]
fn an_ods_number_with_no_stored_value_is_a_fault() {
    let with = |cell: &str| {
        let name = "<table:table-cell office:value-type=\"string\"><text:p>Lin</text:p></table:table-cell>";
        let row =
            format!("<table:table-row>{name}<table:table-cell {cell}</table:table-cell></table:table-row>");
        labcade("pay - --format csv --hours --rate 10", ods(&row))
    };
    with("office:value-type=\"float\">").refused(1, "the cell has no value");
    with("office:value-type=\"float\"><text:p>8</text:p>").refused(1, "the cell has no value");
    assert_eq!(with("office:value-type=\"time\" office:time-value=\"P0DT7H30M\">").results(), ["75.00"]);
}

#[test]
fn a_bare_fraction_among_times_is_a_question() {
    let with = |tuesday: f64| {
        let file = xlsx(|sheet| {
            sheet.write_row(0, 0, ["Name", "Mon", "Tue"])?.write(1, 0, "Lin")?.write(1, 2, tuesday)?;
            sheet.write_with_format(1, 1, 7.5 / 24.0, &Format::new().set_num_format("h:mm"))
        });
        labcade("pay - --format csv --hours --rate 10", file)
    };
    with(0.25).asks("\"0.25\": read as part of an hour");
    assert_eq!(with(8.0).results(), ["155.00"]);
}

#[test]
fn a_comment_in_an_xls_is_a_question_if_it_may_change_the_pay() {
    let with = |sheet: &str| pay(&format!("tests/product/workbooks/marked.xls --sheet {sheet}"));
    assert_eq!(with("Checked").results(), ["84.00", "70.00"]);
    with("Early").asks("cell B3 of sheet \"Early\": the comment \"sent home at noon\" may");
    with("Chinese").asks("the comment \"请假\" may");
    assert_eq!(with("Early --accept remarks").results(), ["84.00", "70.00"]);
}

#[test]
fn a_strike_through_part_of_a_cell_is_a_question() {
    let in_xls =
        std::fs::read(crate::support::checkout().join("tests/product/workbooks/marked.xls")).unwrap();
    let in_xlsx = xlsx(|sheet| {
        let [plain, bold, struck] =
            [Format::new(), Format::new().set_bold(), Format::new().set_font_strikethrough()];
        sheet.set_name("Struck")?.write_row(0, 0, ["Name", "Mon"])?.write_column(1, 1, [84, 70])?;
        sheet.write_rich_string(1, 0, &[(&plain, "Ha"), (&bold, "na")])?;
        sheet.write_rich_string(2, 0, &[(&plain, "Kofi "), (&struck, "Joel")])
    });
    for file in [in_xls, in_xlsx] {
        labcade("pay - --sheet Struck", &file).asks("is struck through");
        assert_eq!(
            labcade("pay - --sheet Struck --format csv --accept struck-out", &file).results(),
            ["84.00"]
        );
    }
}

#[test]
fn a_cell_of_an_ods_may_take_its_strike_from_a_span_a_column_or_a_named_style() {
    let styles = "<style:style style:name=\"Gone\"><style:text-properties style:text-line-through-type=\"single\"/></style:style>";
    let with = |column_style: &str, name_cell: &str| {
        let cell = |text: &str| {
            format!(
                "<table:table-cell table:style-name=\"Default\"><text:p>{text}</text:p></table:table-cell>"
            )
        };
        let [name, mon, hana, first, second] = ["Name", "Mon", "Hana", "84", "70"].map(cell);
        let content = format!(
            "<style:style style:name=\"ce1\" style:parent-style-name=\"Gone\"/><table:table table:name=\"Pay\">\
             <table:table-column table:default-cell-style-name=\"{column_style}\"/>\
             <table:table-row>{name}{mon}</table:table-row><table:table-row>{hana}{first}</table:table-row>\
             <table:table-row><table:table-cell{name_cell}</table:table-cell>{second}</table:table-row></table:table>"
        );
        let manifest = ("META-INF/manifest.xml", &b"<manifest:manifest/>"[..]);
        let file = zip(&[manifest, ("styles.xml", styles.as_bytes()), ("content.xml", content.as_bytes())]);
        labcade("pay - --format csv --accept struck-out", file)
    };
    assert_eq!(with("Default", "><text:p>Joel</text:p>").results(), ["84.00", "70.00"]);
    for (column_style, name_cell) in [
        ("Gone", "><text:p>Joel</text:p>"),
        ("Default", " table:style-name=\"Gone\"><text:p>Joel</text:p>"),
        ("Default", " table:style-name=\"ce1\"><text:p>Joel</text:p>"),
        ("Default", "><text:p><text:span text:style-name=\"Gone\">Joel</text:span></text:p>"),
    ] {
        assert_eq!(with(column_style, name_cell).results(), ["84.00"], "{column_style}{name_cell}");
    }
}
