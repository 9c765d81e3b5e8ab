//! Sheets as people keep them. An ordinary one gets its total, and any other a question with a true answer.

use rust_xlsxwriter::{ExcelDateTime, Format, Note, Workbook, Worksheet};

use crate::answering::Case;
use crate::support::labcade;
use crate::workbooks::{ods, xlsx};

const HEADER: [&str; 5] = ["Name", "Date", "Start", "End", "Rate"];

/// A row for each shift, under `HEADER` and any further headings.
fn shifts(flags: &str, headings: &str, rows: &[&str]) -> Case {
    Case::pay(flags, format!("{}{headings}\n{}\n", HEADER.join(","), rows.join("\n")))
}

fn tab<'a>(workbook: &'a mut Workbook, name: &str) -> &'a mut Worksheet {
    workbook.add_worksheet().set_name(name).unwrap().write_row(0, 0, HEADER).unwrap()
}

#[test]
fn an_outlet_and_plain_remarks_get_no_question() {
    let rows = [
        "Hana,15/03/2027,10:00,16:00,14,Harbour,signed",
        "Hana,16/03/2027,10:00,13:00,14,Uptown,helped Joel",
    ];
    shifts("", ",Outlet,Remarks", &rows).gives(&[("Hana", "126.00")]);
}

#[test]
fn one_week_at_two_sites_is_two_rows() {
    let file = "Name,Week,Site,Rate,Thu,Fri\nHana,3,Harbour,14,5,5\nHana,3,Uptown,14,2,2\n";
    Case::pay("--hours", file).gives(&[("Hana", "196.00")]);
}

#[test]
fn seconds_are_paid() {
    // 7:42 at 1.50 a minute, twice.
    let rows = ["Hana,15/03/2027,09:10:44,09:18:26,90", "Hana,15/03/2027,11:10:44,11:18:26,90"];
    shifts("", "", &rows).gives(&[("Hana", "23.10")]);
}

#[test]
fn a_start_may_have_an_offset() {
    let file =
        "Name,Start Time,Hours\nHana,2027-03-15T07:30:00+05:30,3.75\nHana,2027-03-16T23:10:00+05:30,0.50\n";
    Case::pay("--rate 16", file).gives(&[("Hana", "68.00")]);
}

#[test]
fn a_lunch_may_have_a_start_and_an_end() {
    let rows = [
        "Hana,15/03/2027,8:00 AM,3:45 PM,14,11:30 AM,12:15 PM",
        "Hana,16/03/2027,10:00 AM,4:30 PM,14,1:00 PM,1:30 PM",
    ];
    shifts("", ",Lunch Start,Lunch End", &rows).gives(&[("Hana", "182.00")]);
}

#[test]
fn a_bare_break_of_45_is_minutes() {
    shifts("", ",Break", &["Hana,15/03/2027,8:00,15:45,14,45"]).gives(&[("Hana", "98.00")]);
}

#[test]
fn ten_to_four_is_six_hours() {
    shifts("", "", &["Hana,15/03/2027,10:00,4:00,14", "Hana,16/03/2027,11:30,1:00,14"])
        .gives(&[("Hana", "105.00")]);
}

#[test]
fn a_day_may_hold_a_range_of_times() {
    let file = "Staff,Rate,Thu,Fri,Sat\nHana,14,10am-4pm,OFF,08:00-11:30\nJoel,16,5,8-2,\n";
    Case::pay("--hours", file).gives(&[("Hana", "133.00"), ("Joel", "176.00")]);
}

#[test]
fn a_month_may_run_across_the_top() {
    let days: Vec<_> = (1..=30).map(|day| day.to_string()).collect();
    let gap = ",".repeat(28);
    let file = format!("Name,Rate,{}\nHana,14,6{gap},7\nJoel,16,,5{gap}3\n", days.join(","));
    Case::pay("--hours --month 2027-04", file).gives(&[("Hana", "182.00"), ("Joel", "128.00")]);
}

#[test]
fn a_mark_that_cannot_be_seen_makes_no_second_person() {
    let file = "Name,Week,Fri\nHana Berg,1,64\nHana\u{200e} Berg,2,73\n";
    Case::pay("", file).gives(&[("Hana Berg", "137.00")]);
}

