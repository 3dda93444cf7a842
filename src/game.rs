//! Walking a maze by hand.

use crate::Maze;
use crate::grid::{Grid, Layout, each_side};

/// How many moves ahead a hint shows.
const HINT_MOVES: usize = 8;

/// Where a player stands, and what it took to get there.
pub struct Game {
    ways: Vec<u8>,
    /// Steps to the exit, or -1.
    to_exit: Vec<i32>,
    /// For each cell, the move on which the player last came to it.
    last_seen: Vec<u32>,
    /// Cells to a move. Only on squares is a passage large enough to stand in.
    stride: usize,
    at: usize,
    pub moves: usize,
    /// The fewest moves that win, unless none do.
    pub shortest: Option<usize>,
}

impl Game {
    pub fn new(maze: &Maze) -> Self {
        let (to_exit, stride) =
            (maze.distances_from(maze.exit_cell()), if maze.layout.is_square() { 1 } else { 2 });
        let shortest = usize::try_from(to_exit[maze.start]).ok().map(|steps| steps / stride);
        let (ways, last_seen) = ((&maze.layout).ways(&maze.cells), vec![0; maze.cells.len()]);
        Self { ways, to_exit, last_seen, stride, at: maze.start, moves: 0, shortest }
    }

    pub fn is_won(&self) -> bool {
        self.to_exit[self.at] == 0
    }

    /// Makes one move in a direction on the screen. With `runs`, as for a swipe, goes on along
    /// the corridor until there is a choice to make.
    pub fn walk(&mut self, maze: &Maze, direction: [f64; 2], runs: bool) {
        let (grid, began) = (&maze.layout, self.at);
        let mut next = self.side_toward(grid, direction).filter(|_| !self.is_won());
        let mut steps = 0;
        while let Some(side) = next {
            let back = grid.back(self.at, side);
            self.at = grid.beside(self.at, side);
            steps += 1;
            let onward = self.ways[self.at] & !(1 << back);
            // A corridor may be a ring with no way off it.
            let goes_on = (runs || steps < self.stride) && !self.is_won() && self.at != began;
            next =
                (goes_on && onward.is_power_of_two()).then_some(onward.trailing_zeros() as usize);
        }
        self.moves += steps / self.stride;
        self.last_seen[self.at] = self.moves as u32;
    }

    /// The open side that points most nearly in a direction. Four arrows cannot tell six sides
    /// apart, so an arrow takes whichever of those that fit was used longest ago.
    fn side_toward(&self, grid: &Layout, [across, down]: [f64; 2]) -> Option<usize> {
        let (is_arrow, [x, y]) = (across * down == 0.0, grid.centre(self.at));
        let (mut best, mut best_rank) = (None, f64::MIN);
        for side in each_side(self.ways[self.at]) {
            let next = if self.stride == 1 {
                grid.beside(self.at, side)
            } else {
                grid.across(self.at, side)
            };
            let [next_x, next_y] = grid.centre(next);
            let (right, below) = (next_x - x, next_y - y);
            let lengths =
                ((right * right + below * below) * (across * across + down * down)).sqrt();
            let fit = (right * across + below * down) / lengths;
            let rank = if is_arrow { fit - f64::from(self.last_seen[next]) } else { fit };
            if fit > 0.7 && rank > best_rank {
                (best, best_rank) = (Some(side), rank);
            }
        }
        best
    }

    /// The player's cell, then the next few on a shortest route.
    pub fn hint(&self, maze: &Maze) -> impl Iterator<Item = usize> {
        let nearer = |&cell: &usize| {
            let mut around =
                each_side(self.ways[cell]).map(|side| (&maze.layout).beside(cell, side));
            around.find(|&next| self.to_exit[next] < self.to_exit[cell])
        };
        std::iter::successors(Some(self.at), nearer).step_by(self.stride).take(1 + HINT_MOVES)
    }
}
