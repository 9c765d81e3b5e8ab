//! `labcade pay FILE`: a timesheet with a row for each person and week, or a roster with one for each shift.

mod amounts;
mod by_name;
mod options;
mod overtime;
mod rates;
mod results;
mod shifts;
mod timesheet;
mod units;

use std::io::Write;

pub use self::options::{PayOptions, hours_in_a_week, month};
pub use super::cells::date::Order;
use super::columns::{HOURS, PAY, SHIFTS};
use super::load::Input;
use super::reader::{Kinds, Options, Reader};
use crate::failure::Result;

pub fn print(input: Input, reading: &Options, options: &PayOptions, out: &mut dyn Write) -> Result<()> {
    let kinds: Kinds = if options.days_hold_hours { &[&HOURS, &SHIFTS] } else { &[&PAY, &SHIFTS] };
    Reader::new(reading, vec![kinds])?.read(input, |table, mut findings| {
        units::check(&table, options, &mut findings);
        let print = if table.kind.is_of_shifts() { shifts::print } else { timesheet::print };
        print(&table, options, findings, reading.is_strict, out)
    })
}
