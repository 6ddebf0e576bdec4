//! What one finished game adds to the score.

use serde::{Deserialize, Serialize};

use crate::common::{GameId, Level, Outcome};

/// A line of the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Row {
    /// The user, in single games of dominoes.
    Domino,
    /// The user, in single games at one level.
    #[serde(rename = "domino_level")]
    DominoLevel(Level),
    /// One player, in single games. The name is empty for the unnamed player.
    #[serde(rename = "domino_player")]
    DominoPlayer(String),
    /// The user, in matches to 100.
    Match,
    /// A person, at four in a row.
    Player(String),
    /// The machine, at four in a row.
    Machine(Level),
    /// The machine on the ladder. The person in the same result goes up or down a rung.
    Ladder,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: GameId,
    pub rows: Vec<(Row, Outcome)>,
}
