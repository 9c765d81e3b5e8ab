//! The columns of a tax file whose headings are not enough: parts and their totals, gifts, and years.

use labcade_core::rules::tax::{Basis, Year};

use crate::failure::listed;
use crate::sheets::cells::date::year_in;
use crate::sheets::cells::{is_among, pieces};
use crate::sheets::needs::answers_from;
use crate::sheets::numbers::ONE;
use crate::sheets::sheet::Reason;
use crate::sheets::{Accept, Answer, Column, ColumnRole, Row, Sheet, Table};

const GIFTS: &str = "donation|donations|donated|gift|gifts|charity|charities|charitable|ipc";

pub fn settle(sheet: &mut Sheet<'_>, given: Option<Basis>) {
    check_titles(sheet, given);
    for index in 0..sheet.tables.len() {
        for (column, role) in roles_by_values(sheet, index) {
            sheet.tables[index].set_role(column, role);
        }
        let table = &sheet.tables[index];
        check_years(table);
        check_remainder(sheet, index);
        check_sums(sheet, index);
        let is_singapore =
            given.map_or(table.has(ColumnRole::Year), |basis| matches!(basis, Basis::Singapore(_)));
        let has_gift = |column: &&Column| sheet.rows_in(index).any(|row| sum(table, row, &[column]) > 0);
        let unchosen = table.with(ColumnRole::Donation).filter(|column| is_singapore && !column.is_chosen);
        for column in unchosen.filter(has_gift) {
            let cause =
                format_args!("the column {column} may be the gifts, or the 250% of them that is deducted");
            let roles = [ColumnRole::Donation, ColumnRole::Deduction, ColumnRole::Ignore];
            sheet.doubts.ask(cause, &column.answers(&roles));
        }
    }
}

/// A title such as `Income tax, YA 2024` names the rules, which no flag or column may then contradict unasked.
fn check_titles(sheet: &Sheet<'_>, given: Option<Basis>) {
    let titles =
        sheet.left_out.iter().filter(|other| other.reason == Reason::Title && !sheet.has(ColumnRole::Year));
    for row in titles.map(|title| sheet.grid.row(title.row as usize)) {
        let words: Vec<&str> = row.cells().flat_map(|cell| pieces(cell.text)).collect();
        let mut after_ya = words.windows(2).filter(|pair| is_among(pair[0], "ya|assessment"));
        let Some(year) = after_ya.find_map(|pair| pair[1].parse::<Year>().ok()) else { continue };
        if given != Some(Basis::Singapore(year)) && given != Some(Basis::Custom) {
            let by_title = || Answer::new(&["--year", &year.to_string()], "That year's rules apply");
            let cause = format!("{row} names YA {year}, but the rate is {}", given.unwrap_or(Basis::Flat));
            sheet.doubts.choose_or(&[Accept::Remarks], cause, || given.is_none().then(by_title));
        }
    }
}

fn sum(table: &Table<'_>, row: Row<'_>, columns: &[&Column]) -> u64 {
    columns.iter().filter_map(|column| table.place(row, column).figure()).fold(0, u64::saturating_add)
}

/// The roles that a heading leaves open, and that the values in every row agree on.
fn roles_by_values(sheet: &Sheet<'_>, index: usize) -> Vec<(usize, ColumnRole)> {
    let table = &sheet.tables[index];
    let rows = || sheet.rows_in(index);
    let [incomes, reliefs]: [Vec<&Column>; 2] =
        [ColumnRole::Income, ColumnRole::Relief].map(|role| table.with(role).collect());
    let parts: Vec<&Column> = table.unused().filter(|column| column.claims(ColumnRole::Income)).collect();
    let are_parts =
        !parts.is_empty() && rows().all(|row| sum(table, row, &parts) == sum(table, row, &incomes));
    let are_reliefs_total = reliefs.iter().all(|relief| relief.words.mentions("total"));
    let role_of = |column: &Column| {
        let own = |row: Row<'_>| sum(table, row, &[column]);
        let is_twelfth = |row: Row<'_>| {
            incomes.iter().any(|income| own(row).abs_diff(sum(table, row, &[income]) / 12) <= ONE)
        };
        let sums_up = |row: Row<'_>| {
            let count = reliefs.iter().filter(|relief| sum(table, row, &[relief]) > 0).count() as u64;
            own(row) > 0 && [sum(table, row, &reliefs), count * ONE, 80_000 * ONE].contains(&own(row))
        };
        match column.words.as_str() {
            _ if are_parts && column.claims(ColumnRole::Income) => Some(ColumnRole::Ignore),
            _ if column.words.mentions("monthly|month") && rows().all(is_twelfth) => Some(ColumnRole::Ignore),
            // Two reliefs are often equal, so one other proves nothing about a heading that is not plural.
            "relief" if reliefs.len() == 1 => Some(ColumnRole::Relief),
            "relief" | "reliefs" if !rows().any(sums_up) => Some(ColumnRole::Relief),
            // It could include the reliefs, unless they have a total of their own beside it.
            "total deductions" if are_reliefs_total && !table.has(ColumnRole::Deduction) => {
                Some(ColumnRole::Deduction)
            }
            _ => None,
        }
    };
    table.unused().filter_map(|column| Some((column.index, role_of(column)?))).collect()
}

