#![no_main]

use maze_animator::{Options, generate};
use maze_animator_fuzz::{is_small, use_maze};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(options) = text.parse::<Options>() else { return };
    assert_eq!(options.to_string().parse().as_ref(), Ok(&options));
    if let Some(Ok(maze)) = is_small(&options).then(|| generate(&options)) {
        assert!(maze.solve().is_some());
        assert_eq!(generate(maze.options().unwrap()).as_ref(), Ok(&maze));
        use_maze(&maze);
    }
});
