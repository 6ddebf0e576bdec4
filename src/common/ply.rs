//! The number of a move.

use std::fmt;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// A move's number as it is stored, shown and typed, counted from 1. Four in a row counts the discs
/// of both players. Dominoes counts the user's plays, and no draw or pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ply(pub usize);

impl Ply {
    pub const FIRST: Self = Self(1);
    /// Later than any move, so the position before it is the one on the table.
    pub const UNPLAYED: Self = Self(usize::MAX);

    /// 1, 2, 3 and so on, to number a game's moves with `zip`.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map(Self)
    }

    /// How many numbered moves come before this one.
    pub fn earlier_moves(self) -> usize {
        self.0.saturating_sub(1)
    }
}

impl Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
