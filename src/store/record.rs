//! One game or hand, of any kind.

use serde::{Deserialize, Serialize};

use crate::conecta4::rules::Game;
use crate::domino::record::SavedGame;
use crate::random::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Domino,
    Conecta4,
    /// Dominoes to 100.
    Match,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "game", rename_all = "lowercase")]
pub enum Record {
    #[serde(alias = "match")]
    Domino(SavedGame),
    Conecta4(Game),
}

impl Record {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Domino(saved) if saved.hand_number().is_some() => Kind::Match,
            Self::Domino(_) => Kind::Domino,
            Self::Conecta4(_) => Kind::Conecta4,
        }
    }

    pub fn as_domino(&self) -> Option<&SavedGame> {
        if let Self::Domino(saved) = self { Some(saved) } else { None }
    }

    /// The hands of a match share one.
    pub fn id(&self) -> &GameId {
        match self {
            Self::Domino(saved) => &saved.id,
            Self::Conecta4(game) => &game.id,
        }
    }

    /// What tells it from every other game and hand.
    pub fn identity(&self) -> (&GameId, Option<u64>) {
        (self.id(), self.as_domino().and_then(SavedGame::hand_number))
    }

    /// True if the game, or the whole match, is over.
    pub fn has_ended(&self) -> bool {
        match self {
            Self::Domino(saved) => saved.final_outcome().is_some(),
            Self::Conecta4(game) => game.is_over(),
        }
    }

    /// True if `self` has everything that happened in `earlier`, a state of the same game.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Domino(saved), Self::Domino(earlier)) => saved.continues(earlier),
            (Self::Conecta4(game), Self::Conecta4(earlier)) => game.continues(earlier),
            _ => false,
        }
    }
}
