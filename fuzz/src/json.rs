#![no_main]

use maze_animator::parse;
use maze_animator_fuzz::{has_small_numbers, use_maze};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Beginning as a saved maze does gets every input past the first checks.
    let saved = format!("{{\"format\":\"maze-animator\",\"version\":1,{text}");
    if let Some(Ok(maze)) = has_small_numbers(text).then(|| parse(&saved)) {
        use_maze(&maze);
    }
});
