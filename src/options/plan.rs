//! Checks options against each other and the limits, and fills in the defaults.

use super::{Exit, Options, check};
use crate::error::grouped;
use crate::grid::Layout;
use crate::limits::{MAX_ANIMATED_ROOMS, MAX_ROOMS};
use crate::{Algorithm, Error, Point, Result, Seed};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Generate,
    Animate,
}

impl Purpose {
    fn check_rooms(self, size: impl Fn() -> String, rooms: u64) -> Result<()> {
        let (limit, verb) = match self {
            Self::Generate => (MAX_ROOMS, "generate"),
            Self::Animate => (MAX_ANIMATED_ROOMS, "animate"),
        };
        if rooms <= limit.into() {
            return Ok(());
        }
        let (size, rooms, limit) = (size(), grouped(rooms), grouped(limit.into()));
        Err(Error::Range(format!("{size} is {rooms} rooms; the most to {verb} is {limit}")))
    }
}

/// A request that is known to be possible.
pub(crate) struct Plan {
    /// Enough to make the same maze again.
    pub options: Options,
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
        let key = options.seed.get_or_insert_with(Seed::random).key();
        let (width, height) = (*options.width.get_or_insert(26), *options.height.get_or_insert(16));
        let size = || format!("width {width} × height {height}");
        purpose.check_rooms(size, u64::from(width) * u64::from(height))?;
        let layout = Layout::of(&options);
        let start = match options.start {
            Some(point) => room_at(&layout, "start", point)?,
            None => layout.room_cell(0, 0),
        };
        if let Some(Exit::At(point)) = options.exit {
            room_at(&layout, "exit", point)?;
        }
        Ok(Self { options, algorithm, layout, start, key })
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
