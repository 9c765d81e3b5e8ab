//! Which rows are headers. A header has one line, or two where days stand over their dates or their times.

use chrono::Weekday;

use super::cells::date::Written;
use super::load::Tab;
use super::roles::Claim;
use super::table::Context;
use super::{Cell, Column, ColumnRole, Content, Grid, Row, Subject, Table, is_figure, signs};

/// A header may follow title rows, but must be within this many rows of the top.
pub const MOST_ROWS_SEARCHED: usize = 100;

/// The first of the best headers in a sheet, which may still lack a column.
pub fn first<'a>(grid: &'a Grid, tab: &Tab, context: Context<'a>) -> Option<Table<'a>> {
    // A flag such as `--column C=mon` makes any row a header, so among such rows the fullest is the likeliest.
    let fullness = |table: &Table<'_>| table.known() + table.header.cells().len();
    let rank = |table: &Table<'_>| {
        (table.merit(), if table.has_work_by_heading() { usize::MAX } else { fullness(table) })
    };
    let mut best: Option<Table<'a>> = None;
    for table in grid.rows(tab.rows.clone()).take(MOST_ROWS_SEARCHED).filter_map(|row| at(row, context)) {
        if table.is_complete() {
            return Some(table);
        }
        best = best.filter(|best| rank(best) >= rank(&table)).or(Some(table));
    }
    best
}

/// The header that begins with `row`, if it may be one.
pub fn at<'a>(row: Row<'a>, context: Context<'a>) -> Option<Table<'a>> {
    let table = of_one_line(row, context);
    let has_figures = table.places(row).any(|place| is_figure(place.cell) && place.column.claim.is_none());
    let is_plain =
        table.columns.iter().any(|column| column.claims(ColumnRole::Name) || column.claims(ColumnRole::Date));
    // A row with only one full date is a record, though that date looks like the heading of a day.
    let is_dated =
        table.columns.iter().filter(|column| column.day.is_some_and(|day| day.year.is_some())).count() == 1;
    if is_captions(&table) || (has_figures && (!is_plain || is_dated)) {
        return None;
    }
    let next = row.grid.rows(table.body..row.tab().rows.end).next();
    Some(next.and_then(|next| joined(&table, next, context)).unwrap_or(table))
}

fn of_one_line<'a>(row: Row<'a>, context: Context<'a>) -> Table<'a> {
    let columns = (0..row.width()).map(|index| Column::new(index, own_text(row, index), context.subject));
    Table::new(row, row.index + 1, with_days_by_order(columns.collect(), context.subject), context)
}

/// The header that `lower` makes with the first line of `table`, if that is a better one than either line alone.
pub fn joined<'a>(table: &Table<'a>, lower: Row<'a>, context: Context<'a>) -> Option<Table<'a>> {
    let upper = table.header;
    let is_day_number = |cell: Cell<'_>| cell.text.parse::<u8>().is_ok_and(|number| number <= 31);
    if upper.cells().len() < 2 || lower.cells().any(|cell| is_figure(cell) && !is_day_number(cell)) {
        return None;
    }
    let mut columns = Vec::new();
    let mut above = "";
    for index in 0..upper.width().max(lower.width()) {
        let below = own_text(lower, index);
        // A heading that is merged across its columns is stored in the first.
        let is_carried = upper.cell(index).is_none() && !below.is_empty();
        above = if is_carried { above } else { upper.text(index) };
        let [both, upper, lower] = [&format!("{above} {below}"), above, below]
            .map(|title| Column::new(index, title.trim(), context.subject));
        let is_caption = |column: &Column| column.words.is("date|dates|day");
        let says_nothing = upper.claim.is_none() && !signs::is_in_heading(&upper.words, context.subject);
        columns.push(match both.claim {
            _ if is_carried && lower.claims(ColumnRole::Total) => lower,
            Some(_) => both,
            None if is_caption(&lower) && upper.claim.is_some() => upper,
            None if is_carried || (lower.claim.is_some() && (says_nothing || is_caption(&upper))) => lower,
            None => both,
        });
    }
    let double = Table::new(upper, lower.index + 1, with_days_by_order(columns, context.subject), context);
    let detail = |table: &Table<'_>| (table.merit(), table.known(), numbered_weekdays(table).len());
    let is_better =
        [upper, lower].into_iter().all(|row| detail(&double) > detail(&of_one_line(row, context)));
    // With no column of names, or with a name beside them, the numbers under `Mon, Tue` are somebody's hours.
    let is_nobody = |&name: &usize| double.columns[name].claim.is_some() || lower.cell(name).is_none();
    let may_be_dates =
        !double.names.is_empty() && double.names.iter().all(is_nobody) && days_follow_on(&double);
    (is_better && (may_be_dates || !lower.cells().any(is_figure))).then_some(double)
}

