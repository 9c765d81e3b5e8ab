//! What a table of pay ends with: how much was added up, and from which columns.

use chrono::NaiveDate;

use super::entry::Earning;
use super::options::PayOptions;
use super::payroll::Person;
use super::weeks::{USUAL_LIMIT, Week};
use crate::failure::{listed, quoted};
use crate::sheets::cells::length::Hours;
use crate::sheets::{Accept, ColumnRole, Sheet};

/// It shows as `5 shifts from 2026-11-30 to 2026-12-07`, and so how the dates were read.
#[derive(Clone, Copy, Default)]
struct Count {
    shifts: usize,
    first: Option<NaiveDate>,
    last: Option<NaiveDate>,
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} shift{}", self.shifts, if self.shifts == 1 { "" } else { "s" })?;
        match self.first.zip(self.last) {
            Some((first, last)) if first == last => write!(f, " on {first}"),
            Some((first, last)) => write!(f, " from {first} to {last}"),
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Sources {
    paid: Count,
    /// By `--month`.
    left_out: Count,
    is_by_the_hour: bool,
    /// The first week past the usual limit: its record and its time.
    long_week: Option<(u32, u64)>,
}

impl Sources {
    pub fn add(&mut self, person: &Person) {
        for entry in person.entries.iter().filter(|entry| entry.kind == Earning::Work) {
            let count = if entry.day.is_paid { &mut self.paid } else { &mut self.left_out };
            count.shifts += 1;
            if let Some(date) = entry.day.date {
                count.first = Some(count.first.map_or(date, |first| first.min(date)));
                count.last = count.last.max(Some(date));
            }
            self.is_by_the_hour |= entry.rate.cents() > 0;
        }
        let has_days = |week: &Week| person.entries[week.entries.start].day.weekday.is_some();
        let is_long = |week: &&Week| week.time > USUAL_LIMIT && week.overtime.cents() == 0 && has_days(week);
        let long_week = || person.weeks.iter().find(is_long).map(|week| (week.record, week.time));
        self.long_week = self.long_week.or_else(long_week);
    }

    /// Tells of what the flags leave unpaid.
    pub fn tell(&self, sheet: &Sheet<'_>, options: &PayOptions) {
        let left_out = self.left_out;
        if left_out.shifts > 0 && self.paid.shifts == 0 {
            sheet.doubts.fault(format_args!("--month leaves out everything: the file has {left_out}"));
        } else if left_out.shifts > 0 {
            sheet.doubts.note(format_args!("--month leaves out {left_out}"));
        }
        if let Some((record, time)) =
            self.long_week.filter(|_| options.overtime.is_none() && self.is_by_the_hour)
        {
            let name = quoted(sheet.person(sheet.records[record as usize]));
            let week = format_args!("{name} has {} hours in one week, all at the plain rate", Hours(time));
            let advice = format_args!("--overtime {0} pays time and a half past {0}", Hours(USUAL_LIMIT));
            sheet.doubts.note(format_args!("{}: {week}; {advice}", sheet.row_of(record)));
        }
    }

    /// What was added up.
    pub fn described(&self, sheet: &Sheet<'_>, options: &PayOptions) -> String {
        let mut rates = sheet.headings(|column| column.is(ColumnRole::Rate));
        rates.iter_mut().for_each(|title| title.insert_str(0, "the rate in "));
        let has_caption = sheet.blocks.iter().any(|block| block.rate.is_some());
        let caption = has_caption.then(|| "the rate in a caption".to_owned());
        rates.extend(options.rate.map(|rate| format!("{rate} an hour")).or(caption));
        let by_the_hour =
            if self.is_by_the_hour { format!(" as hours, at {}", rates.join(" or ")) } else { String::new() };
        let breaks = sheet.headings(|column| {
            matches!(column.role, Some(ColumnRole::Break | ColumnRole::BreakStart | ColumnRole::BreakEnd))
        });
        let less = if breaks.is_empty() { String::new() } else { format!(" less {}", listed(&breaks)) };
        let [start, finish, hours, pay] =
            [ColumnRole::Start, ColumnRole::Finish, ColumnRole::Hours, ColumnRole::Pay]
                .map(|role| sheet.listed(role));
        let shifts = self.paid;
        let mut text = match &sheet.headings(|column| column.day.is_some())[..] {
            all @ [first, .., last] if all.len() > 7 => {
                format!("{} columns, from {first} to {last}{by_the_hour}", all.len())
            }
            all @ [_, ..] => listed(all) + &by_the_hour,
            _ if !self.is_by_the_hour && sheet.has(ColumnRole::Pay) => format!("{shifts}; {pay} as pay"),
            _ if sheet.has(ColumnRole::Finish) && !sheet.doubts.accepts(Accept::OwnHours) => {
                format!("{shifts}; {start} to {finish}{less}{by_the_hour}")
            }
            _ => format!("{shifts}; {hours}{by_the_hour}"),
        };
        let own_pay = (self.is_by_the_hour && sheet.doubts.accepts(Accept::OwnPay))
            .then_some((ColumnRole::Pay, "pay, where it differs"));
        let additions = [
            (ColumnRole::Extra, "extra pay"),
            (ColumnRole::Overtime, "hours at time and a half"),
            (ColumnRole::OvertimeWithin, "hours that earn half the rate again"),
        ];
        for (role, what) in own_pay.into_iter().chain(additions).filter(|&(role, _)| sheet.has(role)) {
            text += &format!("; {} as {what}", sheet.listed(role));
        }
        if let Some(limit) = options.overtime {
            text += &format!("; half the rate again past {} hours a week", Hours(limit));
        }
        text
    }
}
