//! Files that can be read, but may mean something else.

use crate::support::{Run, command, labcade, run};

fn pay(file: &str) -> Run {
    labcade("pay - --format csv", file)
}

fn rows(rows: &str) -> Run {
    pay(&format!("Name,Week,Mon,Tue,Wed,Notes\n{rows}\n"))
}

#[test]
fn a_column_of_numbers_with_no_role_is_warned_of_with_its_total() {
    let file = "Name,Mon,Tips,PH pay,Total\nLin,80,12,(3),92";
    let run = pay(file);
    run.warning("\"Tips\" has numbers, such as \"12\" on line 2").warning("--column \"PH pay=ROLE\"");
    assert_eq!(run.warning("\"92\": this total is not the sum, 80.00").results(), ["80.00"]);
    labcade("pay - --strict", file).refused(1, "--column Tips=ROLE, where ROLE is extra (money to add)");
    let settled = labcade("pay - --format csv --strict --column Tips=extra --column ph_pay=ignore", file);
    assert_eq!(settled.results(), ["92.00"]);
    pay("Name,Mon,Bonus\nLin,80,1.5k").warning("such as \"1.5k\"");
    pay("Name,Mon,Notes,Paid\nLin,80,left at 5,7/12/2026\nJo,1,,7 Dec").clean();
    pay("Name,Mon,Total\nLin,80,lots").warning("this total is not checked");
}

#[cfg(unix)]
#[test]
fn the_flag_in_a_warning_can_be_pasted_into_a_shell() {
    for headings in [
        "Pay x1.5",
        "Tips ($)",
        "Jo's \"cut\"",
        "`ls`!",
        "-5=x",
        "a\\b",
        "",
        "Tips,Tips",
        "加班",
        "A\u{1b}[2J",
    ] {
        let file = format!("Name,Mon,{headings},\nLin,80,12,\n");
        let flag = pay(&file)
            .err
            .split_once("Add ")
            .unwrap()
            .1
            .split(", where ROLE")
            .next()
            .unwrap()
            .replace("=ROLE", "=extra");
        let product = command("").get_program().to_owned();
        let mut shell = std::process::Command::new("sh");
        shell.arg("-c").arg(format!("\"$0\" pay - --format csv {flag}")).arg(product);
        assert_eq!(run(&mut shell, &file).clean().results(), ["92.00"], "{flag}");
    }
}

#[test]
fn a_row_that_is_the_sum_of_others_is_warned_of_under_any_label() {
    let people = "Lin,1,50,40\nOmar,1,15,\n";
    let below = rows(&format!("{people}Week 1,1,65,40"));
    assert_eq!(below.warning("line 4 equals the sum of the rows above it").records().len(), 3);
    rows(&format!("Bar,1,65,40\n{people}")).warning("line 2 equals the sum of all the other rows");
    rows(&format!("Jo,1,7\nBar\n{people}Bar staff,1,65,40")).warning("line 6 equals the sum");
    rows("Lin,1,50,40\nOmar,1,50,40").clean();
}

#[test]
fn a_totals_row_that_is_not_the_sum_is_warned_of() {
    let people = "Lin,1,50,40\nOmar,1,15,\n";
    let wrong = rows(&format!("{people}Total,,65,41"));
    assert_eq!(wrong.warning("line 4, column \"Tue\": \"41\": is not the sum").records().len(), 2);
    rows(&format!("{people}Total,,0,0")).warning("is not the sum");
    rows(&format!("Total,,65,40\n{people}")).clean().noting("skipped the totals row on line 2");
    rows(&format!("{people}Subtotal,,65,40\nJo,1,1\nJo,Total,1\nTotal,,66,40")).clean();
    pay("Name,Mon,Tue,Total\nLin,1,2,\nOmar,3,4,\n,,,10").clean().noting("skipped the totals row on line 4");
    pay("Name,Mon,Tue,Total\nLin,1,2,3\nTotal,1,2,4").warning("line 3, column \"Total\"");
}

#[test]
fn someone_called_sum_is_never_dropped() {
    rows("Lin,1,90\nSum Kai Xin,,90").refused(1, "line 3, column \"Week\": the week must be");
    assert_eq!(rows("Lin,1,90\nSum Kai Xin,1,90").clean().records().len(), 2);
    assert_eq!(rows("Lin,1,40\nJo,1,50\nSum Kai Xin,1,90").warning("is counted").records().len(), 3);
    rows("Lin,1,90\nTotal Cleaning,1,90").warning("may be a person");
    pay("Name,Mon\nLin,90\n,90").warning("if so, fill in their name");
}

#[test]
fn one_person_twice_is_warned_of() {
    assert_eq!(
        rows("Lin,2,5\nJo,2,1\nLin,Week 2,7")
            .warning("lines 2 and 4 have the same person and week")
            .records()
            .len(),
        3
    );
    rows("Lin,1,5\nLin,2,5").clean();
    pay("Name,Mon\nLin,5\nLin,5").warning("the same person, and");
    pay("Name,Mon\nLin,5\nLin,6").warning("the same person");
    labcade("tax -", "Name,Income\nLin,20\nLin,6").warning("lines 2 and 3 have the same person, and");
    rows("Zoë Li,1,5\nZOË  LI,2,6")
        .warning("\"Zoë Li\" on line 2 and \"ZOË  LI\" on line 3 differ only in case");
}

