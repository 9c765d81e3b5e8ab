//! A game behind one table of methods, so that the layer is compiled once however many games there are.

use super::kept::MOST_KEPT;
use super::play::Bytes;
use super::{Deal, Game, MODE, Mode, NUMBER, Progress, Words};
use crate::kit::{Action, Id, Out, Outcome, Reader, Text, Tone, Ui, Whole, Writer};

/// A game's constants.
#[derive(Debug)]
pub(super) struct About {
    pub id: u8,
    pub title: &'static str,
    pub code: &'static str,
    pub modes: &'static [Mode],
    pub number: (&'static str, Whole, u8),
    pub words: Words,
}

impl About {
    pub const fn of<G: Game>() -> &'static Self {
        &const {
            Self {
                id: G::ID,
                title: G::TITLE,
                code: G::CODE,
                modes: G::MODES,
                number: G::NUMBER,
                words: G::WORDS,
            }
        }
    }

    pub fn mode(&self, mode: u8) -> &'static Mode {
        self.modes.get(usize::from(mode)).unwrap_or(&Mode::USUAL)
    }

    /// The first of the settings that a mode has a use for.
    pub fn first_setting(&self, mode: u8) -> Id {
        if self.mode(mode).has_number { NUMBER } else { MODE }
    }

    /// The daily game's place among the modes.
    pub const fn daily(&self) -> u8 {
        self.modes.len() as u8 - 1
    }
}

/// The game on show, and a slot for each kept game as a save holds it, which is often far smaller than the game.
#[derive(Clone, Debug)]
pub(super) struct Held<G: Game, const SLOTS: usize = MOST_KEPT> {
    pub game: G,
    slots: heapless::Vec<G::Save, SLOTS, u8>,
}

impl<G: Game, const SLOTS: usize> Held<G, SLOTS> {
    pub fn new(game: G) -> Self {
        Self { game, slots: heapless::Vec::new() }
    }
}

/// A slot's bytes. Slots are added as they are needed, and the lowest free one is always used first.
fn slot_of<S: Bytes, const SLOTS: usize>(slots: &mut heapless::Vec<S, SLOTS, u8>, slot: u8) -> &mut [u8] {
    if slots.len() == slot.into() {
        _ = slots.push(S::ZEROS);
    }
    slots.get_mut(usize::from(slot)).map_or(&mut [], AsMut::as_mut)
}

/// The slots, and the methods of [`Game`]. Those that make a game put it in the place of the one on show.
pub(super) trait Play {
    fn slot(&self, slot: u8) -> &[u8];
    fn slot_mut(&mut self, slot: u8) -> &mut [u8];
    /// Says how many bytes it wrote.
    fn save_into(&mut self, slot: u8) -> usize;
    fn load_from(&mut self, deal: &Deal, slot: u8, length: usize) -> Option<()>;

    fn deal(&mut self, deal: &Deal);
    fn follow(&mut self, deal: &Deal);
    fn load(&mut self, deal: &Deal, input: &mut Reader<'_>) -> Option<()>;
    fn view_goal(&self, ui: &mut Ui<'_>);

    fn view(&self, ui: &mut Ui<'_>);
    fn act(&mut self, action: Action<'_>);
    fn progress(&self) -> Progress;
    fn save(&self, out: &mut Writer<'_>);
    fn tip(&self) -> Option<&'static str>;
    fn view_verdict(&self, ui: &mut Ui<'_>);
    fn summary(&self, code: &dyn Text, out: Out<'_>);
    fn view_options(&self, ui: &mut Ui<'_>);
    fn wake_in_ms(&self) -> Option<u32>;
    fn advance(&mut self, elapsed_ms: u32);
    fn is_worth_dealing(&self) -> bool;
    fn fingerprint(&self) -> Option<u32>;
    fn set_practice(&mut self, is_practice: bool);
    fn standing(&self) -> Option<(Outcome, u32)>;
    fn save_screen(&self, out: &mut Writer<'_>);
    fn load_screen(&mut self, input: &mut Reader<'_>) -> Option<()>;
}

/// Writes methods that only pass their arguments on to the game.
macro_rules! pass_on {
    ($(fn $name:ident($self:ident: $receiver:ty $(, $argument:ident: $type:ty)*) $(-> $result:ty)?;)*) => {$(
        fn $name($self: $receiver $(, $argument: $type)*) $(-> $result)? {
            $self.game.$name($($argument),*)
        }
    )*};
}

impl<G: Game, const SLOTS: usize> Play for Held<G, SLOTS> {
    fn slot(&self, slot: u8) -> &[u8] {
        self.slots.get(usize::from(slot)).map_or(&[], AsRef::as_ref)
    }

    fn slot_mut(&mut self, slot: u8) -> &mut [u8] {
        slot_of(&mut self.slots, slot)
    }

    fn save_into(&mut self, slot: u8) -> usize {
        let mut out = Writer::new(slot_of(&mut self.slots, slot));
        self.game.save(&mut out);
        debug_assert!(out.written() <= size_of::<G::Save>(), "a game's save wrote more than its Save holds");
        out.written()
    }

    fn load_from(&mut self, deal: &Deal, slot: u8, length: usize) -> Option<()> {
        self.game = G::load(deal, &mut Reader::new(self.slot(slot).get(..length)?))?;
        Some(())
    }

    fn deal(&mut self, deal: &Deal) {
        self.game = G::deal(deal);
    }

    fn follow(&mut self, deal: &Deal) {
        self.game = self.game.follow(deal);
    }

    fn load(&mut self, deal: &Deal, input: &mut Reader<'_>) -> Option<()> {
        self.game = G::load(deal, input)?;
        Some(())
    }

    fn view_goal(&self, ui: &mut Ui<'_>) {
        if let Some(goal) = self.game.goal() {
            ui.paragraph(Tone::Plain, goal);
        }
    }

    pass_on! {
        fn view(self: &Self, ui: &mut Ui<'_>);
        fn act(self: &mut Self, action: Action<'_>);
        fn progress(self: &Self) -> Progress;
        fn save(self: &Self, out: &mut Writer<'_>);
        fn tip(self: &Self) -> Option<&'static str>;
        fn view_verdict(self: &Self, ui: &mut Ui<'_>);
        fn summary(self: &Self, code: &dyn Text, out: Out<'_>);
        fn view_options(self: &Self, ui: &mut Ui<'_>);
        fn wake_in_ms(self: &Self) -> Option<u32>;
        fn advance(self: &mut Self, elapsed_ms: u32);
        fn is_worth_dealing(self: &Self) -> bool;
        fn fingerprint(self: &Self) -> Option<u32>;
        fn set_practice(self: &mut Self, is_practice: bool);
        fn standing(self: &Self) -> Option<(Outcome, u32)>;
        fn save_screen(self: &Self, out: &mut Writer<'_>);
        fn load_screen(self: &mut Self, input: &mut Reader<'_>) -> Option<()>;
    }
}
