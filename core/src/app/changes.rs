//! Finding what an event changed, by comparing the view's shapes with those of the last frame.
//!
//! Shapes that are in both frames, in the same order, paint the same pixels. So only the places of the others need
//! drawing.

use super::damage::Damage;
use crate::gfx::{Digest, Paint, Rect, Region};

/// The list is a ring, in which a `u8` counts the places.
const RING_LENGTH: usize = 1 << u8::BITS;
/// Enough for any coordinate of the largest screen.
const EDGE_BITS: u32 = 10;

/// A part of the screen in five bytes, as the list of places is much of an app's size.
#[derive(Clone, Copy, Debug)]
struct Place([u8; 5]);

impl Place {
    fn of(Rect { left, top, right, bottom }: Rect) -> Self {
        let edges =
            [left, top, right, bottom].iter().fold(0, |edges, &edge| edges << EDGE_BITS | edge as u64);
        let [bytes @ .., _, _, _] = edges.to_le_bytes();
        Self(bytes)
    }

    fn area(self) -> Rect {
        let [a, b, c, d, e] = self.0;
        let edges = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]);
        let edge = |place: u32| (edges >> (place * EDGE_BITS)) as i32 & ((1 << EDGE_BITS) - 1);
        Rect { left: edge(3), top: edge(2), right: edge(1), bottom: edge(0) }
    }
}

/// The shapes that the ring has no room for. They are compared and redrawn together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Overflow {
    digest: Digest,
    area: Rect,
}

/// The ring has the last frame's shapes that are yet to be matched, and after them the new frame's.
#[derive(Clone, Debug)]
pub(super) struct Changes {
    pub damage: Damage,
    /// Whether the host draws text and sprites in its own way, which may fill their whole places.
    pub is_sharp: bool,
    digests: [Digest; RING_LENGTH],
    places: [Place; RING_LENGTH],
    first_old: u8,
    first_new: u8,
    end: u8,
    old_overflow: Option<Overflow>,
    new_overflow: Option<Overflow>,
}

#[cfg_attr(not(test), expect(clippy::indexing_slicing, reason = "the ring has a place for every u8"))]
impl Changes {
    /// Starts with the whole screen to draw.
    pub fn new() -> Self {
        Self {
            damage: Damage::of(Region::SCREEN),
            is_sharp: false,
            digests: [Digest(0); RING_LENGTH],
            places: [Place([0; 5]); RING_LENGTH],
            first_old: 0,
            first_new: 0,
            end: 0,
            old_overflow: None,
            new_overflow: None,
        }
    }

    /// Takes the new frame's next shape, which overlaps the `screen`.
    pub fn note(&mut self, area: Rect, shape: &Paint<'_>, screen: &Rect) {
        let mut digest = shape.digest_in(area);
        // A panel draws every character that it lacks as a box, but a sharp host draws the characters themselves.
        if let (true, Paint::Text(lettering) | Paint::Caret(lettering)) = (self.is_sharp, shape) {
            lettering.source.write(&mut |character| digest = digest.with(character.into()));
        }
        let next_end = self.end.wrapping_add(1);
        if next_end == self.first_new {
            return self.note_overflow(digest, area.clipped_to(*screen));
        }
        let mut old = self.first_old;
        while old != self.first_new && self.digests[usize::from(old)] != digest {
            old = old.wrapping_add(1);
        }
        let place = if old == self.first_new {
            let extent = if self.is_sharp { Some(area) } else { shape.extent_in(area) };
            let Some(extent) = extent.and_then(|extent| extent.intersection(*screen)) else {
                return;
            };
            self.make_room(extent)
        } else {
            self.erase_until(old);
            self.first_old = old.wrapping_add(1);
            self.places[usize::from(old)]
        };
        self.digests[usize::from(self.end)] = digest;
        self.places[usize::from(self.end)] = place;
        self.end = next_end;
    }

    /// The new frame has no more shapes, and becomes the last frame.
    pub fn end_frame(&mut self) {
        self.erase_until(self.first_new);
        self.first_new = self.end;
        if self.old_overflow != self.new_overflow {
            for overflow in [self.old_overflow, self.new_overflow].iter().flatten() {
                self.damage.add(overflow.area);
            }
        }
        self.old_overflow = self.new_overflow.take();
    }

    /// Marks all of the `screen` as changed, now and at the next comparison.
    pub fn forget_frame(&mut self, screen: Rect) {
        self.damage = Damage::of(screen.region());
        self.old_overflow = Some(Overflow { digest: Digest::START, area: screen });
    }

    /// Notes a shape that the last frame lacks. In a full ring, the next old shape counts as gone.
    fn make_room(&mut self, area: Rect) -> Place {
        self.damage.add(area);
        if self.end.wrapping_add(1) == self.first_old {
            self.erase_until(self.first_old.wrapping_add(1));
        }
        Place::of(area)
    }

    /// The last frame's shapes before `old` have gone.
    fn erase_until(&mut self, old: u8) {
        while self.first_old != old {
            self.damage.add(self.places[usize::from(self.first_old)].area());
            self.first_old = self.first_old.wrapping_add(1);
        }
    }

    fn note_overflow(&mut self, digest: Digest, area: Rect) {
        let overflow = self.new_overflow.get_or_insert(Overflow { digest: Digest::START, area });
        overflow.digest = overflow.digest.with(digest.0);
        overflow.area = overflow.area.union(area);
    }
}
