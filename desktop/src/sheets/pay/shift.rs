//! One slot's cells, gathered from left to right, and how long its work was.

use chrono::NaiveDate;
use labcade_core::rules::money::{Money, MoneyError};

use super::days::date_in;
use super::entry::Span;
use super::layout::Part;
use super::reading::Source;
use crate::money_text::without_currency;
use crate::sheets::cells::clock::{self, Clock, DAY, HALF_DAY, finish_after, split_stamp};
use crate::sheets::cells::date::Written;
use crate::sheets::cells::length::{self, HOUR, Hours, MINUTE, SECOND};
use crate::sheets::cells::{is_nothing, is_number};
use crate::sheets::{Accept, ColumnRole, Content, Place};

/// A bare break of 5 or more is minutes, and a smaller one is hours.
pub const LEAST_BREAK_IN_MINUTES: u64 = 5 * MINUTE;

/// A start or a finish.
#[derive(Clone, Copy)]
struct Punch {
    column: usize,
    date: Option<NaiveDate>,
    clock: Option<Clock>,
}

/// A length of time in milliseconds, with the last column that gave it.
#[derive(Clone, Copy)]
pub struct Time {
    pub column: usize,
    pub length: u64,
    pub span: Option<Span>,
}

#[derive(Default)]
pub struct Shift {
    /// A start or a finish that awaits the other, of the shift and of a break.
    open: Option<Punch>,
    open_pause: Option<Punch>,
    has_bad_time: bool,
    /// From its starts and finishes, and from its own hours.
    clocked: Option<Time>,
    own: Option<Time>,
    /// Its breaks, from their starts and ends, and from their lengths.
    clocked_pause: Option<Time>,
    own_pause: Option<Time>,
    /// Whether any length of a break is the same as what the starts and ends give.
    is_pause_repeated: bool,
    /// Its own pay, with the last column that gave it.
    pub pay: Option<(usize, Money)>,
}

/// Whether a cell has something to read. Words such as `MC` may stand for pay, and so are asked about.
#[inline]
pub fn is_filled(place: Place<'_>) -> bool {
    let text = place.cell.text;
    (text.starts_with(|first: char| first.is_ascii_digit()) && place.cell.content != Content::Merged)
        || is_other_filled(place)
}

fn is_other_filled(place @ Place { table, row, column, cell }: Place<'_>) -> bool {
    use ColumnRole::{Day, Finish, Hours, Pay, Start, Total};
    match (cell.content, column.role) {
        (Content::Merged, role) => matches!(role, Some(Start | Finish)),
        _ if cell.text.contains(char::is_numeric) => true,
        _ if is_nothing(&without_currency(cell.text)) => false,
        (_, Some(Day | Start | Finish | Hours | Pay)) if split_stamp(cell.text).1.is_none() => {
            // If the row has its own total, checking that shows whether the word stands for pay.
            if table.filled(row, Total).is_none_or(Place::is_stale) {
                let cause = "this is no number, but may stand for pay; if so, write that";
                place.choose(&[Accept::DaysOff], cause);
            }
            false
        }
        _ => true,
    }
}

impl Shift {
    /// `date` is the day that the shift starts on.
    #[inline]
    pub fn add(&mut self, place: Place<'_>, part: Part, date: Option<NaiveDate>, source: &Source<'_>) {
        match part {
            _ if !is_filled(place) => {}
            Part::Pay => {
                let before = self.pay.map_or(Money::ZERO, |(_, pay)| pay);
                self.pay = Some((place.cell.column, add_money(before, place)));
            }
            Part::Clock => self.add_punch(place, date, source),
            Part::Hours(unit) => add_time(&mut self.own, place, || length(place, unit, source)),
            Part::Break(unit) => {
                let before = self.own_pause.map_or(0, |time| time.length);
                add_time(&mut self.own_pause, place, || break_length(place, unit, source));
                let lengths = self.own_pause.zip(self.clocked_pause);
                self.is_pause_repeated |= lengths
                    .is_some_and(|(own, clocked)| (own.length - before).abs_diff(clocked.length) < MINUTE);
            }
        }
    }

    fn add_punch(&mut self, place: Place<'_>, day: Option<NaiveDate>, source: &Source<'_>) {
        let (date, clock) = split_stamp(place.cell.text);
        if clock.is_none() && Written::read(date).is_none_or(|written| written.year.is_none()) {
            self.has_bad_time = true;
            return place.fault("not a time such as 9:00, 17:30 or 5:30 PM");
        }
        let date = (!date.is_empty()).then(|| source.calendar.read(place, date, source.dateline)).flatten();
        // A workbook's stamp at midnight is read as its date alone.
        let clock = clock.or(place.row.grid.separator.is_none().then_some(Clock::MIDNIGHT));
        let punch = Punch { column: place.cell.column, date, clock };
        let is_of_break = matches!(place.column.role, Some(ColumnRole::BreakStart | ColumnRole::BreakEnd));
        let open = if is_of_break { &mut self.open_pause } else { &mut self.open };
        match open.take() {
            None => *open = Some(punch),
            // `Lunch in` may be either end of a break, so the order of the columns decides.
            Some(start) if is_of_break => add_punches(&mut self.clocked_pause, place, [start, punch], None),
            Some(other) if source.table.columns[other.column].role == place.column.role => {
                lacks_other_end(source.at(other.column))
            }
            Some(other) => {
                let [start, finish] =
                    if place.column.is(ColumnRole::Finish) { [other, punch] } else { [punch, other] };
                let days = finish.date.or_else(|| finish_date(source)).zip(start.date.or(day));
                let days = days.map(|(last, first)| (last - first).num_days());
                add_punches(&mut self.clocked, place, [start, finish], days);
            }
        }
    }

