//! One program's rules with no screen, for `tests/flash_sizes.sh` to weigh. `RULES` names it at build time.

#![no_std]
#![no_main]

use core::hint::black_box;

use labcade_core::rules::key::{Direction, Field, Game, Holes};
use labcade_core::rules::money::Money;
use labcade_core::rules::pay::Days;
use labcade_core::rules::rally::{Map, Race, Size};
use labcade_core::rules::rng::{Pcg, Stream};
use labcade_core::rules::tax::{Schedule, Year};

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        // `black_box` stands for a host's input and output, so that nothing is worked out at build time.
        let (seed, amount) = black_box((0, "0"));
        match option_env!("RULES") {
            Some("Rally") => rally(seed),
            Some("FindMyKey") => find_my_key(seed),
            Some("WeeklyPay") => _ = black_box(weekly_pay([amount; 5])),
            Some("TaxResident") => _ = black_box(tax(amount)),
            _ => {}
        }
    }
}

fn rally(seed: u64) {
    let mut rng = Pcg::new(seed, Stream::RallyMap);
    let map = Map::deal(black_box(Size::default()), &mut rng);
    black_box(map.odds().best_column());
    let mut race = Race::new(map);
    while black_box(race.step(&mut rng)).is_some() {}
}

fn find_my_key(seed: u64) {
    let mut game = Game::new(Field::from_seed(black_box(Holes::default()), seed));
    while game.end().is_none() {
        black_box(game.step(black_box(Direction::Up)));
    }
}

fn weekly_pay(days: [&str; 5]) -> Option<Money> {
    let [mon, tue, wed, thu, fri] = black_box(days).map(|day| day.parse().ok());
    Some(Days::new([mon?, tue?, wed?, thu?, fri?]).ok()?.total())
}

fn tax(income: &str) -> Option<Money> {
    let schedule = Schedule::singapore(Year::new(black_box(2025)).ok()?);
    Some(schedule.assess(income.parse().ok()?, black_box(Money::ZERO), black_box(Money::ZERO)).tax)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
