//! Finding out which of a program's controls six buttons can reach.

use super::Mistake;
use super::watched::Watched;
use crate::kit::widget::Kind;
use crate::kit::{Id, Program, text};
use crate::rules::rng::Pcg;
use crate::{App, Controls, Input};

const SIX_BUTTONS: [Input; 6] = [Input::Up, Input::Down, Input::Left, Input::Right, Input::Enter, Input::Esc];

/// The most searches for one control. Each search starts from a screen that offers the control.
const MOST_SEARCHES: u8 = 3;
const TRIES_IN_A_SEARCH: u32 = 60;
/// A try is a few bursts, each of one button.
const BURSTS_IN_A_TRY: u32 = 10;

/// A control that some screen has offered.
struct Control {
    id: Id,
    searches: u8,
    /// The mistake to report, until six buttons have reached the control.
    mistake: Option<Mistake>,
}

/// Which controls six buttons have been seen to reach. Only the first 128 controls are checked.
#[derive(Default)]
pub(super) struct Reach(heapless::Vec<Control, 128>);

impl Reach {
    /// The first control that was never reached.
    pub fn verdict(self) -> Result<(), Mistake> {
        self.0.into_iter().find_map(|control| control.mistake).map_or(Ok(()), Err)
    }

    /// Notes the controls on the screen, and tries to reach those that are still in doubt.
    pub fn search_from<P: Program>(&mut self, app: &App<Watched<P>>, rng: &mut Pcg) {
        // The help and the keypad are the app's, and six buttons work them in their own way.
        if app.has_overlay() {
            return;
        }
        let mut doubted = heapless::Vec::<Id, 128>::new();
        app.read_widgets(&mut |widget| {
            // The app's commands have their own keys, and so has whatever a `pointer_button` does. Neither is checked.
            let is_for_cursor = widget.kind.takes_focus() || widget.kind.is_tool();
            let is_the_apps = |id: &Id| {
                [Id::HELP, Id::BACK, Id::KEYPAD, Id::MORE, Id::SCROLL].contains(id) || id.as_cell().is_some()
            };
            let Some(id) = widget.id.filter(|id| is_for_cursor && !is_the_apps(id)) else { return };
            if !self.0.iter().any(|control| control.id == id) {
                let advice = match widget.kind {
                    Kind::Scroller(..) => "show fewer rows, or leave Enter free",
                    _ => "make it a ui.button, give it an arrow as its key, or leave Enter free to reach the footer",
                };
                let mistake =
                    Mistake::saying(text!("six buttons cannot reach \"{}\": {}", widget.caption, advice));
                _ = self.0.push(Control { id, searches: 0, mistake: Some(mistake) });
            }
            if let Some(control) = self.0.iter_mut().find(|control| control.id == id)
                && control.mistake.is_some()
                && control.searches < MOST_SEARCHES
            {
                control.searches += 1;
                _ = doubted.push(id);
            }
        });
        for _ in 0..TRIES_IN_A_SEARCH {
            if self.0.iter().all(|control| control.mistake.is_none() || !doubted.contains(&control.id)) {
                return;
            }
            self.try_from(app.clone(), rng);
        }
    }

    fn try_from<P: Program>(&mut self, mut app: App<Watched<P>>, rng: &mut Pcg) {
        app.change(|watched: &mut Watched<P>| watched.done = None);
        app.set_controls(Controls::Buttons);
        self.note_reached(&app);
        for _ in 0..BURSTS_IN_A_TRY {
            let button = any_button(rng);
            // A long burst crosses a board, and a short one stops at a control on the way.
            let longest = if matches!(button, Input::Enter | Input::Esc) { 1 } else { 1 << rng.below(6) };
            for _ in 0..=rng.below(longest) {
                app.input(button);
                self.note_reached(&app);
            }
        }
    }

    fn note_reached<P: Program>(&mut self, app: &App<Watched<P>>) {
        let reached = [app.lit(), app.program::<Watched<P>>().and_then(|watched| watched.done)];
        self.0
            .iter_mut()
            .filter(|control| reached.contains(&Some(control.id)))
            .for_each(|control| control.mistake = None);
    }
}

pub(super) fn any_button(rng: &mut Pcg) -> Input {
    SIX_BUTTONS.get(rng.below(6) as usize).copied().unwrap_or(Input::Enter)
}
