//! Where a maze's rooms lie among its cells.

use super::{Grid, Point, Square, UNVISITED, WALL};
use crate::options::choice;
use crate::{Algorithm, Error, Options, Result};

choice! {
    /// What the cells of a grid stand for.
    pub enum Kind {
        /// Rooms with passages between them.
        Maze = "maze",
        /// A game map: every floor cell counts as a room.
        Map = "map",
        /// Any other grid that was read from a drawing: the same, but written as a maze.
        Drawing = "drawing",
    }
}

/// Everything about a maze that no seed changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub kind: Kind,
    pub cols: usize,
    pub rows: usize,
    /// Rooms across.
    pub width: usize,
    /// Rooms down.
    pub height: usize,
    /// Cells before the first room: 1 with a border, else 0.
    pub margin: usize,
    pub square: Square,
}

impl Layout {
    /// The layout of options that a `Plan` has completed.
    pub fn of(options: &Options) -> Self {
        let size = |option: Option<u32>| option.unwrap_or(1) as usize;
        if options.algorithm.is_some_and(Algorithm::is_map) {
            return Self::of_cells(Kind::Map, size(options.cols), size(options.rows));
        }
        let (width, height) = (size(options.width), size(options.height));
        let margin = usize::from(options.border == Some(true));
        let (cols, rows) = (2 * (width + margin) - 1, 2 * (height + margin) - 1);
        Self { kind: Kind::Maze, cols, rows, width, height, margin, square: Square::new(cols) }
    }

    /// A plain grid. Its rooms, for a map that wants some to dig through, lie inside a border.
    pub fn of_cells(kind: Kind, cols: usize, rows: usize) -> Self {
        let (width, height) = ((cols - 1) / 2, (rows - 1) / 2);
        Self { kind, cols, rows, width, height, margin: 1, square: Square::new(cols) }
    }

    pub fn cell_count(&self) -> usize {
        self.cols * self.rows
    }

    pub fn room_count(&self) -> usize {
        self.width * self.height
    }

    /// No more than the steps from a cell to the cell at `goal`, and at most one more or less than
    /// for its neighbours.
    #[inline(always)]
    pub fn estimate(&self, cell: usize, goal: Point) -> u32 {
        let Point { x, y } = self.point(cell);
        x.abs_diff(goal.x) + y.abs_diff(goal.y)
    }

    /// The width and height of the drawing. A square cell is one unit wide.
    pub fn extent(&self) -> [f64; 2] {
        [self.cols as f64, self.rows as f64]
    }

    /// The middle of the cell in column `x` and row `y`, in the units of `extent`.
    #[inline(always)]
    pub fn centre_of(&self, x: usize, y: usize) -> [f64; 2] {
        [x as f64 + 0.5, y as f64 + 0.5]
    }

    pub fn centre(&self, cell: usize) -> [f64; 2] {
        self.centre_of(cell % self.cols, cell / self.cols)
    }

    pub fn point(&self, cell: usize) -> Point {
        Point::of(cell, self.cols)
    }

    /// The cell at a point that the caller gave as the option `name`.
    pub fn cell_at(&self, name: &str, point: Point) -> Result<usize> {
        let (x, y) = (point.x as usize, point.y as usize);
        if x < self.cols && y < self.rows {
            return Ok(y * self.cols + x);
        }
        let last = self.point(self.cell_count() - 1);
        Err(Error::Range(format!("{name} must be a cell from (0,0) to {last}; got {point}")))
    }

    #[inline(always)]
    pub fn room_cell(&self, x: usize, y: usize) -> usize {
        (2 * y + self.margin) * self.cols + 2 * x + self.margin
    }

    /// The column and row of a room, counted in rooms.
    #[inline(always)]
    pub fn room_position(&self, room: usize) -> (usize, usize) {
        let (room, cols) = (room as u32, self.cols as u32);
        ((room % cols / 2) as usize, (room / cols / 2) as usize)
    }

    /// A room's place in reading order, below `width * height`.
    #[inline(always)]
    pub fn room_number(&self, room: usize) -> usize {
        let (x, y) = self.room_position(room);
        y * self.width + x
    }

    pub fn is_room(&self, cell: usize) -> bool {
        let (x, y) = self.room_position(cell);
        x < self.width && y < self.height && self.room_cell(x, y) == cell
    }

    /// Calls `visit` with the cell of each room, in reading order.
    #[inline(always)]
    pub fn each_room(&self, mut visit: impl FnMut(usize)) {
        for y in 0..self.height {
            let first = self.room_cell(0, y);
            for x in 0..self.width {
                visit(first + 2 * x);
            }
        }
    }

    /// All wall, but for a maze's rooms, which are unvisited.
    pub fn blank(&self) -> Vec<u8> {
        let mut cells = vec![WALL; self.cell_count()];
        if self.kind == Kind::Maze {
            self.mark_rooms(&mut cells);
        }
        cells
    }

    pub fn mark_rooms(&self, cells: &mut [u8]) {
        let first = self.room_cell(0, 0);
        for x in 0..self.width {
            cells[first + 2 * x] = UNVISITED;
        }
        for y in 1..self.height {
            cells.copy_within(first..first + 2 * self.width - 1, self.room_cell(0, y));
        }
    }

    /// Whether a room's open sides are exactly two that face each other.
    #[inline(always)]
    pub fn is_straight(&self, _room: usize, open: u8) -> bool {
        open == 0b0101 || open == 0b1010
    }

    /// Whether a room touches the outside.
    pub fn is_on_outline(&self, cell: usize) -> bool {
        let (x, y) = self.room_position(cell);
        (x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height) && self.is_room(cell)
    }
}

/// The grid of any maze, for work that is not worth compiling once for each kind.
impl Grid for &Layout {
    const SIDES: usize = 4;

    #[inline(always)]
    fn is_square(self) -> bool {
        true
    }

    #[inline(always)]
    fn beside(self, cell: usize, side: usize) -> usize {
        self.square.beside(cell, side)
    }

    #[inline(always)]
    fn across(self, room: usize, side: usize) -> usize {
        self.square.across(room, side)
    }

    #[inline(always)]
    fn back(self, cell: usize, side: usize) -> usize {
        self.square.back(cell, side)
    }

    #[inline(always)]
    fn around(self, cells: &[u8], room: usize, test: impl Fn(u8) -> bool) -> u8 {
        self.square.around(cells, room, test)
    }

    fn ways(self, cells: &[u8]) -> Vec<u8> {
        self.square.ways(cells)
    }
}
