//! Schedule files.

use crate::support::{Run, TempFile, answered, labcade};

const TAX: &str = "tax --income 50000 --format csv --schedule -";

fn with_flags(flags: &str, file: &str) -> Run {
    labcade(&format!("{TAX} {flags}"), file)
}

fn with_schedule(file: &str) -> Run {
    with_flags("", file)
}

#[test]
fn a_schedule_reads_like_any_table_and_its_rates_may_fall() {
    for file in [
        "over,rate\n0,0\n10000,12.5\n40000,1",
        "My bands\r\nRate (%);Over\r\n0 %;0\r\n12,5 %;10.000\r\n1 %;40.000 €\r\n",
        "From,Up to,Tax rate\n$0,\"$10,000\",Nil\n\"$10,001\",\"$40,000\",12.5%\n\"$40,001\",and above,1%\nSource: me",
        "From,To,Rate\n1,10000,-\n10000.01,40000,12.5\nOver 40000,,1",
        "# bands, as of May\nUp to,%\n10000,0\n# the middle\n40000,12.5\n,1",
        "over,rate\n１００００,１２．５％\n40000,１",
        "over\trate\n10,000\t12.50%\n40,000\t1%",
    ] {
        assert!(with_schedule(file).ok().ends_with(",3850.00\n"), "{file}");
    }
}

#[test]
fn a_bad_schedule_names_its_line_and_cause() {
    for (row, words) in [
        ("0,5", "must rise"),
        ("10,100.01", "over 100%"),
        ("10,99999", "over 100%"),
        ("10,-1", "negative"),
        ("10,1.125", "two decimals"),
        ("10,", "percentage"),
        (",1", "empty"),
    ] {
        with_schedule(&format!("over,rate\n0,0\n{row}")).noting("line 3").refused(1, words);
    }
    with_schedule("over,rate").refused(1, "at least one band");
    with_schedule(&(0..25).fold("over,rate".to_owned(), |file, over| format!("{file}\n{over},1")))
        .refused(1, "24 bands");
}

#[test]
fn rates_that_may_be_fractions_are_a_question_until_something_settles_them() {
    let file = "over,rate\n0,0\n15000,0.1\n45000,0.35";
    with_schedule(file).asks("--rates fraction").noting("--rates percent");
    assert_eq!(with_flags("--rates fraction", file).results(), ["4750.00"]);
    assert_eq!(with_flags("--rates percent", file).results(), ["47.50"]);
    assert_eq!(with_schedule(&file.replace("rate", "Rate (%)")).results(), ["47.50"]);
    assert_eq!(with_flags("--rates fraction", "over,rate\n0,0.115\n40000,50%").results(), ["9600.00"]);
    with_schedule("over,rate\n0,0.115").refused(1, "--rates fraction");
}

#[test]
fn bands_that_do_not_meet_or_that_end_are_a_question() {
    for (file, cause, tax) in [
        ("from,to,rate\n0,100,1\n200,,2", "the band before ends at 100.00", "998.00"),
        ("from,to,rate\n0,100,1\n50,,2", "the band before ends at 100.00", "999.50"),
        ("from,to,rate\n0,100,1", "no rate is given above it", "500.00"),
        ("from,rate\n0,0\n10001,1", "write 1 less", "399.99"),
    ] {
        assert_eq!(answered(TAX, file, cause, "--accept bands").results(), [tax], "{file}");
    }
    assert_eq!(with_flags("--column from=over", "from,rate\n0,0\n10001,1").results(), ["399.99"]);
    with_schedule("up to,rate\n100,1\n,2\n300,3").refused(1, "only the last band may have no end");
    with_schedule("from,to,rate\n100,50,1").refused(1, "must end above its start");
}

#[test]
fn each_column_flag_goes_to_the_file_that_has_its_heading() {
    let people = TempFile::holding("Who,Income,Ref\nLin,300,7");
    let run = |flags: &str| {
        let call = format!("tax --format csv --schedule - --column Who=name --column Cut=rate {flags}");
        people.after(&call, "over,Cut,Band\n100,10,1")
    };
    assert_eq!(run("--column Ref=ignore --column Band=ignore").results(), ["20.00"]);
}

#[test]
fn a_band_may_be_one_cell() {
    for file in [
        "Income range,Tax rate\n\"$0 - $10,000\",0%\n\"$10,001 - $40,000\",12.5%\n\"Above $40,000\",1%",
        "Bracket,Rate\nUp to 10000,Nil\nFrom 10000 to 40000,12.5\n40001 and above,1",
        "Band;Rate\n0–10.000 €;0\n10.000,01–40.000 €;12,5\n40.000+;1",
        "Chargeable income,Rate\n0,0\n10000,12.5\n40000,1",
        "Band,Up to,Rate\n1,10000,0\n2,40000,12.5\n3,Over 40000,1",
        "Threshold,Rate\n< 10000,0\n10000-40000,12.5\n> 40000,1",
    ] {
        assert_eq!(with_schedule(file).results(), ["3850.00"], "{file}");
    }
    let marked =
        answered(TAX, "Range,Rate\n0 - 10.000,0\nOver 10.000,10", "the mark may be", "--decimal comma");
    assert_eq!(marked.results(), ["4000.00"]);
    with_schedule("Range,Rate\n0 - 100,0\n200 - 300,1\n300+,2").asks("the band before ends at 100.00");
    with_schedule("Range,Rate\nFirst 100,0\nNext 100,1").refused(1, "\"First 100\": not an amount");
}

#[test]
fn thresholds_that_may_be_the_ends_of_their_bands_are_a_question() {
    let rows = "10000,0\n40000,12.5\n999999999,1";
    for heading in ["threshold", "over", "Income"] {
        let file = format!("{heading},rate\n{rows}");
        with_schedule(&file).asks(&format!("--column {heading}=upto"));
        assert_eq!(with_flags(&format!("--column {heading}=upto"), &file).results(), ["3850.00"]);
        assert_eq!(with_flags(&format!("--column {heading}=over"), &file).results(), ["1250.00"]);
    }
    with_schedule("threshold,rate\n10000,5").asks("or its end");
    with_schedule("threshold,rate\n0,0\n10000,5").ok();
}

#[test]
fn the_tax_at_the_start_of_each_band_is_held_against_the_rates() {
    let with = |last: u32| {
        with_schedule(&format!("over,rate,Base tax\n0,0,0\n20000,2,0\n30000,3.5,200\n40000,7,{last}\n"))
    };
    assert_eq!(with(550).results(), ["1250.00"]);
    with(650).asks("\"Base tax\"");
}

#[test]
fn a_column_flag_whose_heading_is_in_neither_file_is_refused() {
    let people = TempFile::holding("Name,Income,Relief\nLin,50000,1000\n");
    people
        .after("tax --schedule - --column Releif=ignore", "over,rate\n0,10\n")
        .refused(1, "no heading \"Releif\"");
}
