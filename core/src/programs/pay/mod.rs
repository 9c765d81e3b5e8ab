//! WeeklyPay: a form for two employees' weeks.

mod employee;
#[cfg(test)]
mod tests;

use employee::{CAPTIONS, Employee, FIELDS_EACH};
use labcade_core::kit::*;
use labcade_core::rules::money::{Money, MoneyError};
use labcade_core::rules::pay::{self, DAY_NAMES};

use super::chart::bar_length;

/// The first employee's fields have the ids from 0, and the second's follow them.
const FIELD_COUNT: u8 = 2 * FIELDS_EACH;
const OTHER_COLUMN: Id = Id::new(FIELD_COUNT);

/// WeeklyPay, as one of an app's [`Programs`](labcade_core::Programs).
#[derive(Clone, Debug)]
pub struct WeeklyPay {
    focus: u8,
    employees: [Employee; 2],
    history: History,
}

impl Default for WeeklyPay {
    fn default() -> Self {
        let employees = [Employee::new("Employee A"), Employee::new("Employee B")];
        Self { focus: 0, employees, history: History::default() }
    }
}

impl Program for WeeklyPay {
    const ID: u8 = 4;
    const TITLE: &str = "WeeklyPay";
    const ICON: Option<Sprite> = Some(super::art::COINS);
    const BLURB: &str = "Compare two weeks";
    const HELP: &str = "Enter what two employees were paid on each day of a week. You see each total, their sum, and \
        who earned more.\n\nAn empty day is 0.00, and a mark shows a bad entry.\n\nUndo takes back an entry. Clear erases both employees.";
    const SAVE_BYTES: usize = 2 * Employee::SAVE_BYTES + 1;

    fn view(&self, ui: &mut Ui) {
        let [first, second] = &self.employees;
        ui.title(Self::TITLE, Self::BLURB);
        ui.compare(
            |ui| first.view(ui, Id::new(0), "", "Total A"),
            |ui| second.view(ui, Id::new(FIELDS_EACH), " (B)", "Total B"),
        );
        ui.details(|ui| match self.records() {
            Some(Ok([first, second])) => {
                ui.message(Tone::Plain, comparison(&first, &second));
                view_sum(ui, first.checked_add(&second));
                ui.chart(6, |canvas, area| draw_chart(canvas, area, [&first, &second]));
            }
            Some(Err(too_large)) => ui.message(Tone::Bad, too_large),
            None => ui.message(Tone::Quiet, "Correct it to see the totals."),
        });
        if self.focus.is_multiple_of(FIELDS_EACH) {
            ui.hint(Input::Left, "←→: other name");
            ui.bind(Input::Left, OTHER_COLUMN);
            ui.bind(Input::Right, OTHER_COLUMN);
        }
        ui.undo_commands(&self.history);
        ui.command(Id::CLEAR, "Clear", None);
    }

    fn act(&mut self, action: Action) {
        if let Some(change) = self.history.follow(action) {
            self.set(change.id(), change.text());
            self.focus = change.id().index_from(Id::new(0), FIELD_COUNT).unwrap_or(self.focus);
        }
        match action {
            Action::Focus(id) => self.focus = id.number() as u8,
            Action::Edit(id, text) => {
                let field = id.number() as u8;
                if let Some(employee) = self.employees.get(usize::from(field / FIELDS_EACH)) {
                    self.history.note(id, &employee.text(field % FIELDS_EACH), &text);
                }
                self.set(id, text);
            }
            Action::Do(OTHER_COLUMN) => self.focus = (self.focus + FIELDS_EACH) % FIELD_COUNT,
            Action::Do(Id::CLEAR) => *self = Self::default(),
            _ => {}
        }
    }

    fn focus(&self) -> Option<Id> {
        Some(Id::new(self.focus))
    }

    fn save(&self, out: &mut Writer) {
        self.employees.iter().for_each(|employee| employee.save(out));
        out.unstamped(|out| out.byte(self.focus));
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.history = History::default();
        self.employees.iter_mut().try_for_each(|employee| employee.load(input))?;
        input.below(FIELD_COUNT).map(|focus| self.focus = focus)
    }

    fn snapshot(&self, out: &mut Writer) {
        self.save(out);
        self.history.snapshot(out);
    }

    fn restore(&mut self, input: &mut Reader) -> Option<()> {
        self.load(input)?;
        self.history.restore(input)
    }

