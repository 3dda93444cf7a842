//! The algorithms, one to a file, and the table that lists them.

mod braid;
mod difficulty;
mod endless;
mod site;
mod table;
mod walk;

use crate::animate::{Silent, Tape};
use crate::language::Phrase;
use crate::options::{Plan, Purpose};
use crate::{Language, Maze, Options, Result};
pub use difficulty::Difficulty;
pub use endless::{Endless, EndlessOptions, endless};
pub use growing_tree::Pick;
use site::Site;
pub(crate) use table::{Needs, Placement, apart};
use table::{Outcome, algorithms};

/// What an algorithm's file is written with.
pub(crate) mod prelude {
    pub use std::hint::select_unpredictable as select;

    pub use std::ops::Range;

    pub(crate) use super::site::{Edge, Site};
    pub(crate) use super::{About, Placement};
    pub(crate) use crate::Chamber;
    pub(crate) use crate::animate::{Recorder, Role, Tape};
    pub(crate) use crate::grid::*;
    pub(crate) use crate::language::{Phrase, described};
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
    /// Wilson's algorithm: loop-erased random walks.
    Wilson = "wilson" in wilson, needs Neighbours;
    /// One random walk that visits every room.
    AldousBroder = "aldous-broder" in aldous_broder, needs Neighbours;
    /// Digs until stuck, then scans for a new place.
    HuntAndKill = "hunt-and-kill" in hunt_and_kill, needs Neighbours;
    /// Grows from a list of active rooms.
    GrowingTree = "growing-tree" in growing_tree, needs Neighbours;
    /// Moves the root of a tree at random.
    OriginShift = "origin-shift" in origin_shift, needs Neighbours;
    /// A game map of obstacles on an open field.
    Scatter = "scatter" in scatter, needs Cells;
    /// A game map of one cave.
    Caves = "caves" in caves, needs Cells;
    /// A game map of chambers and corridors.
    Rooms = "rooms" in rooms, needs Cells;
}

/// What readers are told about an algorithm or a solver.
pub(crate) struct About {
    pub label: Phrase,
    pub description: Phrase,
    /// The options that only this algorithm takes.
    pub options: &'static [&'static str],
    /// Refuses what this algorithm cannot always make.
    pub check: fn(&Plan) -> Result<()>,
}

impl About {
    /// No options of its own, and no refusals.
    pub const PLAIN: Self = Self {
        label: Phrase("", ""),
        description: Phrase("", ""),
        options: &[],
        check: |_| Ok(()),
    };
}

impl Algorithm {
    /// Whether it makes a game map, sized in cells, rather than a maze, sized in rooms.
    pub fn is_map(self) -> bool {
        self.needs() == Needs::Cells
    }

    /// Whether it works on every [`Shape`](crate::Shape) and with a [`Mask`](crate::Mask).
    pub fn takes_any_shape(self) -> bool {
        self.needs() == Needs::Neighbours
    }

    /// A short name for a button.
    pub fn label(self, language: Language) -> &'static str {
        self.about().label.get(language)
    }

    /// One sentence on how it works and what it makes.
    pub fn description(self, language: Language) -> &'static str {
        self.about().description.get(language)
    }
}

/// Makes a maze or a game map.
///
/// All floor can be reached from the start: in a maze by exactly one route, unless `braid` or
/// `room_size` adds more. The same options and seed give the same maze on every platform.
///
/// ```
/// use maze_animator::{Algorithm, Options, generate};
///
/// let maze = generate(&Options::new().algorithm(Algorithm::Prim).seed(42))?;
/// assert_eq!((maze.cols(), maze.rows()), (51, 31));
/// # Ok::<(), maze_animator::Error>(())
/// ```
pub fn generate(options: &Options) -> Result<Maze> {
    let mut plan = Plan::new(options, Purpose::Generate)?;
    difficulty::choose(&mut plan);
    Ok(carve(plan))
}

/// Makes the same maze as `generate`, and records how.
pub(crate) fn record(mut plan: Plan, tape: &mut Tape) -> Maze {
    difficulty::choose(&mut plan);
    carve_onto(plan, tape)
}

#[inline]
fn carve(plan: Plan) -> Maze {
    if crate::IS_EMBED {
        // A tape to throw away is slower, but spares the embed a second copy of every algorithm.
        return carve_onto(plan, &mut Tape::default());
    }
    let mut cells = plan.layout.blank();
    let placement = Algorithm::carve(&plan, &mut cells);
    finish(plan, cells, placement, None)
}

fn carve_onto(plan: Plan, tape: &mut Tape) -> Maze {
    let mut cells = plan.layout.blank();
    let placement = Algorithm::record(&plan, &mut cells, tape);
    finish(plan, cells, placement, Some(tape))
}

fn finish(
    plan: Plan,
    mut cells: Vec<u8>,
    placement: Option<Placement>,
    tape: Option<&mut Tape>,
) -> Maze {
    if let Some(share) = plan.options.braid.filter(|&share| share > 0.0) {
        braid::braid(Site::new(&plan, &plan.layout, &mut cells, tape), share);
    }
    Maze::planned(plan, cells, placement)
}
