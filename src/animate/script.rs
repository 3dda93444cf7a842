//! Records a whole animation: the maze being made, its two markers, then the route.

use super::{Animation, Role, Tape};
use crate::grid::Layout;
use crate::language::Phrase;
use crate::options::{Plan, Purpose, each_set};
use crate::{Error, Maze, Options, Result, generate};

static MARK: Phrase = Phrase(
    "The maze is finished; its exit is cell {cell}",
    "미로가 완성되었습니다. 출구는 {cell} 칸입니다",
);
static FOLLOW: Phrase =
    Phrase("Step {n} of the route is cell {cell}", "경로의 {n}번째 걸음은 {cell} 칸입니다");

/// What is animated, checked but not yet recorded.
pub(crate) enum Subject<'a> {
    Planned(Box<Plan>),
    Given(&'a Maze),
}

impl<'a> Subject<'a> {
    pub fn new(options: &Options, animation: &'a Animation) -> Result<Self> {
        let Some(maze) = &animation.maze else {
            return Plan::new(options, Purpose::Animate).map(Box::new).map(Self::Planned);
        };
        let mut stray = None;
        each_set(&[options], &mut |name, _| stray = stray.or(Some(name)));
        if let Some(name) = stray {
            return Err(Error::Type(format!(
                "{name} does not apply with maze, which is already made"
            )));
        }
        match maze.options() {
            Some(options) => drop(Plan::new(options, Purpose::Animate)?),
            None => {
                let size = || format!("a maze of {}×{}", maze.cols(), maze.rows());
                Purpose::Animate.check_size(&size, maze.cells.len() as u64, true)?;
            }
        }
        Ok(Self::Given(maze))
    }

    pub fn layout(&self) -> &Layout {
        match self {
            Self::Planned(plan) => &plan.layout,
            Self::Given(maze) => &maze.layout,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Script {
    pub tape: Tape,
    pub maze: Maze,
    /// The steps up to and including the markers.
    pub making_steps: usize,
}

impl Script {
    pub fn record(options: &Options, animation: &Animation) -> Result<Self> {
        let subject = Subject::new(options, animation)?;
        let cell_count = subject.layout().cell_count();
        let mut tape = Tape::new(cell_count, animation.explain == Some(true));
        let maze = match subject {
            Subject::Planned(plan) => generate::record(*plan, &mut tape),
            Subject::Given(maze) => {
                tape.track(cell_count);
                maze.clone()
            }
        };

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
