//! Each person's weeks, added column by column.

use std::borrow::Cow;

use indexmap::IndexSet;
use labcade_core::rules::money::{Money, MoneyError};

use crate::failure::{Result, quoted};
use crate::former_sheets::load::Row;
use crate::former_sheets::report::{Emit, Line, Period};

pub struct ByName<'a> {
    names: IndexSet<Cow<'a, str>, foldhash::fast::RandomState>,
    weeks: Vec<u32>,
    /// `width` sums for each name. The last is their total.
    sums: Vec<Money>,
    width: usize,
}

impl<'a> ByName<'a> {
    pub fn new(width: usize) -> Self {
        Self { names: IndexSet::default(), weeks: Vec::new(), sums: Vec::new(), width }
    }

    pub fn add(
        &mut self,
        name: Cow<'a, str>,
        row: Row<'_>,
        amounts: impl Iterator<Item = Money>,
    ) -> std::result::Result<(), String> {
        // Millions of names take far more memory than their file, and running out would abort.
        if self.names.try_reserve(1).is_err() || self.sums.try_reserve(self.width).is_err() {
            return Err(format!("line {}: there is no memory for more names", row.line()));
        }
        let (person, is_new) = self.names.insert_full(name);
        if is_new {
            self.weeks.push(0);
            self.sums.resize(self.sums.len() + self.width, Money::ZERO);
        }
        self.weeks[person] += 1;
        for (sum, amount) in self.sums[person * self.width..].iter_mut().zip(amounts) {
            let overflow = || {
                let (line, name) = (row.line(), quoted(&self.names[person]));
                format!("line {line}: the total for {name} is {}", MoneyError::TooLarge)
            };
            *sum = sum.checked_add(amount).ok_or_else(overflow)?;
        }
        Ok(())
    }

    /// The greatest total first, and equal totals in the order of their names.
    pub fn into_lines(self) -> impl Fn(Emit<'_>) -> Result<()> {
        let total = |person: usize| self.sums[(person + 1) * self.width - 1];
        let mut order: Vec<(Money, usize)> =
            (0..self.names.len()).map(|person| (total(person), person)).collect();
        order.sort_unstable_by(|&(total, person), &(other_total, other)| {
            other_total.cmp(&total).then_with(|| self.names[person].cmp(&self.names[other]))
        });
        move |emit| {
            order.iter().try_for_each(|&(_, person)| {
                let amounts = &self.sums[person * self.width..][..self.width];
                emit(Line {
                    name: &self.names[person],
                    period: Some(Period::Number(self.weeks[person])),
                    amounts,
                })
            })
        }
    }
}
