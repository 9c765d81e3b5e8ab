//! The two views of a question: asked at a terminal, or printed with all the others for a script.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use crate::failure::{Failure, Result, note, shell_word};
use crate::sheets::{Answer, Question};
use crate::text::Console;

const CHANGE: &str = "None of these: I will change the file";

/// Whether there is a person to ask.
pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

fn pasteable(answer: &Answer) -> String {
    let words = answer.flags.iter().map(|word| shell_word(word)).chain(answer.blank.map(str::to_owned));
    words.collect::<Vec<String>>().join(" ")
}

fn tell_causes(question: &Question, first_prefix: &str) {
    let more = (question.more > 0).then(|| format!("and {} more like these", question.more));
    for (index, cause) in question.causes.iter().cloned().chain(more).enumerate() {
        note(format_args!("{:1$}{cause}", if index == 0 { first_prefix } else { "" }, first_prefix.len()));
    }
}

/// Prints every question with its answers, and gives the failure that ends the run.
pub fn print_all(subject: &str, questions: &[Question]) -> Failure {
    for (number, question) in (1..).zip(questions) {
        tell_causes(question, &format!("{number}. "));
        let flags: Vec<String> = question.answers.iter().map(pasteable).collect();
        let width =
            flags.iter().map(|flags| flags.chars().count()).filter(|&width| width <= 48).max().unwrap_or(0);
        for (flags, answer) in flags.iter().zip(&question.answers) {
            note(format_args!("     {flags:width$}   {}", answer.meaning));
        }
        note("");
    }
    let advice = match questions.iter().any(|question| !question.answers.is_empty()) {
        true => "add the flag of each answer that is true, or change the file",
        false => "the file or a flag needs changing",
    };
    Failure::of(subject, format_args!("no result while anything is in doubt; {advice}"))
}

/// Asks until an answer is chosen. Gives its words, or `None` if the file has to change.
pub fn ask(
    subject: &str,
    question: &Question,
    is_valid: impl Fn(&[OsString]) -> std::result::Result<(), String>,
) -> Result<Option<Vec<OsString>>> {
    note(format_args!("{subject}:"));
    tell_causes(question, "  ");
    let meanings =
        question.answers.iter().map(|answer| format!("{} ({})", answer.meaning, pasteable(answer)));
    for (number, meaning) in (1..).zip(meanings.chain([CHANGE.to_owned()])) {
        note(format_args!("    {number}. {meaning}"));
    }

    let mut errors = io::stderr();
    let count = question.answers.len() + 1;
    let mut console = Console::new(&mut errors);
    let read_number = |text: &str| {
        let number = text.parse().ok().filter(|number| (1..=count).contains(number));
        number.ok_or(format!("type a number from 1 to {count}"))
    };
    let unanswered = |failure: Failure| match failure {
        Failure::NobodyThere => Failure::of(subject, "no result, as a question was not answered"),
        other => other,
    };
    let number: usize =
        console.ask(format_args!("Which is true (1 to {count})?"), read_number).map_err(unanswered)?;
    let Some(answer) = question.answers.get(number - 1) else { return Ok(None) };
    let mut words: Vec<OsString> = answer.flags.iter().map(OsString::from).collect();
    if let Some(blank) = answer.blank {
        let with = |text: &str| [&words[..], &[text.into()]].concat();
        let flag = answer.flags.last().map_or("", String::as_str);
        words = console
            .ask(format_args!("{flag} {blank}:"), |text| is_valid(&with(text)).map(|()| with(text)))
            .map_err(unanswered)?;
    }
    note("");
    Ok(Some(words))
}
