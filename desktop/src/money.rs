//! `labcade pay` and `labcade tax`. An answer is only more flags, so the command is run again until it has no question.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use chrono::NaiveDate;
use clap::Parser;
use labcade_core::rules::money::{DecimalMark, Money, MoneyError};
use labcade_core::rules::tax::{Schedule, TaxResident};
use labcade_window::__shared::calendar::Calendar;

use crate::args::{Args, Command, PayArgs, TaxArgs};
use crate::asking;
use crate::failure::{Failure, Result, note, quoted, shell_word};
use crate::launch::Launch;
use crate::money_text::{Typed, parse_amount};
use crate::sheets::{
    self, Book, Doubts, FILE_LIMIT_MIB, Format, Input, Options, Outcome, Stop, Subject, marks,
};

/// The files of a call, once they are loaded. Standard input can be read only once.
#[derive(Default)]
pub struct Books {
    pub main: Option<Book>,
    pub schedule: Option<Book>,
}

/// Prints the result, or gives the form to open if the command asks for none.
pub fn run(mut command: Command, calendar: Calendar, out: &mut dyn Write) -> Result<Option<Launch>> {
    let mut call: Vec<OsString> = std::env::args_os().collect();
    let mut books = Books::default();
    let mut was_asked = false;
    loop {
        let (subject, questions) = match run_once(&command, &mut books, calendar, out) {
            Ok(launch) => {
                out.flush()?;
                tell_call(&call, was_asked, "Next time");
                return Ok(launch);
            }
            Err(Stop::Failure(failure)) => return Err(failure),
            Err(Stop::Questions(subject, questions)) => (subject, questions),
        };
        let may_ask = !command.is_strict() && asking::is_possible() && !questions[0].answers.is_empty();
        let is_valid = |words: &[OsString]| parse(&with(&call, words)).map(drop);
        let Some(words) =
            may_ask.then(|| asking::ask(&subject, &questions[0], is_valid)).transpose()?.flatten()
        else {
            let failure = asking::print_all(&subject, &questions);
            tell_call(&call, was_asked, "So far");
            return Err(failure);
        };
        call = with(&call, &words);
        command = parse(&call).map_err(Failure::Usage)?;
        was_asked = true;
    }
}

/// `call` with more flags, which must come before any `--`.
fn with(call: &[OsString], flags: &[OsString]) -> Vec<OsString> {
    let (before, after) = call.split_at(call.iter().position(|word| word == "--").unwrap_or(call.len()));
    [before, flags, after].concat()
}

fn parse(call: &[OsString]) -> std::result::Result<Command, String> {
    let cause = |error: clap::Error| {
        std::error::Error::source(&error).map_or_else(|| error.kind().to_string(), ToString::to_string)
    };
    Args::try_parse_from(call).map_err(cause)?.command.ok_or_else(String::new)
}

fn tell_call(call: &[OsString], was_asked: bool, when: &str) {
    if was_asked {
        let words: Vec<String> = call.iter().map(|word| shell_word(&word.to_string_lossy())).collect();
        note("");
        note(format_args!("{when}: {}", words.join(" ")));
    }
}

pub fn run_once(
    command: &Command,
    books: &mut Books,
    calendar: Calendar,
    out: &mut dyn Write,
) -> Outcome<Option<Launch>> {
    match command {
        Command::Pay(args) => pay(args, books, calendar, out),
        Command::Tax(args) => tax(args, books, out),
        _ => Ok(None),
    }
}

fn open<'b>(
    book: &'b mut Option<Book>,
    path: &Path,
    subject: Subject,
    options: &Options,
) -> Result<&'b Book> {
    match book {
        Some(book) => Ok(book),
        None => Ok(book.insert(Book::open(Input::read(path, FILE_LIMIT_MIB)?, subject, options)?)),
    }
}

/// The amounts that flags give, once none has two meanings.
fn settled<const FLAGS: usize>(
    flags: [(&str, &[Typed]); FLAGS],
    mark: Option<DecimalMark>,
) -> Outcome<[Vec<Money>; FLAGS]> {
    let doubts = Doubts::about("the command", &[]);
    let amounts = flags.map(|(flag, amounts)| {
        let answers = if mark.is_none() { &marks()[..] } else { &[] };
        let ask = |cause: String| doubts.ask(format_args!("{flag}: {cause}"), answers);
        amounts.iter().filter_map(|typed| typed.settle(mark).map_err(ask).ok()).collect()
    });
    doubts.stop_if_any()?;
    Ok(amounts)
}

