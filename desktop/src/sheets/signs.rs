//! The words that show that text may bear on a result, or that numbers do not. They are all listed here.

use super::cells::{Vocabulary, is_among, pieces};
use super::{Subject, Words};
use crate::money_text::Currency;

/// Anywhere in a heading, a cell, a name or a remark of a pay file.
static ABOUT_PAY: Vocabulary = Vocabulary::new(
    "cancel|cancelled|canceled|cancellation|cxl|void|voided|deleted|duplicate|rejected|declined|denied|\
     unapproved|not approved|disputed|postponed|rescheduled|tentative|tbc|wrong|mistake|typo|ignore|exclude|\
     correction|corrected|replaces|revised|amended|supersedes|b f|brought forward|called off|\
     payment received|deposit received|discount|discarded|removed|reversed|not held|rained out|rained off|swapped with|instead|covered by|replaced by|went home|left early|auto clock|auto closed|\
     no show|noshow|absent|absence|awol|did not|didn|didnt|not work|not worked|never came|sent home|forgot|\
     sick|mc|leave|npl|pto|vacation|day off|off day|time off|half day|rest day|standby|on call|sleep in|sleepover|volunteer|\
     unpaid|no pay|not pay|not paid|t pay|already paid|paid already|paid out|paid on|paid in|prepaid|no charge|foc|\
     break|breaks|no lunch|overtime|ot|o t|double|dbl|doubletime|triple|half pay|half rate|a half|holiday|holidays|ph|\
     advance|advances|loan|deduct|deducted|deduction|deductions|dock|docked|less|minus|penalty|owed|owes|refund|\
     bonus|tip|tips|gratuity|allowance|allowances|commission|incentive|reimburse|reimbursement|expenses|mileage|\
     back pay|backpay|arrears|adjustment|premium|surcharge|loading|net pay|cpf|\
     salary|salaried|flat rate|flat fee|fixed rate|fixed price|lump sum|new rate|pay rise|day rate|daily rate|\
     per day|per shift|per session|per lesson|per job|per trip|per piece|per week|per month|in cents|\
     storniert|korrektur|krank|urlaub|unbezahlt|batal|cuti|sakit|tak datang|tidak datang|tidak hadir|取消|请假|加班|没来|病假|缺勤",
);
static ABOUT_TAX: Vocabulary = Vocabulary::new(
    "non resident|nonresident|not resident|nr|foreigner|overseas|abroad|exempt|joint|combined|part year|half year|\
     month|months|monthly|mth|weekly|quarterly|per week|thousands|000|duplicate|void|deleted|ignore|exclude|\
     includes|including|included|excludes|excluding|not eligible|ineligible|disallowed|rejected|not approved|\
     non ipc|not deductible|non deductible|not taxable|non taxable|tax free|after tax|after cpf|\
     dividends|days|ytd|to date|so far|first half|second half|h 1|h 2|quarter|jan jun|jul dec|january june",
);
/// A title may well be `Monthly timesheet`, but in a cell such a word is the unit of a rate.
static IN_A_CELL: Vocabulary = Vocabulary::new("monthly|paid|annum");
/// Only as all that a cell says.
static AS_A_CELL: Vocabulary = Vocabulary::new(
    "lunch|meal|rest|off|al|ml|ul|hol|daily|weekly|fortnightly|annual|yearly|fixed|flat|pending|scheduled|\
     missed|swapped|auto|trial|claim|expense|in|out|time in|time out|clock in|clock out|start|finish|end",
);
static IN_A_HEADING: Vocabulary = Vocabulary::new(
    "pay type|pay code|pay basis|paid per|rate type|rate per|rate unit|wage type|earning code|earnings code|\
     earnings type|hours type|time type|day type|multiplier|attendance|attended|present|lunch|meal|transport|travel|\
     extra|fine|fines|top up|night|weekend|claim|claims|residency|residence|resident|tax status|\
     cpf|srs|insurance|child|parent|spouse|course|nsman|zakat|pension|rent|rental|aws|bonus|allowance|expenses|donation|donations",
);
static AS_A_HEADING: Vocabulary = Vocabulary::new("per|unit|basis|worked|paid");

