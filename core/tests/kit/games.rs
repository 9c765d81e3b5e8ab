//! The game layer, under a game that runs by the clock.

use labcade_core::game::{Arcade, Deal, End, Game, Mode, Progress};
use labcade_core::kit::*;
use labcade_core::testing::{User, check};

const RUN: Mode = Mode { has_score: true, ..Mode::USUAL };
const DAILY: Mode = Mode { has_score: true, counts_any_end: true, ..Mode::DAILY };

/// A fuse that burns down in three seconds. `FAULT` chooses a mistake, or with 0 none.
#[derive(Clone, Debug)]
struct Fuse<const FAULT: u8>(u16);

impl<const FAULT: u8> Game for Fuse<FAULT> {
    const ID: u8 = 120;
    const TITLE: &str = "Fuse";
    const CODE: &str = "fuse";
    const MODES: &[Mode] = match FAULT {
        1 => &[RUN, Mode { word: "fast", ..RUN }],
        2 => &[RUN, RUN, DAILY],
        _ => &[RUN, DAILY],
    };
    type Save = [u8; 2];

    fn deal(_: &Deal) -> Self {
        Self(0)
    }

    fn view(&self, ui: &mut Ui) {
        ui.board(Board::new(3, 1).without_cursor(), |cell| cell.fill(Colour::White));
    }

    fn act(&mut self, _: Action) {}

    fn wake_in_ms(&self) -> Option<u32> {
        Some((1_000 - self.0 % 1_000).into())
    }

    fn advance(&mut self, elapsed_ms: u32) {
        self.0 = elapsed_ms.saturating_add(self.0.into()).min(3_000) as u16;
    }

    fn progress(&self) -> Progress {
        let mut progress = Progress::new(self.0 / 1_000, (self.0 == 3_000).then_some(End::Lost));
        progress.score = self.0 / 100;
        progress
    }

    fn save(&self, out: &mut Writer) {
        out.number(self.0.into(), if FAULT == 3 { 3 } else { 2 });
    }

    fn load(_: &Deal, input: &mut Reader) -> Option<Self> {
        input.u16().filter(|&ms| ms <= 3_000).map(Self)
    }
}

#[test]
fn one_long_wait_times_a_daily_game_to_its_end_and_the_score_is_shown_and_shared() {
    let mut user = User::<Arcade<Fuse<0>>>::new();
    user.app.set_date("2027-01-02".parse().unwrap());
    user.app.play("fuse-daily-2027-01-02".parse().unwrap()).unwrap();
    assert!(user.waits(60_000).sees("Score: 30") && user.sees("Time: 0:03"), "{user}");
    let lines = user.app.summary().unwrap().to_string();
    assert_eq!(lines, "Fuse fuse-daily-2027-01-02\nLost on move 3\nScore: 30\nTime: 0:03\nStreak: 1");
}

#[test]
fn the_clock_stops_while_the_arrows_are_in_the_footer() {
    let mut user = User::<Arcade<Fuse<0>>>::new();
    assert!(!user.presses(Input::Enter).waits(60_000).sees("Game over"));
    assert!(user.presses(Input::Up).waits(60_000).sees("Game over"));
}

#[test]
fn the_check_finds_bad_modes_and_a_save_that_is_too_long() {
    assert_eq!(check::<Arcade<Fuse<0>>>(), Ok(()));
    let mistakes = [check::<Arcade<Fuse<1>>>(), check::<Arcade<Fuse<2>>>(), check::<Arcade<Fuse<3>>>()];
    for (mistake, words) in mistakes.into_iter().zip(["Mode::DAILY", "the same word", "its Save holds"]) {
        assert!(mistake.unwrap_err().to_string().contains(words));
    }
}
