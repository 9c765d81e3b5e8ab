//! What stands between a file and its result. A doubt is a value: its places, its cause and its answers.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use clap::ValueEnum;
use indexmap::IndexSet;

use crate::failure::{Failure, note};

/// How many places one question spells out. The rest are counted.
const MOST_PLACES: usize = 10;
/// Each column may have a question, and a file may have thousands of columns.
const MOST_QUESTIONS: usize = 100;

/// A reading that only the user can vouch for. The first line of each is its answer's wording.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Accept {
    /// Those shifts and breaks were that long
    Lengths,
    /// Those rates are for one hour, and are right
    Rates,
    /// Those large amounts are right
    LargePay,
    /// Those dates are right
    Dates,
    /// Both rows count
    Twins,
    /// Shifts that overlap are both paid in full
    Overlaps,
    /// The file's own hours stand, and the times do not
    OwnHours,
    /// The times stand, and the file's own hours do not
    Times,
    /// The file's own pay stands
    OwnPay,
    /// The hours at the rate stand, and the file's own pay does not
    HourlyPay,
    /// The rows stand, and the file's own totals do not
    Rows,
    /// The overtime is further hours, which the times or the days leave out
    FurtherHours,
    /// The hours include the break, which comes off them
    GrossHours,
    /// The hours have had the break taken off
    NetHours,
    /// 7.30 is seven hours and thirty minutes
    Minutes,
    /// 7.30 is a decimal, and so seven hours and eighteen minutes
    Decimals,
    /// Nothing is paid for those days
    DaysOff,
    /// An empty name is the one above it
    NamesAbove,
    /// An empty date is the one above it
    DatesAbove,
    /// An empty rate is that person's rate above it
    RatesAbove,
    /// Each sheet is one person's, and has their name
    SheetNames,
    /// Names so alike are one person's
    SamePerson,
    /// Names so alike are different people's
    DifferentPeople,
    /// Those are people's names, and their rows count as written
    OddNames,
    /// Those rows or columns equal a sum only by chance, and count
    Coincidences,
    /// The rows below the totals count too
    BelowTotals,
    /// Those rows are nobody's, and are left out
    OtherRows,
    /// Rows that are struck through are left out
    StruckOut,
    /// What is struck through counts as written
    StruckIn,
    /// Hidden rows are left out
    HiddenOut,
    /// What is hidden counts like the rest
    HiddenIn,
    /// Those remarks change nothing
    Remarks,
    /// Those sheets are left out
    UnreadSheets,
    /// The currencies are worth the same
    Currencies,
    /// Each comma there divides two cells
    Commas,
    /// Each of those quotes holds one cell
    Quotes,
    /// The last row is whole
    LastRow,
    /// The formulas do come to 0
    Zeros,
    /// The file's years choose the rules, and --year only where a row has none
    OwnYears,
    /// Each band starts where it says, and the last goes on without end
    Bands,
}

/// One way to settle a question.
#[derive(Clone, PartialEq, Eq)]
pub struct Answer {
    /// The words to add to the command.
    pub flags: Vec<String>,
    /// What stands for a last word that only the user knows, such as `AMOUNT`.
    pub blank: Option<&'static str>,
    pub meaning: String,
}

impl Answer {
    pub fn new(flags: &[&str], meaning: impl Display) -> Self {
        let flags = flags.iter().map(|&flag| flag.to_owned()).collect();
        Self { flags, blank: None, meaning: meaning.to_string() }
    }

    #[must_use]
    pub fn with_blank(self, blank: &'static str) -> Self {
        Self { blank: Some(blank), ..self }
    }

    /// All of `answers` at once.
    pub fn all(answers: impl IntoIterator<Item = Self>, meaning: impl Display) -> Self {
        let flags = answers.into_iter().flat_map(|answer| answer.flags).collect();
        Self { flags, blank: None, meaning: meaning.to_string() }
    }
}

impl From<Accept> for Answer {
    fn from(reading: Accept) -> Self {
        let value = reading.to_possible_value().unwrap_or_default();
        Self::new(&["--accept", value.get_name()], value.get_help().cloned().unwrap_or_default())
    }
}

/// Doubts that have the same answers. Changing the file is always one more, and may be the only one.
#[derive(Default)]
pub struct Question {
    /// Each says where, what is there, and why that is in doubt.
    pub causes: IndexSet<String>,
    /// How many more places have such a cause.
    pub more: usize,
    pub answers: Vec<Answer>,
    readings: &'static [Accept],
}

