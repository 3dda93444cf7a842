//! Generates, solves and animates mazes.
//!
//! ```
//! use maze_animator::{Algorithm, MazeAnimator, Options, generate};
//!
//! let options = Options::new().algorithm(Algorithm::Prim).seed(42);
//! let maze = generate(&options)?;
//! let route = maze.solve().expect("a generated maze has a route");
//! println!("{} cells from {} to {}", route.cells().len(), maze.start(), maze.exit());
//!
//! for event in MazeAnimator::new(&options)? {
//!     println!("paint ({}, {}) as {}", event.x, event.y, event.role);
//! }
//! # Ok::<(), maze_animator::Error>(())
//! ```

// Parts of the crate serve only some of the bindings. The build with all of them checks for dead code.
#![cfg_attr(
    not(all(
        feature = "wasm-library",
        feature = "wasm-stage",
        feature = "wasm-export",
        target_arch = "wasm32"
    )),
    allow(dead_code, unused_imports)
)]

mod animate;
mod booklet;
mod error;
#[cfg(feature = "export")]
pub mod export;
mod format;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod game;
mod generate;
mod grid;
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), path = "wasm/host.rs")]
mod host;
mod language;
pub mod limits;
mod maze;
mod options;
mod paint;
mod rng;
mod scene;
mod solve;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod wasm;

pub use animate::{Animation, Event, MazeAnimator, Pace, Role};
pub use booklet::booklet;
pub use error::{Error, Result};
pub use format::{TextOptions, parse};
pub use generate::{Algorithm, Difficulty, Endless, EndlessOptions, Pick, endless, generate};
pub use grid::{FLOOR, Mask, Point, Shape, WALL};
pub use language::Language;
pub use maze::{Chamber, Graph, Maze, Stats};
pub use options::{Exit, Options};
pub use paint::{Palette, Screen, Theme};
pub use rng::Seed;
pub use scene::{Scene, View};
pub use solve::{Route, SolveOptions, Solver};

/// Runs the manual's Rust examples.
#[cfg(all(doctest, feature = "export"))]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

/// Whether this is the build inside the embed script, which trades speed and extras for size.
const IS_EMBED: bool =
    cfg!(all(feature = "wasm-stage", not(feature = "wasm-library"), target_arch = "wasm32"));
