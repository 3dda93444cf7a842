//! Which options go with which algorithm.

use super::{Fields, Options};
use crate::{Algorithm, Error, Result};

const FOR_MAZES: &[&str] = &[
    "algorithm",
    "width",
    "height",
    "seed",
    "start",
    "exit",
    "border",
    "braid",
    "shape",
    "rings",
    "mask",
    "difficulty",
];
const FOR_MAPS: &[&str] = &["algorithm", "cols", "rows", "seed", "minDistance"];

impl Algorithm {
    pub(crate) fn takes(self, option: &str) -> bool {
        let shared = if self.is_map() { FOR_MAPS } else { FOR_MAZES };
        shared.contains(&option) || self.about().options.contains(&option)
    }

    /// The names of the algorithms that pass a test, for a message.
    pub(crate) fn list(test: &dyn Fn(Self) -> bool) -> String {
        let passing = Self::ALL.iter().filter(|&&algorithm| test(algorithm));
        passing.map(|algorithm| algorithm.name()).collect::<Vec<_>>().join(", ")
    }
}

/// Refuses an option that the algorithm would ignore.
pub fn check_applies(options: &Options, algorithm: Algorithm) -> Result<()> {
    let (table, mut stray) = (options.table(), None);
    options.each(&mut |index, _| {
        if !algorithm.takes(table[index].0) {
            stray = stray.or(Some(table[index].0));
        }
    });
    let Some(name) = stray else { return Ok(()) };
    let instead = match name {
        "width" | "height" => "a game map is sized in cells, with cols and rows".into(),
        "cols" | "rows" => "a maze is sized in rooms, with width and height".into(),
        _ => format!("it is for {}", Algorithm::list(&|other| other.takes(name))),
    };
    Err(Error::Type(format!("{name} does not apply to {algorithm}; {instead}")))
}