    /// The time that is paid, if the slot has times or hours. Its own hours may leave out the row's `overtime`.
    #[inline]
    pub fn time(&self, overtime: u64, source: &Source<'_>) -> Option<Time> {
        let has_own_figure = || self.pay.is_some() || self.own.is_some_and(|own| own.length > 0);
        match (self.open, self.open_pause) {
            _ if self.has_bad_time => return None,
            (Some(open), _) if self.clocked.is_some() || !has_own_figure() => {
                lacks_other_end(source.at(open.column))
            }
            (_, Some(open)) => source.at(open.column).fault("a break needs a start and an end"),
            _ => {}
        }
        let whole = self.clocked.or(self.own)?;
        let doubts_before = source.table.doubts.count();
        let time = Time { length: whole.length.saturating_sub(self.pause(whole, source)), ..whole };
        let own = self.own.filter(|_| self.clocked.is_some() && source.table.doubts.count() == doubts_before);
        Some(own.map_or(time, |own| reconciled(time, own, overtime, source)))
    }

    /// The breaks that come off `whole`.
    fn pause(&self, whole: Time, source: &Source<'_>) -> u64 {
        let Some(pause) = self.clocked_pause.or(self.own_pause).filter(|_| whole.length > 0) else {
            return 0;
        };
        let place = || source.at(pause.column);
        let is_outside = |(own, shift): (Span, Span)| {
            let step = if own.is_bare || shift.is_bare { HALF_DAY } else { DAY } as i32;
            (own.start - shift.start).rem_euclid(step) + (own.end - own.start) > shift.end - shift.start
        };
        let differs = |own: &Time| !self.is_pause_repeated && own.length.abs_diff(pause.length) >= MINUTE;
        if let Some(own) = self.own_pause.filter(differs).map(|own| source.at(own.column)) {
            let cause = format_args!("the break's start and end give {} hours", Hours(pause.length));
            own.ask(cause, &own.column.answers(&[ColumnRole::Ignore]));
        } else if pause.length >= whole.length {
            place().fault(format_args!("a break of {} hours is as long as its shift", Hours(pause.length)));
        } else if pause.length > 0 && pause.span.zip(whole.span).is_some_and(is_outside) {
            place().fault("the break is not within its shift");
        } else if pause.length > 0 && whole.span.is_none() {
            let cause = "the hours may or may not include this break";
            let reading = place().choose(&[Accept::GrossHours, Accept::NetHours], cause);
            return if reading == Some(Accept::GrossHours) { pause.length } else { 0 };
        }
        pause.length
    }
}

/// The time that stands, where a shift has hours of its `own` beside its times.
fn reconciled(time: Time, own: Time, overtime: u64, source: &Source<'_>) -> Time {
    // An export may round to two decimals, or count in minutes or seconds.
    let with_or_without = [own.length.saturating_add(overtime), own.length.saturating_sub(overtime)];
    let mut readings = [1, 60, 3_600].map(|scale| own.length / scale).into_iter().chain(with_or_without);
    if readings.any(|reading| reading.abs_diff(time.length) < MINUTE) {
        return time;
    }
    let cause = format_args!("the times, less any break, come to {} hours", Hours(time.length));
    match source.at(own.column).choose(&[Accept::OwnHours, Accept::Times], cause) {
        Some(Accept::OwnHours) => Time { span: time.span, ..own },
        _ => time,
    }
}

fn finish_date(source: &Source<'_>) -> Option<NaiveDate> {
    let place = source.table.filled(source.row, ColumnRole::FinishDate).filter(|&place| is_filled(place))?;
    source.calendar.read(place, date_in(place), source.dateline)
}

fn lacks_other_end(place: Place<'_>) {
    let other = if place.column.is(ColumnRole::Start) { "finish" } else { "start" };
    place.fault(format_args!("the shift has no {other}; fill it in"));
}

#[inline]
pub fn add_money(sum: Money, place: Place<'_>) -> Money {
    place.money().checked_add(sum).unwrap_or_else(|| {
        place.fault(format_args!("the row's sum is {}", MoneyError::TooLarge));
        sum
    })
}

