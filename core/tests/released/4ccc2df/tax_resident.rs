//! One resident under two schedules: `cargo run -p core --example tax_resident`.

use std::error::Error;

use labcade_core::rules::tax::{Schedule, TaxResident, Year};

fn main() -> Result<(), Box<dyn Error>> {
    let mut ana = TaxResident::new("Ana".parse()?, "50,000".parse()?);
    ana.set_deductions("250".parse()?);
    for relief in ["1,000", "10,000", "4,000"] {
        ana.add_relief(relief.parse()?)?;
    }
    println!("{}\n", ana.details(&Schedule::flat()));
    println!("{}", ana.details(&Schedule::singapore(Year::new(2025)?)));
    Ok(())
}
