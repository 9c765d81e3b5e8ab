//! Finding what an event changed, by comparing the view's shapes before and after it.
//!
//! Shapes that are in both views, in the same order, paint the same pixels. So only the areas of
//! the others need drawing.

use super::{App, Programs, Reply};
use crate::gfx::{Rect, Shape};

/// The fullest screen has fewer shapes. Any shapes beyond this limit are redrawn after every event.
const MOST_SHAPES: usize = 264;

/// Enough for any coordinate of the largest screen.
const EDGE_BITS: u32 = 10;

/// What is remembered of a shape. It is in bytes, so that a list of them has no padding.
#[derive(Clone, Copy)]
struct Fingerprint {
    hash: [u8; 4],
    /// The four edges of its visible part.
    edges: [u8; 5],
}

impl Fingerprint {
    fn new(area: Rect, shape: &Shape<'_>, Rect { left, top, right, bottom }: Rect) -> Self {
        let (first, second) = ((left << EDGE_BITS | top) as u64, (right << EDGE_BITS | bottom) as u64);
        let [edges @ .., _, _, _] = (first << (2 * EDGE_BITS) | second).to_le_bytes();
        Self { hash: shape.hash_in(area).to_le_bytes(), edges }
    }

    fn area(&self) -> Rect {
        let [a, b, c, d, e] = self.edges;
        let edges = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]);
        let edge = |place: u32| (edges >> (place * EDGE_BITS)) as i32 & ((1 << EDGE_BITS) - 1);
        Rect { left: edge(3), top: edge(2), right: edge(1), bottom: edge(0) }
    }

    fn matches(&self, other: &Self) -> bool {
        u32::from_le_bytes(self.hash) == u32::from_le_bytes(other.hash) && self.edges == other.edges
    }
}

impl<P: Programs> App<P> {
    /// Runs `event`, lays the screen out again, and adds whatever it changed to the damage.
    pub(super) fn track_changes(&mut self, event: &mut dyn FnMut(&mut Self) -> Reply) -> Reply {
        if self.damage.is_just(self.screen) {
            let reply = event(self);
            self.settle();
            return reply;
        }
        let mut before = heapless::Vec::<Fingerprint, MOST_SHAPES, u16>::new();
        let mut overflow: Option<Rect> = None;
        self.read_fingerprints(&mut |fingerprint, area| {
            if before.push(fingerprint).is_err() {
                overflow = Some(overflow.map_or(area, |overflow| overflow.union(area)));
            }
        });

        let reply = event(self);
        self.settle();

        let mut damage = self.damage.clone();
        let mut unmatched = before.as_slice();
        self.read_fingerprints(&mut |new, area| {
            let place = unmatched.iter().position(|old| old.matches(&new));
            match place.and_then(|place| unmatched.split_at_checked(place)) {
                // The old shapes before the match are no longer in the view.
                Some((gone, [_, later @ ..])) => {
                    gone.iter().for_each(|shape| damage.add(shape.area()));
                    unmatched = later;
                }
                _ => damage.add(area),
            }
        });
        unmatched.iter().for_each(|shape| damage.add(shape.area()));
        if let Some(area) = overflow {
            damage.add(area);
        }
        self.damage = damage;
        reply
    }

    /// Gives each shape's fingerprint, and the part of the shape that is on the screen.
    fn read_fingerprints(&self, sink: &mut dyn FnMut(Fingerprint, Rect)) {
        let screen = Rect::of(self.screen);
        self.read_shapes(screen, &mut |area, shape| {
            if let Some(visible) = area.intersection(screen) {
                sink(Fingerprint::new(area, shape, visible), visible);
            }
        });
    }
}
