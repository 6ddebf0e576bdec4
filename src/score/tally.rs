//! Wins, losses and draws.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use crate::outcome::Outcome;
use crate::storage::Object;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    #[serde(deserialize_with = "count")]
    pub wins: u64,
    #[serde(deserialize_with = "count")]
    pub losses: u64,
    #[serde(deserialize_with = "count")]
    pub draws: u64,
    #[serde(flatten)]
    unknown: Object,
}

/// A whole number that is not negative, also when another program has written it as `3.0`.
fn count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let number = Number::deserialize(deserializer)?;
    let float = number.as_f64().unwrap_or(f64::NAN);
    let whole = (float.fract() == 0.0 && (0.0..1e15).contains(&float)).then_some(float as u64);
    number
        .as_u64()
        .or(whole)
        .ok_or_else(|| D::Error::invalid_value(Unexpected::Float(float), &"a count"))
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
