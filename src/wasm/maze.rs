//! The `Maze` of JavaScript, which is plain data, and the `Maze` of Rust.

use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, document, is_view, to_js};
use super::snapshot;
use crate::format::read_chambers;
use crate::options::OptionValue;
use crate::{Error, Maze, WALL};

#[wasm_bindgen]
extern "C" {
    /// A `Maze` from `www/maze.js`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsMaze;

    #[wasm_bindgen(method, getter, catch)]
    fn cells(this: &JsMaze) -> JsResult<JsValue>;

    #[wasm_bindgen(method, getter, catch)]
    fn recipe(this: &JsMaze) -> JsResult<JsValue>;

    #[wasm_bindgen(method, getter, catch)]
    fn bits(this: &JsMaze) -> JsResult<JsValue>;

    #[wasm_bindgen(method, getter = exitCell, catch)]
    fn exit_cell(this: &JsMaze) -> JsResult<JsValue>;

    #[wasm_bindgen(method, getter, catch)]
    fn chambers(this: &JsMaze) -> JsResult<JsValue>;

    /// The `Maze` class.
    #[wasm_bindgen(typescript_type = "object")]
    pub type MazeClass;

    /// Any typed array. Unlike `instanceof`, its tag holds across frames and test sandboxes.
    type TypedArray;

    #[wasm_bindgen(method, getter = BYTES_PER_ELEMENT)]
    fn element_size(this: &TypedArray) -> Option<u32>;

    #[wasm_bindgen(method)]
    fn create(
        this: &MazeClass,
        shape: usize,
        cols: usize,
        rows: usize,
        cells: Uint8Array,
        start: usize,
        seed: JsValue,
        recipe: &str,
        bits: &str,
        chambers: Option<Uint32Array>,
    ) -> JsValue;
}

/// The value as an array of bytes, if it is one.
pub fn byte_array(value: JsValue) -> JsResult<Option<Uint8Array>> {
    let has_bytes =
        is_view(&value)? && value.unchecked_ref::<TypedArray>().element_size() == Some(1);
    Ok(has_bytes.then(|| value.unchecked_into()))
}

impl MazeClass {
    pub fn wrap(&self, maze: &Maze) -> JsValue {
        let seed = maze.seed().map_or(JsValue::UNDEFINED, |seed| to_js(&seed.write()));
        let (recipe, bits) = (snapshot::recipe(maze), snapshot::bits(maze));
        let chambers: Vec<_> = maze.chambers.iter().map(|chamber| chamber.parts()).collect();
        let chambers = (!chambers.is_empty()).then(|| chambers.as_flattened().into());
        let cells = maze.cells().into();
        self.create(
            maze.shape() as usize,
            maze.cols(),
            maze.rows(),
            cells,
            maze.start,
            seed,
            &recipe,
            &bits,
            chambers,
        )
    }
}

/// What a call needs beside the cells. Each takes time to fetch.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Wants {
    Layout,
    Exit,
    Options,
}

fn not_a_maze() -> Error {
    Error::Type("maze must come from generate() or parse()".into())
}

impl JsMaze {
    pub fn without_cells(&self, wants_options: bool) -> JsResult<Maze> {
        let recipe = if self.is_object() { self.recipe()?.as_string() } else { None };
        Ok(recipe
            .and_then(|recipe| snapshot::from_recipe(&recipe, wants_options))
            .ok_or_else(not_a_maze)?)
    }

    /// The exit of the maze as made.
    pub fn find_exit(&self) -> JsResult<usize> {
        let mut maze = self.without_cells(true)?;
        if maze.exit.get().is_none() {
            let bits = self.bits()?.as_string().ok_or_else(not_a_maze)?;
            maze.cells = snapshot::from_bits(&bits, maze.layout.cell_count());
        }
        Ok(maze.exit_cell())
    }

    /// Everything about the maze as it is now.
    pub fn whole(&self) -> JsResult<Maze> {
        let maze = self.as_now(Wants::Options)?;
        Ok(Maze { chambers: read_chambers(Some(&document(&self.chambers()?)?))?, ..maze })
    }

    /// The maze with its cells as they are now.
    pub fn as_now(&self, wants: Wants) -> JsResult<Maze> {
        let mut maze = self.without_cells(wants == Wants::Options)?;
        if wants >= Wants::Exit && maze.exit.get().is_none() {
            // A copy made by `structuredClone` has lost the getter that remembers the exit.
            let known = self
                .exit_cell()?
                .as_f64()
                .map(|cell| cell as usize)
                .filter(|&cell| cell < maze.layout.cell_count());
            maze.exit = known.map_or_else(|| self.find_exit(), Ok)?.into();
        }
        let count = maze.layout.cell_count();
        let cells = byte_array(self.cells()?)?.filter(|cells| cells.length() as usize == count);
        let wrong_size = || Error::Type(format!("cells must be a Uint8Array of length {count}"));
        maze.cells = cells.ok_or_else(wrong_size)?.to_vec();
        check_values(&maze.cells)?;
        Ok(maze)
    }
}

fn check_values(cells: &[u8]) -> crate::Result<()> {
    let (eights, rest) = cells.as_chunks();
    let every_bit = eights.iter().fold(0, |bits, eight| bits | u64::from_le_bytes(*eight));
    let suspects = if every_bit & !u64::from_le_bytes([WALL; 8]) == 0 { rest } else { cells };
    let Some(at) = suspects.iter().position(|&value| value > WALL) else { return Ok(()) };
    let (index, value) = (cells.len() - suspects.len() + at, suspects[at]);
    Err(Error::Range(format!("cells[{index}] must be 0 (floor) or 1 (wall); got {value}")))
}
