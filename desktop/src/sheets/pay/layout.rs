//! Where a table has each shift. A row for each shift has one slot, and days across the top have one for each day.

use chrono::Weekday;

use super::options::{PayOptions, Unit};
use super::reading::LONGEST_USUAL_SHIFT;
use super::shift::{LEAST_BREAK_IN_MINUTES, bare_minutes};
use crate::failure::{Failure, listed, quoted};
use crate::money_text::split_currency;
use crate::sheets::cells::date::Written;
use crate::sheets::cells::length::{self, HOUR};
use crate::sheets::cells::{clock, split_currency_off};
use crate::sheets::numbers::{ONE, figure_of_time};
use crate::sheets::{
    Accept, Answer, Column, ColumnRole, Holds, Outcome, Place, Sheet, Table, is_figure, signs,
};

/// How many rows show what the days hold, and how the hours are written.
const SAMPLE_ROWS: usize = 1_000;

/// What a cell gives to its shift.
#[derive(Clone, Copy)]
pub enum Part {
    Clock,
    /// With the unit of a bare number, if the heading names one.
    Break(Option<u64>),
    Hours(u64),
    Pay,
}

pub struct PayLayout {
    /// The columns of each slot, from left to right.
    pub slots: Vec<Vec<(usize, Part)>>,
    /// Whether a row's days make one week, whichever day it starts on.
    pub is_one_week: bool,
    /// Whether a column of weeks is filled in.
    pub has_weeks: bool,
    /// Whether the table has hours such as 7.83, which show that 7.30 is a decimal too.
    pub has_true_decimals: bool,
    /// Whether 0.25 may be a quarter of a day, as a spreadsheet holds 6:00: other hours are times, or none is over 1.
    pub may_count_in_days: bool,
    /// Whether any break is a bare number of minutes, so that a bare 3 may be 30 with a digit missing.
    pub has_breaks_in_minutes: bool,
}

impl PayLayout {
    pub fn of(sheet: &Sheet<'_>, index: usize, unit: Unit) -> Self {
        let table = &sheet.tables[index];
        let mut slots: Vec<Vec<(usize, Part)>> = Vec::new();
        for column in table.columns.iter().filter(|column| column.day.is_some() == table.is_grid) {
            // `Mon AM` and `Mon PM` are two shifts, but `Mon in`, `Mon out` and `Mon hours` are one.
            let first = slots.last().map(|slot| &table.columns[slot[0].0]);
            let joins = first.is_some_and(|first| first.day == column.day && !first.is(ColumnRole::Day));
            let own_unit = column.words.iter().filter_map(length::unit_named).max();
            let part = match column.role {
                _ if column.holds(Holds::Clock) => Part::Clock,
                Some(ColumnRole::Break) => Part::Break(own_unit),
                Some(ColumnRole::Day) if unit == Unit::Amounts && !joins => Part::Pay,
                Some(ColumnRole::Day | ColumnRole::Hours) => Part::Hours(own_unit.unwrap_or(HOUR)),
                Some(ColumnRole::Pay) => Part::Pay,
                _ => continue,
            };
            match slots.last_mut().filter(|_| joins) {
                Some(slot) => slot.push((column.index, part)),
                None => slots.push(vec![(column.index, part)]),
            }
        }
        let of_hours = || slots.iter().flatten().filter(|(_, part)| matches!(part, Part::Hours(HOUR)));
        let sample = sheet.rows_in(index).take(SAMPLE_ROWS);
        let hours: Vec<Place<'_>> = sample
            .flat_map(|row| of_hours().filter_map(move |&(column, _)| table.filled_at(row, column)))
            .collect();
        let has_true_decimals = hours.iter().any(|place| is_true_decimal(place.cell.text));
        let has_times =
            sheet.grid.separator.is_none() && hours.iter().any(|place| place.cell.text.contains(':'));
        let are_fractions = hours.iter().all(|place| place.figure() < Some(ONE)) && has_true_decimals;
        let may_count_in_days = !table.has(ColumnRole::Start) && (has_times || are_fractions);
        let has_weeks = table.has(ColumnRole::Week)
            && sheet.rows_in(index).any(|row| table.filled(row, ColumnRole::Week).is_some());
        let is_in_minutes = |place: Place<'_>| {
            place.column.is(ColumnRole::Break) && bare_minutes(place) >= LEAST_BREAK_IN_MINUTES
        };
        let has_breaks_in_minutes = table.has(ColumnRole::Break)
            && sheet.rows_in(index).take(SAMPLE_ROWS).flat_map(|row| table.places(row)).any(is_in_minutes);
        check(table, unit);
        Self {
            slots,
            is_one_week: is_one_week(table),
            has_weeks,
            has_true_decimals,
            may_count_in_days,
            has_breaks_in_minutes,
        }
    }
}

