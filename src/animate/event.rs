//! Events, and the roles that they paint.

use crate::language::Phrase;
use crate::options::choice;
use crate::{Language, Point};

choice! {
    /// What a painted cell means. A role is never a colour: see [`Palette`](crate::Palette).
    pub enum Role {
        /// Open ground.
        Floor = "floor",
        /// Solid ground.
        Wall = "wall",
        /// Where the route begins.
        Start = "start",
        /// Where the route ends.
        Exit = "exit",
        /// On the route.
        Path = "path",
        /// Where the algorithm is working now.
        Current = "current",
        /// On the way back to the start, or still active.
        Stack = "stack",
        /// Waiting to be tried.
        Frontier = "frontier",
        /// In the set that the event's value names.
        Set = "set",
        /// In Sidewinder's current run.
        Run = "run",
        /// In the chamber being split.
        Chamber = "chamber",
        /// On a walk that is not final yet.
        Walk = "walk",
        /// On a loop that a walk has just erased.
        Erased = "erased",
        /// Already searched.
        Visited = "visited",
        /// A dead end that has been filled in.
        Filled = "filled",
        /// As many steps from the start as the event's value says.
        Distance = "distance",
    }
}

impl Role {
    /// The role's name in a legend.
    pub fn label(self, language: Language) -> &'static str {
        match self {
            Self::Floor => Phrase("Floor", "바닥"),
            Self::Wall => Phrase("Wall", "벽"),
            Self::Start => Phrase("Start", "출발"),
            Self::Exit => Phrase("Exit", "출구"),
            Self::Path => Phrase("Route", "경로"),
            Self::Current => Phrase("Current", "현재 칸"),
            Self::Stack => Phrase("Still active", "진행 중"),
            Self::Frontier => Phrase("Frontier", "경계"),
            Self::Set => Phrase("Sets", "집합"),
            Self::Run => Phrase("Run", "구간"),
            Self::Chamber => Phrase("Chamber", "구역"),
            Self::Walk => Phrase("Walk", "걸은 길"),
            Self::Erased => Phrase("Erased loop", "지운 고리"),
            Self::Visited => Phrase("Visited", "방문함"),
            Self::Filled => Phrase("Filled dead end", "메운 막다른 길"),
            Self::Distance => Phrase("Near to far", "가까운 곳에서 먼 곳"),
        }
        .get(language)
    }

    /// The second word of a packed event.
    #[inline]
    pub(crate) fn with_value(self, value: usize) -> u32 {
        (value as u32) << 8 | self as u32
    }

    #[inline]
    pub(crate) fn of(paint: u32) -> Self {
        Self::ALL[paint as u8 as usize % Self::ALL.len()]
    }
}

/// "Paint this cell in this role."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The cell's index.
    pub cell: u32,
    /// The cell's column.
    pub x: u32,
    /// The cell's row.
    pub y: u32,
    /// What the cell means now.
    pub role: Role,
    /// Which set, or how far; otherwise 0.
    pub value: u32,
}

impl Event {
    pub(super) fn unpack([cell, paint]: [u32; 2], cols: usize) -> Self {
        let Point { x, y } = Point::of(cell as usize, cols);
        Self { cell, x, y, role: Role::of(paint), value: paint >> 8 }
    }
}
