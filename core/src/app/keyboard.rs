//! What a keyboard adds to the six buttons.

use super::{App, Programs};
use crate::gfx::Rect;
use crate::kit::kind::{Effects, Role};
use crate::kit::{Id, Input, Purpose, Turn};

impl<P: Programs> App<P> {
    /// Left and Right cross to the field in the next column. Six buttons need Right for the way to the keypad.
    pub(super) fn route_with_keyboard(&mut self, input: Input) {
        let beside =
            Turn::of(input).filter(|&turn| self.leaves_field(turn)).and_then(|turn| self.field_beside(turn));
        match beside {
            Some(id) => self.move_focus(id),
            None => self.route(input),
        }
    }

    /// Whether the caret is at that end of its field, and the key has no other use there.
    fn leaves_field(&mut self, turn: Turn) -> bool {
        let Some((purpose, length, caret)) = self.effects().caret() else { return false };
        let is_in_field = self.view().lit() == self.focus();
        let is_at_end = caret == if turn == Turn::Forward { length } else { 0 };
        is_in_field && is_at_end && purpose != Purpose::Number && !self.effects().is_bound(turn.key())
    }

    fn field_beside(&self, turn: Turn) -> Option<Id> {
        let focus = self.focus();
        let mut own = Rect::NOWHERE;
        let mut found = None;
        self.read_parts(&mut |part| {
            if part.id == focus && part.area != Rect::NOWHERE {
                own = part.area;
            }
        });
        self.read_parts(&mut |part| {
            let is_that_way =
                if turn == Turn::Forward { part.area.left > own.left } else { part.area.left < own.left };
            if part.kind.role == Role::Field && part.area.top == own.top && is_that_way {
                found = found.or(part.id);
            }
        });
        found
    }
}
