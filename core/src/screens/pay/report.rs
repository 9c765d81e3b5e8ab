//! Both weeks, their sum and the verdict, as text.

use core::fmt;

use super::{Employee, WeeklyPay};
use crate::rules::money::MoneyError;
use crate::rules::pay;
use crate::text::Shown;

impl WeeklyPay {
    pub(crate) fn write_report(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(fault) = self.fault() {
            return write!(f, "{}", Shown(fault));
        }
        let ([first, second], [first_name, second_name]) = (&self.employees, self.names());
        let (Some(first), Some(second)) = (first.record(first_name), second.record(second_name)) else {
            return write!(f, "{}", MoneyError::TooLarge);
        };
        write!(f, "{first}\n\n{second}\n\nBoth together")?;
        match first.checked_add(&second) {
            Some(sum) => write!(f, ", as {sum}")?,
            None => write!(f, ": {}", MoneyError::TooLarge)?,
        }
        write!(f, "\n\n{}", first.comparison(&second))
    }
}

impl Employee {
    fn record(&self, name: &str) -> Option<pay::WeeklyPay> {
        pay::WeeklyPay::new(name.parse().ok()?, self.week.parse().ok()?, *self.days()?.ok()?.amounts()).ok()
    }
}
