//! What a host may ask of the two forms.

use core::fmt::{self, Display};

use super::programs::{TaxResident, WeeklyPay};
use super::{App, Programs};
use crate::padding::padded;
use crate::rules::tax::Schedule;

impl<P: Programs> App<P> {
    /// Switches the tax form to `schedule`, keeping its entries.
    pub fn set_tax_schedule(&mut self, schedule: Schedule) {
        self.change(|tax: &mut TaxResident| tax.set_schedule(schedule));
    }

    /// The whole working of the form on the screen, as the text mode prints it, or else the entry to correct.
    ///
    /// ```
    /// let mut app = labcade_core::App::new(0);
    /// app.open(labcade_core::Program::WeeklyPay);
    /// assert!(app.report().unwrap().to_string().ends_with("The two totals are equal."));
    /// ```
    pub fn report(&self) -> Option<impl Display> {
        self.on_show().map(Report::Pay).or(self.on_show().map(Report::Tax))
    }

    /// Whether the user has cleared a form since this was last asked. Any saves that the host has put aside
    /// may hold the same figures, so it should then delete them.
    pub fn take_cleared(&mut self) -> bool {
        core::mem::take(&mut self.has_cleared)
    }
}

enum Report<'a> {
    Pay(&'a WeeklyPay),
    Tax(&'a TaxResident),
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, self, |f| match self {
            Self::Pay(pay) => pay.write_report(f),
            Self::Tax(tax) => tax.write_report(f),
        })
    }
}