/// A column such as `Net income` may have been taken for a relief.
fn check_remainder(sheet: &Sheet<'_>, index: usize) {
    let table = &sheet.tables[index];
    let work = table.columns.iter().filter(|column| column.is_work());
    let (incomes, others): (Vec<_>, Vec<_>) = work.partition(|column| column.is(ColumnRole::Income));
    let is_used_up =
        |row: Row<'_>| sum(table, row, &incomes) == sum(table, row, &others) && sum(table, row, &others) > 0;
    if others.len() > 1 && !sheet.records_in(index).is_empty() && sheet.rows_in(index).all(is_used_up) {
        let cause =
            format_args!("{} add up to the whole income, so one may be what is left of it", listed(&others));
        sheet.doubts.choose(&[Accept::Coincidences], cause);
    }
}

/// Asks about a column that is added, but in every row is the sum of the others of its kind.
fn check_sums(sheet: &Sheet<'_>, index: usize) {
    let table = &sheet.tables[index];
    for column in table.columns.iter().filter(|column| column.is_work() && !table.is_own) {
        let is_income = column.is(ColumnRole::Income);
        let of_its_kind = table.with(if is_income { ColumnRole::Income } else { ColumnRole::Relief });
        let parts: Vec<&Column> = of_its_kind.filter(|other| other.index != column.index).collect();
        // One row may add up by chance. Two reliefs are often equal, so proof needs two parts, but two incomes seldom are.
        let is_proof = |row: &Row<'_>| {
            parts.iter().filter(|part| sum(table, *row, &[part]) > 0).count() > usize::from(!is_income)
        };
        let is_sum = sheet.rows_in(index).all(|row| sum(table, row, &[column]) == sum(table, row, &parts));
        if is_sum && sheet.rows_in(index).filter(is_proof).nth(1).is_some() {
            let cause =
                format_args!("the column {column} is added, but in every row it equals the sum of others");
            let ignore = || Some(column.answer(ColumnRole::Ignore));
            sheet.doubts.choose_or(&[Accept::Coincidences], cause, ignore);
        }
    }
}

/// `Child relief 2024` and `Child relief 2025` do not belong in one sum.
fn check_years(table: &Table<'_>) {
    let year_of = |column: &Column| year_in(column.words.as_str());
    let is_dated = |column: &&Column| column.is_work() && !column.is_chosen && year_of(column).is_some();
    let dated: Vec<&Column> = table.columns.iter().filter(is_dated).collect();
    if dated.iter().any(|column| year_of(column) != year_of(dated[0])) {
        let mut answers = answers_from(&dated, &[ColumnRole::Ignore]);
        let as_they_are = dated.iter().filter_map(|column| Some(column.answer(column.role?)));
        answers.push(Answer::all(as_they_are, "They all count"));
        table.doubts.ask(format_args!("the columns {} are for different years", listed(&dated)), &answers);
    }
}

/// The roles that a column of numbers with none may turn out to have.
pub fn possible_roles(table: &Table<'_>, column: &Column) -> Vec<Answer> {
    use ColumnRole::{Deduction, Donation, Ignore, Income, Rebate, Relief};
    match column.claim.map(|claim| claim.role) {
        Some(role @ (Income | Relief)) => {
            let others: Vec<&Column> = table.with(role).collect();
            let instead = answers_from(&others, &[Ignore]).into_iter().chain([column.answer(role)]);
            let added =
                Answer::all([column.answer(role)], format_args!("{column} adds to {}", listed(&others)));
            vec![added, Answer::all(instead, format_args!("{column} stands in place of {}", listed(&others)))]
        }
        _ if column.words.mentions("rebate|rebates") => column.answers(&[Rebate]),
        _ if column.words.mentions(GIFTS) => column.answers(&[Donation, Deduction, Relief]),
        _ => column.answers(&[Income, Relief, Deduction, Rebate]),
    }
}
