#![no_main]

use maze_animator::{Mask, Options, Shape, generate};
use maze_animator_fuzz::is_small;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mask) = text.parse::<Mask>() else { return };
    let mut options = Options::new().shape(Shape::ALL[text.len() % 3]).mask(mask.clone()).seed(1);
    options.width = (text.len() % 2 == 0).then_some(text.len() as u32 % 23 + 1);
    if let Some(Ok(maze)) = is_small(&options).then(|| generate(&options)) {
        assert_eq!(mask.to_string().parse(), Ok(mask));
        let graph = maze.graph();
        assert_eq!(graph.links.len() + 1, graph.cells.len());
    }
});
