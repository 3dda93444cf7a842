//! Prints a dungeon with its route, and puts a chest in the chamber farthest from the player.
//!
//! Run it with `cargo run --example dungeon`, and add a seed to get the same one again.

use maze_animator::{Algorithm, Chamber, Options, Result, Seed, TextOptions, generate};

fn main() -> Result<()> {
    let seed = std::env::args().nth(1).map_or_else(Seed::random, |text| text.as_str().into());
    let map = generate(&Options::new().algorithm(Algorithm::Rooms).seed(seed.clone()))?;
    println!("{}", map.to_text_with(&TextOptions::new().route(true))?);

    let steps = map.distances(map.start())?;
    let steps_to = |chamber: &&Chamber| steps[chamber.y as usize * map.cols() + chamber.x as usize];
    if let Some(far) = map.chambers().iter().max_by_key(steps_to) {
        println!(
            "Seed {seed}. The chest is at ({},{}), {} steps away.",
            far.x,
            far.y,
            steps_to(&far)
        );
    }
    Ok(())
}
