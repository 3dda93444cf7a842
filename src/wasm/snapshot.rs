//! A maze as made, in two strings that JavaScript keeps in place of a wasm handle.
//!
//! They are strings because a typed array takes as long to allocate as a small maze takes to
//! make. Nobody stores them, so their form may change freely.

use crate::format::check_size;
use crate::grid::{Kind, Layout, Tiling};
use crate::options::query::{self, take_until};
use crate::options::{Plan, Purpose};
use crate::{Maze, Shape, WALL};

const ONES: u64 = u64::from_le_bytes([1; 8]);
/// Seven bits keep a character ASCII.
const CELLS_A_CHARACTER: usize = 7;

/// Some numbers, which are all that a plain grid's layout needs, then the options.
pub fn recipe(maze: &Maze) -> String {
    let (layout, mut text) = (&maze.layout, String::with_capacity(128));
    let exit = maze.exit.get().map_or(0, |exit| exit + 1);
    for number in [
        maze.start,
        exit,
        layout.kind as usize,
        layout.is_plain().into(),
        layout.margin,
        layout.cols,
        layout.rows,
    ] {
        text.push_str(itoa::Buffer::new().format(number as i64));
        text.push(' ');
    }
    if let Some(options) = maze.options() {
        query::write(&mut text, &[options]);
    }
    text
}

/// The maze that a recipe describes, with no cells yet. Reading the options takes as long as
/// solving a small maze, so it is done only if they are wanted or the layout needs them.
pub fn from_recipe(mut recipe: &str, wants_options: bool) -> Option<Maze> {
    let mut numbers = [0; 7];
    for number in &mut numbers {
        *number = take_until(&mut recipe, b' ').parse().ok()?;
    }
    let [start, exit, kind, is_plain, margin, cols, rows] = numbers;
    check_size(cols, rows).ok()?;
    let (layout, options) = match *Kind::ALL.get(kind)? {
        _ if !recipe.is_empty() && (wants_options || is_plain == 0) => {
            let plan = Plan::new(&recipe.parse().ok()?, Purpose::Reopen).ok()?;
            (plan.layout, Some(plan.options))
        }
        Kind::Maze => {
            let inner =
                |cells: usize| cells.checked_sub(2 * margin.min(1)).filter(|&cells| cells > 0);
            (
                Layout::of_rooms(
                    Tiling::of_cells(Shape::Square, inner(cols)?, inner(rows)?),
                    margin > 0,
                ),
                None,
            )
        }
        kind => (Layout::of_cells(kind, cols, rows), None),
    };
    let is_whole = start < layout.cell_count() && exit <= layout.cell_count();
    is_whole.then(|| Maze { options, ..Maze::new(layout, Vec::new(), start, exit.checked_sub(1)) })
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
