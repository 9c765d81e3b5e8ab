//! A tip calculator: a whole program on Labcade's kit. Copy this folder to start one of your own.

#![no_std]

use labcade_core::kit::*;
use labcade_core::rules::money::Money;
use labcade_core::rules::tax::Rate;

const BILL: Id = Id::new(0);
const TIP: Id = Id::new(1);
const PEOPLE: Id = Id::new(2);
const PERCENTS: [u16; 3] = [10, 15, 20];

#[derive(Clone, Debug)]
pub struct Tip {
    bill: Field<Amount>,
    /// A place in `PERCENTS`.
    choice: u8,
    people: Field<Whole>,
}

impl Default for Tip {
    fn default() -> Self {
        Self { bill: Field::new(Amount), choice: 1, people: Field::new(Whole(1, 20)).holding(1) }
    }
}

impl Tip {
    fn percent(&self) -> u16 {
        PERCENTS.get(usize::from(self.choice)).copied().unwrap_or_default()
    }

    /// The total and one person's share, which is rounded up so that the bill is covered.
    fn sums(&self) -> Option<(Money, Money)> {
        let (bill, people) = (self.bill.value().ok()?, self.people.value().ok()?);
        let total = bill.checked_add(Rate::from_basis_points(100 * self.percent()).ok()?.share(bill))?;
        Some((total, Money::from_cents(total.cents().div_ceil(people.max(1).into())).ok()?))
    }
}

impl Program for Tip {
    const ID: u8 = 100;
    const TITLE: &str = "Tip";
    const BLURB: &str = "Split a bill";
    const HELP: &str = "Enter the bill, choose the tip, and say how many people share it.";
    const SAVE_BYTES: usize = 64;

    fn view(&self, ui: &mut Ui) {
        ui.field(BILL, "Bill", &self.bill);
        ui.choice(TIP, "Tip", text!("{}%", self.percent()));
        ui.field(PEOPLE, "People", &self.people);
        ui.gap();
        if let Some((total, each)) = self.sums() {
            ui.figure("Total", total);
            ui.result("Each pays", each);
        } else {
            // The kit explains a bad entry by itself, in the result's place.
            ui.result("Each pays", "too large");
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Edit(BILL, text) => self.bill.set(text),
            Action::Edit(PEOPLE, text) => self.people.set(text),
            Action::Turn(TIP, turn) => self.choice = turn.wrap(self.choice, PERCENTS.len() as u8),
            _ => {}
        }
    }

    fn save(&self, out: &mut Writer) {
        self.bill.save(out);
        out.byte(self.choice);
        self.people.save(out);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        self.bill.load(input)?;
        self.choice = input.below(PERCENTS.len() as u8)?;
        self.people.load(input)
    }
}
