//! What one player owns in `games.dat`: their settings, and a game in play of each kind.

use serde::{Deserialize, Deserializer, Serialize};

use super::record::{Kind, Record};
use crate::common::{GameId, Impossible, Level, Name, or_default};
use crate::conecta4::record::SavedGames;
use crate::domino::record::SavedGame;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// `None` for the unnamed player.
    pub name: Option<Name>,
    #[serde(deserialize_with = "or_default")]
    pub settings: Settings,
    #[serde(deserialize_with = "or_default")]
    pub games: Games,
}

/// A field is `None` until the player has chosen it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "or_default")]
    pub domino_level: Option<Level>,
    #[serde(deserialize_with = "or_default")]
    pub lang: Option<LangCode>,
    #[serde(deserialize_with = "or_default")]
    pub screen_reader: Option<bool>,
    /// Version 3 only: who played last.
    #[serde(deserialize_with = "or_default", skip_serializing)]
    pub(super) player: Option<Name>,
}

/// The language of the screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LangCode {
    #[default]
    Es,
    En,
}

impl LangCode {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];
}

impl Settings {
    /// These settings, with those of `others` for any that have not been chosen.
    pub fn or(&self, others: &Self) -> Self {
        Self {
            domino_level: self.domino_level.or(others.domino_level),
            lang: self.lang.or(others.lang),
            screen_reader: self.screen_reader.or(others.screen_reader),
            player: None,
        }
    }
}

/// The games in play, in a slot for each kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    #[serde(deserialize_with = "read_slot::<false, _>")]
    pub domino: Option<SavedGame>,
    #[serde(rename = "match", deserialize_with = "read_slot::<true, _>")]
    pub hand: Option<SavedGame>,
    #[serde(deserialize_with = "or_default")]
    pub conecta4: SavedGames,
}

/// A domino game that belongs in its slot. The hand of a match has a standing, and a game has none.
#[derive(Deserialize)]
#[serde(try_from = "SavedGame")]
struct InSlot<const IS_MATCH: bool>(SavedGame);

impl<const IS_MATCH: bool> TryFrom<SavedGame> for InSlot<IS_MATCH> {
    type Error = Impossible;

    fn try_from(saved: SavedGame) -> Result<Self, Impossible> {
        (saved.hand_number().is_some() == IS_MATCH)
            .then_some(Self(saved))
            .ok_or(Impossible::Standing)
    }
}

fn read_slot<'de, const IS_MATCH: bool, D: Deserializer<'de>>(
    slot: D,
) -> Result<Option<SavedGame>, D::Error> {
    or_default(slot).map(|game: Option<InSlot<IS_MATCH>>| game.map(|game| game.0))
}

impl Games {
    /// A copy with only the slot of `kind` filled.
    pub fn of_kind(&self, kind: Kind) -> Self {
        let mut games = Self::default();
        games.replace(kind, self.clone());
        games
    }

    pub fn replace(&mut self, kind: Kind, new: Self) {
        match kind {
            Kind::Domino => self.domino = new.domino,
            Kind::Match => self.hand = new.hand,
            Kind::Conecta4 => self.conecta4 = new.conecta4,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Record> {
        let dominoes = self.domino.iter().chain(&self.hand).cloned().map(Record::Domino);
        let fours = self.conecta4.current.iter().chain(&self.conecta4.replaced);
        dominoes.chain(fours.cloned().map(Record::Conecta4))
    }

    pub fn unfinished(&self) -> Vec<Record> {
        self.all().filter(|game| !game.has_ended()).collect()
    }

    pub fn remove_unfinished(&mut self, ids: &[GameId]) {
        self.domino.take_if(|saved| ids.contains(&saved.id));
        self.hand.take_if(|saved| ids.contains(&saved.id));
        self.conecta4.current.take_if(|game| ids.contains(&game.id) && !game.is_over());
        self.conecta4.replaced.retain(|game| !ids.contains(&game.id));
    }
}
