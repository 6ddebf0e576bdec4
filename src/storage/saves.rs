//! The content of `games.dat`: settings, saved games, and results on their way to the score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::json::Content;
use crate::level::Level;
use crate::score::GameResult;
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

/// A game as its own module wrote it down. Storage does not look inside.
pub type Record = Map<String, Value>;

/// Why a record is not a game that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Shape,
    Deal,
    Board,
    Players,
    /// Counted from 1.
    Move(usize),
}

/// Writes `game` down. Only a type that is not a JSON object would give an empty record.
pub fn to_record(game: &impl Serialize) -> Record {
    match serde_json::to_value(game) {
        Ok(Value::Object(record)) => record,
        _ => Record::new(),
    }
}

pub fn from_record<'a, T: Deserialize<'a>>(record: &'a Record) -> Result<T, Impossible> {
    T::deserialize(record).map_err(|_| Impossible::Shape)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub domino_level: Option<Level>,
    pub lang: Option<Lang>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    pub kind: Kind,
    pub game: Record,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saves {
    pub settings: Settings,
    /// By `Kind::key`.
    games: BTreeMap<String, Record>,
    pub last: Option<Finished>,
    pub pending: Vec<GameResult>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug)]
pub enum Change {
    DominoLevel(Level),
    Lang(Lang),
    Game(Kind, Option<Record>),
    Last(Kind, Record),
    Result(GameResult),
}

impl Change {
    /// Whether `earlier` no longer matters once this change is applied.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(kind, _), Self::Game(other, _)) => kind == other,
            (Self::Result(_), _) => false,
            _ => std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }
}

impl Saves {
    pub fn game(&self, kind: Kind) -> Option<&Record> {
        self.games.get(kind.key())
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::DominoLevel(level) => self.settings.domino_level = Some(*level),
            Change::Lang(lang) => self.settings.lang = Some(*lang),
            Change::Game(kind, Some(record)) => {
                merge(self.games.entry(kind.key().into()).or_default(), record);
            }
            Change::Game(kind, None) => drop(self.games.remove(kind.key())),
            Change::Last(kind, game) => {
                self.last = Some(Finished { kind: *kind, game: game.clone(), unknown: Map::new() });
            }
            Change::Result(result) => self.pending.push(result.clone()),
        }
    }
}

/// Writes `new` over `old`, keeping at every depth the keys that only `old` has.
fn merge(old: &mut Record, new: &Record) {
    for (key, value) in new {
        match (old.get_mut(key), value) {
            (Some(Value::Object(old)), Value::Object(new)) => merge(old, new),
            _ => drop(old.insert(key.clone(), value.clone())),
        }
    }
}

impl Content for Saves {
    const FILE: &str = "games.dat";

    fn unknown_keys(&mut self) -> &mut Map<String, Value> {
        &mut self.unknown
    }
}
