//! Every operator of `WeeklyPay`: `cargo run -p core --example weekly_pay`.

use std::error::Error;

use labcade_core::rules::money::Money;
use labcade_core::rules::pay::{Week, WeeklyPay};

fn record(name: &str, week: u8, days: [&str; 5]) -> Result<WeeklyPay, Box<dyn Error>> {
    let [mon, tue, wed, thu, fri] = days.map(str::parse::<Money>);
    Ok(WeeklyPay::new(name.parse()?, Week::new(week)?, [mon?, tue?, wed?, thu?, fri?])?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let ana = record("Ana", 1, ["80", "80", "92.50", "80", "64.25"])?;
    let ben = record("Ben", 2, ["70", "70", "70", "70", "70"])?;
    println!("{ana}\n\n{ben}\n");

    let [monday, ..] = ana.days();
    println!("Ana's Monday is {monday}, of a total of {}.\n", ana.total());

    println!("ana + ben is {}\n", ana.clone() + ben.clone());
    println!("ana > ben is {}, ana < ben is {}, ana == ben is {}.", ana > ben, ana < ben, ana == ben);

    let cai = record("Cai", 2, ["350", "0", "0", "0", "0"])?;
    println!("Ben and Cai differ but earn the same, so their order is {:?}.", ben.partial_cmp(&cai));

    let most = record("Dee", 1, ["999,999,999,999.99", "0", "0", "0", "0"])?;
    println!("Where + would overflow, checked_add gives {:?}.", most.checked_add(&ana));
    Ok(())
}
