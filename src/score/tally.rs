//! Wins, losses and draws.

use serde::{Deserialize, Serialize};

use crate::common::{Outcome, or_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    #[serde(deserialize_with = "or_default")]
    pub wins: u64,
    #[serde(deserialize_with = "or_default")]
    pub losses: u64,
    #[serde(deserialize_with = "or_default")]
    pub draws: u64,
}

impl Tally {
    pub(super) fn new([wins, losses, draws]: [u64; 3]) -> Self {
        Self { wins, losses, draws }
    }

    /// The tally of one game.
    pub(super) fn of(outcome: Outcome) -> Self {
        Self::new([Outcome::Win, Outcome::Loss, Outcome::Draw].map(|each| (each == outcome).into()))
    }

    pub fn played(self) -> u64 {
        self.wins.saturating_add(self.losses).saturating_add(self.draws)
    }

    /// True if any count is above that of `other`.
    pub(super) fn exceeds(self, other: Self) -> bool {
        self.wins > other.wins || self.losses > other.losses || self.draws > other.draws
    }

    pub(super) fn add(&mut self, other: Self) {
        self.wins = self.wins.saturating_add(other.wins);
        self.losses = self.losses.saturating_add(other.losses);
        self.draws = self.draws.saturating_add(other.draws);
    }
}
