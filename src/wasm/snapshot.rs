//! A maze as made, in two strings that JavaScript keeps in place of a wasm handle.
//!
//! They are strings because a typed array takes as long to allocate as a small maze takes to
//! make. Nobody stores them, so their form may change freely.

use crate::format::check_size;
use crate::grid::{Kind, Layout};
use crate::options::query::{self, take_until};
use crate::options::{Plan, Purpose};
use crate::{Maze, WALL};

const ONES: u64 = u64::from_le_bytes([1; 8]);
/// Seven bits keep a character ASCII.
const CELLS_A_CHARACTER: usize = 7;

/// The start and the exit if it is known, then the options or, failing those, the kind and size.
pub fn recipe(maze: &Maze) -> String {
    let mut text = String::with_capacity(128);
    let mut push = |number: Option<usize>| {
        text.extend([itoa::Buffer::new().format(number.map_or(-1, |it| it as i64)), " "]);
    };
    push(Some(maze.start));
    push(maze.exit.get().copied());
    match maze.options() {
        Some(options) => query::write(&mut text, &[options]),
        None => [maze.layout.kind as usize, maze.cols(), maze.rows()]
            .into_iter()
            .map(Some)
            .for_each(push),
    }
    text
}

/// The maze that a recipe describes, with no cells yet.
pub fn from_recipe(mut recipe: &str) -> Option<Maze> {
    let number = |rest: &mut &str| take_until(rest, b' ').parse::<usize>().ok();
    let (start, exit) = (number(&mut recipe)?, number(&mut recipe));
    let (layout, options) = if recipe.starts_with("algorithm") {
        let plan = Plan::new(&recipe.parse().ok()?, Purpose::Reopen).ok()?;
        (plan.layout, Some(plan.options))
    } else {
        let [kind, cols, rows] = [(); 3].map(|()| number(&mut recipe));
        check_size(cols?, rows?).ok()?;
        (Layout::of_cells(*Kind::ALL.get(kind?)?, cols?, rows?), None)
    };
    let is_whole = start.max(exit.unwrap_or(0)) < layout.cell_count();
    is_whole.then(|| Maze { options, ..Maze::new(layout, Vec::new(), start, exit) })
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
