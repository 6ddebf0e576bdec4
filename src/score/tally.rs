//! Wins, losses and draws.

use serde::Serialize;

use crate::outcome::Outcome;
use crate::storage::{Fields, Part, Unknown};

#[derive(Debug, Default, Serialize)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Tally {
    pub(super) fn new([wins, losses, draws]: [u64; 3]) -> Self {
        Self { wins, losses, draws, unknown: Unknown::default() }
    }

    pub(super) fn read(mut fields: Fields) -> Self {
        let count = |key| fields.take(key).and_then(Part::count).unwrap_or(0);
        let [wins, losses, draws] = ["wins", "losses", "draws"].map(count);
        Self { wins, losses, draws, unknown: fields.into_unknown() }
    }

    /// Whether any count is above that of `other`. A row that is not there has only zeros.
    pub(super) fn exceeds(&self, other: Option<&Self>) -> bool {
        let zeros = Self::default();
        let other = other.unwrap_or(&zeros);
        self.wins > other.wins || self.losses > other.losses || self.draws > other.draws
    }

    pub fn played(&self) -> u64 {
        self.wins.saturating_add(self.losses).saturating_add(self.draws)
    }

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
