//! `labcade pay --by-name` on large files, beside Miller doing the same sums. Needs `mlr` and GNU `time`.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 7;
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

/// The median of several runs.
fn measure(program: &str, arguments: &str, file: &Path) -> Result<Measured, Box<dyn Error>> {
    let mut runs: Vec<Measured> = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = Command::new("time")
            .args(["-f", "%M", program])
            .args(arguments.split_whitespace())
            .arg(file)
            .output()?;
        let seconds = start.elapsed().as_secs_f64();
        let errors = String::from_utf8(output.stderr)?;
        let peak_kib: f64 = errors.trim().parse().map_err(|_| format!("{program} failed: {errors}"))?;
        let name_and_total =
            |line: &str| Some(format!("{} {}", line.split(',').next()?, line.rsplit(',').next()?));
        let mut totals: Vec<String> =
            String::from_utf8(output.stdout)?.lines().filter_map(name_and_total).collect();
        totals.sort();
        runs.push(Measured { seconds, peak_bytes: peak_kib * 1024.0, totals });
    }
    runs.sort_by(|first, second| first.seconds.total_cmp(&second.seconds));
    Ok(runs.swap_remove(RUNS / 2))
}

fn main() -> Result<(), Box<dyn Error>> {
    let directory = tempfile::tempdir()?;
    let file = directory.path().join("pay.csv");
    let ours = || measure(env!("CARGO_BIN_EXE_labcade"), "pay --by-name --format csv", &file);
    for rows_each in [400, 4, 1] {
        fs::write(&file, timesheet(20_000, rows_each)?)?;
        let small = ours()?;
        fs::write(&file, timesheet(200_000, rows_each)?)?;
        let (large, miller) = (ours()?, measure("mlr", MILLER_SUMS, &file)?);
        assert!(large.totals == miller.totals, "Miller's totals differ");

        println!("pay --by-name, 200,000 rows, {} names: {:.0} ms", 200_000 / rows_each, large.seconds * 1e3);
        println!("  {:.1} × the time for 20,000 rows", large.seconds / small.seconds);
        println!("  {:.2} × Miller's time", large.seconds / miller.seconds);
        println!(
            "  {:.1} × the file's size in peak memory",
            large.peak_bytes / fs::metadata(&file)?.len() as f64
        );
    }
    Ok(())
}
