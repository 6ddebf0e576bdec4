//! This program's game of one kind, and whether it may be saved.
//!
//! Each kind has one place in the file. A program writes there only while it holds that kind's
//! lock, and never over an unfinished game that it has not had in hand.

use std::collections::HashSet;

use super::checks::Checks;
use super::contents::{Contents, Kind};
use super::record::Record;
use crate::random::GameId;
use crate::storage::{Folder, Lock};

/// Why a game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Another program has this kind of game open.
    InUse,
    /// Another unfinished game is saved in its place.
    OtherGame,
}

pub struct Claim {
    kind: Kind,
    checks: Checks,
    lock: Option<Lock>,
    /// The unfinished games that this program has had in hand.
    own_games: HashSet<GameId>,
    /// What the file does not hold yet. `Some(None)` clears the place.
    pub unsaved: Option<Option<Record>>,
    pub obstacle: Option<Obstacle>,
}

impl Claim {
    pub fn new(kind: Kind, checks: Checks, folder: &Folder) -> Self {
        let own_games = HashSet::new();
        let mut claim = Self { kind, checks, lock: None, own_games, unsaved: None, obstacle: None };
        claim.obstacle = claim.take_lock(folder).err();
        claim
    }

    /// Notes that the games of `record` are this program's to overwrite.
    pub fn take_in_hand(&mut self, record: Option<&Record>) {
        self.own_games.extend(self.checks.unfinished(self.kind, record));
    }

    pub fn hold(&mut self, record: Option<Record>) {
        self.take_in_hand(record.as_ref());
        self.unsaved = Some(record);
    }

    /// Puts the unsaved game in `contents` unless there is an obstacle, and returns whether it did.
    pub fn apply_to(&mut self, contents: &mut Contents, folder: &Folder) -> bool {
        let Some(game) = self.unsaved.clone() else { return false };
        self.obstacle = self.take_lock(folder).and_then(|()| self.check_place(contents)).err();
        match self.obstacle {
            // Some other program may want to go on with the game that is saved.
            Some(_) => self.lock = None,
            None => contents.set_game(self.kind, game.as_ref()),
        }
        self.obstacle.is_none()
    }

    /// Whether it has something to write, now or once the obstacle is gone.
    pub fn is_needed(&self) -> bool {
        let is_unfinished =
            |game: &Option<Record>| !self.checks.unfinished(self.kind, game.as_ref()).is_empty();
        self.unsaved.as_ref().is_some_and(|game| self.obstacle.is_none() || is_unfinished(game))
    }

    fn take_lock(&mut self, folder: &Folder) -> Result<(), Obstacle> {
        // A folder that takes no lock file takes no write either, and the write reports it.
        if self.lock.is_none()
            && let Ok(lock) = folder.try_lock(self.kind.key())
        {
            self.lock = Some(lock.ok_or(Obstacle::InUse)?);
        }
        Ok(())
    }

    fn check_place(&self, contents: &Contents) -> Result<(), Obstacle> {
        let saved = self.checks.unfinished(self.kind, contents.game(self.kind));
        saved.iter().all(|id| self.own_games.contains(id)).then_some(()).ok_or(Obstacle::OtherGame)
    }
}
