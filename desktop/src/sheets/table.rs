//! A header, and the role that each of its columns has.

use std::fmt::{self, Display};

use super::cells::clock;
use super::cells::date::Written;
use super::headings::{self, TRADES, name_part};
use super::load::{column_lettered, letters};
use super::numbers::Numbers;
use super::roles::{Claim, ROLES};
use super::{Answer, Cell, ColumnRole, Content, Doubts, Holds, Options, Place, Row, Subject, Words};
use crate::failure::quoted;

/// How many rows below a header show what a column holds.
const SAMPLE_ROWS: usize = 50;

/// It shows as its heading in quotes, or else as its letter.
#[derive(Default)]
pub struct Column {
    pub index: usize,
    pub title: String,
    pub words: Words,
    pub role: Option<ColumnRole>,
    /// What the heading claims, even if another column has that role.
    pub claim: Option<Claim>,
    pub day: Option<Written>,
    /// Whether `--column` gave the role.
    pub is_chosen: bool,
    pub is_hidden: bool,
    /// Whether a flag must name it by its letter, as its heading is missing, odd or another's too.
    needs_letter: bool,
}

impl Column {
    pub fn new(index: usize, title: &str, subject: Subject) -> Self {
        let claim = if title.is_empty() { None } else { headings::claim(title, subject) };
        Self { index, title: title.to_owned(), words: Words::of(title), claim, ..Self::default() }
    }

    pub fn is(&self, role: ColumnRole) -> bool {
        self.role == Some(role)
    }

    pub fn holds(&self, kind: Holds) -> bool {
        self.role.is_some_and(|role| role.holds() == kind)
    }

    pub fn is_work(&self) -> bool {
        self.role.is_some_and(ColumnRole::is_work)
    }

    pub fn claims(&self, role: ColumnRole) -> bool {
        self.claim.is_some_and(|claim| claim.role == role)
    }

    /// What a flag calls the column.
    pub fn handle(&self) -> String {
        if self.needs_letter { letters(self.index) } else { self.title.clone() }
    }

    /// The answer that gives the column this role.
    pub fn answer(&self, role: ColumnRole) -> Answer {
        let weekday = self.day.and_then(Written::weekday).filter(|_| role == ColumnRole::Day);
        let name = weekday.map_or(role.about().flag.to_owned(), |day| day.to_string().to_lowercase());
        let flag = format!("{}={name}", self.handle());
        Answer::new(&["--column", &flag], format_args!("{self} is {}", role.about().meaning))
    }

    pub fn answers(&self, roles: &[ColumnRole]) -> Vec<Answer> {
        roles.iter().map(|&role| self.answer(role)).collect()
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = if self.title.is_empty() { letters(self.index) } else { quoted(&self.title) };
        write!(f, "{name}{}", if self.is_hidden { " (hidden)" } else { "" })
    }
}

/// What every table of one file is read with.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub subject: Subject,
    pub options: &'a Options,
    pub doubts: &'a Doubts,
}

/// How much of what a table needs one has, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub has_work: bool,
    pub has_days: bool,
    /// The rates are a schedule's.
    pub has_names_or_rates: bool,
}

pub struct Table<'a> {
    pub subject: Subject,
    pub doubts: &'a Doubts,
    pub numbers: Numbers<'a>,
    pub header: Row<'a>,
    /// The index of the first row below the header, which may have two lines.
    pub body: usize,
    pub columns: Vec<Column>,
    /// The columns that make up the name, in the order in which they are joined.
    pub names: Vec<usize>,
    /// Whether the days go across the top.
    pub is_grid: bool,
    /// Whether the header is that of our own CSV, whose rows are results already.
    pub is_own: bool,
    /// By role, the first column that has it.
    firsts: [Option<usize>; ROLES.len()],
}