/// Adds the time from `start` to `finish`, which is so many `days` later if the file says.
fn add_punches(time: &mut Option<Time>, place: Place<'_>, [start, finish]: [Punch; 2], days: Option<i64>) {
    let Some((from, to)) = start.clock.zip(finish.clock) else {
        return place.fault("a start or a finish is a date with no time");
    };
    let to = Clock { seconds: to.seconds + days.unwrap_or(0).clamp(-1, 400) * DAY, ..to };
    // Only a bare time, which may be in the afternoon, can be later than its date says.
    let latest = to.seconds + if from.is_bare && to.is_bare { HALF_DAY } else { 3_600 * 3 };
    if days.is_some() && finish_after(from, to) > latest {
        return place.fault("the finish is before the start");
    }
    add_span(time, place, [from, to], days.is_some() || !place.column.is(ColumnRole::Finish));
}

/// Adds one stretch to a time that may have others before it. Unless it `may_be_empty`, one of no length is in doubt.
fn add_span(time: &mut Option<Time>, place: Place<'_>, [start, finish]: [Clock; 2], may_be_empty: bool) {
    let seconds = (finish_after(start, finish) - start.seconds) as i32;
    let is_bare = start.is_bare && finish.is_bare;
    if seconds == 0 && is_bare && !may_be_empty {
        place.fault("the shift may be twelve hours or none; add AM and PM");
    } else if seconds == 0 && start.seconds > 0 && !may_be_empty {
        place.choose(&[Accept::Lengths], "the finish is the same as the start, so the shift has no hours");
    }
    let mut span = Span { start: start.seconds as i32, end: start.seconds as i32 + seconds, is_bare };
    if let Some(earlier) = time.and_then(|time| time.span) {
        let step = if is_bare || earlier.is_bare { HALF_DAY } else { DAY };
        let gap = (span.start - earlier.end).rem_euclid(step as i32);
        if gap > 9 * 3_600 {
            place.choose(&[Accept::Overlaps], "the row's times overlap, or are out of order");
        }
        span = Span { end: earlier.end.saturating_add(gap + seconds), ..earlier };
    }
    let length = time.map_or(0, |time| time.length).saturating_add(seconds as u64 * SECOND);
    *time = Some(Time { column: place.cell.column, length, span: Some(span) });
}

/// Adds a cell that has times such as `9am-5pm`, or else a length.
fn add_time(time: &mut Option<Time>, place: Place<'_>, length: impl FnOnce() -> u64) {
    match clock::spans(place.cell.text) {
        Some(spans) => spans.into_iter().for_each(|span| add_span(time, place, span, false)),
        None => {
            let length = length().saturating_add(time.map_or(0, |time| time.length));
            *time = Some(Time { column: place.cell.column, length, span: None });
        }
    }
}

/// A length of time, where a bare number counts in `unit`.
pub fn length(place: Place<'_>, unit: u64, source: &Source<'_>) -> u64 {
    let text = place.cell.text;
    let Ok(length) = place.length(unit) else {
        let number = length::split_unit(text).0;
        let is_negative = is_number(number) && number.contains(['-', '(']);
        let usual_cause = "not a length of time such as 7.5, 7:30, 8h or 30 min";
        place.refuse(number, if is_negative { "time cannot be negative" } else { usual_cause });
        return 0;
    };
    if source.layout.may_count_in_days && text.starts_with("0.") && !place.column.is(ColumnRole::Break) {
        let cause = "read as part of an hour, but it may be part of a day; if so, format it as a time";
        place.choose(&[Accept::Lengths], cause);
    }
    // `7.30` is often typed for 7:30, and a workbook keeps no zero at the end of it.
    let hundredths = length % HOUR / (HOUR / 100);
    let may_be_minutes = (1..60).contains(&hundredths) && length.is_multiple_of(HOUR / 100);
    if unit != HOUR || !may_be_minutes || !text.contains(['.', ',']) {
        return length;
    } else if matches!(hundredths, 15 | 30 | 45) && !source.layout.has_true_decimals {
        place.choose(&[Accept::Minutes, Accept::Decimals], "the fraction may be minutes, or a decimal");
    }
    let is_half = place.cell.content.was_typed() && text.ends_with(".5");
    let is_minutes = place.table.doubts.accepts(Accept::Minutes) && !is_half;
    if is_minutes { length / HOUR * HOUR + hundredths * MINUTE } else { length }
}

/// The length of a cell that is a number with no unit, if that is read as minutes. It is 0 for any other cell.
pub fn bare_minutes(place: Place<'_>) -> u64 {
    let is_bare = !place.cell.text.contains(|next: char| next == ':' || next.is_alphabetic());
    if is_bare { place.length(MINUTE).unwrap_or(0) } else { 0 }
}

fn break_length(place: Place<'_>, unit: Option<u64>, source: &Source<'_>) -> u64 {
    let as_minutes = bare_minutes(place);
    let is_minutes = as_minutes >= LEAST_BREAK_IN_MINUTES && unit != Some(SECOND);
    if unit == Some(MINUTE) && (1..=2 * MINUTE).contains(&as_minutes) {
        place.choose(&[Accept::Lengths], "read as minutes; write an hour as 60 or 1:00");
    } else if unit.is_none() && !is_minutes && as_minutes >= 2 * MINUTE && source.layout.has_breaks_in_minutes
    {
        place.choose(&[Accept::Lengths], "read as hours, though other breaks are in minutes");
    }
    length(place, if is_minutes { MINUTE } else { unit.unwrap_or(HOUR) }, source)
}
