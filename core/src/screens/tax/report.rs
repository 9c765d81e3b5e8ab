//! The form and its whole working, as text.

use super::{CORRECT_IT, FIELDS, TaxResident, relief_field};
use crate::rules::tax::{self, Basis, Details};
use crate::text::{Out, Text, text};
use crate::ui::{self, Field, Problem, StandIn};

impl Text for TaxResident {
    fn write(&self, out: Out<'_>) {
        match &self.resident() {
            Ok(resident) => Details { resident, schedule: &self.schedule() }.write(out),
            Err((field, problem)) => return text!("{}: {}\n{}", field, problem, CORRECT_IT).write(out),
        }
        if let Basis::Singapore(year) = self.basis()
            && let Some(caveat) = year.caveat()
        {
            text!("\nYA {} is {}", year.get(), caveat).write(out);
        }
    }
}

impl TaxResident {
    fn resident(&self) -> Result<tax::TaxResident, (Field, Problem)> {
        let ([income, deductions, _], [name_field, ..]) = (self.amounts()?, FIELDS);
        let name =
            ui::name(&self.name, StandIn::Resident).and_then(|name| name.parse().map_err(Problem::Name));
        let mut resident = tax::TaxResident::new(name.map_err(|problem| (name_field, problem))?, income);
        resident.set_deductions(deductions);
        for (index, entry) in (0..).zip(&self.reliefs) {
            ui::amount(entry)
                .and_then(|relief| resident.add_relief(relief).map_err(Problem::Tax))
                .map_err(|problem| (relief_field(index), problem))?;
        }
        Ok(resident)
    }
}
