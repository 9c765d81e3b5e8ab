//! Both weeks, their sum and the verdict, as text.

use super::WeeklyPay;
use crate::rules::money::MoneyError;
use crate::rules::pay::Comparison;
use crate::text::{Out, Text, text};

impl Text for WeeklyPay {
    fn write(&self, out: Out<'_>) {
        if let Some(fault) = self.fault() {
            return fault.write(out);
        }
        let [Some(Ok(first)), Some(Ok(second))] = &self.employees.each_ref().map(|employee| employee.days())
        else {
            return MoneyError::TooLarge.write(out);
        };
        let names @ [first_name, second_name] = self.names();
        for ((name, employee), days) in names.iter().zip(&self.employees).zip([first, second]) {
            text!("{}, week {}\n{}\n\n", name, employee.week.trim_ascii(), days).write(out);
        }
        match &first.checked_add(second) {
            Some(sum) => text!("Both together\n{}", sum).write(out),
            None => text!("Both together: {}", MoneyError::TooLarge).write(out),
        }
        text!("\n\n{}", Comparison([(first_name, first.total()), (second_name, second.total())])).write(out);
    }
}
