//! A tally of wins, losses and draws, and what one finished game adds to the score.

use serde::{Deserialize, Serialize};

use crate::common::{GameId, Level, Name, Outcome, or_default};
use crate::conecta4::rules::{Game, Player, Strength};
use crate::domino::record::SavedGame;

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

impl GameResult {
    /// `None` until the game or the whole match is over. A hand adds nothing of its own.
    pub fn of_domino(saved: &SavedGame) -> Option<Self> {
        let outcome = saved.final_outcome()?;
        let rows = if saved.hand_number().is_some() {
            vec![Row::Match]
        } else {
            let name = saved.player.as_ref().map_or("", Name::as_str);
            let mut rows = vec![Row::Domino, Row::DominoPlayer(name.into())];
            rows.extend(saved.level.map(Row::DominoLevel));
            rows
        };
        let rows = rows.into_iter().map(|row| (row, outcome)).collect();
        Some(Self { id: saved.id.clone(), rows })
    }

    /// `None` unless the game is over and counts.
    pub fn of_conecta4(game: &Game) -> Option<Self> {
        let rows = game.players.iter().map(|player| match player {
            Player::Person(name) => Row::Player(name.as_str().to_owned()),
            Player::Machine(Strength::Level(level)) => Row::Machine(*level),
            Player::Machine(Strength::Ladder(_)) => Row::Ladder,
        });
        let mut rows = Vec::from_iter(rows.zip(game.scored_outcomes()?));
        rows.retain(|(row, _)| *row != Row::Player(Name::erased().as_str().into()));
        (!game.has_one_person_twice()).then(|| Self { id: game.id.clone(), rows })
    }
}
