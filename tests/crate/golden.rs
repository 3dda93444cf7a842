//! What each seed, link and saved file gives. `tests/node/golden.test.js` checks the same lines
//! against the wasm. Released lines never change.

use maze_animator::{Algorithm, EndlessOptions, Maze, Scene, endless, parse};

use crate::support::*;

const GOLDEN: &str = include_str!("../fixtures/golden.txt");

fn words_of(maze: &Maze) -> Vec<u32> {
    let ends =
        [maze.cols(), index(maze, maze.start()), index(maze, maze.exit())].map(|word| word as u32);
    ends.into_iter().chain(maze.cells().iter().map(|&cell| cell.into())).collect()
}

/// The role and value that each cell shows at a link's step.
fn picture_of(link: &str) -> Vec<u32> {
    let mut animator = link.parse::<Scene>().unwrap().animators().unwrap().remove(0);
    let (step, mut picture) = (animator.step(), vec![1; animator.maze().cells().len()]);
    animator.seek(0);
    animator.advance(step).iter().for_each(|&[cell, paint]| picture[cell as usize] = paint);
    picture
}

/// FNV-1a over what a line stands for.
fn hash(subject: &str) -> String {
    let words = match subject.split_once('=').unwrap() {
        ("v", _) => picture_of(subject),
        ("file", name) => words_of(
            &parse(&std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()).unwrap(),
        ),
        ("endless", seed) => endless(&EndlessOptions::new().seed(seed))
            .unwrap()
            .take(999)
            .flatten()
            .map(u32::from)
            .collect(),
        _ => words_of(&make(subject)),
    };
    format!(
        "{:08x}",
        words
            .into_iter()
            .fold(0x811c_9dc5_u32, |hash, word| (hash ^ word).wrapping_mul(0x0100_0193))
    )
}

#[test]
fn every_seed_link_and_file_gives_what_it_always_has() {
    let now = |line: &str| format!("{} {}", hash(&line[9..]), &line[9..]);
    let changed: Vec<String> = GOLDEN.lines().filter(|&line| now(line) != line).map(now).collect();
    assert!(changed.is_empty(), "these now give:\n{}", changed.join("\n"));
}

#[test]
fn every_algorithm_has_a_recorded_maze() {
    for algorithm in Algorithm::ALL {
        let query = format!("algorithm={algorithm}&seed=42");
        let line = format!("{} {query}", hash(&query));
        assert!(GOLDEN.lines().any(|known| known == line), "add to golden.txt: {line}");
    }
}

#[test]
fn saved_json_opens_whole() {
    for name in ["dungeon.json", "hex-mask.json", "drawing.json"] {
        let saved = std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap();
        let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
        assert_eq!(as_value(&parse(&saved).unwrap().to_json()), as_value(&saved), "{name}");
    }
}
