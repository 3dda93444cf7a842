//! The algorithms, one to a file, and the table that lists them.

mod site;
mod table;

use crate::animate::{Silent, Tape};
use crate::language::Phrase;
use crate::options::{Plan, Purpose};
use crate::{Language, Maze, Options, Result};
use site::Site;
use table::{algorithms, apart};

/// What an algorithm's file is written with.
pub(crate) mod prelude {
    pub use std::hint::select_unpredictable as select;

    pub(crate) use super::About;
    pub(crate) use super::site::{Edge, Site};
    pub(crate) use crate::animate::{Recorder, Role, Tape};
    pub(crate) use crate::grid::*;
    pub(crate) use crate::language::Phrase;
}

algorithms! {
    /// Depth-first search, or the recursive backtracker.
    Dfs = "dfs" in dfs, needs Neighbours;
    /// Prim's algorithm, on a frontier of walls.
    Prim = "prim" in prim, needs Neighbours;
    /// Kruskal's algorithm.
    Kruskal = "kruskal" in kruskal, needs Neighbours;
    /// Each room opens up or right.
    BinaryTree = "binary-tree" in binary_tree, needs Rows;
    /// Each horizontal run opens up once.
    Sidewinder = "sidewinder" in sidewinder, needs Rows;
    /// Walls with one gap split an open field.
    RecursiveDivision = "recursive-division" in recursive_division, needs Rows;
    /// Eller's algorithm.
    Eller = "eller" in eller, needs Rows;
}

/// What readers are told about an algorithm or a solver.
pub(crate) struct About {
    pub label: Phrase,
    pub description: Phrase,
    /// The options that only this algorithm takes.
    pub options: &'static [&'static str],
}

impl Algorithm {
    /// A short name for a button.
    pub fn label(self, language: Language) -> &'static str {
        self.about().label.get(language)
    }

    /// One sentence on how it works and what it makes.
    pub fn description(self, language: Language) -> &'static str {
        self.about().description.get(language)
    }
}

/// Makes a maze.
///
/// Every room can be reached from every other by exactly one route, and the same options and
/// seed give the same maze on every platform.
///
/// ```
/// use maze_animator::{Algorithm, Options, generate};
///
/// let maze = generate(&Options::new().algorithm(Algorithm::Prim).seed(42))?;
/// assert_eq!((maze.cols(), maze.rows()), (51, 31));
/// # Ok::<(), maze_animator::Error>(())
/// ```
pub fn generate(options: &Options) -> Result<Maze> {
    let plan = Plan::new(options, Purpose::Generate)?;
    let mut cells = plan.layout.blank();
    Algorithm::carve(&plan, &mut cells);
    Ok(Maze::planned(plan, cells))
}

/// Makes the same maze as `generate`, and records how.
pub(crate) fn record(plan: Plan, tape: &mut Tape) -> Maze {
    let mut cells = plan.layout.blank();
    Algorithm::record(&plan, &mut cells, tape);
    Maze::planned(plan, cells)
}
