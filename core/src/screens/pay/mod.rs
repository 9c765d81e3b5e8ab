//! WeeklyPay: a form for two employees' weeks.

mod report;
#[cfg(test)]
mod tests;
mod view;

use super::{Action, Listed, Screen};
use crate::gfx::Rect;
use crate::rules::RangeError;
use crate::rules::money::{Money, MoneyError};
use crate::rules::pay::{Days, Week};
use crate::save::{Reader, Writer};
use crate::text::{Out, Text, text};
use crate::ui::{
    self, AmountEntry, Entry, Field, Format, Id, Input, Key, Keys, NameEntry, NumberEntry, Problem, StandIn,
    Ui, entry_of,
};

/// A field's id counts its employee's name, week and five days. The second employee's follow the first's.
const FIELDS_EACH: u8 = 7;
/// Only the first employee's are drawn. The second's tell the columns apart in words.
#[rustfmt::skip]
const CAPTIONS: [&str; 2 * FIELDS_EACH as usize] = [
    "Name", "Week", "Mon", "Tue", "Wed", "Thu", "Fri",
    "Name (B)", "Week (B)", "Mon (B)", "Tue (B)", "Wed (B)", "Thu (B)", "Fri (B)",
];
const OTHER_NAME: Id = Id(2 * FIELDS_EACH);

const MOVE: &Key = &Key::note(Input::Up, "↑↓", "field");
const NAME_KEYS: Keys = &[
    MOVE,
    &Key::note(Input::Left, "←→", "other name"),
    &Key::unlisted(Input::Left, OTHER_NAME),
    &Key::unlisted(Input::Right, OTHER_NAME),
    Key::CLEAR,
];
const WEEK_KEYS: Keys = &[MOVE, &Key::note(Input::Left, "←→", "change"), Key::CLEAR];
const AMOUNT_KEYS: Keys = &[MOVE, Key::TO_TOOLS, Key::CLEAR];

#[derive(Clone, Debug)]
struct Employee {
    name: NameEntry,
    week: NumberEntry,
    days: [AmountEntry; 5],
}

impl Employee {
    fn new() -> Self {
        Self { name: NameEntry::new(), week: entry_of(Week::MIN.get().into()), days: Default::default() }
    }

    /// `None` while an amount is bad, and an error if only the total is.
    fn days(&self) -> Option<Result<Days, MoneyError>> {
        let mut amounts = [Money::ZERO; 5];
        for (amount, entry) in amounts.iter_mut().zip(&self.days) {
            *amount = ui::amount(entry).ok()?;
        }
        Some(Days::new(amounts))
    }
}

/// WeeklyPay, as one of an app's [`Programs`](crate::Programs).
#[derive(Clone, Debug)]
pub struct WeeklyPay {
    focus: Id,
    employees: [Employee; 2],
}

impl Listed for WeeklyPay {
    fn new(_seed: u64) -> Self {
        Self { focus: Id(0), employees: [Employee::new(), Employee::new()] }
    }
}

impl Screen for WeeklyPay {
    fn view(&self, ui: &mut Ui<'_>, area: Rect) {
        view::form(ui, area, self);
    }

    fn keys(&self) -> Keys {
        match field(self.focus).format {
            Format::Name => NAME_KEYS,
            Format::Amount => AMOUNT_KEYS,
            _ => WEEK_KEYS,
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Focus(id) => self.focus = id,
            Action::Do(OTHER_NAME) => self.focus = Id((self.focus.0 + FIELDS_EACH) % (2 * FIELDS_EACH)),
            Action::Do(Id::CLEAR) => *self = Self::new(0),
            _ => {}
        }
    }

    fn focus(&self) -> Id {
        self.focus
    }

    fn entry(&self, Id(id): Id) -> Option<&Entry> {
        let employee = self.employees.get(usize::from(id / FIELDS_EACH))?;
        Some(match id % FIELDS_EACH {
            0 => &employee.name,
            1 => &employee.week,
            row => employee.days.get(usize::from(row - 2))?,
        })
    }

    fn entry_mut(&mut self, Id(id): Id) -> Option<&mut Entry> {
        let employee = self.employees.get_mut(usize::from(id / FIELDS_EACH))?;
        Some(match id % FIELDS_EACH {
            0 => &mut employee.name,
            1 => &mut employee.week,
            row => employee.days.get_mut(usize::from(row - 2))?,
        })
    }

    fn save(&self, out: &mut Writer<'_>) {
        ids().filter_map(|id| self.entry(id)).for_each(|entry| out.text(entry));
        out.passing(|out| out.byte(self.focus.0));
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        ids().try_for_each(|id| input.text(self.entry_mut(id)?))?;
        input.below(2 * FIELDS_EACH).map(|id| self.focus = Id(id))
    }
}

impl WeeklyPay {
    /// The bad entry at the focus, or else the first.
    fn fault(&self) -> Option<Fault> {
        let fault_in = |id: Id| Some(Fault(id, field(id).problem(self.entry(id)?)?));
        fault_in(self.focus).or_else(|| ids().find_map(fault_in))
    }

    /// The names if they tell the two apart, and otherwise their stand-ins.
    fn names(&self) -> [&str; 2] {
        let [first, second] = &self.employees;
        match [ui::name(&first.name, StandIn::EmployeeA), ui::name(&second.name, StandIn::EmployeeB)] {
            [Ok(first), Ok(second)] if first != second => [first, second],
            _ => [StandIn::EmployeeA.name(), StandIn::EmployeeB.name()],
        }
    }
}

struct Fault(Id, Problem);

impl Text for Fault {
    fn write(&self, out: Out<'_>) {
        let Self(id, problem) = *self;
        text!("{}, {}: {}", stand_in(id).name(), field(Id(id.0 % FIELDS_EACH)), problem).write(out);
    }
}

fn ids() -> impl Iterator<Item = Id> {
    (0..2 * FIELDS_EACH).map(Id)
}

fn field(id: Id) -> Field {
    let caption = CAPTIONS.get(usize::from(id.0)).unwrap_or(&"");
    match id.0 % FIELDS_EACH {
        0 => Field::name(id, caption),
        1 => Field::number(id, caption, RangeError::Week),
        _ => Field::amount(id, caption, 0),
    }
}

fn stand_in(id: Id) -> StandIn {
    if id.0 < FIELDS_EACH { StandIn::EmployeeA } else { StandIn::EmployeeB }
}

const HELP: &str = "Enter what two employees were paid on each day of a week. You see each total, their sum, and who \
         earned more.\n\nAn empty day is 0.00, and a red mark shows a bad entry.\n\nClear erases both employees.";

super::bridge::bridged!(WeeklyPay, 4, "WeeklyPay", COINS, "Compare two weeks", 423, {
    fn report(&self) -> Option<impl crate::text::Text> {
        Some(self)
    }
});
