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

/// Some of the moves of one game. No game has a move 64, so a file's larger numbers are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Ply>", into = "Vec<Ply>")]
pub struct PlySet(u64);

impl PlySet {
    pub fn insert(&mut self, ply: Ply) {
        self.0 |= Self::bit(ply);
    }

    pub fn contains(self, ply: Ply) -> bool {
        self.0 & Self::bit(ply) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_superset(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Moves every ply that is later than `ply` to `other`.
    pub fn move_later_ones(&mut self, ply: Ply, other: &mut Self) {
        let later = self.0 & (u64::MAX << (ply.0 + 1));
        self.0 &= !later;
        other.0 |= later;
    }

    fn bit(ply: Ply) -> u64 {
        if ply.0 < 64 { 1 << ply.0 } else { 0 }
    }
}

impl From<Vec<Ply>> for PlySet {
    fn from(plies: Vec<Ply>) -> Self {
        Self(plies.into_iter().fold(0, |bits, ply| bits | Self::bit(ply)))
    }
}

impl From<PlySet> for Vec<Ply> {
    fn from(set: PlySet) -> Self {
        Ply::all().take(63).filter(|&ply| set.contains(ply)).collect()
    }
}
