//! A column that is added up by its heading, but whose values say that it is a total.

use crate::former_sheets::columns::{Column, Layout, Rank, Role};
use crate::former_sheets::findings::Findings;
use crate::former_sheets::rows::{Record, Value};

/// The columns of one layout that, in every row so far, are the sum of its other days, reliefs or incomes.
#[derive(Default)]
pub struct SumColumn<'a> {
    layout: Option<&'a Layout<'a>>,
    suspects: Vec<Suspect>,
}

struct Suspect {
    column: Column,
    /// Whether it may total the other incomes, and not the days or reliefs.
    is_of_incomes: bool,
    /// How many rows have enough parts for the column's match with their sum to be evidence.
    proofs: usize,
}

/// One row's amounts in the columns that a suspect may total. They are added once for all the suspects.
#[derive(Clone, Copy, Default)]
struct Parts {
    sum: u128,
    /// How many of the amounts are not 0.
    count: usize,
}

impl Parts {
    fn of(values: &[Value], are_incomes: bool) -> Self {
        let parts = values.iter().filter(|value| is_part(value.column.role, are_incomes) && value.number > 0);
        parts.fold(Self::default(), |Self { sum, count }, part| Self {
            sum: sum + u128::from(part.number),
            count: count + 1,
        })
    }
}

fn is_part(role: Role, of_incomes: bool) -> bool {
    if of_incomes { role == Role::Income } else { role.is_part() }
}

impl Suspect {
    fn still_holds(&mut self, values: &[Value], mut others: Parts) -> bool {
        let place = values.binary_search_by_key(&self.column.index, |value| value.column.index);
        let own = place.map_or(0, |place| u128::from(values[place].number));
        if own > 0 && is_part(self.column.role, self.is_of_incomes) {
            others = Parts { sum: others.sum - own, count: others.count - 1 };
        }
        // Two days or reliefs are often equal, so proof needs two parts. Incomes are seldom equal,
        // so one part is enough.
        self.proofs += usize::from(others.count > usize::from(!self.is_of_incomes));
        others.sum == own
    }
}

impl<'a> SumColumn<'a> {
    pub fn see(&mut self, record: &Record<'a, '_>, findings: &mut Findings) {
        if self.layout.is_none_or(|layout| layout.header.index != record.layout.header.index) {
            self.finish(findings);
            self.layout = Some(record.layout);
            for &column in record
                .layout
                .columns
                .iter()
                .filter(|column| column.role.is_added() && column.rank != Rank::Chosen)
            {
                let suspect = |is_of_incomes: bool| Suspect { column, is_of_incomes, proofs: 0 };
                self.suspects.push(suspect(false));
                self.suspects.extend((column.role == Role::Income).then(|| suspect(true)));
            }
        }
        if self.suspects.is_empty() {
            return;
        }
        let [parts, incomes] = [false, true].map(|are_incomes| Parts::of(record.values, are_incomes));
        self.suspects.retain_mut(|suspect| {
            suspect.still_holds(record.values, if suspect.is_of_incomes { incomes } else { parts })
        });
    }

    pub fn finish(&mut self, findings: &mut Findings) {
        let Some(layout) = self.layout.take() else { return };
        // One row may add up by chance.
        for suspect in self.suspects.drain(..).filter(|suspect| suspect.proofs > 1) {
            let Column { index, role, .. } = suspect.column;
            findings.warn("columns that may be totals", || {
                format!(
                    "the column {} is read as {role}, but in every row it is the total of other columns; \
                     add {}",
                    layout.title(index),
                    layout.flag_listing_roles(
                        index,
                        &[if role == Role::Income { Role::Ignore } else { Role::Total }, role]
                    )
                )
            });
        }
    }
}
