//! The same four shifts, in the forms that time trackers export.

use crate::answering::Case;

const FIELDS: &str =
    "first,last,id,day,weekday,end day,in,out,in12,out12,length,decimal,seconds,rate,pay,bill";
const SHIFTS: [&str; 4] = [
    "Wren,Okafor,31,17,Mon,17,08:15,12:35,8:15 AM,12:35 PM,4:20,4.33,15600,21.00,91.00,260.00",
    "Wren,Okafor,31,18,Tue,18,13:10,17:05,1:10 PM,5:05 PM,3:55,3.92,14100,21.00,82.25,235.00",
    "Ivo,Lindqvist,47,19,Wed,19,07:45,14:00,7:45 AM,2:00 PM,6:15,6.25,22500,17.50,109.38,375.00",
    "Ivo,Lindqvist,47,20,Thu,21,21:30,01:00,9:30 PM,1:00 AM,3:30,3.50,12600,17.50,61.25,210.00",
];
const AT_OWN_RATES: &[(&str, &str)] = &[("Ivo Lindqvist", "170.63"), ("Wren Okafor", "173.25")];
/// 9.75 and 8.25 hours.
const AT_24: &[(&str, &str)] = &[("Ivo Lindqvist", "234.00"), ("Wren Okafor", "198.00")];
const ALL_AT_24: &[(&str, &str)] = &[("Wren", "432.00")];

/// The header, and `row` filled in for each shift.
fn export(header: &str, row: &str) -> String {
    let row = row.replace("{name}", "{first} {last}").replace("{iso}", "2027-05-{day}");
    let row = row.replace("{end iso}", "2027-05-{end day}").replace("{email}", "{last}@example.net");
    let fill = |shift: &str| {
        let values = FIELDS.split(',').zip(shift.split(','));
        values.fold(row.clone(), |row, (field, value)| row.replace(&format!("{{{field}}}"), value)) + "\n"
    };
    format!("{header}\n{}", SHIFTS.map(fill).concat())
}

#[test]
fn toggl_pays_its_users_and_not_their_clients() {
    let old = export(
        "\u{feff}User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,\
         Duration,Tags,Amount ()",
        "{name},{email},Alder Books,Shelving,,\"Sand, prime\",No,{iso},{in}:00,{end iso},{out}:00,0{length}:00,,",
    );
    Case::pay("--rate 24", old).gives(AT_24);
    let new = export(
        "Description,Duration,Member,Email,Project,Tags,Start date,Start time,Stop date,Stop time",
        "Sanding,{length}:00,{name},{email},-,-,{iso},{in}:00,{end iso},{out}:00",
    );
    Case::pay("--rate 24", new).gives(AT_24);
}

fn clockify() -> String {
    export(
        "Project,Client,User,Email,Billable,Start Date,Start Time,End Date,End Time,Duration (h),\
         Duration (decimal),Billable Rate (GBP),Billable Amount (GBP),Type",
        "Shelving,Alder Books,{name},{email},Yes,05/{day}/2027,{in12},05/{end day}/2027,{out12},0{length}:00,\
         {decimal},{rate},{pay},Regular",
    )
}

#[test]
fn clockify_asks_whether_its_billable_rate_is_the_wage() {
    let asks = |answer| Case::pay("", clockify()).asks("\"Billable Rate (GBP)\" may be the wage", answer);
    asks("--column \"Billable Rate (GBP)=rate\"").gives(AT_OWN_RATES);
    asks("--rate 24").gives(AT_24);
}

#[test]
fn a_row_for_a_break_in_clockify_is_a_question() {
    let pause = "Shelving,Alder Books,Wren Okafor,Okafor@example.net,Yes,05/17/2027,12:35 PM,05/17/2027,1:20 PM,\
                 00:45:00,0.75,0.00,0.00,Break\n";
    Case::pay("--rate 24", clockify() + pause).asks("line 6", "--skip Type=Break").gives(AT_24);
}

