//! Using a program at random, to find the mistakes that the compiler cannot.

use super::reach::{Search, any_button};
use super::screen::check_screen;
use super::watched::Watched;
use super::{Mistake, point_at};
use crate::kit::{Program, Reader, Writer, text};
use crate::rules::Date;
use crate::rules::rng::Pcg;
use crate::{App, Controls, Input, Pointer, Role};

/// The usual screen, a Pico's and the smallest, in turn.
const SCREENS: [(u16, u16); 3] = [(320, 240), (240, 240), (128, 64)];
const LONGEST_SAVE: usize = u16::MAX as usize;
const EPISODES: u64 = 6;
const EVENTS_IN_AN_EPISODE: u32 = 200;

/// Uses `P` at random, the same way each time, and gives the first of these mistakes that it meets:
///
/// - A command, a button or a field cannot be reached with a Pico's six buttons (the arrows, Enter and Esc), or with an
///   [encoder](Controls::Encoder).
/// - Two controls have one id, or two commands one key.
/// - A field takes no typing or was [refused](crate::kit::Field::refusal) its text, or a dialog has no way out.
/// - Something has no room on a small screen, or a character is not in the font.
/// - A board's cell cannot be seen on a mono panel of 128 × 64.
/// - A save is longer than [`SAVE_BYTES`](Program::SAVE_BYTES), or does not load back as it was.
/// - A game's [modes](crate::game::Game::MODES) do not end with the daily one, or share a word.
///
/// It cannot tell that `save` and `load` both leave something out. It sees only the screens that random play reaches.
/// Use [`check_from`] for other screens, such as a solved puzzle's.
///
/// ```
/// use labcade_core::kit::*;
///
/// #[derive(Clone, Debug, Default)]
/// struct Shooter;
///
/// impl Program for Shooter {
///     fn view(&self, ui: &mut Ui) {
///         // With no cursor, Enter is the only way to the footer, and this takes it.
///         ui.command(Id::new(0), "Fire", Input::Enter);
///         ui.command(Id::new(1), "Reload", Input::Char('r'));
///     }
///
///     fn act(&mut self, _: Action) {}
/// }
///
/// let mistake = labcade_core::testing::check::<Shooter>().unwrap_err();
/// assert!(mistake.to_string().starts_with("six buttons cannot reach \"Reload\""));
/// ```
pub fn check<P: Program>() -> Result<(), Mistake> {
    run(&P::new)
}

/// As [`check`], starting from this state.
pub fn check_from<P: Program>(start: &P) -> Result<(), Mistake> {
    run(&|_| start.clone())
}

fn run<P: Program>(start: &dyn Fn(u64) -> P) -> Result<(), Mistake> {
    run_with(start, Controls::Keyboard, Search::new(Controls::Buttons))?;
    run_with(start, Controls::Encoder, Search::new(Controls::Encoder))
}

fn run_with<P: Program>(
    start: &dyn Fn(u64) -> P,
    controls: Controls,
    mut search: Search,
) -> Result<(), Mistake> {
    for (seed, (width, height)) in (0..EPISODES).zip(SCREENS.into_iter().cycle()) {
        let mut rng = Pcg::seeded(seed);
        let mut app = App::<Watched<P>>::with_programs(seed);
        app.change(|watched: &mut Watched<P>| watched.program = start(seed));
        _ = app.set_screen_size(width, height);
        app.set_controls(controls);
        app.hide_quit();
        // A device may have no clock, so only every other episode has a date.
        if let (0, Ok(today)) = (seed % 2, Date::new(2026, 12, 26)) {
            app.set_date(today);
        }
        for _ in 0..EVENTS_IN_AN_EPISODE {
            check_screen(&app)?;
            app.program::<Watched<P>>().map_or(Ok(()), |watched| check_save(&watched.program))?;
            search.go_on_from(&app, &mut rng);
            play_one_event(&mut app, &mut rng);
        }
    }
    search.verdict()
}

fn play_one_event(app: &mut App<impl crate::Programs>, rng: &mut Pcg) {
    let mut count = 0;
    app.words(|item| count += u32::from(item.role != Role::Text));
    let chosen = rng.below(count.max(1));
    let mut indices = 0..;
    let mut area = None;
    app.words(|item| {
        if item.role != Role::Text && indices.next() == Some(chosen) {
            area = Some(item.area);
        }
    });
    match (rng.below(10), area) {
        (0..5, Some(area)) => point_at(app, Pointer::Tap, area),
        (5, Some(area)) => point_at(app, Pointer::Hold, area),
        (6, _) => {
            // A full field makes the longest save and the widest figures.
            let count = if rng.below(4) == 0 { u8::MAX } else { 1 };
            let digit = Input::Char(char::from(b'0' + rng.below(10) as u8));
            (0..count).for_each(|_| _ = app.input(digit));
        }
        (7, _) => app.advance(app.wake_in_ms().unwrap_or(0).saturating_mul(1 << rng.below(8))),
        _ => _ = app.input(any_button(rng, Controls::Buttons)),
    }
}

fn check_save<P: Program>(program: &P) -> Result<(), Mistake> {
    if let Some(mistake) = P::__GAME.and_then(|game| (game.mistake)(program)) {
        return Err(Mistake::saying(mistake));
    }
    let (mut first, mut second) = ([0; LONGEST_SAVE], [0; LONGEST_SAVE]);
    let save = |program: &P, buffer: &mut [u8]| {
        let mut out = Writer::new(buffer);
        program.save(&mut out);
        out.written()
    };
    let length = save(program, &mut first);
    let Some(saved) = first.get(..length).filter(|_| length <= P::SAVE_BYTES) else {
        return Err(Mistake::saying(text!(
            "save wrote {} bytes, and SAVE_BYTES is {}",
            length,
            P::SAVE_BYTES
        )));
    };
    let mut loaded = P::new(u64::MAX);
    let mut input = Reader::new(saved);
    let fault = match loaded.load(&mut input) {
        None => "load refused what save wrote",
        Some(()) if !input.is_at_end() => "load did not read all that save wrote",
        Some(()) if save(&loaded, &mut second) != length || second != first => {
            "load did not restore what save wrote"
        }
        Some(()) => return Ok(()),
    };
    Err(Mistake::saying(fault))
}
