//! A schedule file: one row for each band.

use labcade_core::rules::money::MoneyError;
use labcade_core::rules::tax::{Band, Rate, Schedule, TaxError};

use crate::failure::Result;
use crate::files::Source;
use crate::table::{ColumnNames, Row, Table};

const OVER: ColumnNames = &["over"];
const RATE: ColumnNames = &["rate"];

pub fn read(source: &Source) -> Result<Schedule> {
    let mut table = Table::open(source, &[OVER, RATE])?;
    let (over, rate) = (table.column(OVER)?, table.column(RATE)?);
    table.settle_amounts(&[over, rate])?;
    let mut bands: Vec<Band> = Vec::new();
    table.rows(|row| {
        if row.cell(over).is_empty() {
            return Err(row.fault(over, MoneyError::Empty));
        }
        let threshold = row.amount(over).map_err(|error| row.bad_amount(over, error))?;
        bands.push(Band::new(threshold, read_rate(row, rate)?));
        // Checking as it grows lets the message name the line.
        Schedule::custom(bands.iter().copied()).map(drop).map_err(|error| row.bad_cell(over, error))
    })?;
    Schedule::custom(bands).map_err(|error| table.fault(error))
}

/// A percentage with two decimals has the digits of an amount, and its cents are basis points.
fn read_rate(row: &Row<'_>, column: usize) -> Result<Rate> {
    let basis_points = match row.number(row.cell(column).trim_end_matches('%')) {
        Ok(percent) => u16::try_from(percent.cents()).unwrap_or(u16::MAX),
        Err(MoneyError::TooLarge) => return Err(row.bad_cell(column, TaxError::RateOver100)),
        Err(MoneyError::Negative) => return Err(row.bad_cell(column, "a rate cannot be negative")),
        Err(_) => {
            let cause =
                "not a percentage with up to two decimals, written with the same decimal mark as the rest";
            return Err(row.bad_cell(column, cause));
        }
    };
    Rate::from_basis_points(basis_points).map_err(|error| row.bad_cell(column, error))
}
