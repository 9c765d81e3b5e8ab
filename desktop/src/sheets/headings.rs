//! What one heading claims for its column: a listed heading with harmless words added, a day, or a relief.

use super::cells::date::{Written, is_date_word};
use super::cells::{Vocabulary, is_among, length, split_currency_off};
use super::roles::{Claim, is_of_a_heading, listed_claim};
use super::{ColumnRole, Holds, Subject, Words, signs};
use crate::money_text::Currency;

/// These say how a heading's values are written, and nothing of what they are.
const FILLERS: &str = "timesheet|timecard|actual|local|the|of|s|decimal|hh|mm|ss|dd|yy|yyyy|as|no|#";
/// The words that may be added to a heading of each kind.
const HARMLESS: [(Holds, &str); 5] = [
    (Holds::Label, "full|legal|your|per|in|nric|ic|passport"),
    (Holds::When, "shift|work|lesson|session|class|job|visit|duty|event|service|log"),
    (
        Holds::Clock,
        "time|shift|work|duty|lesson|session|class|job|date|at|am|pm|morning|afternoon|evening|what|did|you",
    ),
    (Holds::Length, "time|shift|work|duty|lesson|teaching|length|duration|taken|less|total|in"),
    (
        Holds::Amount,
        "total|due|payable|owed|amount|claimed|less|annual|yearly|for|per|year|pa|p|a|ya|fy|lesson|session|job|work|related",
    ),
];

/// The headings of a name's parts, in the order in which the parts are joined.
const NAME_PARTS: [&str; 3] = [
    "first name|firstname|first|fname|given name|forename|vorname",
    "middle name",
    "last name|lastname|last|lname|surname|family name|nachname",
];
/// Beside a column of clients, such a person may be the one who is paid or the one who pays.
pub static TRADES: Vocabulary = Vocabulary::new(
    "cleaner|helper|tutor|teacher|instructor|coach|trainer|driver|rider|carer|caregiver|nurse|\
    locum|doctor|therapist|stylist|guard|officer|barista|promoter|technician|labourer|operative|mover|casual|\
    assistant|contractor|freelancer|temp|intern|apprentice|trainee|packer|picker|loader|courier|receptionist|\
    cashier|waiter|waitress|server|bartender|cook|chef|baker|usher|steward|marshal|lifeguard|invigilator|\
    marker|lecturer|facilitator|nanny|babysitter|housekeeper|gardener|painter|plumber|electrician|carpenter|\
    mechanic|installer|operator|groomer|walker|barber|beautician|physio|pharmacist|dentist|interpreter|\
    support worker|care worker|care assistant|security guard|security officer|laborer|subcontractor",
);

/// Before `relief`, as in `Tax after relief`, these words mean that the column is not a relief.
const BEFORE_NO_RELIEF: &str = "after|before|less|minus|net|excl|excluding|chargeable|taxable|unused|remaining|\
    max|maximum|average|last|previous|prior|%|number|count|num|many|saved|post";
/// These do so straight after `relief`, as in `Relief cap`.
const AFTER_NO_RELIEF: &str = "cap|limit|balance|left|unused|remaining|rate|ratio|percent|percentage|%|\
    saving|savings|code|id|type|year|last|previous|prior|count|qty";
/// These words do not say which relief a column holds.
const VAGUE: &str = "relief|reliefs|the|all|of|tax|overall|combined|aggregate|amount|value|claim|claimed|allowed|\
    allowable|applied|granted|used|after|before|cap|capped|final|total|totals|subtotal|grand|sum|less";

pub fn claim(title: &str, subject: Subject) -> Option<Claim> {
    let bare = split_currency_off(title).0;
    let before_remark = title.split(['(', '[', '（']).next()?;
    let words = Words::of(&bare.replace(['$', '£', '€'], " pay "));
    let person = words.without("name|of|s");
    let role = |role: ColumnRole, is_fallback: bool| Some(Claim { role, is_fallback, day: None });
    let claim = match subject {
        Subject::Schedule => listed(&words, subject),
        _ if name_part(&words).is_some() => role(ColumnRole::Name, true),
        Subject::Tax if person.is("client|agent") || TRADES.has(person.as_str()) => {
            role(ColumnRole::Name, true)
        }
        Subject::Tax => listed(&words, subject).or_else(|| relief(&words)),
        Subject::Pay if TRADES.has(person.as_str()) => role(ColumnRole::Name, true),
        Subject::Pay if is_hourly_rate(&words) => role(ColumnRole::Rate, false),
        Subject::Pay => day(bare).or_else(|| listed(&words, subject)).or_else(|| day(before_remark)),
    };
    // A remark in brackets may change what a number means, but not what a name or a date is.
    let is_no_number =
        |claim: &Claim| matches!(claim.role.holds(), Holds::Label | Holds::When | Holds::Clock);
    let claim = claim.or_else(|| listed(&Words::of(before_remark), subject).filter(is_no_number));
    // A heading in two languages, such as `姓名 Name`, is read by its English, unless the rest has a sign.
    let is_ideograph = |character: char| ('\u{4e00}'..='\u{9fff}').contains(&character);
    let is_bilingual = title.contains(is_ideograph) && !signs::is_in_remark(&words, subject);
    let claim = claim
        .or_else(|| is_bilingual.then(|| self::claim(title.replace(is_ideograph, "").trim(), subject))?);
    // `Employee?` holds a yes or a no.
    claim.filter(|claim| !title.ends_with('?') || claim.role.holds() == Holds::Clock)
}

