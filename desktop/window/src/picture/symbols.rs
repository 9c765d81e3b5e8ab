//! The kit's symbols as strokes of a pen, since many systems have no font with all of them.

use zeno::{Cap, Command, Join, Stroke, Transform};

/// The symbols' unit, in ems. A capital is about 75 high.
const UNIT: f32 = 1.0 / 110.0;

#[derive(Clone, Copy)]
pub struct Symbol {
    width: u8,
    /// SVG's path data, with y upwards from the baseline.
    strokes: &'static str,
}

impl Symbol {
    /// The box for a character that no font has.
    pub const MISSING: Self = Self { width: 70, strokes: "M15 5 H55 V72 H15 Z" };

    pub fn of(character: char) -> Option<Self> {
        let (width, strokes) = match character {
            '…' => (70, "M10 5 V7 M35 5 V7 M60 5 V7"),
            '←' => (80, "M70 38 H10 M34 62 L10 38 L34 14"),
            '→' => (80, "M10 38 H70 M46 62 L70 38 L46 14"),
            '↑' => (64, "M32 4 V72 M10 50 L32 72 L54 50"),
            '↓' => (64, "M32 72 V4 M10 26 L32 4 L54 26"),
            '↵' => (80, "M68 70 V26 H10 M30 46 L10 26 L30 6"),
            '⌫' => (100, "M6 38 L32 70 H92 V6 H32 Z M47 26 L71 50 M47 50 L71 26"),
            '⇧' => (80, "M40 74 L72 38 H54 V4 H26 V38 H8 Z"),
            '␣' => (70, "M10 28 V4 H60 V28"),
            '‹' => (50, "M38 66 L12 38 L38 10"),
            '›' => (50, "M12 66 L38 38 L12 10"),
            _ => return None,
        };
        Some(Self { width, strokes })
    }

    /// In ems.
    pub fn width(self) -> f32 {
        f32::from(self.width) * UNIT
    }

    /// The edges of the strokes, starting `left` ems along the baseline.
    pub fn path(self, left: f32, is_bold: bool) -> Vec<Command> {
        let mut path = Vec::new();
        let mut pen = Stroke::new(if is_bold { 13.0 } else { 9.0 });
        pen.cap(Cap::Round).join(Join::Round);
        let place = Transform::scale(UNIT, UNIT).then_translate(left, 0.0);
        zeno::apply(self.strokes, pen, Some(place), &mut path);
        path
    }
}
