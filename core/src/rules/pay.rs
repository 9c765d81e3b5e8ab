//! WeeklyPay: one person's pay for the five days of one week.

use core::cmp::Ordering;
use core::fmt;
use core::ops::Add;
use core::time::Duration;

use super::money::{Money, MoneyError};
use super::name::Name;
pub use super::range::Week;
use crate::text::{Out, Right, Text, display_as_text, text};

/// The days that are paid, in the order of [`WeeklyPay::days`].
pub const DAY_NAMES: [&str; 5] = ["Mon", "Tue", "Wed", "Thu", "Fri"];

/// The pay for `time` at an `hourly_rate`, rounded half up to the cent.
///
/// ```
/// use core::time::Duration;
/// use labcade_core::rules::pay::wage;
///
/// let shift = Duration::from_secs(7 * 3600 + 15 * 60);
/// assert_eq!(wage("12.50".parse()?, shift)?.to_string(), "90.63");
/// # Ok::<(), labcade_core::rules::money::MoneyError>(())
/// ```
pub fn wage(hourly_rate: Money, time: Duration) -> Result<Money, MoneyError> {
    wages([(hourly_rate, time)])
}

/// The pay for several times, each at its own hourly rate, rounded half up to the cent only once.
///
/// ```
/// use core::time::Duration;
/// use labcade_core::rules::pay::wages;
///
/// let quarter = ("12.50".parse()?, Duration::from_secs(15 * 60));
/// assert_eq!(wages([quarter, quarter])?.to_string(), "6.25");
/// # Ok::<(), labcade_core::rules::money::MoneyError>(())
/// ```
pub fn wages(times: impl IntoIterator<Item = (Money, Duration)>) -> Result<Money, MoneyError> {
    const HOUR: u128 = Duration::from_secs(3_600).as_nanos();
    let each = times.into_iter().map(|(rate, time)| time.as_nanos().saturating_mul(rate.cents().into()));
    let exact = each.fold(0, u128::saturating_add);
    let cents = exact.saturating_add(HOUR / 2) / HOUR;
    Money::from_cents(cents.try_into().unwrap_or(u64::MAX))
}

/// Five daily amounts whose total is in range too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Days([Money; 5]);

impl Days {
    /// Monday to Friday. Fails if their total would be above [`Money::MAX`].
    pub fn new(amounts: [Money; 5]) -> Result<Self, MoneyError> {
        let days = Self(amounts);
        Money::from_cents(days.total_cents()).map(|_| days)
    }

    /// Monday to Friday.
    pub fn amounts(&self) -> &[Money; 5] {
        &self.0
    }

    /// The sum of the five.
    pub fn total(&self) -> Money {
        Money::from_bounded_cents(self.total_cents())
    }

    /// Adds day by day. `None` if a day or the total would be above [`Money::MAX`].
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        let mut sums = self.0;
        for (sum, &amount) in sums.iter_mut().zip(&other.0) {
            *sum = sum.checked_add(amount)?;
        }
        Self::new(sums).ok()
    }

    fn total_cents(&self) -> u64 {
        self.0.iter().map(|amount| amount.cents()).sum()
    }
}

/// A name, a week of the month and five daily amounts.
///
/// `a > b` compares totals. Two different records with equal totals are
/// unordered, so that the ordering agrees with `==`.
///
/// ```
/// use labcade_core::rules::pay::{Week, WeeklyPay};
///
/// let ana = WeeklyPay::new("Ana".parse()?, Week::new(1)?, ["80".parse()?; 5])?;
/// let ben = WeeklyPay::new("Ben".parse()?, Week::new(2)?, ["70".parse()?; 5])?;
/// assert!(ana > ben);
/// assert_eq!((ana + ben).total().to_string(), "750.00");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WeeklyPay {
    name: Name,
    week: Week,
    days: Days,
}

impl WeeklyPay {
    /// `days` is Monday to Friday. Fails if their total would be above [`Money::MAX`].
    pub fn new(name: Name, week: Week, days: [Money; 5]) -> Result<Self, MoneyError> {
        Days::new(days).map(|days| Self { name, week, days })
    }

    /// Whose pay it is.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The week of the month.
    pub fn week(&self) -> Week {
        self.week
    }

    /// The amounts for Monday to Friday.
    pub fn days(&self) -> &[Money; 5] {
        self.days.amounts()
    }

    /// The week's total.
    pub fn total(&self) -> Money {
        self.days.total()
    }

    /// Adds day by day, keeping this record's name and week. `None` on overflow.
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        let days = self.days.checked_add(&other.days)?;
        Some(Self { days, ..self.clone() })
    }

    /// Says in words which of the two totals is greater.
    pub fn comparison<'a>(&'a self, other: &'a Self) -> impl fmt::Display + Text + 'a {
        Comparison([(self.name.as_str(), self.total()), (other.name.as_str(), other.total())])
    }
}

impl Add for WeeklyPay {
    type Output = Self;

    /// # Panics
    ///
    /// On overflow, as `Duration` does. Amounts that come from a user belong in
    /// [`checked_add`](Self::checked_add), which is all that Labcade calls.
    #[expect(clippy::expect_used, reason = "an operator has no way to return an error")]
    fn add(self, other: Self) -> Self {
        self.checked_add(&other).expect("overflow when adding weekly pay")
    }
}

impl PartialOrd for WeeklyPay {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match self.total().cmp(&other.total()) {
            Ordering::Equal if self != other => None,
            ordering => Some(ordering),
        }
    }
}

impl Text for Days {
    fn write(&self, out: Out<'_>) {
        for (day, amount) in DAY_NAMES.iter().zip(self.amounts()) {
            text!("  {}   {}\n", day, Right(amount, 12)).write(out);
        }
        text!("  Total {}", Right(&self.total(), 12)).write(out);
    }
}

impl Text for WeeklyPay {
    fn write(&self, out: Out<'_>) {
        text!("{}, week {}\n{}", self.name.as_str(), self.week.get(), self.days).write(out);
    }
}

display_as_text!(WeeklyPay);

/// Two names with their totals.
struct Comparison<'a>([(&'a str, Money); 2]);

impl Text for Comparison<'_> {
    fn write(&self, out: Out<'_>) {
        let Comparison([first, second]) = *self;
        let ((name, greater), (_, lesser)) = match first.1.cmp(&second.1) {
            Ordering::Equal => return "The two totals are equal.".write(out),
            Ordering::Greater => (first, second),
            Ordering::Less => (second, first),
        };
        text!("{}'s total is greater, by {}.", name, greater.excess_over(lesser)).write(out)
    }
}

display_as_text!(Comparison<'_>);
