//! The games in play. Each kind has one slot.

use serde::{Deserialize, Serialize};

use super::record::{Kind, Record};
use crate::conecta4::rules::Shelf;
use crate::domino::record::{self, SavedGame};
use crate::random::GameId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    #[serde(deserialize_with = "record::slot::<false, _>")]
    pub domino: Option<SavedGame>,
    #[serde(rename = "match", deserialize_with = "record::slot::<true, _>")]
    pub hand: Option<SavedGame>,
    pub conecta4: Shelf,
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