impl<'a> Table<'a> {
    pub fn new(header: Row<'a>, body: usize, columns: Vec<Column>, context: Context<'a>) -> Self {
        let Context { subject, options, doubts } = context;
        let keys = header.cells().map(|cell| cell.text).collect::<Vec<&str>>().join(",");
        let is_own_pay =
            keys.starts_with("name,week,mon,tue,wed,thu,fri") || keys.starts_with("name,weeks,mon");
        let is_own_tax = keys.starts_with("name,income,deductions,reliefs,chargeable,gross_tax,rebate,tax");
        let is_own = (is_own_pay && keys.ends_with(",total")) || is_own_tax;
        let mut table = Self {
            subject,
            doubts,
            numbers: Numbers::default(),
            header,
            body,
            columns,
            names: Vec::new(),
            is_grid: false,
            is_own,
            firsts: [None; ROLES.len()],
        };
        for result in ["weeks", "chargeable", "gross_tax", "rebate", "tax"].into_iter().filter(|_| is_own) {
            table.named(result).into_iter().for_each(|index| table.set_role(index, ColumnRole::Ignore));
        }
        table.follow_choices(options);
        table.withdraw_unsafe_claims();
        table.grant_claims();
        table
    }

    pub fn set_role(&mut self, index: usize, role: ColumnRole) {
        let former = self.columns[index].role.replace(role);
        for role in former.into_iter().chain([role]) {
            self.firsts[role as usize] = self.columns.iter().position(|column| column.is(role));
        }
        self.names.retain(|&name| name != index);
        self.names.extend((role == ColumnRole::Name).then_some(index));
    }

    /// The columns that a flag names: those with its title, or else with its words, or else its letter's.
    pub fn named(&self, heading: &str) -> Vec<usize> {
        let words = Words::of(heading);
        let tests: [&dyn Fn(&Column) -> bool; 3] = [
            &|column| column.title == heading && !heading.is_empty(),
            &|column| column.words == words && !words.is(""),
            &|column| Some(column.index) == column_lettered(heading),
        ];
        let test = tests.into_iter().find(|test| self.columns.iter().any(test)).unwrap_or(tests[0]);
        self.columns.iter().filter(|column| test(column)).map(|column| column.index).collect()
    }

    fn follow_choices(&mut self, options: &Options) {
        for choice in &options.columns {
            let Some((role, weekday)) = choice.role(self.subject) else { continue };
            for index in self.named(&choice.heading) {
                self.set_role(index, role);
                let column = &mut self.columns[index];
                let is_of_day =
                    role.holds() == Holds::Clock || matches!(role, ColumnRole::Day | ColumnRole::Break);
                let headed = column.claim.and_then(|claim| claim.day).filter(|_| is_of_day);
                column.day = weekday.map(|_| Written { weekday, ..headed.unwrap_or_default() }).or(headed);
                column.is_chosen = true;
            }
        }
    }

    /// A heading may mean something else beside certain others, as `Hours` is only a total beside `Mon`.
    fn withdraw_unsafe_claims(&mut self) {
        use ColumnRole::{
            Break, Date, Finish, FinishDate, Hours, Income, Name, Pay, Rate, Start, Total, Week, Weekday,
        };
        let any = |test: &dyn Fn(&Column) -> bool| self.columns.iter().any(test);
        let is_trade = |column: &Column| column.words.iter().any(|word| TRADES.has(word));
        let has_clients = any(&|column| column.words.mentions("client|customer"));
        let has_plain_name = any(&|column| column.claims(Name) && !is_trade(column));
        let has_bills = any(&|column| column.words.mentions("billable"));
        let has_time = any(&|column| column.claims(Hours) || column.claims(Finish));
        let is_wage = |column: &Column| column.words.mentions("wage|fee");
        let has_other_pay = any(&|column| column.claims(Pay) && !is_wage(column));
        let is_chargeable = |column: &Column| column.words.mentions("chargeable|taxable");
        let has_other_amounts = any(&|column| {
            let claims_work = column.claim.is_some_and(|claim| claim.role.is_work());
            !is_chargeable(column) && column.role.map_or(claims_work, ColumnRole::is_work)
        });
        self.is_grid = any(&|column| {
            column.day.is_some()
                || column.role.is_none() && column.claim.is_some_and(|claim| claim.day.is_some())
        });
        for column in &mut self.columns {
            column.claim = column.claim.and_then(|claim| match claim.role {
                Name if has_clients && !has_plain_name && is_trade(column) => None,
                Income if has_other_amounts && is_chargeable(column) => None,
                Pay if has_bills && claim.is_fallback => None,
                // `Wage` may be for an hour or for the shift. Beside the shift's pay it is the rate, which that pay proves.
                Pay if has_time && !self.is_grid && is_wage(column) => {
                    (has_other_pay && column.words.is("wage")).then_some(Claim { role: Rate, ..claim })
                }
                _ if !self.is_grid || claim.day.is_some() => Some(claim),
                Hours | Pay => Some(Claim { role: Total, is_fallback: false, ..claim }),
                Date if !claim.is_fallback => Some(Claim { role: Week, is_fallback: true, ..claim }),
                Date | Weekday | Start | Finish | FinishDate | Break => None,
                _ => Some(claim),
            });
        }
    }

