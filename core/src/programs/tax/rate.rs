//! The field that chooses the rules: a ring of choices, over which a year can be typed.

use labcade_core::kit::*;
use labcade_core::rules::Date;
use labcade_core::rules::tax::{Basis, Rate, TaxError, Year};

/// The list is limited because each year in it needs an id. An older year can still be typed.
const MOST_YEARS: u16 = 100;

/// The choice, which stands while nothing is typed.
#[derive(Clone, Copy, Debug)]
pub struct BasisCheck(pub Basis);

impl Check for BasisCheck {
    type Value = Basis;
    type Problem = TaxError;
    const PURPOSE: Purpose = Purpose::Number;

    fn read(&self, text: &str) -> Result<Basis, TaxError> {
        if text.is_empty() { Ok(self.0) } else { text.parse().map(Basis::Singapore) }
    }

    fn tidy(&self, text: &str) -> Option<impl Text> {
        text.is_empty().then_some(self)
    }
}

impl Text for BasisCheck {
    fn write(&self, out: Out) {
        match self.0 {
            Basis::Flat => text!("Flat {}", Rate::FLAT).write(out),
            Basis::Singapore(year) => text!("YA {}", year.get()).write(out),
            _ => "Your own".write(out),
        }
    }
}

impl BasisCheck {
    /// The year in `text` if it is valid, and otherwise the choice.
    pub fn basis(self, text: &str) -> Basis {
        self.read(text).unwrap_or(self.0)
    }
}

/// The choices: flat, each year from the newest, and the user's own schedule if there is one.
#[derive(Clone, Copy)]
pub struct BasisList {
    newest: u16,
    year_count: u8,
    has_own_schedule: bool,
    /// The year of assessment that is due, if the host has given a date. It is that of the calendar, as it taxes
    /// the year before.
    due: Option<Year>,
}

impl BasisList {
    /// The newest year is the one after today's, or after the first unconfirmed year if that is later.
    pub fn new(today: Option<Date>, has_own_schedule: bool) -> Self {
        let this_year = today.map_or(0, |today| today.parts().0).max(Year::FIRST_UNCONFIRMED.get());
        let newest = Year::new(this_year + 1).map_or(this_year, Year::get);
        let year_count = (newest + 1 - Year::FIRST.get()).min(MOST_YEARS) as u8;
        let due = today.and_then(|today| Year::new(today.parts().0).ok());
        Self { newest, year_count, has_own_schedule, due }
    }

    pub fn count(self) -> u8 {
        1 + self.year_count + u8::from(self.has_own_schedule)
    }

    pub fn at(self, place: u8) -> Basis {
        match place {
            0 => Basis::Flat,
            _ if place > self.year_count => Basis::Custom,
            _ => Year::new(self.newest + 1 - u16::from(place)).map_or(Basis::Flat, Basis::Singapore),
        }
    }

    pub fn place_of(self, basis: Basis) -> Option<u8> {
        (0..self.count()).find(|&place| self.at(place) == basis)
    }

    /// Where the cursor starts when the list opens.
    pub fn opening_place(self, current: Basis) -> u8 {
        self.place_of(self.due_after(current).unwrap_or(current)).unwrap_or(0)
    }

    /// Steps round the choices. A typed year that is not among them counts as lying between flat and the newest.
    pub fn next(self, current: Basis, turn: Turn) -> Basis {
        if let Some(due) = self.due_after(current).filter(|_| turn == Turn::Forward) {
            return due;
        }
        self.at(self
            .place_of(current)
            .map_or((turn == Turn::Forward).into(), |place| turn.wrap(place, self.count())))
    }

    /// Whoever leaves the flat rate most likely wants the year that is due.
    fn due_after(self, current: Basis) -> Option<Basis> {
        self.due.filter(|_| current == Basis::Flat).map(Basis::Singapore)
    }
}
