//! A knob that can be pressed, in place of the six buttons.

use super::chrome::FooterStyle;
use super::overlay::Overlay;
use super::session::Session;
use super::shell::Shell;
use super::{App, Programs};
use crate::kit::bearings::Bearings;
use crate::kit::commands::{ARROWS, Command, Commands};
use crate::kit::kind::{Effects, Reach};
use crate::kit::layout::Pane;
use crate::kit::{Id, Input, Turn, footer};

impl<P: Programs> App<P> {
    /// Any input but the encoder's three goes the usual way.
    pub(super) fn route_with_encoder(&mut self, input: Input) {
        // The ring of controls is out of date if the input has cleared a notice.
        self.bearings();
        let was_interrupted = core::mem::take(&mut self.shell.session.was_interrupted);
        match Turn::of(input) {
            None if input == Input::Enter && was_interrupted => {}
            Some(turn) => self.turn_encoder(turn),
            None if input == Input::Enter => self.press_encoder(),
            None => self.route(input),
        }
    }

    fn turn_encoder(&mut self, turn: Turn) {
        let next = self.shell.top_layout().measured.ring.next(turn);
        match (self.shell.session.overlay, next) {
            (Some(Overlay::Help), _) => self.scroll(Pane::Rows, turn),
            (None, _) if self.shell.session.is_changing => _ = self.effects().offer(turn.key()),
            (None, _) if self.has_rows_on_the_way(turn) => self.scroll(Pane::Rows, turn),
            // Turning back from the footer returns to the rows as they were scrolled.
            (None, Some(next))
                if turn == Turn::Back && Some(next.id) == self.focus() && next.reach == Reach::Stop =>
            {
                self.shell.session.tool = None
            }
            (_, Some(next)) => self.step_to(next),
            (_, None) => {}
        }
    }

    fn press_encoder(&mut self) {
        let session = self.shell.session;
        let layout = self.shell.top_layout();
        if let Some(overlay) = session.overlay {
            return self.route_in(overlay, Input::Enter);
        }
        match (session.tool.zip(layout.measured.tool), self.bearings.focused) {
            (Some((tool, kind)), _) => {
                let before = self.whereabouts();
                (kind.tap)(self, tool);
                // The cursor stays, so that a second press does the same again.
                if self.whereabouts() == before {
                    self.shell.session.tool = Some(tool);
                }
            }
            // While the cursor is out of sight, a press only scrolls back to it.
            _ if session.has_scrolled && layout.way_to_focus().is_some() => {
                self.shell.session.has_scrolled = false
            }
            (None, Some(kind)) if kind.turns => self.shell.session.is_changing = !session.is_changing,
            (None, _) if self.bearings.entry.is_some() => self.offer_keypad(),
            (None, _) => _ = self.effects().offer(Input::Enter),
        }
    }

    /// Where the cursor rests on a screen that has no control to focus.
    pub(super) fn resting_place(&self) -> Option<Id> {
        let main = self.bearings.commands.iter().find(|command| command.is_main).and_then(|main| main.id);
        main.or(self.shell.top_layout().measured.ring.first.map(|first| first.id))
    }

    /// Whether rows that the user has not seen lie between the cursor and its next place.
    fn has_rows_on_the_way(&self, turn: Turn) -> bool {
        let layout = self.shell.top_layout();
        let measured = &layout.measured;
        if measured.focus.is_some() {
            let is_in_rows = measured.tool.is_none_or(|tool| tool.reach == Reach::Aside);
            return is_in_rows
                && (layout.would_skip_rows(turn)
                    || self.shell.session.has_scrolled && layout.way_to_focus() == Some(turn));
        }
        // A game's rows wait until the cursor has passed its cells and its commands.
        layout.can_scroll(Pane::Rows, turn)
            && (measured.plan.board.is_none() || measured.ring.beside(turn).is_none())
    }
}

pub(super) const FOOTER: FooterStyle = FooterStyle { add_commands, when_crowded: Some(footer::slide) };

/// Adds the view's commands, buttons for the keys that an encoder lacks, and a hint. The arrows are of no use once a
/// game `is_over`.
fn add_commands(commands: &mut Commands, bearings: &Bearings, shell: &Shell, is_over: bool) {
    let has_hint =
        |key: Input| bearings.commands.iter().any(|hint| hint.id.is_none() && hint.key == Some(key));
    let goes_up_and_down =
        bearings.has_steered_board && !is_over || has_hint(Input::Up) || has_hint(Input::Down);
    let goes_sideways = goes_up_and_down || has_hint(Input::Left) || has_hint(Input::Right);
    for (index, arrow) in (0..).zip(ARROWS) {
        let is_taken = if Turn::of(arrow).is_some() { goes_sideways } else { goes_up_and_down };
        if is_taken && bearings.focused.is_none() && bearings.binding(arrow).is_none() {
            _ = commands.push(Command::button(
                Id::of(Id::FIRST_ARROW_KEY.number() + index),
                name_of(arrow),
                None,
            ));
        }
    }
    for command in &bearings.commands {
        let has_button =
            |others: &[Command]| others.iter().any(|other| other.id == command.id && other.is_button());
        // An arrow that is bound while there is a cursor is a shortcut, and so is one beside a pointer's buttons.
        let is_shortcut = match command.key {
            Some(key) if ARROWS.contains(&key) => bearings.has_asides || bearings.focused.is_some(),
            _ => false,
        };
        let needs_button =
            command.id.is_some() && !is_shortcut && !has_button(&bearings.commands) && !has_button(commands);
        let label = command.key.filter(|_| needs_button).map_or(command.label, name_of);
        _ = commands.push(Command { label, ..*command });
    }
    _ = commands.push(hint(bearings, &shell.session));
}

/// What a turn or a press would do now.
fn hint(bearings: &Bearings, session: &Session) -> Command {
    let is_on_value = session.tool.is_none()
        && (bearings.entry.is_some() || bearings.focused.is_some_and(|kind| kind.turns));
    let label = match (session.is_changing, is_on_value) {
        (true, _) => "Turn: change. Press: done",
        (false, true) => "Turn: move. Press: change",
        (false, false) => "Turn: move",
    };
    Command { key: None, id: None, label, is_main: false }
}

/// The label of a button that stands in for one of the six. Any other key gets no button.
fn name_of(key: Input) -> &'static str {
    match key {
        Input::Left => "Left",
        Input::Up => "Up",
        Input::Down => "Down",
        Input::Right => "Right",
        Input::Enter => "Enter",
        Input::Esc => "Back",
        _ => "",
    }
}
