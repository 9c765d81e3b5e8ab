//! The player's date.

use chrono::{Datelike, Local};
use labcade_core::rules::Date;
use labcade_core::{App, Programs};

/// The date that `--date` gave, if it gave one.
#[derive(Clone, Copy)]
pub struct Calendar(pub Option<Date>);

impl Calendar {
    /// `None` if the system's clock is outside the years 1 to 9999.
    pub fn today(self) -> Option<Date> {
        self.0.or_else(|| {
            let now = Local::now();
            Date::new(now.year().try_into().ok()?, now.month() as u8, now.day() as u8).ok()
        })
    }

    pub fn tell(self, app: &mut App<impl Programs>) {
        if let Some(today) = self.today() {
            app.set_date(today);
        }
    }
}