#[test]
fn a_month_is_found_on_any_tab() {
    let mut workbook = Workbook::new();
    tab(&mut workbook, "Feb").write_row(1, 0, ["Hana", "22/02/2027", "10:00", "12:00", "14"]).unwrap();
    tab(&mut workbook, "Mar").write_row(1, 0, ["Hana", "15/03/2027", "10:00", "16:00", "14"]).unwrap();
    Case::pay("--month 2027-03", workbook.save_to_buffer().unwrap()).gives(&[("Hana", "84.00")]);
}

#[test]
fn a_workbook_may_have_nights_and_seconds() {
    let mut workbook = Workbook::new();
    let sheet = tab(&mut workbook, "Nights");
    let [date, time, both] =
        ["yyyy-mm-dd", "h:mm:ss", "yyyy-mm-dd h:mm:ss"].map(|code| Format::new().set_num_format(code));
    let day = ExcelDateTime::from_ymd(2027, 3, 15).unwrap().to_excel();
    // A finish before its start, one past 24:00, and both with their date.
    let rows = [
        ("Hana", [20.0, 6.5], 0.0, &time, 14),
        ("Joel", [23.0, 27.0], 0.0, &time, 16),
        ("Kofi", [8.0, 10.0 + 20.0 / 3600.0], day, &both, 90),
    ];
    for (row, (name, hours, offset, format, rate)) in (1..).zip(rows) {
        sheet.write(row, 0, name).unwrap().write_with_format(row, 1, day, &date).unwrap();
        sheet.write_row_with_format(row, 2, hours.map(|hours| offset + hours / 24.0), format).unwrap();
        sheet.write(row, 4, rate).unwrap();
    }
    Case::pay("", workbook.save_to_buffer().unwrap()).gives(&[
        ("Hana", "147.00"),
        ("Joel", "64.00"),
        ("Kofi", "180.50"),
    ]);
}

#[test]
fn a_client_is_never_the_one_who_is_paid() {
    let file =
        "Date,Client,Gardener,Hours,Rate\n15/03/2027,Mr Dunn,Hana,3,14\n16/03/2027,Mr Dunn,Joel,5,14\n";
    let case = Case::pay("", file);
    assert!(!case.run().err.contains("Client=name"));
    case.asks("names", "--column Gardener=name").gives(&[("Hana", "42.00"), ("Joel", "70.00")]);
}

#[test]
fn a_name_written_once_is_a_question() {
    let file = "Name,Date,Hours,Rate\nHana,2027-03-15,6,14\n,2027-03-16,3,14\nJoel,2027-03-15,5,16\n,2027-03-18,2,16\n";
    Case::pay("", file)
        .asks("the name is empty", "--accept names-above")
        .gives(&[("Hana", "126.00"), ("Joel", "112.00")]);
}

#[test]
fn mistyped_hours_in_a_row_with_no_name_are_not_passed_over() {
    let file = "Name,Date,Hours,Rate\nHana,2027-03-15,6,14\n,2027-03-16,3o,14\n";
    Case::pay("", file).stops("line 3");
    Case::pay("--accept names-above", file).stops("line 3");
}

#[test]
fn each_status_that_is_not_work_is_its_own_answer() {
    let rows = [
        "Hana,15/03/2027,10:00,16:00,14,Done",
        "Hana,16/03/2027,10:00,15:00,14,Cancelled",
        "Hana,17/03/2027,10:00,14:00,14,Absent",
    ];
    shifts("", ",Status", &rows)
        .asks("line 3", "--skip Status=Cancelled")
        .asks("line 4", "--skip Status=Absent")
        .gives(&[("Hana", "84.00")]);
}

#[test]
fn a_row_that_is_struck_through_is_a_question() {
    let (mut workbook, struck) = (Workbook::new(), Format::new().set_font_strikethrough());
    let sheet =
        tab(&mut workbook, "Mar").write_row(1, 0, ["Hana", "15/03/2027", "10:00", "16:00", "14"]).unwrap();
    sheet.write_row_with_format(2, 0, ["Hana", "16/03/2027", "10:00", "13:00", "14"], &struck).unwrap();
    let file = workbook.save_to_buffer().unwrap();
    for (answer, total) in [("--accept struck-out", "84.00"), ("--accept struck-in", "126.00")] {
        Case::pay("", &file).asks("line 3 is struck through", answer).gives(&[("Hana", total)]);
    }
}