    /// Gives each role to the headings with the best claim, unless `--column` has given it away.
    fn grant_claims(&mut self) {
        let mut claims: Vec<(Claim, Option<usize>, usize)> = Vec::new();
        for column in self.columns.iter().filter(|column| column.role.is_none()) {
            claims.extend(column.claim.map(|claim| (claim, name_part(&column.words), column.index)));
        }
        claims.sort_by_key(|&(claim, part, _)| (claim.role as u8, claim.is_fallback, part));
        for rivals in claims.chunk_by(|rival, next| rival.0.role == next.0.role) {
            let (best, first_part, first) = rivals[0];
            let is_given = !best.role.about().repeats && self.has(best.role);
            for &(claim, part, index) in rivals {
                let is_namesake =
                    best.role.about().repeats && self.columns[index].words == self.columns[first].words;
                let is_part = first_part.is_some() && part > first_part;
                let adds_up = claim.is_fallback == best.is_fallback && (!claim.is_whole() || is_namesake);
                if is_given {
                    self.set_role(index, ColumnRole::Ignore);
                } else if index == first || is_part || adds_up {
                    self.set_role(index, claim.role);
                    self.columns[index].day = claim.day;
                }
            }
        }
    }

    /// Completes a table whose row has been taken as a header. This is too slow for every row that is tried as one.
    pub fn finish(&mut self, width: usize) {
        self.columns.extend((self.columns.len()..width).map(|index| Column::new(index, "", self.subject)));
        let mut titles: Vec<String> = self.columns.iter().map(|column| column.title.clone()).collect();
        titles.sort_unstable();
        let hidden = &self.header.tab().hidden_columns;
        for Column { index, title, needs_letter, is_hidden, .. } in &mut self.columns {
            let is_shared = titles.get(titles.partition_point(|other| other < title) + 1) == Some(title);
            let is_odd = !(1..=60).contains(&title.len())
                || title.contains(|next: char| next == '=' || next.is_control());
            *needs_letter = is_shared || is_odd;
            *is_hidden = hidden.iter().any(|range| range.contains(&(*index as u32)));
        }
        if self.subject == Subject::Pay {
            self.judge_by_contents();
        }
    }

    /// A roster's names may have no heading, `In date` may hold times too, and `9am-5pm` is a shift under any heading.
    fn judge_by_contents(&mut self) {
        use ColumnRole::{Date, Finish, FinishDate, Hours, Name, Start};
        let corner =
            self.columns.iter().position(|column| column.day.is_some()).and_then(|day| day.checked_sub(1));
        if let Some(corner) =
            corner.filter(|&corner| self.names.is_empty() && self.columns[corner].title.is_empty())
            && self.holds(&self.columns[corner], |cell| !cell.text.contains(char::is_numeric))
        {
            self.set_role(corner, Name);
        }
        let is_stamped = |column: &&Column| self.holds(column, |cell| clock::is_time(cell.text));
        let dates = [Date, FinishDate].map(|role| Some(self.first(role).filter(is_stamped)?.index));
        if let ([Some(start), Some(finish)], false) = (dates, self.has(Start)) {
            self.set_role(start, Start);
            self.set_role(finish, Finish);
        }
        let is_shift = |column: &&Column| {
            let says_so = column.words.ends_with("shift|time|times|timing");
            self.holds(column, |cell| {
                (says_so || cell.text.contains([':', 'm', 'M'])) && clock::spans(cell.text).is_some()
            })
        };
        let has_time = self.is_grid || self.has(Start) || self.has(Hours);
        let shift = self.unused().filter(|_| !has_time).find(is_shift).map(|column| column.index);
        if let Some(shift) = shift {
            self.set_role(shift, Hours);
        }
    }