/// All that a name says, where its row is nobody's.
static NOBODY: Vocabulary = Vocabulary::new(
    "takings|sales|revenue|turnover|budget|target|forecast|covers|open|open shift|open shifts|unassigned|unfilled|vacant|vacancy|agency|tba|tbd",
);

static UNITS: Vocabulary = Vocabulary::new("h|hr|hrs|hour|hours|min|mins|minutes|k|dollars|bucks|pounds");

/// Values that say that there is nothing unusual, even under a heading with a sign.
static USUAL: Vocabulary = Vocabulary::new(
    "regular|reg|normal|ordinary|standard|basic|base|work|worked|wage|wages|hour|hourly|hr|h|per hour|weekday|\
     present|p|attended|on time|late|completed|done|ok|approved|resident|tax resident|citizen|singaporean|pr|sc|spr|\
     none|nil|n a|na||mon|tue|wed|thu|fri|sat|sun",
);
/// Values that are usual under certain headings.
const USUAL_UNDER: [(&str, &str); 4] = [
    ("shift|session|service|slot", "lunch"),
    ("break|lunch|meal", "unpaid"),
    ("frequency|cycle|period|schedule", "daily|weekly|fortnightly"),
    ("type|source", "annual|yearly"),
];

pub const REMARKS: &str = "remark|remarks|note|notes|comment|comments";
const COLOURS: &str =
    "red|yellow|green|blue|orange|pink|purple|grey|gray|highlighted|shaded|bold|italic|italics";
const YES: &str = "yes|y|true|1|x|✓|✔|√|ja|是|paid";
const NO: &str = "no|n|false|0|✗|✘|nein|否";

/// Numbers under a heading that ends in one of these tell people, places or jobs apart.
const IDENTIFIERS: &str = "id|no|nr|num|number|#|code|key|ref|reference|sn|nric|fin|ic|ssn|badge|card|pin|phone|\
    mobile|tel|hp|contact|account|acct|postal|postcode|zip|age|dob|tz|zone|room|floor|block|level|grade|class|\
    site|outlet|branch|store|location|department|dept|team|group|project|job|task|issue|ticket|order|invoice|\
    vehicle|year|period|studio|station|court";
/// A column under one of these is about a client's bill, a plan or a record's own history, and not about pay.
const OTHER_MATTERS: &str = "billable|billed|billing|invoiced|charge|price|internal|revenue|scheduled|rostered|\
    planned|budget|created|creation|updated|modified|submitted|approved|exported|timestamp|activity|productivity|\
    latitude|longitude";
/// A name under one of these headings may be any word at all.
const PROPER_NAMES: &str =
    "client|customer|email|mail|address|url|organization|organisation|employer|company";

/// Whether a title, a label or a name has a word that bears on the result.
pub fn is_in_remark(remark: &Words, subject: Subject) -> bool {
    if subject == Subject::Pay { &ABOUT_PAY } else { &ABOUT_TAX }.occurs_in(remark)
}

pub fn is_in_name(name: &Words, subject: Subject) -> bool {
    is_in_remark(name, subject) || NOBODY.has(name.as_str())
}

/// A title may well be `2026 hours`, but `Everyone takes 1 hour for lunch` and `Sundays x1.5` are rules.
pub fn is_rule(title: &str, words: &Words) -> bool {
    let is_of_time =
        words.mentions("lunch|meal|include|includes|each|every|everyone|per") && has_quantity(title);
    let is_of_rate =
        words.mentions("rate|rates|sundays|saturdays|weekends") && title.contains(char::is_numeric);
    is_of_time || is_of_rate
}

/// Whether a comment may bear on the result, by its words, its quantities or a key to colours.
pub fn is_in_note(text: &str, subject: Subject) -> bool {
    let words = Words::of(text);
    is_in_remark(&words, subject) || has_quantity(text) || is_key_to_colours(text, &words)
}

