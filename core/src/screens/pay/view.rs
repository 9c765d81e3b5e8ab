//! How the pay form looks: two columns of fields above a chart, the sum and the verdict.

use super::{ROWS, ROWS_EACH, Screen, kind_of};
use crate::gfx::{Canvas, Colour, GLYPH_WIDTH, Line, Rect, Style};
use crate::rules::money::{Money, MoneyError};
use crate::rules::pay::{Comparison, DAY_NAMES, Days};
use crate::screens::chrome::{self, bar_length};
use crate::screens::form::{self, Kind, StandIn};

const FIRST_FIELD: Rect = Rect::new(37, 15, 138, form::ROW_HEIGHT);
const TOTALS: Rect = Rect::new(0, 114, 320, 12);
const CHART: Rect = Rect::new(6, 131, 165, 70);
const SUM: Rect = Rect::new(180, 130, 134, 80);
const VERDICT: Rect = Rect::new(0, 215, 320, 10);
/// With this, the longest verdict fits the screen.
const VERDICT_NAME_WIDTH: i32 = 10 * GLYPH_WIDTH;

fn field_area(row: u8) -> Rect {
    let (employee, row) = (i32::from(row / ROWS_EACH), i32::from(row % ROWS_EACH));
    FIRST_FIELD.moved(employee * (FIRST_FIELD.width() + 3), row * form::ROW_HEIGHT)
}

impl Screen {
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        chrome::header(canvas, "WEEKLYPAY", &"Two weeks, side by side");
        canvas.fill(chrome::BODY, Colour::Night);
        for row in 0..ROWS {
            let day = DAY_NAMES.get(usize::from(row).wrapping_sub(2));
            if let Some(caption) = ["Name", "Week"].get(usize::from(row)).or(day) {
                form::caption(canvas, field_area(row), caption);
            }
            form::field(canvas, field_area(row), kind_of(row), self.entry(row), self.cursor.on(row));
        }
        if canvas.sees(TOTALS.union(VERDICT)) {
            self.draw_results(canvas);
        }
        let keys = match kind_of(self.cursor.row) {
            Kind::Name(_) => "↑↓:field|Type:a name|←→:other employee",
            _ => "↑↓:field|0-9:type|←→:dial",
        };
        chrome::footer(canvas, form::keys(self.cursor, keys));

        let problem = |row: u8| Some((row, kind_of(row).problem(self.entry(row))?));
        if let Some((row, problem)) = problem(self.cursor.row).or_else(|| (0..ROWS).find_map(problem)) {
            form::explain(canvas, field_area(row), problem, field_area(self.cursor.row));
        }
    }

    fn draw_results(&self, canvas: &mut Canvas<'_>) {
        let [first, second] = &self.employees;
        let weeks = [first.days(), second.days()];
        form::caption(canvas, TOTALS.with_left(FIRST_FIELD.left()), "Total");
        for (employee, week) in (0..).zip(&weeks) {
            let area = field_area(employee * ROWS_EACH).inset(3, 0).with_ends(TOTALS.top(), TOTALS.bottom());
            draw_bar(canvas, Rect::new(area.left(), area.top() + 2, 9, 8), employee);
            canvas.label(area.moved(12, 0), Style::left(Colour::Grey), if employee == 0 { "A" } else { "B" });
            let style = Style::right(Colour::White);
            match week {
                Some(Ok(days)) => canvas.value(area, style, &days.total()),
                Some(Err(_)) => canvas.label(area, style, "too large"),
                None => canvas.label(area, style, "-"),
            }
        }

        let verdict = Style::centre(Colour::Gold);
        let (first, second) = match &weeks {
            [Some(Ok(first)), Some(Ok(second))] => (first, second),
            [Some(_), Some(_)] => {
                return canvas.value(VERDICT, verdict, &MoneyError::TooLarge);
            }
            _ => return canvas.label(VERDICT, verdict, "Correct the amounts marked ! to see the sum."),
        };
        draw_chart(canvas, [first, second]);
        draw_sum(canvas, &first.checked_add(second));
        let [first_name, second_name] = self.short_names();
        let comparison = Comparison([(first_name, first.total()), (second_name, second.total())]);
        canvas.value(VERDICT, verdict, &comparison);
    }

    /// The names if they are short and tell the two apart, and otherwise their stand-ins.
    fn short_names(&self) -> [&str; 2] {
        let [first, second] = &self.employees;
        match [short_name(&first.name, StandIn::EmployeeA), short_name(&second.name, StandIn::EmployeeB)] {
            [first, second] if first == second => [StandIn::EmployeeA.name(), StandIn::EmployeeB.name()],
            names => names,
        }
    }
}

fn short_name(entry: &form::Entry, stand_in: StandIn) -> &str {
    let name = form::name(entry, stand_in).ok();
    name.filter(|name| Line::new(&name).width() <= VERDICT_NAME_WIDTH).unwrap_or(stand_in.name())
}

/// The second employee's bars are striped, so that colour is not the only cue.
fn draw_bar(canvas: &mut Canvas<'_>, area: Rect, employee: u8) {
    if employee == 0 {
        canvas.fill(area, Colour::Sky);
    } else {
        canvas.fill(area, Colour::Maroon);
        canvas.comb(area, 1, 2, Colour::Orange);
    }
}

fn draw_chart(canvas: &mut Canvas<'_>, weeks: [&Days; 2]) {
    canvas.fill(CHART, Colour::Panel);
    let mut most = Money::ZERO;
    for week in &weeks {
        most = week.amounts().iter().fold(most, |most, &amount| most.max(amount));
    }
    for (day, name) in DAY_NAMES.iter().enumerate() {
        let left = CHART.left() + 33 * day as i32;
        canvas.label(Rect::new(left, CHART.bottom() + 1, 33, 10), Style::centre(Colour::Grey), name);
        for (employee, week) in (0..).zip(&weeks) {
            let height =
                week.amounts().get(day).map_or(0, |&amount| bar_length(amount, most, CHART.height() - 4));
            draw_bar(
                canvas,
                Rect::new(left + 5 + 12 * i32::from(employee), CHART.bottom() - height, 11, height),
                employee,
            );
        }
    }
}

fn draw_sum(canvas: &mut Canvas<'_>, sum: &Option<Days>) {
    canvas.label(SUM.strip(0, 10), Style::left(Colour::Gold), "BOTH TOGETHER");
    let Some(sum) = sum else {
        return canvas.paragraph(SUM.strip(12, 30), Colour::Red, &MoneyError::TooLarge);
    };
    let mut row = SUM.strip(12, 10);
    for (day, &amount) in DAY_NAMES.iter().zip(sum.amounts()) {
        chrome::amount(canvas, row, day, amount);
        row = row.moved(0, 11);
    }
    canvas.fill(SUM.strip(68, 1), Colour::Edge);
    chrome::amount(canvas, SUM.strip(71, 10), "Sum", sum.total());
}
