//! The field that chooses the rules: a ring of choices, over which a year can be typed.

use labcade_core::kit::*;
use labcade_core::rules::Date;
use labcade_core::rules::tax::{Basis, Rate, TaxError, Year};

/// The choice, which stands while nothing is typed.
#[derive(Clone, Copy, Debug)]
pub struct Chosen(pub Basis);

impl Check for Chosen {
    type Value = Basis;
    type Problem = TaxError;
    const PURPOSE: Purpose = Purpose::Number;

    fn read(&self, text: &str) -> Result<Basis, TaxError> {
        if text.is_empty() { Ok(self.0) } else { text.parse().map(Basis::Singapore) }
    }

    fn tidy(&self, text: &str) -> Option<impl Text> {
        text.is_empty().then_some(Written(|out| match self.0 {
            Basis::Flat => text!("Flat {}", Rate::FLAT).write(out),
            Basis::Singapore(year) => text!("YA {}", year.get()).write(out),
            _ => "Your own".write(out),
        }))
    }
}

impl Chosen {
    /// The year in `text` if it is a whole one, and otherwise the choice.
    pub fn basis(self, text: &str) -> Basis {
        self.read(text).unwrap_or(self.0)
    }
}

/// The newest year in the ring: next year, as far as the form can tell.
pub fn newest_year(today: Option<Date>) -> Year {
    let this_year = today.map_or(0, |today| today.parts().0).max(Year::FIRST_UNCONFIRMED.get());
    Year::new(this_year + 1).unwrap_or(Year::FIRST_UNCONFIRMED)
}

/// Steps round the ring of flat, each year from the newest, and the user's own schedule if there is one.
pub fn next_basis(current: Basis, turn: Turn, newest: Year, has_own_schedule: bool) -> Basis {
    let own = has_own_schedule.then_some(Basis::Custom);
    let year = |year: u16| Year::new(year.min(newest.get())).ok().map(Basis::Singapore);
    match (turn, current) {
        (Turn::On, Basis::Flat) => Some(Basis::Singapore(newest)),
        (Turn::On, Basis::Singapore(current)) => year(current.get() - 1).or(own),
        (Turn::Back, Basis::Flat) => own.or(Some(Basis::Singapore(Year::FIRST))),
        (Turn::Back, Basis::Custom) => Some(Basis::Singapore(Year::FIRST)),
        (Turn::Back, Basis::Singapore(current)) if current < newest => year(current.get() + 1),
        _ => None,
    }
    .unwrap_or(Basis::Flat)
}
