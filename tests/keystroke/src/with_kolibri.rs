//! The template's tip calculator on kolibri, which redraws only the widgets that have changed.
//!
//! kolibri has no text field, so two buttons step the bill. It draws each widget in a buffer as large as our strip,
//! or straight to the panel if it is larger.

use std::convert::Infallible;
use std::fmt::Write;
use std::hint::black_box;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use kolibri_embedded_gui::button::Button;
use kolibri_embedded_gui::label::{HashLabel, Hasher, Label};
use kolibri_embedded_gui::smartstate::SmartstateProvider;
use kolibri_embedded_gui::style::medsize_rgb565_style;
use kolibri_embedded_gui::ui::Ui;

/// Counts what it is sent, as Labcade's side does.
struct Panel(usize);

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        Size::new(320, 240)
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        self.0 += pixels.into_iter().map(black_box).count();
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colours: I,
    ) -> Result<(), Infallible> {
        self.0 +=
            colours.into_iter().take((area.size.width * area.size.height) as usize).map(black_box).count();
        Ok(())
    }

    /// A driver repeats one colour with next to no work.
    fn fill_solid(&mut self, area: &Rectangle, _: Rgb565) -> Result<(), Infallible> {
        self.0 += (area.size.width * area.size.height) as usize;
        Ok(())
    }
}

struct Calculator {
    /// The bill in whole units, the tip in percent, and the people.
    values: [u64; 3],
    states: SmartstateProvider<16>,
    hasher: Hasher,
}

impl Calculator {
    /// Returns how many pixels were sent.
    fn frame(&mut self, is_first: bool) -> usize {
        let (mut panel, mut buffer) = (Panel(0), [Rgb565::BLACK; 320 * 4]);
        let mut ui = Ui::new_fullscreen(&mut panel, medsize_rgb565_style());
        ui.set_buffer(&mut buffer);
        if is_first {
            ui.clear_background().expect("the panel cannot fail");
        }
        self.states.restart_counter();
        ui.add(Label::new("Tip").smartstate(self.states.nxt()));
        for (caption, value) in ["Bill  ", "Tip % ", "People"].into_iter().zip(&mut self.values) {
            ui.add_horizontal(Label::new(caption).smartstate(self.states.nxt()));
            let less = ui.add_horizontal(Button::new("-").smartstate(self.states.nxt()));
            let more = ui.add_horizontal(Button::new("+").smartstate(self.states.nxt()));
            *value = *value + u64::from(more.clicked()) - u64::from(less.clicked());
            let mut text = heapless::String::<24>::new();
            write!(text, "{value}").expect("the text fits");
            ui.add(HashLabel::new(&text, self.states.nxt(), &self.hasher));
        }
        let [bill, percent, people] = self.values;
        let total = bill * (100 + percent);
        for (caption, cents) in [("Total", total), ("Each pays", total.div_ceil(people))] {
            let mut text = heapless::String::<40>::new();
            write!(text, "{caption}: {}.{:02}", cents / 100, cents % 100).expect("the text fits");
            ui.add(HashLabel::new(&text, self.states.nxt(), &self.hasher));
        }
        panel.0
    }
}

pub fn count() {
    let (mut calculator, pixels) = kolibri_first_frame();
    println!("kolibri_first_frame {pixels}");
    println!("kolibri_step {}", kolibri_step(&mut calculator));
}

#[inline(never)]
fn kolibri_first_frame() -> (Calculator, usize) {
    let (states, hasher) = (SmartstateProvider::new(), Hasher::new());
    let mut calculator = Calculator { values: black_box([83, 15, 1]), states, hasher };
    let pixels = calculator.frame(true);
    black_box((calculator, pixels))
}

/// The bill goes from 83 to 84. The button that did it is not charged for.
#[inline(never)]
fn kolibri_step(calculator: &mut Calculator) -> usize {
    calculator.values[0] += black_box(1);
    black_box(calculator.frame(false))
}
