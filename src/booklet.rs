//! A run of mazes for printing.

use crate::error::grouped;
use crate::limits::{MAX_BOOKLET_MAZES, MAX_DRAWN_ROOMS};
use crate::options::{Plan, Purpose};
use crate::{Error, Exit, Maze, Options, Result, Seed, generate};

/// `count` different mazes that end on the outline, unless the options say otherwise.
///
/// With seed `42` their seeds are `42-1`, `42-2` and so on. A single maze keeps the seed as it is.
///
/// ```
/// use maze_animator::{Options, booklet};
///
/// assert_eq!(booklet(&Options::new().seed(42), 3)?[2].seed(), Some(&"42-3".into()));
/// # Ok::<(), maze_animator::Error>(())
/// ```
pub fn booklet(options: &Options, count: u32) -> Result<Vec<Maze>> {
    plan_booklet(options, count)?.iter().map(generate).collect()
}

pub(crate) fn plan_booklet(options: &Options, count: u32) -> Result<Vec<Options>> {
    let Plan { mut options, algorithm, layout, .. } = Plan::new(options, Purpose::Generate)?;
    check_booklet(count as usize, u64::from(count) * layout.node_count() as u64)?;
    if !algorithm.is_map() {
        options.exit.get_or_insert(Exit::Outline);
    }
    let seed = options.seed.as_ref().map(Seed::to_string).unwrap_or_default();
    let numbered = |number| if count == 1 { seed.clone() } else { format!("{seed}-{number}") };
    Ok((1..=count).map(|number| options.clone().seed(numbered(number).as_str())).collect())
}

pub(crate) fn check_booklet(count: usize, rooms: u64) -> Result<()> {
    if !(1..=MAX_BOOKLET_MAZES as usize).contains(&count) {
        let most = grouped(MAX_BOOKLET_MAZES.into());
        return Err(Error::Range(format!(
            "a booklet's count must be from 1 to {most} mazes; got {count}"
        )));
    } else if rooms > MAX_DRAWN_ROOMS.into() {
        let (rooms, most) = (grouped(rooms), grouped(MAX_DRAWN_ROOMS.into()));
        return Err(Error::Range(format!(
            "a booklet must have at most {most} rooms in all; got {rooms}"
        )));
    }
    Ok(())
}
