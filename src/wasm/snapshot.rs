//! A maze as made, in one array that JavaScript keeps in place of a wasm handle.
//!
//! The words are a header, the options as text, then a bit for each cell. Nobody stores a
//! snapshot, so its form may change freely.

use crate::grid::Layout;
use crate::{Maze, Options};

const HEADER: usize = 3;
const UNKNOWN: u32 = u32::MAX;

/// Multiplying by this moves the low bits of eight bytes into the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

pub fn pack(maze: &Maze) -> Vec<u8> {
    let text = maze.options().map(Options::to_string).unwrap_or_default();
    let exit = maze.exit.get().map_or(UNKNOWN, |&exit| exit as u32);
    let header: [u32; HEADER] = [maze.start as u32, exit, text.len() as u32];
    let mut bytes = Vec::with_capacity(4 * HEADER + text.len() + maze.cells.len() / 8 + 1);
    bytes.extend_from_slice(header.map(u32::to_le_bytes).as_flattened());
    bytes.extend_from_slice(text.as_bytes());
    // The cells are kept only to find the exit, which must not see the caller's edits.
    if exit == UNKNOWN {
        let gather =
            |eight: &[u8; 8]| (u64::from_le_bytes(*eight).wrapping_mul(GATHER) >> 56) as u8;
        let (eights, rest) = maze.cells.as_chunks();
        let mut last = [0; 8];
        last[..rest.len()].copy_from_slice(rest);
        bytes.extend(eights.iter().map(gather));
        bytes.push(gather(&last));
    }
    bytes
}

/// The maze with no cells yet, and the bits that `spread` turns into them.
pub fn unpack(bytes: &[u8]) -> Option<(Maze, &[u8])> {
    let (header, rest) = bytes.split_at_checked(4 * HEADER)?;
    let word = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]) as usize;
    let (text, bits) = rest.split_at_checked(word(2))?;
    let options: Options = str::from_utf8(text).ok()?.parse().ok()?;
    let layout = Layout::of(&options);
    let exit = if word(1) == UNKNOWN as usize { Default::default() } else { word(1).into() };
    Some((Maze { layout, cells: Vec::new(), start: word(0), exit, options: Some(options) }, bits))
}

pub fn spread(bits: &[u8], cell_count: usize) -> Vec<u8> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let spread = |&byte: &u8| {
        let one_bit_each = (u64::from(byte) * ONES) & 0x8040_2010_0804_0201;
        ((one_bit_each + 0x7f * ONES) >> 7 & ONES).to_le_bytes()
    };
    let mut cells = bits.iter().map(spread).collect::<Vec<_>>().into_flattened();
    cells.resize(cell_count, crate::WALL);
    cells
}
