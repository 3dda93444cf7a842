//! Checks options against each other and the limits, and fills in the defaults.

use super::applies::check_applies;
use super::{Exit, Options, check};
use crate::error::grouped;
use crate::grid::Layout;
use crate::limits::{MAP_CELLS_A_ROOM, MAX_ANIMATED_ROOMS, MAX_ROOMS};
use crate::{Algorithm, Error, Point, Result, Seed};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Generate,
    Animate,
    /// The maze exists already, so how long it would take to make does not matter.
    Reopen,
}

impl Purpose {
    /// Checks a count of rooms or, for a map, of cells. `size` says what gives that count.
    pub fn check_size(self, size: &dyn Fn() -> String, count: u64, is_map: bool) -> Result<()> {
        let (rooms, verb) = match self {
            Self::Generate | Self::Reopen => (MAX_ROOMS, "generate"),
            Self::Animate => (MAX_ANIMATED_ROOMS, "animate"),
        };
        let (limit, unit) =
            if is_map { (MAP_CELLS_A_ROOM * rooms, "cells") } else { (rooms, "rooms") };
        if count <= limit.into() {
            return Ok(());
        }
        let (size, count, limit) = (size(), grouped(count), grouped(limit.into()));
        Err(Error::Range(format!("{size} is {count} {unit}; the most to {verb} is {limit}")))
    }
}

/// A request that is known to be possible.
pub(crate) struct Plan {
    /// Enough to make the same maze again.
    pub options: Options,
    pub purpose: Purpose,
    pub algorithm: Algorithm,
    pub layout: Layout,
    pub start: usize,
    /// What the seed comes down to.
    pub key: u64,
}

impl Plan {
    pub fn new(options: &Options, purpose: Purpose) -> Result<Self> {
        check(options)?;
        let mut options = options.clone();
        let algorithm = *options.algorithm.get_or_insert_default();
        check_applies(&options, algorithm)?;
        let key = options.seed.get_or_insert_with(Seed::random).key();
        let (names, across, down) = match algorithm.is_map() {
            true => {
                (["cols", "rows"], *options.cols.get_or_insert(51), *options.rows.get_or_insert(31))
            }
            false => (
                ["width", "height"],
                *options.width.get_or_insert(26),
                *options.height.get_or_insert(16),
            ),
        };
        let size = || format!("{} {across} × {} {down}", names[0], names[1]);
        purpose.check_size(&size, u64::from(across) * u64::from(down), algorithm.is_map())?;
        let layout = Layout::of(&options);
        let start = match options.start {
            Some(point) => room_at(&layout, "start", point)?,
            None => layout.room_cell(0, 0),
        };
        if let Some(Exit::At(point)) = options.exit {
            room_at(&layout, "exit", point)?;
        }
        let plan = Self { options, purpose, algorithm, layout, start, key };
        if purpose != Purpose::Reopen {
            (algorithm.about().check)(&plan)?;
        }
        Ok(plan)
    }

    /// The least number of steps from a map's player to its boss. They never share a cell.
    pub fn min_distance(&self) -> usize {
        let default = (self.layout.cols + self.layout.rows) / 4;
        self.options.min_distance.map_or(default, |steps| steps.max(1) as usize)
    }

    /// Checks a map that needs `smallest` cells a side and has an outer wall `border` cells thick.
    pub fn check_map(&self, smallest: usize, border: usize) -> Result<()> {
        let (algorithm, Layout { cols, rows, .. }) = (self.algorithm, &self.layout);
        for (name, &count) in [("cols", cols), ("rows", rows)] {
            if count < smallest {
                let message =
                    format!("{name} must be at least {smallest} for {algorithm}; got {count}");
                return Err(Error::Range(message));
            }
        }
        let (wanted, most) = (self.min_distance(), cols + rows - 2 - 4 * border);
        if wanted <= most {
            return Ok(());
        }
        Err(Error::Range(format!(
            "minDistance must be at most {most} for {algorithm} on {cols}×{rows} cells; got {wanted}. \
            Lower it, or raise cols or rows"
        )))
    }
}

/// Only a room is floor whatever the seed, so only a room can be a start or an exit.
fn room_at(layout: &Layout, name: &str, point: Point) -> Result<usize> {
    let cell = layout.cell_at(name, point)?;
    if layout.is_room(cell) {
        return Ok(cell);
    }
    let parity = if layout.margin == 0 { "even" } else { "odd, as there is a border" };
    Err(Error::Range(format!("{name} must be a room, where x and y are {parity}; got {point}")))
}
