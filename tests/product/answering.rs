//! A user who reads the questions about a file, and pastes the flags of an answer.

use crate::support::{Run, command, run};

/// A file, and the command so far.
pub struct Case {
    arguments: Vec<String>,
    file: Vec<u8>,
}

impl Case {
    pub fn pay(flags: &str, file: impl AsRef<[u8]>) -> Self {
        Self::new(&format!("pay - --by-name --format csv {flags}"), file)
    }

    pub fn tax(flags: &str, file: impl AsRef<[u8]>) -> Self {
        Self::new(&format!("tax - --format csv {flags}"), file)
    }

    fn new(arguments: &str, file: impl AsRef<[u8]>) -> Self {
        Self { arguments: words(arguments), file: file.as_ref().to_vec() }
    }

    pub fn run(&self) -> Run {
        run(command("").args(&self.arguments), &self.file)
    }

    #[must_use]
    pub fn with(mut self, answer: &str) -> Self {
        self.arguments.extend(words(answer));
        self
    }

    /// Checks that a question has these words and that `answer` is on offer, and then gives it.
    #[must_use]
    #[track_caller]
    pub fn asks(self, cause: &str, answer: &str) -> Self {
        let run = self.run();
        run.refused(1, cause);
        assert!(offers(&run, answer), "{answer} is not offered in:\n{}", run.err);
        self.with(answer)
    }

    /// Checks that there is no result, for a cause with these words.
    #[track_caller]
    pub fn stops(&self, cause: &str) {
        self.run().refused(1, cause);
    }

    /// Checks that there is no question, and each person's pay or tax, in order of name.
    #[track_caller]
    pub fn gives(&self, expected: &[(&str, &str)]) {
        let totals = totals(&self.run());
        let totals: Vec<_> = totals.iter().map(|(name, total)| (name.as_str(), total.as_str())).collect();
        assert_eq!(totals, expected);
    }
}

/// The name and the last amount on each line of CSV, in order of name.
#[track_caller]
pub fn totals(run: &Run) -> Vec<(String, String)> {
    assert!(!run.err.contains("warning"), "{run:?}");
    let name = |record: &str| match record.strip_prefix('"') {
        Some(rest) => rest.split('"').next().unwrap().to_owned(),
        None => record.split(',').next().unwrap().to_owned(),
    };
    let mut totals: Vec<_> =
        run.records().into_iter().map(name).zip(run.results().into_iter().map(String::from)).collect();
    totals.sort();
    totals
}

/// Whether a question lists these flags. A blank, such as `AMOUNT`, stands for any word.
pub fn offers(run: &Run, answer: &str) -> bool {
    let answer = words(answer);
    let fits = |(word, own): (&String, &String)| word == own || word == "AMOUNT" || word == "TEXT";
    let lines = run.err.lines().map(str::trim_start).filter(|line| line.starts_with("--"));
    lines
        .map(|line| words(line.split("   ").next().unwrap()))
        .any(|flags| flags.len() == answer.len() && flags.iter().zip(&answer).all(fits))
}

/// Splits at the spaces that are outside double quotes.
fn words(text: &str) -> Vec<String> {
    let split = |(index, part): (usize, &str)| match index % 2 {
        0 => part.split_whitespace().map(String::from).collect(),
        _ => vec![part.to_owned()],
    };
    text.split('"').enumerate().flat_map(split).collect()
}
