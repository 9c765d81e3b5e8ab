//! Telling a row that totals others from a person, by its label and by its values.

use crate::former_sheets::cells::split_unit;
use crate::former_sheets::columns::{Column, Role};

/// A filled cell that is added, or is a total. `Numbers::quantity` gives its unit.
#[derive(Clone, Copy)]
pub struct Value {
    pub column: Column,
    pub number: u64,
}

/// What a row's name suggests that the row is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// `Grand total (SGD)`
    Total,
    Average,
    /// `Ana total`, but also `Total Cleaning`.
    MentionsTotal,
    /// `Sum`, `Sum of all` or `All staff`.
    Sum,
    /// `Sum Wei`, as Sum is also a surname.
    StartsWithSum,
    Nameless,
    /// No name, and `Total` in another column.
    NamelessTotal,
    Person,
}

/// Whether a row has a week. A person's row has a week, if the file has weeks at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeekSign {
    Given,
    Missing,
    Neither,
}

impl Label {
    pub fn of(name: &str) -> Self {
        let mut rest = words(name);
        let first = rest.next();
        if first.into_iter().chain(rest.clone()).any(is_total_word) {
            let is_only_that =
                words(split_unit(name).0).all(|word| is_total_word(word) || is(word, &["grand", "sub"]));
            return if is_only_that { Self::Total } else { Self::MentionsTotal };
        }
        match first {
            _ if name.is_empty() => Self::Nameless,
            Some(first) if is(first, &["sum"]) => match rest.next() {
                Some(next) if !is(next, &["of", "for"]) => Self::StartsWithSum,
                _ => Self::Sum,
            },
            Some(first) if is(first, &["all"]) => Self::Sum,
            Some(first) if is(first, &["average", "avg", "median"]) => {
                rest.next().map_or(Self::Average, |_| Self::Sum)
            }
            _ => Self::Person,
        }
    }
}

/// What decides whether a row totals others.
#[derive(Clone, Copy)]
pub struct Evidence {
    pub label: Label,
    pub week: WeekSign,
    /// How many people above the row its values are the sum of.
    pub people_summed: usize,
}

impl Evidence {
    /// A week does not rule out a totals row, since the weeks may have been summed with everything else.
    /// Two people may well earn the same, so one row above is weak proof.
    pub fn is_of_totals_row(self) -> bool {
        let Self { label, week, people_summed } = self;
        match label {
            Label::Total => week != WeekSign::Given || people_summed > 0,
            Label::Average => week != WeekSign::Given,
            Label::MentionsTotal => week == WeekSign::Missing || people_summed > 0,
            Label::Sum => week == WeekSign::Missing || people_summed > 1,
            Label::StartsWithSum => week == WeekSign::Missing && people_summed > 1,
            Label::Nameless => week != WeekSign::Given && people_summed > 0,
            Label::NamelessTotal => true,
            Label::Person => false,
        }
    }
}

