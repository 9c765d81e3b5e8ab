//! The pointer: what lies under it, and what a tap or a long press there does.

use super::{App, Programs, Reply};
use crate::gfx::Rect;
use crate::kit::widget::Kind;
use crate::kit::{Action, Id, Pointer, Turn};

const HOLD_MS: u32 = 500;
const DOUBLE_TAP_MS: u32 = 500;

type Target = (Id, Kind);

/// A pointer that is down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    /// What it is down on.
    pub id: Option<Id>,
    pub held_ms: u32,
}

impl Press {
    /// Only a cell can be held. On anything else, a slow click is a click.
    pub fn ms_until_hold(self) -> Option<u32> {
        self.id?.as_cell().map(|_| HOLD_MS.saturating_sub(self.held_ms))
    }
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
        let (target, is_unwanted) = self.target_at(x, y);
        let id = target.map(|(id, _)| id);
        self.track_changes(&mut move |app| match (pointer, app.session.press.take()) {
            (Pointer::Press, _) => {
                app.session.press = Some(Press { id, held_ms: 0 });
                Reply::Continue
            }
            (Pointer::Release, press) if press.is_none_or(|press| press.id != id) => Reply::Continue,
            (Pointer::Release | Pointer::Tap, _) if is_unwanted => {
                // Forgetting the first tap lets a third one count, even on a host that never calls `advance`.
                app.session.recent_tap = RecentTap::NONE;
                Reply::Continue
            }
            (Pointer::Release | Pointer::Tap, _) => {
                let reply = app.tap(target);
                app.session.recent_tap = RecentTap { x, y, ms_left: DOUBLE_TAP_MS };
                reply
            }
            (Pointer::Hold, _) => app.hold(id),
        })
    }

    pub(super) fn time_press(&mut self, elapsed_ms: u32) {
        let Some(press) = &mut self.session.press else { return };
        press.held_ms = press.held_ms.saturating_add(elapsed_ms);
        if let Some(press) = self.session.press.take_if(|press| press.ms_until_hold() == Some(0)) {
            self.hold(press.id);
        }
    }

    /// The target at a pixel, and whether a tap there would be a double tap that the target ignores.
    fn target_at(&self, x: u16, y: u16) -> (Option<Target>, bool) {
        let (point, recent) = (Rect::new(x.into(), y.into(), 1, 1), self.session.recent_tap);
        let distance = i32::from(recent.x.abs_diff(x).max(recent.y.abs_diff(y)));
        let (mut target, mut is_unwanted) = (None, false);
        if point.overlaps(Rect::of(self.screen)) {
            self.read_widgets(&mut |widget| {
                if !matches!(widget.kind, Kind::Text) && widget.area.overlaps(point) {
                    target = widget.id.zip(Some(widget.kind));
                    is_unwanted = matches!(widget.kind, Kind::Cell { ignores_double_tap: true, .. })
                        && recent.ms_left > 0
                        && 2 * distance <= widget.area.width();
                }
            });
        }
        (target, is_unwanted)
    }

    fn tap(&mut self, target: Option<Target>) -> Reply {
        self.notice = None;
        let Some((id, kind)) = target else { return Reply::Continue };
        match (kind, self.session.overlay) {
            (Kind::Scroller(pane, turn), _) => self.scroll(pane, turn),
            (_, Some(overlay)) => return self.invoke_in(overlay, id),
            (Kind::Button | Kind::Adder, _) => return self.press_button(id),
            (Kind::Text | Kind::Tool | Kind::PointerOnly, _) => return self.invoke(id),
            (Kind::Cell { takes_focus, .. }, _) => {
                if takes_focus {
                    self.move_focus(id);
                }
                self.tap_cell(id);
            }
            (Kind::Arrow(control, turn), _) => {
                self.move_focus(control);
                self.turn(turn);
            }
            (Kind::Choice, _) => {
                self.move_focus(id);
                self.turn(Turn::Forward);
            }
            (Kind::Field(format), _) => {
                self.move_focus(id);
                if format.is_choice() && self.page_layout.scale.is_touch {
                    self.act(Action::Do(id));
                } else if self.controls.need_keypad() {
                    self.offer_keypad();
                }
            }
        }
        Reply::Continue
    }

    fn hold(&mut self, id: Option<Id>) -> Reply {
        if let Some((column, row)) = id.and_then(Id::as_cell) {
            (self.notice, self.session.tool) = (None, None);
            self.act(Action::Hold { column, row });
        }
        Reply::Continue
    }
}
