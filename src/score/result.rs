//! What one finished game adds to the score.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::level::Level;

/// Tells one game from every other, so that it is counted exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(String);

impl GameId {
    /// Never derived from `--seed`: two runs with one seed play two games.
    pub fn fresh() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()))
    }
}

/// A line of the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Row {
    /// The user, at dominoes.
    Domino,
    /// A person, at four in a row.
    Player(String),
    /// The machine, at four in a row.
    Machine(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: GameId,
    pub rows: Vec<(Row, Outcome)>,
}