fn words(name: &str) -> impl Iterator<Item = &[u8]> + Clone {
    name.as_bytes()
        .split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn is(word: &[u8], known: &[&str]) -> bool {
    known.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}

fn is_total_word(word: &[u8]) -> bool {
    match word[0] | 0x20 {
        b't' => is(word, &["total", "totals", "totaal", "totale"]),
        b's' | b'g' | b'j' => is(word, &["subtotal", "summe", "gesamt", "gesamtsumme", "jumlah"]),
        0x80.. => ["合计", "总计", "小计", "合計", "總計", "小計"]
            .iter()
            .any(|known| word.starts_with(known.as_bytes())),
        _ => false,
    }
}

/// Each column's sum so far.
#[derive(Clone, Default)]
struct Tally {
    /// Each column's sum, indexed by its slot.
    columns: Vec<u128>,
    /// The sum of the columns that a row's total adds up.
    parts: u128,
    /// How many people have any amount.
    people: usize,
}

static TOP: Tally = Tally { columns: Vec::new(), parts: 0, people: 0 };

impl Tally {
    fn column(&self, slot: usize) -> u128 {
        self.columns.get(slot).copied().unwrap_or(0)
    }
}

/// The sums that a totals row may hold: from the top, or from the last header, totals row or label.
pub struct Sums {
    now: Tally,
    at_header: Tally,
    at_totals_row: Tally,
    at_label: Tally,
    /// Whether rounding may put a sum out by one unit for each person.
    are_rounded: bool,
}

impl Sums {
    pub fn new(are_rounded: bool) -> Self {
        Self {
            now: Tally::default(),
            at_header: Tally::default(),
            at_totals_row: Tally::default(),
            at_label: Tally::default(),
            are_rounded,
        }
    }

    pub fn add(&mut self, values: &[Value]) {
        for &Value { column, number } in values {
            if self.now.columns.len() <= column.slot {
                self.now.columns.resize(column.slot + 1, 0);
            }
            self.now.columns[column.slot] += u128::from(number);
            if column.role.is_part() {
                self.now.parts += u128::from(number);
            }
        }
        self.now.people += usize::from(values.iter().any(|value| value.number > 0));
    }

    pub fn pass_header(&mut self) {
        self.at_header.clone_from(&self.now);
    }

    pub fn pass_label(&mut self) {
        if self.at_label.people < self.now.people {
            self.at_label.clone_from(&self.now);
        }
    }

    pub fn pass_totals_row(&mut self) {
        self.pass_label();
        if self.at_totals_row.people < self.now.people {
            self.at_totals_row.clone_from(&self.now);
        }
    }

    /// How many people's rows these values are the sum of, or 0.
    /// Values in a total column are compared only if the row has no other values.
    pub fn people_summed(&self, values: &[Value]) -> usize {
        let has_parts = values.iter().any(|value| value.column.role != Role::Total);
        let telling = || values.iter().filter(move |value| !has_parts || value.column.role != Role::Total);
        let Some(first) = telling().find(|value| value.number > 0) else { return 0 };
        let is_from =
            |start: &&Tally| self.is_sum(first, start) && telling().all(|value| self.is_sum(value, start));
        let summed = self.starts().into_iter().find(is_from);
        summed.map_or(0, |start| self.now.people - start.people)
    }

    /// The first value that is not its column's sum, counting from the start that most of the values agree with.
    pub fn first_wrong<'a>(&self, values: &'a [Value]) -> Option<&'a Value> {
        let wrong = |start: &&Tally| values.iter().filter(|value| !self.is_sum(value, start)).count();
        let has_people = |start: &&Tally| start.people == 0 || start.people < self.now.people;
        let nearest = self.starts().into_iter().filter(has_people).min_by_key(wrong)?;
        values.iter().find(|value| !self.is_sum(value, nearest))
    }

    /// Whether `values` are the sums of every person so far.
    pub fn are_of_everyone(&self, values: &[Value]) -> bool {
        values.iter().all(|value| self.is_sum(value, &TOP))
    }

    /// Whether a person's values, which have been added, are the sum of at least two others'.
    pub fn is_half_of_all(&self, values: &[Value]) -> bool {
        let is_half = |value: &Value| {
            self.is_near(2 * u128::from(value.number), self.now.column(value.column.slot), self.now.people)
        };
        self.now.people > 2 && values.iter().filter(|value| value.column.role != Role::Total).all(is_half)
    }

    fn starts(&self) -> [&Tally; 4] {
        [&TOP, &self.at_header, &self.at_totals_row, &self.at_label]
    }

    fn is_sum(&self, value: &Value, start: &Tally) -> bool {
        let Value { column, number } = *value;
        let is = |sum: u128| self.is_near(number.into(), sum, self.now.people - start.people);
        is(self.now.column(column.slot) - start.column(column.slot))
            || (column.role == Role::Total && is(self.now.parts - start.parts))
    }

    fn is_near(&self, value: u128, sum: u128, people: usize) -> bool {
        value.abs_diff(sum) <= if self.are_rounded { people as u128 } else { 0 }
    }
}
