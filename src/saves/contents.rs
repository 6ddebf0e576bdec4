//! The content of `games.dat`: settings, saved games, and results on their way to the score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{self, Record};
use crate::level::Level;
use crate::score::GameResult;
use crate::storage::{Format, Object, Upgrade};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Domino,
    Conecta4,
}

impl Kind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Domino => "domino",
            Self::Conecta4 => "conecta4",
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub domino_level: Option<Level>,
    pub lang: Option<Lang>,
    #[serde(flatten)]
    unknown: Object,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    pub kind: Kind,
    pub game: Record,
    #[serde(flatten)]
    unknown: Object,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Contents {
    pub settings: Settings,
    /// By `Kind::key`.
    games: BTreeMap<String, Record>,
    pub last: Option<Finished>,
    pub pending: Vec<GameResult>,
    #[serde(flatten)]
    unknown: Object,
}

/// One thing to write. Changes are applied to the file as it is at that moment, so two programs
/// that share it do not undo each other's work.
#[derive(Debug)]
pub enum Change {
    DominoLevel(Level),
    Lang(Lang),
    Game(Kind, Option<Record>),
    Last(Kind, Record),
    Result(GameResult),
}

impl Contents {
    pub fn game(&self, kind: Kind) -> Option<&Record> {
        self.games.get(kind.key())
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::DominoLevel(level) => self.settings.domino_level = Some(*level),
            Change::Lang(lang) => self.settings.lang = Some(*lang),
            Change::Game(kind, Some(new)) => {
                let saved = self.games.entry(kind.key().into()).or_default();
                *saved = record::with_unknown_keys(new, saved);
            }
            Change::Game(kind, None) => drop(self.games.remove(kind.key())),
            Change::Last(kind, game) => {
                self.last =
                    Some(Finished { kind: *kind, game: game.clone(), unknown: Object::new() });
            }
            Change::Result(result) => self.pending.push(result.clone()),
        }
    }
}

impl Format for Contents {
    const FILE: &str = "games.dat";
    const VERSION: usize = 1;
    const UPGRADES: &[Upgrade] = &[];

    fn unknown_keys(&mut self) -> &mut Object {
        &mut self.unknown
    }
}
