//! Timesheets as people save them.

use unicode_width::UnicodeWidthStr;

use crate::support::{Run, answered, labcade};

const HEADER: &str = "name,week,mon,tue,wed,thu,fri\n";

fn pay(file: impl AsRef<[u8]>) -> Run {
    labcade("pay - --format csv --amounts", file)
}

fn rows(rows: &str) -> Run {
    pay(format!("{HEADER}{rows}\n"))
}

#[test]
fn every_way_of_saving_a_file_reads_alike() {
    let clean = format!("{HEADER}Zoë,2,1200.50,80.25,0,100.50,5\n");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
    };
    let semicolons = HEADER.replace(',', ";");
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(',', "\t"),
        clean.replace(',', " , "),
        clean.replace('\n', ",,\n"),
        clean.replace('\n', "\n\n,,,,,,\n"),
        format!("sep=;\n{}", clean.replace(',', ";")),
        format!("sep=|\r\n{}", clean.replace(',', "|")),
        format!("March payroll,,,,,,\n,,,,,,\n{clean}"),
        format!("{HEADER}{clean}"),
format!("{HEADER}Zoë,2,1200.50,80.25,0,100.50,5,"),
"name, \"town, country\", week, mon, tue, wed, thu, fri\nZoë, \"a, b\", 2, 1200.5, 80.25, 0, 100.5, 5".into(),
        format!("{semicolons}Zoë;2,0;1.200,50€;80,25;;100,5;5"),
        format!("{semicolons}Zoë;2;1 200,50;80,25;0;1,005E+02;5,00"),
        format!("{HEADER}Zoë,2.0,\"$1,200.50\",S$80.25, $ -  ,1.005E+02,SGD 5"),
        format!("{HEADER}\"Zoë\", \"2\", \"1,200.50\" , \"80.25\",,=\"100.50\",５"),
        "Notes,FRIDAY,Thursday,Wed.,Tues,Monday ($), Week ,Name\n\"two\nlines\",5.00,100.5,,80.25,1200.5,2,Zoë"
            .into(),
    ];
    for file in
        texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(
            pay(&file).records(),
            ["Zoë,2,1200.50,80.25,0.00,100.50,5.00,1386.25"],
            "{:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn forms_that_broke_other_tools_give_the_right_total() {
    let total = |run: Run| run.records().concat().rsplit(',').next().unwrap().to_owned();
    assert_eq!(total(pay(HEADER.replace(',', ";") + "Ana;1;1.200,50€;80,25;0;0;0")), "1280.75");
    assert_eq!(total(rows("Ana,1,\"1,000\",50.25,0,0,0")), "1050.25");
    assert_eq!(total(rows("Ana,1,$80.00,S$20,SGD 5,0,0")), "105.00");
    assert_eq!(total(rows("Ana,1,1,2")), "3.00");
    let eighths = format!("{HEADER}Ana,1,16.125,16.125,0,0,0");
    answered("pay - --amounts", eighths, "the mark may be", "--decimal point")
        .asks("\"16.125\": the amount has a fraction of a cent");

    let windows = [HEADER.as_bytes(), b"Zo\xeb,1,\x8010,0,0,0,0"].concat();
    pay(&windows).refused(1, "--encoding");
    assert_eq!(
        labcade("pay - --format csv --encoding windows-1252", &windows).records(),
        ["Zoë,1,10.00,0.00,0.00,0.00,0.00,10.00"]
    );
}

#[test]
fn the_decimal_mark_is_settled_once_for_the_whole_file() {
    let semicolons = |rows: &str| pay(HEADER.replace(',', ";") + rows + "\n");
    assert_eq!(semicolons("A;1;1.000\nB;1;2,50").results(), ["1000.00", "2.50"]);
    semicolons("A;1;1.000\nB;1;2.50").asks("\"1.000\": the mark may be");
    semicolons("A;1;5\nB;1;1.000").asks("line 3, column \"mon\": \"1.000\": the mark may be");
    semicolons("A;1;2,50\nB;1;2.50").asks("decimal");
}

