//! This program's game of one kind, and whether it may be saved.
//!
//! A program writes a slot only while it holds that kind's lock, and only if the slot has no
//! unfinished game and no move that the program has not seen.

use std::path::Path;

use super::contents::Contents;
use super::games::Games;
use super::record::{Kind, Record};
use crate::disk::Lock;

/// Why a game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Another program has this kind of game open.
    InUse,
    /// Another unfinished game is in the slot.
    OtherGame,
    /// The game has gone on or ended in the file.
    MovedOn,
}

#[derive(Default)]
pub struct Claim {
    lock: Option<Lock>,
    /// The unfinished games of the slot, as this program last read or wrote them.
    owned: Vec<Record>,
    /// The slot as it should be, if the file does not hold that yet.
    pub unsaved: Option<Games>,
    pub obstacle: Option<Obstacle>,
}

impl Claim {
    /// Notes that the file holds `slot`, and that its games are this program's to overwrite.
    pub fn mark_owned(&mut self, slot: &Games) {
        (self.owned, self.unsaved, self.obstacle) = (slot.unfinished(), None, None);
    }

    pub fn take_lock(&mut self, kind: Kind, folder: &Path) -> Result<(), Obstacle> {
        // A folder that takes no lock file takes no write either, and the write reports it.
        if self.lock.is_none()
            && let Ok(lock) = Lock::try_take(folder, kind.lock_name())
        {
            self.lock = Some(lock.ok_or(Obstacle::InUse)?);
        }
        Ok(())
    }

    /// Whether the slot of `kind` in `file` may be overwritten.
    pub fn check(&self, kind: Kind, file: &Contents) -> Result<(), Obstacle> {
        let slot = file.games.of_kind(kind);
        let has_moved_on = |own: &Record| {
            let is_ahead = |game: Record| game.id() == own.id() && !own.continues(&game);
            file.ended.contains(own.id()) || slot.all().any(is_ahead)
        };
        let is_owned = |game: &Record| self.owned.iter().any(|own| own.id() == game.id());
        if self.owned.iter().any(has_moved_on) {
            return Err(Obstacle::MovedOn);
        }
        slot.unfinished().iter().all(is_owned).then_some(()).ok_or(Obstacle::OtherGame)
    }

    /// Puts the unsaved game in `file` unless there is an obstacle, and returns whether it did.
    pub fn apply_to(&mut self, file: &mut Contents, kind: Kind, folder: &Path) -> bool {
        let Some(slot) = self.unsaved.clone() else { return false };
        self.obstacle = self.take_lock(kind, folder).and_then(|()| self.check(kind, file)).err();
        match self.obstacle {
            None => file.games.replace(kind, slot),
            Some(Obstacle::OtherGame) => {
                // Another program may want to go on with the game that is saved.
                self.lock = None;
                // A game that we have ended ourselves has not moved on elsewhere.
                self.owned.retain(|own| slot.unfinished().iter().any(|game| game.id() == own.id()));
            }
            Some(_) => {}
        }
        self.obstacle.is_none()
    }

    /// Whether the claim has something to write, now or once the obstacle is gone.
    pub fn is_needed(&self) -> bool {
        self.unsaved.as_ref().is_some_and(|slot| match self.obstacle {
            None => true,
            Some(Obstacle::MovedOn) => false,
            Some(_) => !slot.unfinished().is_empty(),
        })
    }
}
