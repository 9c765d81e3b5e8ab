use std::format;

use super::{FIRST_RELIEF_ROW, Screen};
use crate::rules::tax::{Band, Rate, Schedule, Year};
use crate::{App, Program};

impl Screen {
    pub(crate) fn check_invariants(&self) {
        assert!(self.cursor.row <= self.adding_row());
        assert!(!self.is_on_remove || (FIRST_RELIEF_ROW..self.adding_row()).contains(&self.cursor.row));
        assert_eq!(self.schedule().basis(), self.basis);
    }
}

fn app() -> App {
    App::in_program(Program::TaxResident)
}

#[test]
fn details_are_live_and_label_the_flat_rate() {
    app().press("Ana⏎10,000.50").shows("flat 15% (no country's real tax)").shows("Tax 1,500.08");
    app().press("⏎x").shows("Correct the amounts").shows("not an amount");
}

#[test]
fn a_year_shows_each_band_and_the_rebate() {
    let mut app = app();
    app.press("⏎50000⏎250⏎←").shows("not confirmed").press("←⏎15000").shows("YA 2025");
    app.shows("Chargeable 34,750.00  at 0% 0.00  at 2% 200.00  at 3.5% 166.25 Gross tax 366.25 Rebate 200.00 Tax 166.25");
    app.press("↑↑↑5000000").shows(" low bands 7,950.00  at 15% 6,000.00");
}

#[test]
fn the_rate_goes_round_flat_the_years_and_a_custom_schedule() {
    let mut app = app();
    app.set_tax_schedule(Schedule::custom([Band::new("0".parse().unwrap(), Rate::FLAT)]).unwrap());
    app.press("↓↓↓").shows("Your own").press("→").shows("Flat 15%");
    for year in 2017..=2026 {
        app.press("→").shows(&format!("YA {year}"));
    }
    app.press("→").shows("Your own").press("→←").shows("Your own");
    app.set_tax_schedule(Schedule::singapore(Year::new(2030).unwrap()));
    app.shows("YA 2030").press("←").shows("YA 2026");
}

#[test]
fn reliefs_are_added_and_removed() {
    let mut app = app();
    app.press("↑1⏎20⏎300⏎").shows("RELIEFS: 3").shows("Reliefs 321.00");
    app.press("↑↑→⏎").shows("RELIEFS: 2").shows("Reliefs 301.00");
    app.press("⌫⌫⌫⌫").shows("RELIEFS: 1").press("←↑⏎⏎").shows("Reliefs 2.00");
    app.press("5⌫↑").shows("RELIEFS: 2").press("↓⏎").shows("RELIEFS: 3");
}

#[test]
fn a_seventeenth_relief_and_an_overflow_are_refused() {
    app()
        .press("↑")
        .press(&"1⏎".repeat(18))
        .shows("RELIEFS: 16")
        .shows("at most 16 reliefs")
        .shows("Reliefs 16.00");
    app().press("↑999999999999.99⏎1").shows("the sum of the reliefs is too large");
}