/// Why there is no result.
pub enum Stop {
    /// What the questions are about, and the questions.
    Questions(String, Vec<Question>),
    Failure(Failure),
}

impl<T: Into<Failure>> From<T> for Stop {
    fn from(failure: T) -> Self {
        Self::Failure(failure.into())
    }
}

pub type Outcome<T> = Result<T, Stop>;

/// The questions and the notes about one file. Every step shares it, and can only add to it.
#[derive(Default)]
pub struct Doubts {
    file: String,
    accepted: Vec<Accept>,
    questions: RefCell<Vec<Question>>,
    notes: RefCell<IndexSet<String>>,
    count: Cell<usize>,
    faults: Cell<usize>,
}

impl Doubts {
    pub fn about(file: &str, accepted: &[Accept]) -> Self {
        Self { file: file.to_owned(), accepted: accepted.to_vec(), ..Self::default() }
    }

    pub fn accepts(&self, reading: Accept) -> bool {
        self.accepted.contains(&reading)
    }

    /// The one of `readings` that the user has accepted. If there is none, this asks which holds.
    pub fn choose(&self, readings: &'static [Accept], cause: impl Display) -> Option<Accept> {
        self.choose_or(readings, cause, || None)
    }

    /// As [`choose`](Self::choose), with one more answer that is only for this place.
    pub fn choose_or(
        &self,
        readings: &'static [Accept],
        cause: impl Display,
        other: impl FnOnce() -> Option<Answer>,
    ) -> Option<Accept> {
        let accepted = readings.iter().copied().find(|&reading| self.accepts(reading));
        if accepted.is_none() {
            self.add(readings, &[], cause, other);
        }
        accepted
    }

    /// Asks about a doubt that these flags can settle.
    pub fn ask(&self, cause: impl Display, answers: &[Answer]) {
        self.add(&[], answers, cause, || None);
    }

    /// Reports what only a change to the file can mend.
    pub fn fault(&self, cause: impl Display) {
        self.faults.set(self.faults.get() + 1);
        self.ask(cause, &[]);
    }

    /// Doubts with the same readings are one question, and so are those with no readings and the same answers.
    fn add(
        &self,
        readings: &'static [Accept],
        answers: &[Answer],
        cause: impl Display,
        other: impl FnOnce() -> Option<Answer>,
    ) {
        self.count.set(self.count.get() + 1);
        let mut questions = self.questions.borrow_mut();
        let is_same = |known: &Question| {
            known.readings == readings && (!readings.is_empty() || known.answers == answers)
        };
        let index = questions.iter().position(is_same).unwrap_or(questions.len());
        if index == MOST_QUESTIONS {
            return;
        } else if index == questions.len() {
            let answers = readings.iter().map(|&reading| reading.into()).chain(answers.to_vec()).collect();
            questions.push(Question { answers, readings, ..Question::default() });
        }
        let question = &mut questions[index];
        if question.causes.len() == MOST_PLACES {
            question.more += 1;
            return;
        }
        question.causes.insert(cause.to_string());
        if let Some(answer) = other().filter(|answer| !question.answers.contains(answer)) {
            question.answers.insert(question.answers.len() - readings.len(), answer);
        }
    }

    /// How many doubts there have been. A step that finds this unchanged has read its cells for certain.
    pub fn count(&self) -> usize {
        self.count.get()
    }

    pub fn has_faults(&self) -> bool {
        self.faults.get() > 0
    }

    /// Whether the file has so many faults that reading on would tell its user nothing more.
    pub fn is_refusal(&self) -> bool {
        self.faults.get() >= MOST_PLACES
    }

    pub fn stop_if_refusal(&self) -> Outcome<()> {
        if self.is_refusal() { self.stop_if_any() } else { Ok(()) }
    }

    /// Ends the reading if anything is in doubt. Questions about whole columns come first, as they may settle others.
    pub fn stop_if_any(&self) -> Outcome<()> {
        let mut questions = self.questions.take();
        questions.sort_by_key(|question| (question.answers.is_empty(), !question.readings.is_empty()));
        if questions.is_empty() { Ok(()) } else { Err(Stop::Questions(self.file.clone(), questions)) }
    }

    /// Says what was skipped, if there turns out to be a result.
    pub fn note(&self, message: impl Display) {
        self.notes.borrow_mut().insert(message.to_string());
    }

    pub fn print_notes(&self) {
        for text in self.notes.take().iter().take(MOST_QUESTIONS) {
            note(format_args!("note: {}: {text}", self.file));
        }
    }
}