fn own_text(row: Row<'_>, column: usize) -> &str {
    row.cell(column).filter(|cell| cell.content != Content::Merged).map_or("", |cell| cell.text)
}

fn numbered_weekdays(table: &Table<'_>) -> Vec<(Weekday, u32)> {
    let mut days: Vec<_> =
        table.columns.iter().filter_map(|column| column.day?.weekday.zip(column.day?.day)).collect();
    days.dedup();
    days
}

/// Whether the numbers under `Mon, Tue, Thu` are days of a month, as `7, 8, 10` are.
fn days_follow_on(table: &Table<'_>) -> bool {
    let follows = |pair: &[(Weekday, u32)]| {
        let expected = pair[0].1 + pair[1].0.days_since(pair[0].0);
        [0, 28, 29, 30, 31].into_iter().any(|days_in_month| expected == pair[1].1 + days_in_month)
    };
    let days = numbered_weekdays(table);
    days.len() != 1 && days.windows(2).all(follows)
}

/// Whether a row is like `Name:, Ana, Week ending, 6/12/2026`, and so heads nothing.
fn is_captions(table: &Table<'_>) -> bool {
    let has_one_day = table.with(ColumnRole::Day).count() == 1;
    let mut pairs = table.places(table.header).zip(table.places(table.header).skip(1));
    pairs.any(|(place, next)| {
        let is_date = has_one_day && next.column.day.is_some_and(|day| day.weekday.is_none());
        let is_dated =
            is_date && (place.column.claims(ColumnRole::Week) || place.column.claims(ColumnRole::Month));
        is_dated || (place.cell.text.ends_with(':') && !next.cell.text.ends_with(':'))
    })
}

/// Finds the days that only their order gives away: `1, 2, 3` and `M, T, W, T, F`.
fn with_days_by_order(mut columns: Vec<Column>, subject: Subject) -> Vec<Column> {
    let unclaimed = || columns.iter().filter(|column| column.claim.is_none() && subject == Subject::Pay);
    let number = |column: &Column| {
        Some((column.index, Written::read(&column.title).filter(|day| day.month.is_none())?))
    };
    let mut days: Vec<(usize, Written)> = unclaimed().filter_map(number).collect();
    // A weekend may be left out, and a month may end.
    let follows = |day: u32, next: u32| (day + 1..=day + 3).contains(&next) || (day >= 26 && next <= 3);
    let numbers: Vec<u32> = days.iter().filter_map(|(_, written)| written.day).collect();
    let is_run = numbers.len() == days.len() && numbers.windows(2).all(|pair| follows(pair[0], pair[1]));
    let least = if columns.iter().any(|column| column.claims(ColumnRole::Name)) { 3 } else { 14 };
    if !is_run || days.len() < least {
        let mut weeks = unclaimed().flat_map(|column| {
            [Weekday::Sun, Weekday::Mon].map(|day| week_of_initials(&columns[column.index..], day))
        });
        days = weeks.find(|week| week.len() >= 5).unwrap_or_default();
    }
    for (index, day) in days {
        columns[index].claim = Some(Claim { role: ColumnRole::Day, is_fallback: false, day: Some(day) });
    }
    columns
}

/// The columns at the start of `columns` whose headings begin the names of the days from `first` on.
fn week_of_initials(columns: &[Column], first: Weekday) -> Vec<(usize, Written)> {
    let fits = |(column, day): &(&Column, Weekday)| {
        !column.title.is_empty() && day.to_string().to_lowercase().starts_with(&column.title.to_lowercase())
    };
    let week =
        columns.iter().zip(std::iter::successors(Some(first), |day| Some(day.succ()))).take_while(fits);
    week.map(|(column, day)| (column.index, Written { weekday: Some(day), ..Written::default() })).collect()
}
