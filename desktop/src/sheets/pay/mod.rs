//! `labcade pay FILE`: a timesheet, with one row for each person and week.

mod amounts;
mod by_name;
mod options;
mod overtime;
mod rates;
mod results;
mod timesheet;
mod units;

use std::io::Write;

pub use self::options::{PayOptions, hours_in_a_week};
use super::columns::{HOURS, PAY};
use super::load::Input;
use super::reader::{Options, Reader};
use crate::failure::Result;

pub fn print(input: Input, reading: &Options, options: &PayOptions, out: &mut dyn Write) -> Result<()> {
    let mut reader = Reader::new(reading, vec![if options.days_hold_hours { &HOURS } else { &PAY }])?;
    reader.read(input, |table, mut findings| {
        units::check(&table, options, &mut findings);
        timesheet::print(&table, options, findings, reading.is_strict, out)
    })
}
