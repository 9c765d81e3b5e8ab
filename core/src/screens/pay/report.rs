//! Both weeks, their sum and the verdict, as text.

use super::{Employee, WeeklyPay};
use crate::rules::money::MoneyError;
use crate::rules::pay::{self, Comparison};
use crate::text::{Out, Text, text};

impl Text for WeeklyPay {
    fn write(&self, out: Out<'_>) {
        if let Some(fault) = self.fault() {
            return fault.write(out);
        }
        let ([first, second], [first_name, second_name]) = (&self.employees, self.names());
        let (Some(first), Some(second)) = (&first.record(first_name), &second.record(second_name)) else {
            return MoneyError::TooLarge.write(out);
        };
        text!("{}\n\n{}\n\nBoth together", first, second).write(out);
        match &first.checked_add(second) {
            Some(sum) => text!(", as {}", sum).write(out),
            None => text!(": {}", MoneyError::TooLarge).write(out),
        }
        text!("\n\n{}", Comparison([(first_name, first.total()), (second_name, second.total())])).write(out);
    }
}

impl Employee {
    fn record(&self, name: &str) -> Option<pay::WeeklyPay> {
        pay::WeeklyPay::new(name.parse().ok()?, self.week.parse().ok()?, *self.days()?.ok()?.amounts()).ok()
    }
}
