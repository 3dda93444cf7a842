//! What each seed gives. `tests/node/golden.test.js` checks the same file against the wasm.

use maze_animator::{Algorithm, Maze};

use crate::support::*;

const GOLDEN: &str = include_str!("../fixtures/golden.txt");

/// FNV-1a over the size, the start, the exit and the cells.
fn hash(maze: &Maze) -> String {
    let ends = [maze.cols(), index(maze, maze.start()), index(maze, maze.exit())];
    let words = ends.into_iter().chain(maze.cells().iter().map(|&cell| cell.into()));
    let hash =
        words.fold(0x811c_9dc5_u32, |hash, word| (hash ^ word as u32).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

#[test]
fn every_seed_gives_its_recorded_maze() {
    let now = |line: &str| format!("{} {}", hash(&make(&line[9..])), &line[9..]);
    let changed: Vec<String> = GOLDEN.lines().filter(|&line| now(line) != line).map(now).collect();
    assert!(changed.is_empty(), "these now give:\n{}", changed.join("\n"));
}

#[test]
fn every_algorithm_has_a_recorded_maze() {
    for algorithm in Algorithm::ALL {
        let query = format!("algorithm={algorithm}&seed=42");
        let line = format!("{} {query}", hash(&make(&query)));
        assert!(GOLDEN.lines().any(|known| known == line), "add to golden.txt: {line}");
    }
}