#[test]
fn a_flag_settles_the_mark_and_a_slip_does_not() {
    let with = |flags: &str, rows: &str| {
        labcade(&format!("pay - --format csv {flags}"), format!("{HEADER}{rows}\n"))
    };
    with("", "A,1,50.000").asks("--decimal comma").noting("--decimal point");
    assert_eq!(with("--decimal comma", "A,1,50.000").results(), ["50000.00"]);
    assert_eq!(with("--decimal point", "A,1,50.000").results(), ["50.00"]);
    assert_eq!(with("", "A,1,\"50,000\"").results(), ["50000.00"]);
    with("--decimal point", "A,1,\"2,50\"").refused(1, "not a number with a decimal point");

    with("", "A,1,\"86,4000\"").asks("--decimal comma");
    assert_eq!(with("--decimal comma", "A,1,\"86,4000\"").results(), ["86.40"]);
    assert_eq!(with("", "A,1,\"86,4000\",\"0,50\"").results(), ["86.90"]);
}

#[test]
fn binary_noise_is_dropped_and_a_real_fraction_needs_a_flag() {
    let noisy = rows("A,1,210.29999999999998,0.30000000000000004,-5.55E-17,1.00000001");
    assert_eq!(noisy.records(), ["A,1,210.30,0.30,0.00,1.00,0.00,211.60"]);
    rows("A,1,1.00000002").asks("fraction of a cent").noting("--round-cents");
    rows("A,1,-0.001").refused(1, "negative");
    let rounded = labcade(
        "pay - --format csv --amounts --round-cents",
        "name,mon,tue,wed,total\nA,0.125,0.125,0.1249,0.3749",
    );
    assert_eq!(rounded.results(), ["0.38"]);
}

#[test]
fn up_to_ten_faults_are_reported_at_once() {
    let run = rows(&(1..=12).map(|week| format!("Ana,{week},-1\n")).collect::<String>());
    run.asks("line 2, column \"mon\"").noting("line 11, column \"mon\"");
    assert_eq!(run.err.matches("negative").count(), 10);
}

#[test]
fn totals_rows_are_skipped_with_a_note_but_people_are_not() {
    for totals in [
        "Total,,1,2,3,4,5",
        "TOTAL:,1,1,2,3,4,5",
        ",,1,2,3,4,5",
        ",Total,=SUM(C2:C2)",
        "Ana Total,,1,2,3,4,5",
    ] {
        let run = rows(&format!("Ana,1,1,2,3,4,5\n{totals}"));
        assert_eq!(run.noting("skipped line 3").records(), ["Ana,1,1.00,2.00,3.00,4.00,5.00,15.00"]);
    }
    assert_eq!(
        rows("Ana,1,10\nAna,2,20\nAna Total,3,30\nGrand Total,3,30")
            .noting("skipped line 4 and line 5")
            .records()
            .len(),
        2
    );
    let firm = format!("{HEADER}Ana,1,50\nLee Sum,1,50\nTotal Cleaning,1,30\n");
    assert_eq!(
        answered("pay - --format csv", firm, "line 4", "--accept odd-names").results(),
        ["50.00", "50.00", "30.00"]
    );
    rows("Ana,1,1\nLee Sum,,1").asks("line 3, column \"week\": the cell is empty");
    rows("Ana,1,1\n,,7").asks("line 3");
}

#[test]
fn a_bad_cell_names_its_line_column_and_cause() {
    for (row, words) in [
        ("Ben,1,-5", "column \"mon\": \"-5\": an amount cannot be negative"),
        ("Ben,1,0,($5.00)", "column \"tue\": \"($5.00)\": an amount cannot be negative"),
        ("Ben,1,8h", "\"8h\""),
        ("Ben,54,1", "column \"week\": \"54\": the week must be from 1 to 53"),
        ("Ben,1.5,1", "the week must be"),
        ("B\x1b[2J,1,1", "control character"),
        ("Ben,1,1,000,2,3,4,5", "more values than the header's 7 columns"),
        ("Ben,1,1,200,2,3,4,", "1,200 may be one amount"),
        ("Ben,1,1,000,2", "1,000 may be one amount"),
        ("\"Ben,1,1\nCai,1,1", "never closed"),
        ("\"Ben,1,1\n\"Cai\",1,1", "not closed at the end of its value"),
        ("Ben,1,999999999999.99,0.01", "the week's total is too large"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let run = pay(format!("Title\n{HEADER}Ana,1,1,2,3,4,5\n\n{row}\n").replace('\n', line_end));
            run.noting("line 5").refused(1, words);
        }
    }
    pay("Rota\nname;week;Lundi\n").asks("line 2 has \"name\", \"week\" and \"Lundi\"");
    pay(HEADER.replace("fri", "fri,Monday")).asks("\"mon\" and \"Monday\" are for one day");
    pay("Who,When,,\n,,Mo,Di\nLin,2026-12-07,1,2").refused(1, "line 1 has \"Who\" and \"When\"");
    pay("").refused(1, "empty");
}