    /// Whether any of the column's first cells passes `test`.
    pub fn holds(&self, column: &Column, test: impl Fn(Cell<'_>) -> bool) -> bool {
        let rows = self.header.grid.rows(self.body..self.header.tab().rows.end);
        rows.take(SAMPLE_ROWS).filter_map(|row| row.cell(column.index)).any(test)
    }

    pub fn with(&self, role: ColumnRole) -> impl Iterator<Item = &Column> + Clone {
        self.columns.iter().filter(move |column| column.is(role))
    }

    /// The columns that have no role.
    pub fn unused(&self) -> impl Iterator<Item = &Column> + Clone {
        self.columns.iter().filter(|column| column.role.is_none())
    }

    pub fn first(&self, role: ColumnRole) -> Option<&Column> {
        self.firsts[role as usize].map(|index| &self.columns[index])
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.firsts[role as usize].is_some()
    }

    pub fn has_any(&self, roles: &[ColumnRole]) -> bool {
        roles.iter().any(|&role| self.has(role))
    }

    /// The column that says which day a row's shift is on.
    pub fn date_column(&self) -> Option<&Column> {
        self.first(ColumnRole::Date).or(self.first(ColumnRole::Weekday)).filter(|_| !self.is_grid)
    }

    /// The column that says when a row's work was: its day, or else its week.
    pub fn when_column(&self) -> Option<&Column> {
        self.date_column().or(self.first(ColumnRole::Week))
    }

    /// Whether each row is one shift, on a day of its own.
    pub fn is_of_shifts(&self) -> bool {
        !self.is_grid && (self.date_column().is_some() || self.has(ColumnRole::Start))
    }

    pub fn merit(&self) -> Merit {
        use ColumnRole::{Day, Extra, Finish, Hours, Income, Name, Over, Pay, Percent, Start, Upto};
        Merit {
            has_work: self.has_any(&[Day, Start, Finish, Hours, Pay, Extra, Income, Over, Upto]),
            has_days: self.is_grid || self.is_of_shifts(),
            has_names_or_rates: self.has_any(&[Name, Percent]),
        }
    }

    /// Whether its headings leave no room for a better header.
    pub fn is_complete(&self) -> bool {
        let Merit { has_work, has_days, has_names_or_rates } = self.merit();
        has_work
            && has_names_or_rates
            && self.has_work_by_heading()
            && (has_days || self.subject != Subject::Pay)
    }

    pub fn has_work_by_heading(&self) -> bool {
        self.columns.iter().any(|column| column.is_work() && !column.is_chosen)
    }

    /// How many of the headings are known.
    pub fn known(&self) -> usize {
        self.columns.iter().filter(|column| column.claim.is_some() || column.is_chosen).count()
    }

    /// The headings, for a message.
    pub fn described(&self) -> String {
        let titled = self.columns.iter().filter(|column| !column.title.is_empty());
        format!("{} has {}", self.header, crate::failure::listed(&titled.take(20).collect::<Vec<&Column>>()))
    }

    #[inline]
    pub fn place(&'a self, row: Row<'a>, column: &'a Column) -> Place<'a> {
        let empty = Cell { column: column.index, text: "", content: Content::Text, is_struck: false };
        Place { table: self, row, column, cell: row.cell(column.index).unwrap_or(empty) }
    }

    /// The row's cell with this role, filled or not, if the table has the role.
    pub fn place_of(&'a self, row: Row<'a>, role: ColumnRole) -> Option<Place<'a>> {
        Some(self.place(row, self.first(role)?))
    }

    /// The row's cell with this role, if that is filled.
    #[inline]
    pub fn filled(&'a self, row: Row<'a>, role: ColumnRole) -> Option<Place<'a>> {
        self.filled_at(row, self.firsts[role as usize]?)
    }

    #[inline]
    pub fn filled_at(&'a self, row: Row<'a>, column: usize) -> Option<Place<'a>> {
        Some(Place { table: self, row, cell: row.cell(column)?, column: &self.columns[column] })
    }

    /// The row's filled cells, from left to right.
    #[inline]
    pub fn places(&'a self, row: Row<'a>) -> impl Iterator<Item = Place<'a>> + Clone {
        row.cells().map_while(move |cell| {
            Some(Place { table: self, row, column: self.columns.get(cell.column)?, cell })
        })
    }
}
