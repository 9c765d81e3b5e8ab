//! What a column can be for, and how a user says so.

use std::fmt;
use std::str::FromStr;

use crate::failure::listed;
use crate::former_sheets::cells::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Name,
    Week,
    Date,
    Start,
    Finish,
    Break,
    /// The hours of one shift.
    Hours,
    /// The pay for one shift.
    Pay,
    Mon,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
    Extra,
    /// Further hours, at one and a half times the rate.
    Overtime,
    Rate,
    Income,
    Deduction,
    Relief,
    Year,
    Over,
    Upto,
    Total,
    Ignore,
    /// How many reliefs the row has.
    Count,
}

impl Role {
    /// The roles that a user can give.
    pub const NAMED: &[Self] = {
        use Role::*;
        &[
            Name, Week, Mon, Tue, Wed, Thu, Fri, Sat, Sun, Date, Start, Finish, Break, Hours, Pay, Extra,
            Overtime, Rate, Income, Deduction, Relief, Year, Over, Upto, Total, Ignore,
        ]
    };
    pub const DAYS: [Self; 7] = [Self::Mon, Self::Tue, Self::Wed, Self::Thu, Self::Fri, Self::Sat, Self::Sun];

    /// 0 for Monday.
    pub fn day(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Mon as usize).filter(|&day| day < Self::DAYS.len())
    }

    /// What a column with this role holds, where its name may not say enough.
    pub fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Self::Extra => "money to add",
            Self::Overtime => "further hours, at time and a half",
            Self::Break => "how long an unpaid break was",
            Self::Total => "a sum to check",
            Self::Over => "where a band starts",
            Self::Upto => "where a band ends",
            Self::Ignore => "not to be read",
            _ => return None,
        })
    }

    /// Whether a file may have several such columns.
    pub fn repeats(self) -> bool {
        use Role::*;
        matches!(self, Extra | Overtime | Income | Deduction | Relief | Total | Ignore | Count)
    }

    /// Whether its numbers go into a person's result.
    pub fn is_added(self) -> bool {
        use Role::*;
        self.is_part() || matches!(self, Hours | Overtime | Income | Deduction)
    }

    /// Whether a row's total includes a column with this role.
    pub fn is_part(self) -> bool {
        use Role::*;
        matches!(self, Mon | Tue | Wed | Thu | Fri | Sat | Sun | Pay | Extra | Relief)
    }

    /// Whether its numbers are lengths of time.
    pub fn holds_hours(self, days_hold_hours: bool) -> bool {
        matches!(self, Self::Break | Self::Hours | Self::Overtime)
            || (days_hold_hours && self.day().is_some())
    }

    /// Whether its numbers are used, and so share one decimal mark and one currency.
    pub fn is_figure(self) -> bool {
        self.is_added() || matches!(self, Self::Break | Self::Rate | Self::Over | Self::Upto)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// How sure a column's role is, the surest first. Of the headings that claim a role, only the surest get it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// By `--column`.
    Chosen,
    /// The role's own name.
    Exact,
    Usual,
    Loose,
    /// Only a part of the role, or perhaps another thing: `First name`, or `Band` for a range of income.
    Part,
}

/// A kind of table: a timesheet, a roster of shifts, residents or a schedule.
pub struct Kind {
    pub roles: &'static [Role],
    /// What a header needs: each need's name for a message, and the roles that can meet the need.
    pub needs: &'static [(&'static str, &'static [Role])],
    /// The roles to list for a column of numbers that has none.
    pub suggestions: &'static [Role],
    pub claim: fn(&Heading) -> Option<(Role, Rank)>,
    /// How our own CSV starts, where it has columns that are results and have no role.
    pub own_header: &'static str,
    pub days_hold_hours: bool,
}

impl Kind {
    pub fn is_of_pay(&self) -> bool {
        self.roles.contains(&Role::Week)
    }

    pub fn is_of_shifts(&self) -> bool {
        self.roles.contains(&Role::Date)
    }
}

/// `--column HEADING=ROLE`
#[derive(Clone)]
pub struct Choice {
    pub heading: String,
    pub role: Role,
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (heading, role) = text.rsplit_once('=').ok_or("write HEADING=ROLE, as in Tips=extra")?;
        let named = Role::NAMED.iter().find(|known| known.to_string().eq_ignore_ascii_case(role.trim()));
        let role = *named.ok_or_else(|| format!("the roles are {}", listed(Role::NAMED)))?;
        Ok(Self { heading: heading.trim().to_owned(), role })
    }
}