fn pay(
    args: &PayArgs,
    books: &mut Books,
    calendar: Calendar,
    out: &mut dyn Write,
) -> Outcome<Option<Launch>> {
    let Some(path) = &args.file else { return Ok(Some(Launch::Pay)) };
    let reading = args.reading();
    reading.check_roles(&[Subject::Pay])?;
    let [rate] = settled([("--rate", args.rate.as_slice())], reading.decimal)?;
    let today = calendar.today().map(|today| today.parts());
    let today =
        today.and_then(|(year, month, day)| NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()));
    let book = open(&mut books.main, path, Subject::Pay, &reading)?;
    sheets::pay::print(book, &reading, &args.options(rate.first().copied(), today), out)?;
    Ok(None)
}

fn tax(args: &TaxArgs, books: &mut Books, out: &mut dyn Write) -> Outcome<Option<Launch>> {
    let reading = args.reading();
    let subjects =
        [args.file.as_ref().map(|_| Subject::Tax), args.schedule.as_ref().map(|_| Subject::Schedule)];
    reading.check_roles(&subjects.into_iter().flatten().collect::<Vec<Subject>>())?;
    // In `labcade tax 85000` the number is no file, and was meant for `--income`.
    let missing = args.file.as_deref().filter(|path| !path.exists()).and_then(Path::to_str);
    if let Some(amount) = missing.filter(|text| parse_amount(text).is_ok()).map(quoted) {
        let cause = format!("there is no file {amount}; for one person's income, write --income before it");
        return Err(Failure::Data(cause).into());
    }
    let bands =
        args.schedule.as_ref().map(|path| open(&mut books.schedule, path, Subject::Schedule, &reading));
    let bands = bands.transpose()?;
    let people =
        args.file.as_ref().map(|path| open(&mut books.main, path, Subject::Tax, &reading)).transpose()?;
    let [for_people, for_bands] = match people.zip(bands) {
        Some((people, bands)) => reading.shared(people, bands),
        None => [reading.clone(), reading],
    };
    let schedule = match bands {
        Some(book) => Some(sheets::tax::schedule::read(book, &for_bands, args.rates)?),
        None => args.year.map(Schedule::singapore),
    };
    if let Some(book) = people {
        sheets::tax::print(book, &for_people, schedule.as_ref(), args.format, out)?;
    } else if args.income.is_empty() {
        schedule.iter().for_each(|schedule| sheets::tax::note_rules(schedule.basis(), Format::Table));
        return Ok(Some(Launch::Tax(schedule)));
    } else {
        let schedule = schedule.unwrap_or_else(Schedule::flat);
        sheets::tax::print_one(&resident(args, &schedule)?, &schedule, args.format, out)?;
    }
    Ok(None)
}

fn resident(args: &TaxArgs, schedule: &Schedule) -> Outcome<TaxResident> {
    let flags = [
        ("--income", &args.income),
        ("--deduction", &args.deduction),
        ("--donation", &args.donation),
        ("--rebate", &args.rebate),
        ("--relief", &args.relief),
    ];
    let [income, mut deductions, gifts, rebates, reliefs] =
        settled(flags.map(|(flag, amounts)| (flag, &amounts[..])), args.read.decimal)?;
    let too_large = |flag: &str| Failure::Usage(format!("{flag}: their sum is {}", MoneyError::TooLarge));
    let sum = |flag: &str, amounts: Vec<Money>| Money::checked_sum(amounts).ok_or_else(|| too_large(flag));
    let for_gifts = schedule.deduction_for_donation(sum("--donation", gifts)?);
    deductions.push(for_gifts.ok_or_else(|| too_large("--donation"))?);

    let name = args.name.clone().map_or_else(|| "Resident".parse(), Ok);
    let name = name.map_err(|error| Failure::of("--name", error))?;
    let mut resident = TaxResident::new(name, sum("--income", income)?);
    resident.set_deductions(sum("--deduction", deductions)?);
    resident.set_rebate(sum("--rebate", rebates)?);
    for relief in reliefs {
        resident.add_relief(relief).map_err(|error| Failure::Usage(format!("--relief: {error}")))?;
    }
    Ok(resident)
}
