//! `labcade pay --by-name` on large files, beside Miller doing the same sums. Needs `mlr` and GNU `time`.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use chrono::{Days, NaiveDate};

const ROUNDS: usize = 9;
const MILLER_SUMS: &str = "--icsv --ocsv --ofmt %.2f stats1 -a sum,count -f mon,tue,wed,thu,fri -g name \
    then put $total=$mon_sum+$tue_sum+$wed_sum+$thu_sum+$fri_sum then sort -nr total then cut -o -f name,total";

struct Measured {
    seconds: f64,
    peak_bytes: f64,
    /// Each line's name and total, sorted.
    totals: Vec<String>,
}

fn timesheet(rows: usize, rows_each: usize) -> Result<String, Box<dyn Error>> {
    let mut text = String::from("name,week,mon,tue,wed,thu,fri\n");
    for row in 0..rows {
        write!(text, "Person {},{}", row * 7_919 % (rows / rows_each), 1 + row % 6)?;
        for day in 0..5 {
            let cents = (row * 31 + day * 977) % 30_000;
            write!(text, ",{}.{:02}", cents / 100, cents % 100)?;
        }
        text.push('\n');
    }
    Ok(text)
}

/// Each of 500 people has a shift on each day, until there are enough.
fn roster(shifts: u64) -> Result<String, Box<dyn Error>> {
    let first_day: NaiveDate = "2026-01-05".parse()?;
    let mut text = String::from("name,date,start,finish,break,rate\n");
    for shift in 0..shifts {
        let (person, date, minutes) = (shift * 7_919 % 500, first_day + Days::new(shift / 500), shift % 60);
        writeln!(text, "Person {person},{date},9:00,17:{minutes:02},0:30,14.50")?;
    }
    Ok(text)
}

fn medians<const FIGURES: usize>(mut rounds: Vec<[f64; FIGURES]>) -> [f64; FIGURES] {
    std::array::from_fn(|figure| {
        rounds.sort_by(|first, second| first[figure].total_cmp(&second[figure]));
        rounds[rounds.len() / 2][figure]
    })
}

fn measure(program: &str, arguments: &str, file: &Path) -> Result<Measured, Box<dyn Error>> {
    let start = Instant::now();
    let output = Command::new("time")
        .args(["-f", "%M", program])
        .args(arguments.split_whitespace())
        .arg(file)
        .output()?;
    let seconds = start.elapsed().as_secs_f64();
    let errors = String::from_utf8(output.stderr)?;
    // Warnings of repeated weeks come before it.
    let last_line = errors.lines().last().filter(|_| output.status.success()).unwrap_or_default();
    let peak_kib: f64 = last_line.parse().map_err(|_| format!("{program} failed: {errors}"))?;
    let name_and_total =
        |line: &str| Some(format!("{} {}", line.split(',').next()?, line.rsplit(',').next()?));
    let mut totals: Vec<String> =
        String::from_utf8(output.stdout)?.lines().filter_map(name_and_total).collect();
    totals.sort();
    Ok(Measured { seconds, peak_bytes: peak_kib * 1024.0, totals })
}

fn main() -> Result<(), Box<dyn Error>> {
    let directory = tempfile::tempdir()?;
    let [small_file, large_file] = ["small.csv", "large.csv"].map(|name| directory.path().join(name));
    let ours = |file: &Path| measure(env!("CARGO_BIN_EXE_labcade"), "pay --by-name --format csv", file);
    for rows_each in [400, 4, 1] {
        fs::write(&small_file, timesheet(20_000, rows_each)?)?;
        fs::write(&large_file, timesheet(200_000, rows_each)?)?;
        let size = fs::metadata(&large_file)?.len() as f64;
        // Each ratio is of runs in one round, so a machine whose speed drifts does not skew it.
        let mut rounds: Vec<[f64; 4]> = Vec::new();
        for _ in 0..ROUNDS {
            let (small, large) = (ours(&small_file)?, ours(&large_file)?);
            let miller = measure("mlr", MILLER_SUMS, &large_file)?;
            assert!(large.totals == miller.totals, "Miller's totals differ");
            let seconds = large.seconds;
            rounds.push([
                seconds,
                seconds / small.seconds,
                seconds / miller.seconds,
                large.peak_bytes / size,
            ]);
        }
        let [seconds, of_small, of_miller, of_size] = medians(rounds);

        println!("pay --by-name, 200,000 rows, {} names: {:.0} ms", 200_000 / rows_each, seconds * 1e3);
        println!("  {of_small:.1} × the time for 20,000 rows");
        println!("  {of_miller:.2} × Miller's time");
        println!("  {of_size:.1} × the file's size in peak memory");
    }

    fs::write(&small_file, roster(20_000)?)?;
    fs::write(&large_file, roster(200_000)?)?;
    let shifts = |file: &Path| measure(env!("CARGO_BIN_EXE_labcade"), "pay --overtime 44 --format csv", file);
    let mut rounds: Vec<[f64; 2]> = Vec::new();
    for _ in 0..ROUNDS {
        let (small, large) = (shifts(&small_file)?, shifts(&large_file)?);
        rounds.push([large.seconds, large.seconds / small.seconds]);
    }
    let [seconds, of_small] = medians(rounds);
    println!("pay --overtime 44, 200,000 shifts: {:.0} ms", seconds * 1e3);
    println!("  {of_small:.1} × the time for 20,000 shifts");
    Ok(())
}
