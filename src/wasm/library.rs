//! The functions behind the npm package.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, options_to_js, read_options};
use super::maze::{JsMaze, MazeClass};
use crate::{Options, SolveOptions};

#[wasm_bindgen]
pub fn generate(options: &JsValue, class: &MazeClass) -> JsResult<JsValue> {
    let mut read = Options::new();
    read_options(options, &mut [&mut read])?;
    Ok(class.wrap(&crate::generate(&read)?))
}

#[wasm_bindgen(js_name = exitOf)]
pub fn exit_of(maze: &JsMaze) -> JsResult<usize> {
    Ok(maze.as_made(true)?.exit_cell())
}

#[wasm_bindgen(js_name = optionsOf)]
pub fn options_of(maze: &JsMaze) -> JsResult<JsValue> {
    Ok(maze.as_made(false)?.options().map_or(JsValue::UNDEFINED, |made| options_to_js(&[made])))
}

#[wasm_bindgen]
pub fn solve(maze: &JsMaze, options: &JsValue) -> JsResult<Option<Uint32Array>> {
    let mut read = SolveOptions::new();
    read_options(options, &mut [&mut read])?;
    Ok(maze.as_now(read.to.is_none())?.solve_with(&read)?.map(|route| route.cells().into()))
}