/// Whether hours have a fraction that can be no minutes, and is no quarter either.
fn is_true_decimal(text: &str) -> bool {
    let fraction = text.rsplit_once(['.', ',']).map_or("", |(_, fraction)| fraction.trim_end_matches('0'));
    fraction.parse::<u64>().is_ok() && fraction != "75" && (fraction >= "6" || fraction.len() > 2)
}

/// Whether the days across the top are weekdays, and none comes on two dates.
pub fn is_one_week(table: &Table<'_>) -> bool {
    let days: foldhash::HashSet<Written> = table.columns.iter().filter_map(|column| column.day).collect();
    let weekdays: Option<foldhash::HashSet<Weekday>> = days.iter().map(|day| day.weekday()).collect();
    table.is_grid && weekdays.is_some_and(|weekdays| weekdays.len() == days.len())
}

/// Asks about columns that have a role each, but may not all be paid as they stand.
fn check(table: &Table<'_>, unit: Unit) {
    use ColumnRole::{Break, BreakStart, Day, Ignore, Overtime};
    let is_half_day = |column: &Column| column.words.ends_with("am|pm");
    let twin = |column: &Column, role: ColumnRole| {
        let mut earlier =
            table.with(role).filter(|other| other.index < column.index && !table.has(BreakStart));
        earlier.find(|other| other.day == column.day && !(is_half_day(other) && is_half_day(column)))
    };
    for column in table.with(Day).filter(|column| !column.is_chosen) {
        let has_sign = unit == Unit::Hours && signs::is_in_remark(&column.words, table.subject);
        let cause = match twin(column, Day) {
            Some(twin) => format!(
                "columns {twin} and {column} are for one day; if they are two weeks', add their dates"
            ),
            None if has_sign => format!("column {column} may be paid at another rate"),
            None => continue,
        };
        table.doubts.ask(format_args!("the {cause}"), &column.answers(&[Day, Overtime, Ignore]));
    }
    for column in table.with(Break).filter(|column| !column.is_chosen) {
        let Some(twin) = twin(column, Break) else { continue };
        let cause = format_args!("the column {column} may be a further break, or may repeat {twin}");
        table.doubts.ask(cause, &column.answers(&[Break, Ignore]));
    }
}

