//! The latest changes of name, and what they do to whatever holds a name. Erasing a player is a
//! change to `Name::erased`.

use serde::{Deserialize, Serialize};

use super::games::Games;
use super::record::Record;
use crate::conecta4::rules::{Game, Player};
use crate::name::Name;
use crate::random::{GameId, Seed};
use crate::score::{GameResult, Row, Score};
use crate::unicode::name_key;

const MOST_KEPT: usize = 64;

/// The oldest first. `games.dat` keeps them for programs that still have an old name in memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Renamings(Vec<Renaming>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Renaming {
    id: GameId,
    /// The digest of the old name, so that no file has the name itself.
    from: String,
    to: Name,
}

/// `None` is the unnamed player.
fn digest(name: Option<&str>) -> String {
    let mix = |key: String| key.bytes().fold(Seed(0), |seed, byte| seed.branch(byte.into()));
    name.map(|name| format!("{:016x}", mix(name_key(name)).0)).unwrap_or_default()
}

impl Renamings {
    pub fn one(from: Option<&str>, to: Name) -> Self {
        Self(vec![Renaming { id: GameId::fresh(), from: digest(from), to }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `newer`, and makes the earlier changes lead straight to the latest names.
    pub fn add(&mut self, newer: &Self) {
        self.0.iter_mut().for_each(|earlier| newer.name(&mut earlier.to));
        self.0.extend_from_slice(&newer.0);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    /// The changes that `seen` lacks.
    pub fn since(&self, seen: &Self) -> Self {
        let is_new = |each: &&Renaming| seen.0.iter().all(|old| old.id != each.id);
        Self(self.0.iter().filter(is_new).cloned().collect())
    }

    fn new_name(&self, name: Option<&str>) -> Option<&Name> {
        let digest = digest(name);
        self.0.iter().find(|each| each.from == digest).map(|each| &each.to)
    }

    fn name(&self, name: &mut Name) {
        if let Some(new) = self.new_name(Some(name.as_str())) {
            name.clone_from(new);
        }
    }

    /// This and the next three return false if what they were given is to be erased.
    pub fn person(&self, person: &mut Option<Name>) -> bool {
        let Some(new) = self.new_name(person.as_ref().map(Name::as_str)) else { return true };
        *person = (!new.is_erased()).then(|| new.clone());
        person.is_some()
    }

    fn row(&self, name: &mut String) -> bool {
        let Some(new) = self.new_name(Some(name)) else { return true };
        *name = new.as_str().into();
        !new.is_erased()
    }

    /// A game between two people stays for as long as one of them does.
    fn four(&self, game: &mut Game) -> bool {
        for player in &mut game.players {
            if let Player::Person(name) = player {
                self.name(name);
            }
        }
        game.players.iter().filter_map(Player::name).any(|name| !name.is_erased())
    }

    pub fn record(&self, record: &mut Record) -> bool {
        match record {
            Record::Domino(saved) => self.person(&mut saved.player),
            Record::Conecta4(game) => self.four(game),
        }
    }

    pub fn games(&self, Games { domino, hand, conecta4: shelf }: &mut Games) {
        domino.take_if(|saved| !self.person(&mut saved.player));
        hand.take_if(|saved| !self.person(&mut saved.player));
        shelf.names.iter_mut().filter(|it| it.is_some()).for_each(|name| _ = self.person(name));
        shelf.replaced.retain_mut(|game| self.four(game));
        if shelf.current.take_if(|game| !self.four(game)).is_some() {
            shelf.bring_back();
        }
    }

    pub fn result(&self, result: &mut GameResult) {
        let stays = |row: &mut Row| if let Row::Player(name) = row { self.row(name) } else { true };
        result.rows.retain_mut(|(row, _)| stays(row));
    }

    pub fn score(&self, score: &mut Score) {
        score.conecta4.players.retain_mut(|player| self.row(&mut player.name));
        score.join_rows();
    }
}
