//! The one type that turns a game into a program.

use super::attempt::{Attempt, Scoring};
use super::choosing::MOST_SEEDS_TRIED;
use super::days::Days;
use super::dialog::{Dialog, Settings, Topic};
use super::held::{About, Held};
use super::keeper::Keeper;
use super::kept::KeptGames;
use super::ledger::{Ledger, MOST_MODES};
use super::{Deal, Game, Mode, saving};
use crate::kit::hooks::GameHooks;
use crate::kit::{Action, Id, Program, Reader, Sprite, Text, Ui, Writer};
use crate::rules::Date;

/// A [`Game`] as a [`Program`], with codes, a daily game, kept games, records, an end card and Share.
#[derive(Clone, Debug)]
pub struct Arcade<G: Game>(Keeper<Held<G>>);

impl<G: Game> Arcade<G> {
    /// The game on show.
    pub fn game(&self) -> &G {
        &self.0.game.game
    }

    /// Shows a `game` that a host has made of `deal`, such as one on a map from a file. The game that it replaces is
    /// kept if unfinished.
    pub fn start(&mut self, deal: Deal, game: G) {
        self.keeper_mut().leave();
        self.0.game.game = game;
        self.keeper_mut().enter(deal);
    }

    /// Treats the game on show as a first visit's: it goes on to a seed that is [worth dealing](Game::is_worth_dealing),
    /// and opens any [welcome](super::Words::welcome).
    pub fn welcome(&mut self) {
        self.keeper_mut().welcome();
    }

    fn mistake(&self) -> Option<&'static str> {
        let mut out = Writer::new(&mut []);
        self.game().save(&mut out);
        let is_shared = |word: &str| G::MODES.iter().filter(|mode| mode.word == word).count() > 1;
        match G::MODES.last() {
            _ if out.written() > size_of::<G::Save>() => Some("a game's save wrote more than its Save holds"),
            Some(last) if last.word != Mode::DAILY.word => Some("the last of MODES must be a Mode::DAILY"),
            _ if G::MODES.iter().any(|mode| is_shared(mode.word)) => {
                Some("two MODES have the same word for their codes")
            }
            _ => None,
        }
    }

    pub(super) fn keeper(&self) -> &Keeper {
        &self.0
    }

    fn keeper_mut(&mut self) -> &mut Keeper {
        &mut self.0
    }
}

impl<G: Game> Default for Arcade<G> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<G: Game> Program for Arcade<G> {
    const ID: u8 = G::ID;
    const TITLE: &'static str = G::TITLE;
    const ICON: Option<Sprite> = G::ICON;
    const BLURB: &'static str = G::BLURB;
    const HELP: &'static str = G::HELP;
    const SAVE_BYTES: usize = saving::most_bytes::<G>();
    const PAUSES_WHEN_HIDDEN: bool = true;
    const __GAME: Option<GameHooks<Self>> = Some(GameHooks {
        // A keeper with no slots for kept games takes half of the stack that a whole spare program would.
        tries_out: |input| (&mut first_visit::<G, 0>(0) as &mut Keeper).load(input),
        mistake: Self::mistake,
        standing: |arcade| arcade.keeper().standing(),
        write_daily_label: |arcade, out| arcade.keeper().write_daily_label(out),
        write: |arcade, text, out| arcade.keeper().write(text, out),
        play_code: |arcade, code| arcade.keeper_mut().open_code(code),
        merge: |arcade, other| arcade.keeper_mut().merge(other.keeper()),
        write_losses: |arcade, after, out| arcade.keeper().write_losses(after.keeper(), out),
    });

    fn new(seed: u64) -> Self {
        Self(first_visit(seed))
    }

    fn view(&self, ui: &mut Ui<'_>) {
        self.keeper().view(ui);
    }

    fn act(&mut self, action: Action<'_>) {
        self.keeper_mut().act(action);
    }

    fn focus(&self) -> Option<Id> {
        self.0.dialog.as_ref().map(|dialog| dialog.focus)
    }

    fn wake_in_ms(&self) -> Option<u32> {
        self.keeper().wake_in_ms()
    }

    fn advance(&mut self, elapsed_ms: u32) {
        self.keeper_mut().advance(elapsed_ms);
    }

    fn save(&self, out: &mut Writer<'_>) {
        self.keeper().save(out);
    }

    fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.keeper_mut().load(input)
    }

    fn set_date(&mut self, today: Date) {
        self.keeper_mut().turn_to(today);
    }

    fn menu_status(&self) -> Option<impl Text> {
        self.keeper().status()
    }
}

/// The keeper is built in one expression, because changing it afterwards would put a second copy on the stack.
#[inline(never)]
fn first_visit<G: Game, const SLOTS: usize>(seed: u64) -> Keeper<Held<G, SLOTS>> {
    const { assert!(2 <= G::MODES.len() && G::MODES.len() <= MOST_MODES, "a game has two to eight MODES") };
    let about = About::of::<G>();
    let mut deal = Deal::new::<G>(0, G::NUMBER.2, seed);
    let mut game = G::deal(&deal);
    while !game.is_worth_dealing() && deal.seed.wrapping_sub(seed) < MOST_SEEDS_TRIED {
        deal.seed = deal.seed.wrapping_add(1);
        game = G::deal(&deal);
    }
    let fingerprint = game.fingerprint().unwrap_or_else(|| deal.fingerprint());
    let settings = Settings { seed: deal.seed, number: G::NUMBER.2, mode: 0 };
    Keeper {
        about,
        attempt: Attempt { deal, fingerprint, elapsed_ms: 0, scoring: Scoring::NotBegun },
        settings,
        kept: KeptGames::new(about),
        ledger: Ledger::EMPTY,
        days: Days::new(about.mode(about.daily()).counts_any_end),
        today: None,
        dialog: G::WORDS
            .welcome
            .map(|_| Dialog::new(about, settings, Topic::Welcome, about.first_setting(0))),
        game: Held::new(game),
    }
}
