//! The pointer: what lies under it, and what a tap or a long press there does.

use super::{App, Programs, Reply};
use crate::gfx::{Digest, Rect};
use crate::kit::editing::Editor;
use crate::kit::kind::{Effects, Kind, Role};
use crate::kit::part::Part;
use crate::kit::widgets::captioned::tap_arrow;
use crate::kit::{Action, Id, Pointer};

const HOLD_MS: u32 = 500;
const DOUBLE_TAP_MS: u32 = 500;
/// A stepper's arrow that is held goes on stepping at this pace, for at most a few minutes.
const REPEAT_MS: u32 = 100;
const MOST_REPEATING_MS: u32 = 300_000;

/// What lies under the pointer.
#[derive(Clone, Copy)]
struct Target {
    id: Id,
    kind: &'static Kind,
    label: Digest,
    is_listed: bool,
    /// How far from a tap on this the next tap must be, if it is to count at once.
    least_distance: i32,
}

/// A pointer that is down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    /// What it is down on.
    pub id: Option<Id>,
    /// What that said as the pointer came down. If it says something else at the release, it is not pressed.
    pub label: Digest,
    pub repeats: bool,
    pub held_ms: u32,
}

impl Press {
    fn on(target: Option<Target>) -> Self {
        Self {
            id: target.map(|target| target.id),
            label: label_at(target),
            repeats: target.is_some_and(|target| target.kind.repeats),
            held_ms: 0,
        }
    }

    /// Only a cell or a stepper's arrow can be held. On anything else, a slow click is a click.
    pub fn ms_until_hold(self) -> Option<u32> {
        if self.repeats {
            let next_ms = HOLD_MS + self.repeat_count() * REPEAT_MS;
            return (self.held_ms < MOST_REPEATING_MS).then(|| next_ms - self.held_ms);
        }
        self.id?.as_cell().map(|_| HOLD_MS.saturating_sub(self.held_ms))
    }

    /// How many steps the press has made by being held.
    fn repeat_count(self) -> u32 {
        let repeating_ms = self.held_ms.min(MOST_REPEATING_MS).checked_sub(HOLD_MS).filter(|_| self.repeats);
        repeating_ms.map_or(0, |ms| ms / REPEAT_MS + 1)
    }

    /// Whether letting go on `target` is a tap on it.
    fn ends_as_tap_on(self, target: Option<Target>) -> bool {
        // Where one stray tap can lose a game, a long press that is let go early must not become a tap.
        let is_short_hold =
            self.held_ms >= HOLD_MS / 2 && target.is_some_and(|target| target.least_distance > 0);
        self.label == label_at(target) && self.repeat_count() == 0 && !is_short_hold
    }
}

fn label_at(target: Option<Target>) -> Digest {
    target.map_or(Digest::START, |target| target.label)
}

/// A hash of which control a part is, and what it says. A label may have a live figure in it, and a keypad's letter
/// changes its case, so neither counts.
fn label_of(id: Id, part: &Part<'_>) -> Digest {
    let mut digest = Digest::START.with(id.number());
    let state = part.value.filter(|_| part.kind.role == Role::Switch);
    for text in [part.caption, state.unwrap_or(&"")] {
        text.write(&mut |character| {
            if !character.is_ascii_digit() {
                digest = digest.with(character.to_ascii_lowercase().into());
            }
        });
    }
    digest
}

/// A tap that may turn out to be the first half of a double tap.
#[derive(Clone, Copy, Debug)]
pub(super) struct RecentTap {
    pub x: u16,
    pub y: u16,
    /// What it was on.
    pub label: Digest,
    /// With 0, the tap is forgotten.
    pub ms_left: u32,
}

impl RecentTap {
    pub const NONE: Self = Self { x: 0, y: 0, label: Digest::START, ms_left: 0 };
}