#[test]
fn a_break_with_a_row_of_its_own_is_a_question() {
    let rows = [
        "Hana,15/03/2027,08:00,11:00,14,work",
        "Hana,15/03/2027,11:00,11:30,14,break",
        "Hana,15/03/2027,11:30,13:30,14,work",
    ];
    shifts("", ",Type", &rows).asks("line 3", "--skip Type=break").gives(&[("Hana", "70.00")]);
}

#[test]
fn an_advance_is_not_added_to_the_wages() {
    let file = "Name,Date,Type,Amount\nHana,15/03/2027,Wages,84\nHana,17/03/2027,Advance,30\n";
    Case::pay("", file).asks("line 3", "--skip Type=Advance").gives(&[("Hana", "84.00")]);
}

#[test]
fn a_finish_on_a_later_date_asks_about_the_length() {
    let file = "Name,Start Date,Start Time,End Date,End Time\nHana,2027-03-15,08:00,2027-03-16,11:00\n";
    Case::pay("--rate 14", file).asks("27 hours", "--accept lengths").gives(&[("Hana", "378.00")]);
}

#[test]
fn own_hours_that_differ_from_the_times_ask_which_stand() {
    for (answer, total) in [("--accept own-hours", "84.00"), ("--accept times", "98.00")] {
        shifts("", ",Hours", &["Hana,15/03/2027,10:00,17:00,14,6"])
            .asks("7 hours", answer)
            .gives(&[("Hana", total)]);
    }
}

#[test]
fn own_pay_that_differs_from_the_hours_asks_which_stands() {
    let rows = ["Hana,15/03/2027,10:00,16:00,14,126", "Hana,16/03/2027,10:00,13:00,14,42"];
    for (answer, total) in [("--accept own-pay", "168.00"), ("--accept hourly-pay", "126.00")] {
        shifts("", ",Pay", &rows).asks("84.00", answer).gives(&[("Hana", total)]);
    }
}

#[test]
fn overtime_may_be_among_the_times_or_further_to_them() {
    let asks = |answer| shifts("", ",OT", &["Hana,15/03/2027,8:00,19:00,14,3"]).asks("\"OT\"", answer);
    asks("--column OT=overtime-within").gives(&[("Hana", "175.00")]);
    asks("--column OT=overtime --accept further-hours").gives(&[("Hana", "217.00")]);
}

#[test]
fn small_figures_under_the_days_may_be_hours_or_pay() {
    let file = "Name,Mon,Tue,Wed,Total\nHana,7,7,5,19\nJoel,4,,6,10\n";
    let asks = |answer| Case::pay("", file).asks("hours or pay", answer);
    asks("--hours --rate 14").gives(&[("Hana", "266.00"), ("Joel", "140.00")]);
    asks("--amounts").gives(&[("Hana", "19.00"), ("Joel", "10.00")]);
}

#[test]
fn a_row_that_is_not_plain_hours_is_a_question() {
    for (heading, usual, odd) in
        [("Pay type", "Regular", "Overtime"), ("PH?", "N", "Y"), ("Per", "hour", "day")]
    {
        let rows = [
            format!("Hana,15/03/2027,10:00,16:00,14,{usual}"),
            format!("Joel,16/03/2027,10:00,16:00,70,{odd}"),
        ];
        shifts("", &format!(",{heading}"), &[&rows[0], &rows[1]])
            .asks(&format!("line 3, column \"{heading}\""), &format!("--skip \"{heading}={odd}\""))
            .gives(&[("Hana", "84.00")]);
    }
}

#[test]
fn a_salary_or_a_mistyped_rate_is_a_question() {
    shifts("", "", &["Joel,15/03/2027,10:00,16:00,3400"]).stops("salaries and day rates are not read");
    let rows = ["Hana,15/03/2027,10:00,12:00,14.50", "Hana,16/03/2027,10:00,12:00,145"];
    shifts("", "", &rows).asks("line 3, column \"Rate\"", "--accept rates").gives(&[("Hana", "319.00")]);
}

#[test]
fn midnight_typed_for_noon_is_a_question() {
    shifts("", "", &["Hana,15/03/2027,12:00 AM,4:00 PM,14"]).stops("16 hours");
}

