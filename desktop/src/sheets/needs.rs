//! The questions that a header raises by itself: a role that no column has, or that two claim.

use super::book::PUNCHES;
use super::cells::clock;
use super::headings::name_part;
use super::roles::ROLES;
use super::sheet::name_in;
use super::{
    Accept, Answer, Cell, Column, ColumnRole, Holds, Outcome, Place, Row, Sheet, Subject, Table, Words,
    is_figure, signs,
};
use crate::failure::{listed, quoted};

/// The limit keeps the work on each row bounded.
const MOST_COLUMNS_OF_A_ROLE: usize = 400;

/// Stops if a table has nothing to work out. Any other doubt leaves the rest of the file worth reading.
pub fn check(sheet: &mut Sheet<'_>) -> Outcome<()> {
    if let Some(&record) = sheet.records.iter().find(|&&record| sheet.person(record).is_empty()) {
        ask_for_names(sheet.table(record));
    }
    for index in 0..sheet.tables.len() {
        let table = &sheet.tables[index];
        let doubts_before = sheet.doubts.count();
        ask_for_work(table);
        check_counts(table);
        if sheet.doubts.count() > doubts_before {
            return sheet.doubts.stop_if_any();
        }
        let rivals = table.unused().filter(|rival| compare(table, rival, sheet.rows_in(index)));
        let rivals: Vec<usize> = rivals.map(|rival| rival.index).collect();
        rivals.into_iter().for_each(|rival| sheet.tables[index].set_role(rival, ColumnRole::Ignore));
    }
    Ok(())
}

/// The columns with no role, and no sign of another meaning, that have a cell that passes `test`.
pub fn candidates<'t>(table: &'t Table<'_>, test: fn(Cell<'_>) -> bool) -> Vec<&'t Column> {
    let is_plain = |column: &&Column| {
        !signs::is_in_remark(&column.words, table.subject) && !signs::heads_identifiers(&column.words)
    };
    table.unused().filter(is_plain).filter(|column| table.holds(column, test)).take(8).collect()
}

pub fn answers_from(columns: &[&Column], roles: &[ColumnRole]) -> Vec<Answer> {
    columns.iter().flat_map(|column| column.answers(roles)).collect()
}

fn ask_for_names(table: &Table<'_>) {
    let is_name =
        |cell: Cell<'_>| !cell.text.contains(char::is_numeric) && signs::yes_or_no(cell.text).is_none();
    let mut columns = candidates(table, is_name);
    columns
        .retain(|column| !column.words.mentions("client|customer|notes|remarks|comments|description|tags"));
    columns.extend(table.unused().filter(|column| signs::heads_personal_id(&column.words)));
    let mut answers = answers_from(&columns, &[ColumnRole::Name]);
    answers.push(Answer::new(&["--name"], "The whole file is one person's").with_blank("TEXT"));
    answers.extend((table.header.grid.tabs.len() > 1).then(|| Accept::SheetNames.into()));
    if table.subject != Subject::Schedule && table.merit().has_work {
        let cause = "no column is known to hold the names of those who are paid or taxed";
        table.doubts.ask(format_args!("{}: {cause}", table.header), &answers);
    }
}

fn ask_for_work(table: &Table<'_>) {
    use ColumnRole::{Finish, Hours, Income, Over, Pay, Percent, Start, Upto};
    let times = candidates(table, |cell| clock::is_time(cell.text));
    let figures = candidates(table, |cell| is_figure(cell) && !clock::is_time(cell.text));
    let [has_start, has_finish] = [Start, Finish].map(|role| table.has(role));
    let has_work = table.merit().has_work;
    let has_length = table.has_any(&[Hours, Pay]);
    let (lacking, by_times, by_figures): (&str, &[ColumnRole], &[ColumnRole]) = match table.subject {
        Subject::Pay if has_finish && !has_start && (!has_length || !times.is_empty()) => {
            ("when a shift started", &[Start], &[])
        }
        Subject::Pay if has_start && !has_finish && !has_length => {
            ("when a shift finished", &[Finish, Hours], &[Hours])
        }
        Subject::Pay if !has_work => {
            ("the days, the times, the hours or the pay", &[Start, Hours], &[Hours, Pay])
        }
        Subject::Tax if !has_work => ("the whole year's income", &[], &[Income]),
        Subject::Schedule if !has_work => ("where the bands start or end", &[], &[Over, Upto]),
        Subject::Schedule if !table.has(Percent) => ("the rates", &[], &[Percent]),
        _ => return,
    };
    let has_one_time = times.len() + usize::from(has_start) + usize::from(has_finish) == 1;
    let says_in_or_out =
        |column: &Column| table.holds(column, |cell| Words::of(cell.text).ends_with("in|out"));
    if has_one_time && table.unused().any(says_in_or_out) {
        return table.doubts.fault(format_args!("{}: {PUNCHES}", table.header));
    }
    let names_time = |column: &&Column| column.words.mentions("time|duration|hours|minutes|seconds");
    let advice = match table.date_column() {
        _ if has_one_time && figures.is_empty() => format!(". Note that {PUNCHES}"),
        Some(_) if table.names.is_empty() && figures.len() > 1 && !figures.iter().any(names_time) => {
            let advice = "staff across the top are not read; paste the sheet transposed, or give each shift its own row";
            return table.doubts.fault(format_args!("{}: {advice}", table.described()));
        }
        _ => String::new(),
    };
    let answers = [answers_from(&times, by_times), answers_from(&figures, by_figures)].concat();
    let cause = format_args!("{}, and none is known to give {lacking}{advice}", table.described());
    table.doubts.ask(cause, &answers);
}

