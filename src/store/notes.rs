//! What the coach keeps about a finished game: its judgement, and how its mistakes were practised.

use serde::{Deserialize, Serialize};

use super::record::{Identity, Record};
use crate::ply::Ply;
use crate::random::GameId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    id: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<u64>,
    /// `None` until the game is judged.
    pub report: Option<Report>,
    /// The first try of each visit to each mistake, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tries: Vec<Try>,
}

/// The judgement of the people's own moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The version of the judge that made it.
    pub judge: u64,
    /// The moves in which a mistake was possible.
    pub turns: Vec<Ply>,
    /// The worst first.
    pub mistakes: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    #[serde(rename = "move")]
    pub ply: Ply,
    /// Each game names its own kinds of mistake.
    pub kind: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    #[serde(rename = "move")]
    pub ply: Ply,
    /// It was no mistake, and was made without a hint.
    pub good: bool,
}

impl Notes {
    pub fn new(game: &Record, report: Option<Report>, tries: Vec<Try>) -> Self {
        let (id, hand) = game.identity();
        Self { id: id.clone(), hand, report, tries }
    }

    pub fn identity(&self) -> Identity<'_> {
        (&self.id, self.hand)
    }

    /// Adds these notes to those in `all`. A report replaces the older one, and tries add up.
    pub fn add_to(&self, all: &mut Vec<Self>) {
        match all.iter_mut().find(|known| known.identity() == self.identity()) {
            Some(known) => {
                known.report = self.report.clone().or(known.report.take());
                known.tries.extend(&self.tries);
            }
            None => all.push(self.clone()),
        }
    }
}
