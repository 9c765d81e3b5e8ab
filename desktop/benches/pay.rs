//! `labcade pay --by-name` on large files, in CPU time, beside DuckDB's sums on one thread and a bare `calamine` read.
//!
//! It needs `python3` with the package `duckdb`, which also times each process.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use calamine::{Reader, Xlsx};
use chrono::{Days, NaiveDate};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROWS: u64 = 200_000;
const ROUNDS: usize = 9;
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2020, 1, 6).unwrap();

const GRID_SUMS: &str = "sum(mon), sum(tue), sum(wed), sum(thu), sum(fri), sum(mon + tue + wed + thu + fri)";
const SHIFT_SUMS: &str = "sum(round((epoch(finish) - epoch(start) - epoch(break)) * rate / 3600, 2))";

/// Prints the query's CPU seconds, which leave out the start of Python and of DuckDB.
const DUCKDB: &str = "import duckdb, sys, time
database = duckdb.connect(config={'threads': 1})
database.execute('select 1')
start = time.process_time()
database.execute(sys.argv[1])
print(time.process_time() - start, 0)";

/// Prints a process's CPU seconds and its peak memory in KiB.
const TIMER: &str = "import os, subprocess, sys
_, status, used = os.wait4(subprocess.Popen(sys.argv[2:], stdout=open(sys.argv[1], 'w')).pid, 0)
assert status == 0
print(used.ru_utime + used.ru_stime, used.ru_maxrss)";

struct Measured {
    seconds: f64,
    peak_bytes: f64,
    /// Each line's name and total in cents, sorted.
    totals: Vec<(String, u64)>,
}

/// Each of `people` has a row for each week, in no order, until there are enough rows.
fn timesheet(rows: u64, people: u64) -> Result<String> {
    let mut text = String::from("name,week,mon,tue,wed,thu,fri\n");
    for row in 0..rows {
        write!(text, "Person {},{}", row * 7_919 % people, FIRST_DAY + Days::new(row / people * 7))?;
        for day in 0..5 {
            let cents = 5_000 + (row * 31 + day * 977) % 25_000;
            write!(text, ",{}.{:02}", cents / 100, cents % 100)?;
        }
        text.push('\n');
    }
    Ok(text)
}

/// Each of `people` has a shift on each day. At these rates no pay ends in half a cent, which DuckDB's floats may round down.
fn roster(rows: u64, people: u64) -> Result<String> {
    let mut text = String::from("name,date,start,finish,break,rate\n");
    for row in 0..rows {
        let (person, date) = (row * 7_919 % people, FIRST_DAY + Days::new(row / people));
        writeln!(text, "Person {person},{date},9:00,17:{:02},0:30,{}.20", row % 60, 14 + person % 9)?;
    }
    Ok(text)
}

fn save_as_workbook(csv: &str, path: &Path) -> Result<()> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, line) in (0..).zip(csv.lines()) {
        for (column, text) in (0..).zip(line.split(',')) {
            match text.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number)?,
                Err(_) => sheet.write(row, column, text)?,
            };
        }
    }
    Ok(workbook.save(path)?)
}

/// Runs a script that prints seconds and KiB, and leaves its results in the file `results`.
fn measure(script: &str, arguments: &[&str], results: &Path) -> Result<Measured> {
    let output = Command::new("python3").args(["-c", script]).args(arguments).output()?;
    let printed = String::from_utf8(output.stdout)?;
    let (seconds, peak_kib) = printed.trim().split_once(' ').ok_or(String::from_utf8(output.stderr)?)?;
    let name_and_total = |line: &str| {
        let total: f64 = line.rsplit(',').next()?.parse().ok()?;
        Some((line.split(',').next()?.to_owned(), (total * 100.0).round() as u64))
    };
    let mut totals: Vec<(String, u64)> =
        fs::read_to_string(results)?.lines().filter_map(name_and_total).collect();
    totals.sort();
    Ok(Measured { seconds: seconds.parse()?, peak_bytes: peak_kib.parse::<f64>()? * 1024.0, totals })
}

