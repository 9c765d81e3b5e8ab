//! The state of a game's dialog: which topic it shows, and the number, the mode and the seed that name another game.

use super::held::About;
use super::{Deal, MODE, NUMBER, SEED};
use crate::kit::{Action, Check, Field, Id, Purpose, Reader, Ui, Whole, Writer};
use crate::rules::Date;

/// What the dialog sets. A mode may have no use for the number or the seed, which are then only kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub seed: u64,
    pub number: u8,
    pub mode: u8,
}

impl Settings {
    /// `None` for the daily mode on a host with no date.
    pub fn deal(self, about: &About, today: Option<Date>) -> Option<Deal> {
        if self.mode == about.daily() {
            today.map(|date| Deal::daily(about, date))
        } else {
            Some(Deal::seeded(about, self.mode, self.number, self.seed))
        }
    }

    /// These settings, changed by all that `deal` says.
    pub fn following(self, about: &About, deal: &Deal) -> Self {
        Self {
            seed: if deal.date.is_some() { self.seed } else { deal.seed },
            number: if about.mode(deal.mode).has_number { deal.number } else { self.number },
            mode: deal.mode,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Seed;

impl Check for Seed {
    type Value = u64;
    type Problem = &'static str;
    const PURPOSE: Purpose = Purpose::Seed;

    fn read(&self, text: &str) -> Result<u64, &'static str> {
        // A full field may have dropped a digit.
        let seed = text.trim_ascii().parse().ok().filter(|_| text.len() <= 20);
        seed.ok_or("must be from 0 to 18446744073709551615")
    }
}

/// What the dialog shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Settings,
    /// The settings alone, on a first visit.
    Welcome,
    Games,
    Share,
}

/// A topic is saved as its index in this list.
const TOPICS: [Topic; 4] = [Topic::Settings, Topic::Welcome, Topic::Games, Topic::Share];

#[derive(Clone, Debug)]
pub(super) struct Dialog {
    pub focus: Id,
    pub mode: u8,
    pub topic: Topic,
    number: Field<Whole, 4>,
    seed: Field<Seed, 21>,
}

impl Dialog {
    pub const SAVE_BYTES: usize = 4 + Field::<Whole, 4>::SAVE_BYTES + Field::<Seed, 21>::SAVE_BYTES;

    pub fn new(about: &About, Settings { seed, number, mode }: Settings, topic: Topic, focus: Id) -> Self {
        Self {
            focus,
            mode,
            topic,
            number: Field::new(about.number.1).holding(number),
            seed: Field::new(Seed).holding(seed),
        }
    }

    /// `current`, changed by the settings that the chosen mode uses. `None` while one of those settings is bad.
    pub fn settings(&self, about: &About, current: Settings) -> Option<Settings> {
        let mut chosen = Settings { mode: self.mode, ..current };
        if about.mode(self.mode).has_number {
            chosen.number = self.number.value().ok()?.try_into().ok()?;
        }
        if self.mode != about.daily() {
            chosen.seed = self.seed.value().ok()?;
        }
        Some(chosen)
    }

    /// A setting that the mode has no use for leaves its row empty, so that the other rows stay put.
    pub fn view_settings(&self, about: &About, ui: &mut Ui<'_>) {
        let mode = about.mode(self.mode);
        if mode.has_number {
            ui.field(NUMBER, about.number.0, &self.number);
        } else if about.modes.iter().any(|mode| mode.has_number) {
            ui.empty_row();
        }
        ui.choice(MODE, "Game", mode.name);
        if self.mode == about.daily() {
            ui.empty_row();
        } else {
            ui.field(SEED, "Seed", &self.seed);
        }
    }

    /// Changes the seed and the number from `before` to `after`, unless the player has edited them.
    pub fn replace_offer(&mut self, before: &Settings, after: &Settings) {
        if self.seed.value() == Ok(before.seed) {
            self.seed.set(after.seed);
        }
        if self.number.value().ok() == Some(before.number.into()) {
            self.number.set(after.number);
        }
    }

    pub fn act(&mut self, action: Action<'_>, modes_on_offer: u8) {
        match action {
            Action::Focus(id) => self.focus = id,
            Action::Edit(NUMBER, text) => self.number.set(text),
            Action::Edit(SEED, text) => self.seed.set(text),
            Action::Turn(MODE, turn) => self.mode = turn.wrap(self.mode, modes_on_offer),
            _ => {}
        }
    }

    pub fn save(&self, out: &mut Writer<'_>) {
        out.u16(self.focus.number() as u16);
        self.number.save(out);
        out.byte(self.mode);
        self.seed.save(out);
        out.byte(self.topic as u8);
    }

    /// Reads what follows the `focus`.
    pub fn load(about: &About, focus: Id, input: &mut Reader<'_>) -> Option<Self> {
        let mut dialog = Self::new(about, Settings { seed: 0, number: 0, mode: 0 }, Topic::Settings, focus);
        dialog.number.load(input)?;
        dialog.mode = input.below(about.modes.len() as u8)?;
        dialog.seed.load(input)?;
        dialog.topic = *TOPICS.get(usize::from(input.byte()?))?;
        Some(dialog)
    }
}
