//! The grid of every shape but squares: neighbours by table.

use super::tiling::{MOST_SIDES, Place, Tiling};
use super::{FLOOR, Grid, each_side, value_at};

/// How far away a cell's neighbours are. Cells that lie alike share one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pattern {
    beside: [i32; MOST_SIDES],
    across: [i32; MOST_SIDES],
    back: [u8; MOST_SIDES],
    sides: u8,
}

#[derive(Debug)]
pub struct Mesh {
    /// By cell. The first pattern has no sides.
    pattern_of: Vec<u16>,
    patterns: Vec<Pattern>,
}

impl Mesh {
    pub fn new(tiling: Tiling) -> Self {
        let (cols, rows) = tiling.cells();
        let mut mesh =
            Self { pattern_of: vec![0; cols * rows], patterns: vec![Pattern::default()] };
        for y in 0..tiling.height {
            let count = tiling.rooms_in_row(y);
            // Away from an edge or a doubling ring, a row lies like the one two above it.
            if y >= 3 && tiling.rooms_in_row(y - 3) == count && tiling.rooms_in_row(y + 1) == count
            {
                for first in [(2 * y - 1) * cols, 2 * y * cols] {
                    let model = first - 4 * cols;
                    mesh.pattern_of.copy_within(model..model + cols.min(2 * count), first);
                }
            } else {
                (0..count).for_each(|x| mesh.add_room(tiling, (x, y)));
            }
        }
        mesh
    }

    /// Adds a room, and its passages to the rooms before it.
    fn add_room(&mut self, tiling: Tiling, place @ (x, y): Place) {
        let index = |(column, row): Place| (row * tiling.cells().0 + column) as i32;
        let (room, mut pattern) = (index((2 * x, 2 * y)), Pattern::default());
        for side in 0..MOST_SIDES {
            let Some(next) = tiling.neighbour(place, side) else { continue };
            let (passage, beyond) =
                (index(tiling.passage(place, next)), index((2 * next.0, 2 * next.1)));
            pattern.sides |= 1 << side;
            (pattern.beside[side], pattern.across[side]) = (passage - room, beyond - room);
            // A passage's side 0 faces its earlier room, and side 1 its later.
            pattern.back[side] = u8::from(room > beyond);
            if room > beyond {
                let mut between = Pattern { sides: 0b11, ..Pattern::default() };
                [between.beside[0], between.beside[1]] = [beyond - passage, room - passage];
                [between.back[0], between.back[1]] =
                    [tiling.side_facing(next, place) as u8, side as u8];
                self.assign(passage, between);
            }
        }
        self.assign(room, pattern);
    }

    fn assign(&mut self, cell: i32, pattern: Pattern) {
        // Looking back this far keeps the largest circle's patterns within 16 bits.
        let recent = self.patterns.len().saturating_sub(32)..self.patterns.len();
        let index =
            recent.rev().find(|&index| self.patterns[index] == pattern).unwrap_or_else(|| {
                self.patterns.push(pattern);
                self.patterns.len() - 1
            });
        self.pattern_of[cell as usize] = index as u16;
    }

    #[inline]
    fn pattern(&self, cell: usize) -> &Pattern {
        &self.patterns[usize::from(self.pattern_of[cell])]
    }
}

impl Grid for &Mesh {
    const SIDES: usize = MOST_SIDES;

    #[inline]
    fn is_square(self) -> bool {
        false
    }

    #[inline]
    fn beside(self, cell: usize, side: usize) -> usize {
        cell.wrapping_add_signed(self.pattern(cell).beside[side] as isize)
    }

    #[inline]
    fn across(self, room: usize, side: usize) -> usize {
        room.wrapping_add_signed(self.pattern(room).across[side] as isize)
    }

    #[inline]
    fn back(self, cell: usize, side: usize) -> usize {
        self.pattern(cell).back[side].into()
    }

    #[inline]
    fn around(self, cells: &[u8], room: usize, test: impl Fn(u8) -> bool) -> u8 {
        let (pattern, mut passing) = (self.pattern(room), 0);
        for (side, &offset) in pattern.across.iter().enumerate() {
            passing |=
                u8::from(test(value_at(cells, room.wrapping_add_signed(offset as isize)))) << side;
        }
        passing & pattern.sides
    }

    fn ways(self, cells: &[u8]) -> Vec<u8> {
        let mut ways = vec![0; cells.len()];
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == FLOOR) {
            for side in each_side(self.pattern(cell).sides) {
                ways[cell] |= u8::from(cells[self.beside(cell, side)] == FLOOR) << side;
            }
        }
        ways
    }
}
