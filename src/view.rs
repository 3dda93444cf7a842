//! The options of the page and the embed that do not change the animation.

use crate::Theme;
use crate::options::options;

options! {
    pub struct View {
        theme: Theme = "theme",
        /// Whether the finished maze can be walked, with its route hidden.
        playable: bool = "playable",
        /// A multiple of the normal pace.
        speed: f64 = "speed" in (0.01, 100),
    }
}
