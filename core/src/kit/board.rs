//! A game's board: a grid of cells, or a scene of the program's own drawing.

use super::widget::{Kind, Widget};
use super::{Controls, Id, Sprite, Text, Ui, text};
use crate::gfx::{Canvas, Colour, Misfit, Rect, divided};

/// The shape of a [board](Ui::board) or a [scene](Ui::scene). The kit makes it as large as it can, and always whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) columns: u8,
    pub(super) rows: u8,
    has_cursor: bool,
    ignores_double_tap: bool,
    pub(super) is_in_corner: bool,
    pub(super) ground: Option<Colour>,
}

impl Board {
    /// A board of square cells. The arrows move a cursor over the cells, and Enter taps the cell under it.
    pub const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, has_cursor: true, ignores_double_tap: false, is_in_corner: false, ground: None }
    }

    /// For a game that moves something with the arrows, which it gets as [`Action::Key`](super::Action::Key).
    /// A button, a choice or a field would take the arrows, so offer [commands](Ui::command) beside such a board.
    #[must_use]
    pub const fn without_cursor(self) -> Self {
        Self { has_cursor: false, ..self }
    }

    /// For a game that one stray tap can lose. A tap within half a second and half a cell of the one before is ignored.
    #[must_use]
    pub const fn ignoring_double_taps(self) -> Self {
        Self { ignores_double_tap: true, ..self }
    }

    /// For a picture that starts in the screen's top left corner, with no title and less room for the rows.
    #[must_use]
    pub const fn in_corner(self) -> Self {
        Self { is_in_corner: true, ..self }
    }

    /// Fills the board's whole place with `ground`, which is quicker than painting over the screen's background.
    #[must_use]
    pub const fn with_ground(self, ground: Colour) -> Self {
        Self { ground: Some(ground), ..self }
    }
}

/// One cell of a [board](Ui::board), to draw and to describe.
pub struct Cell<'a, 'b> {
    /// From 0, at the left.
    pub column: u8,
    /// From 0, at the top.
    pub row: u8,
    /// Where it is, for drawing on the [`canvas`](Self::canvas).
    pub area: Rect,
    ui: &'a mut Ui<'b>,
    kind: Kind,
    is_described: bool,
}

impl<'b> Cell<'_, 'b> {
    /// Fills the cell, leaving a line between it and its neighbours.
    pub fn fill(&mut self, colour: Colour) {
        self.ui.canvas.rounded(self.area.inset(1, 1), colour);
    }

    /// Draws a picture in the middle, as large as fits.
    pub fn sprite(&mut self, sprite: Sprite) {
        self.ui.canvas.sprite(self.area, sprite);
    }

    /// Draws a letter or a number in the middle, as large as fits.
    pub fn label(&mut self, colour: Colour, text: impl Text) {
        self.ui.canvas.label(self.area.inset(1, 1), colour, text);
    }

    /// For any other drawing, which must keep inside the cell's [`area`](Self::area).
    pub fn canvas(&mut self) -> &mut Canvas<'b> {
        &mut self.ui.canvas
    }

    /// Says what the player sees here, for screen readers and tests: `"empty"` gives `Row 1, column 2: empty`.
    pub fn describe(&mut self, text: impl Text) {
        self.report(Some(&text), false);
    }

    /// As [`describe`](Self::describe), for one of the few cells that a screen reader should name on a new board.
    pub fn describe_landmark(&mut self, text: impl Text) {
        self.report(Some(&text), true);
    }

    fn report(&mut self, value: Option<&dyn Text>, is_landmark: bool) {
        if !core::mem::replace(&mut self.is_described, true) && self.ui.listener.is_some() {
            let (row, column) = (u16::from(self.row) + 1, u16::from(self.column) + 1);
            let caption = text!("Row {}, column {}", row, column);
            let widget = Widget::new(Some(Id::cell(self.column, self.row)), self.kind, self.area, &caption);
            self.ui.report_widget(&Widget { value, is_landmark, ..widget });
        }
    }
}