impl<P: Programs> App<P> {
    /// Handles a mouse or a finger at a pixel of the screen. Beyond the screen there is nothing to press.
    ///
    /// Nothing changes under a finger: a press never scrolls a row that is in sight, and the second tap of a double
    /// tap counts only on the same control with the same label. Call [`advance`](Self::advance) first, to time it.
    pub fn pointer(&mut self, pointer: Pointer, x: u16, y: u16) -> Reply {
        self.catch_up();
        let target = self.target_at(x, y);
        match (pointer, self.shell.session.press.take()) {
            (Pointer::Press, _) => self.shell.session.press = Some(Press::on(target)),
            (Pointer::Release, press) if !press.is_some_and(|press| press.ends_as_tap_on(target)) => {}
            // Forgetting the first tap lets a third one count, even on a host that never calls `advance`.
            (Pointer::Release | Pointer::Tap, _) if self.is_stray_tap(target, x, y) => {
                self.shell.session.recent_tap = RecentTap::NONE
            }
            (Pointer::Release | Pointer::Tap, _) => {
                self.clear_notice();
                let label = target.map_or(Digest::START, |target| self.tap(target));
                self.shell.session.recent_tap = RecentTap { x, y, label, ms_left: DOUBLE_TAP_MS };
            }
            (Pointer::Hold, _) => self.hold(target.map(|target| target.id)),
        }
        self.finish_input()
    }

    pub(super) fn time_press(&mut self, elapsed_ms: u32) {
        let Some(press) = &mut self.shell.session.press else { return };
        let steps_before = press.repeat_count();
        press.held_ms = press.held_ms.saturating_add(elapsed_ms);
        let press = *press;
        if let (true, Some(arrow)) = (press.repeats, press.id) {
            (steps_before..press.repeat_count()).for_each(|_| tap_arrow(self, arrow));
        } else if press.ms_until_hold() == Some(0) {
            self.shell.session.press = None;
            self.hold(press.id);
        }
    }

    /// Works the target, and returns the label that a second tap must find.
    fn tap(&mut self, Target { id, kind, label, is_listed, .. }: Target) -> Digest {
        let had_scrolled = self.shell.session.has_scrolled;
        let first = self.shell.session.recent_tap;
        let is_double = first.ms_left > 0 && first.label == label && self.focus() == Some(id);
        (kind.tap)(self, id);
        if is_double && kind.role == Role::Field {
            self.shell.session.editor = Editor::SELECTED;
        }
        self.shell.session.is_pointing = true;
        if !is_listed || kind.role != Role::Button {
            return label;
        }
        // A row has left its list. The later ones have taken over the ids, so the focus has not moved, and the
        // button under the finger is another row's.
        self.shell.session.has_scrolled = had_scrolled;
        Digest::START
    }

    /// Whether a tap is the second half of a double tap, and has landed on something that was not aimed at.
    fn is_stray_tap(&self, target: Option<Target>, x: u16, y: u16) -> bool {
        let first = self.shell.session.recent_tap;
        let distance = i32::from(first.x.abs_diff(x).max(first.y.abs_diff(y)));
        let Some(target) = target.filter(|_| first.ms_left > 0) else { return false };
        // No finger taps twice with no time between, but a script does.
        let is_double = first.ms_left < DOUBLE_TAP_MS && distance < self.shell.page_layout.scale.control;
        let has_changed = || label_at(self.target_at(first.x, first.y)) != first.label;
        distance < target.least_distance || is_double && target.label != first.label && has_changed()
    }

    fn target_at(&self, x: u16, y: u16) -> Option<Target> {
        let point = Rect::new(x.into(), y.into(), 1, 1);
        let mut target = None;
        if point.overlaps(Rect::of(self.shell.screen)) {
            self.read_parts(&mut |part| {
                let Part { kind, is_listed, .. } = *part;
                if let Some(id) = part.id
                    && kind.role != Role::Text
                    && part.target.overlaps(point)
                {
                    let least_distance = if part.ignores_double_tap { part.area.width() / 2 + 1 } else { 0 };
                    target = Some(Target { id, kind, label: label_of(id, part), is_listed, least_distance });
                }
            });
        }
        target
    }

    fn hold(&mut self, id: Option<Id>) {
        if let Some((column, row)) = id.and_then(Id::as_cell) {
            self.clear_notice();
            self.act(Action::Hold { column, row });
        }
    }
}
