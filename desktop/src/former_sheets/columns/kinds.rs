//! The kinds of table, and the headings that need no `--column`.

use chrono::NaiveDate;

use super::Role::*;
use super::{Kind, Rank, Role, relief_headings};
use crate::former_sheets::cells::date::day_of_week;
use crate::former_sheets::cells::week::{DAY_NAMES, MONTHS, ORDINALS};
use crate::former_sheets::cells::{Heading, is_among};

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

pub const SHIFTS: Kind = Kind {
    roles: &[Name, Week, Date, Start, Finish, Break, Hours, Pay, Extra, Overtime, Rate, Total, Ignore],
    // A start's cell may hold the date too.
    needs: &[
        ("name", &[Name]),
        ("date", &[Date, Start]),
        ("start and finish, hours or pay", &[Start, Hours, Pay]),
    ],
    suggestions: &[Extra, Overtime, Break, Start, Finish, Ignore],
    claim: |heading| {
        let by_name = [NAMES, SHIFT_NAMES, PAY_NAMES].into_iter().find_map(|names| named(heading, names));
        by_name.or_else(|| unpaid_break(heading))
    },
    own_header: "",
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
pub const MINUTE_WORDS: &str = "minutes|minute|mins|min|m";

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

/// The headings of a name's parts, in the order in which the parts are joined.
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

const SHIFT_NAMES: Names = &[
    (Date, Rank::Exact, "date"),
    (Date, Rank::Usual, "shift date|work date|date worked|date in|in date|clock in date"),
    (Date, Rank::Loose, "day|start date"),
    (Start, Rank::Exact, "start|start time|shift start|started|begin"),
    (
        Start,
        Rank::Usual,
        "in|time in|in time|clock in|clock in time|clocked in|check in|punch in|sign in|from",
    ),
    (Finish, Rank::Exact, "finish|finish time|shift finish|finished|end|end time|shift end"),
    (
        Finish,
        Rank::Usual,
        "out|time out|out time|clock out|clock out time|clocked out|check out|punch out|sign out|to|until",
    ),
    (Hours, Rank::Exact, "hours|hrs|paid hours"),
    (Hours, Rank::Usual, "hours worked|worked hours|total hours|total hrs|duration"),
    (Pay, Rank::Exact, "pay|shift pay"),
    (Pay, Rank::Usual, "amount|wage|wages|earnings|gross pay|total pay"),
];

const HOURS_NAMES: Names = &[(Total, Rank::Exact, "hours|hrs|total hours|total hrs|hours worked")];

/// A bonus, CPF or a donation is left to `--column`: it may be counted already, or count only in part.
/// `Total deductions` is left to `--column` too, as it may include the reliefs.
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
    (Over, Rank::Part, "range|band|bracket|slab|income|taxable income|chargeable income"),
    (Over, Rank::Part, "income range|income band|income bracket|income slab|tax band|tax bracket|tax slab"),
    (Upto, Rank::Exact, "up to|to|income up to|income to|upper limit|upper bound|max"),
    (Rate, Rank::Exact, "rate|rate %"),
    (
        Rate,
        Rank::Usual,
        "tax rate|tax rate %|income tax rate|income tax rate %|marginal rate|marginal rate %",
    ),
    (Rate, Rank::Loose, "percent|percentage|%"),
];

fn named(heading: &Heading, names: Names) -> Option<(Role, Rank)> {
    names.iter().find(|(.., names)| heading.is(names)).map(|&(role, rank, _)| (role, rank))
}

/// `Break`, `Lunch (min)` or `Unpaid break in hours`, but not `Paid break` or `Break start`.
fn unpaid_break(heading: &Heading) -> Option<(Role, Rank)> {
    let is_filler = |word: &&str| {
        [HOUR_WORDS, MINUTE_WORDS, "in|unpaid|length|mm|hh"].iter().any(|known| is_among(word, known))
    };
    let words: Vec<&str> = heading.words().filter(|word| !is_filler(word)).collect();
    let is_a_time_of_day = heading.words().next_back() == Some("in");
    (is_among(&words.concat(), "break|breaks|breaktime|lunch|lunchbreak|mealbreak") && !is_a_time_of_day)
        .then_some((Break, Rank::Exact))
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

/// `Mon`, `Mon 1st`, `Monday hours`, `2026-12-07` or, with a remark, `Fri (PH)`, but not `Mon OT`.
pub fn day(heading: &Heading) -> Option<(Role, Rank)> {
    if let Some(day) = DAY_NAMES.iter().position(|names| heading.is(names)) {
        return Some((Role::DAYS[day], Rank::Exact));
    }
    match dated_day(heading) {
        Some(day) => Some((Role::DAYS[day], Rank::Usual)),
        None => Some((Role::DAYS[dated_day(&heading.without_remark()?)?], Rank::Loose)),
    }
}

/// The day of the week in a heading such as `Mon 1st` or `2026-12-07`. Monday is 0.
fn dated_day(heading: &Heading) -> Option<usize> {
    let is_number = |word: &str| word.parse::<u16>().is_ok();
    let is_filler = |&(before, word): &(&str, &str)| {
        is_number(word)
            || (is_number(before) && is_among(word, ORDINALS))
            || [MONTHS, HOUR_WORDS, "pay"].iter().any(|known| is_among(word, known))
    };
    let pairs = [""].into_iter().chain(heading.words()).zip(heading.words());
    let mut words = pairs.filter(|pair| !is_filler(pair)).map(|(_, word)| word);
    match (words.next(), words.next()) {
        (Some(word), None) => DAY_NAMES.iter().position(|names| is_among(word, names)),
        (None, _) => day_of_date(heading),
        _ => None,
    }
}

/// The day of the week of a date that starts with its year, as a workbook's do. Monday is 0.
fn day_of_date(heading: &Heading) -> Option<usize> {
    let numbers: Vec<u16> = heading.words().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [year @ 1900..=2999, month, day] = numbers[..] else { return None };
    NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()).map(day_of_week)
}
