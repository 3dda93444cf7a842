//! The `Maze` of JavaScript, which is plain data, and the `Maze` of Rust.

use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, argument, document, is_view, to_js};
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

    #[wasm_bindgen(method, getter, catch)]
    fn exit(this: &JsMaze) -> JsResult<JsValue>;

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

impl JsMaze {
    /// The maze with its cells as made, unless `with_cells` is false.
    pub fn as_made(&self, with_cells: bool) -> JsResult<Maze> {
        let not_a_maze = || Error::Type("maze must come from generate() or parse()".into());
        let recipe = if self.is_object() { self.recipe()?.as_string() } else { None };
        let mut maze = recipe.as_deref().and_then(snapshot::from_recipe).ok_or_else(not_a_maze)?;
        if with_cells && maze.exit.get().is_none() {
            let bits = self.bits()?.as_string().ok_or_else(not_a_maze)?;
            maze.cells = snapshot::from_bits(&bits, maze.layout.cell_count());
        }
        Ok(maze)
    }

    /// Everything about the maze as it is now.
    pub fn whole(&self) -> JsResult<Maze> {
        let maze = self.as_now(true)?;
        Ok(Maze { chambers: read_chambers(Some(&document(&self.chambers()?)?))?, ..maze })
    }

    /// The maze with its cells as they are now. Its exit is right only if it `needs_exit`.
    pub fn as_now(&self, needs_exit: bool) -> JsResult<Maze> {
        let mut maze = self.as_made(false)?;
        if needs_exit {
            let exit = match self.exit()? {
                // A copy made by `structuredClone` has lost the getter that remembers the exit.
                exit if exit.is_undefined() => self.as_made(true)?.exit_cell(),
                exit => maze.layout.cell_at("exit", argument("exit", &exit)?)?,
            };
            maze.exit = exit.into();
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
