//! The names in a file, each kept once, and what a name says about its row.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::cells::Vocabulary;
use super::load::is_invisible;
use super::{Subject, Words, signs};
use crate::money_text::Currency;

static TOTAL: Vocabulary = Vocabulary::new(
    "total|totals|subtotal|subtotals|totaal|totale|summe|gesamt|gesamtsumme|jumlah|合计|总计|小计|合計|總計|小計",
);
/// These make a row a summary only if its label has nothing but them and [`PADDING`], as Sum is also a surname.
static SUMMARY: Vocabulary =
    Vocabulary::new("sum|all|hours|hrs|pay|wages|rate|amount|gross|cost|headcount|count|overall|everyone");
static AVERAGE: Vocabulary = Vocabulary::new("average|avg|mean|median");
static PADDING: Vocabulary = Vocabulary::new(
    "grand|sub|of|for|the|staff|employees|week|weekly|month|monthly|day|daily|per|hourly|due|payable|worked|income|tax|s",
);

/// What a row's name suggests that the row is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Person,
    /// `Siti OT` or `Transport allowance`, which may be no person.
    HasSign,
    /// `Ana total`, but also `Total Cleaning`.
    MentionsTotal,
    /// `Grand total (SGD)`
    Total,
    Average,
}

impl Label {
    pub fn of(text: &str, subject: Subject) -> Self {
        let words = Words::of(text);
        let is_telling = |word: &str| TOTAL.has(word) || SUMMARY.has(word) || AVERAGE.has(word);
        let is_padding = |word: &str| {
            PADDING.has(word) || word.starts_with(char::is_numeric) || Currency::named(word).is_some()
        };
        let is_commented_out = text.starts_with(['#', '/']) && !text[1..].starts_with(char::is_numeric);
        let tells = words.iter().any(is_telling);
        // A person may be called Sum or All, so such a row has to prove that it is a total.
        if tells && words.is("sum|all") {
            Self::MentionsTotal
        } else if tells && words.iter().all(|word| is_telling(word) || is_padding(word)) {
            if AVERAGE.occurs_in(&words) { Self::Average } else { Self::Total }
        } else if tells && TOTAL.occurs_in(&words) {
            Self::MentionsTotal
        } else if is_commented_out || signs::is_in_name(&words, subject) {
            Self::HasSign
        } else {
            Self::Person
        }
    }

    pub fn is_of_summary(self) -> bool {
        matches!(self, Self::MentionsTotal | Self::Total | Self::Average)
    }
}

#[derive(Default)]
pub struct People<'a> {
    names: IndexSet<Cow<'a, str>, RandomState>,
    labels: Vec<Label>,
}

impl<'a> People<'a> {
    /// The number that stands for a name, and what the name suggests.
    pub fn add(&mut self, name: Cow<'a, str>, subject: Subject) -> (u32, Label) {
        let (person, is_new) = self.names.insert_full(spelling(name));
        if is_new {
            self.labels.push(Label::of(&self.names[person], subject));
        }
        (person as u32, self.labels[person])
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, person: u32) -> &str {
        &self.names[person as usize]
    }

    /// The person whom a label such as `Ana`, `Ana total` or `Totals for Ana` is about.
    pub fn find(&self, label: &str) -> Option<u32> {
        let is_of_name = |word: &&str| !matches!(Words::of(word).as_str(), word if word.is_empty() || word == "for" || TOTAL.has(word));
        let name = label.split(' ').filter(is_of_name).collect::<Vec<&str>>().join(" ");
        self.names.get_index_of(&spelling(name.into())).map(|person| person as u32)
    }

    /// The people in a name such as `Ana & Ben`.
    pub fn parts(&self, name: &str) -> impl Iterator<Item = u32> {
        let is_joined = name.contains(['&', '+', '/']) || name.contains(" and ");
        let parts = is_joined.then(|| name.split(['&', '+', '/']).flat_map(|part| part.split(" and ")));
        parts.into_iter().flatten().filter_map(|part| self.find(part))
    }
}

/// Finds the names that differ only by case, by a remark or by the surname's place.
#[derive(Default)]
pub struct Lookalikes {
    firsts: HashMap<u64, u32>,
    plain: String,
}

impl Lookalikes {
    /// Gives the `record` that came with the first name like this one, if there was any.
    pub fn add(&mut self, name: &str, record: u32) -> Option<u32> {
        let (before, rest) = name.split_once(['(', '[', '（']).unwrap_or((name, ""));
        let after = rest.split_once([')', ']', '）']).map_or("", |(_, after)| after);
        self.plain.clear();
        self.plain.extend([before.trim_matches([' ', '*', '.', '?']), after]);
        self.plain.make_ascii_lowercase();
        if !self.plain.is_ascii() {
            self.plain = self.plain.to_lowercase();
        }
        // Each word is hashed with the next, in a ring, as a surname may come first or last.
        let words = self.plain.split([' ', ',']).filter(|word| !word.is_empty());
        let pairs = words.clone().zip(words.cycle().skip(1));
        let hash = pairs.map(|pair| self.firsts.hasher().hash_one(pair)).fold(0, u64::wrapping_add);
        Some(*self.firsts.entry(hash).or_insert(record)).filter(|&first| first != record)
    }
}

/// A name without the marks that cannot be seen.
pub fn visible(name: Cow<'_, str>) -> Cow<'_, str> {
    if name.is_ascii() || !name.contains(is_invisible) { name } else { name.replace(is_invisible, "").into() }
}

/// One form for names that look the same: an accent may be stored with its letter or after it,
/// and a space may be doubled or of another kind.
fn spelling(name: Cow<'_, str>) -> Cow<'_, str> {
    if name.is_ascii() && name.as_bytes().windows(2).all(|pair| pair != b"  ") {
        return name;
    }
    let is_space = |character: char| character.is_whitespace() && !character.is_control();
    // A joiner shapes emoji and the letters of some scripts, but does nothing among Latin ones.
    let is_joiner = |character: char| matches!(character, '\u{200c}' | '\u{200d}');
    let is_unseen = |character: char| is_joiner(character) || is_invisible(character);
    let is_latin = name.chars().all(|character| character < '\u{370}' || is_unseen(character));
    let name = if is_latin { name.replace(is_unseen, "") } else { name.replace(is_invisible, "") };
    name.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" ").nfc().collect()
}