/// The place of a [scene](Ui::scene), to draw in and to mark out.
pub struct Scene<'a, 'b> {
    /// All the room that it has.
    pub area: Rect,
    ui: &'a mut Ui<'b>,
}

impl<'b> Scene<'_, 'b> {
    /// What to draw on. Keep inside the scene's [`area`](Self::area).
    pub fn canvas(&mut self) -> &mut Canvas<'b> {
        &mut self.ui.canvas
    }

    /// Whether this reading of the view has any use for what is in `area`. Ask before costly work.
    pub fn wants(&self, area: Rect) -> bool {
        self.ui.wants(area)
    }

    /// Makes `area` a cell that can be tapped, with the words `caption: value`.
    pub fn cell(&mut self, area: Rect, column: u8, row: u8, caption: impl Text, value: impl Text) {
        let kind = Kind::Cell { takes_focus: false, ignores_double_tap: false };
        let widget = Widget::new(Some(Id::cell(column, row)), kind, area, &caption);
        self.ui.report_widget(&Widget { value: Some(&value), ..widget });
    }

    /// Gives the words `caption: value` to a part that cannot be tapped.
    pub fn describe(&mut self, area: Rect, caption: impl Text, value: impl Text) {
        self.ui.describe(None, area, &caption, Some(&value));
    }
}

impl<'b> Ui<'b> {
    /// A grid of cells, each of which `show` draws and describes. A screen has one board, with its rows beside it or
    /// below. A tap gives [`Action::Tap`](super::Action::Tap).
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// const BACK_ONE: Id = Id::new(0);
    /// const GOAL: u8 = 3;
    ///
    /// #[derive(Clone, Debug, Default)]
    /// struct Walk(u8);
    ///
    /// impl Program for Walk {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.board(Board::new(GOAL + 1, 1).without_cursor().ignoring_double_taps(), |cell: &mut Cell| {
    ///             cell.fill(Colour::Grass);
    ///             if cell.column == self.0 {
    ///                 cell.label(Colour::White, "@");
    ///                 cell.describe_landmark("you");
    ///             } else if cell.column == GOAL {
    ///                 let area = cell.area;
    ///                 cell.canvas().rounded(area.inset(4, 4), Colour::Gold);
    ///                 cell.describe("the goal");
    ///             }
    ///         });
    ///         ui.pointer_button(BACK_ONE, "Step back");
    ///         ui.bind(Input::Left, BACK_ONE);
    ///         ui.bind_scrolling(Input::Down);
    ///         ui.hint(Input::Right, "→: walk");
    ///     }
    ///
    ///     fn act(&mut self, action: Action) {
    ///         match action {
    ///             Action::Key(Input::Right) | Action::Tap { .. } => self.0 = GOAL.min(self.0 + 1),
    ///             Action::Do(BACK_ONE) => self.0 = self.0.saturating_sub(1),
    ///             _ => {}
    ///         }
    ///     }
    ///
    ///     fn standing(&self) -> Option<(Outcome, u32)> {
    ///         Some((if self.0 == GOAL { Outcome::Won } else { Outcome::Playing }, self.0.into()))
    ///     }
    /// }
    ///
    /// assert!(User::<Walk>::new().presses(Input::Right).sees("Row 1, column 2: you"));
    /// assert_eq!(check_from(&Walk(GOAL)), Ok::<(), Mistake>(()));
    /// ```
    pub fn board(&mut self, board: Board, show: impl Fn(&mut Cell<'_, 'b>)) {
        self.cells(board, &show);
    }

