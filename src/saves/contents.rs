//! The content of `games.dat`: settings, saved games, and results on their way to the score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{self, Record};
use crate::level::Level;
use crate::score::GameResult;
use crate::storage::{Fields, Format, Part, Unknown, Upgrade};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Domino,
    Conecta4,
    /// Dominoes to 100.
    Match,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Domino, Self::Conecta4, Self::Match];

    pub fn key(self) -> &'static str {
        match self {
            Self::Domino => "domino",
            Self::Conecta4 => "conecta4",
            Self::Match => "match",
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Settings {
    pub domino_level: Option<Level>,
    pub lang: Option<Lang>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Default, Serialize)]
struct Games {
    /// By `Kind::key`.
    #[serde(flatten)]
    records: BTreeMap<&'static str, Record>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finished {
    pub kind: Kind,
    pub game: Record,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Default, Serialize)]
pub struct Contents {
    pub settings: Settings,
    games: Games,
    pub last: Option<Finished>,
    pub pending: Vec<GameResult>,
    /// The finished games and hands of dominoes that the machine learns from, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub studied: Vec<Record>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A game for the machine to learn from.
#[derive(Debug)]
pub struct Study {
    pub game: Record,
    /// How many such games to keep, this one included.
    pub memory: usize,
}

/// One thing to write. Changes are applied to the file as it is at that moment, so two programs
/// that share it do not undo each other's work.
#[derive(Debug)]
pub enum Change {
    DominoLevel(Level),
    Lang(Lang),
    Last(Kind, Record),
    Result(GameResult),
    Study(Study),
    Forget,
}

impl Contents {
    pub fn game(&self, kind: Kind) -> Option<&Record> {
        self.games.records.get(kind.key())
    }

    pub fn take_game(&mut self, kind: Kind) -> Option<Record> {
        self.games.records.remove(kind.key())
    }

    /// Saves `game` in place of the one of its kind, whose unknown keys it keeps.
    pub fn set_game(&mut self, kind: Kind, game: Option<&Record>) {
        let old = self.take_game(kind).unwrap_or_default();
        self.games
            .records
            .extend(game.map(|new| (kind.key(), record::with_unknown_keys(new, &old))));
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::DominoLevel(level) => self.settings.domino_level = Some(*level),
            Change::Lang(lang) => self.settings.lang = Some(*lang),
            Change::Last(kind, game) => {
                self.last =
                    Some(Finished { kind: *kind, game: game.clone(), unknown: Unknown::default() });
            }
            Change::Result(result) => self.pending.push(result.clone()),
            Change::Study(Study { game, memory }) => {
                self.studied.push(game.clone());
                self.studied.drain(..self.studied.len().saturating_sub(*memory));
            }
            Change::Forget => self.studied.clear(),
        }
    }

    fn is_blank(&self) -> bool {
        let has_settings = self.settings.domino_level.is_some() || self.settings.lang.is_some();
        let has_games = !self.games.records.is_empty() || self.last.is_some();
        !has_settings && !has_games && self.pending.is_empty() && self.studied.is_empty()
    }
}

impl Format for Contents {
    const FILE: &str = "games.dat";
    const VERSION: usize = 1;
    const UPGRADES: &[Upgrade] = &[];

    fn read(mut fields: Fields) -> Self {
        Self {
            settings: fields.object("settings", read_settings),
            games: fields.object("games", read_games),
            last: fields.take("last").and_then(read_finished),
            pending: fields.list("pending", Part::value),
            // Read as one value, which bounds the memory that it takes.
            studied: fields.take("studied").and_then(Part::value).unwrap_or_default(),
            unknown: fields.into_unknown(),
        }
    }

    /// Games come and go, so only a file that has lost everything has gone back.
    fn has_more_than(&self, other: &Self) -> bool {
        !self.is_blank() && other.is_blank()
    }
}

fn read_settings(mut fields: Fields) -> Settings {
    Settings {
        domino_level: fields.take("domino_level").and_then(Part::word),
        lang: fields.take("lang").and_then(Part::word),
        unknown: fields.into_unknown(),
    }
}

fn read_games(mut fields: Fields) -> Games {
    let read_game = |key| Some((key, fields.take(key)?.value()?));
    let records = Kind::ALL.map(Kind::key).into_iter().filter_map(read_game).collect();
    Games { records, unknown: fields.into_unknown() }
}

fn read_finished(part: Part) -> Option<Finished> {
    let mut fields = part.fields()?;
    Some(Finished {
        kind: fields.require("kind")?.word()?,
        game: fields.require("game")?.value()?,
        unknown: fields.into_unknown(),
    })
}
