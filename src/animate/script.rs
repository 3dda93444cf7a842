//! Records a whole animation: the maze being made, its two markers, then the route.

use super::{Animation, Role, Tape};
use crate::generate;
use crate::language::Phrase;
use crate::options::{Plan, Purpose};
use crate::{Maze, Options, Result};

static MARK: Phrase = Phrase(
    "The maze is finished; its exit is cell {cell}",
    "미로가 완성되었습니다. 출구는 {cell} 칸입니다",
);
static FOLLOW: Phrase =
    Phrase("Step {n} of the route is cell {cell}", "경로의 {n}번째 걸음은 {cell} 칸입니다");

#[derive(Clone, Debug)]
pub(super) struct Script {
    pub tape: Tape,
    pub maze: Maze,
    /// The steps up to and including the markers.
    pub making_steps: usize,
}

impl Script {
    pub fn record(options: &Options, animation: &Animation) -> Result<Self> {
        let plan = Plan::new(options, Purpose::Animate)?;
        let mut tape = Tape::new(plan.layout.cell_count(), animation.explain == Some(true));
        let maze = generate::record(plan, &mut tape);

        tape.settle(&maze.cells);
        tape.paint(maze.start, Role::Start);
        tape.paint(maze.exit_cell(), Role::Exit);
        tape.step(&MARK, maze.exit_cell(), 0);
        let making_steps = tape.step_ends.len();

        if let Some(route) = maze.solve() {
            let cells = route.cells();
            for (index, &cell) in cells.iter().enumerate().take(cells.len() - 1).skip(1) {
                tape.paint(cell as usize, Role::Path);
                tape.step(&FOLLOW, cell as usize, index);
            }
        }
        Ok(Self { tape, maze, making_steps })
    }
}
