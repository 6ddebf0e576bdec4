//! The content of `games.dat`: the players, and what is on its way to the other two files.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::disk::Format;
use super::history;
use super::player::{Games, Player, Settings};
use super::record::{Kind, Record};
use crate::common::{GameId, Name, name, or_default, sound_items};
use crate::domino::record::SavedGame;
use crate::score::GameResult;

/// How many ids `Contents::ended` keeps.
const MOST_ENDED: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contents {
    /// Who was last at the keyboard: `Some(None)` for the unnamed player, and `None` if not known.
    #[serde(deserialize_with = "or_default")]
    pub playing: Option<Option<Name>>,
    #[serde(deserialize_with = "sound_items")]
    pub players: Vec<Player>,
    /// The latest games and matches to end, so that a program that has one open knows it is over.
    #[serde(deserialize_with = "sound_items")]
    pub ended: Vec<GameId>,
    /// Results that `score.dat` may not have yet.
    #[serde(deserialize_with = "sound_items")]
    pub pending: Vec<GameResult>,
    /// Games and hands that `history.dat` may not have yet.
    #[serde(deserialize_with = "sound_items")]
    pub finished: Vec<Record>,
    /// A renaming that has been confirmed, and that some file may not have yet.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub renaming: Option<Renaming>,
    /// Versions 1 to 3 only: the settings and the games that everyone shared.
    #[serde(deserialize_with = "or_default", skip_serializing)]
    settings: Settings,
    #[serde(deserialize_with = "or_default", skip_serializing)]
    games: Games,
    /// Version 1 only: the games that the domino machine learnt from, and the last finished game.
    #[serde(deserialize_with = "sound_items", skip_serializing)]
    studied: Vec<SavedGame>,
    #[serde(deserialize_with = "or_default", skip_serializing)]
    last: Option<Record>,
}

/// Gives all that one player has to a name, which may be another player's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Renaming {
    /// `None` for the unnamed player. An edited score may have any text for a name.
    pub from: Option<String>,
    /// `Name::erased` erases the player.
    pub to: Name,
}

impl Contents {
    pub fn player(&self, person: Option<&Name>) -> Option<&Player> {
        self.place_of(person).map(|place| &self.players[place])
    }

    /// The entry of `person`, which is added if there is none yet.
    pub fn player_mut(&mut self, person: Option<&Name>) -> &mut Player {
        let place = self.place_of(person).unwrap_or(self.players.len());
        if place == self.players.len() {
            self.players.push(Player { name: person.cloned(), ..Player::default() });
        }
        &mut self.players[place]
    }

    /// The index of `person`. Every move needs it, so an exact match, which is quick, comes first.
    fn place_of(&self, person: Option<&Name>) -> Option<usize> {
        let names = || self.players.iter().map(|player| player.name.as_ref());
        let exact = names().position(|name| name == person);
        exact.or_else(|| names().position(|name| name::is_same(name, person)))
    }

    pub fn games_of(&self, person: Option<&Name>) -> Games {
        self.player(person).map(|player| player.games.clone()).unwrap_or_default()
    }

    /// The games on every player's tables.
    pub fn all_games(&self) -> impl Iterator<Item = Record> {
        self.players.iter().flat_map(|player| player.games.all())
    }

    /// Adds the changes in `unsaved`, apart from its games in play.
    pub fn merge(&mut self, unsaved: &Self) {
        self.playing = unsaved.playing.clone().or(self.playing.take());
        for changed in &unsaved.players {
            let player = self.player_mut(changed.name.as_ref());
            player.settings = changed.settings.or(&player.settings);
        }
        self.pending.extend_from_slice(&unsaved.pending);
        unsaved.finished.iter().for_each(|record| self.add_finished(record));
    }

    fn add_finished(&mut self, record: &Record) {
        history::add(&mut self.finished, record);
        if record.has_ended() && !self.ended.contains(record.id()) {
            self.ended.push(record.id().clone());
            self.ended.drain(..self.ended.len().saturating_sub(MOST_ENDED));
        }
    }

    /// Versions 1 to 3 kept one set of settings and games for everyone. This gives each an owner.
    fn share_out(&mut self) {
        let (mut settings, games) =
            (std::mem::take(&mut self.settings), std::mem::take(&mut self.games));
        let remembered = settings.player.take();
        if settings != Settings::default() {
            self.player_mut(None).settings = settings;
        }
        for kind in Kind::ALL {
            let slot = games.of_kind(kind);
            let game = slot.all().next();
            let owner = match &game {
                Some(Record::Domino(saved)) => saved.player.as_ref(),
                Some(game) if remembered.is_some() && !game.is_of(remembered.as_ref()) => {
                    game.people().first().copied().flatten()
                }
                _ => remembered.as_ref(),
            };
            if slot != Games::default() {
                self.player_mut(owner).games.replace(kind, slot);
            }
        }
        self.playing = remembered.map(Some).or(self.playing.take());
    }
}

impl Format for Contents {
    const FILE: &str = "games.dat";
    const VERSION: u32 = 4;
    /// `renamed` is from version 3. Listing it keeps it from being written back as an unknown key.
    const KEYS: &[&str] = &[
        "playing", "players", "ended", "pending", "finished", "renaming", "settings", "games",
        "renamed", "studied", "last",
    ];
    /// A game in play takes one line.
    const INDENTED_LEVELS: usize = 4;

    /// True if `other` has lost the unfinished games of a slot, or has only an earlier state of
    /// them. In play, a slot always keeps one of its games, or lists it as ended.
    fn has_more_than(&self, other: &Self) -> bool {
        let others: HashMap<_, _> = other.all_games().map(|it| (it.id().clone(), it)).collect();
        let is_kept = |game: &Record| match others.get(game.id()) {
            Some(kept) => {
                let is_an_earlier_state = game.continues(kept) && !kept.continues(game);
                !is_an_earlier_state
            }
            None => other.ended.contains(game.id()),
        };
        let is_lost = |slot: Games| {
            let unfinished = slot.unfinished();
            !unfinished.is_empty() && !unfinished.iter().any(is_kept)
        };
        self.players.iter().flat_map(|it| Kind::ALL.map(|kind| it.games.of_kind(kind))).any(is_lost)
    }

    /// Version 1 kept some finished games here. They go to `finished`, and so to the history.
    fn migrate(&mut self, _: u32) {
        self.share_out();
        self.players
            .retain(|it| it.settings != Settings::default() || it.games != Games::default());
        let studied = std::mem::take(&mut self.studied);
        let mut last = self.last.take();
        if let Some(Record::Domino(saved)) = &mut last {
            saved.forgotten = !studied.contains(saved);
        }
        for record in studied.into_iter().map(Record::Domino).chain(last) {
            self.add_finished(&record);
        }
    }
}
