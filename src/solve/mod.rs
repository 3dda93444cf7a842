//! Routes through a maze.

mod dead_end_filling;
mod route;
mod search;

pub(crate) use dead_end_filling::fill_dead_ends;
pub use route::Route;
pub(crate) use search::Search;

use crate::grid::WALL;
use crate::options::options;
use crate::{Maze, Point, Result};

options! {
    /// Which route to find.
    pub struct SolveOptions {
        /// Where the route begins. Default: the start.
        from: Point = "from" from impl Into<Point>,
        /// Where the route ends. Default: the exit.
        to: Point = "to" from impl Into<Point>,
    }
}

impl Maze {
    /// A shortest route from the start to the exit, or `None` where there is no way.
    ///
    /// ```
    /// let maze = maze_animator::generate(&Default::default())?;
    /// let route = maze.solve().expect("a generated maze has a route");
    /// assert_eq!(route.points().last(), Some(maze.exit()));
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn solve(&self) -> Option<Route> {
        self.route(self.start, self.exit_cell())
    }

    /// A route between any two cells, or `None` where there is no way or either is a wall.
    ///
    /// ```
    /// use maze_animator::{SolveOptions, generate};
    ///
    /// let maze = generate(&Default::default())?;
    /// let route = maze.solve_with(&SolveOptions::new().from((2, 2)).to((2, 2)))?;
    /// assert_eq!(route.map(|route| route.cells().len()), Some(1));
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn solve_with(&self, options: &SolveOptions) -> Result<Option<Route>> {
        let cell = |name, point: Option<Point>| point.map(|at| self.layout.cell_at(name, at));
        let from = cell("from", options.from).transpose()?.unwrap_or(self.start);
        let to = cell("to", options.to).transpose()?.unwrap_or_else(|| self.exit_cell());
        Ok(self.route(from, to))
    }

    /// The steps from one cell to every cell, row by row: -1 for a wall or a cell out of reach.
    ///
    /// ```
    /// let maze = maze_animator::generate(&Default::default())?;
    /// let steps = maze.distances(maze.start())?;
    /// assert_eq!((steps[0], steps[52]), (0, -1));
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn distances(&self, from: impl Into<Point>) -> Result<Vec<i32>> {
        Ok(self.distances_from(self.layout.cell_at("from", from.into())?))
    }

    pub(crate) fn distances_from(&self, from: usize) -> Vec<i32> {
        let mut distances = vec![-1; self.cells.len()];
        if self.cells[from] != WALL {
            Search::new(self.layout.square, &self.cells).breadth_first(from, |visit| {
                distances[visit.cell()] = visit.distance() as i32;
                false
            });
        }
        distances
    }

    pub(crate) fn route(&self, from: usize, to: usize) -> Option<Route> {
        if self.cells[from] == WALL || self.cells[to] == WALL {
            return None;
        }
        let mut search = Search::new(self.layout.square, &self.cells);
        let last = search.breadth_first(from, |visit| visit.cell() == to);
        (last.cell() == to).then(|| Route::new(search.route_to(last), self.layout.cols))
    }
}