/// Colours are not read, so `Red = did not run` cannot be followed.
pub fn is_key_to_colours(text: &str, words: &Words) -> bool {
    words.mentions(COLOURS) && (text.contains('=') || words.mentions("means|rows|cells"))
}

pub fn is_in_heading(heading: &Words, subject: Subject) -> bool {
    is_in_remark(heading, subject) || IN_A_HEADING.occurs_in(heading) || AS_A_HEADING.has(heading.as_str())
}

/// Whether the text of a cell, in a column with no role, may bear on the result.
pub fn is_in_cell(text: &str, heading: &Words, subject: Subject) -> bool {
    let words = Words::of(text);
    // A remark that has a number such as 14000, which is no year, is about an amount.
    let is_large =
        |word: &str| word.parse::<u32>().is_ok_and(|number| number >= 100 && !(1900..2100).contains(&number));
    let is_usual = |(headings, values): &(&str, &str)| heading.mentions(headings) && words.ends_with(values);
    if USUAL.has(words.as_str()) {
        return false;
    }
    let has_sign = is_in_remark(&words, subject)
        || (has_quantity(text) && !heads_identifiers(heading))
        || (subject == Subject::Tax && heading.ends_with(REMARKS) && words.iter().any(is_large))
        || (subject == Subject::Pay && (IN_A_CELL.occurs_in(&words) || AS_A_CELL.has(words.as_str())));
    if has_sign {
        !USUAL_UNDER.iter().any(is_usual) && !heading.mentions(PROPER_NAMES)
    } else {
        !text.contains(char::is_numeric) && is_in_heading(heading, subject)
    }
}

/// Whether `text` has money, time or a multiple among its words, as in `plus 2 hours`, `$10 for a taxi` or `x2`.
pub fn has_quantity(text: &str) -> bool {
    let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
    // `Manicure x2` counts things, but `x2` and `paid 2x` are multiples of the rate.
    let is_multiple = || Words::of(text).without("x|pay|paid|rate|at").iter().all(is_number);
    let comes_before =
        |word: &str| (word == "x" && is_multiple()) || (is_code(word) && Currency::named(word).is_some());
    let comes_after = |word: &str| {
        comes_before(word) || UNITS.has(word) || (word.len() > 1 && UNITS.has(&word.to_lowercase()))
    };
    let mut pairs = pieces(text).zip(pieces(text).skip(1));
    let has_unit = |(word, next): (&str, &str)| {
        (is_number(word) && comes_after(next)) || (comes_before(word) && is_number(next))
    };
    text.contains(|next: char| next.is_ascii_digit())
        && (text.contains(['$', '£', '€', '×']) || pairs.any(has_unit))
}

/// Whether a word is written as the code of a currency is.
pub fn is_code(word: &str) -> bool {
    word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    let is = |list: &str| text.len() <= 5 && is_among(text, list);
    (is(YES) || is(NO)).then(|| is(YES))
}

/// Under `Resident?` the usual answer is yes, and under `Public holiday?` or `Non-resident?` it is no.
pub fn is_yes_usual(heading: &Words, subject: Subject) -> bool {
    heading.mentions("resident|worked|attended|attendance|present|paid") && !is_in_remark(heading, subject)
}

pub fn heads_identifiers(heading: &Words) -> bool {
    heading.ends_with(IDENTIFIERS)
        || heading.is("s n|pay now|paynow")
        || heading.mentions("nric|phone|mobile")
}

/// Whether a column tells one person from another.
pub fn heads_personal_id(heading: &Words) -> bool {
    heading.is("id|nric|fin|email|e mail")
        || (heading.mentions("staff|employee|emp|worker|payroll") && heads_identifiers(heading))
}

pub fn heads_other_matters(heading: &Words) -> bool {
    heading.mentions(OTHER_MATTERS)
}
