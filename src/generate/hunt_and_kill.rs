use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::prelude::*;

pub static ABOUT: About = About {
    label: Phrase("Hunt-and-Kill", "헌트 앤 킬"),
    description: described(
        "Digs on until stuck, then hunts from the top for a new place: long corridors, no stack.",
        "막힐 때까지 파고, 위에서부터 새로 시작할 방을 찾습니다. 스택 없이 긴 복도가 생깁니다.",
    ),
    ..About::PLAIN
};

static HUNT: Phrase = Phrase(
    "Stuck; the hunt finds {room}, the first unvisited room beside the maze",
    "막혔습니다. 미로에 맞닿은 첫 번째 새 방인 {room} 방을 찾아 잇습니다",
);

pub fn carve<G: Grid, R: Recorder>(mut site: Site<G, R>) {
    let grid = site.grid;
    let mut hunter = Hunter::default();
    let mut room = site.begin();
    loop {
        let unvisited = site.unvisited_around(room);
        if hunter.has_passed_any {
            each_side(unvisited).for_each(|side| hunter.notice(grid.across(room, side)));
        }
        if unvisited != 0 {
            let side = site.rng.side(unvisited);
            let next = site.dig(room, side);
            site.explain(|tape| tape.focus(next));
            site.step(&super::dfs::DIG, room, next);
            room = next;
        } else if let Some((found, visited)) = hunter.hunt(grid, site.cells) {
            room = found;
            let side = site.rng.side(visited);
            site.open(grid.beside(room, side));
            site.open(room);
            site.explain(|tape| tape.focus(room));
            site.step(&HUNT, room, 0);
        } else {
            return;
        }
    }
}

/// Finds what a scan from the top would, but reads each cell once in all.
#[derive(Default)]
struct Hunter {
    scanned: usize,
    /// Whether the scan has gone by a room that was not yet beside the maze.
    has_passed_any: bool,
    /// Those of them that the maze has reached since.
    reached: BinaryHeap<Reverse<usize>>,
}

impl Hunter {
    fn notice(&mut self, room: usize) {
        if room < self.scanned {
            self.reached.push(Reverse(room));
        }
    }

    /// The first unvisited room beside the maze, and its sides that face the maze.
    #[inline]
    fn hunt<G: Grid>(&mut self, grid: G, cells: &[u8]) -> Option<(usize, u8)> {
        loop {
            let room = match self.reached.pop() {
                Some(Reverse(room)) => room,
                None => {
                    self.scanned +=
                        1 + cells[self.scanned..].iter().position(|&value| value == UNVISITED)?;
                    self.scanned - 1
                }
            };
            let visited = grid.around(cells, room, |value| value == FLOOR);
            if cells[room] == UNVISITED && visited != 0 {
                return Some((room, visited));
            }
            self.has_passed_any = true;
        }
    }
}
