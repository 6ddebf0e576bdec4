//! A learner is one person at one of the two games. The coach keeps each learner's mistakes apart.

use crate::common::{Name, Ply, name};
use crate::store::{Kind, Record};
use crate::ui::Lang;

#[derive(Clone)]
pub struct Learner {
    /// The hands of a match count as `Kind::Domino`.
    pub kind: Kind,
    /// `None` for the unnamed player.
    pub name: Option<Name>,
    /// The name in the form in which names are compared.
    key: Option<String>,
}

impl Learner {
    pub fn new(kind: Kind, name: Option<&Name>) -> Self {
        Self { kind: kind.game(), name: name.cloned(), key: name::key(name) }
    }

    /// The people who played `game`. A board that was typed in already over has none.
    pub fn all_in(game: &Record) -> Vec<Self> {
        if matches!(game, Record::Conecta4(game) if game.moves().is_empty()) {
            return Vec::new();
        }
        let mut all =
            Vec::from_iter(game.people().into_iter().map(|it| Self::new(game.kind(), it)));
        all.dedup();
        all
    }

    /// The person who made the move `ply` of `game`, if a person did.
    pub fn who_made(ply: Ply, game: &Record) -> Option<Self> {
        let index = ply.0.checked_sub(1)?;
        let name = match game {
            Record::Domino(saved) if index < saved.game.count_users_plays() => {
                saved.player.as_ref()
            }
            Record::Domino(_) => return None,
            Record::Conecta4(game) => Some(game.players[game.moves().get(index)?.disc].name()?),
        };
        Some(Self::new(game.kind(), name))
    }

    /// The game, and the learner's name if there is one.
    pub fn title(&self, lang: Lang) -> String {
        let name = self.name.as_ref().map(|name| format!(", {}", name.as_str()));
        lang.game_title(self.kind) + &name.unwrap_or_default()
    }

    /// The learner's name, or else the game's.
    pub fn word(&self, lang: Lang) -> String {
        let game = || lang.game_title(self.kind).to_lowercase();
        self.name.as_ref().map_or_else(game, |name| lang.person(Some(name)))
    }

    /// Whether the learner is `person`, where `None` is the unnamed player.
    pub fn is(&self, person: Option<&Name>) -> bool {
        self.key == name::key(person)
    }
}

impl PartialEq for Learner {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.key) == (other.kind, &other.key)
    }
}
