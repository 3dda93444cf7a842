//! The one error type.

use std::fmt;

/// Why a call was refused. The message names the option or line, and what is allowed.
///
/// ```
/// use maze_animator::{Error, Options, generate};
///
/// let error = generate(&Options::new().width(0)).unwrap_err();
/// assert!(matches!(error, Error::Range(_)));
/// assert_eq!(error.to_string(), "width must be a whole number from 1 to 1,048,576; got 0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A value of the right type that is not allowed.
    Range(String),
    /// A value of the wrong type, or an option that does not exist or apply.
    Type(String),
    /// Text that is not a maze.
    Syntax(String),
    /// A solver stopped though a route exists, as a wall follower does when it circles an island.
    GaveUp(String),
}

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Range(message)
        | Self::Type(message)
        | Self::Syntax(message)
        | Self::GaveUp(message)) = self;
        out.write_str(message)
    }
}

impl std::error::Error for Error {}

/// `1048576` as `1,048,576`.
pub(crate) fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    let mut at = digits.len();
    while at > 3 {
        at -= 3;
        digits.insert(at, ',');
    }
    digits
}
