//! The three kinds of file, and the headings that need no `--column`.

use chrono::{Datelike, NaiveDate};

use super::Role::*;
use super::{Kind, Rank, Role, relief_headings};
use crate::sheets::cells::week::{MONTHS, ORDINALS};
use crate::sheets::cells::{Heading, is_among};

pub const PAY: Kind = Kind {
    roles: &[Name, Week, Mon, Tue, Wed, Thu, Fri, Sat, Sun, Extra, Overtime, Rate, Total, Ignore],
    needs: &[("name", &[Name]), ("a day (mon to sun)", &Role::DAYS)],
    suggestions: &[Extra, Overtime, Ignore],
    claim: |heading| named(heading, NAMES).or_else(|| named(heading, PAY_NAMES)).or_else(|| day(heading)),
    own_header: "name,weeks,mon",
    days_hold_hours: false,
};

pub const HOURS: Kind = Kind {
    claim: |heading| (PAY.claim)(heading).or_else(|| named(heading, HOURS_NAMES)),
    days_hold_hours: true,
    ..PAY
};

pub const TAX: Kind = Kind {
    roles: &[Name, Income, Deduction, Relief, Total, Year, Ignore],
    needs: &[("name", &[Name]), ("income", &[Income])],
    suggestions: &[Income, Relief, Deduction, Ignore],
    claim: |heading| {
        let by_name = named(heading, NAMES).or_else(|| named(heading, TAX_NAMES));
        by_name.or_else(|| Some((relief_headings::role(heading)?, Rank::Exact))).or_else(|| numbered(heading))
    },
    own_header: "name,income,deductions,reliefs,chargeable,gross_tax,rebate,tax",
    days_hold_hours: false,
};

pub const SCHEDULE: Kind = Kind {
    roles: &[Over, Upto, Rate, Ignore],
    needs: &[("a threshold (over or upto)", &[Over, Upto]), ("rate", &[Rate])],
    suggestions: &[Over, Upto, Rate, Ignore],
    claim: |heading| named(heading, SCHEDULE_NAMES),
    own_header: "",
    days_hold_hours: false,
};

pub const HOUR_WORDS: &str = "hours|hrs|hr|h";

type Names = &'static [(Role, Rank, &'static str)];

const NAMES: Names = &[
    (Name, Rank::Exact, "name"),
    (Name, Rank::Usual, "names|# name|full name|employee name|staff name|worker name|name of employee"),
    (Name, Rank::Usual, "taxpayer name|resident name|client name"),
    (
        Name,
        Rank::Loose,
        "employee|employees|staff|staff member|team member|worker|person|taxpayer|resident|client",
    ),
    (Name, Rank::Part, NAME_PARTS[0]),
    (Name, Rank::Part, NAME_PARTS[1]),
    (Name, Rank::Part, NAME_PARTS[2]),
];

/// In the order in which they are joined.
pub const NAME_PARTS: [&str; 3] =
    ["first name|given name|forename", "middle name", "last name|surname|family name"];

const PAY_NAMES: Names = &[
    (Week, Rank::Exact, "week"),
    (Week, Rank::Usual, "wk|week no|week number|week #|wk no|wk #"),
    (
        Week,
        Rank::Loose,
        "week of|week ending|week ended|week starting|week beginning|week commencing|w e|w c|date",
    ),
    (Extra, Rank::Exact, "extra|extras|extra pay"),
    (Rate, Rank::Exact, "rate"),
    (
        Rate,
        Rank::Usual,
        "hourly rate|hourly pay|hourly wage|hourly|pay rate|rate per hour|rate hr|rate h|per hour",
    ),
    (
        Total,
        Rank::Exact,
        "total|totals|sum|week total|weekly total|total pay|weekly pay|gross pay|gross|pay|wages",
    ),
];

const HOURS_NAMES: Names = &[(Total, Rank::Exact, "hours|hrs|total hours|total hrs|hours worked")];

/// A bonus, CPF or a donation is left to `--column`: it may be counted already, or count only in part.
/// So is `Total deductions`, which may include the reliefs.
const TAX_NAMES: Names = &[
    (Income, Rank::Exact, "income"),
    (Income, Rank::Usual, "annual income|yearly income|income for the year|total income|gross income"),
    (Income, Rank::Usual, "total annual income|gross annual income|annual gross income"),
    (Income, Rank::Loose, "salary|annual salary|employment income|trade income|business income"),
    (Income, Rank::Loose, "rental income|interest income|pension income|other income"),
    (Deduction, Rank::Exact, "deduction|deductions|other deduction|other deductions"),
    (Year, Rank::Exact, "year|ya|year of assessment|assessment year|tax year"),
    (Total, Rank::Exact, "total"),
];

const SCHEDULE_NAMES: Names = &[
    (Over, Rank::Exact, "over"),
    (Over, Rank::Usual, "above|income over|income above|threshold"),
    (Over, Rank::Loose, "from|income from|lower limit|lower bound|min"),
    (Upto, Rank::Exact, "up to|to|income up to|income to|upper limit|upper bound|max"),
    (Rate, Rank::Exact, "rate|rate %"),
    (
        Rate,
        Rank::Usual,
        "tax rate|tax rate %|income tax rate|income tax rate %|marginal rate|marginal rate %",
    ),
    (Rate, Rank::Loose, "percent|percentage|%"),
];

const DAY_NAMES: [&str; 7] = [
    "mon|monday",
    "tue|tues|tuesday",
    "wed|weds|wednesday",
    "thu|thur|thurs|thursday",
    "fri|friday",
    "sat|saturday",
    "sun|sunday",
];

fn named(heading: &Heading, names: Names) -> Option<(Role, Rank)> {
    names.iter().find(|(.., names)| heading.is(names)).map(|&(role, rank, _)| (role, rank))
}

/// `Income 2` and `Deduction 2`. `Income 2024` may be another year's, and `Income (£000)` is in thousands.
fn numbered(heading: &Heading) -> Option<(Role, Rank)> {
    match heading
        .as_str()
        .split_once(' ')
        .filter(|(_, number)| number.len() < 3 && number.parse::<u8>().is_ok())?
    {
        ("income", _) => Some((Income, Rank::Loose)),
        ("deduction", _) => Some((Deduction, Rank::Exact)),
        _ => None,
    }
}

/// `Mon`, `Mon 1/12`, `Monday hours` or `2026-12-07`, but not `Mon OT`.
pub fn day(heading: &Heading) -> Option<(Role, Rank)> {
    if let Some(day) = DAY_NAMES.iter().position(|names| heading.is(names)) {
        return Some((Role::DAYS[day], Rank::Exact));
    }
    let is_filler = |word: &&str| {
        word.parse::<u16>().is_ok()
            || [MONTHS, ORDINALS, HOUR_WORDS, "pay"].iter().any(|known| is_among(word, known))
    };
    let mut words = heading.words().filter(|word| !is_filler(word));
    let day = match (words.next(), words.next()) {
        (Some(word), None) => DAY_NAMES.iter().position(|names| is_among(word, names)),
        (None, _) => day_of_date(heading),
        _ => None,
    };
    Some((Role::DAYS[day?], Rank::Usual))
}

/// The day of the week of a date that starts with its year, as a workbook's do. Monday is 0.
fn day_of_date(heading: &Heading) -> Option<usize> {
    let numbers: Vec<u16> = heading.words().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [year @ 1900..=2999, month, day] = numbers[..] else { return None };
    let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())?;
    Some(date.weekday().num_days_from_monday() as usize)
}
