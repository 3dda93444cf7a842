//! The macro behind the table of algorithms.

/// Turns rows of `Variant = "name" in file, needs Kind` into the `Algorithm` enum and its dispatch.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $Variant:ident = $name:literal in $file:ident, needs $Needs:ident;)*) => {
        $(pub(crate) mod $file;)*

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

            fn carve(plan: &Plan, cells: &mut [u8]) {
                match plan.algorithm {
                    $(Self::$Variant => algorithms!(@carve $Needs $file, plan, cells),)*
                }
            }

            fn record(plan: &Plan, cells: &mut [u8], tape: &mut Tape) {
                match plan.algorithm {
                    $(Self::$Variant => {
                        $file::carve(Site::new(plan, algorithms!(@grid $Needs plan), cells, tape))
                    })*
                }
            }
        }
    };
    (@carve $Needs:ident $file:ident, $plan:ident, $cells:ident) => {
        apart(|| $file::carve(Site::new($plan, $plan.layout.square, $cells, Silent)))
    };
    (@grid Neighbours $plan:ident) => { &$plan.layout };
    (@grid Rows $plan:ident) => { $plan.layout.square };
}

/// Keeps a loop in a function of its own, where a browser finds registers for all of it.
#[inline(never)]
pub(crate) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub(super) use algorithms;
