//! The largest sizes allowed. A refusal depends on the options alone.

/// The most rooms in a generated maze.
pub const MAX_ROOMS: u32 = 1 << 24;

/// The most rooms in an animated maze.
pub const MAX_ANIMATED_ROOMS: u32 = 1 << 20;

/// The most rooms along one side.
pub const MAX_SIDE: u32 = 1 << 20;
