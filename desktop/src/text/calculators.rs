//! WeeklyPay and TaxResident as questions and answers.

use std::error::Error;

use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::{DAY_NAMES, Week, WeeklyPay};
use labcade_core::rules::tax::{Schedule, TaxResident};

use super::Console;
use crate::failure::{Failure, Result};
use crate::money_text::Typed;

/// What an answer means, or why it is asked for again.
type Answer<T> = std::result::Result<T, Box<dyn Error>>;

pub(super) fn pay(console: &mut Console<'_>) -> Result<()> {
    let first = ask_week(console, "first")?;
    let second = ask_week(console, "second")?;
    console.say(format_args!("\n{first}\n\n{second}\n"))?;
    match first.checked_add(&second) {
        Some(sum) => console.say(format_args!("Both together, as {sum}\n"))?,
        None => console.refuse(format_args!("their sum is {}", MoneyError::TooLarge))?,
    }
    console.say(first.comparison(&second))
}

fn ask_week(console: &mut Console<'_>, which: &str) -> Result<WeeklyPay> {
    let name = console.ask(format_args!("Name of the {which} employee:"), str::parse)?;
    let week =
        console.ask(format_args!("Week of the month ({} to {}):", Week::MIN, Week::MAX), str::parse)?;
    let mut days = [Money::ZERO; 5];
    let mut record = WeeklyPay::new(name, week, days).map_err(|error| Failure::of(which, error))?;
    for (index, day) in DAY_NAMES.into_iter().enumerate() {
        record = console.ask(format_args!("Pay for {day}:"), |answer| -> Answer<WeeklyPay> {
            days[index] = amount_or_zero(answer)?;
            Ok(WeeklyPay::new(record.name().clone(), week, days)?)
        })?;
    }
    Ok(record)
}

pub(super) fn tax(console: &mut Console<'_>, schedule: &Schedule) -> Result<()> {
    let name = console.ask("Name:", str::parse)?;
    let mut resident = TaxResident::new(name, console.ask("Income for the year:", read_amount)?);
    // The rest is optional, so input that ends here still gets its answer.
    match ask_reliefs_and_deductions(console, &mut resident) {
        Ok(()) | Err(Failure::NobodyThere) => console.say(format_args!("\n{}", resident.details(schedule))),
        Err(failure) => Err(failure),
    }
}

fn ask_reliefs_and_deductions(console: &mut Console<'_>, resident: &mut TaxResident) -> Result<()> {
    let mut wants_more = true;
    while wants_more {
        wants_more =
            console.ask("A relief, or an empty line when there are no more:", |answer| -> Answer<bool> {
                if !answer.is_empty() {
                    resident.add_relief(read_amount(answer)?)?;
                }
                Ok(!answer.is_empty())
            })?;
    }
    let deductions =
        console.ask("Deductions such as donations, or an empty line for none:", amount_or_zero)?;
    resident.set_deductions(deductions);
    Ok(())
}

fn read_amount(answer: &str) -> Answer<Money> {
    Ok(answer.parse::<Typed>()?.settle(None)?)
}

fn amount_or_zero(answer: &str) -> Answer<Money> {
    if answer.is_empty() { Ok(Money::ZERO) } else { read_amount(answer) }
}
