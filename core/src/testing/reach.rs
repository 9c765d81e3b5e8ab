//! Finding out which of a program's controls six buttons or an encoder can reach.

use super::Mistake;
use super::watched::Watched;
use crate::kit::kind::Reach;
use crate::kit::{Id, Program, Purpose, text};
use crate::rules::rng::Pcg;
use crate::{App, Controls, Input};

/// An encoder has the first three.
const SIX_BUTTONS: [Input; 6] = [Input::Left, Input::Right, Input::Enter, Input::Up, Input::Down, Input::Esc];

/// The most searches for one control. Each search starts from a screen that offers the control.
const MOST_SEARCHES: u8 = 3;
const TRIES_IN_A_SEARCH: u32 = 60;
/// A try is a few bursts, each of one button.
const BURSTS_IN_A_TRY: u32 = 10;

/// A control that some screen has offered.
struct Control {
    id: Id,
    searches: u8,
    /// The mistake to report, until the control has been reached.
    mistake: Option<Mistake>,
}

/// Which controls have been reached with what a device has. Only the first 128 controls are checked.
pub(super) struct Search {
    device: Controls,
    controls: heapless::Vec<Control, 128>,
}

impl Search {
    pub fn new(device: Controls) -> Self {
        Self { device, controls: heapless::Vec::new() }
    }

    /// The first control that was never reached.
    pub fn verdict(self) -> Result<(), Mistake> {
        self.controls.into_iter().find_map(|control| control.mistake).map_or(Ok(()), Err)
    }

    /// Notes the controls on the screen, and tries to reach those that are still in doubt.
    pub fn go_on_from<P: Program>(&mut self, app: &App<Watched<P>>, rng: &mut Pcg) {
        // The help and the keypad are the app's, and six buttons work them in their own way.
        if app.view().has_overlay() {
            return;
        }
        let mut doubted = heapless::Vec::<Id, 128>::new();
        app.read_parts(&mut |part| {
            // The app's commands have their own keys, and so has whatever a `pointer_button` does, and so has scrolling
            // once a key is bound to it. None of those is checked.
            let is_for_cursor = matches!(part.kind.reach, Reach::Stop | Reach::Tool);
            if app.bearings.has_command(Id::SCROLL) && matches!(part.kind.purpose, Purpose::ScrollUp | Purpose::ScrollDown) {
                return;
            }
            let is_the_apps = |id: &Id| {
                [Id::HELP, Id::BACK, Id::KEYPAD, Id::MORE, Id::SCROLL].contains(id) || id.as_cell().is_some()
            };
            let Some(id) = part.id.filter(|id| is_for_cursor && !is_the_apps(id)) else { return };
            if !self.controls.iter().any(|control| control.id == id) {
                let (device, advice) = match (self.device, part.kind.purpose) {
                    (Controls::Encoder, _) => ("an encoder", "let the cursor move on, by following Action::Focus"),
                    (_, Purpose::ScrollUp | Purpose::ScrollDown) => ("six buttons", "show fewer rows, or leave Enter free"),
                    _ => ("six buttons", "make it a ui.button, give it an arrow as its key, or leave Enter free to reach the footer"),
                };
                let mistake = Mistake::saying(text!("{} cannot reach \"{}\": {}", device, part.caption, advice));
                _ = self.controls.push(Control { id, searches: 0, mistake: Some(mistake) });
            }
            if let Some(control) = self.controls.iter_mut().find(|control| control.id == id)
                && control.mistake.is_some()
                && control.searches < MOST_SEARCHES
            {
                control.searches += 1;
                _ = doubted.push(id);
            }
        });
        for _ in 0..TRIES_IN_A_SEARCH {
            if self.controls.iter().all(|control| control.mistake.is_none() || !doubted.contains(&control.id))
            {
                return;
            }
            self.try_from(app.clone(), rng);
        }
    }

    fn try_from<P: Program>(&mut self, mut app: App<Watched<P>>, rng: &mut Pcg) {
        app.change(|watched: &mut Watched<P>| watched.done = None);
        app.set_controls(self.device);
        self.note_reached(&app);
        for _ in 0..BURSTS_IN_A_TRY {
            let button = any_button(rng, self.device);
            // A long burst crosses a board, and a short one stops at a control on the way.
            let longest = if matches!(button, Input::Enter | Input::Esc) { 1 } else { 1 << rng.below(6) };
            for _ in 0..=rng.below(longest) {
                app.input(button);
                self.note_reached(&app);
            }
        }
    }

    fn note_reached<P: Program>(&mut self, app: &App<Watched<P>>) {
        let reached = [app.view().lit(), app.program::<Watched<P>>().and_then(|watched| watched.done)];
        self.controls
            .iter_mut()
            .filter(|control| reached.contains(&Some(control.id)))
            .for_each(|control| control.mistake = None);
    }
}

pub(super) fn any_button(rng: &mut Pcg, device: Controls) -> Input {
    let count = if device == Controls::Encoder { 3 } else { 6 };
    SIX_BUTTONS.get(rng.below(count) as usize).copied().unwrap_or(Input::Enter)
}
