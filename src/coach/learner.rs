//! Whose moves a game has.

use crate::conecta4::rules::Player;
use crate::ply::Ply;
use crate::store::{Kind, Record};
use crate::unicode::name_key;

/// Whoever has mistakes, progress and lessons of their own: a name at four in a row, or the unnamed
/// player of dominoes. Four in a row has an unnamed one until its first game.
#[derive(Clone)]
pub struct Learner {
    /// The hands of a match count as `Kind::Domino`.
    pub kind: Kind,
    pub name: Option<String>,
    key: Option<String>,
}

impl Learner {
    const USER: Self = Self::unnamed(Kind::Domino);

    pub const fn unnamed(kind: Kind) -> Self {
        Self { kind, name: None, key: None }
    }

    /// `None` for the machine.
    fn of_four(player: &Player) -> Option<Self> {
        let name = player.name()?.as_str();
        Some(Self { kind: Kind::Conecta4, name: Some(name.into()), key: Some(name_key(name)) })
    }

    /// The people who played `game`. A board that was typed in already over has none.
    pub fn all_in(game: &Record) -> Vec<Self> {
        match game {
            Record::Domino(_) => vec![Self::USER],
            Record::Conecta4(game) if game.moves().is_empty() => Vec::new(),
            Record::Conecta4(game) => game.players.iter().filter_map(Self::of_four).collect(),
        }
    }

    /// The person who made the move `ply` of `game`, if a person did.
    pub fn who_made(ply: Ply, game: &Record) -> Option<Self> {
        let index = ply.0.checked_sub(1)?;
        match game {
            Record::Domino(saved) => (index < saved.game.count_users_plays()).then_some(Self::USER),
            Record::Conecta4(game) => Self::of_four(&game.players[game.moves().get(index)?.disc]),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.key == Some(name_key(name))
    }
}

impl PartialEq for Learner {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.key) == (other.kind, &other.key)
    }
}
