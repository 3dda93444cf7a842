//! Opens dead ends into loops, after any algorithm.

use super::prelude::*;
use crate::rng::{Rng, Stream};

static OPEN: Phrase = Phrase(
    "Dead end {room} opens into {next}, which makes a loop",
    "막다른 방 {room}에서 {next} 쪽을 열어 순환을 만듭니다",
);

pub fn braid<R: Recorder>(mut site: Site<&Layout, R>, share: f64) {
    let (grid, blank) = (site.grid, site.grid.blank());
    site.rng = Rng::new(site.plan.key, Stream::Braid);
    site.recorder.record(|tape| tape.settle(site.cells));
    // The walls that a room could open, if it is a dead end.
    let walls_of = |cells: &[u8], room: usize| {
        let sides = grid.around(&blank, room, |value| value == UNVISITED);
        let walls =
            each_side(sides).fold(0, |set, side| set | cells[grid.beside(room, side)] << side);
        if (sides ^ walls).count_ones() == 1 { walls } else { 0 }
    };
    let mut dead_ends = Vec::new();
    grid.each_room(|room| {
        dead_ends.extend((walls_of(site.cells, room) != 0).then_some(room as u32))
    });
    site.rng.shuffle(&mut dead_ends);

    let mut left = (share * dead_ends.len() as f64 + 0.5) as usize;
    // A wall between two dead ends cures both, so the last one wanted looks for another kind first.
    for may_overshoot in [false, true] {
        for room in dead_ends.iter().map(|&room| room as usize) {
            if left == 0 {
                return;
            }
            let walls = walls_of(site.cells, room);
            let cures_two = |&side: &usize| walls_of(site.cells, grid.across(room, side)) != 0;
            let double = each_side(walls).filter(cures_two).fold(0, |set, side| set | 1 << side);
            let choices = if left > 1 || may_overshoot { walls } else { walls & !double };
            if choices != 0 {
                let side = site.rng.side(choices);
                left = left.saturating_sub(1 + usize::from(double >> side & 1));
                site.open(grid.beside(room, side));
                site.step(&OPEN, room, grid.across(room, side));
            }
        }
    }
}