fn listed(heading: &Words, subject: Subject) -> Option<Claim> {
    if !heading.iter().any(is_of_a_heading) {
        return None;
    }
    // `Staff no.` is no name, though `No. of hours` is the hours.
    let plain = if heading.ends_with("no|#") { heading.clone() } else { heading.without(FILLERS) };
    let exact = listed_claim(heading, subject).or_else(|| listed_claim(&plain, subject));
    exact.or_else(|| {
        HARMLESS.into_iter().find_map(|(holds, words)| with_harmless(&plain, subject, holds, words))
    })
}

/// The claim to a role of one kind, of a heading that has such `harmless` words added, or a number, or a unit.
fn with_harmless(heading: &Words, subject: Subject, holds: Holds, harmless: &str) -> Option<Claim> {
    // `Income 2` and `Income 2025` are income, but `Income (£000)` is in thousands.
    let is_number = |word: &str| !word.starts_with('0') && word.parse::<u16>().is_ok();
    let core: Words = heading.iter().filter(|word| !is_number(word) && !is_among(word, harmless)).collect();
    let unitless: Words = core.iter().filter(|word| length::unit_named(word).is_none()).collect();
    let is_time = matches!(holds, Holds::Length | Holds::Clock);
    // In `Amount payable` every word is harmless, and the first has the role.
    let first: Words = heading.iter().take(usize::from(core.is(""))).collect();
    let tries = [Some(&core), is_time.then_some(&unitless), Some(&first)];
    let claim = tries.into_iter().find_map(|words| listed_claim(words?, subject))?;
    let is_numbered = heading.iter().any(is_number);
    let is_unsafe = match claim.role {
        _ if claim.role.holds() != holds || (is_numbered && !claim.role.about().repeats) => true,
        // `Total deductions` may include the reliefs, and `Break start date` has no time.
        ColumnRole::Deduction => heading.mentions("total"),
        _ => holds == Holds::Clock && heading.mentions("date") && !heading.mentions("time"),
    };
    let is_less_sure = matches!(claim.role, ColumnRole::Hours | ColumnRole::Pay)
        || (is_numbered && claim.role == ColumnRole::Income);
    (!is_unsafe).then_some(Claim { is_fallback: claim.is_fallback || is_less_sure, ..claim })
}

/// `Rate per hour`, `Pay/hr` or `SGD/h`.
fn is_hourly_rate(heading: &Words) -> bool {
    let is_of_rate =
        |word: &str| is_among(word, "rate|pay|wage|per|an|p|s") || Currency::named(word).is_some();
    let mut before = heading.iter().rev().skip(1).peekable();
    heading.ends_with("hour|hr|h") && before.peek().is_some() && before.all(is_of_rate)
}

/// Where a column such as `Surname` comes in a whole name.
pub fn name_part(heading: &Words) -> Option<usize> {
    let bare = heading.without("employee|staff");
    NAME_PARTS.iter().position(|part| bare.is(part))
}

/// `Mon`, `7/12`, `Mon 7 Dec hours` or `Mon in`, but not `Mon OT`.
fn day(title: &str) -> Option<Claim> {
    let words = Words::of(title);
    let pairs = || [""].into_iter().chain(words.iter()).zip(words.iter());
    let part = |is_date: bool| pairs().filter(move |&(before, word)| is_date_word(before, word) == is_date);
    let written = Written::from_words(part(true).map(|(_, word)| word))?;
    // `1.5` is no day of May.
    let is_number = written.may_swap && written.year.is_none() && !title.contains(['/', '-']);
    written.weekday.map(drop).or(written.day.zip(written.month).filter(|_| !is_number).map(drop))?;
    let rest: Words = part(false).map(|(_, word)| word).collect();
    let is_whole_day = rest.without(length::HOURS).is("|pay|total|am|pm");
    let role = if is_whole_day { ColumnRole::Day } else { listed(&rest, Subject::Pay)?.role };
    let claim = Claim { role, is_fallback: false, day: Some(written) };
    (is_whole_day || role.holds() == Holds::Clock || role == ColumnRole::Break).then_some(claim)
}

/// A heading that does not say which relief it holds may be that of their total, and so is only a fallback.
fn relief(heading: &Words) -> Option<Claim> {
    let (before, after) = heading.as_str().split_once("relief")?;
    let before = Words::of(before.strip_prefix("less").unwrap_or(before));
    let next: Words = Words::of(after.strip_prefix('s').unwrap_or(after)).iter().take(1).collect();
    let is_derived = before.mentions(BEFORE_NO_RELIEF)
        || before.without("of|w|o|with|without").is("no|nr|n|#|income|salary|pre")
        || next.is(AFTER_NO_RELIEF);
    let is_gift = heading.mentions("donation|donations|charity|charitable");
    let is_fallback = heading.without(VAGUE).is(if heading.mentions("total") { "|personal" } else { "" });
    (!is_derived && !is_gift).then_some(Claim { role: ColumnRole::Relief, is_fallback, day: None })
}