#[test]
fn by_name_adds_each_persons_weeks_with_the_greatest_first() {
    let by_name = |rows: &str| labcade("pay - --by-name --amounts --format csv", format!("{HEADER}{rows}\n"));
    assert_eq!(
        by_name("Cai,1,5\nZoë Li,1,1,2\nBen,1,5\nZoe\u{308}\u{a0}Li,2,3").ok(),
        "name,weeks,mon,tue,wed,thu,fri,total\nZoë Li,2,4.00,2.00,0.00,0.00,0.00,6.00\n\
         Ben,1,5.00,0.00,0.00,0.00,0.00,5.00\nCai,1,5.00,0.00,0.00,0.00,0.00,5.00\n"
    );
    by_name("Ana,1,999999999999.99\nAna,2,0,1").refused(1, "the total for \"Ana\" is too large");
    labcade("pay -", format!("{HEADER}Ana,1,999999999999.99\nBen,2,1")).refused(1, "too large");
}

#[test]
fn csv_keeps_formulas_as_text_and_reads_back_and_json_keeps_them_whole() {
    let file = format!("{HEADER}=1+1,1,1\n\"Li, \"\"Jo\"\"\",1,2\n@x;=y,1,4\n");
    let run = pay(&file);
    let names: Vec<_> = run.records().iter().map(|record| record.split(",1,").next().unwrap()).collect();
    assert_eq!(names, ["'=1+1", "\"Li, \"\"Jo\"\"\"", "\"'@x;=y\""]);
    assert_eq!(pay(run.ok()).ok(), run.ok());
    let json: serde_json::Value =
        serde_json::from_str(labcade("pay - --amounts --format json", run.ok()).ok()).unwrap();
    assert_eq!([&json[0]["name"], &json[1]["name"], &json[2]["total"]], ["=1+1", "Li, \"Jo\"", "4.00"]);
    assert_eq!(labcade("pay - --format json", HEADER).noting("no records").ok(), "[\n]\n");
}

#[test]
fn the_table_lines_up_with_chinese_and_accented_names() {
    let run = labcade("pay desktop/samples/pay.csv", "");
    let (table, sources) = run.ok().split_once("\n\n").unwrap();
    assert!(table.contains("陈美玲") && table.ends_with("6,760.00"));
    assert!(table.lines().all(|line| line.width() == table.lines().next().unwrap().width()));
    assert_eq!(sources, "Added up: \"Mon\", \"Tue\", \"Wed\", \"Thu\" and \"Fri\"\nNames: \"Name\"\n");
}

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let docs = [
        include_str!("../../README.md"),
        include_str!("../../docs/files.md"),
        include_str!("../../docs/tax.md"),
    ];
    let examples =
        docs.iter().flat_map(|page| page.split("```")).filter_map(|block| block.strip_prefix("console\n"));
    let examples: Vec<_> = examples.flat_map(|block| block.split("$ labcade ").skip(1)).collect();
    assert!(!examples.is_empty());
    for (arguments, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        let run = labcade(arguments, "");
        let printed = if run.status == Some(1) { &run.err } else { run.ok() };
        assert_eq!(printed.trim_end(), shown.trim_end());
    }
}

#[test]
fn a_length_of_time_among_days_of_pay_gives_no_result() {
    labcade("pay - --rate 10", "Name,Mon,Tue\nLin,112,96\nBen,8h,80\n").asks("line");
    labcade("pay -", "Name,Mon,Tue\nLin,112,96\nBen,8h,80\n").asks("\"8h\"");
}
