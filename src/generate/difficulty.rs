//! Picks one of several mazes by how hard it is.

use super::carve;
use crate::grid::each_side;
use crate::options::{Plan, choice};
use crate::rng::Rng;
use crate::solve::Search;
use crate::{Maze, Route};

choice! {
    /// Which of nine seeded candidates to take, ranked by [`Maze::effort`].
    pub enum Difficulty {
        /// The middle one.
        Medium = "medium",
        /// The one with the least effort.
        Easy = "easy",
        /// The one with the most.
        Hard = "hard",
    }
}

pub const CANDIDATES: usize = 9;
/// How far along a false turn, in cells, a person is taken to go before seeing that it is one.
const FALSE_TURN_CELLS: usize = 10;

/// Gives the plan the key of the candidate that its difficulty asks for.
pub(super) fn choose(plan: &mut Plan) {
    let Some(difficulty) = plan.options.difficulty else { return };
    let key_of = |key, index| Rng::for_part(key, index as u64).word();
    let mut efforts = [0; CANDIDATES];
    for (index, effort) in efforts.iter_mut().enumerate() {
        *effort = carve(Plan { key: key_of(plan.key, index), ..plan.clone() }).effort();
    }
    let rank = |index| {
        (0..CANDIDATES).filter(|&other| (efforts[other], other) < (efforts[index], index)).count()
    };
    let wanted = [CANDIDATES / 2, 0, CANDIDATES - 1][difficulty as usize];
    plan.key = key_of(plan.key, (0..CANDIDATES).find(|&index| rank(index) == wanted).unwrap_or(0));
}

impl Maze {
    /// A measure of difficulty: the cells on the route, plus those within ten steps of it along
    /// false turns. It is 0 where there is no route.
    ///
    /// ```
    /// assert_eq!(maze_animator::parse("S..E\n#.##\n#.##")?.effort(), 4 + 2);
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn effort(&self) -> usize {
        let (route, mut search) = (self.solve(), Search::new(&self.layout, &self.cells));
        let mut seen = Vec::new();
        for &cell in route.as_ref().map_or(&[][..], Route::cells) {
            seen.push(search.begin(cell as usize));
        }
        let mut done = 0;
        while let Some(&visit) = seen.get(done).filter(|visit| visit.distance() < FALSE_TURN_CELLS)
        {
            for next in each_side(visit.onward).filter_map(|side| search.enter(visit, side)) {
                seen.push(next);
            }
            done += 1;
        }
        seen.len()
    }
}