#[test]
fn harvest_asks_which_of_its_rates_is_the_wage() {
    let file = "Date,Client,Project,Task,Hours,Billable?,Invoiced?,First Name,Last Name,Employee?,Billable Rate,\
                Billable Amount,Cost Rate,Cost Amount,Currency\n\
                2027-05-17,Alder Books,Shelving,Joinery,4.5,Yes,No,Wren,Okafor,Yes,60,270,21,94.5,Euro - EUR\n\
                2027-05-19,Alder Books,Shelving,Joinery,6.25,Yes,No,Ivo,Lindqvist,Yes,60,375,18,112.5,Euro - EUR\n";
    Case::pay("", file)
        .asks("\"Billable Rate\" or \"Cost Rate\"", "--column \"Cost Rate=rate\"")
        .gives(&[("Ivo Lindqvist", "112.50"), ("Wren Okafor", "94.50")]);
}

#[test]
fn in_kimai_the_rate_is_the_amount_of_the_row() {
    let exported = export(
        "Date,From,To,Duration,Currency,Rate,Hourly rate,User,Customer,Project,Exported,Billable",
        "{day}.05.2027,{in},{out},{length},EUR,{pay},{rate},{name},Alder Books,Shelving,no,yes",
    );
    Case::pay("", exported).gives(AT_OWN_RATES);
    let in_seconds = export(
        "Date;From;To;Duration;Rate;User;Email;Customer;Exported;Tags;HourlyRate;FixedRate;InternalRate",
        "{iso};{in};{out};{seconds};{pay};{name};{email};Alder Books;0;oak,ash;{rate};0;13.0",
    );
    Case::pay("", in_seconds).gives(AT_OWN_RATES);
}

#[test]
fn kimai_asks_whether_its_hourly_price_is_the_wage() {
    let file = export(
        "Date,From,To,Duration,Price,Internal price,Hourly price,Fixed price,Name,User,Staff number,Customer,Billable",
        "{iso},{in},{out},{length},{pay},40.00,{rate},,{name},u{id},,Alder Books,1",
    );
    Case::pay("", file).asks("may be the wage", "--column \"Hourly price=rate\"").gives(AT_OWN_RATES);
}

const HOMEBASE: &str = "Quayside Deli\nPayroll Period,05/17/2027 To 05/23/2027\n\n\
    Name,Clock in date,Clock in time,Clock out date,Clock out time,Break start,Break end,Break length,Break type,\
    Wage rate,Scheduled hours,Total paid hours,Unpaid breaks,Estimated wages,Cash tips,No show reason\n\
    Wren Okafor,May 17 2027,8:00am,May 17 2027,2:30pm,11:00am,11:30am,30 min,30 min - Unpaid,\
    $21.00,6.50,6.00,0.50,$126.00,$0.00,\n";

#[test]
fn homebase_takes_an_unpaid_break_off_once() {
    let file = format!("{HOMEBASE}Totals for Wren Okafor,,,,,,,,,,6.50,6.00,0.50,$126.00,$0.00,\n");
    Case::pay("", file).gives(&[("Wren Okafor", "126.00")]);
}

#[test]
fn a_paid_break_in_homebase_is_paid_once_its_own_hours_stand() {
    let shift = "Wren Okafor,May 18 2027,8:00am,May 18 2027,1:00pm,10:00am,10:20am,20 min,20 min - Paid,\
                 $21.00,5.00,5.00,0.00,$105.00,$0.00,\n";
    Case::pay("", format!("{HOMEBASE}{shift}"))
        .asks("20 min - Paid", "--column \"Break type=ignore\"")
        .asks("Total paid hours", "--accept own-hours")
        .gives(&[("Wren Okafor", "231.00")]);
}