#[test]
fn twin_rows_are_a_question() {
    let file = "Name,Date,Hours,Rate\nJoel,15/03/2027,3,35\nJoel,15/03/2027,3,35\n";
    Case::pay("", file).asks("line 2 and line 3", "--accept twins").gives(&[("Joel", "210.00")]);
}

#[test]
fn a_comma_that_may_be_inside_an_amount_is_a_question() {
    Case::pay("", "Name,Wed,Thu,Fri\nHana,2,150,75\nJoel,870,910,880\n").stops("2,150 may be one amount");
}

#[test]
fn a_name_with_a_remark_is_a_question() {
    shifts("", "", &["Hana,15/03/2027,10:00,16:00,14", "Hana (trainee),16/03/2027,10:00,13:00,14"])
        .asks("\"Hana (trainee)\"", "--accept same-person")
        .gives(&[("Hana", "126.00")]);
}

#[test]
fn a_mistyped_year_does_not_drop_a_shift_from_the_month() {
    let rows = [
        "Hana,15/03/2027,10:00,16:00,14",
        "Hana,16/03/2026,10:00,16:00,14",
        "Hana,17/03/2027,10:00,13:00,14",
    ];
    shifts("--month 2027-03", "", &rows)
        .asks("line 3 is on 2026-03-16", "--accept dates")
        .gives(&[("Hana", "126.00")]);
}

#[test]
fn a_shift_that_was_never_clocked_out_is_named() {
    let file = "Employee Name,Time,Time Out,Timecard Hours (as Time),Pay Cycle Start Date\n\
                Hana,2027-03-15 10:00,2027-03-15 16:00,6:00,2027-03-14\nJoel,2027-03-16 08:00,,0:00,2027-03-14\n";
    Case::pay("--rate 14", file).asks("when a shift started", "--column Time=start").stops("line 3");
}

#[test]
fn a_row_for_each_punch_is_said_not_to_be_read() {
    let punches =
        ["8\t2027-03-15 07:58:00\t1\t0", "23\t2027-03-15 09:02:00\t1\t0", "8\t2027-03-15 15:01:00\t1\t1"];
    Case::pay("", punches.map(|punch| format!("     {punch}\t1\t0\n")).concat())
        .stops("a row for each punch is not read");
}

