//! The macro behind the table of algorithms.

use crate::Chamber;

/// Turns rows of `Variant = "name" in file, needs Kind` into the `Algorithm` enum and its dispatch.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $Variant:ident = $name:literal in $file:ident, needs $Needs:ident;)*) => {
        $(mod $file;)*

        crate::options::choice! {
            /// A way to make a maze.
            ///
            /// ```
            /// use maze_animator::Algorithm;
            ///
            /// assert_eq!("binary-tree".parse(), Ok(Algorithm::BinaryTree));
            /// ```
            pub enum Algorithm { $($(#[$doc])* $Variant = $name,)* }
        }

        impl Algorithm {
            pub(crate) fn about(self) -> &'static About {
                [$(&$file::ABOUT),*][self as usize]
            }

            pub(crate) fn needs(self) -> Needs {
                [$(Needs::$Needs),*][self as usize]
            }

            fn carve(plan: &Plan, cells: &mut [u8]) -> Option<Placement> {
                match plan.algorithm {
                    $(Self::$Variant => algorithms!(@carve $Needs $file, plan, cells),)*
                }
            }

            fn record(plan: &Plan, cells: &mut [u8], tape: &mut Tape) -> Option<Placement> {
                match plan.algorithm {
                    $(Self::$Variant => {
                        let grid = algorithms!(@grid $Needs plan);
                        $file::carve(Site::new(plan, grid, cells, tape)).placement()
                    })*
                }
            }
        }
    };
    (@carve Neighbours $file:ident, $plan:ident, $cells:ident) => {
        match &$plan.layout.mesh {
            Some(mesh) => apart(|| $file::carve(Site::new($plan, &**mesh, $cells, Silent))).placement(),
            None => algorithms!(@carve Rows $file, $plan, $cells),
        }
    };
    (@carve $Needs:ident $file:ident, $plan:ident, $cells:ident) => {
        apart(|| $file::carve(Site::new($plan, $plan.layout.square, $cells, Silent))).placement()
    };
    (@grid Neighbours $plan:ident) => { &$plan.layout };
    (@grid $Needs:ident $plan:ident) => { $plan.layout.square };
}

/// What an algorithm works on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Needs {
    /// Rooms that know their neighbours, in any shape.
    Neighbours,
    /// A whole rectangle of square rooms.
    Rows,
    /// Plain cells, all wall: it makes a game map, and places the start and exit itself.
    Cells,
}

/// Where a game map put things.
pub(crate) struct Placement {
    pub start: usize,
    pub exit: usize,
    pub chambers: Vec<Chamber>,
}

/// What `carve` returns: a game map's placement, or nothing.
pub(super) trait Outcome: Sized {
    fn placement(self) -> Option<Placement> {
        None
    }
}

impl Outcome for () {}

impl Outcome for Placement {
    fn placement(self) -> Option<Placement> {
        Some(self)
    }
}

/// Keeps a loop in a function of its own, where a browser finds registers for all of it.
#[inline(never)]
pub(crate) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub(super) use algorithms;