fn process(program: &Path, flags: &[&str], file: &Path) -> Result<Measured> {
    let results = file.with_extension("out");
    let [to, program, file] = [&results, program, file].map(Path::to_string_lossy);
    measure(TIMER, &[&[&*to, &program], flags, &[&file]].concat(), &results)
}

fn labcade(file: &Path) -> Result<Measured> {
    process(Path::new(env!("CARGO_BIN_EXE_labcade")), &["pay", "--by-name", "--format", "csv"], file)
}

fn duckdb(sums: &str, file: &Path) -> Result<Measured> {
    let results = file.with_extension("out");
    let (from, to) = (file.display(), results.display());
    let query =
        format!("select name, count(*), {sums} as total from '{from}' group by name order by total desc");
    measure(DUCKDB, &[&format!("copy ({query}) to '{to}' (format csv)")], &results)
}

/// Each ratio is of runs in one round, so a machine whose speed drifts does not skew it.
fn compare(title: &str, [small, large]: [&Path; 2], peer: impl Fn() -> Result<Measured>) -> Result<()> {
    let size = fs::metadata(large)?.len() as f64;
    let mut rounds: Vec<[f64; 4]> = Vec::new();
    for _ in 0..ROUNDS {
        let (small, large, peer) = (labcade(small)?, labcade(large)?, peer()?);
        assert!(peer.totals.is_empty() || peer.totals == large.totals, "the peer's totals differ");
        let seconds = large.seconds;
        rounds.push([
            seconds * 1e3,
            seconds / peer.seconds,
            seconds / small.seconds,
            large.peak_bytes / size,
        ]);
    }
    let [milliseconds, of_peer, of_small, of_size] = std::array::from_fn(|figure| {
        rounds.sort_by(|first, second| first[figure].total_cmp(&second[figure]));
        rounds[ROUNDS / 2][figure]
    });
    println!("{title}: {milliseconds:.0} ms");
    println!("  {of_peer:.2} × the peer's time");
    println!("  {of_small:.1} × the time for a tenth of the rows");
    println!("  {of_size:.1} × the file's size in peak memory");
    Ok(())
}

fn main() -> Result<()> {
    // The bare read is this program again, so that it too is timed as a process.
    if let [_, flag, path] = &std::env::args().collect::<Vec<String>>()[..]
        && flag == "--calamine"
    {
        let mut workbook: Xlsx<_> = calamine::open_workbook(path)?;
        black_box(workbook.worksheet_range_at(0).ok_or("no sheet")??);
        return Ok(());
    }
    let directory = tempfile::tempdir()?;
    let [small, large] = ["small.csv", "large.csv"].map(|name| directory.path().join(name));
    for rows_each in [400, 4, 1] {
        fs::write(&small, timesheet(ROWS / 10, ROWS / 10 / rows_each)?)?;
        fs::write(&large, timesheet(ROWS, ROWS / rows_each)?)?;
        let title = format!("A grid with {} names, beside DuckDB", ROWS / rows_each);
        compare(&title, [&small, &large], || duckdb(GRID_SUMS, &large))?;
    }
    fs::write(&small, roster(ROWS / 10, 500)?)?;
    fs::write(&large, roster(ROWS, 500)?)?;
    compare("Shifts, beside DuckDB", [&small, &large], || duckdb(SHIFT_SUMS, &large))?;

    let [small, large] = [small, large].map(|path| path.with_extension("xlsx"));
    save_as_workbook(&timesheet(ROWS / 10, 500)?, &small)?;
    save_as_workbook(&timesheet(ROWS, 500)?, &large)?;
    let bare_read = || process(&std::env::current_exe()?, &["--calamine"], &large);
    compare("A grid in an .xlsx, beside calamine", [&small, &large], bare_read)
}
