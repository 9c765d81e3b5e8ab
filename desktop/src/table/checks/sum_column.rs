//! A column that is added up by its heading, but whose values say that it is a total.

use crate::table::{Column, Findings, Layout, Rank, Record, Role, Value};

/// The columns of one layout that, in every row so far, are the sum of its other days or reliefs.
#[derive(Default)]
pub struct SumColumn<'a> {
    layout: Option<&'a Layout<'a>>,
    /// Each with the number of rows where it sums several. One other amount may well be the same.
    suspects: Vec<(Column, usize)>,
}

impl<'a> SumColumn<'a> {
    pub fn see(&mut self, record: &Record<'a, '_>, findings: &mut Findings) {
        if self.layout.is_none_or(|layout| layout.header.index != record.layout.header.index) {
            self.finish(findings);
            let open = record
                .layout
                .columns
                .iter()
                .filter(|column| column.role.is_added() && column.rank != Rank::Chosen);
            (self.layout, self.suspects) = (Some(record.layout), open.map(|&column| (column, 0)).collect());
        }
        self.suspects.retain_mut(|(suspect, proofs)| {
            let is_own = |value: &&Value| value.column.index == suspect.index;
            let others = record
                .values
                .iter()
                .filter(|value| value.column.role.is_part() && value.number > 0 && !is_own(value));
            *proofs += usize::from(others.clone().nth(1).is_some());
            let own = record.values.iter().find(is_own).map_or(0, |value| value.number);
            others.map(|value| u128::from(value.number)).sum::<u128>() == own.into()
        });
    }

    pub fn finish(&mut self, findings: &mut Findings) {
        let Some(layout) = self.layout.take() else { return };
        // One row may add up by chance.
        for (Column { index, role, .. }, _) in self.suspects.drain(..).filter(|&(_, proofs)| proofs > 1) {
            findings.warn("columns that may be totals", || {
                format!(
                    "the column {} is read as {role}, but in every row it is the total of other columns; add {} or {}",
                    layout.title(index),
                    layout.flag(index, Role::Total),
                    layout.flag(index, role)
                )
            });
        }
    }
}
