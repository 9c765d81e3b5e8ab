//! What the form's entries mean: a resident to assess, or a fault to correct.

use labcade_core::kit::*;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::{self, TaxError};

use super::{DEDUCTIONS, DONATION, INCOME, NAME, RATE, REBATE, RELIEF, TaxResident};

/// The form, once every entry is good.
pub struct Entries {
    /// Its deductions include the donation's.
    pub resident: tax::TaxResident,
    pub donation: Donation,
}

#[derive(Clone, Copy, Debug)]
pub struct Donation {
    pub gift: Money,
    /// What the gift takes off the income.
    pub deduction: Money,
}

impl Donation {
    pub const NONE: Self = Self { gift: Money::ZERO, deduction: Money::ZERO };

    /// Writes a line for the report, whose deductions would otherwise differ from the form's with no reason given.
    pub fn write_note(self, out: Out) {
        if self.gift != Money::ZERO {
            text!("\nDeductions include {}: 250% of a donation of {}", self.deduction, self.gift).write(out);
        }
    }
}

pub enum Fault {
    /// A field's text is bad, and its check says why.
    BadEntry,
    /// The relief with this number makes the sum too large.
    Relief(u8, TaxError),
    DonationTooLarge,
}

impl TaxResident {
    pub(super) fn entries(&self) -> Result<Entries, Fault> {
        good(&self.rate)?;
        let mut resident = tax::TaxResident::new(good(&self.name)?, good(&self.income)?);
        let other_deductions = good(&self.deductions)?;
        let gift = self.singapore_amount(&self.donation)?;
        resident.set_rebate(self.singapore_amount(&self.rebate)?);
        // A bad entry comes before a sum that is too large, so that the screen has one fault to show.
        let mut sum = Ok(());
        for (number, relief) in (1..).zip(&self.reliefs) {
            let added = resident.add_relief(good(relief)?);
            sum = sum.and(added.map_err(|error| Fault::Relief(number, error)));
        }
        sum?;
        let deduction = self.schedule().deduction_for_donation(gift).ok_or(Fault::DonationTooLarge)?;
        resident.set_deductions(other_deductions.checked_add(deduction).ok_or(Fault::DonationTooLarge)?);
        Ok(Entries { resident, donation: Donation { gift, deduction } })
    }

    /// Under another rate the field is hidden, so not even bad text in it may have an effect.
    fn singapore_amount(&self, field: &Field<Amount>) -> Result<Money, Fault> {
        if self.is_singapore() { good(field) } else { Ok(Money::ZERO) }
    }

    /// Writes why there is no tax to show.
    pub(super) fn write_fault(&self, out: Out) {
        match self.entries() {
            Ok(_) => {}
            Err(Fault::BadEntry) => self.write_bad_entry(out),
            Err(Fault::Relief(number, error)) => text!("Relief {}: {}", number, error).write(out),
            Err(Fault::DonationTooLarge) => "Donation: it makes the deductions too large".write(out),
        }
    }

    /// Writes what is wrong with the entry at the focus, or else with the first bad one.
    fn write_bad_entry(&self, out: Out) {
        let reliefs = (0..self.relief_count()).map(|index| RELIEF.nth(index));
        let ids = [self.focus, NAME, INCOME, DEDUCTIONS, RATE].into_iter().chain(reliefs);
        for id in ids.chain([DONATION, REBATE]) {
            if self.write_problem(id, out) {
                return;
            }
        }
    }

    /// Says whether the field `id` has a problem to write.
    fn write_problem(&self, id: Id, out: Out) -> bool {
        match (id, id.index_from(RELIEF, self.relief_count())) {
            (NAME, _) => say(&"Name", &self.name, out),
            (INCOME, _) => say(&"Income", &self.income, out),
            (DEDUCTIONS, _) => say(&"Deductions", &self.deductions, out),
            (RATE, _) => say(&"Rate", &self.rate, out),
            (DONATION, _) if self.is_singapore() => say(&"Donation", &self.donation, out),
            (REBATE, _) if self.is_singapore() => say(&"Rebate", &self.rebate, out),
            (_, Some(index)) => {
                let relief = self.reliefs.get(usize::from(index));
                relief.is_some_and(|relief| say(&text!("Relief {}", index + 1), relief, out))
            }
            _ => false,
        }
    }
}

fn good<C: Check, const BYTES: usize>(field: &Field<C, BYTES>) -> Result<C::Value, Fault> {
    field.value().map_err(|_| Fault::BadEntry)
}

/// Writes the field's problem after its caption, and says whether it has one.
fn say<C: Check, const BYTES: usize>(caption: &dyn Text, field: &Field<C, BYTES>, out: Out) -> bool {
    let Err(problem) = field.value() else { return false };
    text!("{}: {}", caption, problem).write(out);
    true
}