    fn report(&self) -> Option<impl Text> {
        Some(Written(|out| match self.records() {
            Some(Ok([first, second])) => {
                text!("{}\n\n{}\n\nBoth together", first, second).write(out);
                match first.checked_add(&second).map(|sum| pay::Days::new(*sum.days())) {
                    Some(Ok(days)) => text!("\n{}", days).write(out),
                    _ => text!(": {}", MoneyError::TooLarge).write(out),
                }
                text!("\n\n{}", comparison(&first, &second)).write(out);
            }
            Some(Err(too_large)) => too_large.write(out),
            None => self.write_fault(out),
        }))
    }

    fn problem(&self) -> Option<impl Text> {
        self.report().filter(|_| !matches!(self.records(), Some(Ok(_))))
    }
}

impl WeeklyPay {
    fn set(&mut self, id: Id, text: &str) {
        let field = id.number() as u8;
        if let Some(employee) = self.employees.get_mut(usize::from(field / FIELDS_EACH)) {
            employee.set(field % FIELDS_EACH, text);
        }
    }

    /// `None` while an entry is bad.
    fn records(&self) -> Option<Result<[pay::WeeklyPay; 2], MoneyError>> {
        let [first, second] = &self.employees;
        let first = first.record()?;
        let second = second.record()?;
        Some(first.and_then(|first| Ok([first, second?])))
    }

    /// Writes what is wrong with the entry at the focus, or else with the first bad one.
    fn write_fault(&self, out: Out) {
        for field in [self.focus].into_iter().chain(0..FIELD_COUNT) {
            let row = field % FIELDS_EACH;
            if let Some(employee) = self.employees.get(usize::from(field / FIELDS_EACH))
                && let Some(caption) = CAPTIONS.get(usize::from(row))
                && employee.write_problem(row, &mut |_| {})
            {
                text!("{}, {}: ", employee.name.check.0, caption).write(out);
                employee.write_problem(row, out);
                return;
            }
        }
    }
}

/// Which total is greater. One person's two totals are told apart by their weeks, or else by their columns.
fn comparison(first: &pay::WeeklyPay, second: &pay::WeeklyPay) -> impl Text {
    Written(move |out| {
        if first.name() != second.name() || first.total() == second.total() {
            return first.comparison(second).write(out);
        }
        let (column, greater, lesser) =
            if first > second { ('A', first, second) } else { ('B', second, first) };
        let week = greater.week().get();
        let which: &dyn Text =
            if first.week() == second.week() { &text!("total {}", column) } else { &text!("week {}", week) };
        let excess = greater.total().excess_over(lesser.total());
        text!("{}'s {} is greater, by {}.", greater.name().as_str(), which, excess).write(out);
    })
}

fn view_sum(ui: &mut Ui, sum: Option<pay::WeeklyPay>) {
    let Some(sum) = sum else { return ui.figure("Sum", "too large") };
    ui.figure("Sum", sum.total());
    ui.gap();
    ui.heading("Both together");
    DAY_NAMES.iter().zip(sum.days()).for_each(|(day, amount)| ui.figure(day, amount));
}

/// Each bar has its employee's letter, so that colour is not the only cue.
fn draw_chart(canvas: &mut Canvas, mut area: Rect, weeks: [&pay::WeeklyPay; 2]) {
    if area.height() < 3 * canvas.line_height() {
        return;
    }
    let most = weeks.iter().flat_map(|week| week.days()).copied().max().unwrap_or(Money::ZERO);
    let line = canvas.line_height();
    let days = area.cut_bottom(line);
    let letters = area.cut_bottom(line);
    let pitch = area.width() / 5;
    for (day, name) in DAY_NAMES.iter().enumerate() {
        let slot = area.cut_left(pitch);
        canvas.label(slot.projected_on(days), Colour::Quiet, name);
        let mut pair = slot.centred(pitch / 3 * 2, slot.height());
        for (week, (letter, colour)) in weeks.iter().zip([('A', Colour::Sky), ('B', Colour::Orange)]) {
            let mut bar = pair.cut_left(pitch / 3);
            let height =
                week.days().get(day).map_or(0, |&amount| bar_length(amount, most, slot.height() - line / 2));
            canvas.label(bar.projected_on(letters), Colour::Quiet, letter);
            canvas.fill(bar.cut_bottom(height).inset(1, 0), colour);
        }
    }
}