#[test]
fn toast_has_its_breaks_in_hours_and_its_pay_proves_its_wage() {
    let file = "Job Title,Employee Id,Employee,In Date,Out Date,Auto Clock-out,Total Hours,Unpaid Break Time,\
                Paid Break Time,Payable Hours,Total Tips,Wage,Regular Hours,Overtime Hours,Regular Pay,Total Pay\n\
                Host,31,\"Okafor, Wren\",5/17/27 10:00 AM,5/17/27 4:45 PM,No,6.75,0.75,0.0,6.0,0.0,21.0,6.0,0.0,126.0,126.0\n\
                Host,47,\"Lindqvist, Ivo\",5/20/27 9:30 PM,5/21/27 1:00 AM,No,3.5,0.0,0.0,3.5,0.0,17.5,3.5,0.0,61.25,61.25\n";
    Case::pay("", file).gives(&[("Lindqvist, Ivo", "61.25"), ("Okafor, Wren", "126.00")]);
}

#[test]
fn square_has_zones_and_gives_each_break_twice() {
    let file = export(
        "Employee number,First name,Last name,Clockin date,Clockin time,Clockout date,Clockout time,\
         Break start time,Break end time,Unpaid break,Regular hours,Overtime hours,Hourly wage,Total labor cost",
        "{id},{first},{last},5/{day}/27,{in12} PDT,5/{end day}/27,{out12} PDT,,,0,{decimal},0,${rate},${pay}",
    ) + "31,Wren,Okafor,5/21/27,9:00:00 AM PDT,5/21/27,3:30:00 PM PDT,12:00:00 PM PDT,12:30:00 PM PDT,0.5,6.00,0,\
         $21.00,$126.00\n";
    Case::pay("", file).gives(&[("Ivo Lindqvist", "170.63"), ("Wren Okafor", "299.25")]);
}

#[test]
fn a_lunch_in_quickbooks_time_is_a_question() {
    let file = export(
        "username,payroll_id,fname,lname,number,local_date,local_day,local_start_time,local_end_time,tz,hours,jobcode_1",
        "u{id},{id},{first},{last},0,{iso},{weekday},{iso} {in}:00,{end iso} {out}:00,-7,{decimal},Alder Books",
    );
    Case::pay("--rate 24", &file).gives(AT_24);
    let lunch =
        "u31,31,Wren,Okafor,0,2027-05-17,Mon,2027-05-17 12:35:00,2027-05-17 13:20:00,-7,0.75,Lunch break\n";
    Case::pay("--rate 24", file + lunch).asks("line 6", "--skip \"jobcode_1=Lunch break\"").gives(AT_24);
}

#[test]
fn rosters_and_work_logs_need_only_a_rate() {
    let forms = [
        // 7shifts, Deputy, Connecteam, Tempo and Redmine.
        (
            "Employee ID,Date,First,Last,Location,In Time,Out Time,Role,Regular Hours,OT Hours",
            "00{id},{iso},{first},{last},Quay, {in12} , {out12},Host,{decimal},0",
        ),
        ("Employee Name,Date,Start,End,Location Name,Area Name,Leave", "{name},{iso},{in},{out},Quay,Till,"),
        (
            "First name,Last name,Type,Start Date,In,End Date,Out,Shift hours,Daily total hours,Manager notes",
            "{first},{last},Quay,05/{day}/2027,{in12},05/{end day}/2027,{out12},0{length},0{length},",
        ),
        (
            "Issue Key,Issue summary,Hours,Work date,Username,Full name,Period,Account Customer,Billed Hours",
            "AB-{day},Sanding,{decimal},{iso} 00:00,u{id},{name},May,Alder Books,{decimal}",
        ),
        (
            "Project,Date,User,Activity,Issue,Comment,Hours",
            "Shelving,05/{day}/2027,{name},Joinery,Task #4: Oak,,{decimal}",
        ),
    ];
    for (header, row) in forms {
        Case::pay("--rate 24", export(header, row)).gives(AT_24);
    }
}

#[test]
fn deputy_gives_its_own_cost_in_place_of_a_rate() {
    let header = "Display Name,Timesheet Date,Timesheet Start Time,Timesheet End Time,Timesheet Cost";
    Case::pay("", export(header, "{name},{iso},{in},{out},{pay}")).gives(AT_OWN_RATES);
}

