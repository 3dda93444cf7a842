//! A maze as rooms and links.

use crate::Maze;
use crate::grid::{Grid, Kind, each_side};

/// Rooms, numbered from 0 in reading order, and the links between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Each room's index in [`Maze::cells`].
    pub cells: Vec<u32>,
    /// Each pair of linked rooms once, the lower number first.
    pub links: Vec<[u32; 2]>,
}

impl Maze {
    /// The rooms and links. In a game map or a drawing, every floor cell counts as a room.
    ///
    /// ```
    /// let graph = maze_animator::generate(&Default::default())?.graph();
    /// assert_eq!((graph.cells.len(), graph.links.len()), (416, 415));
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn graph(&self) -> Graph {
        let (grid, has_passages) = (&self.layout, self.layout.kind == Kind::Maze);
        let ways = grid.ways(&self.cells);
        let place = |cell| if has_passages { grid.room_number(cell) } else { cell };
        let mut numbers = vec![0; if has_passages { grid.width * grid.height } else { ways.len() }];
        let (mut cells, mut links) = (Vec::new(), Vec::new());
        self.each_node(|room| {
            let number = cells.len() as u32;
            numbers[place(room)] = number;
            cells.push(room as u32);
            for side in each_side(ways[room]) {
                let next =
                    if has_passages { grid.across(room, side) } else { grid.beside(room, side) };
                // An edit may have walled up the room beyond a passage, or opened the border.
                if next < room && ways[next] != 0 && (!has_passages || grid.is_room(next)) {
                    links.push([numbers[place(next)], number]);
                }
            }
        });
        Graph { cells, links }
    }
}
