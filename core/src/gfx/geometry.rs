//! Rectangles: the signed kind for layout, and the kind that a host sees.

/// The screen's width in pixels, unless the host [sets another](crate::App::set_screen_size).
pub const WIDTH: u16 = 320;
/// The screen's height in pixels, unless the host sets another.
pub const HEIGHT: u16 = 240;

/// A part of the screen, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
    /// The whole screen at its default size. [`App::screen`](crate::App::screen) gives the actual size.
    pub const SCREEN: Self = Self { x: 0, y: 0, width: WIDTH, height: HEIGHT };

    /// Width times height.
    pub fn pixel_count(self) -> usize {
        usize::from(self.width).saturating_mul(self.height.into())
    }
}

/// A rectangle of pixels to draw in. Its edges are signed, so that a picture can subtract freely.
///
/// ```
/// use labcade_core::kit::Rect;
///
/// let mut area = Rect::new(0, 0, 100, 50);
/// let labels = area.cut_bottom(10);
/// assert_eq!((labels.top, labels.right, area.height()), (40, 100, 40));
/// assert_eq!(area.inset(40, 10), area.centred(20, 20));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// Overlaps nothing.
    pub(crate) const NOWHERE: Self = Self::new(-1, -1, 0, 0);

    /// From its top left corner and its size.
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) const fn pixel_count(self) -> i32 {
        self.width() * self.height()
    }

    /// Takes a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        self.top += height;
        Self { top: self.top - height, bottom: self.top, ..*self }
    }

    /// Takes a strip off the bottom, and returns it.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        self.bottom -= height;
        Self { top: self.bottom, bottom: self.bottom + height, ..*self }
    }

    /// Takes a strip off the left, and returns it.
    pub fn cut_left(&mut self, width: i32) -> Self {
        self.left += width;
        Self { left: self.left - width, right: self.left, ..*self }
    }

    /// Takes a strip off the right, and returns it.
    pub fn cut_right(&mut self, width: i32) -> Self {
        self.right -= width;
        Self { left: self.right, right: self.right + width, ..*self }
    }

    /// The same size, in another place.
    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.left + right, self.top + down, self.width(), self.height())
    }

    /// Smaller by a margin on each side, or larger by a negative one.
    pub const fn inset(self, sides: i32, ends: i32) -> Self {
        Self::new(self.left + sides, self.top + ends, self.width() - 2 * sides, self.height() - 2 * ends)
    }

    /// A rectangle of the given size with the same centre.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.left + (self.width() - width) / 2,
            self.top + (self.height() - height) / 2,
            width,
            height,
        )
    }

    /// The part of `band`, above or below, that is in line with this rectangle.
    ///
    /// ```
    /// # use labcade_core::kit::Rect;
    /// let mut area = Rect::new(0, 0, 100, 50);
    /// let (labels, last_column) = (area.cut_bottom(10), area.cut_right(20));
    /// let last_label = last_column.projected_on(labels);
    /// assert_eq!((last_label.left, last_label.bottom), (80, 50));
    /// assert_eq!(last_label.union(last_label.moved(-20, 0)), Rect::new(60, 40, 40, 10));
    /// ```
    pub const fn projected_on(self, band: Self) -> Self {
        Self { top: band.top, bottom: band.bottom, ..self }
    }

    /// What is left above, below and on each side of `hole`, which is inside.
    pub(crate) fn around(mut self, hole: Self) -> [Self; 4] {
        [
            self.cut_top(hole.top - self.top),
            self.cut_bottom(self.bottom - hole.bottom),
            self.cut_left(hole.left - self.left),
            self.cut_right(self.right - hole.right),
        ]
    }

    /// Gives the parts in `view` of a rectangle that has `corner` pixels cut off each corner.
    pub(super) fn round(mut self, corner: i32, view: Self, emit: &mut dyn FnMut(Self)) {
        let mut emit = |part: Self| {
            if part.overlaps(view) {
                emit(part)
            }
        };
        for row in 0..corner {
            let cut = (corner >> row).max(1);
            emit(self.cut_top(1).inset(cut, 0));
            emit(self.cut_bottom(1).inset(cut, 0));
        }
        emit(self);
    }

    // Every strip asks this of every row and shape, and a call would cost more than the answer.
    #[inline(always)]
    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }

    pub(crate) const fn covers(self, other: Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    /// The part that is inside `other`. If the two do not overlap, it has no width or no height, or less.
    pub(crate) fn clipped_to(self, other: Self) -> Self {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        Self { left, right, top: self.top.max(other.top), bottom: self.bottom.min(other.bottom) }
    }

    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        Some(self.clipped_to(other)).filter(|both| both.width() > 0 && both.height() > 0)
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        let (left, right) = (self.left.min(other.left), self.right.max(other.right));
        Self { left, right, top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
    }

    /// The rectangle around this one and the one `below` it, either of which may be [`NOWHERE`](Self::NOWHERE).
    pub(crate) fn joined_to(self, below: Self) -> Self {
        match (self, below) {
            (area, Self::NOWHERE) | (Self::NOWHERE, area) => area,
            _ => Self { bottom: below.bottom, ..self },
        }
    }

    pub(crate) fn of(region: Region) -> Self {
        Self::new(region.x.into(), region.y.into(), region.width.into(), region.height.into())
    }

    /// The rectangle must be on the screen.
    pub(crate) fn region(self) -> Region {
        Region {
            x: self.left as u16,
            y: self.top as u16,
            width: self.width() as u16,
            height: self.height() as u16,
        }
    }
}

/// `length / parts`, or 0 where that division would panic.
pub(crate) fn divided(length: i32, parts: i32) -> i32 {
    length.checked_div(parts).unwrap_or(0)
}
