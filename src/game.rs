//! Walking a maze by hand.

use crate::Maze;
use crate::grid::{Grid, each_side};

/// How many cells ahead a hint shows.
const HINT_CELLS: usize = 8;

/// Where a player stands, and what it took to get there.
pub struct Game {
    ways: Vec<u8>,
    /// Steps to the exit, or -1.
    to_exit: Vec<i32>,
    pub at: usize,
    pub moves: usize,
    /// The fewest moves that win, unless none do.
    pub shortest: Option<usize>,
}

impl Game {
    pub fn new(maze: &Maze) -> Self {
        let to_exit = maze.distances_from(maze.exit_cell());
        let shortest = usize::try_from(to_exit[maze.start]).ok();
        Self { ways: (&maze.layout).ways(&maze.cells), to_exit, at: maze.start, moves: 0, shortest }
    }

    pub fn is_won(&self) -> bool {
        self.to_exit[self.at] == 0
    }

    /// Moves one cell in a direction on the screen. With `runs`, as for a swipe, goes on along
    /// the corridor until there is a choice to make.
    pub fn walk(&mut self, maze: &Maze, [across, down]: [f64; 2], runs: bool) {
        let grid = &maze.layout;
        let [x, y] = grid.centre(self.at);
        let faces = |&side: &usize| {
            let [to_x, to_y] = grid.centre(grid.beside(self.at, side));
            (to_x - x) * across + (to_y - y) * down > 0.8
        };
        let mut next = each_side(self.ways[self.at]).find(faces);
        // A corridor may be a ring with no way off it.
        let began = self.at;
        while let Some(side) = next.filter(|_| !self.is_won()) {
            let back = grid.back(self.at, side);
            self.at = grid.beside(self.at, side);
            self.moves += 1;
            let onward = self.ways[self.at] & !(1 << back);
            let goes_on = runs && onward.is_power_of_two() && self.at != began;
            next = goes_on.then_some(onward.trailing_zeros() as usize);
        }
    }

    /// The first few cells of a shortest route on from here.
    pub fn hint(&self, maze: &Maze) -> Vec<usize> {
        let nearer = |&cell: &usize| {
            let mut around =
                each_side(self.ways[cell]).map(|side| (&maze.layout).beside(cell, side));
            around.find(|&next| self.to_exit[next] < self.to_exit[cell])
        };
        std::iter::successors(Some(self.at), nearer).take(1 + HINT_CELLS).collect()
    }
}
