#![no_main]

use maze_animator::parse;
use maze_animator_fuzz::use_maze;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(maze) = parse(text) else { return };
    if !text.contains('{') {
        assert_eq!(parse(&maze.to_text().unwrap()).unwrap().cells(), maze.cells());
    }
    use_maze(&maze);
});
