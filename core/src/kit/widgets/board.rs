//! A game's board: a grid of cells, or a scene of the program's own drawing.

use crate::gfx::{Canvas, Colour, Misfit, Rect, divided};
use crate::kit::bearings::Waypoint;
use crate::kit::kind::{Effects, Kind, Reach, Role};
use crate::kit::part::Part;
use crate::kit::ui::Reading;
use crate::kit::{Action, Controls, Id, Input, Sprite, Text, Ui, text};

const LEAST_SIDE_FOR_GAPS: i32 = 6;

const CELL: Kind = Kind { role: Role::Cell, tap, ..Kind::TEXT };
const CURSOR_CELL: Kind = Kind { reach: Reach::Stop, takes_input, tap: focus_and_tap, ..CELL };

fn tap(app: &mut dyn Effects, cell: Id) {
    if let Some((column, row)) = cell.as_cell() {
        app.act(Action::Tap { column, row });
    }
}

fn focus_and_tap(app: &mut dyn Effects, cell: Id) {
    app.move_focus(cell);
    tap(app, cell);
}

/// An arrow that would leave the board is left for the cursor.
fn takes_input(app: &mut dyn Effects, cell: Id, input: Input) -> bool {
    if input == Input::Enter {
        tap(app, cell);
        return true;
    }
    let (columns, rows) = app.bearings().board_size;
    let Some((column, row)) = cell.as_cell().filter(|_| !app.is_bound(input)) else { return false };
    app.move_focus(match input {
        Input::Up if row > 0 => Id::cell(column, row - 1),
        Input::Down if row < rows.saturating_sub(1) => Id::cell(column, row + 1),
        Input::Left if column > 0 => Id::cell(column - 1, row),
        Input::Right if column < columns.saturating_sub(1) => Id::cell(column + 1, row),
        _ => return false,
    });
    true
}

/// The shape of a [board](Ui::board) or a [scene](Ui::scene). The kit makes it as large as it can, and always whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(in crate::kit) columns: u8,
    pub(in crate::kit) rows: u8,
    has_cursor: bool,
    ignores_double_tap: bool,
    pub(in crate::kit) is_in_corner: bool,
    pub(in crate::kit) ground: Option<Colour>,
}

impl Board {
    /// A board of square cells. The arrows move a cursor over the cells, and Enter taps the cell under it.
    pub const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, has_cursor: true, ignores_double_tap: false, is_in_corner: false, ground: None }
    }

    /// For a game that moves something with the arrows, which it gets as [`Action::Key`](crate::kit::Action::Key).
    /// A button, a choice or a field would take the arrows, so offer [commands](Ui::command) beside such a board.
    #[must_use]
    pub const fn without_cursor(self) -> Self {
        Self { has_cursor: false, ..self }
    }

    /// For a game that one stray tap can lose. A tap within half a second and half a cell of the one before is ignored,
    /// and so is a press that lasts for over half of a long one.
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
    kind: &'static Kind,
    ignores_double_tap: bool,
    is_described: bool,
}

impl<'b> Cell<'_, 'b> {
    /// Fills the cell, leaving a line between it and its neighbours unless it is too small for that.
    pub fn fill(&mut self, colour: Colour) {
        let gap = i32::from(self.area.width() >= LEAST_SIDE_FOR_GAPS);
        self.ui.canvas.rounded(self.area.inset(gap, gap), colour);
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
        if !self.is_described && self.ui.is_listening() {
            self.is_described = true;
            let (row, column) = (u16::from(self.row) + 1, u16::from(self.column) + 1);
            let caption = text!("Row {}, column {}", row, column);
            let part = Part::new(Some(Id::cell(self.column, self.row)), self.kind, self.area, &caption);
            self.ui.report(&Part { value, is_landmark, ignores_double_tap: self.ignores_double_tap, ..part });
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
        self.ui.wants_picture(area)
    }

    /// Makes `area` a cell that can be tapped, with the words `caption: value`.
    pub fn cell(&mut self, area: Rect, column: u8, row: u8, caption: impl Text, value: impl Text) {
        let part = Part::new(Some(Id::cell(column, row)), &CELL, area, &caption);
        self.ui.report(&Part { value: Some(&value), ..part });
    }

    /// Gives the words `caption: value` to a part that cannot be tapped.
    pub fn describe(&mut self, area: Rect, caption: impl Text, value: impl Text) {
        self.ui.describe(None, area, &caption, Some(&value));
    }
}

