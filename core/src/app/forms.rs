//! What a host may ask of the two forms.

use core::fmt::Display;

use super::programs::{TaxResident, WeeklyPay};
use super::{App, Programs};
use crate::rules::tax::Schedule;
use crate::text::{Shown, Text};

impl<P: Programs> App<P> {
    /// Switches the tax form to `schedule`, keeping its entries.
    pub fn set_tax_schedule(&mut self, schedule: Schedule) {
        self.change(|tax: &mut TaxResident| tax.set_schedule(schedule));
    }

    /// The whole working of the form on the screen, or else the entry to correct.
    ///
    /// ```
    /// let mut app = labcade_core::App::new(0);
    /// app.open(labcade_core::Program::WeeklyPay);
    /// assert!(app.report().unwrap().to_string().ends_with("The two totals are equal."));
    /// ```
    pub fn report(&self) -> Option<impl Display> {
        let pay = self.on_show().map(|pay: &WeeklyPay| pay as &dyn Text);
        pay.or(self.on_show().map(|tax: &TaxResident| tax as &dyn Text)).map(Shown)
    }

    /// Whether the user has cleared a form since this was last asked. Any saves that the host has put aside
    /// may hold the same figures, so it should then delete them.
    pub fn take_cleared(&mut self) -> bool {
        core::mem::take(&mut self.has_cleared)
    }
}
