//! The pointer: what lies under it, and what a tap or a long press there does.

use super::{App, Programs, Reply};
use crate::gfx::{Digest, Rect};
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
    /// Whether a tap here would be a double tap that the target ignores.
    is_unwanted: bool,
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
            label: target.map_or(Digest::START, |target| target.label),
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
        let now = Self::on(target);
        (self.id, self.label) == (now.id, now.label) && self.repeat_count() == 0
    }
}

/// A hash of what a part means. Digits are left out, as a label may have a live figure in it.
fn label_of(part: &Part<'_>) -> Digest {
    let mut digest = Digest::START;
    let state = part.value.filter(|_| part.kind.role == Role::Switch);
    for text in [part.caption, state.unwrap_or(&"")] {
        text.write(&mut |character| {
            if !character.is_ascii_digit() {
                digest = digest.with(character.into());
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
    /// With 0, the tap is forgotten.
    pub ms_left: u32,
}

impl RecentTap {
    pub const NONE: Self = Self { x: 0, y: 0, ms_left: 0 };
}

impl<P: Programs> App<P> {
    /// Handles a mouse or a finger at a pixel of the screen. Beyond the screen there is nothing to press.
    pub fn pointer(&mut self, pointer: Pointer, x: u16, y: u16) -> Reply {
        self.catch_up();
        let target = self.target_at(x, y);
        match (pointer, self.shell.session.press.take()) {
            (Pointer::Press, _) => self.shell.session.press = Some(Press::on(target)),
            (Pointer::Release, press) if !press.is_some_and(|press| press.ends_as_tap_on(target)) => {}
            // Forgetting the first tap lets a third one count, even on a host that never calls `advance`.
            (Pointer::Release | Pointer::Tap, _) if target.is_some_and(|target| target.is_unwanted) => {
                self.shell.session.recent_tap = RecentTap::NONE
            }
            (Pointer::Release | Pointer::Tap, _) => {
                self.clear_notice();
                if let Some(Target { id, kind, .. }) = target {
                    (kind.tap)(self, id);
                }
                self.shell.session.recent_tap = RecentTap { x, y, ms_left: DOUBLE_TAP_MS };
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

    fn target_at(&self, x: u16, y: u16) -> Option<Target> {
        let (point, recent) = (Rect::new(x.into(), y.into(), 1, 1), self.shell.session.recent_tap);
        let distance = i32::from(recent.x.abs_diff(x).max(recent.y.abs_diff(y)));
        let mut target = None;
        if point.overlaps(Rect::of(self.shell.screen)) {
            self.read_parts(&mut |part| {
                if let Some(id) =
                    part.id.filter(|_| part.kind.role != Role::Text && part.area.overlaps(point))
                {
                    let is_unwanted =
                        part.ignores_double_tap && recent.ms_left > 0 && 2 * distance <= part.area.width();
                    target = Some(Target { id, kind: part.kind, label: label_of(part), is_unwanted });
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
