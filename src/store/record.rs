//! One game or hand, of any kind.

use std::fmt;

use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::common::{GameId, Level, Name, Outcome, Ply, name};
use crate::conecta4::rules::{CellSet, Game, Player, Strength};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Ends, Seat, TileSet};
use crate::score::GameResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Domino,
    Conecta4,
    /// Dominoes to 100.
    Match,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Domino, Self::Conecta4, Self::Match];

    /// One of the two games: a match is dominoes.
    pub fn game(self) -> Self {
        if self == Self::Match { Self::Domino } else { self }
    }
}

/// What tells a game or a hand from every other: its id and, in a match, the number of the hand.
pub type Identity<'a> = (&'a GameId, Option<u64>);

/// What makes two positions the same one to a player, in whichever games they come up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PositionKey {
    Domino {
        hand: TileSet,
        unseen: TileSet,
        fitting: Option<TileSet>,
    },
    /// The discs of the side to move, and all of them. A mirror image has the same key.
    Conecta4([CellSet; 2]),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "game", rename_all = "lowercase")]
pub enum Record {
    Domino(SavedGame),
    Conecta4(Game),
}

/// A derived reader would allow for `game` coming before `kind`, and so compile a second reader
/// for each game. The reader of the files always gives the keys in the order that is asked for.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Record", &["kind", "game"], RecordVisitor)
    }
}

struct RecordVisitor;

impl<'de> Visitor<'de> for RecordVisitor {
    type Value = Record;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a kind and a game")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Record, M::Error> {
        if map.next_key::<String>()?.as_deref() != Some("kind") {
            return Err(Error::missing_field("kind"));
        }
        let kind = map.next_value()?;
        map.next_key::<IgnoredAny>()?.ok_or(Error::missing_field("game"))?;
        match kind {
            Kind::Domino | Kind::Match => map.next_value().map(Record::Domino),
            Kind::Conecta4 => map.next_value().map(Record::Conecta4),
        }
    }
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

    /// The id of the game. The hands of a match share one.
    pub fn id(&self) -> &GameId {
        match self {
            Self::Domino(saved) => &saved.id,
            Self::Conecta4(game) => &game.id,
        }
    }

    pub fn identity(&self) -> Identity<'_> {
        (self.id(), self.as_domino().and_then(SavedGame::hand_number))
    }

    /// The people who played. `None` is the unnamed player.
    pub fn people(&self) -> Vec<Option<&Name>> {
        match self {
            Self::Domino(saved) => vec![saved.player.as_ref()],
            Self::Conecta4(game) => {
                let names = game.players.iter().filter_map(Player::name);
                names.filter(|name| !name.is_erased()).map(Some).collect()
            }
        }
    }

    pub fn is_of(&self, person: Option<&Name>) -> bool {
        self.people().into_iter().any(|each| name::is_same(each, person))
    }

    /// The position before `ply`, or as it stands if the game has not come so far.
    pub fn position_before(&self, ply: Ply) -> PositionKey {
        match self {
            Self::Domino(saved) => {
                let view = saved.game.before(ply).view();
                let fitting = view.ends.map(Ends::fitting);
                PositionKey::Domino { hand: view.hand, unseen: view.unseen(), fitting }
            }
            Self::Conecta4(game) => {
                let before = game.before(ply);
                let cells = [before.board().cells(before.turn()), before.board().filled()];
                PositionKey::Conecta4(cells.min(cells.map(CellSet::mirrored)))
            }
        }
    }

    /// How many moves have a number: every disc, or each of the user's plays at dominoes.
    pub fn plies(&self) -> usize {
        match self {
            Self::Domino(saved) => saved.game.count_users_plays(),
            Self::Conecta4(game) => game.moves().len(),
        }
    }

    /// True if the game or the hand is over.
    pub fn is_over(&self) -> bool {
        self.as_domino().map_or(self.has_ended(), |saved| saved.game.is_over())
    }

    /// What the game adds to the score, if it has ended and counts.
    pub fn result(&self) -> Option<GameResult> {
        match self {
            Self::Domino(saved) => GameResult::of_domino(saved),
            Self::Conecta4(game) => GameResult::of_conecta4(game),
        }
    }

    /// True if the game, or the whole match, is over.
    pub fn has_ended(&self) -> bool {
        match self {
            Self::Domino(saved) => saved.final_outcome().is_some(),
            Self::Conecta4(game) => game.is_over(),
        }
    }

    /// How the game or the hand ended for `person`. Four in a row always asks for names, so there
    /// the unnamed player stands for whoever played the machine.
    pub fn outcome_for(&self, person: Option<&Name>) -> Option<Outcome> {
        match self {
            Self::Domino(saved) => saved.game.outcome(Seat::User).filter(|_| self.is_of(person)),
            Self::Conecta4(game) => {
                let is_theirs = |player: &Player| match person {
                    Some(_) => name::is_same(player.name(), person),
                    None => player.name().is_some() && game.has_machine(),
                };
                Some(game.outcomes()?[game.players.iter().position(is_theirs)?])
            }
        }
    }

    /// True if the machine has won the game, or the whole match.
    pub fn is_won_by_the_machine(&self) -> bool {
        match self {
            Self::Domino(saved) => saved.final_outcome() == Some(Outcome::Loss),
            Self::Conecta4(game) => {
                game.winner().is_some_and(|it| game.players[it].name().is_none())
            }
        }
    }

    /// The machine's level, unless two people played or it was the ladder.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Domino(saved) => saved.level,
            Self::Conecta4(game) => match game.players.iter().find_map(Player::strength)? {
                Strength::Level(level) => Some(level),
                Strength::Ladder(_) => None,
            },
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
