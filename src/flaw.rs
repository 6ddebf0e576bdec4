//! Why a value in a file is refused.

use std::fmt::{self, Display};

/// The last five are the ways in which a game is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Negative,
    NotACount,
    /// The object lacks this key.
    Missing(&'static str),
    Repeated,
    Unexpected,
    Deal,
    Board,
    Players,
    Standing,
    /// The place in the stored list of moves, counted from 1.
    Move(usize),
}

/// Serde asks for this text, and no player sees it: `session` words each flaw.
impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored value is not valid")
    }
}

impl std::error::Error for Flaw {}

impl serde::de::Error for Flaw {
    fn custom<T: Display>(_message: T) -> Self {
        Self::Unexpected
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key)
    }
}