impl<'b> Ui<'b> {
    /// A grid of cells, each of which `show` draws and describes. A screen has one board, with its rows beside it or
    /// below. A tap gives [`Action::Tap`](crate::kit::Action::Tap).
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
        if self.has_board {
            self.note_misfit(Misfit::SecondBoard);
        }
        self.has_board |= !self.is_skipping();
        let layout = self.layout;
        let area = board.area(self.layout);
        let favours_rows = self.favours_rows;
        self.note(|measured| measured.plan.board = Some(board.placing(layout, favours_rows)));
        if self.wants_picture(area) {
            if let Some(ground) = board.ground {
                self.canvas.fill(area, ground);
            }
            show(&mut Scene { area, ui: self });
        }
    }

    /// A picture adds no rows or keys, so a reading wants it only for its words or for shapes that are in sight.
    fn wants_picture(&self, area: Rect) -> bool {
        !self.is_skipping() && (self.is_listening() || self.canvas.sees(area))
    }

    /// Notes how the cursor goes over the board. `focus` is the column and the row of the cell that has it.
    fn note_board(&mut self, Board { columns, rows, has_cursor, .. }: Board, focus: Option<(u8, u8)>) {
        let (Reading::Survey(measured, Some(bearings)), None) = (&mut self.reading, self.sought) else {
            return;
        };
        bearings.board_size = (columns, rows);
        bearings.has_steered_board = !has_cursor;
        if !has_cursor {
            return;
        }
        bearings.focused = focus.map_or(bearings.focused, |_| Some(&CURSOR_CELL));
        let mut note = |(column, row)| {
            let cell = Waypoint { id: Id::cell(column, row), reach: Reach::Stop };
            measured.note_waypoint(cell, focus == Some((column, row)), &self.cursor);
        };
        // An encoder goes through the board cell by cell. For the arrows it is one stop.
        if self.controls == Controls::Encoder {
            (0..rows).for_each(|row| (0..columns).for_each(|column| note((column, row))));
        } else {
            note(focus.unwrap_or_default());
        }
    }

    fn cells(&mut self, board: Board, show: &dyn Fn(&mut Cell<'_, 'b>)) {
        let Board { columns, rows, has_cursor, ignores_double_tap, .. } = board;
        let kind = if has_cursor { &CURSOR_CELL } else { &CELL };
        let focus =
            self.cursor.focus.and_then(Id::as_cell).filter(|&(column, row)| column < columns && row < rows);
        self.note_board(board, focus);
        self.scene(board, |Scene { area, ui }| {
            let side = divided(area.width(), columns.into()).min(divided(area.height(), rows.into()));
            let grid = area.centred(side * i32::from(columns), side * i32::from(rows));
            let place = |column: u8, row: u8| {
                Rect::new(grid.left + side * i32::from(column), grid.top + side * i32::from(row), side, side)
            };
            if side == 0 {
                ui.note_misfit(Misfit::Cell);
            }
            if board.ground.is_none() {
                ui.canvas.fill(grid, Colour::Panel);
            }
            for row in 0..rows {
                if !ui.wants_picture(grid.projected_on(place(0, row))) {
                    continue;
                }
                for column in 0..columns {
                    let mut cell = Cell {
                        column,
                        row,
                        area: place(column, row),
                        ui,
                        kind,
                        ignores_double_tap,
                        is_described: false,
                    };
                    if cell.ui.wants_picture(cell.area) {
                        show(&mut cell);
                        cell.report(None, false);
                    }
                }
            }
            if let Some((column, row)) = focus.filter(|_| {
                has_cursor && !ui.controls.is_touch() && !ui.is_covered && ui.cursor.tool.is_none()
            }) {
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
