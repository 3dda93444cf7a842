//! A maze as made, in two strings that JavaScript keeps in place of a wasm handle.
//!
//! They are strings because a typed array takes as long to allocate as a small maze takes to
//! make. Nobody stores them, so their form may change freely.

use std::sync::OnceLock;

use crate::grid::Layout;
use crate::options::query::{self, take_until};
use crate::{Maze, Options, WALL};

const ONES: u64 = u64::from_le_bytes([1; 8]);
/// Seven bits keep a character ASCII.
const CELLS_A_CHARACTER: usize = 7;

/// The start, the exit if it is known, and the options.
pub fn recipe(maze: &Maze) -> String {
    let mut text = String::with_capacity(128);
    for cell in [Some(&maze.start), maze.exit.get()] {
        if let Some(&cell) = cell {
            text.push_str(itoa::Buffer::new().format(cell as i64));
        }
        text.push(' ');
    }
    if let Some(options) = maze.options() {
        query::write(&mut text, &[options]);
    }
    text
}

/// The maze that a recipe describes, with no cells yet.
pub fn from_recipe(mut recipe: &str) -> Option<Maze> {
    let mut number = || take_until(&mut recipe, b' ').parse::<usize>().ok();
    let (start, exit) = (number()?, number().map_or_else(OnceLock::new, OnceLock::from));
    let options: Options = recipe.parse().ok()?;
    let layout = Layout::of(&options);
    Some(Maze { layout, cells: Vec::new(), start, exit, options: Some(options) })
}

/// The cells, kept only to find the exit, which must not see the caller's edits.
pub fn bits(maze: &Maze) -> String {
    if maze.exit.get().is_some() {
        return String::new();
    }
    // Multiplying moves the low bit of each byte into the top byte.
    let gather =
        |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    let pack = |seven: [u8; CELLS_A_CHARACTER]| {
        let mut eight = [0; 8];
        eight[..CELLS_A_CHARACTER].copy_from_slice(&seven);
        gather(eight)
    };
    let (sevens, rest) = maze.cells.as_chunks();
    let mut last = [0; CELLS_A_CHARACTER];
    last[..rest.len()].copy_from_slice(rest);
    let mut packed = Vec::with_capacity(sevens.len() + 1);
    packed.extend(sevens.iter().map(|&seven| pack(seven)));
    packed.push(pack(last));
    String::from_utf8(packed).unwrap_or_default()
}

pub fn from_bits(bits: &str, cell_count: usize) -> Vec<u8> {
    let spread = |byte: u8| {
        let one_bit_each = (u64::from(byte) * ONES) & 0x8040_2010_0804_0201;
        let [seven @ .., _] = ((one_bit_each + 0x7f * ONES) >> 7 & ONES).to_le_bytes();
        seven
    };
    let mut cells = bits.bytes().map(spread).collect::<Vec<_>>().into_flattened();
    cells.resize(cell_count, WALL);
    cells
}
