//! Figures that tell one texture from another.

use crate::grid::{Grid, Kind};
use crate::options::Value;
use crate::solve::Attempt;
use crate::{FLOOR, Maze, Result, Solver};

/// Figures about a maze. In a game map or a drawing, every floor cell counts as a room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// How many rooms there are.
    pub rooms: usize,
    /// Rooms with one way out.
    pub dead_ends: usize,
    /// Rooms with three or more.
    pub junctions: usize,
    /// The cells on the solver's route, if there is one.
    pub route_length: Option<usize>,
    /// The cells on the longest shortest route. Where there are loops it is a lower bound.
    pub longest_path: usize,
    /// Of the rooms with two ways out, the share that go straight on.
    pub straightness: f64,
    /// The cells that the solver looked at.
    pub visited: usize,
}

impl Stats {
    pub(crate) fn to_record(self) -> Value {
        Value::record([
            ("rooms", self.rooms.into()),
            ("deadEnds", self.dead_ends.into()),
            ("junctions", self.junctions.into()),
            ("routeLength", self.route_length.map_or(Value::Other("null"), Value::from)),
            ("longestPath", self.longest_path.into()),
            ("straightness", Value::Number(self.straightness)),
            ("visited", self.visited.into()),
        ])
    }
}

impl Maze {
    /// The maze's figures, with breadth-first search as the solver.
    ///
    /// ```
    /// let stats = maze_animator::parse("S..\n#.#\n#.E")?.stats();
    /// assert_eq!((stats.dead_ends, stats.junctions, stats.route_length), (3, 1, Some(5)));
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn stats(&self) -> Stats {
        self.stats_after(&self.attempt(Solver::Bfs, self.start, self.exit_cell(), None))
    }

    /// The same with another solver, which may give up.
    ///
    /// ```
    /// let maze = maze_animator::generate(&Default::default())?;
    /// assert!(maze.stats_with(maze_animator::Solver::AStar)?.visited <= 831);
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn stats_with(&self, solver: Solver) -> Result<Stats> {
        Ok(self.stats_after(
            &self.attempt(solver, self.start, self.exit_cell(), None).checked(solver)?,
        ))
    }

    pub(crate) fn stats_after(&self, attempt: &Attempt) -> Stats {
        let ways = (&self.layout).ways(&self.cells);
        let (mut by_ways, mut straight) = ([0; 4], 0);
        self.each_node(|room| {
            by_ways[ways[room].count_ones().min(3) as usize] += 1;
            straight += usize::from(self.layout.tiling().is_straight(ways[room]));
        });
        // In a tree, the cell farthest from any cell is one end of a longest path.
        let one_end = self.farthest_from(self.start).cell();
        Stats {
            rooms: by_ways.iter().sum(),
            dead_ends: by_ways[1],
            junctions: by_ways[3],
            route_length: attempt.route().map(<[u32]>::len),
            longest_path: self.farthest_from(one_end).distance() + 1,
            straightness: straight as f64 / by_ways[2].max(1) as f64,
            visited: attempt.visited,
        }
    }

    /// Calls `visit` with each room or, where there are none, each floor cell.
    #[inline]
    pub(crate) fn each_node(&self, visit: impl FnMut(usize)) {
        match self.layout.kind {
            Kind::Maze => self.layout.each_room(visit),
            _ => (0..self.cells.len()).filter(|&cell| self.cells[cell] == FLOOR).for_each(visit),
        }
    }
}
