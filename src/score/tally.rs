//! Wins, losses and draws.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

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

    /// A win is two halves and a draw one.
    pub fn halves(self) -> u8 {
        self as u8
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Loss => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }

    pub fn absorb(&mut self, other: &Self) {
        self.wins = self.wins.saturating_add(other.wins);
        self.losses = self.losses.saturating_add(other.losses);
        self.draws = self.draws.saturating_add(other.draws);
    }
}
