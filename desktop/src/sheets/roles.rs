//! What a column can be for. One table describes each role, and is the place to add a heading.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::Words;
use super::cells::date::Written;

/// What a file is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Pay,
    Tax,
    Schedule,
}

/// The kind of value in a role's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Label,
    When,
    Clock,
    /// A length of time.
    Length,
    /// Money that goes into a result.
    Amount,
    /// A number that a result depends on or is held against, but which is never added up.
    Figure,
}

pub struct About {
    pub role: ColumnRole,
    /// Its name in `--column`.
    pub flag: &'static str,
    pub subjects: &'static [Subject],
    pub holds: Holds,
    /// Whether several headings of one table may have it.
    pub repeats: bool,
    /// As an answer words it.
    pub meaning: &'static str,
    /// The headings that mean nothing else, and those that have the role only in a table with none of the first.
    headings: [&'static str; 2],
}

const PAY: &[Subject] = &[Subject::Pay];
const TAX: &[Subject] = &[Subject::Tax];
const BANDS: &[Subject] = &[Subject::Schedule];
const PEOPLE: &[Subject] = &[Subject::Pay, Subject::Tax];
const ANY: &[Subject] = &[Subject::Pay, Subject::Tax, Subject::Schedule];

macro_rules! roles {
    ($($role:ident $flag:literal, $subjects:ident, $holds:ident, repeats: $repeats:literal, $meaning:literal, $headings:expr;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum ColumnRole { $($role),* }

        pub const ROLES: &[About] = &[$(About {
            role: ColumnRole::$role, flag: $flag, subjects: $subjects, holds: Holds::$holds, repeats: $repeats,
            meaning: $meaning, headings: $headings,
        }),*];
    };
}

// `headings.rs` has the words that may be added to these, and the headings of days and of reliefs.
roles! {
    Name "name", PEOPLE, Label, repeats: false, "the name",
        ["name|names|employee name|staff name|worker name|name employee|name staff|display name|member name|\
          team member name|taxpayer name|resident name|emp name|crew name|nama|姓名",
         "employee|employees|staff|staff member|team member|member|worker|person|user|crew|who|part timer|\
          taxpayer|resident|mitarbeiter|员工"];
    Week "week", PAY, When, repeats: false, "the week",
        ["week|wk|week number|week no|week #|wk no|wk #",
         "week ending|week ended|week starting|week start|week beginning|week commencing|we|wc"];
    Month "month", PAY, When, repeats: false, "the month", ["month", ""];
    Weekday "weekday", PAY, When, repeats: false, "the day of the week", ["day|weekday|day week", ""];
    Date "date", PAY, When, repeats: false, "the shift's date",
        ["date|date worked|day date|date day|datum|tarikh|日期", "start date|date in|in date|clock in date|spent on"];
    Day "mon to sun", PAY, Amount, repeats: true, "a day's hours or pay", ["", ""];
    Start "start", PAY, Clock, repeats: true, "when the shift started",
        ["start|started|begin|in|on|clock in|clocked in|clock on|check in|punch in|sign in|signed in|sign on|\
          log in|call|report|reporting|from|arrived|arrival|von|beginn|上班", ""];
    Finish "finish", PAY, Clock, repeats: true, "when the shift finished",
        ["finish|finished|end|ended|stop|out|clock out|clocked out|clock off|check out|punch out|sign out|\
          signed out|sign off|log out|release|wrap|to|until|till|left|departure|bis|ende|下班", ""];
    FinishDate "finish-date", PAY, When, repeats: false, "the date on which the shift finished",
        ["end date|finish date|stop date|date out|out date|clock out date", ""];
    Break "break", PAY, Length, repeats: true, "how long an unpaid break was",
        ["break|breaks|lunch|lunch break|meal break|unpaid break|unpaid breaks|unpaid lunch|break unpaid|\
          unpaid meal break|pause", ""];
    BreakStart "break-start", PAY, Clock, repeats: true, "when an unpaid break started",
        ["break start|lunch start|meal start|break from|lunch from|break out|lunch out|meal out", ""];
    BreakEnd "break-end", PAY, Clock, repeats: true, "when an unpaid break ended",
        ["break end|lunch end|meal end|break to|lunch to|break in|lunch in|meal in|break finish", ""];
    Hours "hours", PAY, Length, repeats: false, "the hours that are paid",
        ["hours|hrs|paid hours|hours paid|total paid hours|payable hours|net hours|paid hrs|net hrs|stunden|工时",
         "hours worked|hrs worked|worked hours|working hours|total hours|total hrs|total hours worked|\
          number hours|duration|work time|time spent|time spent seconds|time spent minutes|hours for calculation|time worked|total time|regular hours|normal hours|basic hours|\
          ordinary hours|reg hours|reg hrs|normal hrs|minutes|mins|minutes worked|dauer"];
    Pay "pay", PAY, Amount, repeats: false, "what the row pays",
        ["pay|shift pay",
         "amount|wage|wages|earnings|earned|gross|gross pay|total pay|amount paid|total wages|estimated wages|\
          estimated pay|est pay|cost|labor cost|labour cost|total labor cost|fee|payout|betrag"];
    Extra "extra", PAY, Amount, repeats: true, "money to add", ["extra|extras|extra pay", ""];
    Overtime "overtime", PAY, Length, repeats: true, "further hours, paid at time and a half", ["", ""];
    OvertimeWithin "overtime-within", PAY, Length, repeats: true,
        "hours that are counted already, and earn half the rate again", ["", ""];
    Rate "rate", PAY, Figure, repeats: false, "the wage for an hour",
        ["hourly rate|hourly pay|hourly wage|hourly|rate hourly|pay rate|rate pay|wage rate|hourly pay rate|\
          hour rate|hr rate|basic hourly rate|base hourly rate|normal hourly rate|regular hourly rate|\
          standard hourly rate|stundenlohn|时薪", "rate|base rate|basic rate"];
    Income "income", TAX, Amount, repeats: true, "income for the year",
        ["income|total income|gross income|assessable income",
         "salary|gross salary|basic salary|base salary|gross pay|earnings|wages|employment income|trade income|\
          business income|rental income|interest income|pension income|other income|bonus|commission|\
          director fee|director fees|chargeable income|taxable income"];
    Deduction "deduction", TAX, Amount, repeats: true, "an amount to deduct as it is, outside any cap",
        ["deduction|deductions|other deduction|other deductions|allowable deductions|allowable expenses|\
          employment expenses", ""];
    Donation "donation", TAX, Amount, repeats: true, "an approved gift, deducted at 250% under a Singapore year",
        ["donation|donations|approved donation|approved donations|charitable donations", ""];
    Relief "relief", TAX, Amount, repeats: true, "a relief", ["", ""];
    Rebate "rebate", TAX, Amount, repeats: true, "a personal rebate, which comes off the tax",
        ["parenthood tax rebate|parenthood rebate|ptr|personal rebate", ""];
    Year "year", TAX, When, repeats: false, "the year of assessment",
        ["ya|year assessment|assessment year", "year|tax year"];
    Over "over", BANDS, Amount, repeats: false, "where a band starts",
        ["over|above|income over|income above|threshold|from|income from|lower limit|lower bound|min",
         "range|band|bracket|slab|income|taxable income|chargeable income|income range|income band|\
          income bracket|income slab|tax band|tax bracket|tax slab"];
    Upto "upto", BANDS, Amount, repeats: false, "where a band ends",
        ["up to|to|income up to|income to|upper limit|upper bound|max", ""];
    Percent "rate", BANDS, Figure, repeats: false, "a band's rate",
        ["rate|rate %|tax rate|tax rate %|income tax rate|income tax rate %|marginal rate|marginal rate %",
         "percent|percentage|%"];
    Total "total", PEOPLE, Figure, repeats: true, "a sum to check",
        ["total|totals|sum|subtotal|week total|weekly total|month total|monthly total|day total|daily total|\
          running total|grand total|weekly pay|gesamt|summe", ""];
    Ignore "ignore", ANY, Label, repeats: true, "nothing that changes the result", ["", ""];
}

impl ColumnRole {
    pub fn about(self) -> &'static About {
        &ROLES[self as usize]
    }

    pub fn holds(self) -> Holds {
        self.about().holds
    }

    /// Whether a row with such a cell has work, pay or income in it.
    pub fn is_work(self) -> bool {
        matches!(self.holds(), Holds::Clock | Holds::Length | Holds::Amount)
    }
}

/// What a heading says of its column.
#[derive(Clone, Copy)]
pub struct Claim {
    pub role: ColumnRole,
    pub is_fallback: bool,
    /// The day that the column is for, where the days go across the top.
    pub day: Option<Written>,
}

impl Claim {
    /// Whether the column says that it holds all of its role, as `Total income` does, and so adds to no other.
    pub fn is_whole(self) -> bool {
        match self.role {
            ColumnRole::Income => !self.is_fallback,
            ColumnRole::Relief => self.is_fallback,
            role => !role.about().repeats,
        }
    }
}

/// Every heading in the table of roles, with a subject that it is for and its claim.
fn headings() -> impl Iterator<Item = (&'static str, Subject, Claim)> {
    let lists =
        ROLES.iter().flat_map(|about| [(about, about.headings[0], false), (about, about.headings[1], true)]);
    lists.flat_map(|(about, list, is_fallback)| {
        let claim = Claim { role: about.role, is_fallback, day: None };
        let of_subject =
            move |&subject| list.split_terminator('|').map(move |heading| (heading, subject, claim));
        about.subjects.iter().flat_map(of_subject)
    })
}

/// The claim of a heading that is in the table of roles. Spaces make no difference.
pub fn listed_claim(heading: &Words, subject: Subject) -> Option<Claim> {
    static CLAIMS: LazyLock<HashMap<(Subject, String), Claim>> = LazyLock::new(|| {
        headings().map(|(heading, subject, claim)| ((subject, heading.replace(' ', "")), claim)).collect()
    });
    CLAIMS.get(&(subject, heading.as_str().replace(' ', ""))).copied()
}

/// Whether `word` may be in a listed heading, as a letter of `W/E` is. Most of a file's text has no such word.
pub fn is_of_a_heading(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let words = headings().flat_map(|(heading, ..)| heading.split(' ').chain([heading]));
        words.map(|word| word.replace(' ', "")).collect()
    });
    word.chars().count() == 1 || WORDS.contains(word)
}
