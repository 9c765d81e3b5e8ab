//! A column that is added up by its heading, but whose values say that it is a total.

use crate::sheets::columns::{Column, Layout, Rank, Role};
use crate::sheets::findings::Findings;
use crate::sheets::rows::{Record, Value};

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
    /// The rows in which it is a telling sum.
    proofs: usize,
}

impl Suspect {
    fn still_holds(&mut self, values: &[Value]) -> bool {
        let is_own = |value: &&Value| value.column.index == self.column.index;
        let is_part = |role: Role| if self.is_of_incomes { role == Role::Income } else { role.is_part() };
        let others =
            values.iter().filter(|value| is_part(value.column.role) && value.number > 0 && !is_own(value));
        let own = values.iter().find(is_own).map_or(0, |value| value.number);
        // Two days or reliefs are often equal. Two incomes are not, and most people have just one.
        let is_telling = others.clone().count() > usize::from(!self.is_of_incomes);
        let is_sum = others.map(|value| u128::from(value.number)).sum::<u128>() == own.into();
        self.proofs += usize::from(is_telling);
        is_sum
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
        self.suspects.retain_mut(|suspect| suspect.still_holds(record.values));
    }

    pub fn finish(&mut self, findings: &mut Findings) {
        let Some(layout) = self.layout.take() else { return };
        // One row may add up by chance.
        for suspect in self.suspects.drain(..).filter(|suspect| suspect.proofs > 1) {
            let Column { index, role, .. } = suspect.column;
            findings.warn("columns that may be totals", || {
                format!(
                    "the column {} is read as {role}, but in every row it is the total of other columns; \
                     add {} or {}",
                    layout.title(index),
                    layout.flag(index, if role == Role::Income { Role::Ignore } else { Role::Total }),
                    layout.flag(index, role)
                )
            });
        }
    }
}