#[test]
fn a_picture_or_a_pdf_is_not_told_to_try_an_encoding() {
    for file in
        [&b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\x1f\x8b\x08\0\0\0\0\0"]
    {
        let run = Case::pay("", file).run();
        run.refused(1, "is not read");
        assert!(!run.err.contains("--encoding"), "{run:?}");
    }
}

#[test]
fn a_comment_on_a_cell_is_a_question_if_it_may_change_the_pay() {
    let in_xlsx = |comment: &str| {
        xlsx(|sheet| {
            sheet.write_row(0, 0, ["Name", "Mon"])?.write_row(1, 0, ["Hana", "84"])?;
            sheet.insert_note(1, 1, &Note::new(comment).add_author_prefix(false))
        })
    };
    let in_ods = |comment: &str| {
        ods(&format!(
            "<table:table-row><table:table-cell><text:p>Hana</text:p></table:table-cell><table:table-cell>\
             <office:annotation><dc:creator>Sick bay</dc:creator><text:p>{comment}</text:p></office:annotation>\
             <text:p>84</text:p></table:table-cell></table:table-row>"
        ))
    };
    for file in [&in_xlsx as &dyn Fn(&str) -> Vec<u8>, &in_ods] {
        assert_eq!(labcade("pay - --format csv", file("checked by Joel")).results(), ["84.00"]);
        labcade("pay -", file("sent home at noon")).asks("cell B2");
    }
}

#[test]
fn a_key_to_colours_is_a_question_and_a_colour_in_a_title_is_not() {
    labcade("pay -", "Name,Mon\nHana,84\nYellow = did not happen\n").asks("line 3");
    labcade("pay -", "Name,Mon,grey rows are old\nHana,84\n").asks("colours are not read");
    assert_eq!(labcade("pay - --format csv", "Red Door Cafe\nName,Mon\nHana,84\n").results(), ["84.00"]);
}

#[test]
fn a_heading_in_two_languages_is_read_unless_the_other_changes_it() {
    let file = |hours: &str| format!("姓名 Name,日期 Date,{hours},时薪 Rate\nHana,2027-03-15,6,14\n");
    assert_eq!(labcade("pay - --format csv", file("工时 Hours")).results(), ["84.00"]);
    labcade("pay -", file("加班 Hours")).asks("加班 Hours");
}

#[test]
fn a_second_currency_or_an_amount_in_a_remark_puts_a_tax_file_in_doubt() {
    labcade("tax -", "Name,Income,Paid in\nHana,70000,SGD\nJoel,52000,USD\n").asks("USD");
    labcade("tax -", "Name,Income,Note\nHana,70000,9000 of it is a gift\n").asks("line 2");
    assert_eq!(
        labcade("tax - --format csv", "Name,Income,Note\nHana,70000,joined 2019\n").results(),
        ["10500.00"]
    );
}

#[test]
fn small_days_beside_a_rate_are_hours() {
    Case::pay("", "Name,Rate,Mon,Tue\nHana,14,8,4.5\n").gives(&[("Hana", "175.00")]);
    Case::pay("--rate 14", "Name,Mon,Tue\nHana,8,4.5\n").gives(&[("Hana", "175.00")]);
    labcade("pay -", "Name,Rate,Mon,Tue\nHana,10,20,24\n").asks("may be hours or pay");
}

#[test]
fn a_rule_above_the_header_is_a_question_and_a_plain_title_is_not() {
    let under = |title: &str| labcade("pay - --format csv", format!("{title}\nName,Hours,Rate\nHana,6,14\n"));
    for rule in ["Times include 30 min lunch", "Lunch: 30 min", "Sundays x1.5", "Weekend rate 25"] {
        under(rule).asks("line 1");
    }
    for title in ["March 2027 hours", "24 Hour Laundry", "Lunch roster for 15 March"] {
        assert_eq!(under(title).results(), ["84.00"], "{title}");
    }
}

#[test]
fn rows_that_are_no_wages_are_never_paid_unasked() {
    labcade("pay -", "Name,Hours,Rate,Amount\nHana,6,14,84\nHana,,,50\n")
        .asks("line 3 has an amount but no hours");
    for nobody in ["Takings", "Open shift"] {
        labcade("pay -", format!("Name,Mon,Tue\nHana,84,70\n{nobody},900,1300\n")).asks(nobody);
    }
    labcade("pay - --rate 14", "Shift,Mon,Tue\nEarly,Hana,Joel\n").asks("names in its cells");
}

#[test]
fn seven_to_seven_needs_its_am_and_pm() {
    labcade("pay - --accept lengths", "Name,Rate,Mon\nHana,14,7-7\n").asks("add AM and PM");
    Case::pay("", "Name,Rate,Mon\nHana,14,7am-7pm\n").gives(&[("Hana", "168.00")]);
}

#[test]
fn a_skip_that_no_row_has_is_noted_and_one_of_a_date_is_refused() {
    let file = "Name,Date,Team,Pay\nHana,15/03/2027,Bar,84\n";
    labcade("pay - --skip Team=Door", file).noting("no row has \"Door\"").ok();
    labcade("pay - --skip Date=2027-03-15", file).asks("write the date as the file does");
}

#[test]
fn a_year_of_assessment_in_a_title_is_never_passed_over() {
    let file = "Income tax, YA 2024\nName,Income\nHana,40000\n";
    labcade("tax -", file).asks("--year 2024");
    labcade("tax - --year 2025", file).asks("names YA 2024");
    assert_eq!(labcade("tax - --year 2024 --format csv", file).results(), ["350.00"]);
}

#[test]
fn chargeable_income_is_the_income_only_where_nothing_comes_off_it() {
    let tax = |file: &str| labcade("tax - --year 2025 --format csv", file);
    assert_eq!(tax("Agent name,Chargeable income\nHana,40000\n").results(), ["350.00"]);
    assert_eq!(tax("Name,Salary,Reliefs,Chargeable income\nHana,45000,5000,40000\n").results(), ["350.00"]);
    tax("Name,Reliefs,Chargeable income\nHana,5000,40000\n").asks("Chargeable income=income");
}
