//! A win, a draw or a loss.

use serde::{Deserialize, Serialize};

/// How a game ended for one player. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    /// The same ending for the other player.
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// The score in half points: 2 for a win, 1 for a draw and 0 for a loss.
    pub fn halves(self) -> u8 {
        self as u8
    }
}