/// What the days across the top hold. It is `None` while that is in question.
pub fn settle_unit(sheet: &Sheet<'_>, options: &PayOptions) -> Outcome<Option<Unit>> {
    let mut days: Vec<Place<'_>> = Vec::new();
    for (index, table) in sheet.tables.iter().enumerate().filter(|(_, table)| table.has(ColumnRole::Day)) {
        let rows = sheet.rows_in(index).take(SAMPLE_ROWS);
        let places = rows.flat_map(|row| table.places(row)).filter(|place| place.column.is(ColumnRole::Day));
        days.extend(places.filter(|place| is_figure(place.cell) && place.figure() != Some(0)));
    }
    let is_time = |place: &Place<'_>| {
        place.cell.text.contains([':', 'h', 'H']) || clock::spans(place.cell.text).is_some()
    };
    let is_pay = |place: &Place<'_>| {
        let has_currency =
            split_currency(place.cell.text).1.or(split_currency_off(&place.column.title).1).is_some();
        has_currency || place.column.words.mentions("pay") || place.table.is_own
    };
    let is_headed_as_hours = |column: &Column| {
        (column.is(ColumnRole::Day) || column.is(ColumnRole::Total)) && column.words.mentions(length::HOURS)
    };
    let says_hours = !sheet.headings(is_headed_as_hours).is_empty()
        || sheet.has(ColumnRole::Start)
        || days.iter().any(is_time);
    let are_small = 4 * days.iter().filter(|place| place.figure() <= Some(24 * ONE)).count() > 3 * days.len();
    let pays_overtime = sheet.has(ColumnRole::Overtime) || sheet.has(ColumnRole::OvertimeWithin);
    let is_rate_for_days = options.rate.is_some() && !pays_overtime;
    let has_rates = sheet.has(ColumnRole::Rate) || is_rate_for_days;
    // Days that are all 2 or less may count shifts.
    let longest = days.iter().filter_map(|place| place.figure()).max();
    let are_shifts =
        longest.is_none_or(|longest| 2 * ONE < longest && longest <= figure_of_time(LONGEST_USUAL_SHIFT));
    let unit = match options.unit {
        Some(unit) => unit,
        None if days.iter().any(is_pay) => Unit::Amounts,
        None if (are_shifts && has_rates) || (says_hours && (are_small || days.is_empty())) => Unit::Hours,
        None if days.is_empty() || !(are_small || says_hours || has_rates) => Unit::Amounts,
        None => {
            let is_rate_known = has_rates || sheet.blocks.iter().any(|block| block.rate.is_some());
            let at_a_rate =
                Answer::new(&["--hours", "--rate"], "The days hold hours, at this wage").with_blank("AMOUNT");
            let hours =
                if is_rate_known { Answer::new(&["--hours"], "The days hold hours") } else { at_a_rate };
            let examples: Vec<String> = days.iter().take(3).map(|place| quoted(place.cell.text)).collect();
            let cause =
                format!("{}: the days have {}, which may be hours or pay", days[0].row, listed(&examples));
            sheet.doubts.ask(cause, &[hours, Answer::new(&["--amounts"], "The days hold pay")]);
            return Ok(None);
        }
    };
    let is_all_pay =
        unit == Unit::Amounts && !days.is_empty() && sheet.tables.iter().all(|table| table.is_grid);
    if is_all_pay && (options.overtime.is_some() || is_rate_for_days) {
        let flag = if is_rate_for_days { "--rate" } else { "--overtime" };
        return Err(Failure::Usage(format!("{flag} is for hours; add --hours if the days hold hours")).into());
    }
    Ok(Some(unit))
}

/// The roles that a column of numbers with none may turn out to have.
pub fn possible_roles(table: &Table<'_>, column: &Column) -> Vec<Answer> {
    use ColumnRole::{
        Break, BreakEnd, BreakStart, Extra, Finish, Hours, Overtime, OvertimeWithin, Pay, Rate, Start,
    };
    let says = |words: &str| column.words.mentions(words);
    let is_time = says(length::HOURS) || says(length::MINUTES) || says("time|duration");
    let is_money = !is_time
        && (says("pay|amount|tip|tips|bonus|allowance|commission|cost|fee")
            || split_currency_off(&column.title).1.is_some());
    let is_clock = table.has(Start) && says("start|end|finish|in|out|from|to|resume|back");
    let roles: &[ColumnRole] = match column.claim.map(|claim| claim.role) {
        Some(role) if role.holds() != Holds::When && table.has(role) => &[role],
        _ if says("rate|hourly") && signs::is_in_heading(&column.words, table.subject) => &[],
        _ if says("rate|hourly|wage") => &[Rate],
        _ if is_money && says("amount") && !table.is_grid => &[Pay, Extra],
        _ if is_money => &[Extra],
        _ if is_clock => &[Start, Finish, BreakStart, BreakEnd],
        _ if says("break|breaks|lunch|meal|rest") && !table.is_grid => &[Break, Extra],
        _ if is_time => &[OvertimeWithin, Overtime, Hours],
        _ => &[Extra, OvertimeWithin, Overtime],
    };
    let mut answers = Vec::new();
    let other_hours = table.first(Hours).filter(|_| column.claim.is_none() && !table.has(Start));
    for &role in roles {
        let own = column.answer(role);
        match (role, other_hours) {
            (Overtime, _) if table.has(Start) => {
                answers.push(Answer::all([own.clone(), Accept::FurtherHours.into()], own.meaning))
            }
            (Hours, Some(hours)) => {
                let further = format_args!("{column} is further hours, at the plain rate");
                answers.push(Answer::all([hours.answer(role), own.clone()], further));
                answers.push(Answer::all([own], format_args!("{column} stands in place of {hours}")));
            }
            (Hours, None) if table.is_grid => {}
            _ => answers.push(own),
        }
    }
    answers
}