    /// In place of a board, a picture in about its proportions that `show` lays out for itself. It has no cursor.
    ///
    /// ```
    /// # use labcade_core::kit::*;
    /// # use labcade_core::testing::*;
    /// #[derive(Clone, Debug, Default)]
    /// struct Road;
    ///
    /// impl Program for Road {
    ///     fn view(&self, ui: &mut Ui) {
    ///         ui.scene(Board::new(4, 3).in_corner().with_ground(Colour::Road), |scene: &mut Scene| {
    ///             let mut road = scene.area;
    ///             let flag = road.cut_top(scene.canvas().line_height());
    ///             if scene.wants(flag) {
    ///                 scene.canvas().stripes(flag, 4, 8, Colour::White);
    ///                 scene.describe(flag, "Finish", "ahead");
    ///             }
    ///             let canvas: &mut Canvas = scene.canvas();
    ///             if canvas.sees(road) {
    ///                 canvas.sprite(road, sprite![".r.", "rrr", "k.k"]);
    ///                 canvas.label(road, Colour::White, "GO");
    ///             }
    ///             scene.cell(road, 0, 0, "Lane", "a car");
    ///         });
    ///     }
    ///
    ///     fn act(&mut self, _: Action) {}
    /// }
    ///
    /// let mut user = User::<Road>::new();
    /// assert!(user.sees("Finish: ahead") && user.taps("Lane: a car"));
    /// ```
    pub fn scene(&mut self, board: Board, show: impl FnOnce(&mut Scene<'_, 'b>)) {
        self.canvas.note_misfit(Misfit::SecondBoard, self.has_board);
        self.has_board |= !self.is_skipping();
        let (layout, area) = (self.layout, board.area(self.layout));
        self.note(|needs| needs.plan.board = Some(board.placing(layout)));
        if self.needs.is_none() && self.wants(area) {
            if let Some(ground) = board.ground {
                self.canvas.fill(area, ground);
            }
            show(&mut Scene { area, ui: self });
        }
    }

    fn cells(&mut self, board: Board, show: &dyn Fn(&mut Cell<'_, 'b>)) {
        let Board { columns, rows, has_cursor, ignores_double_tap, .. } = board;
        let kind = Kind::Cell { takes_focus: has_cursor, ignores_double_tap };
        let focus =
            self.cursor.focus.and_then(Id::as_cell).filter(|&(column, row)| column < columns && row < rows);
        if has_cursor && !self.is_skipping() {
            self.focused = focus.map_or(self.focused, |_| Some(kind));
            self.note(|needs| {
                needs.first_stop = needs.first_stop.or(Some(Id::cell(0, 0)));
                needs.has_focus |= focus.is_some();
            });
        }
        self.scene(board, |Scene { area, ui }| {
            let side = divided(area.width(), columns.into()).min(divided(area.height(), rows.into()));
            let grid = area.centred(side * i32::from(columns), side * i32::from(rows));
            let place = |column: u8, row: u8| {
                Rect::new(grid.left + side * i32::from(column), grid.top + side * i32::from(row), side, side)
            };
            if board.ground.is_none() {
                ui.canvas.fill(grid, Colour::Panel);
            }
            for row in 0..rows {
                if !ui.wants(grid.projected_on(place(0, row))) {
                    continue;
                }
                for column in 0..columns {
                    let mut cell =
                        Cell { column, row, area: place(column, row), ui, kind, is_described: false };
                    if cell.ui.wants(cell.area) {
                        show(&mut cell);
                        cell.report(None, false);
                    }
                }
            }
            let has_arrows = matches!(ui.controls, Controls::Keyboard | Controls::Buttons);
            if let Some((column, row)) =
                focus.filter(|_| has_cursor && has_arrows && !ui.is_covered && ui.cursor.tool.is_none())
            {
                draw_frame(&mut ui.canvas, place(column, row));
            }
        });
    }
}

/// Draws the cursor's frame. A dark inner line keeps the frame visible on a cell of any colour.
fn draw_frame(canvas: &mut Canvas<'_>, mut area: Rect) {
    for (width, colour) in [((area.width() / 12).clamp(1, 2), Colour::Accent), (1, Colour::Page)] {
        for edge in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            canvas.fill(edge(&mut area, width), colour);
        }
    }
}
