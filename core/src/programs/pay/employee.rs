//! One employee's column of the form.

use labcade_core::kit::*;
use labcade_core::rules::RangeError;
use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::{Days, Week, WeeklyPay};

pub const CAPTIONS: [&str; 7] = ["Name", "Week", "Mon", "Tue", "Wed", "Thu", "Fri"];
pub const FIELDS_EACH: u8 = CAPTIONS.len() as u8;
// Rows. The other days follow Monday.
const NAME: u8 = 0;
const WEEK: u8 = 1;
const MONDAY: u8 = 2;

#[derive(Clone, Debug)]
pub struct Employee {
    pub name: Field<PersonName, 100>,
    week: Field<Whole, 4>,
    days: [Field<Amount>; 5],
}

impl Employee {
    pub const SAVE_BYTES: usize = Field::<PersonName, 100>::SAVE_BYTES
        + Field::<Whole, 4>::SAVE_BYTES
        + 5 * Field::<Amount>::SAVE_BYTES;

    pub fn new(stand_in: &'static str) -> Self {
        let week = Field::new(Whole(Week::MIN.get().into(), Week::MAX.get().into())).holding(Week::MIN.get());
        Self { name: Field::new(PersonName(stand_in)), week, days: Default::default() }
    }

    /// `suffix` follows each caption, so that a screen reader can tell the two columns apart.
    pub fn view(&self, ui: &mut Ui, first: Id, suffix: &str, total_caption: &str) {
        let [name, week, days @ ..] = CAPTIONS;
        ui.field(first.nth(NAME), text!("{}{}", name, suffix), &self.name);
        ui.field(first.nth(WEEK), text!("{}{}", week, suffix), &self.week);
        for ((row, caption), day) in (MONDAY..).zip(days).zip(&self.days) {
            ui.field(first.nth(row), text!("{}{}", caption, suffix), day);
        }
        let total = Written(|out| match self.amounts().map(Days::new) {
            Some(Ok(days)) => days.total().write(out),
            _ => "too large".write(out),
        });
        ui.result(total_caption, total);
    }

    pub fn text(&self, row: u8) -> &str {
        match row {
            NAME => self.name.text(),
            WEEK => self.week.text(),
            _ => self.days.get(usize::from(row - MONDAY)).map_or("", Field::text),
        }
    }

    pub fn set(&mut self, row: u8, text: &str) {
        match row {
            NAME => self.name.set(text),
            WEEK => self.week.set(text),
            _ => {
                if let Some(day) = self.days.get_mut(usize::from(row - MONDAY)) {
                    day.set(text);
                }
            }
        }
    }

    /// `None` while an entry is bad, and an error if the entries are good but their total is too large.
    pub fn record(&self) -> Option<Result<WeeklyPay, MoneyError>> {
        Some(WeeklyPay::new(self.name.value().ok()?, self.week.text().parse().ok()?, self.amounts()?))
    }

    /// Says whether the entry in `row` has a problem to write.
    pub fn write_problem(&self, row: u8, out: Out) -> bool {
        match row {
            NAME => self.name.value().map_err(|problem| problem.write(out)).is_err(),
            WEEK => self.week.value().map_err(|_| RangeError::Week.write(out)).is_err(),
            _ => self
                .days
                .get(usize::from(row - MONDAY))
                .is_some_and(|day| day.value().map_err(|problem| problem.write(out)).is_err()),
        }
    }

    pub fn save(&self, out: &mut Writer) {
        self.name.save(out);
        self.week.save(out);
        self.days.iter().for_each(|day| day.save(out));
    }

    pub fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.name.load(input)?;
        self.week.load(input)?;
        self.days.iter_mut().try_for_each(|day| day.load(input))
    }

    fn amounts(&self) -> Option<[Money; 5]> {
        let mut amounts = [Money::ZERO; 5];
        for (amount, day) in amounts.iter_mut().zip(&self.days) {
            *amount = day.value().ok()?;
        }
        Some(amounts)
    }
}
