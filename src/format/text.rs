//! A maze as a character for each cell.

use crate::grid::Kind;
use crate::options::options;
use crate::{Error, Maze, Result, Shape, Solver};

options! {
    /// What a maze's text shows.
    pub struct TextOptions {
        /// Whether the route is marked, with `*`. Default: only if `solver` is given.
        route: bool = "route",
        /// Whose route that is. Default: breadth-first search's.
        solver: Solver = "solver",
    }
}

impl Maze {
    /// A line for each row: `#`, `.`, `S` and `E` for a maze; `X`, `.`, `P` and `B` for a game map.
    /// Shapes other than squares are refused.
    ///
    /// ```
    /// use maze_animator::{Options, generate};
    ///
    /// assert_eq!(generate(&Options::new().width(3).height(1))?.to_text()?, "S...E");
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn to_text(&self) -> Result<String> {
        self.to_text_with(&TextOptions::new())
    }

    /// The same, with options.
    ///
    /// ```
    /// let options = maze_animator::TextOptions::new().route(true);
    /// assert_eq!(maze_animator::parse("S.E.")?.to_text_with(&options)?, "S*E.");
    /// # Ok::<(), maze_animator::Error>(())
    /// ```
    pub fn to_text_with(&self, options: &TextOptions) -> Result<String> {
        if self.shape() != Shape::Square {
            let shape = self.shape();
            return Err(Error::Range(format!(
                "text can show only squares, not shape {shape}; save JSON or a picture"
            )));
        }
        let [wall, start, exit] = if self.layout.kind == Kind::Map { *b"XPB" } else { *b"#SE" };
        let cols = self.cols();
        let mut text = Vec::with_capacity(self.cells.len() + self.rows());
        for row in self.cells.chunks_exact(cols) {
            text.extend(letters(row, wall));
            text.push(b'\n');
        }
        text.pop();
        let mut mark = |cell: usize, letter| text[cell + cell / cols] = letter;
        if let Some(route) = self.shown_route(options.route, options.solver)? {
            route.cells().iter().for_each(|&cell| mark(cell as usize, b'*'));
        }
        mark(self.exit_cell(), exit);
        mark(self.start, start);
        Ok(String::from_utf8(text).unwrap_or_default())
    }
}

#[inline]
pub(super) fn letters(row: &[u8], wall: u8) -> impl Iterator<Item = u8> {
    row.iter().map(move |&value| b'.'.wrapping_add(value * wall.wrapping_sub(b'.')))
}
