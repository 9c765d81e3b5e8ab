//! Rectangles: the signed kind for layout, and the kind that a host sees.

/// The screen's width in pixels.
pub const WIDTH: u16 = 320;
/// The screen's height in pixels.
pub const HEIGHT: u16 = 240;

pub(crate) const SCREEN: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

/// A part of the screen, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The left edge.
    pub x: u16,
    /// The top edge.
    pub y: u16,
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Region {
    /// The whole screen.
    pub const SCREEN: Self = Self { x: 0, y: 0, width: WIDTH, height: HEIGHT };

    /// Width times height.
    pub fn pixel_count(self) -> usize {
        usize::from(self.width).saturating_mul(self.height.into())
    }
}

/// Edges are signed, so that layout can subtract freely. Right and bottom are exclusive.
///
/// Two edges share each word because two words travel in registers. Four fields
/// would go through the stack, which costs a Cortex-M several kilobytes of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    sides: i32,
    ends: i32,
}

const fn pack(low: i32, high: i32) -> i32 {
    high << 16 | low & 0xffff
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { sides: pack(left, left + width), ends: pack(top, top + height) }
    }

    pub const fn left(self) -> i32 {
        self.sides as i16 as i32
    }

    pub const fn right(self) -> i32 {
        self.sides >> 16
    }

    pub const fn top(self) -> i32 {
        self.ends as i16 as i32
    }

    pub const fn bottom(self) -> i32 {
        self.ends >> 16
    }

    pub const fn width(self) -> i32 {
        self.right() - self.left()
    }

    pub const fn height(self) -> i32 {
        self.bottom() - self.top()
    }

    pub const fn with_sides(self, left: i32, right: i32) -> Self {
        Self { sides: pack(left, right), ..self }
    }

    pub const fn with_ends(self, top: i32, bottom: i32) -> Self {
        Self { ends: pack(top, bottom), ..self }
    }

    pub const fn with_left(self, left: i32) -> Self {
        self.with_sides(left, self.right())
    }

    pub const fn with_right(self, right: i32) -> Self {
        self.with_sides(self.left(), right)
    }

    pub const fn with_top(self, top: i32) -> Self {
        self.with_ends(top, self.bottom())
    }

    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.left() + right, self.top() + down, self.width(), self.height())
    }

    /// Smaller by a margin on each side, or larger by a negative one.
    pub const fn inset(self, sides: i32, ends: i32) -> Self {
        self.with_sides(self.left() + sides, self.right() - sides)
            .with_ends(self.top() + ends, self.bottom() - ends)
    }

    /// A rectangle of the given size with the same centre.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.left() + (self.width() - width) / 2,
            self.top() + (self.height() - height) / 2,
            width,
            height,
        )
    }

    /// A strip across the full width, starting `down` from the top.
    pub const fn strip(self, down: i32, height: i32) -> Self {
        self.with_ends(self.top() + down, self.top() + down + height)
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.top() < other.bottom()
            && other.top() < self.bottom()
            && self.left() < other.right()
            && other.left() < self.right()
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left().max(other.left()), self.right().min(other.right()));
        let (top, bottom) = (self.top().max(other.top()), self.bottom().min(other.bottom()));
        (left < right && top < bottom).then(|| self.with_sides(left, right).with_ends(top, bottom))
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        self.with_sides(self.left().min(other.left()), self.right().max(other.right()))
            .with_ends(self.top().min(other.top()), self.bottom().max(other.bottom()))
    }

    /// The part that is on the screen.
    pub fn visible(self) -> Option<Region> {
        let part = self.intersection(SCREEN)?;
        Some(Region {
            x: part.left() as u16,
            y: part.top() as u16,
            width: part.width() as u16,
            height: part.height() as u16,
        })
    }

    /// `region` must be on the screen.
    pub fn of(region: Region) -> Self {
        Self::new(region.x.into(), region.y.into(), region.width.into(), region.height.into())
    }
}
