//! Whether a roster's dates have the day or the month first.

use chrono::NaiveDate;

use crate::former_sheets::cells::clock::split_stamp;
use crate::former_sheets::cells::date::{self, Order};
use crate::former_sheets::columns::Role;
use crate::former_sheets::findings::Findings;
use crate::former_sheets::load::Row;
use crate::former_sheets::rows::Table;

pub struct Dates<'a> {
    order: Option<Order>,
    /// The row whose date settled the order.
    proof: Option<Row<'a>>,
}

impl<'a> Dates<'a> {
    /// Takes the order of the first date that can be read only one way, or else the order that `--dates` gave.
    pub fn settle(table: &Table<'a>, given: Option<Order>, findings: &mut Findings) -> Self {
        let proof = table.layouts.iter().find_map(|layout| {
            let columns = [Role::Date, Role::Start, Role::Finish].map(|role| layout.position(role));
            layout.rows().find_map(|row| {
                let texts = columns.iter().flatten().map(|&column| split_stamp(row.text(column)));
                let mut dates = texts
                    .map(|(date, rest)| if date.is_empty() && !rest.contains(':') { rest } else { date });
                Some((dates.find_map(|text| date::read(text).ok()?.order())?, row))
            })
        });
        if let Some((order, row)) = proof.filter(|&(order, _)| given.is_some_and(|given| given != order)) {
            findings.warn("orders of dates", || {
                format!(
                    "--dates is not followed, as the date on line {} has its {} first",
                    row.line(),
                    first_part(order)
                )
            });
        }
        Self { order: proof.map(|(order, _)| order).or(given), proof: proof.map(|(_, row)| row) }
    }

    pub fn read(&self, text: &str) -> Result<NaiveDate, String> {
        date::read(text)?.date(self.order).ok_or_else(|| match self.order.zip(self.proof) {
            Some((order, row)) => {
                format!("not a date with its {} first, as that on line {} is", first_part(order), row.line())
            }
            None => {
                "ambiguous, as the day or the month may come first; add --dates dmy or --dates mdy".to_owned()
            }
        })
    }
}

fn first_part(order: Order) -> &'static str {
    if order == Order::DayFirst { "day" } else { "month" }
}