#[test]
fn two_currencies_are_warned_of_but_two_names_for_one_are_not() {
    rows("Lin,1,EUR 5,$7").warning("two currencies, EUR on line 2 and $ on line 2");
    rows("Lin,1,$1,S$5\nJo,1,US$5").warning("S$ on line 2 and US$ on line 3");
    pay("Name,Mon (SGD)\nLin,RM 5").warning("SGD on line 1 and RM on line 2");
    rows("Lin,1,$1,S$5,sgd 7").clean();
}

#[test]
fn an_unquoted_comma_is_warned_of_where_it_shows() {
    rows("Lin,1,1,350,80,80").warning("if 1,350 is one amount, put it in quotes");
    rows("Lin,1,1,050").warning("\"1,050\" is ambiguous");
    labcade("tax -", "name,income,relief\nLin,52,500").warning("\"52,500\" is ambiguous");
    rows("Lin,1,120,120,120").clean();
}

#[test]
fn a_row_that_is_hidden_or_commented_out_is_warned_of() {
    rows("Lin,1,5,5,5,\"late\nOmar,1,7,7,7,early\"").warning("what looks like a record");
    rows("Lin,1,5,5,5,\"late\nagain, by 10\"").clean();
    assert_eq!(rows("Lin,1,5\n#Omar,1,7").warning("line 3 may be commented out").records().len(), 2);
    rows("Lin,1,5\n\"Omar,1,7,7,7\"").warning("looks like a record in one cell");
    rows("Lin,1,5\nOmar;1;7;7;7").warning("looks like a record in one cell");
    pay("Lin,5,6\nName,Mon,Tue\nOmar,1,2").warning("line 1 looks like a record, but is not read");
    pay("Week,50\nName,Mon\nOmar,1").clean().noting("\"50\" on line 1 is above the header, and is not used");
}

#[test]
fn many_warnings_of_one_kind_are_counted_and_do_not_hide_another() {
    let run = rows(&("Lin,1,5\n".repeat(30) + "Jo,1,€1,£1"));
    run.warning("and 19 more repeated rows").warning("two currencies");
}

#[test]
fn a_slip_that_turns_the_mark_into_a_comma_is_warned_of() {
    let slip = pay("Name,Mon\nLin,\"2,400\"\nOmar,\"1,50\"");
    assert_eq!(slip.warning("read as a decimal comma, like line 3's").results(), ["2.40", "1.50"]);
    assert_eq!(pay("Name\tMon\nLin\t2.400\nOmar\t1,50").clean().results(), ["2400.00", "1.50"]);
}

#[test]
fn weeks_under_only_one_of_two_headers_get_a_warning() {
    pay("Name,Wek,Mon\nSiti,~,1\nName,Week,Mon\nRaj,1,5\n").warning("line 2 has no week");
    pay("Name,Week,Mon\nRaj,1,5\nName,Mon\nSiti,1\n").warning("line 4 has no week");
    pay("Name,Mon\nRaj,5\nName,Tue\nSiti,1\n").clean();
}

#[test]
fn a_name_comes_once_under_each_label() {
    let clocked = "Name,,Mon,Tue\nLin,In,09:00,10:00\nLin,Out,17:00,18:00\n";
    labcade("pay - --hours --rate 14", clocked).warning("lines 2 and 3 have the same person");
    pay("Name,Week,Mon\nLin,,5\nLin,,6\n").warning("the same person");
    pay("Name,Mon\nKitchen\nLin,5\nFloor\nLin,6\n").clean();
}

#[test]
fn a_table_ends_at_its_last_totals_row() {
    let with = |rest: &str| pay(&format!("Name,Mon,Tue\nLin,112,112\nOmar,128,64\nTotal,240,176\n{rest}"));
    with("Sales,1850,1620\n").warning("line 5 comes after the last totals row, on line 4");
    with("Sales,1850,1620\nName,Mon,Tue\nZoë,1,2\nMax,3,5\nTotal,4,7\n").warning("line 5 comes after");
    for rest in ["Floor\nZoë,1,2\n", "Name,Mon,Tue\nZoë,1,2\n", "Zoë,1,2\nMax,3,5\nTotal,4,7\n", "Checked\n"]
    {
        with(rest).clean();
    }
}

#[test]
fn a_group_that_is_the_sum_of_the_others_is_warned_of() {
    let weeks = "Name,Mon\nWeek 1\nLin,10\nOmar,21\nWeek 2\nLin,40\nOmar,7\n";
    pay(&format!("{weeks}Summary\nLin,50\nOmar,28\n")).warning("the group of rows from line 9");
    pay(&format!("{weeks}Week 3\nLin,50\nOmar,29\n")).clean();
}

#[test]
fn a_file_that_stops_in_a_short_row_may_be_cut_short() {
    let file = "Name,Week,Mon,Tue,Wed\nLin,1,180,180,180\nOmar,1,180,1";
    pay(file).warning("the file may be cut short: line 3");
    for end in ["\n", "\r", "80,180", "\nChecked", "\n,,"] {
        pay(&format!("{file}{end}")).clean();
    }
}

#[test]
fn ditto_marks_never_hide_a_row() {
    for file in [
        "Name,Mon,Site\nLin,10,Bedok\nOmar,20,\"\nZoë,30,\"\n",
        "Name,Mon,Site\r\nLin,10,Bedok\r\nOmar,20,\"\r\nZoë,OFF,\"\r\n",
        "Name,Site,Mon\nLin,Bedok,10\nOmar,\",20\nZoë,\",30\n",
        "Name,Site,Job,Mon,Tue\nLin,Bedok,Cook,10,10\nOmar,\",\",20,30\n",
    ] {
        pay(file).warning("remove the stray quotes");
    }
    pay("Name,Mon,Note\nLin,10,\"late, twice\nspoken to\"\n").clean();
}