#[test]
fn hubstaff_has_a_column_for_each_date() {
    let file = "Organization,Member,Employee ID,Time zone,Date added,2027-05-17,2027-05-18,2027-05-19,Total worked,\
                Activity,Spent total,Currency\n\
                Alder,Wren Okafor,31,Europe/Oslo,2026-09-14,4:20:00,3:55:00,0:00:00,8:15:00,71%,198.00,EUR\n\
                Alder,Ivo Lindqvist,47,Europe/Oslo,2026-10-05,0:00:00,6:15:00,3:30:00,9:45:00,48%,234.00,EUR\n";
    Case::pay("--rate 24", file).gives(AT_24);
}

fn zoho() -> String {
    export(
        "ORGANIZATION NAME :,Alder\nPROJECT NAME :,Shelving\n\n\
         Date,Task/General/Issue,Daily Log,User,Billing Type,Hours(For Calculation),Type,Created Time,Modified Time",
        "{day}-05-2027,Sanding,0{length},{name},Non Billable,{decimal},task,,",
    ) + ",Total Log Hours,18:00,,Total Hours(For Calculation),18.00,,,\n"
}

#[test]
fn zoho_projects_has_its_hours_twice() {
    Case::pay("--rate 24", zoho()).gives(AT_24);
}

#[test]
fn a_log_of_hours_is_not_taken_for_punches() {
    let run = Case::pay("--rate 24", zoho().replace("Hours(For Calculation),Type", "Decimal,Type")).run();
    assert!(!run.asks("Daily Log=hours").err.contains("punch"), "{}", run.err);
}

#[test]
fn a_tracker_for_one_person_needs_a_name() {
    let files = [
        // HoursTracker, aTimeLogger with its unlabelled total, Watson and Hamster.
        export(
            "Job,Clocked In,Clocked Out,Duration,Breaks",
            "Deli,5/{day}/27 {in12},5/{end day}/27 {out12},{length},",
        ),
        export("Activity type,Duration,From,To,Comment", "Work,0{length},{iso} {in},{end iso} {out},")
            + "Work,18:00,,,\n",
        export(
            "id,start,stop,project,tags",
            "9f3e{day},{iso} {in}:00,{end iso} {out}:00,shelving,\"oak, ash\"",
        ),
        "activity\tstart time\tend time\tduration minutes\tcategory\n\
         sanding\t2027-05-17 08:00:00\t2027-05-17 17:10:00\t550\tWork\n\
         oiling\t2027-05-18 08:00:00\t2027-05-18 16:50:00\t530\tWork\n"
            .to_owned(),
    ];
    for file in files {
        Case::pay("--rate 24", file).asks("names", "--name Wren").gives(ALL_AT_24);
    }
}

#[test]
fn hours_tracker_in_kronor_asks_about_a_rate_in_the_hundreds() {
    let file = "sep=,\nJob,Clocked In,Clocked Out,Duration,Hourly Rate,Earnings,Breaks,TotalTimeAdjustment\n\
                Deli,17/05/2027 08:15,17/05/2027 12:35,\"4,33\",\"270,00\",\"1 170,00\",,\n\
                Deli,20/05/2027 21:30,21/05/2027 01:00,\"3,5\",\"270,00\",\"945,00\",,\n";
    Case::pay("--name Wren", file).asks("high for an hour", "--accept rates").gives(&[("Wren", "2115.00")]);
}

#[test]
fn seconds_by_the_hour_from_rescuetime_are_not_taken_for_staff_across_the_top() {
    let file = "Date,Time Spent (seconds),Number of People,Activity,Category,Productivity\n\
                2027-05-17T08:00:00,2100,1,drawing,Design,2\n\
                2027-05-17T08:00:00,600,1,browser,Reference,1\n\
                2027-05-17T09:00:00,2700,1,drawing,Design,2\n";
    Case::pay("--rate 24 --name Wren", file).gives(&[("Wren", "36.00")]);
}
