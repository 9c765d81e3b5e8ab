//! `serde` for the rules' values. Each is read through its own constructor, so none can be out of range.

use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use heapless::Vec;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::key::{self, Direction, Holes, Level};
use super::money::Money;
use super::name::Name;
use super::pay::{Days, Week, WeeklyPay};
use super::rally::{self, Size};
use super::tax::{Band, Basis, Rate, Schedule, TaxError, TaxResident, Year};
use super::{Code, Date};

struct Parsed<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for Parsed<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// As a string, by `Display` and `FromStr`.
macro_rules! as_text {
    ($($type:ty: $what:literal),* $(,)?) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // The alternate form of an amount has no commas.
                serializer.collect_str(&format_args!("{self:#}"))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parsed($what, PhantomData))
            }
        }
    )*};
}

// A bare number would be an amount in cents to one reader and in dollars to the next.
as_text! {
    Money: "an amount", Rate: "a rate", Name: "a name", Date: "a date", Direction: "a direction", Level: "a level",
    Code: "a code", key::Deal: "a code", rally::Round: "a code", key::Field: "a field", rally::Map: "a map",
}

/// Serialises a type as a plainer type. `$there` converts to the plain type, and `$back` checks and converts back.
macro_rules! by_way_of {
    ($type:ty, $plain:ty, $there:expr, $back:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let there: fn(&Self) -> $plain = $there;
                there(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$plain>::deserialize(deserializer).map($back)?.map_err(D::Error::custom)
            }
        }
    };
}

by_way_of!(Size, u8, |size| size.get(), Size::new);
by_way_of!(Holes, u8, |holes| holes.get(), Holes::new);
by_way_of!(Week, u8, |week| week.get(), Week::new);
by_way_of!(Year, u16, |year| year.get(), Year::new);
by_way_of!(Days, [Money; 5], |days| *days.amounts(), Days::new);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainPay {
    name: Name,
    week: Week,
    days: [Money; 5],
}

by_way_of!(
    WeeklyPay,
    PlainPay,
    |pay| PlainPay { name: pay.name().clone(), week: pay.week(), days: *pay.days() },
    |PlainPay { name, week, days }| WeeklyPay::new(name, week, days)
);

// A misspelt field is refused, as it would otherwise leave its amount out of the tax.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainResident<Rebate: Default + PartialEq> {
    name: Name,
    income: Money,
    #[serde(default)]
    deductions: Money,
    #[serde(default)]
    reliefs: Vec<Money, { TaxResident::MAX_RELIEFS }>,
    /// A binary format reads fields by their places, and released data has none for a rebate. There it is `()`.
    #[serde(default, skip_serializing_if = "is_default")]
    rebate: Rebate,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl<Rebate: Default + PartialEq> PlainResident<Rebate> {
    fn of(resident: &TaxResident, rebate: Rebate) -> Self {
        Self {
            rebate,
            name: resident.name().clone(),
            income: resident.income(),
            deductions: resident.deductions(),
            reliefs: Vec::from_slice(resident.reliefs()).unwrap_or_default(),
        }
    }

    fn check(self, rebate: Money) -> Result<TaxResident, TaxError> {
        let mut resident = TaxResident::new(self.name, self.income);
        resident.set_deductions(self.deductions);
        resident.set_rebate(rebate);
        self.reliefs.iter().try_for_each(|&relief| resident.add_relief(relief)).map(|()| resident)
    }
}

impl Serialize for TaxResident {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            PlainResident::of(self, self.rebate()).serialize(serializer)
        } else if self.rebate() == Money::ZERO {
            PlainResident::of(self, ()).serialize(serializer)
        } else {
            Err(serde::ser::Error::custom("a personal rebate can be written only in a human-readable format"))
        }
    }
}

impl<'de> Deserialize<'de> for TaxResident {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let checked = if deserializer.is_human_readable() {
            let plain = PlainResident::<Money>::deserialize(deserializer)?;
            let rebate = plain.rebate;
            plain.check(rebate)
        } else {
            PlainResident::<()>::deserialize(deserializer)?.check(Money::ZERO)
        };
        checked.map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainBand {
    over: Money,
    rate: Rate,
}

by_way_of!(Band, PlainBand, |band| PlainBand { over: band.over(), rate: band.rate() }, |band| {
    Ok::<_, TaxError>(Band::new(band.over, band.rate))
});

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PlainSchedule {
    Flat,
    Singapore(Year),
    Custom(Vec<Band, { Schedule::MAX_BANDS }>),
}

impl PlainSchedule {
    fn of(schedule: &Schedule) -> Self {
        match schedule.basis() {
            Basis::Flat => Self::Flat,
            Basis::Singapore(year) => Self::Singapore(year),
            Basis::Custom => Self::Custom(Vec::from_slice(schedule.bands()).unwrap_or_default()),
        }
    }

    fn check(self) -> Result<Schedule, TaxError> {
        match self {
            Self::Flat => Ok(Schedule::flat()),
            Self::Singapore(year) => Ok(Schedule::singapore(year)),
            Self::Custom(bands) => Schedule::custom(bands),
        }
    }
}

by_way_of!(Schedule, PlainSchedule, PlainSchedule::of, PlainSchedule::check);
