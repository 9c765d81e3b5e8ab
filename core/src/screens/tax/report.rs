//! The form and its whole working, as text.

use core::fmt;

use super::{CORRECT_IT, FIELDS, TaxResident, relief_field};
use crate::rules::tax::{self, Basis};
use crate::text::{Shown, text};
use crate::ui::{self, Field, Problem, StandIn};

impl TaxResident {
    pub(crate) fn write_report(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.resident() {
            Ok(resident) => write!(f, "{}", resident.details(&self.schedule()))?,
            Err((field, problem)) => {
                return write!(f, "{}", Shown(text!("{}: {}\n{}", field, problem, CORRECT_IT)));
            }
        }
        if let Basis::Singapore(year) = self.basis()
            && let Some(caveat) = year.caveat()
        {
            write!(f, "{}", Shown(text!("\nYA {} is {}", year.get(), caveat)))?;
        }
        Ok(())
    }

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