fn check_counts(table: &Table<'_>) {
    for about in ROLES.iter().filter(|about| about.holds != Holds::Label) {
        let columns: Vec<&Column> = table.with(about.role).collect();
        let flag = about.flag;
        let adds_up = about.repeats || matches!(about.role, ColumnRole::Hours | ColumnRole::Pay);
        if columns.len() > MOST_COLUMNS_OF_A_ROLE {
            let cause = format_args!("there are more than {MOST_COLUMNS_OF_A_ROLE} {flag} columns");
            table.doubts.fault(format_args!("{}: {cause}", table.header));
        } else if columns.len() > 1 && !adds_up {
            table.doubts.fault(format_args!("--column: only one of {} can be the {flag}", listed(&columns)));
        }
    }
}

/// Whether `rival` has as good a claim to a role as the column that has it. If the two differ, this asks which stands.
fn compare<'a>(table: &Table<'a>, rival: &Column, mut rows: impl Iterator<Item = Row<'a>>) -> bool {
    let Some(claim) = rival.claim.filter(|claim| claim.is_whole() && claim.role != ColumnRole::Relief) else {
        return false;
    };
    let role = claim.role;
    let is_name = claim.role == ColumnRole::Name;
    let is_equal = |holder: &&Column| match holder.claim {
        _ if rival.words.is("crew") => false,
        _ if is_name => name_part(&rival.words).is_none_or(|part| Some(part) == name_part(&holder.words)),
        own => own.is_some_and(|own| own.is_fallback == claim.is_fallback),
    };
    let Some(holder) = table.first(role).filter(is_equal) else { return false };
    let Some(row) = rows.find(|&row| differ(table.place(row, holder), table.place(row, rival), role)) else {
        return true;
    };
    let only = |chosen: &Column, other: &Column| {
        let ignored = role.about().repeats.then(|| other.answer(ColumnRole::Ignore));
        Answer::all([chosen.answer(role)].into_iter().chain(ignored), chosen.answer(role).meaning)
    };
    let both = role.is_work().then(|| Answer::all(answers_from(&[holder, rival], &[role]), "They add up"));
    let answers: Vec<Answer> = [only(holder, rival), only(rival, holder)].into_iter().chain(both).collect();
    let [own, other] =
        [holder, rival].map(|column| format!("{column} has {}", quoted(row.text(column.index))));
    let cause = format_args!("{row}: {own} and {other}, and either may be {}", role.about().meaning);
    table.doubts.ask(cause, &answers);
    true
}

fn differ(own: Place<'_>, other: Place<'_>, role: ColumnRole) -> bool {
    // An export may give its hours again to two decimals, or in minutes or seconds.
    let is_near =
        |own: u64, other: u64| [1, 60, 3_600].iter().any(|scale| own.abs_diff(other / scale) <= 100);
    let figures = || own.figure().zip(other.figure());
    match role {
        _ if other.is_empty() || own.cell.text == other.cell.text => false,
        ColumnRole::Name => is_other_name(&name_in(own.table, own.row), other.cell.text),
        ColumnRole::Hours => !figures().is_some_and(|(own, other)| is_near(own, other)),
        _ => figures().is_none_or(|(own, other)| own != other),
    }
}

/// A login, a number or a yes is nobody's name, and a short form of the name is the same person's.
fn is_other_name(name: &str, text: &str) -> bool {
    let is_name = !text.starts_with(char::is_lowercase)
        && !text.contains(|next: char| next.is_numeric() || next == '@');
    let shares_word = Words::of(text).iter().any(|word| Words::of(name).mentions(word));
    is_name && signs::yes_or_no(text).is_none() && !shares_word
}
